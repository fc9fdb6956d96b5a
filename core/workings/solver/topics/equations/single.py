"""One equation or inequality, solved for one letter."""

from dataclasses import replace

import sympy as sp

from workings.logic.terms import Predicate
from workings.logic.topics import equations as e
from workings.notation.tree import Call, Letter, Listing, Relation, walk
from workings.solver.derivation import Step
from workings.solver.outcome import Answer, Outcome, Verdict
from workings.solver.problem import Problem, Question
from workings.solver.roots import Stuck, is_zero
from workings.solver.steps.equations import cases
from workings.solver.steps.sides import difference
from workings.solver.steps.terms import holds
from workings.solver.steps.tidying import NoSteps, end_of
from workings.solver.topics.equations import inequalities, literal
from workings.solver.topics.equations.candidates import sifting
from workings.solver.topics.equations.exercise import Exercise, asked_letter, exercise, is_periodic
from workings.solver.topics.equations.finding import Endless, Root, Roots, roots
from workings.solver.topics.equations.masking import kernels
from workings.solver.topics.equations.rules import Finding, Solving
from workings.solver.topics.equations.sampling import test
from workings.solver.topics.equations.sets import window
from workings.solver.topics.equations.working import work
from workings.solver.topics.equations.writing import PLACES, closing, decimal, either, value_of


def claims(problem: Problem) -> bool:
    return asked_letter(problem) is not None


def answer(problem: Problem) -> Outcome:
    task, question = exercise(problem), problem.questions[0]
    if task.is_literal:
        return literal.answer(task, question)
    if not task.is_equation:
        return inequalities.answer(task, question)
    try:
        found = _allowed(task)
    except Endless:
        return inequalities.answer(task, question)
    kept = found.real + (found.imaginary if task.setting.is_complex else ())
    answers = tuple(_answer(task, question, each, case) for case, each in enumerate(kept))
    solutions = tuple({sp.Symbol(task.setting.unknown): each.value} for each in answers)
    conclusion = _conclusion(task, found, answers)
    if conclusion is None:
        answers = tuple(replace(each, shown=None) for each in answers)
    verdict = Verdict.SOLVED if answers else Verdict.NO_SOLUTION
    return Outcome(verdict, answers, solutions, checked=found.checked, conclusion=conclusion)


def _line(task: Exercise) -> Relation:
    if not isinstance(task.statement, Relation):
        raise Stuck
    return task.statement


def _allowed(task: Exercise) -> Roots:
    found = roots(_line(task), task.setting, window(task))
    if not task.conditions:
        return found
    fits = test(Listing(task.conditions))
    return Roots(tuple(each for each in found.real if fits({task.setting.unknown: float(each.value)})), found.checked)


def _answer(task: Exercise, question: Question, root: Root, case: int) -> Answer:
    """An angle that was asked for in degrees is recorded as the number of degrees."""
    value = sp.expand(root.value * 180 / sp.pi) if task.setting.in_degrees else root.value
    value = value.evalf(10) if value.has(sp.Float) else value
    record = str(value) if task.is_exact else ""
    return Answer(question, value, case, shown=_with_decimal(task, root, value), record=record)


def _with_decimal(task: Exercise, root: Root, value: sp.Expr) -> Relation:
    """x = ln(112)/ln(4) ≈ 3.404."""
    is_plain = value.is_Rational or (value / sp.pi).is_Rational or value.has(sp.I)
    if not value.is_number or value.is_Integer or (is_plain and task.places is None):
        return root.line
    if (
        task.places is not None
        and value.is_Rational
        and (value * 10**task.places).is_Integer
        and not task.setting.in_degrees
    ):
        return Relation(("=",), (root.line.sides[0], decimal(value, task.places)))
    rounded = decimal(value, PLACES if task.places is None else task.places)
    rounded = Call("degrees", (rounded,)) if task.setting.in_degrees else rounded
    if value.has(sp.Float):
        return Relation(("≈",), (root.line.sides[0], rounded))
    return Relation(("=", "≈"), (*root.line.sides, rounded))


def _conclusion(task: Exercise, found: Roots, answers: tuple[Answer, ...]) -> Step | None:
    """None where the usual sentence will do."""
    line, setting = _line(task), task.setting
    written = either(each.shown for each in answers if each.shown)
    if found.imaginary and not setting.is_complex and len(found.imaginary) <= 4:
        others = either(each.line for each in found.imaginary)
        return closing(Finding.ALSO_COMPLEX, written, others) if answers else closing(Finding.ONLY_COMPLEX, others)
    if not answers and task.conditions:
        return closing(Finding.NONE_THERE, Listing(task.conditions))
    if not answers:
        return closing(Finding.CONTRADICTION) if sp.expand(difference(line)).is_number else None
    if any(holds(each.line, setting.turns) for each in found.real):
        return closing(Finding.PERIODIC, written, Letter(setting.turns))
    is_usual = all(
        each.value.is_Rational or (each.value.is_algebraic and not each.value.has(sp.I, sp.Float)) for each in answers
    )
    return None if is_usual and not task.is_exact and not setting.in_degrees else closing(Finding.SOLUTIONS, written)


def steps(problem: Problem, outcome: Outcome) -> list[Step]:
    task = exercise(problem)
    values = [each.value for each in outcome.answers]
    if task.is_literal:
        return literal.steps(task, values)
    if not task.is_equation or any(isinstance(each, sp.Set) for each in values):
        return inequalities.steps(task, values[0] if values else sp.S.EmptySet)
    line, unit = _line(task), sp.pi / 180 if task.setting.in_degrees else 1
    if any(each.has(sp.Float) for each in values) and not task.setting.is_complex:
        return _numerically(task)
    try:
        worked = list(work(line, task.setting))
    except NoSteps:
        if not values or task.setting.is_complex or is_periodic(line, task.setting.unknown):
            raise
        return _numerically(task)
    ends = cases(end_of(worked, line))
    if task.conditions and any(holds(each, task.setting.turns) for each in ends):
        kept = [each.line for each in _allowed(task).real]
        closings = [
            Step(Solving.PICK_ANGLES, Listing(tuple(ends)), either(kept), Listing((Listing(task.conditions), line)))
        ]
    else:
        kept, closings = sifting(task, ends, worked)
    reached = [value_of(each) / unit for each in kept]
    if not (_covers(reached, values) and _covers(values, reached)):
        raise NoSteps
    return worked + closings


def _numerically(task: Exercise) -> list[Step]:
    return [Step(Solving.NUMERICALLY, task.statement, either(each.line for each in _allowed(task).real))]


def _covers(these: list[sp.Expr], those: list[sp.Expr]) -> bool:
    return all(any(is_zero(sp.expand(one - other)) for one in these) for other in those)


def methods(problem: Problem) -> tuple[Predicate, ...]:
    """Those that work for this quadratic."""
    try:
        task = exercise(problem)
    except Stuck:
        return ()
    x = task.setting.unknown
    if not task.is_equation or task.is_literal or kernels(task.statement, x):
        return ()
    found = difference(_line(task)).as_poly(sp.Symbol(x))
    if found is None or found.degree() != 2:
        return ()
    has_middle = found.all_coeffs()[1] != 0
    is_lone = sum(each == Letter(x) for each in walk(task.statement)) == 1
    usable = {
        e.FACTORING: sp.sqrt(found.discriminant()).is_Rational,
        e.SQUARE_ROOTS: is_lone or not has_middle,
        e.COMPLETING_THE_SQUARE: has_middle and not is_lone,
        e.QUADRATIC_FORMULA: True,
    }
    return tuple(method for method, works in usable.items() if works)
