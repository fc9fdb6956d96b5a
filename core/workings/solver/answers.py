"""The answers to a problem, without steps: fast enough to judge many readings of one text."""

from dataclasses import replace
from typing import TypeGuard

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Constant, Letter, Node, Relation, letters, walk
from workings.notation.tree import Operation as Written
from workings.solver.domains import within
from workings.solver.expressions import rewrite, same_value
from workings.solver.outcome import Answer, Assignment, Outcome, Rejection, Verdict
from workings.solver.problem import Domain, Problem, Question, Task
from workings.solver.roots import (
    GIVING_UP,
    Stuck,
    is_real,
    is_zero,
    plainest,
    real_solutions,
    satisfies,
    solution_set,
    with_real_roots,
)
from workings.solver.steps.sides import is_equation

_REWRITES = (Task.SIMPLIFY, Task.FACTOR, Task.EXPAND)


def answer(problem: Problem) -> Outcome:
    try:
        outcome = _answer(problem)
    except GIVING_UP:
        return Outcome(Verdict.STUCK)
    return replace(outcome, checked=False) if _has_strayed(problem, outcome) else outcome


def _has_strayed(problem: Problem, outcome: Outcome) -> bool:
    """Numbers are real unless the problem brings in i."""
    trees = [*(each.relation for each in problem.facts), *(each.expression for each in problem.questions)]
    is_complex = any(part == Constant("i") for tree in trees if tree for part in walk(tree))
    return not is_complex and any(each.value.has(sp.I) for each in outcome.answers)


def _answer(problem: Problem) -> Outcome:
    relations = [fact.relation for fact in problem.facts]
    names = sorted({name for relation in relations for name in letters(relation)})
    if not relations and not problem.unknowns:
        return _rewritten(problem.questions)
    asked = problem.questions[0].expression
    asks_one_letter = len(problem.questions) == 1 and (asked is None or isinstance(asked, Letter))
    if asks_one_letter and len(names) == 1 and (asked is None or asked == Letter(names[0])):
        is_bare_equation = len(relations) == 1 and not problem.unknowns
        if is_bare_equation or not any(map(is_equation, relations)):
            return _one_unknown(problem, relations, sp.Symbol(names[0]))
    if asks_one_letter and isinstance(asked, Letter) and len(relations) == 1 and not problem.unknowns:
        return _literal(problem.questions[0], relations[0], sp.Symbol(asked.name))
    return _system(problem, relations, [sp.Symbol(name) for name in names])


def _real(tree: Node) -> sp.Basic:
    return with_real_roots(to_sympy(tree))


def _differences(relations: list[Relation]) -> list[sp.Expr]:
    equations = filter(is_equation, relations)
    return [_real(each.sides[0]) - _real(side) for each in equations for side in each.sides[1:]]


def _divisors(tree: Node) -> list[sp.Expr]:
    """As written: SymPy cancels x/x, and forgets that x cannot be 0."""
    return [to_sympy(each.right) for each in walk(tree) if isinstance(each, Written) and each.operator in "/÷"]


def is_defined(relations: list[Relation], solution: Assignment) -> bool:
    """No division by zero, and no root or logarithm that leaves the real numbers, even if both sides then agree."""
    if any(is_zero(divisor.xreplace(solution)) for each in relations for divisor in _divisors(each)):
        return False
    parts = (part for each in relations for part in walk(each) if isinstance(part, Call) or _is_power(part))
    values = (_real(part).xreplace(solution) for part in parts)
    return all(is_real(value) for value in values if value.is_number)


def _is_power(tree: Node) -> TypeGuard[Written]:
    return isinstance(tree, Written) and tree.operator == "^"


def _is_undefined(tree: Node) -> bool:
    """SymPy makes 0^0 one, and 1/(1/0) zero."""
    powers = filter(_is_power, walk(tree))
    return 0 in _divisors(tree) or any(to_sympy(each.left) == 0 == to_sympy(each.right) for each in powers)


def _rewritten(questions: tuple[Question, ...]) -> Outcome:
    answers = []
    for question in questions:
        if question.expression is None:
            return Outcome(Verdict.OPEN)
        original = to_sympy(question.expression)
        if original.has(sp.zoo, sp.nan) or _is_undefined(question.expression):
            return Outcome(Verdict.NO_SOLUTION, checked=True)
        task = question.task if question.task in _REWRITES else Task.SIMPLIFY
        answers.append((Answer(question, rewrite(task, question.expression)), original))
    if not all(within(each.value, each.question.domain) for each, _ in answers):
        return Outcome(Verdict.NO_SOLUTION)
    checked = all(same_value(each.value, original) for each, original in answers)
    return Outcome(Verdict.SOLVED, tuple(each for each, _ in answers), checked=checked)


