"""The steps from an expression to the form that was asked for."""

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Negative, Node, Operation, letters, walk
from workings.solver.derivation import Move, Step
from workings.solver.expressions import factored, rewrite
from workings.solver.problem import Task
from workings.solver.steps.arithmetic import calculate
from workings.solver.steps.factoring import factor
from workings.solver.steps.terms import (
    ONE,
    bare,
    factors,
    has_decimals,
    is_sum,
    same_form,
    write,
    write_as_one_fraction,
)
from workings.solver.steps.tidying import combine_like_terms, end_of, repeat, tidy_once


def rewriting(task: Task, expression: Node, result: sp.Expr) -> list[Step]:
    """Rules go as far as they can; what is left to do is one step that is marked as SymPy's."""
    steps = _by_rules(task, expression)
    reached = end_of(steps, expression)
    forms = (write(result, has_decimals(expression)), write(result), write(result, decimals=True))
    if any(same_form(reached, form) for form in forms):
        return steps
    if task is Task.FACTOR and _differs_by_sign(reached, result):
        return [*steps, Step(Move.COMMON_FACTOR, reached, forms[0], Negative(ONE))]
    if result.is_number and same_form(reached, write_as_one_fraction(result)):
        return steps
    return [*steps, Step(Move.COMPUTED, reached, forms[0])]


def undefined(expression: Node) -> list[Step]:
    for part in walk(expression):
        if isinstance(part, Operation) and part.operator in "/÷" and to_sympy(part.right) == 0:
            return [Step(Move.DIVISION_BY_ZERO, expression, expression, substeps=tuple(calculate(bare(part.right))))]
    return [Step(Move.COMPUTED, expression, expression)]


def _by_rules(task: Task, expression: Node) -> list[Step]:
    if not letters(expression):
        steps = calculate(expression)
        return steps + repeat(tidy_once, end_of(steps, expression))
    if task is Task.FACTOR:
        return factor(expression) or _tidy_and_factor(expression)
    if any(isinstance(each, Operation) and each.operator in "/÷" and is_sum(each.right) for each in walk(expression)):
        return _cancel(expression)
    return repeat(tidy_once, expression)


def _tidy_and_factor(expression: Node) -> list[Step]:
    combined = combine_like_terms(expression)
    return [combined, *factor(combined.after)] if combined else []


def _differs_by_sign(reached: Node, result: sp.Expr) -> bool:
    """As (3 − x)(3 + x) does from −(x − 3)(x + 3)."""
    ours = {to_sympy(each) for each in factors(reached)[0] if letters(each)}
    theirs = {each for each in sp.Mul.make_args(result) if each.free_symbols}
    return ours != theirs and {each if each in theirs else -each for each in ours} == theirs


def _cancel(expression: Node) -> list[Step]:
    """(x² − 9)/(x² + 3x) becomes (x − 3)(x + 3)/(x(x + 3)), and then (x − 3)/x."""
    fraction = bare(expression)
    if not (isinstance(fraction, Operation) and fraction.operator == "/"):
        return []
    top, bottom = to_sympy(fraction.left), to_sympy(fraction.right)
    if not (top.is_polynomial() and bottom.is_polynomial()) or (shared := sp.gcd(top, bottom)) == 1:
        return []
    above, below = factor(fraction.left), factor(fraction.right)
    split = Operation("/", end_of(above, fraction.left), end_of(below, fraction.right))
    steps = [Step(Move.FACTOR_FRACTION, expression, split, substeps=(*above, *below))] if above or below else []
    after = write(rewrite(Task.SIMPLIFY, expression))
    return [*steps, Step(Move.CANCEL, end_of(steps, expression), after, write(factored(shared)))]
