"""Rules that tidy an expression, or every side of an equation."""

from collections.abc import Callable, Iterable
from itertools import product

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Group, Letter, Node, Number, Operation, Relation, letters, map_children, walk
from workings.solver.derivation import Move, Step
from workings.solver.steps.arithmetic import calculate
from workings.solver.steps.terms import (
    bare,
    each_sum,
    factors,
    has_decimals,
    is_sum,
    is_zero_term,
    same_form,
    terms,
    write,
)

STEP_LIMIT = 40
_MOST_PRODUCTS = 32


class NoSteps(Exception):
    """No rule applies, the step limit was hit, or the steps did not arrive at the answer."""


def first(steps: Iterable[Step | None]) -> Step | None:
    return next(filter(None, steps), None)


def repeat(rule: Callable[[Node], Step | None], state: Node) -> list[Step]:
    """Apply a rule until it declines."""
    steps: list[Step] = []
    while step := rule(state):
        if len(steps) == STEP_LIMIT:
            raise NoSteps
        steps.append(step)
        state = step.after
    return steps


def end_of(steps: list[Step], start: Node) -> Node:
    return steps[-1].after if steps else start


def work_out_numbers(state: Node) -> Step | None:
    """x + 3·4 becomes x + 12."""
    substeps: list[Step] = []

    def worked(node: Node, in_sum: bool) -> Node:
        adds = isinstance(node, Operation) and node.operator in "+-"
        if letters(node) or (adds and in_sum) or isinstance(node, Relation):
            return _side_by_side(map_children(node, lambda child: worked(child, adds)))
        steps = calculate(node)
        substeps.extend(steps)
        return end_of(steps, node)

    after = worked(state, False)
    if len(substeps) == 1:
        return Step(substeps[0].move, state, after, substeps[0].operand)
    if {each.move for each in substeps} == {Move.PERCENT_TO_DECIMAL}:
        return Step(Move.PERCENTS_TO_DECIMALS, state, after)
    return Step(Move.CALCULATE, state, after, substeps=tuple(substeps)) if substeps else None


def _side_by_side(node: Node) -> Node:
    """0.15 × x is written 0.15x."""
    match node:
        case Operation("*", Number() as number, Letter() | Group() as rest) if letters(rest):
            return Operation("·", number, rest)
    return node


def drop_zeros(state: Node) -> Step | None:
    """x − 0 becomes x."""

    def kept(parts: list[Node]) -> list[Node]:
        return [each for each in parts if not is_zero_term(each)] if any(map(letters, parts)) else parts

    after = each_sum(state, kept)
    return Step(Move.DROP_ZERO, state, after) if after != state else None


def multiply_factors(state: Node) -> Step | None:
    """2(3x) becomes 6x, x²·x³ becomes x⁵ and √12 becomes 2√3."""
    changed: list[Node] = []

    def multiplied(term: Node) -> Node:
        if any(is_sum(each) for each in walk(term)):
            return term
        result = write(to_sympy(term), has_decimals(term))
        if same_form(term, result) or (_has_root(term) and letters(term)):
            return term
        changed.append(term)
        return result

    after = each_sum(state, lambda parts: [multiplied(each) for each in parts])
    return Step(_kind_of_product(changed), state, after) if changed else None


def _has_root(node: Node) -> bool:
    return any(isinstance(each, Call) and each.function in ("sqrt", "root") for each in walk(node))


def _kind_of_product(products: list[Node]) -> Move:
    nodes = [node for each in products for node in walk(each)]
    if any(isinstance(node, Call) and not _has_root(node) for node in nodes):
        return Move.COMPUTED
    if any(map(_has_root, products)):
        return Move.SIMPLIFY_RADICALS
    if any(isinstance(node, Operation) and node.operator == "^" for node in nodes):
        return Move.EXPONENT_RULES
    divides = any(isinstance(node, Operation) and node.operator in "/÷" for node in nodes)
    return Move.SIMPLIFY_TERMS if divides else Move.MULTIPLY_FACTORS


def combine_like_terms(state: Node) -> Step | None:
    """(t + 3) + t becomes 2t + 3. Outside brackets, it waits until they have been multiplied out."""
    outermost = [terms(each) for each in (state.sides if isinstance(state, Relation) else (state,))]
    waiting = outermost if any(_brackets(term) for parts in outermost for term in parts) else []

    def combined(parts: list[Node]) -> list[Node]:
        if len(parts) == 1 or parts in waiting or any(map(_brackets, parts)):
            return parts
        total = sp.Add(*map(to_sympy, parts))
        shorter = len(sp.Add.make_args(total)) < len(parts)
        return terms(write(total, has_decimals(state))) if shorter else parts

    after = each_sum(state, combined)
    return Step(Move.COMBINE_LIKE_TERMS, state, after) if after != state else None


def distribute(state: Node) -> Step | None:
    """3(x + 2) becomes 3x + 6, and (x + 1)(x + 2) becomes x² + 2x + x + 2."""
    counts: list[int] = []

    def spread(term: Node) -> list[Node]:
        brackets = _brackets(term)
        if not brackets:
            return [term]
        counts.append(len(brackets))
        top, bottom = factors(term)
        outside = sp.Mul(*(to_sympy(each) for each in top if not _repeated(each))) / sp.Mul(*map(to_sympy, bottom))
        return [write(outside * each, has_decimals(state)) for each in _products(brackets)]

    after = each_sum(state, lambda parts: [each for part in parts for each in spread(part)])
    return Step(Move.DISTRIBUTE if max(counts) == 1 else Move.EXPAND_PRODUCT, state, after) if counts else None


def _brackets(term: Node) -> list[Node]:
    top, bottom = factors(term)
    return [] if any(map(_repeated, bottom)) else [bracket for each in top for bracket in _repeated(each)]


def _repeated(factor: Node) -> list[Node]:
    """(x + 1)² is the bracket x + 1 twice."""
    match factor:
        case Operation("^", base, exponent) if is_sum(base):
            power = bare(exponent)
            times = int(power.digits) if isinstance(power, Number) and power.digits.isdigit() else 0
            return [base] * times if times <= _MOST_PRODUCTS else []
    return [factor] if is_sum(factor) else []


def _products(brackets: list[Node]) -> list[sp.Expr]:
    values = [[to_sympy(term) for term in terms(each)] for each in brackets]
    if len(values) > 2 or sp.prod(map(len, values)) > _MOST_PRODUCTS:
        return list(sp.expand(sp.Mul(*map(to_sympy, brackets))).as_ordered_terms())
    return [sp.Mul(*choice) for choice in product(*values)]


_RULES = (work_out_numbers, drop_zeros, multiply_factors, combine_like_terms, distribute)


def tidy_once(state: Node) -> Step | None:
    return first(rule(state) for rule in _RULES)
