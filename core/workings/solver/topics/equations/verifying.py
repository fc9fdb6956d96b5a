"""Checks for this topic's steps. Each judges the step's lines alone, mostly by scanning the number line."""

import math
from itertools import pairwise, product

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Constant, Letter, Listing, Node, Relation, children, equation, letters, walk
from workings.solver.derivation import Alternatives, Step
from workings.solver.expressions import same_value
from workings.solver.roots import is_zero
from workings.solver.steps.checks import checks
from workings.solver.steps.equations import cases
from workings.solver.steps.sides import difference
from workings.solver.topics.equations.charts import sign
from workings.solver.topics.equations.exercise import INTERVALS, is_periodic
from workings.solver.topics.equations.rules import Solving as S
from workings.solver.topics.equations.sampling import function, is_near, test
from workings.solver.topics.equations.scanning import Bounds, scan
from workings.solver.topics.equations.sets import links, trials

_TWO_TURNS = (-7.0, 7.0)
_TURNS = range(-60, 61)


def _unknown(step: Step) -> str:
    return next(iter(letters(Listing((step.before, step.after)))), "x")


def _bounds(step: Step, x: str) -> Bounds | None:
    return _TWO_TURNS if is_periodic(step.before, x) else None


def _implies(first: Node, second: Node, step: Step) -> bool:
    """Each root of the first line is one of the second, where that is defined. Any other letter is given a value."""
    names = letters(step.before)
    for x in names:
        others = tuple((name, 1.3 + 0.4 * place) for place, name in enumerate(names) if name != x)
        found, is_true = scan(second, x, _bounds(step, x), others), test(second, 1e-6)
        for root in scan(first, x, _bounds(step, x), others):
            point = {**dict(others), x: root}
            is_excused = second is step.before and _is_undefined(second, point)
            if not (
                is_excused
                or is_true(point)
                or any(math.isclose(root, each, abs_tol=2e-4, rel_tol=1e-6) for each in found)
            ):
                return False
    return True


def _is_undefined(line: Node, point: dict[str, float]) -> bool:
    return any(math.isnan(function(side)(point)) for each in links(line) for side in each.sides)


@checks(S.SQUARE_SIDES, S.RAISE_SIDES, S.SPLIT_ABSOLUTE, S.APPLY_FUNCTION)
def loses_no_root(step: Step) -> bool:
    return _implies(step.before, step.after, step)


@checks(S.TAKE_ROOT, S.TAKE_EVEN_ROOT, S.NEGATIVE_EVEN_POWER, S.NEGATIVE_ROOT, S.NEVER_POSITIVE, S.OUT_OF_RANGE)
@checks(S.RECIPROCAL_POWER, S.RECIPROCAL_POWER_BOTH_SIGNS, S.EQUAL_ABSOLUTES, S.INSIDE_GAP, S.UNDO_ROOTS)
@checks(S.LIKE_BASES, S.EQUATE_EXPONENTS, S.TAKE_LOGARITHMS, S.BRING_DOWN, S.IN_POWERS)
@checks(S.COMBINE_LOGARITHMS, S.EQUATE_ARGUMENTS, S.EXPONENTIAL_FORM)
@checks(S.IDENTITY, S.SINES_AND_COSINES, S.DIVIDE_BY_COSINE, S.RECIPROCAL, S.SUM_TO_PRODUCT, S.ONE_SINE)
def keeps_roots(step: Step) -> bool:
    """New roots may only lie where the old line is undefined."""
    return _implies(step.before, step.after, step) and _implies(step.after, step.before, step)


@checks(S.ZERO_POWER)
def is_its_base(step: Step) -> bool:
    base, exponent = children(links(step.before)[0].sides[0])
    is_zero_power = to_sympy(links(step.before)[0].sides[1]) == 0 and to_sympy(exponent) > 0
    return bool(is_zero_power and difference(links(step.after)[0]) == to_sympy(base))


