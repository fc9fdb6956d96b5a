"""A trigonometric expression evaluated, simplified, or put into the form that is asked for."""

from dataclasses import replace

import sympy as sp

from workings.languages import _
from workings.logic.topics import trigonometry as said
from workings.logic.topics.arithmetic import DECIMAL, EXACT
from workings.notation.symbolic import to_sympy
from workings.notation.tree import (
    BLANK,
    Call,
    Constant,
    Letter,
    Listing,
    Node,
    Number,
    Operation,
    Relation,
    Text,
    children,
    letters,
    substitute,
    walk,
)
from workings.solver.derivation import Move, Step
from workings.solver.expressions import same_value
from workings.solver.problem import Problem, Task
from workings.solver.roots import Stuck
from workings.solver.steps.checks import checks
from workings.solver.steps.terms import ZERO, bare, bracketed, is_sum, write
from workings.solver.steps.tidying import NoSteps, end_of
from workings.solver.topics.functions.definitions import facts_of, is_real
from workings.solver.topics.functions.findings import Finding, decimal, deduced, only
from workings.solver.topics.topic import asked
from workings.solver.topics.trigonometry import identities as law
from workings.solver.topics.trigonometry import search
from workings.solver.topics.trigonometry.angles import with_unit
from workings.solver.topics.trigonometry.inert import (
    ARCS,
    COFUNCTIONS,
    calls_in,
    has_degrees,
    has_trigonometry,
    inert,
    is_ratio,
    ratios_in,
    written,
)
from workings.solver.topics.trigonometry.rules import TrigRule as R
from workings.solver.topics.trigonometry.values import angle_like, degrees_of, exact_steps, textbook_form
from workings.solver.topics.writing import remark

NAMED = {
    said.SINE_OF: "sin",
    said.COSINE_OF: "cos",
    said.TANGENT_OF: "tan",
    said.SECANT_OF: "sec",
    said.COSECANT_OF: "csc",
    said.COTANGENT_OF: "cot",
}
_NEAR = [sp.Rational(n, 37) for n in range(-35, 36, 3)]
_FAR = [sp.Rational(sign * 27 * 2**n, 37) for n in range(1, 11) for sign in (1, -1)]  # arcsin(sin x) is x only near 0
_PRODUCT_TO_SUM = search.Change(R.PRODUCT_TO_SUM, law.product_to_sum)
_REDUCE_POWER = search.in_place(R.REDUCE_POWER, law.reduce_power)


def asked_in(problem: Problem) -> Node | None:
    """ "The sine of 30°" is sin 30°."""
    question = problem.questions[0]
    if question.goal and question.goal.predicate in NAMED:
        return Call(NAMED[question.goal.predicate], (with_unit(question.goal.trees[0])[0],))
    return question.expression


def claims(problem: Problem) -> bool:
    tree = asked_in(problem)
    if tree is None or problem.unknowns or not has_trigonometry(tree) or Constant("i") in walk(tree):
        return False
    is_bounded = all("=" not in each.operators and not has_trigonometry(each) for each in facts_of(problem))
    return is_bounded and problem.questions[0].task is not Task.FACTOR and not isinstance(tree, Listing | Relation)


def _argument(problem: Problem) -> Node:
    goal = problem.questions[0].goal
    if goal is None or problem.facts:
        raise Stuck
    return only(goal.trees)


def simplified(problem: Problem) -> Finding:
    tree = asked_in(problem) or _argument(problem)
    if not letters(tree):
        finding, goal = evaluated(tree, problem), problem.questions[0].goal
        return replace(finding, checked=False) if goal and not with_unit(goal.trees[0])[1] else finding
    if problem.questions[0].task is Task.EXPAND:
        return _finding(tree, _as_sum(tree))
    steps = exact_steps(tree) if _has_values(tree) else []
    reached = end_of(steps, tree)
    if not ratios_in(reached):
        return _finding(tree, steps)
    steps += search.shortest(reached)
    if is_ratio(bare(tree)) and not steps and _has_known_part(tree):
        steps = _as_sum(tree)
    return _finding(tree, steps + (exact_steps(reached) if _has_values(reached := end_of(steps, tree)) else []))


