"""The equation of a line, in the form that is asked for."""

import sympy as sp

from workings.languages import _
from workings.logic.topics import lines as said
from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Letter, Node, Relation, children, equation, letters
from workings.solver.derivation import Move, Step
from workings.solver.problem import Problem
from workings.solver.roots import Stuck
from workings.solver.steps.checks import checks, is_sound
from workings.solver.steps.terms import add_up, has_decimals, multiply, same_form, write
from workings.solver.steps.tidying import end_of
from workings.solver.topics.functions.definitions import Y
from workings.solver.topics.functions.findings import Finding, deduced
from workings.solver.topics.lines.givens import across_in, coefficients, givens_of
from workings.solver.topics.lines.rules import LineRule as R
from workings.solver.topics.lines.slopes import Slope, linear, slope_in, solved_for_y


def line_equation(problem: Problem) -> Finding:
    givens = givens_of(problem)
    is_related = problem.told(said.PARALLEL) or problem.told(said.PERPENDICULAR)
    if givens.curves and not is_related:
        if len(givens.curves) > 1 or givens.points or givens.slopes or said.POINT_SLOPE in problem.forms:
            raise Stuck
        if problem.told(said.HORIZONTAL) or problem.told(said.VERTICAL):
            slope_in(problem, givens)  # stuck unless the line does run that way
        return _rearranged(problem, givens.curves[0])
    if not givens.points or any(letters(each) or len(each.arguments) != 2 for each in givens.points):
        raise Stuck
    slope = slope_in(problem, givens)
    wants_point_slope = said.POINT_SLOPE in problem.forms and said.SLOPE_INTERCEPT not in problem.forms
    anchor = givens.points[0] if wants_point_slope else min(givens.points, key=lambda each: to_sympy(each)[0] != 0)
    steps = slope.steps + _from_point(anchor, slope, givens.across, wants_point_slope)
    if said.STANDARD_LINE in problem.forms:
        steps += _standard(steps[-1].after)
    line = steps[-1].after
    checked = all(_lies_on(each, line, givens.across) for each in givens.points) and _has_slope(line, slope.value)
    return Finding(_("the equation of the line"), [(to_sympy(line), line)], checked, steps.copy)


def _rearranged(problem: Problem, line: Relation) -> Finding:
    is_vertical = coefficients(line, across_in(line))[1] == 0
    steps = _standard(line) if said.STANDARD_LINE in problem.forms or is_vertical else solved_for_y(line)
    result = end_of(steps, line)
    steps = steps or [Step(Move.ALREADY_SIMPLE, line, line)]
    return Finding(_("the equation"), [(to_sympy(result), result)], all(map(is_sound, steps)), steps.copy)


def _from_point(anchor: Call, slope: Slope, across: Letter, keeps_the_point: bool) -> list[Step]:
    (x1, y1), m = to_sympy(anchor), slope.value
    decimals = slope.decimals or has_decimals(anchor)
    if m is sp.zoo:
        return [deduced(R.VERTICAL_LINE, [anchor], equation(across, anchor.arguments[0]))]
    if m == 0:
        return [deduced(R.HORIZONTAL_LINE, [anchor], equation(Y, anchor.arguments[1]))]
    final = equation(Y, linear(m, across, sp.expand(y1 - m * x1), decimals))
    if x1 == 0 and not keeps_the_point:
        return [deduced(R.SLOPE_AND_INTERCEPT, [anchor, slope.written, anchor.arguments[1]], final)]
    left = add_up([Y, write(-y1, decimals)]) if y1 else Y
    run = add_up([across, write(-x1, decimals)]) if x1 else across
    steps = [deduced(R.POINT_SLOPE, [anchor, slope.written], equation(left, multiply([slope.written, run])))]
    if keeps_the_point:
        return steps
    if m != 1:
        steps.append(Step(Move.DISTRIBUTE, steps[-1].after, equation(left, linear(m, across, -m * x1, decimals))))
    if y1:
        move = Move.ADD_TO_SIDES if y1 > 0 else Move.SUBTRACT_FROM_SIDES
        steps.append(Step(move, steps[-1].after, final, write(abs(y1), decimals)))
    return steps


def _standard(line: Node) -> list[Step]:
    """Whole coefficients with no common factor, and the first one positive."""
    across = across_in(line)
    a, b, c = coefficients(line, across)
    if not all(each.is_Rational for each in (a, b, c)):
        raise Stuck
    scale = sp.sign(a or b) / sp.gcd_list([a, b, c])
    left = add_up(linear(each * scale, letter, sp.S.Zero, False) for each, letter in ((a, across), (b, Y)) if each)
    final, steps = equation(left, write(c * scale)), []
    if abs(scale).is_Integer and abs(scale) > 1:
        sides = [write(sp.expand(abs(scale) * to_sympy(side))) for side in children(line)]
        steps.append(Step(Move.CLEAR_FRACTIONS, line, equation(*sides), write(abs(scale))))
    reached = end_of(steps, line)
    is_done = all(map(same_form, children(reached), final.sides))
    return steps if is_done else [*steps, Step(R.STANDARD_FORM, reached, final)]


def _lies_on(where: Node, line: Node, across: Letter) -> bool:
    a, b, c = coefficients(line, across)
    x, y = to_sympy(where)
    return bool(sp.expand(a * x + b * y - c) == 0)


def _has_slope(line: Node, slope: sp.Expr) -> bool:
    a, b, _c = coefficients(line, across_in(line))
    return bool(b == 0 if slope is sp.zoo else sp.expand(a + b * slope) == 0)


@checks(R.POINT_SLOPE, R.SLOPE_AND_INTERCEPT, R.HORIZONTAL_LINE, R.VERTICAL_LINE)
def _has_the_point_and_the_slope(step: Step) -> bool:
    anchor, *rest = children(step.before)
    slope = to_sympy(rest[0]) if rest else sp.zoo if step.move is R.VERTICAL_LINE else sp.S.Zero
    return _lies_on(anchor, step.after, across_in(step.after)) and _has_slope(step.after, slope)
