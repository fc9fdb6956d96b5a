"""The inverse of a function, by swapping x and y and undoing one operation at a time."""

from dataclasses import dataclass
from itertools import combinations

import sympy as sp

from workings.languages import _
from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tree import (
    Call,
    Constant,
    Listing,
    Negative,
    Node,
    Number,
    Operation,
    Relation,
    children,
    equation,
    letters,
    substitute,
    walk,
)
from workings.solver.derivation import Move, Rule, Step
from workings.solver.expressions import same_value
from workings.solver.problem import Problem
from workings.solver.roots import Stuck, solution_set
from workings.solver.steps.checks import checks
from workings.solver.steps.terms import add_up, bare, factors, has_decimals, holds, is_sum, multiply, terms, write
from workings.solver.topics.functions.definitions import (
    LINE,
    Definition,
    X,
    Y,
    allowed_inputs,
    applied,
    pairs_in,
    pieces,
    subject,
    value_at,
)
from workings.solver.topics.functions.domains import natural_domain, probes, without_parameters
from workings.solver.topics.functions.findings import Finding, deduced, in_braces, point, positive_first
from workings.solver.topics.functions.parabolas import is_quadratic, parabola_of
from workings.solver.topics.functions.ranges import outputs
from workings.solver.topics.functions.rules import FunctionRule as R
from workings.solver.topics.writing import remark

_y = sp.Symbol("y")
_MOST_STEPS = 12
_TEN = Number("10")


@dataclass(frozen=True)
class Inverse:
    function: Definition
    inputs: sp.Set  # of the original function
    steps: list[Step]


def _inputs(function: Definition, problem: Problem) -> sp.Set:
    return natural_domain(without_parameters(function)) & allowed_inputs(problem, function)


def inverted(function: Definition, problem: Problem) -> Inverse:
    """Raises Stuck unless the result undoes the function at every sampled input."""
    if len(pieces(function.body)) > 1 or (function.letter != Y and holds(function.body, "y")):
        raise Stuck
    inputs, letter = _inputs(function, problem), X if function.letter == Y else function.letter
    body = substitute(function.body, {function.letter.name: letter})
    steps = [] if function.head == Y else [Step(R.NAME_OUTPUT, function.line, equation(Y, body))]
    steps.append(Step(R.SWAP_LETTERS, equation(Y, body), equation(letter, substitute(body, {letter.name: Y})), letter))
    while bare(children(steps[-1].after)[1]) != Y:
        if len(steps) > _MOST_STEPS:
            raise Stuck
        steps += _undone(*children(steps[-1].after), inputs=inputs)
    head = Call("inverse", (Call((applied(function.head) or ("f",))[0], (letter,)),))
    result = Definition(head, letter, children(steps[-1].after)[0])
    if not undoes(result, function, inputs):
        raise Stuck
    return Inverse(result, inputs, [*steps, Step(R.NAME_INVERSE, steps[-1].after, result.line, head)])


def undoes(outer: Definition, inner: Definition, inputs: sp.Set) -> bool:
    return counterexample(outer, inner, inputs) is None


def counterexample(outer: Definition, inner: Definition, inputs: sp.Set) -> sp.Expr | None:
    both = without_parameters(Definition(inner.head, inner.letter, outer.at(inner.body)))
    for each in (*map(sp.Integer, (1, 2, -1, 0)), *probes(inputs)):
        if each in inputs:
            value = value_at(both, each)
            if value is None or abs((value - each).evalf(50)) > 1e-20:
                return each
    return None


def _undone(left: Node, right: Node, *, inputs: sp.Set) -> list[Step]:
    line, right = equation(left, right), bare(right)
    if sum(each == Y for each in walk(right)) > 1:
        return _gathered(line)
    top, bottom = factors(right)
    if is_sum(right):
        return [_without_terms(line, left, right)]
    if len(top) + len(bottom) > 1:
        return _without_factors(line, to_sympy(left), top, bottom)
    rule, new_left, new_right, operand = _outermost(left, right, inputs)
    return [Step(rule, line, equation(new_left, bare(new_right)), operand)]


def _without_terms(line: Relation, left: Node, right: Node) -> Step:
    kept = [each for each in terms(right) if holds(each, "y")]
    moved = to_sympy(right) - to_sympy(add_up(kept))
    decimals = has_decimals(line)
    after = equation(add_up([left, *terms(write(-moved, decimals))]), add_up(kept))
    if moved.could_extract_minus_sign():
        return Step(Move.ADD_TO_SIDES, line, after, write(-moved, decimals))
    return Step(Move.SUBTRACT_FROM_SIDES, line, after, write(moved, decimals))


