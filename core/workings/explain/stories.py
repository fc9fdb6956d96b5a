"""The answer sentence of a word problem, with its units."""

import re
from collections.abc import Sequence
from itertools import groupby

import sympy as sp

from workings.explain.echoes import echoed
from workings.explain.results import (
    answer_sentence,
    approximate,
    as_fraction,
    is_fraction,
    is_real_number,
    rounded,
    shown_value,
)
from workings.explain.typesetting import all_of, either
from workings.explain.unit_words import UNITS, Unit, with_unit
from workings.explain.units import Units
from workings.languages import _, capitalised, in_chinese
from workings.logic import predicates as p
from workings.logic.gloss import is_person, is_plural, phrase
from workings.logic.terms import Apply, Forms, Pointer, Term, head
from workings.notation.printer import pretty
from workings.notation.tokens import Kind, Sentence
from workings.solver.outcome import Answer, Outcome, Verdict
from workings.solver.problem import Law, Problem

_WITH_CENTS = ("dollars", "euros")
_ROUNDED_LAWS = {Law.ROUGH_PI, Law.ROUGH_UNITS}
_AGES = (p.AGE, p.AGE_IN, p.AGE_AGO)
_HAVING = {"has", "have"}
_FRACTION_ASKED = re.compile(r"几分之几|(?i:what (?:fraction|part)\b|as a fraction)")


def story_answer(problem: Problem, outcome: Outcome, sentences: Sequence[Sentence], forms: Sequence[Forms]) -> str:
    """Empty where there is nothing to add to the plain sentence."""
    answers = outcome.answers
    if outcome.verdict is not Verdict.SOLVED or outcome.conclusion or not answers:
        return ""
    if answers[0].question.as_written:
        return answer_sentence(problem, outcome)
    if (
        not sentences
        or problem.details
        or any(not each.question.source or not is_real_number(each.value) for each in answers)
    ):
        return ""
    telling = _Telling(problem, sentences, Units(sentences, forms))
    if in_chinese() and len(answers) == 1:
        is_exact, number = telling.amount(answers[0], None)
        if text := echoed(sentences, forms, number, telling.unit(answers[0]), telling.is_rough or not is_exact):
            return text
    if not any(telling.unit(each) or telling.owner_and_item(each) or telling.is_share(each) for each in answers):
        return ""
    if len(problem.questions) == 1:
        text = telling.clause(list(answers))
    else:
        cases = (list(case) for _case, case in groupby(answers, key=lambda each: each.case))
        text = _(", or ").join(all_of([telling.clause([each]) for each in case]) for case in cases)
    return _("{0}.").format(capitalised(text))


