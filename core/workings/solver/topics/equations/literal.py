"""A formula solved for one of its letters."""

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Relation
from workings.solver.derivation import Step
from workings.solver.expressions import same_value
from workings.solver.outcome import Answer, Outcome, Verdict
from workings.solver.problem import Question
from workings.solver.roots import Stuck, satisfies
from workings.solver.steps.equations import cases
from workings.solver.steps.sides import difference
from workings.solver.steps.tidying import NoSteps, end_of
from workings.solver.topics.equations.exercise import Exercise
from workings.solver.topics.equations.masking import kernels
from workings.solver.topics.equations.rules import Finding
from workings.solver.topics.equations.working import candidates, work
from workings.solver.topics.equations.writing import closing, either, value_of


def _line(exercise: Exercise) -> Relation:
    if not isinstance(exercise.statement, Relation) or len(exercise.statement.sides) > 2 or exercise.conditions:
        raise Stuck
    return exercise.statement


def answer(exercise: Exercise, question: Question) -> Outcome:
    line, x = _line(exercise), sp.Symbol(exercise.setting.unknown)
    if not exercise.is_equation:
        return _inequality(exercise, question)
    is_linear = not kernels(line, x.name) and _degree(line, x) == 1
    values = [sp.cancel(each) for each in sp.solve(difference(line), x)] if is_linear else []
    ends = [] if values else _ends(exercise)
    values = values or [value_of(each) for each in ends] or sp.solve(difference(line), x)
    if not values:
        raise Stuck
    answers = tuple(
        Answer(question, value, case, shown=ends[case] if ends else None) for case, value in enumerate(values)
    )
    checked = all(_fits(line, x, each) for each in values)
    conclusion = closing(Finding.SOLUTIONS, either(ends)) if ends else None
    return Outcome(Verdict.SOLVED, answers, tuple({x: each} for each in values), checked=checked, conclusion=conclusion)


def _degree(line: Relation, x: sp.Symbol) -> sp.Expr:
    return sp.degree(difference(line).as_numer_denom()[0], x)


def _ends(exercise: Exercise) -> list[Relation]:
    try:
        return candidates(_line(exercise), exercise.setting)
    except NoSteps:
        return []


def _fits(line: Relation, x: sp.Symbol, value: sp.Expr) -> bool:
    """The other letters of a formula stand for positive quantities, wherever a root or a logarithm makes it matter."""
    filled = difference(line).xreplace({x: value})
    return satisfies([filled.xreplace({each: sp.Dummy(positive=True) for each in filled.free_symbols})], {})


def _inequality(exercise: Exercise, question: Question) -> Outcome:
    """Only where the letter's coefficient is a number, whose sign is known."""
    line, x = _line(exercise), sp.Symbol(exercise.setting.unknown)
    slope = sp.expand(difference(line)).diff(x)
    if not slope.is_number or slope == 0 or len(ends := _ends(exercise)) != 1:
        raise Stuck
    expected = to_sympy(line).func(x, sp.expand(x - difference(line) / slope))
    expected = expected.func(*expected.args) if slope > 0 else expected.reversed.func(*expected.args)
    checked = to_sympy(ends[0]).func == expected.func and same_value(value_of(ends[0]), expected.rhs)
    found = Answer(question, expected, shown=ends[0])
    return Outcome(Verdict.SOLVED, (found,), checked=checked, conclusion=closing(Finding.SOLUTIONS, ends[0]))


def steps(exercise: Exercise, values: list[sp.Expr]) -> list[Step]:
    worked = list(work(_line(exercise), exercise.setting))
    reached = [value_of(each) for each in cases(end_of(worked, exercise.statement))]
    wanted = [each.rhs if each.is_Relational else each for each in values]
    if len(reached) != len(wanted) or not all(any(a == b or same_value(a, b) for a in reached) for b in wanted):
        raise NoSteps
    return worked
