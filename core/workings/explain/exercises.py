"""The closing sentence of an exercise whose topic says how its answer is written."""

from dataclasses import replace

from workings.explain.exams.answers import exam_answer
from workings.explain.results import answer_latex, answer_sentence, approximate, is_real_number, rounded
from workings.explain.typesetting import in_words, together, typeset
from workings.explain.wording import sentence
from workings.languages import _, capitalised, paragraph
from workings.notation.tree import Listing, Node
from workings.solver.outcome import Answer, Outcome
from workings.solver.problem import Problem

_HARD_TO_READ = (r"\frac", r"\sqrt", "^", r"\begin")


def conclusion(problem: Problem, outcome: Outcome) -> tuple[str, str]:
    """The answer as a sentence, and as LaTeX where a sentence is hard to read."""
    if outcome.parts:
        parts = zip(problem.questions, outcome.parts, strict=True)
        return paragraph(conclusion(replace(problem, questions=(asked,)), own)[0] for asked, own in parts), ""
    shown = tuple(each.shown for each in outcome.answers if each.shown)
    formula = typeset(shown[0] if len(shown) == 1 else Listing(shown)) if shown else ""
    formula = formula if any(mark in formula for mark in _HARD_TO_READ) else ""
    if outcome.conclusion:
        return sentence(outcome.conclusion, {}), formula
    if not shown:
        return answer_sentence(problem, outcome), answer_latex(problem, outcome)
    values = [_with_decimal(each, each.shown, problem.places) for each in outcome.answers if each.shown]
    if problem.givens and (asked := problem.questions[0]).source:
        at_once = len({each.case for each in outcome.answers}) == 1
        return exam_answer(asked.source, dict(problem.givens)[asked], values, at_once), formula
    template = _("{0} is {1}.") if len(shown) == 1 else _("{0} are {1}.")
    subject = outcome.answers[0].question.meaning or (_("the answer") if len(shown) == 1 else _("the answers"))
    text = template.format(subject, together(values))
    return (capitalised(text) if subject.split()[0].isalpha() and subject[1:2].isalpha() else text), formula


def _with_decimal(answer: Answer, shown: Node, places: int | None) -> str:
    text, value = in_words(shown), answer.value
    if not is_real_number(value) or (value.is_Rational and places is None):
        return text
    decimal = approximate(value) if places is None else rounded(value, places).replace("-", "−")
    return text if text.endswith(decimal) else f"{text} ≈ {decimal}"
