"""Finds an answer among the options of a multiple-choice question."""

from collections.abc import Sequence

import sympy as sp

from workings.notation.layout import Option
from workings.notation.symbolic import to_sympy
from workings.notation.tokens import NotationError
from workings.notation.tree import Call, Letter, Listing, Node, Relation
from workings.solver.expressions import same_value
from workings.solver.outcome import Answer, Outcome


def matching_option(options: Sequence[Option], outcome: Outcome) -> str:
    """Its letter, if exactly one option is the answer."""
    letters = [each.letter for each in options if each.tree and _says(each.tree, outcome.answers)]
    return letters[0] if len(letters) == 1 else ""


def _says(tree: Node, answers: Sequence[Answer]) -> bool:
    items = tree.items if isinstance(tree, Listing) else (tree,)
    try:
        return len(items) == len(answers) and all(any(_is(item, each) for item in items) for each in answers)
    except (NotationError, NotImplementedError, TypeError):
        return False


def _is(item: Node, answer: Answer) -> bool:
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
