"""The quantities of a word problem, any of which a student's letter may stand for."""

import re
from functools import cached_property
from itertools import permutations

import sympy as sp

from workings.checking.values import is_converted, value_of
from workings.notation.tree import Letter, Listing, Node, Number, Relation, walk
from workings.notation.words import word_key
from workings.solver.outcome import Outcome
from workings.solver.problem import Law, Problem

_FILLERS = frozenset(map(word_key, ("the", "a", "an", "of", "s", "number", "has", "have", "that")))


class Quantities:
    def __init__(self, problem: Problem, outcome: Outcome) -> None:
        self._problem, self._outcome = problem, outcome
        meanings = [(each.meaning, x) for each in problem.unknowns for x in self._values(Letter(each.letter))]
        meanings += [(each.question.meaning, each.value) for each in outcome.answers]
        self._meanings = [(words, value) for words, value in meanings if isinstance(value, sp.Expr) and value.is_number]
        self.named = list(dict.fromkeys(value for _, value in self._meanings))

    def meant(self, words: str) -> list[sp.Expr]:
        """The values of the quantity that has just this description."""
        keys = _keys(words)
        found = [value for meaning, value in self._meanings if keys and _keys(meaning) == keys]
        is_arbitrary = keys & {"first", "second", "third", "other", "one"}  # the student may count from the other end
        return [] if is_arbitrary else list(dict.fromkeys(found))

    def has(self, value: sp.Basic) -> bool:
        return value in self.named

    def mentions(self, value: sp.Basic) -> bool:
        """Whether the problem's own equations have it, so that a check of the answer may end on it."""
        rejected = (x for each in self._outcome.rejected for x in each.solution.values())
        return value in self._part_values or value in self.named or value in rejected

    def could_have(self, value: sp.Basic) -> bool:
        """Whether some other method might need it: a sum, a difference, one share, the same in another unit."""
        return value in self._within_reach or any(is_converted(value, each) for each in self.named)

    @cached_property
    def _parts(self) -> list[Node]:
        trees = [each.relation for each in self._problem.facts]
        return list(walk(Listing((*trees, *filter(None, (each.expression for each in self._problem.questions))))))

    @cached_property
    def _part_values(self) -> set[sp.Expr]:
        return {x for each in self._parts if not isinstance(each, Relation | Listing) for x in self._values(each)}

    @cached_property
    def _within_reach(self) -> set[sp.Expr]:
        given = {value_of(each) for each in self._parts if isinstance(each, Number)}
        found = set(self._part_values)
        for group in (given, self.named):
            found |= {x for a, b in permutations(group, 2) for x in (a + b, a - b, a * b, a / b, (a + b) / 2)}
        found |= {x for each in self.named for x in (-each, 1 / each, *(each / number for number in given))}
        if any({Law.CONSECUTIVE, Law.CONSECUTIVE_BY_TWO} & set(each.laws) for each in self._problem.facts):
            found |= {(each + step) / size for each in self.named for step in range(-4, 5) for size in (1, 2)}
        return found | set(self.named)

    def _values(self, tree: Node) -> list[sp.Expr]:
        return [value_of(tree).xreplace(each) for each in self._outcome.solutions or ({},)]


def _keys(words: str) -> frozenset[str]:
    return frozenset(map(word_key, re.findall(r"[^\W_]+", words))) - _FILLERS
