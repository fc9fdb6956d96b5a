"""Whether a problem that has no answer to state may still have a curve or a region to show."""

from workings.notation.sentences import split
from workings.notation.tokens import NotationError
from workings.notation.tree import Letter, Relation, walk


def has_curve(text: str) -> bool:
    """It has one equation or inequality, in two letters."""
    try:
        trees = [token.tree for sentence in split(text) for token in sentence.tokens]
    except NotationError:
        return False
    relations = [each for each in trees if isinstance(each, Relation)]
    return len(relations) == 1 and len({each.name for each in walk(relations[0]) if isinstance(each, Letter)}) == 2