def _without_factors(line: Relation, left: sp.Expr, top: list[Node], bottom: list[Node]) -> list[Step]:
    kept = next(each for each in (*top, *bottom) if holds(each, "y"))
    if kept in bottom:
        number = sp.Mul(*map(to_sympy, top)) / sp.Mul(*(to_sympy(each) for each in bottom if each != kept))
        return [Step(R.TRADE_PLACES, line, equation(_quotient(number, left), kept), kept)]
    number = sp.Mul(*(to_sympy(each) for each in top if each != kept)) / sp.Mul(*map(to_sympy, bottom))
    if number.as_numer_denom()[1] != 1 and not has_decimals(line):
        after = equation(write(sp.expand_mul(left / number)), kept)
        return [Step(Move.MULTIPLY_SIDES, line, after, write(1 / number))]
    return [Step(Move.DIVIDE_SIDES, line, equation(_quotient(left, number), kept), write(number, has_decimals(line)))]


def _quotient(top: sp.Expr, bottom: sp.Expr) -> Node:
    if bottom.could_extract_minus_sign():
        top, bottom = -top, -bottom
    if bottom == 1 or not (top.is_Add or bottom.is_Add) or bottom.as_numer_denom()[1] != 1:
        return positive_first(write(top / bottom))
    return Operation("/", positive_first(write(top)), write(bottom))


def _outermost(left: Node, right: Node, inputs: sp.Set) -> tuple[Rule, Node, Node, Node]:
    match right:
        case Call("sqrt" | "root", (inside, *index)):
            power = index[0] if index else Number("2")
            return R.RAISE, Operation("^", left, power), inside, power
        case Call("ln" | "log" | "lg" as name, (inside, *bases)):
            base = Constant("e") if name == "ln" else bases[0] if bases else _TEN
            return R.EXPONENTIATE, Operation("^", base, left), inside, base
        case Operation("^", base, exponent) if holds(exponent, "y"):
            logarithm = Call("ln", (left,)) if base == Constant("e") else Call("log", (left, bare(base)))
            return R.TAKE_LOGARITHM, logarithm, exponent, bare(base)
        case Operation("^", base, exponent) if (value := to_sympy(exponent)).is_Rational and value > 0:
            if value.p == 1:
                return R.RAISE, Operation("^", left, write(1 / value)), base, write(1 / value)
            if value.q == 1:
                return _root(left, base, value, inputs)
    raise Stuck


def _root(left: Node, base: Node, index: sp.Integer, inputs: sp.Set) -> tuple[Rule, Node, Node, Node]:
    root = Call("sqrt", (left,)) if index == 2 else Call("root", (left, write(index)))
    if index % 2:
        return R.ODD_ROOT, root, base, write(index)
    if not (solution_set(sp.Eq(to_sympy(base), 0), _y) & inputs.interior).is_empty:  # neither sign would do throughout
        raise Stuck
    if any(to_sympy(base).subs(_y, each).is_negative for each in probes(inputs) if each in inputs):
        return R.NEGATIVE_ROOT, Negative(root), base, bare(base)
    return R.POSITIVE_ROOT, root, base, bare(base)


def _gathered(line: Relation) -> list[Step]:
    """Where y appears twice: in a quadratic, or above and below a fraction bar."""
    left, right = line.sides
    if is_quadratic(function := Definition(left, Y, right)):
        return [Step(R.AS_SQUARE, line, equation(left, parabola_of(function).vertex_form))]
    top, bottom = sp.cancel(to_sympy(right)).as_numer_denom()
    if not (top.is_polynomial(_y) and bottom.is_polynomial(_y)) or max(sp.degree(top, _y), sp.degree(bottom, _y)) != 1:
        raise Stuck
    if not bottom.has(_y):
        return [Step(Move.SIMPLIFY_SIDES, line, equation(left, write(sp.expand(top / bottom))))]
    product = sp.expand(to_sympy(left) * bottom)
    rest, with_y = (product - top).as_independent(_y, as_Add=True)
    coefficient = sp.expand(with_y / _y)
    cleared = equation(write(product), write(top))
    gathered = equation(positive_first(write(-rest)), write(with_y))
    factored = equation(gathered.sides[0], multiply([Y, write(coefficient)]))
    return [
        Step(Move.CLEAR_FRACTIONS, line, cleared, write(bottom)),
        Step(R.GATHER, cleared, gathered),
        Step(Move.COMMON_FACTOR, gathered, factored, Y),
        Step(Move.DIVIDE_SIDES, factored, equation(_quotient(-rest, coefficient), Y), write(coefficient)),
    ]


