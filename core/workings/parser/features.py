"""What the model is told about a token. Its embedding is the sum of one vector for each feature."""

from workings.notation.tokens import FORMULAS, Kind, Token
from workings.notation.tree import Letter
from workings.parser.config import ModelConfig

LEXICAL = 2  # the first features spell the word out; training hides them now and then
COUNT = 6


def features(token: Token, config: ModelConfig, place: str, shared: bool) -> tuple[str, ...]:
    """`place` says where the token stands; `shared`, whether the other encoder has its key too."""
    word = f"word:{token.text.lower()}" if token.kind in (Kind.WORD, Kind.MARK) else ""
    kind = "formula" if token.kind in FORMULAS and not config.formula_letters else token.kind.value
    if not config.word_features:
        return (word, "", f"kind:{kind}", "", "", "")
    if token.kind is Kind.NUMBER:
        word = f"word:{token.text.lower()}" if token.text.isalpha() else ""
    has_stem = token.kind is Kind.WORD or token.key in ("1", "2", "3")
    stem = f"stem:{token.key}" if has_stem else ""
    ending = f"ending:{token.text.lower()[-2:]}" if token.kind is Kind.WORD and len(token.text) > 3 else ""
    return (word, stem, f"kind:{kind}:{_shape(token)}", ending, f"place:{place}", "shared" if shared else "")


def _shape(token: Token) -> str:
    if token.kind is Kind.NUMBER:
        return next((mark for mark in "%/." if mark in token.key), "whole")
    if token.kind is Kind.WORD:
        return "capital" if token.text.istitle() else "small"
    return "letter" if isinstance(token.tree, Letter) else ""
