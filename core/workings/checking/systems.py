"""Several unknowns: a line is right if the solutions satisfy it. This also serves for formulas and complex roots."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

import sympy as sp

from workings.checking import findings as f
from workings.checking.answers import Answers
from workings.checking.findings import Entry, Finding
from workings.checking.simplicity import is_simplified
from workings.checking.slips import named
from workings.checking.sums import sum_finding
from workings.checking.values import Agreement, agreement, decimal_places, is_equation, value_of, written_agreement
from workings.checking.written import Written
from workings.notation.tree import Call, Letter, Node, Relation, equation, letters
from workings.solver.outcome import Assignment

_MOST_TRIES = 20


class System:
    def __init__(self, given: Sequence[Relation], solutions: Sequence[Assignment], answers: Answers | None) -> None:
        """With `answers`, something other than the unknowns themselves is asked for."""
        self._given, self._solutions, self._answers = given, solutions, answers
        self._names = sorted({name for each in given for name in letters(each)})
        self._wanted = [(at, unknown) for at, each in enumerate(solutions) for unknown in each]
        self.answer_count = len(answers or self._wanted)

    def judge(self, line: Written, earlier: Sequence[Entry], is_last: bool) -> Finding:
        compared = self._answers.finding(line) if self._answers else None
        cases = [[each for formula in case for each in self._equations(formula)] for case in line.cases]
        if not line.formulas or not all(cases) or not set(line.letters) <= set(self._names):
            return self._not_equations(line, compared, is_last and not f.has_mistake(earlier))
        if not any(letters(each) for case in cases for each in case):
            finding = sum_finding(line)
            return f.CANNOT_TELL if finding.verdict == "wrong" and f.has_mistake(earlier) else finding
        fits = [[satisfaction(case, each, line) for each in self._solutions] for case in cases]
        worst = min(map(max, fits))
        if worst is Agreement.SAME:
            return (compared if compared.verdict == "ok" else f.RIGHT) if compared else self._stated(cases, fits)
        if f.has_mistake(earlier):
            return f.FOLLOWS if self._follows(cases, line, earlier) else f.CANNOT_TELL
        if worst is not Agreement.DIFFERENT or any(each.finding == f.ROUGH for each in earlier):
            return f.CANNOT_TELL if worst is Agreement.UNKNOWN else f.ROUGH
        if earlier and self._may_be_dead_end(cases, line):
            return f.CANNOT_TELL
        before = next(reversed(_written(earlier)), None)
        return named(f.DOES_NOT_FOLLOW if earlier or not _is_solved(cases) else f.NOT_THE_ANSWER, before, cases[0][0])

    def review(self, entries: Sequence[Entry]) -> dict[int, Finding]:
        stated = {at for each in entries for at in each.finding.answers}
        cases = {self._wanted[at][0] for at in stated} if not self._answers else set()
        is_whole = all(at in stated for at, (case, _) in enumerate(self._wanted) if case in cases)
        is_clear = all(each.finding.verdict == "ok" for each in entries)
        has_lost = is_clear and is_whole and 0 < len(cases) < len(self._solutions) and entries[-1].finding.answers
        return {len(entries) - 1: f.LOST} if has_lost else {}

    def _may_be_dead_end(self, cases: list[list[Relation]], line: Written) -> bool:
        """A case of a non-linear problem may be right, and yet lead to nothing."""
        given = _gaps(self._given)
        if not all(each.is_rational_function() for each in given):
            return True
        tops = [each.as_numer_denom()[0] for each in given]
        if len(given) == 1 or all(sp.total_degree(each) <= 1 for each in tops):
            return False
        every = sp.solve(tops, dict=True)  # with the complex ones, and those that make a denominator zero
        return all(any(satisfaction(case, each, line) for each in every) for case in cases)

    def _equations(self, formula: Node) -> list[Relation]:
        """(2, 3) gives the unknowns in alphabetical order."""
        match formula:
            case Relation(("=",), (Call("point", names), Call("point", values))) if len(names) == len(values):
                return list(map(equation, names, values))
            case Call("point", values) if len(values) == len(self._names) and not self._answers:
                return list(map(equation, map(Letter, self._names), values))
            case Relation() if is_equation(formula):
                return [equation(formula.sides[0], each) for each in formula.sides[1:]]
        unknowns = {str(unknown) for _, unknown in self._wanted}
        is_value = len(unknowns) == 1 and not self._answers and not isinstance(formula, Relation)
        return [equation(Letter(*unknowns), formula)] if is_value else []

    def _not_equations(self, line: Written, compared: Finding | None, is_result: bool) -> Finding:
        if not line.cases and is_result:
            return f.NOT_THE_ANSWER
        is_bare = not line.letters or line.is_final
        if compared and (compared != f.NOT_THE_ANSWER or (is_result and is_bare)):
            return compared
        return f.CANNOT_TELL

    def _stated(self, cases: list[list[Relation]], fits: list[list[Agreement]]) -> Finding:
        found = [
            (self._wanted.index((at, unknown)), value)
            for case, row in zip(cases, fits, strict=True)
            for at, fit in enumerate(row)
            for unknown, value in _values(case)
            if fit is Agreement.SAME and (at, unknown) in self._wanted
            if value_of(value).free_symbols.isdisjoint(self._solutions[at])
        ]
        is_tidy = all(letters(value) or is_simplified(value) for _, value in dict(found).items())
        return f.answered(*dict(found)) if is_tidy else f.NOT_SIMPLIFIED

    def _follows(self, cases: list[list[Relation]], line: Written, earlier: Sequence[Entry]) -> bool:
        """From the wrong line, together with as many others as it takes to fix the unknowns."""
        tainted = _written([each for each in earlier if each.finding.verdict == "wrong" or each.finding == f.FOLLOWS])
        others = list(dict.fromkeys([*self._given, *reversed(_written(earlier))]))
        unknowns = list(self._solutions[0])
        choices = [(each, *rest) for each in reversed(tainted) for rest in combinations(others, len(unknowns) - 1)]
        worlds = (sp.solve(_gaps(each), unknowns, dict=True) for each in choices[:_MOST_TRIES])
        return any(
            all(any(satisfaction(case, each, line) is Agreement.SAME for each in found) for case in cases)
            for found in worlds
        )


def satisfaction(equations: Sequence[Relation], solution: Assignment, line: Written) -> Agreement:
    return min(_satisfaction(each, solution, line) for each in equations)


def _satisfaction(relation: Relation, solution: Assignment, line: Written) -> Agreement:
    left, right = relation.sides if letters(relation.sides[0]) else relation.sides[::-1]
    if not letters(right):
        return written_agreement(value_of(left).xreplace(solution), right, line.is_rough, line.places)
    found = agreement(*(value_of(each).xreplace(solution) for each in (left, right)))
    return max(found, Agreement.UNKNOWN) if decimal_places(relation) > 1 and _is_nearly(relation, solution) else found


def _is_nearly(relation: Relation, solution: Assignment) -> bool:
    left, right = (value_of(each).xreplace(solution) for each in relation.sides)
    return not (left - right).is_number or bool(abs(left - right) <= 0.02 * (1 + abs(left)))


def _values(case: list[Relation]) -> Iterator[tuple[sp.Symbol, Node]]:
    for relation in case:
        for name, value in (relation.sides, relation.sides[::-1]):
            if isinstance(name, Letter):
                yield sp.Symbol(name.name), value


def _is_solved(cases: list[list[Relation]]) -> bool:
    return all(isinstance(each.sides[0], Letter) and not letters(each.sides[1]) for case in cases for each in case)


def _written(entries: Sequence[Entry]) -> list[Relation]:
    formulas = (each for entry in entries for each in entry.line.formulas if not entry.line.is_prose)
    equations = (each for each in formulas if isinstance(each, Relation) and is_equation(each) and letters(each))
    return [equation(each.sides[0], each.sides[-1]) for each in equations if not isinstance(each.sides[0], Call)]


def _gaps(relations: Sequence[Relation]) -> list[sp.Expr]:
    return [value_of(a) - value_of(b) for each in relations for a, b in pairwise(each.sides)]