def inverse(problem: Problem) -> Finding:
    if pairs := pairs_in(problem):
        return _swapped_pairs(pairs)
    function = subject(problem)
    if twins := _twins(function, _inputs(function, problem)):
        conclusion = remark(R.NOT_ONE_TO_ONE, function.body, *twins)
        return Finding("", [], _has_twins(conclusion), [remark(R.SAME_OUTPUT, function.body, *twins)].copy, conclusion)
    found = inverted(function, problem)
    limit = _restriction(function, found)
    caveat = remark(R.RESTRICTED_INVERSE, found.function.line, limit) if limit else None
    results = [(to_sympy(found.function.body), found.function.line)]
    return Finding(_("the inverse"), results, True, found.steps.copy, caveat)


def _restriction(function: Definition, found: Inverse) -> Node | None:
    """The inverse of √x is x² for x ≥ 0 only."""
    if not any(each.move is R.RAISE and to_sympy(each.operand or Y).is_even for each in found.steps) and (
        found.inputs == natural_domain(without_parameters(function))
    ):
        return None
    reached, letter = outputs(function, found.inputs), found.function.letter
    if not isinstance(reached, sp.Interval) or reached == LINE:
        raise Stuck
    low, high = from_sympy(reached.start), from_sympy(reached.end)
    if reached.end == sp.oo:
        return Relation((">" if reached.left_open else ">=",), (letter, low))
    if reached.start == -sp.oo:
        return Relation(("<" if reached.right_open else "<=",), (letter, high))
    return Relation(("<" if reached.left_open else "<=", "<" if reached.right_open else "<="), (low, letter, high))


def _twins(function: Definition, inputs: sp.Set) -> tuple[Node, Node] | None:
    """Two inputs with the same output."""
    if len(letters(function.body)) != 1:
        return None
    middle = parabola_of(function).h if is_quadratic(function) else sp.S.Zero
    tried = [middle + each for each in (1, -1, 0, 2, -2, 3, -3, 4, -4, 5, -5) if middle + each in inputs]
    values = {each: value_at(function, each) for each in tried}
    same = ((a, b) for a, b in combinations(tried, 2) if values[a] is not None and values[a] == values[b])
    return next(((write(min(each)), write(max(each))) for each in same), None)


def _swapped_pairs(pairs: list[tuple[Node, ...]]) -> Finding:
    swapped = Listing(tuple(point(*each[::-1]) for each in pairs))
    step = deduced(R.SWAP_PAIRS, [point(*each) for each in pairs], swapped)
    if len({to_sympy(each[1]) for each in pairs}) < len(pairs):
        raise Stuck
    return Finding(
        _("the inverse"),
        [(sp.FiniteSet(*to_sympy(swapped)), in_braces(swapped.items))],
        _are_swapped(step),
        [step].copy,
    )


@checks(R.SWAP_PAIRS)
def _are_swapped(step: Step) -> bool:
    return {(b, a) for a, b in to_sympy(step.before)} == set(map(tuple, to_sympy(step.after)))


@checks(R.NOT_ONE_TO_ONE, R.SAME_OUTPUT)
def _has_twins(step: Step) -> bool:
    body, first, second = map(to_sympy, children(step.before))
    (x,) = body.free_symbols
    return first != second and same_value(body.subs(x, first), body.subs(x, second))


@checks(R.NAME_OUTPUT, R.NAME_INVERSE)
def _only_renames(step: Step) -> bool:
    old = children(step.before)[0 if step.move is R.NAME_INVERSE else 1]
    return substitute(old, {"y": X}) == children(step.after)[1]


@checks(R.SWAP_LETTERS)
def _swaps(step: Step) -> bool:
    letter = to_sympy(step.operand or X)
    swapped = [to_sympy(side).xreplace({letter: _y, _y: letter}) for side in children(step.before)]
    return swapped == [to_sympy(side) for side in children(step.after)]


@checks(R.TRADE_PLACES)
def _keeps_the_product(step: Step) -> bool:
    (a, b), (c, d) = (map(to_sympy, children(line)) for line in (step.before, step.after))
    return same_value(a / b, d / c)


@checks(R.RAISE, R.ODD_ROOT, R.POSITIVE_ROOT, R.NEGATIVE_ROOT, R.EXPONENTIATE, R.TAKE_LOGARITHM)
def _does_the_same_to_both_sides(step: Step) -> bool:
    """One of the two lines is a power of the other, or has the other's sides for exponents."""
    old, new = ([to_sympy(side) for side in children(line)] for line in (step.before, step.after))
    plain, raised = (old, new) if step.move in (R.RAISE, R.EXPONENTIATE) else (new, old)
    is_even = step.move in (R.POSITIVE_ROOT, R.NEGATIVE_ROOT)
    number = to_sympy(children(bare(children(step.before)[1]))[1] if is_even else step.operand or Y)
    is_exponent = step.move in (R.EXPONENTIATE, R.TAKE_LOGARITHM)
    powers = [number**side if is_exponent else side**number for side in plain]
    return all(a == b or same_value(a, b) for a, b in zip(powers, raised, strict=True))
