"""Stages and alternatives. `Then` and `Instead` each open a case, which keeps what it does not mention anew."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from workings.logic import predicates as p
from workings.logic.terms import Apply, Term
from workings.solver.meaning.things import words

DECLARATIONS = (p.THEN, p.INSTEAD)
_RATES = (p.PER, p.PER_BOTH)
_CHANGEABLE = (*_RATES, p.AMOUNT, p.PRICE, p.WORTH, p.STRENGTH, p.SPEED, p.TIME, p.DISTANCE, p.JOB_TIME, p.LEFT)


class Cases:
    def __init__(self, forms: Sequence[Apply]) -> None:
        self._openers = [form.predicate for form in forms if form.predicate in DECLARATIONS]
        self._at = list(accumulate(int(form.predicate in DECLARATIONS) for form in forms))
        self.count = len(self._openers) + 1
        told = list(zip(self._at, forms, strict=True)) if self._openers else []
        self._mentions = [(case, term) for case, form in told for term in _current(form)]
        self._wholes = [case for case, form in told if form.arguments[:1] == (p.WHOLE(),)]

    def at(self, moment: int) -> int:
        return self._at[moment]

    def stages(self, case: int) -> range:
        """The cases that really lead up to this one: those since the last `Instead`."""
        first = max((n + 1 for n, opener in enumerate(self._openers[:case]) if opener == p.INSTEAD), default=0)
        return range(first, case + 1)

    def goes_on(self, case: int) -> bool:
        return self._openers[case : case + 1] == [p.THEN]

    def last_set(self, quantity: Apply, case: int) -> int:
        """The case from which a quantity has its present value."""
        if quantity.predicate == p.WHOLE:
            return max((each for each in self._wholes if self._wholes[0] < self.stages(each)[0] <= case), default=0)
        if not case or quantity.predicate not in _CHANGEABLE:
            return 0
        if quantity.predicate == p.AMOUNT and self._follows_from_a_rate(quantity.arguments[0]):
            return case
        return max((each for each, term in self._mentions if each <= case and _covers(term, quantity)), default=0)

    def _follows_from_a_rate(self, name: Term) -> bool:
        return any(term.predicate in _RATES and words(term.arguments[0]) <= words(name) for _, term in self._mentions)


def _current(term: Term) -> Iterator[Apply]:
    """What a form speaks of, leaving aside what it recalls."""
    if isinstance(term, Apply) and term.predicate != p.BEFORE:
        yield term
        for argument in term.arguments:
            yield from _current(argument)


def _covers(mention: Apply, quantity: Apply) -> bool:
    pairs = zip(mention.arguments, quantity.arguments, strict=False)
    return mention.predicate == quantity.predicate and all(words(one) <= words(other) for one, other in pairs)
