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
    if term.predicate in (p.MORE_BY, p.LESS_BY):
        return all(map(_is_known, term.arguments))
    if term.predicate == p.CONVERT:
        return _is_known(term.arguments[0])
    return term.predicate in p.PRECEDENCE and all(map(_is_known, term.arguments))


def _as_comparison(term: Apply) -> Apply | None:
    """b + 20% * b becomes MoreBy(b, 20%), and (a - b) / b becomes Excess(a, b)."""
    if term.predicate not in (p.PLUS, p.MINUS, p.OVER):
        return None
    left, right = term.arguments
    if term.predicate == p.OVER and isinstance(left, Apply) and left.predicate == p.MINUS:
        first, second = left.arguments
        return p.EXCESS(first, right) if second == right else p.SHORTFALL(second, right) if first == right else None
    if term.predicate != p.OVER and isinstance(right, Apply) and right.predicate == p.TIMES:
        for fraction, base in (right.arguments, right.arguments[::-1]):
            if base == left and _is_a_fraction(fraction):
                return (p.MORE_BY if term.predicate == p.PLUS else p.LESS_BY)(base, fraction)
    return None


def _is_a_fraction(term: Term) -> bool:
    return isinstance(term, Pointer) and ("%" in term.key or "/" in term.key)


def _tidy(term: Apply) -> Apply:
    """7 = x becomes x = 7; x * 2 becomes 2 * x; 5 + x becomes x + 5; a + (b + c) becomes a + b + c."""
    arguments = [_tidy(each) if isinstance(each, Apply) else each for each in term.arguments]
    predicate = term.predicate
    if compared := _as_comparison(predicate(*arguments)):
        return compared
    if predicate not in (p.EQUALS, p.PLUS, p.TIMES):
        return predicate(*arguments)
    left, right = arguments
    if _is_known(left) != _is_known(right) and _is_known(left) != (predicate == p.TIMES):
        left, right = right, left
    if predicate == p.PLUS and isinstance(right, Apply) and right.predicate == p.PLUS:
        return _tidy(p.PLUS(p.PLUS(left, right.arguments[0]), right.arguments[1]))
    return predicate(left, right)
