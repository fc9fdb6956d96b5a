"""The solver's side of a tutor: from forms to a finished `Solution`. This runs in a worker."""

from collections.abc import Sequence
from dataclasses import replace
from gettext import gettext as _

from workings.explain.explanation import explain
from workings.logic import predicates as p
from workings.logic.gloss import gloss
from workings.logic.printer import pieces
from workings.logic.terms import Forms, Sort, pointer, token_sorts
from workings.notation.tokens import Kind, NotationError, Sentence
from workings.parser.parses import Parse
from workings.solver.outcome import Outcome, Verdict
from workings.solver.problem import Problem, Task
from workings.solver.routing import derive
from workings.solver.settling import Settled, settle
from workings.tutoring import doubts
from workings.tutoring.doubts import Doubt
from workings.tutoring.judging import judge
from workings.tutoring.showing import sentence_readings
from workings.tutoring.solution import SentenceReading, Solution

_WILD_GUESS = 0.005  # with less support than this, an answer is not worth showing
_FAILURES = {
    Verdict.OPEN: _("As I read it, the problem does not give enough to settle the question."),
    Verdict.NO_SOLUTION: _("As I read it, the facts contradict each other. I may have misread one."),
    Verdict.STUCK: _("I could not solve this."),
}


class Solver:
    def solve_prose(self, sentences: Sequence[Sentence], parses: Sequence[Parse]) -> Solution:
        if _is_foreign(parses):
            return Solution(
                "unsolved", message=_("Most of these words are new to me. So far I read only English problems.")
            )
        chosen, support = judge(sentences, parses)
        shown = sentence_readings(sentences, parses, chosen.readings)
        if chosen.refusal:
            return Solution("invalid", message=str(chosen.refusal), place=chosen.refusal.span, sentences=shown)
        if chosen.is_beyond:
            return Solution("unsolved", message=_("I cannot solve this kind of problem yet."), sentences=shown)
        if chosen.settled is None or (support < _WILD_GUESS if chosen.is_sound else not chosen.settled[0].facts):
            message = _("I could not turn this into a problem that I can solve.")
            return Solution("unsolved", message=message, sentences=shown)
        if not chosen.is_sound:
            return Solution("unsolved", message=_failure(*chosen.settled), sentences=shown)
        doubted = list(doubts.of_the_reading(sentences, parses, chosen, support))
        return replace(_explained(sentences, chosen.settled, support, doubted), sentences=shown)

    def solve_formulas(self, sentences: Sequence[Sentence]) -> Solution:
        """With no words there is nothing for the model to read: equations are solved, and expressions simplified."""
        try:
            forms = _bare_forms(sentences)
            settled = settle(forms)
        except NotationError as error:
            return Solution("invalid", message=str(error), place=error.span)
        read = zip(sentences, forms, strict=True)
        shown = tuple(SentenceReading(each.text, (each.start, each.end), pieces(own), gloss(own)) for each, own in read)
        return replace(_explained(sentences, settled, 1.0, []), sentences=shown)


def _failure(problem: Problem, outcome: Outcome) -> str:
    if outcome.verdict is Verdict.OPEN and problem.facts and problem.questions[0].task is Task.UNKNOWNS:
        return _("This does not fix every letter, so there may be infinitely many solutions. Name one to solve for.")
    return _FAILURES[outcome.verdict]


def _is_foreign(parses: Sequence[Parse]) -> bool:
    words = sum(token.kind is Kind.WORD for parse in parses for token in parse.source)
    unknown = sum(len(parse.unknown_words) for parse in parses)
    return unknown > 1 and unknown > 0.7 * words


def _bare_forms(sentences: Sequence[Sentence]) -> list[Forms]:
    tokens = [token for sentence in sentences for token in sentence.tokens]
    written = [token for token in tokens if token.kind is not Kind.MARK]
    expressions = [token for token in written if Sort.RELATION not in token_sorts(token)]
    stray = [token for token in tokens if token.kind is Kind.MARK and token.text not in ".,;:?=。，；？"]
    if unclear := stray + [token for token in expressions if token.kind is Kind.LIST or len(written) > 1]:
        message = _("I cannot tell what to do with “{0}”. Say in words what you want.").format(unclear[0].text)
        raise NotationError(message, (unclear[0].start, unclear[0].end))
    if expressions:
        return [
            tuple(p.FIND(p.SIMPLIFIED(pointer(token))) for token in each.tokens if token in written)
            for each in sentences
        ]
    forms = [tuple(p.HOLDS(pointer(token)) for token in each.tokens if token in written) for each in sentences]
    return [*forms[:-1], (*forms[-1], p.FIND(p.UNKNOWNS()))]


def _explained(sentences: Sequence[Sentence], settled: Settled, support: float, doubted: list[Doubt]) -> Solution:
    problem, outcome = settled
    if outcome.verdict in (Verdict.OPEN, Verdict.STUCK):
        return Solution("unsolved", message=_failure(problem, outcome))
    doubted = [*doubts.of_the_mathematics(sentences, problem, outcome), *doubted]
    worded = explain(problem, outcome, derive(problem, outcome))
    return Solution(
        "solved" if outcome.verdict is Verdict.SOLVED else "no_solution",
        sure=not doubted,
        confidence=min(support, 0.5) if doubted and support >= doubts.SURE_FROM else support,
        message=doubted[0].message if doubted else "",
        place=doubted[0].place if doubted else None,
        answers=worded.answers,
        values=worded.values,
        answer_text=worded.answer_text,
        answer_latex=worded.answer_latex,
        steps=worded.steps,
    )