@checks(S.SOLVE_CASES)
def gathers_the_cases(step: Step) -> bool:
    """The substeps, which are checked in their turn, must lead from each case to the lines that are listed."""
    following = {each.before: each.after for each in step.substeps if each.after != each.before}

    def ends(state: Node) -> set[Node]:
        if state in following:
            return ends(following[state])
        return {state} if isinstance(state, Relation) else set().union(*map(ends, children(state)))

    return set().union(*map(ends, children(step.before))) == set(cases(step.after))


@checks(S.NOT_FACTORABLE)
def has_no_square_discriminant(step: Step) -> bool:
    value = sp.discriminant(difference(links(step.before)[0]))
    return bool(step.operand and value == to_sympy(step.operand) and not sp.sqrt(value).is_Rational)


@checks(S.NUMERICALLY)
def are_crossings(step: Step) -> bool:
    x = _unknown(step)
    sizes = [function(each.sides[1])({}) for each in cases(step.after)]
    return all(scan(step.before, x, (size - 1e-4, size + 1e-4)) for size in sizes)


def _angles(families: Node) -> list[float]:
    """The values of the right sides, on many turns."""
    sides = [each.sides[1] for each in links(families)]
    return [function(side)(dict.fromkeys(letters(side), turn)) for side in sides for turn in _TURNS]


@checks(S.ANGLES)
def are_all_the_angles(step: Step) -> bool:
    """The angle is treated as a letter, whatever it is made of."""
    left, right = children(step.before)
    named = next(each for each in walk(left) if isinstance(each, Call))
    line = equation(Call(named.function, (Letter("x"),)), right)
    listed, inside = _angles(step.after), to_sympy(named.arguments[0])
    is_whole = all(any(is_near(root, each) for each in listed) for root in scan(line, "x", _TWO_TURNS))
    is_of_it = all(to_sympy(each.sides[0]) == inside for each in cases(step.after))
    return is_whole and is_of_it and all(test(line)({"x": each}) for each in listed)


@checks(S.PICK_ANGLES)
def are_those_in_range(step: Step) -> bool:
    if step.operand is None:
        return False
    x, fits = _unknown(step), test(step.operand)
    wanted = [each for each in _angles(step.before) if fits({x: 0.0 if abs(each) < 1e-12 else each})]
    picked = [function(each.sides[1])({}) for each in cases(step.after)]
    return all(
        any(is_near(a, b) for b in those) for these, those in ((wanted, picked), (picked, wanted)) for a in these
    )


def _point(line: Relation) -> dict[str, float]:
    return {letters(line)[0]: function(line.sides[1])(dict.fromkeys(letters(line.sides[1]), 0))}


@checks(S.REJECT_LOGARITHM, S.REJECT_PART)
def is_undefined_there(step: Step) -> bool:
    return step.operand is not None and math.isnan(function(step.operand)(_point(links(step.before)[0])))


@checks(S.REJECT_EXTRANEOUS)
def sides_differ(step: Step) -> bool:
    line, *heights = children(step.operand or step.after)
    point = _point(links(step.before)[0])
    pairs = zip(children(line), heights, strict=True)
    return not test(line)(point) and all(abs(function(a)(point) - function(b)({})) < 1e-3 for a, b in pairs)


@checks(S.CONFIRM)
def satisfy_the_original(step: Step) -> bool:
    return all(test(step.before)(_point(each)) for each in cases(step.after))


def _as_statement(node: Node, x: str) -> Node:
    if isinstance(node, Call) and node.function == "union":
        return Alternatives(tuple(_as_statement(each, x) for each in node.arguments))
    if isinstance(node, Call):
        return Relation(INTERVALS[node.function], (node.arguments[0], Letter(x), node.arguments[1]))
    return node


def _landmarks(statement: Node, x: str) -> list[float]:
    """Where a comparison is an equality, since there < differs from ≤."""
    marks = []
    for line in (each for each in links(statement) if letters(each) and Constant("infinity") not in walk(each)):
        ends = [function(side)({}) for side in line.sides if Letter(x) in line.sides and not letters(side)]
        marks += ends or [near for root in scan(line, x)[:20] if test(line)({x: (near := float(f"{root:.9g}"))})]
    return marks


