"""The decoder's grammar, which follows from the predicates' declarations."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

import numpy as np

from workings.logic.terms import Predicate, Sort, Symbol, can_fill, fits
from workings.parser.vocabulary import END, Vocabulary

SORTS = tuple(Sort)
MOST_ARGUMENTS = 4


@dataclass(frozen=True)
class Slots:
    """The argument places still to fill, the next one last. With none, a statement or the end comes next."""

    pending: tuple[tuple[Sort, int], ...] = ()

    @property
    def sort(self) -> Sort:
        return self.pending[-1][0] if self.pending else Sort.STATEMENT

    @property
    def sort_id(self) -> int:
        return SORTS.index(self.sort)

    @property
    def parent(self) -> int:
        """One number for the predicate and the argument place."""
        return self.pending[-1][1] if self.pending else 0


def follow(slots: Slots, symbol: Symbol, symbol_id: int) -> Slots:
    takes = symbol.takes if isinstance(symbol, Predicate) else ()
    opened = tuple((sort, symbol_id * MOST_ARGUMENTS + place) for place, sort in enumerate(takes))
    return Slots(slots.pending[:-1] + opened[::-1])


@cache
def _slots_for(sorts: tuple[Sort, ...]) -> np.ndarray:
    return np.array([any(fits(sort, slot) for sort in sorts) for slot in SORTS])


@dataclass(frozen=True)
class Grammar:
    generated: np.ndarray  # (sorts, outputs): what fits each sort of slot
    needs: np.ndarray  # (sorts, outputs): the sorts of each output's arguments
    arity: np.ndarray  # (outputs,)

    @staticmethod
    @cache
    def of(vocabulary: Vocabulary) -> Grammar:
        takes = [symbol.takes if isinstance(symbol, Predicate) else () for symbol in vocabulary.symbols]
        generated = np.array([[bool(each and can_fill(each, sort)) for each in vocabulary.symbols] for sort in SORTS])
        generated[SORTS.index(Sort.STATEMENT), END] = True
        needs = np.array([[sort in each for each in takes] for sort in SORTS])
        return Grammar(generated, needs, np.array([len(each) for each in takes]))

    def allowed(self, copies: Iterable[tuple[int, tuple[Sort, ...]]], size: int) -> np.ndarray:
        """A predicate is ruled out too if nothing could finish it, such as Holds in a text with no equation."""
        outputs = len(self.arity)
        allowed = np.zeros((len(SORTS), size), bool)
        allowed[:, :outputs] = self.generated
        for number, sorts in copies:
            allowed[:, number] |= _slots_for(sorts)
        is_leaf = np.concatenate([self.arity == 0, np.ones(size - outputs, bool)])
        dead_ends = ~(allowed & is_leaf).any(axis=1)
        allowed[:, :outputs] &= ~self.needs[dead_ends].any(axis=0)
        return allowed
