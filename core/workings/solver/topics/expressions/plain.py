"""Simplify, expand, factor and evaluate."""

from dataclasses import replace
from decimal import ROUND_HALF_UP, Decimal, localcontext

import sympy as sp

from workings.logic.terms import Predicate
from workings.logic.topics import expressions as p
from workings.logic.topics.arithmetic import FRACTION
from workings.notation.symbolic import to_sympy
from workings.notation.tree import Letter, Listing, Negative, Node, Number, Operation, Relation, letters, walk
from workings.solver.derivation import Move, Step
from workings.solver.expressions import rewrite
from workings.solver.problem import Problem, Task
from workings.solver.steps.arithmetic import calculate
from workings.solver.steps.checks import checks
from workings.solver.steps.terms import ZERO, bare, factors, fill, has_decimals, is_sum, terms, write
from workings.solver.steps.tidying import NoSteps, end_of
from workings.solver.topics.expressions import rational
from workings.solver.topics.expressions.condensing import condense, expand_logarithms
from workings.solver.topics.expressions.engine import on_parts, run
from workings.solver.topics.expressions.factoring import factored
from workings.solver.topics.expressions.logarithms import TEN, E, change_base, has_logarithm, log_parts
from workings.solver.topics.expressions.products import (
    calls,
    has_root,
    has_sum,
    is_complex,
    is_power,
    power_parts,
    root_parts,
)
from workings.solver.topics.expressions.rules import Finding, Rewrite
from workings.solver.topics.expressions.sampling import agree, is_defined
from workings.solver.topics.expressions.simplifying import expand, simplify
from workings.solver.topics.expressions.work import Work, given_values, is_algebra, topic
from workings.solver.topics.writing import is_division

_MOST_FACTORS_WRITTEN = 20


def bare_expression(problem: Problem) -> Node | None:
    """What is asked about, unless it belongs to a story or to another topic."""
    question = problem.questions[0]
    is_bare = not (problem.unknowns or question.meaning or question.percent or question.laws)
    return question.expression if is_bare and question.expression and is_algebra(question.expression) else None


def _claims(problem: Problem) -> bool:
    expression = bare_expression(problem)
    if expression is None or not all(_is_side_condition(fact.relation) for fact in problem.facts):
        return False
    if problem.facts and (problem.questions[0].task is Task.VALUE or isinstance(expression, Letter)):
        return False
    if problem.questions[0].task is Task.FACTOR:
        return bool(letters(expression))
    return bool(letters(expression)) or not _is_plain_arithmetic(expression, problem.questions[0].task)


def _is_side_condition(relation: Relation) -> bool:
    """x > 0, or x ≠ 3."""
    letter, *_, limit = relation.sides
    is_sign = relation.operators in ((">",), (">=",)) and limit == ZERO
    return isinstance(letter, Letter) and (is_sign or (relation.operators == ("!=",) and not letters(limit)))


def _is_plain_arithmetic(node: Node, task: Task) -> bool:
    exponents = [power_parts(each)[1] for each in walk(node) if is_power(each)]
    if task is Task.EXPAND and exponents:
        return False
    is_whole = all(isinstance(each, Number) and each.digits.isdigit() and each.value for each in exponents)
    return is_whole and not (is_complex(node) or has_root(node) or has_logarithm(node))


def positive_letters(problem: Problem, expression: Node) -> tuple[str, ...]:
    signs = (fact.relation for fact in problem.facts if fact.relation.operators[0] in (">", ">="))
    return letters(expression if problem.told(p.POSITIVE_LETTERS) else Listing(tuple(signs)))


def _work(problem: Problem) -> Work:
    question = problem.questions[0]
    assert question.expression
    return rewritten(problem, question.task, question.expression)


def rewritten(problem: Problem, task: Task, expression: Node) -> Work:
    if not is_defined(expression):
        return _undefined(expression)
    positive = positive_letters(problem, expression)
    steps = _steps(problem, task, expression, positive)
    return finished(problem, expression, steps, keeps_form=task is Task.FACTOR or _is_written_out(steps))