@checks(S.SOLVE_PART)
@checks(S.BETWEEN, S.BEYOND, S.SPLIT_CHAIN, S.ROOT_OF_SQUARE, S.OWN_ABSOLUTE, S.OPPOSITE_ABSOLUTE, S.ZERO_ABSOLUTE)
@checks(S.NEGATIVE_ABSOLUTE, S.READ_CHART, S.INTERSECT, S.UNITE, S.NOTHING_SHARED, S.INTERVAL_NOTATION, S.EXCLUDE)
def is_same_set(step: Step) -> bool:
    x = _unknown(step)
    before, after = step.before, _as_statement(step.after, x)
    old, new = test(before), test(after)
    others = dict.fromkeys(letters(before), 1.3)
    marks = [] if len(others) > 1 else _landmarks(Listing((before, after)), x)
    return all(old(others | {x: at}) == new(others | {x: at}) for at in trials(before, None) + marks)


@checks(S.ALWAYS_ABOVE)
def is_always_true(step: Step) -> bool:
    x, is_true = _unknown(step), test(step.before)
    return all(is_true({x: at}) for at in trials(step.before, None) + _landmarks(step.before, x))


@checks(S.CRITICAL_POINTS, S.NO_CRITICAL_POINTS)
def change_only_there(step: Step) -> bool:
    x, is_true = _unknown(step), test(step.before)
    points = [function(each.sides[1])({}) for each in links(step.after)] if step.after != step.before else []
    changes = [(a, b) for a, b in pairwise(trials(step.before, None)) if is_true({x: a}) != is_true({x: b})]
    return all(any(a - 1e-4 <= each <= b + 1e-4 for each in points) for a, b in changes)


@checks(S.SIGN_CHART)
def has_right_signs(step: Step) -> bool:
    (_, *intervals), (letter, *numbers), *rows = map(children, children(step.after))
    x = letters(letter)[0]
    points = [{x: function(each)({})} for each in numbers]
    are_inside = all(test(_as_statement(each, x))(at) for each, at in zip(intervals, points, strict=True))
    return are_inside and all(signs == [sign(function(part)(at)) for at in points] for part, *signs in rows)


@checks(S.ORDERED, S.PARAMETRISE)
def solve_the_system(step: Step) -> bool:
    gaps = [
        difference(line)
        for each in children(step.before)
        if "=" in getattr(each, "operators", ())
        for line in links(each)
    ]
    solutions = [dict(zip(*map(to_sympy, each.sides), strict=True)) for each in cases(step.after)]
    return all(is_zero(gap.xreplace(solution)) for gap, solution in product(gaps, solutions))


@checks(S.SET_TO_ZERO)
def is_the_function(step: Step) -> bool:
    (given,) = children(step.before)
    body = given.sides[1] if isinstance(given, Relation) else given
    return bool(difference(links(step.after)[0]) == to_sympy(body))


@checks(S.COEFFICIENTS)
def is_the_discriminant(step: Step) -> bool:
    return same_value(
        sp.discriminant(difference(links(step.before)[0]), sp.Symbol(_unknown(step))), to_sympy(step.after)
    )


@checks(S.FACTORS_OF_ENDS)
def are_the_quotients(step: Step) -> bool:
    found = difference(links(step.before)[0]).as_poly()
    listed = {to_sympy(children(each)[0]) for each in children(step.after)}
    is_each_one = all(found.TC() % each.p == 0 == found.LC() % each.q for each in listed)
    return is_each_one and all(sp.S(p) / q in listed for p in sp.divisors(found.TC()) for q in sp.divisors(found.LC()))


@checks(S.WORK_OUT_SIDES)
def keeps_each_side(step: Step) -> bool:
    return all(
        same_value(to_sympy(a), to_sympy(b)) for a, b in zip(children(step.before), children(step.after), strict=True)
    )


@checks(S.TRUE_THERE, S.FALSE_THERE)
def has_that_truth(step: Step) -> bool:
    return test(step.before)({}) == (step.move is S.TRUE_THERE)


@checks(S.UNDEFINED_THERE)
def has_no_value(step: Step) -> bool:
    return _is_undefined(step.before, {})
