"""Equations and inequalities in one unknown: each line's solutions are compared with those of the lines before."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

import sympy as sp

from workings.checking import findings as f
from workings.checking.findings import Entry, Finding
from workings.checking.regions import Region, as_relations, digits, is_among, region
from workings.checking.simplicity import is_simplified
from workings.checking.slips import named
from workings.checking.sums import sum_finding
from workings.checking.values import Agreement, decimal_places, is_equation, rounding, value_of
from workings.checking.written import Cases, Written
from workings.notation.tree import Call, Letter, Listing, Node, Relation, letters, walk
from workings.solver.roots import Stuck


class OneUnknown:
    answer_count = 1

    def __init__(self, letter: str, given: Cases, conditions: tuple[Node, ...] = (), places: int | None = None) -> None:
        """Raises Stuck if the problem's own solutions cannot be found."""
        self._letter, self._places = letter, places
        self._start = region(given, letter)
        self._goal = region(tuple((*case, *conditions) for case in given), letter)
        self._is_equation = all(is_equation(each) for case in given for each in case)

    def judge(self, line: Written, earlier: Sequence[Entry], is_last: bool) -> Finding:
        if line.formulas and not line.letters and all(isinstance(each, Relation) for each in line.formulas):
            return self._numbers_only(line, earlier)
        trail = self._trail(earlier)
        own = self._region(line, trail)
        if own.equals(self._goal) and (self._is_solved(line) or not self._is_identity(own)):
            return self._reached(line)
        if line.formulas and self._is_identity(own) and self._is_equation:
            return f.CANNOT_TELL if self._goal.beyond(own) else f.RIGHT  # |x| = x may hold for the case in hand
        if same := [finding for each, finding in trail if own.equals(each)]:
            return _inherited(same[-1])
        if self._is_equation != all(map(is_equation, _relations(own))) and line.formulas:
            return self._aside(own, trail)
        finding = self._equation(own, trail) if self._is_equation else self._inequality(own, trail)
        if finding == f.CANNOT_TELL and is_last and self._is_result(line, earlier):
            finding = f.NOT_THE_ANSWER
        if finding.verdict != "wrong":
            return finding
        if self._is_near(line, own, trail) or self._is_coarse(line, earlier, is_last):
            return f.ROUGH
        if line.formulas and not (line.letters or line.is_final or is_last):
            return f.CANNOT_TELL  # numbers jotted down, such as a pair of factors
        is_alone = self._is_solved(line) and not earlier
        return named(f.NOT_THE_ANSWER if is_alone else finding, _only(trail[-1][0]), _only(own) or own.statement)

    def review(self, entries: Sequence[Entry]) -> dict[int, Finding]:
        """Cases may be worked one after another, so only the end shows that one was dropped."""
        own = [(at, each) for at in range(len(entries)) if (each := self._of_entry(entries, at))]
        if f.has_mistake(entries) or not own:
            return {}
        whole = max((at for at, each in own if not self._goal.beyond(each)), default=-1)
        cases = [(at, each) for at, each in own if at > whole]
        if cases and self._goal.beyond(*(each for _, each in cases)):
            is_hidden = any(each.finding.verdict == "undecided" for each in entries[whole + 1 :])
            return {} if is_hidden else {cases[0][0]: f.LOST}
        last, final = own[-1]
        if not self._is_solved(entries[last].line) or final.equals(self._goal):
            return {}
        solved = [each for at, each in own if at > whole and self._is_solved(entries[at].line)]
        if final.beyond(self._goal):
            return {last: f.GAINED} if entries[last].finding.verdict == "ok" else {}
        is_whole = not self._goal.beyond(*solved) and not any(each.beyond(self._goal) for each in solved)
        return {last: self._reached(entries[last].line)} if is_whole else {}

    def _trail(self, earlier: Sequence[Entry]) -> list[tuple[Region, Finding]]:
        own = ((self._of_entry(earlier, at), each.finding) for at, each in enumerate(earlier))
        return [(self._goal, f.RIGHT), (self._start, f.RIGHT), *((each, found) for each, found in own if each)]

    def _of_entry(self, entries: Sequence[Entry], at: int) -> Region | None:
        """None for a line that is beside the main argument."""
        line = entries[at].line
        is_sum = not line.letters and any(isinstance(each, Relation) for each in line.formulas)
        if is_sum or entries[at].finding in (f.UNREAD, f.CANNOT_TELL, f.NAMES_A_LETTER, f.ASIDE):
            return None
        with suppress(Stuck):
            own = self._region(line, [(self._start, f.RIGHT)])
            return None if line.formulas and self._is_equation and self._is_identity(own) else own
        return None

    def _region(self, line: Written, trail: list[tuple[Region, Finding]]) -> Region:
        cases = as_relations(line.cases, self._letter)
        points = [point for each, _ in trail for point in each.points]
        is_rough = line.is_rough or self._places == 0
        exact = tuple(tuple(_unrounded(each, points, is_rough, line.places) for each in case) for case in cases)
        return region(exact, self._letter)

    def _is_identity(self, own: Region) -> bool:
        return not own.is_finite and all(is_equation(each) for each in _relations(own))

    def _is_solved(self, line: Written) -> bool:
        sides = (side for each in line.formulas for side in (each.sides if isinstance(each, Relation) else (each,)))
        is_circular = any(sum(isinstance(part, Letter) for part in walk(each)) > 1 for each in line.formulas)
        return not is_circular and all(isinstance(each, Letter) or not letters(each) for each in sides)

    def _is_result(self, line: Written, earlier: Sequence[Entry]) -> bool:
        """As opposed to one piece of a split inequality."""
        is_whole = line.is_final or not earlier or len(line.cases) > 1 or _links(line.formulas) != 1
        return is_whole and self._is_solved(line) and not f.has_mistake(earlier)

    def _reached(self, line: Written) -> Finding:
        if not self._is_solved(line):
            return f.RIGHT
        return f.answered(0) if all(map(is_simplified, line.formulas)) else f.NOT_SIMPLIFIED

    def _numbers_only(self, line: Written, earlier: Sequence[Entry]) -> Finding:
        """0 = 5 is right where there is no solution, and may be the test of a value that has to be thrown out."""
        finding, trail = sum_finding(line), self._trail(earlier)
        if finding.verdict != "wrong":
            return finding
        if empty := [found for each, found in trail if not each.members]:
            return _inherited(empty[-1])
        is_test = not self._is_equation or any(found.verdict != "ok" for _, found in trail)
        return f.CANNOT_TELL if is_test or not _is_polynomial(self._start) else finding

    def _aside(self, own: Region, trail: list[tuple[Region, Finding]]) -> Finding:
        """A condition beside an equation, or the boundary of an inequality."""
        if self._is_equation:
            return f.CANNOT_TELL if self._goal.beyond(own) else f.ASIDE
        return f.ASIDE if own.members and _are_known(own.members, trail) else f.CANNOT_TELL

    def _equation(self, own: Region, trail: list[tuple[Region, Finding]]) -> Finding:
        if not own.members:
            return _without_solutions(own, trail)
        if wider := [finding for each, finding in trail if not own.beyond(each)]:
            return f.ONE_CASE if wider[-1].verdict == "gained_roots" else _inherited(wider[-1], f.ONE_CASE)
        last = trail[-1][0]
        if own.is_finite and (_are_known(own.members, trail) or (last.members and not last.beyond(own))):
            return f.GAINED
        return f.DOES_NOT_FOLLOW

    def _inequality(self, own: Region, trail: list[tuple[Region, Finding]]) -> Finding:
        """Anything but a linear inequality may be split at its critical points, in more ways than can be followed."""
        given, written = _relations(self._start), _relations(own)
        if not written or (_is_polynomial(self._start, 1) and _links(written) >= _links(given)):
            return f.DOES_NOT_FOLLOW
        edges = [each for each in own.points if own.holds(each - 1e-6) != own.holds(each + 1e-6)]
        if not _are_known(edges, trail):
            is_rational = all(side.is_rational_function() for side in _differences(self._start))
            return f.DOES_NOT_FOLLOW if is_rational or _has_bars(self._start) else f.CANNOT_TELL
        if not self._goal.beyond(own):
            return f.RIGHT if _links(written) == 1 else f.GAINED
        if own.members and not own.beyond(self._goal):
            return f.ONE_CASE
        return f.CANNOT_TELL

    def _is_near(self, line: Written, own: Region, trail: list[tuple[Region, Finding]]) -> bool:
        places = decimal_places(Listing(line.formulas))
        points = [point for each, _ in trail for point in each.points]
        if self._is_solved(line) or places < 2:
            points = [each for each in points if not is_among(each, [round(each, 4)])]
        reach = 10**-places if self._is_solved(line) else 0
        is_near = (any(abs(a - b) <= max(reach, 0.02 * abs(b)) for b in points) for a in own.points)
        return bool((places or line.is_rough) and own.points) and all(is_near)

    def _is_coarse(self, line: Written, earlier: Sequence[Entry], is_last: bool) -> bool:
        """x = 0.3 for 1/4 is rounded rightly, but to too few places."""
        if line.places == 0 or not (line.is_rough or decimal_places(Listing(line.formulas))):
            return False
        return self.judge(replace(line, places=0), earlier, is_last).verdict != "wrong"


