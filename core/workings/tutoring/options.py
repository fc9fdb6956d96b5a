"""Finds an answer among the options of a multiple-choice question."""

from collections.abc import Sequence

import sympy as sp

from workings.notation.layout import Option
from workings.notation.printer import plain
from workings.notation.symbolic import to_sympy
from workings.notation.tokens import NotationError
from workings.notation.tree import Call, Letter, Listing, Negative, Node, Relation
from workings.solver.expressions import same_value
from workings.solver.outcome import Answer, Outcome


def matching_option(options: Sequence[Option], outcome: Outcome) -> str:
    """Its letter, if exactly one option is the answer."""
    letters = [each.letter for each in options if each.tree and _says(each.tree, outcome.answers)]
    return letters[0] if len(letters) == 1 else ""


def _says(tree: Node, answers: Sequence[Answer]) -> bool:
    items = tree.items if isinstance(tree, Listing) else (tree,)
    if isinstance(tree, Call) and tree.function == "plusminus" and len(tree.arguments) == 1:
        items = (tree.arguments[0], Negative(tree.arguments[0]))
    try:
        return len(items) == len(answers) and all(any(_is(item, each) for item in items) for each in answers)
    except (NotationError, NotImplementedError, TypeError, ValueError, sp.PolynomialError):
        return False


def _is(item: Node, answer: Answer) -> bool:
    if answer.shown and plain(item) == plain(answer.shown):
        return True
    if isinstance(item, Relation) and isinstance(answer.value, sp.Eq):
        return _same_curve(to_sympy(item), answer.value)
    if isinstance(item, Call) and isinstance(answer.value, sp.Set):
        return bool(_as_set(item) == answer.value)
    if isinstance(item, Relation) and isinstance(answer.value, sp.Set):
        return bool(to_sympy(item).as_set() == answer.value)
    if isinstance(item, Relation) and item.operators == ("=",) and isinstance(item.sides[0], Letter):
        item = item.sides[1] if isinstance(answer.value, sp.Expr) else item
    if isinstance(item, Call) and item.function == "percent" and answer.question.percent:
        item = item.arguments[0]
    value = to_sympy(item)
    if not (isinstance(value, sp.Expr) and isinstance(answer.value, sp.Expr)):
        return bool(value == answer.value)
    return same_value(value, answer.value)


def _same_curve(first: sp.Basic, second: sp.Eq) -> bool:
    if not isinstance(first, sp.Eq):
        return False
    sides = [each.lhs - each.rhs for each in (first, second)]
    one, other = (each.xreplace({letter: sp.Symbol(letter.name) for letter in each.free_symbols}) for each in sides)
    ratio = sp.cancel(one / other)
    return bool(ratio.is_number and ratio != 0)


def _as_set(tree: Node) -> sp.Basic:
    """(1, 2) was read as a point."""
    match tree:
        case Call("point", (low, high)):
            return sp.Interval.open(to_sympy(low).doit(), to_sympy(high).doit())
        case Call("union", parts):
            return sp.Union(*map(_as_set, parts))
        case Call("set_of", (_, Relation() as condition)):
            return to_sympy(condition).as_set()
    return to_sympy(tree).doit()
