"""Reads forms from text. `a = b` may be written for `Equals(a, b)`."""

from collections.abc import Callable, Sequence
from functools import cache

import lark

from workings.languages import _
from workings.logic import predicates as p
from workings.logic.printer import written
from workings.logic.terms import (
    CONSTANTS,
    Apply,
    FormError,
    Forms,
    Pointer,
    Sort,
    Term,
    can_fill,
    head,
    pointer,
    spelling,
)
from workings.notation.sentences import written_letters
from workings.notation.tokens import Sentence, Token
from workings.notation.tree import Span

BRACED = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})+\}"  # a set inside a formula has braces of its own
LONGEST = 4000
DEEPEST = 100  # everything that walks a form recurses
_GRAMMAR = rf"""
forms: (form (";" form)*)? ";"?
?form: sum | sum "=" sum -> equals
?sum: product | sum ADD product -> infix
?product: power | product MULTIPLY power -> infix
?power: atom | atom POWER power -> infix
?name: leaf | leaf MEMBER -> member | leaf name -> qualified
?atom: name | ADD NUMBER -> signed | "(" sum ")" | WORD "(" sum ("," sum)* ")" -> call
leaf: WORD | NUMBER | BRACED | OFFSETS
ADD: "+" | "-"
MULTIPLY: "*" | "/"
POWER: "^"
MEMBER: /#[1-5]/
WORD: /[^\W\d_]+/
NUMBER: /[\d.]+%?/
BRACED: /{BRACED}/
OFFSETS: /@\d+:\d+/
%ignore /\s+/
"""

Resolve = Callable[[str, Sort], Pointer]


class PlacedError(FormError):
    """`span` is the place in the written forms."""

    def __init__(self, message: str, span: Span) -> None:
        super().__init__(message)
        self.span = span


@cache
def _parser() -> lark.Lark:
    return lark.Lark(_GRAMMAR, start="forms", parser="lalr")


def read_forms(text: str, resolve: Resolve) -> Forms:
    """`resolve` finds the token that a written word, number, formula or pair of offsets stands for."""
    if len(text) > LONGEST:
        raise PlacedError(_("the forms are longer than {0} characters").format(LONGEST), (LONGEST, len(text)))
    try:
        forms = _branches(_parser().parse(text))
    except lark.UnexpectedInput as error:
        raise _unreadable(text, error) from None
    if _depth(forms) > DEEPEST:
        raise PlacedError(_("the form is nested more than {0} deep").format(DEEPEST), (0, len(text)))
    resolve = cache(resolve)
    return tuple(_statement(form, resolve) for form in forms)


def pointable(sentence: Sentence) -> list[Token]:
    """The sentence's tokens, with each formula followed by its letters."""
    return [each for token in sentence.tokens for each in (token, *written_letters(token))]


def resolver(sentences: Sequence[Sentence]) -> Resolve:
    """Looks in the last sentence first, then in those before it, then among the constants."""
    tokens = [token for sentence in (*sentences[-1:], *sentences[:-1]) for token in pointable(sentence)]
    candidates = [*map(pointer, tokens), *CONSTANTS]

    def resolve(text: str, slot: Sort) -> Pointer:
        exact = (each for each in candidates if _is_spelled(each, text, str))
        any_case = (each for each in candidates if _is_spelled(each, text, str.lower))
        for found in (exact, any_case):
            if match := next((each for each in found if can_fill(each, slot)), None):
                return match
        raise FormError(_("{0} is no {1} in this sentence or the ones before it").format(text, slot.value))

    return resolve


def _is_spelled(candidate: Pointer, text: str, fold: Callable[[str], str]) -> bool:
    if text.startswith("@"):
        return text == f"@{candidate.token.start}:{candidate.token.end}"
    return fold(written(candidate)).strip("{}").replace(" ", "") == fold(text).strip("{}").replace(" ", "")


def _unreadable(text: str, error: lark.UnexpectedInput) -> PlacedError:
    if isinstance(error, lark.UnexpectedToken) and error.token.type == "$END":
        end = len(text.rstrip())
        is_open = text.count("(") > text.count(")")
        return PlacedError(
            _("a closing bracket is missing") if is_open else _("the form ends too early"), (end - 1, end)
        )
    start = error.pos_in_stream or 0
    length = len(error.token) if isinstance(error, lark.UnexpectedToken) else 1
    return PlacedError(_("the form cannot be read at character {0}").format(error.column), (start, start + length))


def _place(node: lark.Tree) -> Span:
    """That of its own name, word or operator, or else of all that is in it."""
    tokens = [child for child in node.children if isinstance(child, lark.Token)]
    tokens = tokens or list(node.scan_values(lambda value: isinstance(value, lark.Token)))
    return tokens[0].start_pos or 0, tokens[-1].end_pos or 0


def _branches(node: lark.Tree) -> list[lark.Tree]:
    return [child for child in node.children if isinstance(child, lark.Tree)]


def _depth(level: list[lark.Tree]) -> int:
    depth = 0
    while level:
        depth, level = depth + 1, [branch for node in level for branch in _branches(node)]
    return depth


def _statement(node: lark.Tree, resolve: Resolve) -> Apply:
    term = _term(node, Sort.STATEMENT, resolve)
    if not isinstance(term, Apply) or term.predicate.gives is not Sort.STATEMENT:
        raise PlacedError(_("a form must be a statement, such as Equals(…) or Find(…)"), _place(node))
    return term


def _term(node: lark.Tree, slot: Sort, resolve: Resolve) -> Term:
    if node.data in ("leaf", "signed"):
        return _leaf(node, slot, resolve)
    words = [str(child) for child in node.children if isinstance(child, lark.Token)]
    branches = _branches(node)
    name = words[0] if words else {"equals": p.EQUALS, "qualified": p.QUALIFIED}[node.data].name
    if name not in p.PREDICATES:
        raise PlacedError(_("there is no predicate {0}").format(name), _place(node))
    takes = p.PREDICATES[name].takes
    if len(branches) != len(takes):
        raise PlacedError(_("{0} takes {1} argument(s), not {2}").format(name, len(takes), len(branches)), _place(node))
    arguments = [_term(branch, sort, resolve) for branch, sort in zip(branches, takes, strict=True)]
    for at, argument in enumerate(map(head, arguments)):
        if not can_fill(argument, takes[at]):
            message = _("argument {0} of {1} must be a {2}, not {3}")
            raise PlacedError(message.format(at + 1, name, takes[at].value, spelling(argument)), _place(branches[at]))
    return p.PREDICATES[name](*arguments)


def _leaf(node: lark.Tree, slot: Sort, resolve: Resolve) -> Term:
    text = "".join(map(str, node.children))
    predicate = p.PREDICATES.get(text)
    if predicate and not predicate.takes and can_fill(predicate, slot):
        return predicate()
    try:
        return resolve(text, slot)
    except FormError as error:
        raise PlacedError(str(error), _place(node)) from None