def _inherited(earlier: Finding, otherwise: Finding = f.RIGHT) -> Finding:
    if earlier.verdict == "wrong" or earlier == f.FOLLOWS:
        return f.FOLLOWS
    return earlier if earlier.verdict == "undecided" or earlier == f.ONE_CASE else otherwise


def _without_solutions(own: Region, trail: list[tuple[Region, Finding]]) -> Finding:
    """x² + 1 = 0 is a fair case of (x² + 1)(x − 2) = 0."""
    if not _relations(own):
        return f.DOES_NOT_FOLLOW
    if not _is_polynomial(own) or not _is_polynomial(trail[-1][0]) or _has_bars(trail[0][0]):
        return f.CANNOT_TELL
    if trail[-1][1] == f.ONE_CASE and not _is_polynomial(trail[0][0]):
        return f.CANNOT_TELL
    earlier = [difference for each, _ in trail if _is_polynomial(each) for difference in _differences(each)]
    is_factor = any(sp.gcd(a, b).free_symbols for a in _differences(own) for b in earlier)
    return f.ONE_CASE if is_factor else f.DOES_NOT_FOLLOW


def _unrounded(relation: Node, points: list[float], is_rough: bool, asked: int | None) -> Node:
    """x = 1.41 stands for x = √2, if that is near."""
    if not isinstance(relation, Relation) or not any(isinstance(each, Letter) for each in relation.sides):
        return relation

    def exact(side: Node) -> Node:
        if letters(side) or not (is_rough or decimal_places(side)) or not value_of(side).is_real:
            return side
        meant = (each for each in points if rounding(each, float(value_of(side)), side, asked) is Agreement.SAME)
        return next(map(digits, meant), side)

    return replace(relation, sides=tuple(map(exact, relation.sides)))


def _are_known(values: list[float], trail: list[tuple[Region, Finding]]) -> bool:
    return all(any(is_among(value, each.points) for each, _ in trail) for value in values)


def _relations(own: Region) -> list[Relation]:
    return [each for each in walk(own.statement) if isinstance(each, Relation)]


def _only(own: Region) -> Relation | None:
    return _relations(own)[0] if len(_relations(own)) == 1 else None


def _links(formulas: Sequence[Node]) -> int:
    return sum(len(each.operators) for each in formulas if isinstance(each, Relation))


def _differences(own: Region) -> list[sp.Expr]:
    return [value_of(a) - value_of(b) for each in _relations(own) for a, b in pairwise(each.sides)]


def _is_polynomial(own: Region, degree: float = sp.oo) -> bool:
    unknown = sp.Symbol(own.letter)
    return all(each.is_polynomial(unknown) and sp.degree(each, unknown) <= degree for each in _differences(own))


def _has_bars(own: Region) -> bool:
    return any(isinstance(each, Call) and each.function == "abs" for each in walk(own.statement))