def _has_values(tree: Node) -> bool:
    has_arc = any(isinstance(each, Call) and each.function in ARCS for each in walk(tree))
    return has_arc or not all(map(letters, ratios_in(tree)))


def _has_known_part(call: Node) -> bool:
    """As cos(x + π/3) has."""
    angle = children(bare(call))[0]
    return is_sum(angle) and any(not letters(each) for each in children(bare(angle)))


def _finding(tree: Node, steps: list[Step]) -> Finding:
    result = end_of(steps, tree)
    value = unevaluated(result)
    checked = _agree(tree, result)
    return Finding("", [(value, result)], checked, (steps or [Step(Move.ALREADY_SIMPLE, tree, tree)]).copy)


def unevaluated(tree: Node) -> sp.Expr:
    """SymPy would turn cos(5π/14) back into sin(π/7)."""
    if is_ratio(tree) and isinstance(tree, Call):
        return getattr(sp, tree.function)(to_sympy(tree.arguments[0]), evaluate=False)
    return to_sympy(tree)


def _agree(old: Node, new: Node) -> bool:
    """An inverse sine has so small a domain that the usual samples may all miss it."""
    a, b = to_sympy(old), to_sympy(new)
    if same_value(a, b) or (0 in (a, b) and same_value(a + 1, b + 1)):
        return True
    if len(a.free_symbols) != 1 or not any(isinstance(each, Call) and each.function in ARCS for each in walk(old)):
        return False
    (x,) = a.free_symbols
    far = [at for at in _FAR if all(is_real(substitute(each, {x.name: write(at)})) for each in (old, new))]
    values = [[each.subs(x, at).evalf(40) for each in (a, b)] for at in (*_NEAR, *far)]
    real = [(left, right) for left, right in values if left.is_real and left.is_finite]
    return len(real) > 3 and all(abs(left - right) < 1e-25 for left, right in real)


checks(R.TRIANGLE, R.UNDO, R.EXACT_FORM, R.TIDY, R.PYTHAGOREAN, R.ONE_FRACTION)(
    lambda step: _agree(step.before, step.after)
)


def evaluated(tree: Node, problem: Problem) -> Finding:
    if not is_real(tree):
        part = next(each for each in reversed(list(walk(tree))) if not is_real(each))
        rule = R.OUT_OF_RANGE if isinstance(part, Call) and part.function in ARCS else R.DIVIDES_BY_ZERO
        if rule is R.DIVIDES_BY_ZERO and to_sympy(part).is_finite:
            raise Stuck
        return Finding("", [], True, [remark(rule, part)].copy, remark(R.UNDEFINED, tree))
    steps = search.exhausted(tree, *search.CONTRACTIONS) if _has_pattern(tree) else []
    return _exact_or_rounded(tree, steps + exact_steps(end_of(steps, tree), problem.method), problem)


def _has_pattern(tree: Node) -> bool:
    """Such as sin 70° cos 25° − cos 70° sin 25°; angles of the unit circle are simply looked up."""
    angles = [each.arguments[0] for each in ratios_in(tree)]
    is_plain = not any(is_sum(each) or has_trigonometry(each) for each in angles)
    return is_plain and any(degrees_of(each) % 30 != 0 != degrees_of(each) % 45 for each in angles)


def _exact_or_rounded(tree: Node, steps: list[Step], problem: Problem) -> Finding:
    result = end_of(steps, tree)
    wants_decimal = problem.places is not None or DECIMAL in problem.forms
    is_exact = not has_trigonometry(result)
    if EXACT not in problem.forms and (wants_decimal or not (is_exact or steps)) and not to_sympy(result).is_Rational:
        value, rounded = to_sympy(tree), decimal(to_sympy(tree), problem.places)
        unit = Text(_("degree") if has_degrees(tree) else _("radian"))
        step = Step(R.CALCULATOR, tree, Relation(("≈",), (tree, rounded)), unit)
        return Finding("", [(value, None)], _is_rounded(step), [step].copy, remark(R.ABOUT, tree, rounded), True)
    return _finding(tree, steps)


