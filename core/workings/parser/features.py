"""What the model is told about a token. Its embedding is the sum of one vector for each feature."""

from workings.notation.tokens import FORMULAS, Kind, Token
from workings.notation.tree import Call, Letter, Listing, Relation, letters
from workings.parser.config import ModelConfig
from workings.parser.outlines import outline

LEXICAL = 2  # the first features spell the word out; training hides them now and then
COUNT = 7
PLACES = ("opening", "later", "whole", "back1", "back2", "back3")
AHEAD = ("last", "between")
_SHAPES = ("point", "interval", "matrix", "det", "sum", "limit", "derivative", "integral")


def features(token: Token, config: ModelConfig, place: str, shared: bool, ahead: str = "") -> tuple[str, ...]:
    """`place` says where the token stands; `shared`, whether the other encoder has its key too; `ahead`, which later
    sentence has it, if any.
    """
    word = f"word:{token.text.lower()}" if token.kind in (Kind.WORD, Kind.MARK) else ""
    kind = "formula" if token.kind in FORMULAS and not config.formula_letters else token.kind.value
    if not config.word_features:
        return (word, "", f"kind:{kind}", "", "", "", "")
    if token.kind is Kind.NUMBER:
        word = f"word:{token.text.lower()}" if token.text.isalpha() else ""
    has_stem = token.kind is Kind.WORD or token.key in ("1", "2", "3")
    stem = f"stem:{token.key}" if has_stem else ""
    ending = f"ending:{token.text.lower()[-2:]}" if token.kind is Kind.WORD and len(token.text) > 3 else ""
    if token.kind is Kind.WORD and not token.key.isascii():  # a Chinese word is known by its characters
        stem, ending = f"stem:{token.key[0]}", f"ending:{token.key[-1]}"
    if config.formula_shapes and token.kind in FORMULAS:
        ending = f"shape:{formula_shape(token)}"
    if config.for_exams and token.kind in FORMULAS:
        word, stem = outline(token)
    relations = (f"place:{place}", "shared" if shared else "", f"ahead:{ahead}" if ahead and config.looks_ahead else "")
    return (word, stem, f"kind:{kind}:{_shape(token)}", ending, *relations)


def number_shape(token: Token) -> str:
    return next((mark for mark in "%/." if mark in token.key), "whole")


def formula_shape(token: Token) -> str:
    tree = token.tree
    if isinstance(tree, Listing):
        is_points = bool(tree.items) and isinstance(tree.items[0], Call) and tree.items[0].function == "point"
        return "points" if is_points else "list" if token.kind is Kind.LIST else "system"
    if isinstance(tree, Call):
        named = next((each for each in _SHAPES if tree.function.startswith(each)), "")
        if named or len(tree.function) == 1:
            return named or "value"
    if isinstance(tree, Relation) and token.kind is Kind.EQUATION:
        left, right = tree.sides[0], tree.sides[-1]
        if isinstance(left, Call) and len(left.function) == 1:
            return "function" if letters(left) else "given"
        if isinstance(left, Letter):
            return "term" if "_" in left.name else "formula" if letters(right) else "given"
    return token.kind.value


def _shape(token: Token) -> str:
    if token.kind is Kind.NUMBER:
        return number_shape(token)
    if token.kind is Kind.WORD:
        return "capital" if token.text.istitle() else "small"
    return "letter" if isinstance(token.tree, Letter) else ""
