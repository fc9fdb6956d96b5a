"""The slope of a line from whatever gives it, and how two lines meet."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import sympy as sp

from workings.languages import _
from workings.logic.topics import lines as said
from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Letter, Node, Operation, Relation, Text, children, equation, letters
from workings.solver.derivation import Move, Step
from workings.solver.problem import Fact, Problem
from workings.solver.roots import Stuck
from workings.solver.steps.checks import checks, is_sound
from workings.solver.steps.terms import add_up, has_decimals, multiply, same_form, write
from workings.solver.steps.tidying import end_of
from workings.solver.topics.functions.definitions import Y
from workings.solver.topics.functions.findings import Finding, deduced, outcome_of, worked_out
from workings.solver.topics.lines.givens import Givens, across_in, coefficients, givens_of
from workings.solver.topics.lines.rules import LineRule as R
from workings.solver.topics.topic import worked
from workings.solver.topics.writing import minus, remark

M, FIRST, SECOND = Letter("m"), Letter("m_1"), Letter("m_2")


@dataclass(frozen=True)
class Slope:
    value: sp.Expr  # zoo for a vertical line
    steps: list[Step]
    decimals: bool = False

    @property
    def written(self) -> Node:
        return write(self.value, self.decimals)


def rise_over_run(first: Call, second: Call) -> Node:
    if len(first.arguments) != 2 or len(second.arguments) != 2:
        raise Stuck
    (x1, y1), (x2, y2) = first.arguments, second.arguments
    return Operation("/", minus(y2, y1), minus(x2, x1))


def between(first: Call, second: Call, name: Letter = M) -> Slope:
    formula = rise_over_run(first, second)
    value = sp.simplify(to_sympy(formula))
    if value is sp.nan:
        raise Stuck
    if value is sp.zoo:
        return Slope(value, [remark(R.SAME_X, first, second)])
    start = deduced(R.SLOPE_FORMULA, [first, second], equation(name, formula))
    decimals = has_decimals(formula)
    return Slope(value, [start, *worked_out(name, formula, write(value, decimals))], decimals)


def linear(slope: sp.Expr, across: Node, constant: sp.Expr, decimals: bool) -> Node:
    """mx + b, with a fractional slope in front of the letter."""
    terms = [multiply([write(slope, decimals), across])] if slope else []
    return add_up([*terms, write(constant, decimals)] if constant else terms)


def solved_for_y(line: Relation) -> list[Step]:
    across, decimals = across_in(line), has_decimals(line)
    a, b, c = coefficients(line, across)
    final = equation(Y, linear(-a / b, across, c / b, decimals))
    if line.sides[0] == Y and same_form(line.sides[1], final.sides[1]):
        return []
    if line.sides[0] == Y or line.sides[1] == Y:
        return [Step(R.SLOPE_INTERCEPT_FORM, line, final)]
    left, right = (sp.expand(to_sympy(side)) for side in line.sides)
    if right.has(sp.Symbol("y")) and not left.has(sp.Symbol("y")):
        a, b, c = -a, -b, -c
    alone = equation(linear(b, Y, sp.S.Zero, decimals), linear(-a, across, c, decimals))
    steps = [] if same_form(alone, line) else [Step(R.ISOLATE_Y, line, alone)]
    if b == 1:
        return steps
    return [*steps, Step(Move.DIVIDE_SIDES, end_of(steps, line), final, write(b, decimals))]


def of_line(line: Relation, name: Letter = M) -> Slope:
    a, b, _c = coefficients(line, across_in(line))
    if b == 0:
        return Slope(sp.zoo, [remark(R.UPRIGHT, line)])
    steps, decimals = solved_for_y(line), has_decimals(line)
    read = deduced(R.READ_SLOPE if a else R.LEVEL, [end_of(steps, line)], equation(name, write(-a / b, decimals)))
    return Slope(-a / b, [*steps, read], decimals)


def _related(line: Relation, is_parallel: bool) -> Slope:
    given = of_line(line, FIRST)
    value = given.value if is_parallel else -1 / given.value
    if given.value in (0, sp.zoo):
        word = Text(_("horizontal") if value == 0 else _("vertical"))
        other = Text(_("horizontal") if given.value == 0 else _("vertical"))
        return Slope(value, [remark(R.PARALLEL_TO_AXIS if is_parallel else R.PERPENDICULAR_TO_AXIS, line, other, word)])
    rule = R.PARALLEL_SLOPE if is_parallel else R.PERPENDICULAR_SLOPE
    last = deduced(rule, [given.written], equation(M, write(value, given.decimals)))
    return Slope(value, [*given.steps, last], given.decimals)


def slope_in(problem: Problem, givens: Givens) -> Slope:
    """Raises Stuck unless everything that gives a slope gives the same one."""
    found = [Slope(to_sympy(each), [], has_decimals(each)) for each in givens.slopes]
    found += [Slope(sp.S.Zero, [])] * len(problem.told(said.HORIZONTAL))
    found += [Slope(sp.zoo, [])] * len(problem.told(said.VERTICAL))
    relations = [each == said.PARALLEL for each in (said.PARALLEL, said.PERPENDICULAR) if problem.told(each)]
    if relations and (len(givens.curves) != 1 or len(relations) > 1):
        raise Stuck
    found += [_related(each, *relations) if relations else of_line(each) for each in givens.curves]
    found += [between(givens.points[0], each) for each in givens.points[1:]]
    if len({each.value for each in found}) != 1:
        raise Stuck
    return found[0]


def slope(problem: Problem) -> Finding:
    found = slope_in(problem, givens_of(problem))
    steps = found.steps
    if not steps and problem.told(said.HORIZONTAL):
        steps = [remark(R.FLAT, M)]
    checked = all(map(is_sound, steps))
    if found.value is sp.zoo:
        return Finding("", [], checked, (steps or [remark(R.NO_RUN, M)]).copy, remark(R.UNDEFINED_SLOPE, M))
    if not steps:
        raise Stuck
    return Finding(_("the slope"), [(found.value, found.written)], checked, steps.copy)


def asks_for_a_coordinate(problem: Problem) -> bool:
    trees = [tree for detail in problem.told(said.POINT) for tree in detail.trees]
    return not problem.questions[0].goal and any(map(letters, trees))


def coordinate(problem: Problem) -> Finding:
    """The letter in one of two points, when the slope is known."""
    givens = givens_of(problem)
    if len(givens.points) != 2 or len(givens.slopes) != 1 or givens.curves:
        raise Stuck
    line = equation(givens.slopes[0], rise_over_run(*givens.points))
    smaller = Problem((), (Fact(line),), problem.questions)
    outcome = outcome_of(smaller)
    if len(letters(line)) != 1 or len(outcome.answers) != 1 or not outcome.answers[0].value.is_number:
        raise Stuck
    value, start = outcome.answers[0].value, deduced(R.SLOPE_FORMULA, givens.points, line)
    return Finding(letters(line)[0], [(value, write(value))], outcome.checked, lambda: [start, *worked(smaller)[1]])


def how_lines_meet(problem: Problem) -> Finding:
    givens = givens_of(problem)
    pairs = list(zip(givens.points[::2], givens.points[1::2], strict=False))
    if len(givens.curves) + len(pairs) != 2 or len(givens.points) % 2 or givens.slopes:
        raise Stuck
    makers: list[Callable[[Letter], Slope]] = [partial(of_line, each) for each in givens.curves]
    makers += [partial(between, *each) for each in pairs]
    first, second = makers[0](FIRST), makers[1](SECOND)
    lines = [*(coefficients(each, across_in(each)) for each in givens.curves), *(_through(*each) for each in pairs)]
    (a, b, _c), (d, e, _f) = lines
    if first.value == second.value:
        rule, word = (R.SAME_LINE, "same") if sp.Matrix(lines).rank() == 1 else (R.PARALLEL, "parallel")
    else:
        is_square = first.value == -1 / second.value
        rule, word = (R.PERPENDICULAR, "perpendicular") if is_square else (R.NEITHER, "neither")
    by_directions = (a * e == b * d, a * d + b * e == 0)
    checked = by_directions == (rule in (R.SAME_LINE, R.PARALLEL), rule is R.PERPENDICULAR)
    if sp.zoo in (first.value, second.value):
        rule = {R.PARALLEL: R.BOTH_VERTICAL, R.PERPENDICULAR: R.LIKE_THE_AXES}.get(rule, rule)
    return Finding(
        "", [(sp.Symbol(word), None)], checked, (first.steps + second.steps).copy, remark(rule, FIRST, SECOND)
    )


def _through(first: Call, second: Call) -> tuple[sp.Expr, sp.Expr, sp.Expr]:
    (x1, y1), (x2, y2) = to_sympy(first), to_sympy(second)
    if letters(first) or letters(second):
        raise Stuck
    return y2 - y1, x1 - x2, x1 * y2 - x2 * y1


def _stated(step: Step) -> sp.Expr:
    return to_sympy(children(step.after)[1])


@checks(R.SLOPE_FORMULA)
def _leads_from_point_to_point(step: Step) -> bool:
    (x1, y1), (x2, y2) = to_sympy(step.before)
    return bool(sp.simplify(y1 + _stated(step) * (x2 - x1) - y2) == 0)


@checks(R.READ_SLOPE, R.LEVEL)
def _is_its_slope(step: Step) -> bool:
    (line,) = children(step.before)
    a, b, _c = coefficients(line, across_in(line))
    return bool(sp.expand(a + b * _stated(step)) == 0)


@checks(R.PARALLEL_SLOPE, R.PERPENDICULAR_SLOPE)
def _is_related(step: Step) -> bool:
    (given,) = to_sympy(step.before)
    return bool(sp.expand(given - _stated(step) if step.move is R.PARALLEL_SLOPE else given * _stated(step) + 1) == 0)


@checks(R.SAME_X)
def _share_x(step: Step) -> bool:
    first, second = to_sympy(step.before)
    return bool(first[0] == second[0] and first[1] != second[1])


@checks(R.UPRIGHT)
def _has_no_y(step: Step) -> bool:
    (line,) = children(step.before)
    return bool(coefficients(line, across_in(line))[1] == 0)


@checks(R.PARALLEL_TO_AXIS, R.PERPENDICULAR_TO_AXIS)
def _names_the_directions(step: Step) -> bool:
    line, given, wanted = children(step.before)
    a, b, _c = coefficients(line, across_in(line))
    is_named = a * b == 0 and given == Text(_("vertical") if a else _("horizontal"))
    return is_named and (given == wanted) == (step.move is R.PARALLEL_TO_AXIS)