@checks(R.CALCULATOR)
def _is_rounded(step: Step) -> bool:
    rounded = children(step.after)[1]
    places = len(next(each.digits for each in walk(rounded) if isinstance(each, Number)).partition(".")[2])
    return bool(abs(to_sympy(step.before) - to_sympy(rounded)).evalf(30) <= sp.Rational(1, 2 * 10**places))


@checks(R.OUT_OF_RANGE, R.DIVIDES_BY_ZERO)
def _has_no_value(step: Step) -> bool:
    return not to_sympy(children(step.before)[0]).is_real


def _as_sum(tree: Node) -> list[Step]:
    if len(ratios_in(tree)) > 1 and not any(is_sum(each.arguments[0]) for each in ratios_in(tree)):
        return search.exhausted(tree, *search.PLAIN_ANGLES, _PRODUCT_TO_SUM, search.MULTIPLY_OUT)
    if not letters(tree):
        return []
    opening = (search.in_place(R.RECIPROCAL, law.as_reciprocal), search.SUM_FORMULA, search.DOUBLE_ANGLE)
    steps = search.exhausted(tree, search.PLAIN_ANGLES[0], *opening)
    steps += exact_steps(end_of(steps, tree)) if _has_values(end_of(steps, tree)) else []
    is_quotient = inert(end_of(steps, tree)).as_numer_denom()[1].is_Add
    return steps if is_quotient else steps + search.applied(end_of(steps, tree), search.MULTIPLY_OUT)


def _as_product(tree: Node) -> list[Step]:
    return search.exhausted(tree, *search.PLAIN_ANGLES, search.SUM_TO_PRODUCT)


def rewritten(problem: Problem) -> Finding:
    tree, goal = _argument(problem), asked(problem)
    if goal == said.AS_SUM:  # "from a product to a sum or a sum to a product" is read as this goal
        steps = _as_product(tree) if law.sum_to_product(inert(tree)) is not None else _as_sum(tree)
    elif goal == said.AS_PRODUCT:
        steps = _as_product(tree)
    else:
        steps = search.exhausted(tree, _REDUCE_POWER, _EXPAND_PARTS, _PRODUCT_TO_SUM)
    if letters(tree) and not steps:
        raise Stuck
    if letters(tree):
        return _finding(tree, steps)
    exact = exact_steps(end_of(steps, tree), problem.method)
    steps += [] if has_trigonometry(end_of(steps + exact, tree)) else exact
    rounded = _exact_or_rounded(tree, steps, problem)
    return replace(rounded, steps=lambda: list(dict.fromkeys([*steps, *rounded.steps()])))


def _expand_parts(value: sp.Expr) -> sp.Expr:
    top, bottom = value.as_numer_denom()
    return sp.expand(top) / sp.expand(bottom) if calls_in(bottom) else sp.expand(value)


_EXPAND_PARTS = search.Change(R.MULTIPLY_OUT, _expand_parts)


def cofunction(problem: Problem) -> Finding:
    tree = bare(_argument(problem))
    return _finding(tree, [_cofunction_step(tree)])


def _cofunction_step(tree: Node) -> Step:
    if not isinstance(tree, Call) or not is_ratio(tree):
        raise Stuck
    (angle,) = tree.arguments
    complement = angle_like(90 - degrees_of(angle), angle)
    return Step(R.COFUNCTION, tree, Call(COFUNCTIONS[tree.function], (complement,)), angle_like(sp.Integer(90), angle))


def has_blank(problem: Problem) -> bool:
    trees = [*facts_of(problem), *(problem.questions[0].goal.trees if problem.questions[0].goal else ())]
    return len(trees) == 1 and any(BLANK in letters(each) for each in ratios_in(trees[0]))


def _is_of_the_blank(side: Node, function: str) -> bool:
    """sin(□) or sin(□°), with nothing else beside the blank or around the ratio."""
    angles = (Letter(BLANK), Call("degrees", (Letter(BLANK),)))
    return isinstance(side, Call) and side.function == function and bare(side.arguments[0]) in angles


