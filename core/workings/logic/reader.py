"""Reads forms from text. `a = b` may be written for `Equals(a, b)`."""

from collections.abc import Callable, Sequence
from functools import cache

import lark

from workings.logic import predicates as p
from workings.logic.printer import written
from workings.logic.sequence import as_statement
from workings.logic.terms import CONSTANTS, FormError, Forms, Pointer, Sort, Term, can_fill, pointer
from workings.notation.sentences import written_letters
from workings.notation.tokens import Sentence, Token

_GRAMMAR = r"""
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
BRACED: /\{[^{}]+\}/
OFFSETS: /@\d+:\d+/
%ignore /\s+/
"""

Resolve = Callable[[str, Sort], Pointer]


@cache
def _parser() -> lark.Lark:
    return lark.Lark(_GRAMMAR, start="forms", parser="lalr")


def read_forms(text: str, resolve: Resolve) -> Forms:
    """`resolve` finds the token that a written word, number, formula or pair of offsets stands for."""
    try:
        tree = _parser().parse(text)
    except lark.UnexpectedInput as error:
        raise FormError(f"the form cannot be read at character {error.column}") from None
    return tuple(as_statement(_term(form, Sort.STATEMENT, resolve)) for form in _branches(tree))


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
        raise FormError(f"{text} is no {slot.value} in this sentence or the ones before it")

    return resolve


def _is_spelled(candidate: Pointer, text: str, fold: Callable[[str], str]) -> bool:
    if text.startswith("@"):
        return text == f"@{candidate.token.start}:{candidate.token.end}"
    return fold(written(candidate)).strip("{}").replace(" ", "") == fold(text).strip("{}").replace(" ", "")


def _branches(node: lark.Tree) -> list[lark.Tree]:
    return [child for child in node.children if isinstance(child, lark.Tree)]


def _term(node: lark.Tree, slot: Sort, resolve: Resolve) -> Term:
    if node.data in ("leaf", "signed"):
        text = "".join(map(str, node.children))
        predicate = p.PREDICATES.get(text)
        return predicate() if predicate and not predicate.takes and can_fill(predicate, slot) else resolve(text, slot)
    words = [str(child) for child in node.children if isinstance(child, lark.Token)]
    branches = _branches(node)
    name = words[0] if words else {"equals": p.EQUALS, "qualified": p.QUALIFIED}[node.data].name
    if name not in p.PREDICATES:
        raise FormError(f"there is no predicate {name}")
    takes = p.PREDICATES[name].takes
    if len(branches) != len(takes):
        raise FormError(f"{name} takes {len(takes)} argument(s), not {len(branches)}")
    return p.PREDICATES[name](*(_term(branch, sort, resolve) for branch, sort in zip(branches, takes, strict=True)))