def _one_unknown(problem: Problem, relations: list[Relation], unknown: sp.Symbol) -> Outcome:
    found = sp.Intersection(*(solution_set(_real(each), unknown) for each in relations))
    for divisor in (divisor for each in relations for divisor in _divisors(each) if divisor.has(unknown)):
        found -= solution_set(sp.Eq(divisor, 0), unknown)
    if found.is_empty:
        return Outcome(Verdict.NO_SOLUTION, checked=_is_algebraic(relations, unknown))
    if not isinstance(found, sp.FiniteSet):
        return Outcome(
            Verdict.SOLVED, (Answer(problem.questions[0], found),), checked=_is_algebraic(relations, unknown)
        )
    roots = [{unknown: plainest(root)} for root in sorted(found, key=lambda root: sp.re(root.evalf()))]
    candidates = [each for each in roots if is_defined(relations, each)]
    if not candidates:
        return Outcome(Verdict.NO_SOLUTION, checked=True)
    solutions = [each for each in candidates if satisfies(_differences(relations), each)]
    if not solutions:
        raise Stuck
    return _answered(problem, solutions, [unknown], ())


def _is_algebraic(relations: list[Relation], unknown: sp.Symbol) -> bool:
    """A set cannot be checked by substitution, so it is trusted only where SymPy's method is complete."""
    return all(to_sympy(side).is_rational_function(unknown) for each in relations for side in each.sides)


def _literal(question: Question, relation: Relation, unknown: sp.Symbol) -> Outcome:
    differences = [to_sympy(relation.sides[0]) - to_sympy(relation.sides[-1])]
    roots = sp.solve(differences[0], unknown) if relation.operators == ("=",) else []
    if not roots:
        raise Stuck
    answers = tuple(Answer(question, root, case) for case, root in enumerate(roots))
    solutions = tuple({unknown: root} for root in roots)
    return Outcome(Verdict.SOLVED, answers, solutions, checked=all(satisfies(differences, each) for each in solutions))


def _system(problem: Problem, relations: list[Relation], unknowns: list[sp.Symbol]) -> Outcome:
    solutions, rejected = [], []
    for solution in real_solutions(_differences(relations), unknowns):
        if not is_defined(relations, solution):
            continue
        if reason := _objection(problem, solution):
            rejected.append(Rejection(solution, reason))
        else:
            solutions.append(solution)
    if not solutions:
        return Outcome(Verdict.NO_SOLUTION, rejected=tuple(rejected), checked=True)
    ordered = [each for each in solutions if is_ordered(problem, each)]
    return _answered(problem, ordered or solutions, unknowns, tuple(rejected))


def is_ordered(problem: Problem, solution: Assignment) -> bool:
    return not any(_breaks(each, solution) for each in problem.orderings)


def _breaks(condition: Relation, solution: Assignment) -> bool:
    filled = to_sympy(condition).xreplace(solution)
    return not filled.free_symbols and filled.doit() == sp.false


def _objection(problem: Problem, solution: Assignment) -> Domain | Relation | None:
    for unknown in problem.unknowns:
        if not within(sp.Symbol(unknown.letter).xreplace(solution), unknown.domain):
            return unknown.domain
    for question in problem.questions:
        if question.expression and not within(to_sympy(question.expression).xreplace(solution), question.domain):
            return question.domain
    conditions = (fact.relation for fact in problem.facts if not is_equation(fact.relation))
    return next((each for each in conditions if _breaks(each, solution)), None)


def _answered(
    problem: Problem, solutions: list[Assignment], unknowns: list[sp.Symbol], rejected: tuple[Rejection, ...]
) -> Outcome:
    """Solutions that give the same answers, in whatever order, are one case."""
    cases: dict[tuple[str, ...], tuple[Assignment, list[sp.Basic]]] = {}
    for solution in solutions:
        values = [_value(question, solution, unknowns) for question in problem.questions]
        cases.setdefault(tuple(sorted(map(str, values))), (solution, values))
    handed_out = {sp.Symbol(each.letter) for each in problem.unknowns}
    answers = [
        Answer(question, value, case)
        for case, (_, values) in enumerate(cases.values())
        for question, value in zip(problem.questions, values, strict=True)
    ]
    if any(each.value.free_symbols & (handed_out | set(unknowns)) or each.value.is_Symbol for each in answers):
        return Outcome(Verdict.OPEN)
    if any(each.value.has(sp.zoo, sp.nan) for each in answers):
        return Outcome(Verdict.NO_SOLUTION)
    kept = tuple(solution for solution, _ in cases.values())
    return Outcome(Verdict.SOLVED, tuple(answers), kept, rejected, checked=True)


def _value(question: Question, solution: Assignment, unknowns: list[sp.Symbol]) -> sp.Basic:
    if question.expression is None:
        values = [each.xreplace(solution) for each in unknowns]
        return values[0] if len(values) == 1 else sp.Tuple(*values)
    value = _real(question.expression).xreplace(solution)
    if question.task is Task.FACTOR:
        return sp.factor(value)
    return sp.cancel(value) if value.free_symbols else sp.expand(value)