def missing_angle(problem: Problem) -> Finding:
    """cos(π/3) = sin(□)"""
    sides = sorted(map(bare, children(only(facts_of(problem) or [_argument(problem)]))), key=letters)
    step = _cofunction_step(sides[0])
    if len(sides) != 2 or letters(sides[0]) or not _is_of_the_blank(sides[1], ratios_in(step.after)[0].function):
        raise Stuck
    angle = children(step.after)[0]
    value = degrees_of(angle) if has_degrees(sides[1]) or has_degrees(angle) else to_sympy(angle)
    return Finding(_("the missing angle"), [(value, angle)], _agree(step.before, step.after), [step].copy)


def in_terms_of(problem: Problem) -> Finding:
    pair = children(_argument(problem))
    if len(pair) != 2 or not is_ratio(bare(pair[1])):
        raise Stuck
    tree, target = pair[0], inert(pair[1])
    steps = search.shortest(tree)
    reached = end_of(steps, tree)
    if set(calls_in(inert(reached))) <= {target}:
        return _finding(tree, steps)
    for power in (-1, -2, 2):
        ratio = to_sympy(reached) / to_sympy(pair[1]) ** power
        size = sp.nsimplify(ratio.xreplace(dict.fromkeys(ratio.free_symbols, sp.S.One)).evalf(30), rational=True)
        if size.is_Rational and size.q < 100 and same_value(ratio, size):
            return _finding(tree, [*steps, Step(R.RECIPROCAL, reached, written(size * target**power))])
    for change in (search.in_place(R.PYTHAGOREAN, each) for each in law.PYTHAGOREAN.values()):
        more = search.applied(reached, change)
        if set(calls_in(inert(end_of(more, reached)))) <= {target}:
            return _finding(tree, steps + more)
    raise Stuck


def identity(problem: Problem) -> Finding:
    line = only(facts_of(problem))
    if not isinstance(line, Relation) or line.operators != ("=",):
        raise Stuck
    left, right = line.sides
    if not _agree(left, right):
        return _counterexample(line)

    def steps() -> list[Step]:
        both = search.meeting(left, right) if letters(line) else (exact_steps(left), exact_steps(right))
        if both is None:
            return _by_difference(left, right)
        return [*both[0], *both[1], remark(R.SIDES_AGREE, end_of(both[0], left), end_of(both[1], right))]

    return Finding("", [(sp.true, None)], True, steps, remark(R.IDENTITY, line))


def _by_difference(left: Node, right: Node) -> list[Step]:
    difference = Operation("-", left, bracketed(right))
    steps = search.shortest(difference)
    if end_of(steps, difference) != ZERO:
        raise NoSteps
    return [deduced(R.SUBTRACT_SIDES, [left, right], difference), *steps]


@checks(R.SUBTRACT_SIDES)
def _is_the_difference(step: Step) -> bool:
    left, right = map(inert, children(step.before))
    return bool(sp.expand(left - right - inert(step.after)) == 0)


def _counterexample(line: Relation) -> Finding:
    for start in (sp.pi / 6, sp.pi / 3, sp.pi / 4, 2 * sp.pi / 3, 4 * sp.pi / 3, sp.S.Half, -sp.S.Half):
        values = {name: write(start * (n + 1)) for n, name in enumerate(letters(line))}
        sides = [substitute(side, values) for side in line.sides]
        if all(map(is_real, sides)) and not same_value(*(to_sympy(each) + 1 for each in sides)):
            step = remark(R.SIDES_DIFFER, *(textbook_form(to_sympy(each)) for each in sides), *sides)
            return Finding("", [(sp.false, None)], True, [step].copy, remark(R.NO_IDENTITY, line))
    raise Stuck


@checks(R.SIDES_AGREE, R.SIDES_DIFFER)
def _compares_the_sides(step: Step) -> bool:
    left, right, *sources = children(step.before)
    return _agree(left, right) == (step.move is R.SIDES_AGREE) and all(map(_agree, sources, (left, right)))
