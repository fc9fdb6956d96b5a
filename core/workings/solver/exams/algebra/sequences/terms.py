"""The terms of sequences, from their definitions or one after another from their recurrences."""

from fractions import Fraction
from typing import Any

import sympy as sp
from sympy.core.function import AppliedUndef

from workings.solver.exams.algebra.sequences.facts import Claim
from workings.solver.exams.algebra.sequences.laws import Laws
from workings.solver.exams.algebra.sequences.systems import Solution, real_roots
from workings.solver.exams.algebra.subscripts import N
from workings.solver.roots import Stuck

_FARTHEST = 2600
_MOST_BITS = 30_000
_MOST_OPERATIONS = 300


class NoSuchTerm(Stuck):
    """A subscript is not a positive whole number."""


def tidy(value: sp.Expr) -> sp.Expr:
    """log 8/log 2 becomes 3, and 1/(1 + √2) becomes √2 − 1."""
    if value.is_Rational or not value.is_number or value.has(sp.zoo, sp.nan):
        return value
    if (close := value.evalf(50, chop=True)).is_Number:
        fraction = sp.Rational(Fraction(str(close)).limit_denominator(10**9))
        if abs(close - fraction) <= 1e-40 * abs(close):
            return fraction
    is_simple = all(each.exp.is_Rational and each.exp.q <= 2 for each in value.atoms(sp.Pow)) and not value.has(sp.log)
    return sp.expand(sp.radsimp(value)) if is_simple else value


class Terms:
    def __init__(self, laws: Laws, known: Solution) -> None:
        self.laws, self.known = laws, dict(known)
        self.constraints: list[sp.Expr] = []  # what must be 0, from laws that gave no new term
        self._places: dict[sp.Symbol, tuple[int, str]] = {}
        self._totals: dict[Any, list[sp.Expr]] = {}
        self._defined: dict[Any, sp.Expr] = {}
        self._done, self._is_busy = 0, False

    @property
    def is_unwieldy(self) -> bool:
        """Whether the ratio or a term is a sum with radicals, whose powers are slow to work out."""
        return any(each.is_number and each.has(sp.Add) for each in self.known.values())

    def at(self, value: sp.Expr, letters: Solution) -> sp.Expr:
        if value.is_Symbol:
            return letters[value] if value in letters else self._fresh(value)
        if not value.args:
            return value
        if isinstance(value, AppliedUndef):
            return self.term(value.name, self.at(value.args[0], letters))
        if isinstance(value, sp.Sum | sp.Product):
            return self._total(value, letters)
        parts = [self.at(each, letters) for each in value.args]
        if value.is_Pow and parts[1].is_Rational and abs(parts[1]) * max(_bits(parts[0]) - 1, 0) > _MOST_BITS:
            raise Stuck("the power is too high")
        return value.func(*parts)

    def nth(self, value: sp.Expr, index: int, letter: sp.Symbol = N) -> sp.Expr:
        return tidy(self.at(value, {letter: sp.Integer(index)}))

    def term(self, stem: str, index: sp.Expr) -> sp.Expr:
        if index.is_number and not (index.is_Integer and index >= 1):
            raise NoSuchTerm
        if stem in self.laws.definitions:
            if (stem, index) not in self._defined:
                self._defined[stem, index] = tidy(self.at(self.laws.definitions[stem], {N: index}))
            return self._fresh(self._defined[stem, index])
        if not index.is_Integer or index > _FARTHEST:
            raise Stuck("this term cannot be reached one step at a time")
        symbol = sp.Symbol(f"{stem}_{index}")
        self._places[symbol] = (int(index), stem)
        while symbol not in self.known and not self._is_busy and self._done <= index:
            self.apply_laws(self._done + 1)
        return self._fresh(symbol)

    def apply_laws(self, last: int) -> None:
        """For each n up to `last`."""
        self._is_busy = True
        while self._done < last:
            self._done += 1
            for law in self.laws.general:
                if law.sign == "=" and law.start <= self._done:
                    self._apply(law)
        self._is_busy = False

    def _apply(self, law: Claim) -> None:
        gap = self.at(law.gap, {N: sp.Integer(self._done)})
        newest = max(gap.free_symbols & self._places.keys(), key=self._places.__getitem__, default=None)
        if newest is None or self._places[newest][0] < self._done:
            self.constraints.append(gap)
            return
        found = self._solved(gap, newest)
        if found.has(sp.zoo, sp.nan) or _bits(found) > _MOST_BITS or sp.count_ops(found) > _MOST_OPERATIONS:
            raise Stuck("the terms grow too large")
        self.known[newest] = found

    def _solved(self, gap: sp.Expr, term: sp.Symbol) -> sp.Expr:
        rest, part = gap.as_independent(term, as_Add=True)
        factor, alone = part.as_independent(term, as_Add=False)
        if alone == term:
            return tidy(-rest / factor) if rest.is_number else sp.cancel(-rest / factor)
        body = sp.Function(self._places[term][1])(N)
        signs = {law.sign for law in self.laws.general if law.gap == body}
        roots = [each for each in real_roots(gap, term) if not (">" in signs and each.is_nonpositive)]
        roots = [each for each in roots if not ("!=" in signs and each == 0)]
        if len(roots) != 1:
            raise Stuck("the next term is not settled")
        return tidy(roots[0])

    def _fresh(self, value: sp.Expr) -> sp.Expr:
        """With all that has been found since it was made."""
        while not value.is_Number and value.free_symbols & self.known.keys():
            value = value.xreplace(self.known)
        return value

    def _total(self, total: sp.Sum | sp.Product, letters: Solution) -> sp.Expr:
        counter, *ends = total.limits[0]
        low, high = (self.at(end, letters) for end in ends)
        body = total.function
        if (
            isinstance(total, sp.Sum)
            and not (high.is_Integer and high < 100)
            and (found := self._shortcut(total, letters))
        ):
            return found(high) - found(low - 1)
        if high.is_number and not (high.is_Integer and high >= low):
            raise NoSuchTerm
        if not (low.is_Integer and high.is_Integer and high - low < _FARTHEST):
            raise Stuck("this sum cannot be worked out term by term")
        key = (type(total), body, low, *(each for each in letters.items() if each[0] in body.free_symbols - {counter}))
        running = self._totals.setdefault(key, [])
        while len(running) <= high - low:
            place = len(running)
            term = tidy(self.at(body, letters | {counter: low + place}))
            if len(running) == place:  # or a recurrence has come this way meanwhile
                joined = sp.Add if isinstance(total, sp.Sum) else sp.Mul
                running.append(joined(self._fresh(running[-1]), term) if running else term)
        return self._fresh(running[high - low])

    def _shortcut(self, total: sp.Sum, letters: Solution) -> sp.Lambda | None:
        """The sum of a polynomial is a polynomial."""
        counter, end = sp.Dummy(), sp.Dummy()
        try:
            body = self.at(total.function, letters | {total.limits[0][0]: counter})
        except Stuck:
            return None
        if not body.is_polynomial(counter):
            return None
        places = range(sp.degree(body, counter) + 2 if body != 0 else 1)
        sums = [(last, sum(body.subs(counter, each) for each in range(1, last + 1))) for last in places]
        return sp.Lambda(end, sp.interpolate(sums, end))


def _bits(value: sp.Expr) -> int:
    return max((max(abs(each.p), each.q).bit_length() for each in value.atoms(sp.Rational)), default=0)
