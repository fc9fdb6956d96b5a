"""Two linear inequalities in two unknowns. Their answer is a graph, so only a system with no solution is answered."""

from itertools import product

import sympy as sp

from workings.notation.tree import Listing, Relation, children, letters
from workings.solver.derivation import Alternatives, Step
from workings.solver.outcome import Outcome, Verdict
from workings.solver.problem import Problem, Task
from workings.solver.roots import Stuck
from workings.solver.steps.checks import checks
from workings.solver.steps.equations import cases, solve
from workings.solver.steps.sides import difference
from workings.solver.steps.systems import degree
from workings.solver.steps.tidying import end_of
from workings.solver.topics.equations.rules import Solving
from workings.solver.topics.equations.sampling import function, test
from workings.solver.topics.equations.systems import given

_SIGNS: dict[tuple[str, ...], int] = {("<",): 1, ("<=",): 1, (">",): -1, (">=",): -1}
_GRID = [n * 1.37 for n in range(-12, 13)]


def claims(problem: Problem) -> bool:
    if problem.unknowns or problem.questions[0].task is not Task.UNKNOWNS or len(problem.facts) != 2:
        return False
    return all(each.relation.operators in _SIGNS for each in problem.facts) and len(letters(given(problem))) == 2


def _is_linear(line: Relation) -> bool:
    return degree(line) == 1 and len(difference(line).free_symbols) == len(letters(line))


def _are_apart(first: Relation, second: Relation) -> bool:
    """Written as u < 0 and v < 0, some positive mixture of the two says that a number is below 0."""
    u, v = (sp.expand(_SIGNS[each.operators] * difference(each)) for each in (first, second))
    letter = min(u.free_symbols, key=str)
    if u.coeff(letter) * v.coeff(letter) >= 0:
        return False
    rest = sp.expand(u * abs(v.coeff(letter)) + v * abs(u.coeff(letter)))
    is_strict = any("=" not in each.operators[0] for each in (first, second))
    return bool(rest.is_number and (rest >= 0 if is_strict else rest > 0))


def answer(problem: Problem) -> Outcome:
    system, lines = given(problem), [fact.relation for fact in problem.facts]
    if not all(map(_is_linear, lines)) or not _are_apart(*lines):
        raise Stuck
    points = [dict(zip(letters(system), each, strict=True)) for each in product(_GRID, repeat=2)]
    return Outcome(Verdict.NO_SOLUTION, checked=not any(map(test(system), points)))


def steps(problem: Problem, outcome: Outcome) -> list[Step]:
    lines = [fact.relation for fact in problem.facts]
    worked = [solve(each, max(letters(each))) for each in lines]
    ends = Listing(tuple(cases(end_of(own, line))[0] for own, line in zip(worked, lines, strict=True)))
    return [*(step for own in worked for step in own), Step(Solving.PARALLEL_EDGES, ends, Alternatives(()))]


@checks(Solving.PARALLEL_EDGES)
def is_same_region(step: Step) -> bool:
    """A thin strip would slip through a grid, so the points midway between the edges are tried too."""
    x, y = sorted(letters(step.before))
    points = [{x: a, y: b} for a, b in product(_GRID, repeat=2)]
    edges = [function(children(each)[1]) for each in children(step.before)]
    points += [each | {y: sum(edge(each) for edge in edges) / 2} for each in points]
    return [*map(test(step.before), points)] == [*map(test(step.after), points)]
