"""Systems of equations with no story around them."""

from dataclasses import replace

import sympy as sp

from workings.logic import predicates as p
from workings.logic.terms import Predicate
from workings.logic.topics import equations as e
from workings.notation.tree import Call, Letter, Listing, Node, Relation, equation, letters
from workings.solver import answers
from workings.solver.derivation import Move, Step
from workings.solver.outcome import Answer, Outcome, Verdict
from workings.solver.problem import Detail, Problem, Task
from workings.solver.roots import satisfies
from workings.solver.steps.equations import solve
from workings.solver.steps.plan import plan
from workings.solver.steps.sides import difference, is_equation
from workings.solver.steps.systems import Working, degree, shared_power
from workings.solver.steps.terms import has_decimals
from workings.solver.topics.equations.exercise import Setting
from workings.solver.topics.equations.rules import Finding, Solving
from workings.solver.topics.equations.sampling import can_evaluate
from workings.solver.topics.equations.sets import links
from workings.solver.topics.equations.working import work
from workings.solver.topics.equations.writing import closing, either, number


def given(problem: Problem) -> Listing:
    return Listing(tuple(fact.relation for fact in problem.facts))


def _equations(problem: Problem) -> list[Relation]:
    return [line for fact in problem.facts if is_equation(fact.relation) for line in links(fact.relation)]


def claims(problem: Problem) -> bool:
    if problem.unknowns or problem.questions[0].task is not Task.UNKNOWNS:
        return False
    return len(_equations(problem)) > 1 and len(letters(given(problem))) > 1 and can_evaluate(given(problem))


def is_linear(problem: Problem) -> bool:
    return all(is_equation(fact.relation) for fact in problem.facts) and all(
        degree(each) <= 1 for each in _equations(problem)
    )


def answer(problem: Problem) -> Outcome:
    outcome = answers.answer(problem)
    if outcome.verdict is Verdict.OPEN and is_linear(problem):
        return _dependent(problem)
    if outcome.verdict is Verdict.NO_SOLUTION and is_linear(problem):
        return replace(outcome, conclusion=closing(Finding.INCONSISTENT))
    return outcome


def _dependent(problem: Problem) -> Outcome:
    """Books leave x free in two unknowns, and z in three."""
    names = [sp.Symbol(each) for each in sorted(letters(given(problem)))]
    gaps, order = [difference(each) for each in _equations(problem)], names[::-1] if len(names) == 2 else names
    solution = dict(zip(order, next(iter(sp.linsolve(gaps, order))), strict=True))
    value = sp.Tuple(*(solution[each] for each in names))
    shown, free = _point(problem, value), Listing(tuple(Letter(each.name) for each in names if solution[each] == each))
    found = Answer(problem.questions[0], value, shown=shown)
    conclusion = closing(Finding.DEPENDENT, shown, free)
    return Outcome(Verdict.SOLVED, (found,), (solution,), checked=satisfies(gaps, solution), conclusion=conclusion)


def _point(problem: Problem, value: sp.Basic) -> Node:
    names = tuple(map(Letter, sorted(letters(given(problem)))))
    coordinates = tuple(number(each, has_decimals(given(problem))) for each in value.args)
    return equation(Call("point", names), Call("point", coordinates))


def steps(problem: Problem, outcome: Outcome) -> list[Step]:
    if problem.method not in (e.SUBSTITUTION, e.ELIMINATION) and _invites_elimination(problem):
        problem = replace(problem, details=(*problem.details, Detail(p.USING, (e.ELIMINATION,))))
    points = either(_point(problem, each.value) for each in outcome.answers)
    if not any(each.value.free_symbols for each in outcome.answers):
        return plan(problem, outcome, _solve) + [Step(Solving.ORDERED, given(problem), points)] * bool(outcome.answers)
    working = Working(lambda values: None, method=problem.method)
    working.solutions(_equations(problem), set(letters(given(problem))))
    end = next((at + 1 for at, each in enumerate(working.steps) if each.move is Move.ALWAYS_TRUE), 0)
    free = Listing(tuple(Letter(name) for name in sorted(map(str, outcome.answers[0].value.free_symbols))))
    return [*working.steps[: end or None], Step(Solving.PARAMETRISE, given(problem), points, free)]


def _solve(line: Relation, letter: str) -> list[Step]:
    return list(work(line, Setting(letter, turns=""))) if letter else solve(line, letter)


def _invites_elimination(problem: Problem) -> bool:
    """Three full equations, or two in which adding or subtracting removes a letter at once."""
    lines, names = _equations(problem), letters(given(problem))
    if any(isinstance(side, Letter) for each in lines for side in each.sides):
        return False
    if not is_linear(problem):
        return all(degree(each) > 1 for each in lines) and shared_power(lines) is not None
    sizes = ({abs(sp.expand(difference(each)).coeff(sp.Symbol(name))) for each in lines} for name in names)
    return len(names) > 2 or any(len(each) == 1 for each in sizes)


def methods(problem: Problem) -> tuple[Predicate, ...]:
    lines = _equations(problem)
    if is_linear(problem):
        return (e.SUBSTITUTION, e.ELIMINATION)
    can_substitute = any(difference(each).diff(sp.Symbol(name)).is_number for each in lines for name in letters(each))
    return (e.SUBSTITUTION, e.ELIMINATION) if can_substitute and shared_power(lines) is not None else ()
