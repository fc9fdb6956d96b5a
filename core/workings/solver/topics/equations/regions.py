"""Two linear inequalities in two unknowns: the half-planes overlap unless their edges are parallel."""

from itertools import product

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Listing, Relation, children, letters
from workings.solver.derivation import Alternatives, Step
from workings.solver.outcome import Answer, Outcome, Verdict
from workings.solver.problem import Problem, Task
from workings.solver.roots import Stuck
from workings.solver.steps.checks import checks
from workings.solver.steps.equations import cases, solve
from workings.solver.steps.sides import difference
from workings.solver.steps.systems import degree
from workings.solver.steps.tidying import NoSteps, end_of
from workings.solver.topics.equations.rules import Finding, Solving
from workings.solver.topics.equations.sampling import function, test
from workings.solver.topics.equations.systems import given
from workings.solver.topics.equations.writing import closing

_SIGNS: dict[tuple[str, ...], int] = {("<",): 1, ("<=",): 1, (">",): -1, (">=",): -1}
_GRID = [n * 1.37 for n in range(-12, 13)]


def claims(problem: Problem) -> bool:
    if problem.unknowns or problem.questions[0].task is not Task.UNKNOWNS or len(problem.facts) != 2:
        return False
    return all(each.relation.operators in _SIGNS for each in problem.facts) and len(letters(given(problem))) == 2


def _solved(problem: Problem) -> tuple[list[Step], Listing]:
    lines = [fact.relation for fact in problem.facts]
    if any(degree(each) != 1 or len(difference(each).free_symbols) != len(letters(each)) for each in lines):
        raise Stuck
    try:
        worked = [solve(each, max(letters(each))) for each in lines]
    except NoSteps as error:
        raise Stuck from error
    ends = (cases(end_of(own, line))[0] for own, line in zip(worked, lines, strict=True))
    return [step for own in worked for step in own], Listing(tuple(ends))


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
    ends, system = _solved(problem)[1], given(problem)
    points = [dict(zip(letters(system), each, strict=True)) for each in product(_GRID, repeat=2)]
    if _are_apart(*(fact.relation for fact in problem.facts)):
        return Outcome(Verdict.NO_SOLUTION, checked=not any(map(test(system), points)))
    found = Answer(problem.questions[0], sp.And(*to_sympy(ends)), shown=ends)
    checked = [*map(test(system), points)] == [*map(test(ends), points)]
    return Outcome(Verdict.SOLVED, (found,), checked=checked, conclusion=closing(Finding.REGION, *children(ends)))


def steps(problem: Problem, outcome: Outcome) -> list[Step]:
    worked, ends = _solved(problem)
    if outcome.answers:
        return [*worked, Step(Solving.OVERLAP, given(problem), ends)]
    return [*worked, Step(Solving.PARALLEL_EDGES, ends, Alternatives(()))]


@checks(Solving.OVERLAP, Solving.PARALLEL_EDGES)
def is_same_region(step: Step) -> bool:
    """A thin strip would slip through a grid, so the points midway between the edges are tried too."""
    x, y = sorted(letters(step.before))
    points = [{x: a, y: b} for a, b in product(_GRID, repeat=2)]
    edges = [function(children(each)[1]) for each in children(step.before)]
    points += [each | {y: sum(edge(each) for edge in edges) / 2} for each in points]
    return [*map(test(step.before), points)] == [*map(test(step.after), points)]