def finished(problem: Problem, expression: Node, steps: list[Step], keeps_form: bool = False) -> Work:
    result = bare(end_of(steps, expression))
    steps = steps + _approximation(result, problem.places)
    if not steps and problem.questions[0].task is not Task.VALUE:
        move = Move.DOES_NOT_FACTOR if problem.questions[0].task is Task.FACTOR else Move.ALREADY_SIMPLE
        steps = [Step(move, expression, expression)]
    checked = agree(expression, result, positive_letters(problem, expression))
    return Work(steps, (result,), keeps_form=keeps_form or has_logarithm(result), checked=checked)


def _is_written_out(steps: list[Step]) -> bool:
    return bool(steps) and steps[-1].move is Rewrite.WRITE_OUT_POWER


def _steps(problem: Problem, task: Task, expression: Node, positive: tuple[str, ...]) -> list[Step]:
    if task is Task.FACTOR:
        return _factor(expression)
    if task is Task.EXPAND and has_logarithm(expression):
        return expand_logarithms(expression)
    if task is Task.EXPAND:
        return _write_out(expression) or _expand(expression, positive)
    if _is_over_one_term(expression):
        return expand(expression, positive)
    if rational.is_rational_expression(expression):
        return rational.reduced(expression, clearing=problem.method == p.CLEARING)
    steps = simplify(expression, positive)
    if has_logarithm(line := end_of(steps, expression)):
        return steps + _logarithms(line, problem.places)
    return steps + _left_to_sympy(line)


def _factor(expression: Node) -> list[Step]:
    if any(is_division(each) and letters(each.right) for each in walk(expression) if isinstance(each, Operation)):
        raise NoSteps
    if not to_sympy(expression).is_polynomial() and not factored(expression)[1]:
        raise NoSteps
    return factored(expression)[1]


def _expand(expression: Node, positive: tuple[str, ...]) -> list[Step]:
    steps = expand(expression, positive)
    value = to_sympy(end_of(steps, expression))
    if value.is_polynomial() and value != sp.expand(value):
        raise NoSteps
    return steps


def _write_out(expression: Node) -> list[Step]:
    """2⁴ in expanded form is 2 × 2 × 2 × 2."""
    base, exponent = power_parts(expression)
    count = to_sympy(exponent)
    if not isinstance(base, Number | Letter) or not count.is_Integer or not 1 < count <= _MOST_FACTORS_WRITTEN:
        return []
    product: Node = base
    for _ in range(count - 1):
        product = Operation("*", product, base)
    return [Step(Rewrite.WRITE_OUT_POWER, expression, product)]


def _is_over_one_term(expression: Node) -> bool:
    """A polynomial divided by a monomial, where the answer is a sum."""
    node = bare(expression)
    if not (isinstance(node, Operation) and is_division(node)) or has_sum(node.right) or not is_sum(node.left):
        return False
    top, bottom = to_sympy(node.left), to_sympy(node.right)
    if not (top.is_polynomial() and bottom.is_polynomial()) or has_root(node) or any(map(is_division, walk(node.left))):
        return False
    divisible = [sp.denom(to_sympy(each) / bottom) == 1 for each in terms(node.left)]
    return node.operator == "÷" or all(divisible) or (len(divisible) > 2 and any(divisible))


def _logarithms(line: Node, places: int | None) -> list[Step]:
    if places is not None and not letters(line):
        return run((on_parts(lambda node: [] if _is_on_calculators(node) else change_base(E, node)),), line)
    return condense(line) if sum(1 for each in terms(line) if has_logarithm(each)) > 1 else []


def _is_on_calculators(node: Node) -> bool:
    parts = log_parts(node)
    return parts is not None and parts[1] in (E, TEN)


def _left_to_sympy(line: Node) -> list[Step]:
    """Sums below a bar or under a root can hide something that the rules do not see."""
    below = [each for term in terms(line) for each in factors(term)[1]]
    inside = [(root_parts(each) or power_parts(each))[0] for each in walk(line) if root_parts(each) or is_power(each)]
    is_unusual = any(map(has_sum, below + inside)) or (any(calls(line, "abs")) and not letters(line))
    is_unusual = is_unusual or sum(is_power(each) and bool(letters(power_parts(each)[1])) for each in walk(line)) > 1
    if not is_unusual and not any(has_root(each) or is_complex(each) for each in below + inside):
        return []
    result = rewrite(Task.SIMPLIFY, line)
    is_rationalized = any(has_root(each) or is_complex(each) for each in below) and not letters(line)
    is_shorter = 1.5 * sp.count_ops(result) < sp.count_ops(to_sympy(line))
    is_number = result.is_Rational or (result.is_number and any(calls(line, "abs")))
    return [Step(Move.COMPUTED, line, write(result))] if is_rationalized or is_shorter or is_number else []


