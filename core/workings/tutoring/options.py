"""Finds an answer among the options of a multiple-choice question."""

from collections.abc import Sequence

import sympy as sp

from workings.logic import predicates as p
from workings.logic.terms import head
from workings.notation.layout import Option
from workings.notation.printer import plain
from workings.notation.symbolic import to_sympy
from workings.notation.tokens import NotationError
from workings.notation.tree import (
    Call,
    Group,
    Letter,
    Listing,
    Negative,
    Node,
    Operation,
    Relation,
    map_children,
)
from workings.solver.expressions import same_value
from workings.solver.outcome import Answer, Outcome


def matching_option(options: Sequence[Option], outcome: Outcome) -> str:
    """Its letter, if exactly one option is the answer."""
    letters = [each.letter for each in options if each.tree and _says(each.tree, outcome.answers)]
    return letters[0] if len(letters) == 1 else ""


def _says(tree: Node, answers: Sequence[Answer]) -> bool:
    listed = tree.items if isinstance(tree, Listing) else (tree,)
    items = [each for item in listed for each in dict.fromkeys((_signed(item, True), _signed(item, False)))]
    try:
        if len(answers) == 1 and isinstance(answers[0].value, sp.Set) and isinstance(tree, Listing):
            return _same_set(_as_set(Call("or", tuple(items))), answers[0].value)
        if len(items) != len(answers):
            return False
        if _are_in_order(answers) and not any(isinstance(each, Relation) for each in items):
            return all(map(_is, items, answers))
        return all(any(_is(item, each) for item in items) for each in answers)
    except (NotationError, NotImplementedError, TypeError, ValueError, AttributeError, sp.PolynomialError):
        return False


def _are_in_order(answers: Sequence[Answer]) -> bool:
    """The least and the greatest value, say, and not two roots."""
    asked = {each.question for each in answers}
    return len(asked) == len(answers) or any(each.source and head(each.source) == p.LIST for each in asked)


def _signed(tree: Node, is_plus: bool) -> Node:
    """With one of the two signs for each ±."""
    match tree := map_children(tree, lambda each: _signed(each, is_plus)):
        case Call("plusminus", (value,)):
            return value if is_plus else Negative(value)
        case Call("plusminus", (middle, value)):
            return Operation("+" if is_plus else "-", middle, value)
    return tree


def _is(item: Node, answer: Answer) -> bool:
    if answer.shown and plain(item) == plain(answer.shown):
        return True
    if isinstance(item, Relation) and isinstance(answer.value, sp.Eq):
        return _same_curve(to_sympy(item), answer.value)
    if isinstance(answer.value, sp.Set):
        return _same_set(_as_set(item), answer.value)
    if isinstance(item, Relation) and item.operators == ("=",) and isinstance(item.sides[0], Letter):
        item = item.sides[1] if isinstance(answer.value, sp.Expr | sp.Tuple) else item
    if isinstance(item, Call) and item.function == "percent" and answer.question.percent:
        item = item.arguments[0]
    if isinstance(item, Call) and item.function == "point" and isinstance(answer.value, sp.Tuple):
        return _same_values([to_sympy(each) for each in item.arguments], answer.value)
    value = to_sympy(item)
    if not (isinstance(value, sp.Expr) and isinstance(answer.value, sp.Expr)):
        return bool(value == answer.value)
    return same_value(value, answer.value)


def _same_values(first: Sequence[sp.Expr], second: Sequence[sp.Expr]) -> bool:
    return len(first) == len(second) and all(a == b or same_value(a, b) for a, b in zip(first, second, strict=True))


def _same_curve(first: sp.Basic, second: sp.Eq) -> bool:
    if not isinstance(first, sp.Eq):
        return False
    sides = [each.lhs - each.rhs for each in (first, second)]
    one, other = (each.xreplace({letter: sp.Symbol(letter.name) for letter in each.free_symbols}) for each in sides)
    ratio = sp.cancel(sp.expand(one) / sp.expand(other), extension=True)
    return bool(ratio.is_number and ratio != 0)


def _same_set(first: sp.Basic, second: sp.Basic) -> bool:
    """An end may be written as 1/(√2 − 1) in one and as √2 + 1 in the other."""
    if first == second:
        return True
    if isinstance(first, sp.Interval) and isinstance(second, sp.Interval):
        return first.args[2:] == second.args[2:] and _same_values(first.args[:2], second.args[:2])
    if isinstance(first, sp.Union) and isinstance(second, sp.Union) and len(first.args) == len(second.args):
        return all(any(_same_set(one, other) for one in first.args) for other in second.args)
    return False


def _as_set(tree: Node) -> sp.Basic:
    """(1, 2) was read as a point."""
    match tree:
        case Group(inner):
            return _as_set(inner)
        case Call("point", (low, high)):
            return sp.Interval.open(to_sympy(low).doit(), to_sympy(high).doit())
        case Call("union" | "or", parts):
            return sp.Union(*map(_as_set, parts))
        case Call("set_of", (Letter(), *conditions)):
            return sp.Intersection(*map(_as_set, conditions))
        case Relation(("∈",), (Letter(), whole)):
            return _as_set(whole)
        case Relation():
            return to_sympy(tree).doit().as_set()
    return to_sympy(tree).doit()
