"""Ratios, reciprocals and equivalent fractions."""

from workings.languages import _
from workings.logic.topics import arithmetic as a
from workings.notation.printer import plain
from workings.notation.symbolic import from_sympy
from workings.notation.tree import Call, Listing, Node, Operation, letters
from workings.solver.derivation import Move, Step
from workings.solver.problem import Problem
from workings.solver.roots import Stuck
from workings.solver.steps.terms import ONE, bare
from workings.solver.steps.tidying import end_of
from workings.solver.topics.arithmetic import notations as n
from workings.solver.topics.arithmetic.rules import Form
from workings.solver.topics.stepwise import (
    Result,
    Working,
    arguments,
    items,
    lone_expression,
    numbers,
    rational,
    shown,
    stepwise,
    whole,
)
from workings.solver.topics.topic import asked


def _ratio_parts(problem: Problem) -> tuple[Node, ...]:
    match lone_expression(problem):
        case Call("ratio", (first, second)):
            return first, second
    return arguments(problem) if asked(problem) == a.RATIO else ()


def _claims(problem: Problem) -> bool:
    trees = arguments(problem) if asked(problem) in (a.RECIPROCAL, a.WITH_DENOMINATOR) else _ratio_parts(problem)
    return bool(trees) and not any(map(letters, trees))


def _work(problem: Problem) -> Working:
    if asked(problem) == a.RECIPROCAL:
        return _reciprocal(*arguments(problem))
    if asked(problem) == a.WITH_DENOMINATOR:
        return _with_denominator(*arguments(problem))
    first, second = _ratio_parts(problem)
    return _ratio(first, second, keeps_colon=not asked(problem) and a.FRACTION not in problem.forms)


def _ratio(first: Node, second: Node, keeps_colon: bool) -> Working:
    if not rational(second):
        raise Stuck
    line = Operation("/", first, second)
    steps = [Step(Form.RATIO_TO_FRACTION, Listing((first, second)), line), *n.to_fraction(line)]
    value = rational(steps[-1].after)
    if keeps_colon:
        steps.append(Step(Form.FRACTION_TO_RATIO, steps[-1].after, Call("ratio", numbers((value.p, value.q)).items)))
    elif value.is_Integer and second != ONE:
        steps.append(Step(Form.OVER_ONE, steps[-1].after, n.fraction(value.p, 1)))
    return Working(steps, [Result(value, steps[-1].after)], _("the ratio"))


def _reciprocal(number: Node) -> Working:
    value = rational(number)
    if not value:
        return Working([], [], conclusion=Step(Form.NO_RECIPROCAL, number, number))
    steps = n.to_fraction(number)
    steps.append(Step(Form.RECIPROCAL, n.reached(steps, number), from_sympy(1 / value)))
    return Working(steps, [shown(steps[-1].after)], _("the reciprocal"))


def _with_denominator(fractions: Node, denominator: Node) -> Working:
    workings = [_built_up(bare(each), whole(denominator)) for each in items(fractions)]
    results = [Result(rational(each[-1].after), each[-1].after, plain(each[-1].after)) for each in workings]
    meaning = _("the equivalent fraction") if len(results) == 1 else _("the equivalent fractions")
    return Working([step for each in workings for step in each], results, meaning)


def _built_up(number: Node, wanted: int) -> list[Step]:
    parts, value = n.fraction_parts(number), rational(number)
    steps = [] if parts and wanted % parts[1] == 0 else n.to_fraction(number)
    line = end_of(steps, number)
    top, bottom = n.fraction_parts(line) or (value.p, value.q)
    if wanted % bottom:
        raise Stuck
    scale = wanted // bottom
    above, below = (Operation("*", from_sympy(each), from_sympy(scale)) for each in (abs(top), bottom))
    scaled = n.signed(Operation("/", above, below), value)
    building = Step(Form.BUILD_UP, n.reached(steps, number), scaled, numbers((bottom, scale, wanted)))
    return [*steps, building, Step(Move.MULTIPLY_FACTORS, scaled, n.fraction(top * scale, wanted))]


RATIOS = stepwise(_claims, _work, heeds=(a.FRACTION,))
