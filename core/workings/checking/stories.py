"""Word problems: the student's own equations, in their own letters, and then their algebra."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product

import sympy as sp

from workings.checking import findings as f
from workings.checking.answers import Answers, result_of
from workings.checking.findings import Entry, Finding
from workings.checking.one_unknown import OneUnknown
from workings.checking.quantities import Quantities
from workings.checking.simplicity import is_simplified
from workings.checking.sums import inner_sums, runs_on, sum_finding
from workings.checking.systems import System, satisfaction
from workings.checking.values import Agreement, decimal_places, is_equation, value_of, written_agreement
from workings.checking.written import Written
from workings.languages import N_
from workings.notation.tree import Call, Letter, Listing, Node, Relation, equation, letters, walk
from workings.solver.outcome import Assignment
from workings.solver.roots import Stuck, real_solutions

_FITS = Finding("ok", N_("This fits the problem."))
_MAY_NOT_FIT = Finding("undecided", N_("I cannot match this to the problem. Say what each letter stands for."))
_DOES_NOT_FIT = Finding("wrong", N_("This equation does not say what the problem says."))
_SETTING_UP = (_FITS, _MAY_NOT_FIT, _DOES_NOT_FIT)
_MOST_LETTERS = 4


class Story:
    def __init__(self, answers: Answers) -> None:
        self.answer_count = len(answers)
        self._answers = answers
        self._quantities = Quantities(answers.problem, answers.outcome)

    def judge(self, line: Written, earlier: Sequence[Entry], is_last: bool) -> Finding:
        is_result = is_last and (line.is_final or not earlier)
        if not any(isinstance(each, Relation) for each in line.formulas):
            return self._value(line, earlier, is_last)
        if not line.letters:
            return self._arithmetic(line)
        if is_result and not earlier and _gives_values(line) and (compared := self._answers.finding(line)).answers:
            return compared
        model = _model(earlier)
        if solutions := _solutions(model, line.letters):
            return self._algebra(line, earlier, model, solutions)
        if len(line.cases) > 1 or not all(map(is_equation, line.formulas)):
            return self._inequality(line, earlier)
        finding = self._set_up(line, earlier, model)
        if finding == _FITS:
            return replace(finding, answers=self._stated(line, was_solved=False))
        return f.NOT_THE_ANSWER if is_result and _gives_values(line) and finding == _MAY_NOT_FIT else finding

    def review(self, entries: Sequence[Entry]) -> dict[int, Finding]:
        """Sound algebra that ends in a wrong answer began with a wrong equation."""
        doubted = next((at for at, each in enumerate(entries) if each.finding == _MAY_NOT_FIT), None)
        if doubted is None or f.has_mistake(entries[:-1]):
            return {}
        last = entries[-1]
        if last.finding.answers:
            return {}
        model = _model(entries)
        values = [value for each in _solutions(model, ()) for value in each.values()]
        is_from_model = len(last.line.formulas) == 1 and value_of(result_of(last.line.formulas[0])) in values
        if last.finding == f.NOT_THE_ANSWER and is_from_model and doubted < len(entries) - 1:
            return {doubted: _DOES_NOT_FIT, len(entries) - 1: f.FOLLOWS}
        return {}

    def ends_elsewhere(self, after: Sequence[Entry]) -> bool:
        """Whether the lines after the answer go on to another result, as 8 + 3 = 11 does after 5 + 3 = 8."""
        for entry in reversed(after):
            if results := [x for x in map(result_of, entry.line.formulas) if not letters(x)]:
                return not any(self._leaves_answer(entry, each) for each in results)
        return False

    def _leaves_answer(self, entry: Entry, result: Node) -> bool:
        """It may be sound algebra, a check, a remark on another quantity, or the answer in another form."""
        line = entry.line
        if line.letters and entry.finding.verdict == "ok":
            return True
        is_guess = not line.is_prose and result in line.formulas
        if not is_guess and self._quantities.mentions(value_of(result)):
            return True
        return self._answers.finding(replace(line, cases=((result,),))) != f.NOT_THE_ANSWER

    def _value(self, line: Written, earlier: Sequence[Entry], is_last: bool) -> Finding:
        compared = self._answers.finding(line)
        if compared != f.NOT_THE_ANSWER:
            return compared
        if f.has_mistake(earlier):
            known = [result_of(each) for entry in earlier for each in entry.line.formulas]
            return f.FOLLOWS if line.formulas and all(each in known for each in line.formulas) else f.CANNOT_TELL
        values = [value_of(each) for each in line.formulas]
        is_claimed = not line.is_prose and (line.is_final or not earlier or not line.cases)
        if not is_claimed and all(map(self._quantities.has, values)):
            return f.RIGHT
        is_strange = not any(map(self._quantities.could_have, values))
        return compared if is_last and (is_claimed or is_strange) else f.CANNOT_TELL

    def _arithmetic(self, line: Written) -> Finding:
        finding = sum_finding(replace(line, has_unit=line.has_unit or _has_percent(line)))
        if finding.verdict == "wrong":
            is_whole = sum_finding(replace(line, is_rough=True)).verdict != "wrong"  # 17/5 = 4 buses
            return runs_on(line) or (f.CANNOT_TELL if is_whole else finding)
        compared = self._answers.finding(line)
        return compared if finding == f.RIGHT and compared.answers else finding

    def _set_up(self, line: Written, earlier: Sequence[Entry], model: list[Relation]) -> Finding:
        if _gives_values(line) and (sums := sum_finding(inner_sums(line))).verdict == "wrong":
            return sums
        pinned = self._pinned(earlier)
        own = _equations(line)
        fitting = _model([each for each in earlier if each.finding.message == _FITS.message])
        names = letters(Listing((*fitting, *own)))
        if len(names) > _MOST_LETTERS:
            return _MAY_NOT_FIT
        for values in product(*(pinned.get(name, self._quantities.named) for name in names)):
            chosen = dict(zip(map(sp.Symbol, names), values, strict=True))
            if all(satisfaction([each], chosen, line) is Agreement.SAME for each in (*own, *fitting)):
                return _FITS
        if f.has_mistake(earlier):
            return f.CANNOT_TELL
        if _gives_values(line) and self._is_coarse(line):
            return f.ROUGH
        if set(line.letters) <= set(pinned) and not line.has_unit and decimal_places(Listing(tuple(own))) < 3:
            return _DOES_NOT_FIT
        found = [value for each in _solutions([*model, *own], line.letters) for value in each.values()]
        is_strange = found and not any(map(self._quantities.could_have, found))
        return _DOES_NOT_FIT if is_strange and model == fitting and not _gives_values(line) else _MAY_NOT_FIT

    def _is_coarse(self, line: Written) -> bool:
        """Whether each value is one of the quantities, or near enough to be a rounding of it."""
        values = [side for each in _equations(line) for side in each.sides if not letters(side)]
        found = [
            max(written_agreement(each, value, line.is_rough, line.places) for each in self._quantities.named)
            for value in values
            if self._quantities.named
        ]
        return min(found, default=None) is Agreement.CLOSE

    def _pinned(self, earlier: Sequence[Entry]) -> dict[str, list[sp.Expr]]:
        meant = {
            each.line.letters[0]: self._quantities.meant(each.line.meaning) for each in earlier if each.line.meaning
        }
        return {name: values for name, values in meant.items() if values}

    def _algebra(
        self, line: Written, earlier: Sequence[Entry], model: list[Relation], solutions: list[Assignment]
    ) -> Finding:
        since = max(at for at, each in enumerate(earlier) if _is_set_up(each)) + 1
        finding = System(model, solutions, None).judge(line, earlier[since:], is_last=False)
        if len(model) == 1 and len(line.letters) == 1:
            with suppress(Stuck):
                finding = OneUnknown(line.letters[0], (tuple(model),)).judge(line, earlier[since:], is_last=False)
        was_solved = any(set(each.line.letters) & set(line.letters) and _is_worked_out(each.line) for each in earlier)
        if finding.verdict == "wrong" and was_solved and self._set_up(line, (), []) != _DOES_NOT_FIT:
            return f.CANNOT_TELL  # the letter may be used again, for the next thing to be found
        if finding.verdict != "ok" or finding.unsimplified:
            return finding
        if f.has_mistake(earlier):
            return f.FOLLOWS if finding == f.FOLLOWS or f.has_mistake(earlier[:since]) else f.RIGHT
        return f.answered(*self._stated(line, was_solved))

    def _stated(self, line: Written, was_solved: bool) -> frozenset[int]:
        """x + 3 = 10 states a value once x is known; until then it is only an equation."""
        results = (each for each in line.formulas if isinstance(each, Relation) and not letters(each.sides[-1]))
        stated = (
            replace(line, cases=((each,),)) for each in results if was_solved or isinstance(each.sides[0], Letter)
        )
        return frozenset(at for each in stated for at in self._answers.finding(each).answers)

    def _inequality(self, line: Written, earlier: Sequence[Entry]) -> Finding:
        """The first one is taken on trust, unless it is the answer itself; the rest must follow from it."""
        compared = self._answers.finding(line)
        same = [at for at, each in enumerate(earlier) if each.line.letters == line.letters and not each.line.meaning]
        if compared.verdict == "ok" or not same or len(line.letters) > 1:
            return compared if compared.verdict == "ok" else f.CANNOT_TELL
        first = earlier[same[0]].line
        if any(map(is_equation, first.formulas)) or len(first.formulas) > 1 or _is_bound(first.formulas[0]):
            return f.CANNOT_TELL
        finding = OneUnknown(line.letters[0], first.cases).judge(line, earlier[same[0] + 1 :], is_last=False)
        is_whole = _is_bound(line.formulas[0]) and finding.verdict == "wrong" and not finding.slip  # n ≤ 7.5, n ≤ 7
        return f.CANNOT_TELL if is_whole else replace(finding, answers=frozenset())


def _is_set_up(entry: Entry) -> bool:
    return replace(entry.finding, answers=frozenset()) in _SETTING_UP


def _model(entries: Sequence[Entry]) -> list[Relation]:
    return [each for entry in entries if _is_set_up(entry) for each in _equations(entry.line)]


def _equations(line: Written) -> list[Relation]:
    relations = (each for each in line.formulas if isinstance(each, Relation))
    return [equation(each.sides[0], each.sides[-1]) for each in relations]


def _solutions(model: list[Relation], names: Sequence[str]) -> list[Assignment]:
    """None unless the model fixes these letters."""
    unknowns = list(map(sp.Symbol, letters(Listing(tuple(model)))))
    if not model or not set(map(sp.Symbol, names)) <= set(unknowns):
        return []
    try:
        found = real_solutions([value_of(each.sides[0]) - value_of(each.sides[1]) for each in model], unknowns)
    except Stuck:
        return []
    is_fixed = all(sp.Symbol(name).xreplace(each).is_number for each in found for name in names)
    return found if is_fixed else []


def _is_bound(formula: Node) -> bool:
    return isinstance(formula, Relation) and all(
        isinstance(each, Letter) or not letters(each) for each in formula.sides
    )


def _gives_values(line: Written) -> bool:
    return all(is_equation(each) and _is_bound(each) and len(letters(each)) == 1 for each in line.formulas)


def _is_worked_out(line: Written) -> bool:
    return _gives_values(line) and all(is_simplified(result_of(each)) for each in line.formulas)


def _has_percent(line: Written) -> bool:
    return any(isinstance(each, Call) and each.function == "percent" for each in walk(Listing(line.formulas)))
