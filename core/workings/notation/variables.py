"""Decides whether a lone letter is a variable or a word."""

from collections.abc import Sequence

from workings.notation.chinese import is_chinese
from workings.notation.formulas import UNIT_LETTERS
from workings.notation.tokens import FORMULAS, Kind, Token
from workings.notation.tree import Letter, letters

_AFTER_A_VARIABLE = frozenset({"and", "or", "is", "if", "in", "be", "when", "for", "to", "by", "equals", "are", "such"})


def settle_letters(tokens: Sequence[Token], text: str) -> list[Token]:
    """A lone a or I, or an m after a number, is a word unless the text uses it as a variable."""
    formulas = (token.tree for token in tokens if token.kind in FORMULAS and not isinstance(token.tree, Letter))
    variables = {name for tree in formulas if tree for name in letters(tree)}
    settled = list(tokens)
    for at, token in enumerate(tokens):
        if token.kind is not Kind.EXPRESSION or len(token.text) > 1 or text[token.start - 1 : token.start] == "$":
            continue
        following = tokens[at + 1] if at + 1 < len(tokens) else None
        if token.text.isupper() and following and is_chinese(following.text + text[token.end : token.end + 4]):
            is_word = token.text not in variables  # A地 and B地
        elif token.text in "aAIi":
            leads_noun = following and following.kind is not Kind.MARK and following.text not in _AFTER_A_VARIABLE
            is_word = token.text not in variables or bool(leads_noun)
        else:
            is_unit = at > 0 and tokens[at - 1].kind is Kind.NUMBER and token.text in UNIT_LETTERS
            is_word = is_unit and token.text not in variables
        if is_word:
            settled[at] = Token(Kind.WORD, token.text, token.start, token.end, token.text.lower())
    return settled
