"""One order for what has none of its own: the forms of a clause, and the arguments of a symmetric predicate."""

import math
from collections.abc import Callable
from typing import Any

from workings.logic import predicates as p
from workings.logic.canonical import canonical
from workings.logic.exams import geometry as g
from workings.logic.reader import pointable
from workings.logic.terms import Apply, Forms, Pointer, Term, copied_keys
from workings.notation.tokens import Sentence

_SYMMETRIC = {
    g.INTERSECTION, g.IS_PERPENDICULAR, g.IS_PARALLEL, g.MEETS, g.TOUCHES, g.TOUCHES_INSIDE, g.TOUCHES_OUTSIDE,
    g.DISTANCE_BETWEEN, g.FOOT, g.TOUCH_POINT, g.JOIN, g.CHORD, g.TRIANGLE_ON, p.EQUALS,
}  # fmt: skip
_DECLARING = (g.ELLIPSE, g.HYPERBOLA, g.PARABOLA, g.IS_CIRCLE, g.IS_CONIC, g.IS_LINE, g.IS_ORIGIN)


def in_text_order(forms: Forms, sentence: Sentence) -> Forms:
    """For labels, since a decoder learns an order that follows the text. What an earlier clause named comes first."""
    places = {token.key: token.start for token in reversed(pointable(sentence))}

    def end(term: Term) -> float:
        return max((places.get(key, -1) for key in copied_keys([term])), default=math.inf)

    tidied = canonical(tuple(_sorted(form, lambda term: (end(term), _spelled(term))) for form in forms))
    if any(form.predicate.name == "Suppose" for form in forms) or sum(f.predicate == p.FIND for f in forms) > 1:
        return tidied
    return canonical(tuple(sorted(set(tidied), key=lambda f: (end(f), f.predicate not in _DECLARING, _spelled(f)))))


def as_a_set(forms: Forms) -> frozenset[Apply]:
    """For comparing two readings of a clause."""
    return frozenset(_sorted(form, _spelled) for form in canonical(forms))


def _sorted(term: Apply, key: Callable[[Term], Any]) -> Apply:
    arguments = [_sorted(each, key) if isinstance(each, Apply) else each for each in term.arguments]
    is_a_pair = term.predicate == p.LIST and all(
        isinstance(each, Pointer) and each.key[0].isupper() for each in arguments
    )
    return term.predicate(*(sorted(arguments, key=key) if term.predicate in _SYMMETRIC or is_a_pair else arguments))


def _spelled(term: Term) -> str:
    if isinstance(term, Pointer):
        return term.key
    if term.predicate in p.MEMBERS:
        return f"{_spelled(term.arguments[0])}~{term.predicate.name}"  # after the first of its kind
    return f"{term.predicate.name}({','.join(map(_spelled, term.arguments))})"
