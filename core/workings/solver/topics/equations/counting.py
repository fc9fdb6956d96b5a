"""The discriminant, and how many solutions there are."""

from dataclasses import replace

import sympy as sp

from workings.logic.topics import equations as e
from workings.notation.symbolic import to_sympy
from workings.notation.tree import Listing, Relation, equation, letters
from workings.solver.derivation import Move, Step
from workings.solver.outcome import Answer, Outcome, Verdict
from workings.solver.problem import Problem, Question, Task
from workings.solver.roots import Stuck
from workings.solver.steps.arithmetic import calculate
from workings.solver.steps.quadratics import descending, discriminant
from workings.solver.steps.terms import ZERO, has_decimals, same_form, write
from workings.solver.steps.tidying import end_of
from workings.solver.topics.equations import single, systems
from workings.solver.topics.equations.finding import divisors
from workings.solver.topics.equations.masking import kernels
from workings.solver.topics.equations.polynomials import polynomial
from workings.solver.topics.equations.rules import Finding, Solving
from workings.solver.topics.equations.writing import closing
from workings.solver.topics.equations.zeros import setting_to_zero, subject
from workings.solver.topics.topic import asks


def _quadratic(problem: Problem) -> tuple[Relation, sp.Poly] | None:
    if len(problem.facts) > 1:
        return None
    line = subject(problem)[1]
    x = letters(line)[0]
    if divisors(line, x) or kernels(line, x):  # x³/x and (√x)⁴ are x² for some x only
        return None
    found = polynomial(line, x)
    return (line, found) if found and found.degree() == 2 and all(each.is_real for each in found.coeffs()) else None


def _solving(problem: Problem) -> Problem:
    return replace(problem, questions=(Question(Task.UNKNOWNS),))


def answer(problem: Problem) -> Outcome:
    counts = asks(problem, e.SOLUTION_COUNT)
    if quadratic := _quadratic(problem):
        line, found = quadratic
        value, real_roots = found.discriminant(), found.sqf_part().count_roots()
        checked = sp.expand(to_sympy(discriminant(found)) - value) == 0 and real_roots == 1 + sp.sign(value)
        result = Answer(problem.questions[0], sp.Integer(real_roots) if counts else value)
        conclusion = closing(_kind(found), write(value, has_decimals(line)))
        return Outcome(Verdict.SOLVED, (result,), checked=bool(checked), conclusion=conclusion)
    if not counts:
        raise Stuck
    return _counted(problem)


def _kind(found: sp.Poly) -> Finding:
    value = found.discriminant()
    if value <= 0:
        return Finding.ONE_REAL if value == 0 else Finding.TWO_COMPLEX
    is_rational = all(each.is_Rational for each in (sp.sqrt(value), *found.coeffs()))
    return Finding.TWO_RATIONAL if is_rational else Finding.TWO_REAL


def _solved(problem: Problem) -> Outcome:
    return (systems if systems.claims(_solving(problem)) else single).answer(_solving(problem))


def _counted(problem: Problem) -> Outcome:
    outcome = _solved(problem)
    if outcome.verdict not in (Verdict.SOLVED, Verdict.NO_SOLUTION):
        return outcome
    is_endless = any(
        each.value.free_symbols or isinstance(each.value, sp.Interval | sp.Union) for each in outcome.answers
    )
    count = sp.oo if is_endless else sp.Integer(len(outcome.answers))
    if systems.claims(_solving(problem)) and systems.is_linear(problem):
        conclusion = outcome.conclusion or closing(Finding.INDEPENDENT)
    else:
        conclusion = closing(Finding.ENDLESS_SOLUTIONS) if is_endless else closing(Finding.COUNT, write(count))
    return Outcome(
        Verdict.SOLVED, (Answer(problem.questions[0], count),), checked=outcome.checked, conclusion=conclusion
    )


def steps(problem: Problem, outcome: Outcome) -> list[Step]:
    if not (quadratic := _quadratic(problem)):
        return (systems if systems.claims(_solving(problem)) else single).steps(_solving(problem), _solved(problem))
    line, found = quadratic
    standard, filled = equation(descending(found, has_decimals(line)), ZERO), discriminant(found)
    worked = setting_to_zero(problem)
    if not all(map(same_form, line.sides, standard.sides)):
        worked.append(Step(Move.STANDARD_FORM, line, standard))
    worked.append(
        Step(Solving.COEFFICIENTS, end_of(worked, line), filled, Listing(tuple(map(write, found.all_coeffs()))))
    )
    result = write(found.discriminant(), has_decimals(line))
    return [*worked, Step(Move.CALCULATE, filled, result, substeps=tuple(calculate(filled)))]
