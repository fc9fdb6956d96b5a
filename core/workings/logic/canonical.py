"""One spelling per meaning. Every label passes through here, since a right answer cannot reveal mixed styles."""

from workings.logic import predicates as p
from workings.logic.terms import Apply, Forms, Pointer, Term


def canonical(forms: Forms) -> Forms:
    """Facts keep their order, because events chain; questions come after them."""
    tidied = [_tidy(form) for form in forms if not _goes_without_saying(form)]
    return tuple(sorted(tidied, key=lambda form: form.predicate == p.FIND))


def _goes_without_saying(form: Apply) -> bool:
    """A group has two members unless it is said to have more."""
    count = form.arguments[-1] if form.predicate == p.SEVERAL else None
    return isinstance(count, Pointer) and count.key == "2"


def _is_known(term: Term) -> bool:
    if isinstance(term, Pointer):
        return True
    if term.predicate == p.CONVERT:
        return _is_known(term.arguments[0])
    return term.predicate in p.PRECEDENCE and all(map(_is_known, term.arguments))


def _tidy(term: Apply) -> Apply:
    """7 = x becomes x = 7; x * 2 becomes 2 * x; 5 + x becomes x + 5; a + (b + c) becomes a + b + c."""
    arguments = [_tidy(each) if isinstance(each, Apply) else each for each in term.arguments]
    predicate = term.predicate
    if predicate not in (p.EQUALS, p.PLUS, p.TIMES):
        return predicate(*arguments)
    left, right = arguments
    if _is_known(left) != _is_known(right) and _is_known(left) != (predicate == p.TIMES):
        left, right = right, left
    if predicate == p.PLUS and isinstance(right, Apply) and right.predicate == p.PLUS:
        return _tidy(p.PLUS(p.PLUS(left, right.arguments[0]), right.arguments[1]))
    return predicate(left, right)