def _undefined(expression: Node) -> Work:
    """Division by zero is left to plain algebra."""
    faulty = [each for each in walk(expression) if not letters(each) and not is_defined(each)]
    if not faulty or is_complex(faulty[-1]) or not (log_parts(faulty[-1]) or root_parts(faulty[-1])):
        raise NoSteps
    move = Finding.NO_LOGARITHM if log_parts(faulty[-1]) else Finding.NO_ROOT
    return Work([], (), conclusion=Step(move, expression, expression, faulty[-1]))


@checks(Finding.NO_LOGARITHM, Finding.NO_ROOT)
def _has_no_real_value(step: Step) -> bool:
    if step.operand and (parts := log_parts(step.operand)):
        argument, base = map(to_sympy, parts)
        return bool(argument.is_nonpositive or base.is_nonpositive or base == 1)
    radicand, index = (step.operand and root_parts(step.operand)) or (step.before, 1)
    return index % 2 == 0 and bool(to_sympy(radicand).is_negative)


def _approximation(result: Node, places: int | None) -> list[Step]:
    value = to_sympy(result)
    if places is None or not (value.is_number and value.is_real) or value.is_Rational or abs(value) > 10**30:
        return []
    with localcontext(prec=60):
        digits = Decimal(str(abs(value).evalf(55))).quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)
    size = Number(format(digits, "f"))
    return [Step(Finding.APPROXIMATE, result, Negative(size) if value < 0 and digits else size)]


@checks(Finding.APPROXIMATE)
def _is_nearest(step: Step) -> bool:
    places = max(len(each.digits.partition(".")[2]) for each in walk(step.after) if isinstance(each, Number))
    return bool(abs(to_sympy(step.before) - to_sympy(step.after)).evalf(40) * 10**places <= 0.5)


def _methods(problem: Problem) -> tuple[Predicate, ...]:
    question = problem.questions[0]
    is_stacked = question.expression and rational.is_complex_fraction(question.expression)
    applies = is_stacked and question.expression and rational.is_rational_expression(question.expression)
    return (p.AS_DIVISION, p.CLEARING) if applies and question.task is Task.SIMPLIFY else ()


def _claims_evaluation(problem: Problem) -> bool:
    expression, values = bare_expression(problem), given_values(problem)
    if not expression or not values or isinstance(expression, Letter) or problem.questions[0].task is Task.FACTOR:
        return False
    return set(values) == set(letters(expression))


def _evaluation(problem: Problem) -> Work:
    expression = problem.questions[0].expression
    assert expression
    filled = fill(expression, given_values(problem))
    if not is_defined(filled) or (to_sympy(filled).has(sp.I) and not is_complex(filled)):
        raise NoSteps
    is_arithmetic = _is_plain_arithmetic(filled, Task.SIMPLIFY) and to_sympy(filled).is_Rational
    work = finished(problem, filled, calculate(filled)) if is_arithmetic else rewritten(problem, Task.SIMPLIFY, filled)
    work = _in_fractions(work) if FRACTION in problem.forms else work
    given = Listing(tuple(fact.relation for fact in problem.facts))
    steps = [each for each in work.steps if each.move is not Move.ALREADY_SIMPLE]
    return replace(work, steps=[Step(Move.SUBSTITUTE, expression, filled, given), *steps])


def _in_fractions(work: Work) -> Work:
    if not any(map(has_decimals, work.results)):
        return work
    step = Step(Move.DECIMAL_TO_FRACTION, work.results[0], write(to_sympy(work.results[0])))
    return replace(work, steps=[*work.steps, step], results=(step.after,))


REWRITING = topic(_claims, _work, _methods, (p.POSITIVE_LETTERS,))
EVALUATING = topic(_claims_evaluation, _evaluation, heeds=(FRACTION,))