class _Telling:
    def __init__(self, problem: Problem, sentences: Sequence[Sentence], units: Units) -> None:
        self._problem, self._units = problem, units
        self._asks_what_is_had = bool(sentences and _HAVING & {each.text for each in sentences[-1].tokens})
        self._asks_for_a_fraction = bool(sentences and _FRACTION_ASKED.search(sentences[-1].text))
        laws = {law for each in problem.facts for law in each.laws}
        laws |= {law for each in problem.questions for law in each.laws}
        self.is_rough = bool(laws & _ROUNDED_LAWS)

    def unit(self, answer: Answer) -> Unit | None:
        question = answer.question
        if question.percent or question.source is None:
            return None
        if in_chinese() and head(question.source) in _AGES and self._units.of(question.source) == UNITS["years"]:
            return Unit("岁", singular="岁")
        is_alone = len(self._problem.questions) == 1
        unit = (self._units.asked_in_chinese() if is_alone else None) or self._units.of(question.source)
        counted = UNITS.get(question.meaning.removeprefix("the number of "))
        if is_alone and counted and counted.kind != "money" and unit in (None, counted):
            return counted
        return None if unit and f"number of {unit.name}" in question.meaning else unit

    def is_share(self, answer: Answer) -> bool:
        is_exact = self._problem.places is None and not answer.question.percent
        return self._asks_for_a_fraction and is_exact and is_fraction(answer.value)

    def owner_and_item(self, answer: Answer) -> tuple[str, str] | None:
        """Ann and her stamps, where the question is how many she has."""
        source = answer.question.source
        name = source.arguments[0] if isinstance(source, Apply) and source.predicate == p.AMOUNT else None
        if not self._asks_what_is_had or not isinstance(name, Apply) or name.predicate != p.QUALIFIED:
            return None
        owner, item = map(phrase, name.arguments)
        return (owner, item) if _is_named(name.arguments[0]) and is_plural(item) and answer.value != 1 else None

    def clause(self, answers: list[Answer]) -> str:
        first, unit = answers[0], self.unit(answers[0])
        shown = [self.amount(each, unit) for each in answers]
        amount = either([text for _is_exact, text in shown])
        if self.is_rough or not all(is_exact for is_exact, _text in shown):
            amount = _("about {0}").format(amount)
        if had := self.owner_and_item(first):
            return _("{0} has {1}").format(
                had[0], amount if unit and unit.name == had[1] else _of(amount, had[1], unit)
            )
        source, meaning = first.question.source, first.question.meaning
        if unit and isinstance(source, Apply) and source.predicate == p.AGE and _is_named(source.arguments[0]):
            return _("{0} is {1} old").format(phrase(source.arguments[0]), amount)
        measured = _measured(source, unit, meaning) if unit else meaning
        meaning = meaning if measured == _("the answer") and len(self._problem.questions) > 1 else measured
        expression = first.question.expression
        subject = meaning or (pretty(expression) if self._problem.facts and expression else _("the answer"))
        return _("{0} is {1}").format(subject, amount)

    def amount(self, answer: Answer, unit: Unit | None) -> tuple[bool, str]:
        value, places = answer.value, self._problem.places
        if unit and unit.name in _WITH_CENTS:
            is_exact, number = _money(value, places)
        elif self.is_share(answer):
            is_exact, number = True, as_fraction(value)
        elif places is None and not value.is_Rational and not value.has(sp.pi) and not value.is_Pow:
            is_exact, number = False, approximate(value)
        else:
            is_exact, number = shown_value(self._problem, [answer])
        return is_exact, with_unit(number, unit) if unit else number


def _measured(source: Term | None, unit: Unit, meaning: str) -> str:
    """An amount with a unit is no count: "the volume of the milk", not "the number of" or "the milk amount"."""
    while isinstance(source, Apply) and source.predicate == p.CONVERT:
        source = source.arguments[0]
    if meaning in (_("the number of {0}").format(unit.name), _(p.WHOLE.gloss)):
        return _("the total") if meaning == _(p.WHOLE.gloss) else _("the answer")
    name = source.arguments[0] if isinstance(source, Apply) and source.predicate == p.AMOUNT else None
    if isinstance(name, Pointer) and name.token.kind is Kind.WORD and unit.kind not in ("", "money"):
        thing = phrase(name) if is_person(name) else _("the {0}").format(phrase(name))
        wordings = {"mass": _("the weight of {0}"), "capacity": _("the volume of {0}")}
        is_clear = unit.kind in wordings and unit.name != "ounces"  # a length may be a height, and ounces may be fluid
        return wordings[unit.kind].format(thing) if is_clear else _("the answer")
    if name and not unit.kind:
        return _("the answer")
    is_counted = unit.kind in ("", "time")
    return meaning if is_counted else meaning.replace("number of ", "amount of ", 1)


def _is_named(term: Term) -> bool:
    return is_person(term) and phrase(term).lower() not in ("i", "me", "my", "you", "your")


def _of(amount: str, item: str, unit: Unit | None) -> str:
    return _("{0} of {1}").format(amount, item) if unit else f"{amount} {item}"


def _money(value: sp.Expr, places: int | None) -> tuple[bool, str]:
    if places is None:
        places = 0 if value.is_Integer else 3 if (1000 * value).is_Integer and abs(value) < 1 and 100 * value % 1 else 2
    text = rounded(value, places)
    whole, point, cents = text.lstrip("-").partition(".")
    grouped = f"{int(whole):,}" + point + (cents.ljust(2, "0") if point else "")
    return sp.Rational(text) == value, ("−" if text.startswith("-") else "") + grouped
