"""The mean, median, mode and range of a list of numbers."""

from collections import Counter

from workings.languages import _
from workings.logic.topics import arithmetic as a
from workings.notation.symbolic import from_sympy
from workings.notation.tree import Listing, Node, Operation
from workings.solver.derivation import Move, Step
from workings.solver.problem import Problem
from workings.solver.roots import Stuck
from workings.solver.steps.terms import TWO, add_up, has_decimals, write
from workings.solver.topics.arithmetic.notations import fraction_parts
from workings.solver.topics.arithmetic.rules import Average
from workings.solver.topics.stepwise import Result, Working, arguments, items, rational, shown, stepwise
from workings.solver.topics.topic import asked


def _work(problem: Problem) -> Working:
    data = Listing(items(arguments(problem)[0]))
    if len(data.items) < 2:
        raise Stuck
    return next(each for goal, each in _WORK.items() if goal == asked(problem))(data)


def _finished(steps: list[Step], data: Listing, meaning: str) -> Working:
    """In decimals, unless the data are fractions."""
    decimals = has_decimals(data) or not any(map(fraction_parts, data.items))
    line = steps[-1].after
    if isinstance(line, Operation) and line.operator == "/":
        total = Operation("/", write(rational(line.left), decimals), line.right)
        steps, line = [*steps, Step(Average.TOTAL, line, total)], total
    result = write(rational(line), decimals)
    steps += [Step(Move.CALCULATE, line, result)] if result != line else []
    return Working(steps, [Result(rational(result), None if decimals else result)], meaning)


def _mean(data: Listing) -> Working:
    count = from_sympy(len(data.items))
    return _finished([Step(Average.MEAN, data, Operation("/", add_up(data.items), count), count)], data, _("the mean"))


def _sorted(data: Listing) -> tuple[list[Step], Listing]:
    ordered = Listing(tuple(sorted(data.items, key=rational)))
    return [Step(Average.SORT, data, ordered)] if ordered != data else [], ordered


def _median(data: Listing) -> Working:
    steps, ordered = _sorted(data)
    half, is_odd = divmod(len(data.items), 2)
    if is_odd:
        steps.append(Step(Average.MIDDLE, ordered, ordered.items[half]))
        return Working(steps, [shown(ordered.items[half])], _("the median"))
    pair = ordered.items[half - 1 : half + 1]
    steps.append(Step(Average.MIDDLE_PAIR, ordered, Operation("/", add_up(pair), TWO), Listing(pair)))
    return _finished(steps, data, _("the median"))


def _mode(data: Listing) -> Working:
    steps, ordered = _sorted(data)
    counts = Counter(map(rational, ordered.items))
    most = max(counts.values())
    if most == 1:
        return Working(steps, [], conclusion=Step(Average.NO_MODE, ordered, ordered))
    modes: dict[object, Node] = {rational(each): each for each in ordered.items if counts[rational(each)] == most}
    steps.append(Step(Average.MOST_OFTEN, ordered, Listing(tuple(modes.values())), from_sympy(most)))
    return Working(steps, list(map(shown, modes.values())), _("the mode") if len(modes) == 1 else _("the modes"))


def _range(data: Listing) -> Working:
    line = Operation("-", max(data.items, key=rational), min(data.items, key=rational))
    return _finished([Step(Average.RANGE, data, line)], data, _("the range"))


_WORK = {a.MEAN: _mean, a.MEDIAN: _median, a.MODE: _mode, a.DATA_RANGE: _range}
AVERAGES = stepwise(lambda problem: asked(problem) in _WORK, _work)
