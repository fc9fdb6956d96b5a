"""The solver's side of a tutor: from forms to a finished `Solution`. This runs in a worker."""

import math
import pkgutil
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from workings.explain.explanation import explain
from workings.explain.lines import Line
from workings.languages import N_, _
from workings.logic import predicates as p
from workings.logic.gloss import gloss
from workings.logic.printer import pieces
from workings.logic.terms import Forms, Sort, pointer, token_sorts
from workings.notation.layout import Option
from workings.notation.tokens import Kind, NotationError, Sentence
from workings.parser.parses import Parse, ParsedProblem
from workings.solver.outcome import Outcome, Verdict
from workings.solver.problem import Detail, Problem, Task
from workings.solver.routing import answer, derive, methods
from workings.solver.settling import Settled, settle, settle_by_guessing
from workings.tutoring import doubts
from workings.tutoring.complex_roots import may_lack_complex_roots, over_complex
from workings.tutoring.confidence import confidence
from workings.tutoring.doubts import Doubt
from workings.tutoring.editing import edited
from workings.tutoring.judging import Judgement, judge
from workings.tutoring.offers import other_methods, other_readings
from workings.tutoring.options import matching_option
from workings.tutoring.settings import with_tens
from workings.tutoring.showing import sentence_readings
from workings.tutoring.solution import Basis, Quantity, Request, SentenceReading, Solution
from workings.tutoring.stopwatch import stage

_WILD_GUESS = 0.005  # with less support than this, an answer is not worth showing
_MOST_IN_DOUBT = 0.75
_FAILURES = {
    Verdict.OPEN: N_("As I read it, the problem lacks a fact that the question needs."),
    Verdict.NO_SOLUTION: N_("As I read it, the facts contradict each other. I may have misread one."),
    Verdict.STUCK: N_("I could not solve this."),
}


class Solver:
    @stage("solver")
    def solve_prose(
        self, sentences: Sequence[Sentence], parsed: ParsedProblem, request: Request, options: Sequence[Option] = ()
    ) -> Solution:
        taken = edited(sentences, parsed, request)
        parses = taken.parsed.sentences
        if _is_foreign(parses):
            message = _("Most of these words are new to me. I read math problems in English and Chinese.")
            return Solution("unsolved", message=message)
        judgement = judge(sentences, taken.parsed, taken.picked, options)
        chosen = judgement.chosen
        shown = sentence_readings(sentences, parsed.sentences, chosen.readings, taken.origins, _letters(chosen.settled))
        others = other_readings(sentences, judgement, taken.origins)
        if refusal := _refusal(judgement, is_picked=bool(taken.picked)):
            return replace(refusal, sentences=shown, offers=tuple(others))
        assert chosen.settled
        chance = 1.0 if set(taken.origins) == {"correction"} else confidence(sentences, parses, judgement)
        doubted = [*_of_edits(shown), *doubts.of_the_reading(sentences, parses, chosen, chance)]
        basis = Basis(tuple(sentences), chosen.said, replace(request, corrections=()), parsed.is_exam)
        solution = _explained(basis, _as_requested(chosen.settled, request), doubted, options)
        offers = (*solution.offers, *(() if solution.sure else others))
        return _with_confidence(replace(solution, sentences=shown, offers=offers, bases=(basis,)), chance)

    @stage("solver")
    def solve_formulas(
        self, sentences: Sequence[Sentence], request: Request, options: Sequence[Option] = ()
    ) -> Solution:
        """With no words there is nothing for the model to read: equations are solved, and expressions simplified."""
        try:
            forms = _bare_forms(sentences)
            settled = settle(forms)
        except NotationError as error:
            return Solution("invalid", message=str(error), place=error.span)
        read = zip(sentences, forms, strict=True)
        shown = tuple(SentenceReading(each.text, (each.start, each.end), pieces(own), gloss(own)) for each, own in read)
        basis = Basis(tuple(sentences), tuple(forms), replace(request, corrections=()))
        solution = _explained(basis, _as_requested(settled, request), [], options)
        return _with_confidence(replace(solution, sentences=shown, bases=(basis,)), 1.0)

    def run(self, function: str, *arguments: Any) -> Any:
        return pkgutil.resolve_name(function)(*arguments)


def settled_again(basis: Basis) -> Settled:
    settled = settle(basis.forms, basis.as_exam)
    if settled[1].verdict is Verdict.OPEN and settled[0].unknowns:  # it was then solved by a guess
        settled = settle_by_guessing(basis.forms) or settled
    return _as_requested(settled, basis.request)


def _as_requested(settled: Settled, request: Request) -> Settled:
    return _by_method(over_complex(settled) if request.numbers == "complex" else settled, request.method)


def _letters(settled: Settled | None) -> tuple[Quantity, ...]:
    unknowns = settled[0].unknowns if settled else ()
    return tuple(Quantity(each.letter, each.meaning, each.source) for each in unknowns if each.source)


def _of_edits(shown: Sequence[SentenceReading]) -> Iterator[Doubt]:
    for number, each in enumerate(shown, start=1):
        if each.origin == "edit":
            message = _("This follows from your equation for sentence {0}, so it is right only if that is.")
            yield Doubt(message.format(number), each.span)


def _with_confidence(solution: Solution, chance: float) -> Solution:
    """A result that is doubted for some other reason never has the confidence of a sure one."""
    if solution.status == "unsolved":
        return solution
    return replace(solution, confidence=chance if solution.sure else min(chance, _MOST_IN_DOUBT))


def _refusal(judgement: Judgement, is_picked: bool) -> Solution | None:
    chosen = judgement.chosen
    if chosen.refusal:
        return Solution("invalid", message=str(chosen.refusal), place=chosen.refusal.span)
    if chosen.is_beyond:
        message = chosen.declined or _("I cannot solve this kind of problem yet.")
        return Solution("unsolved", message=message, is_declined=bool(chosen.declined))
    if not is_picked and not judgement.tried[0].forms and judgement.tried[0].log_probability > math.log(0.5):
        return Solution("unsolved", message=_("This does not look like a math problem to me."))
    is_wild = judgement.support < _WILD_GUESS and not is_picked and not judgement.opinion.agreement(chosen)
    states_nothing = all(form.predicate == p.FIND for form in chosen.forms)
    if chosen.settled is None or (is_wild if chosen.is_sound else states_nothing):
        return Solution("unsolved", message=_("I could not turn this into a problem that I can solve."))
    return None if chosen.is_sound else Solution("unsolved", message=_failure(*chosen.settled))


def _failure(problem: Problem, outcome: Outcome) -> str:
    if outcome.verdict is Verdict.OPEN and problem.facts and problem.questions[0].task is Task.UNKNOWNS:
        return _("This does not fix every letter, so there may be infinitely many solutions. Name one to solve for.")
    return _(_FAILURES[outcome.verdict])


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


def _by_method(settled: Settled, name: str) -> Settled:
    problem = settled[0]
    method = next((each for each in methods(problem) if each.name == name), None) if name else None
    if method is None:
        return settled
    problem = replace(problem, details=(*problem.details, Detail(p.USING, (method,))))
    return problem, answer(problem)


@stage("steps")
def _explained(basis: Basis, settled: Settled, doubted: list[Doubt], options: Sequence[Option]) -> Solution:
    sentences, (problem, outcome) = basis.sentences, settled
    if outcome.verdict in (Verdict.OPEN, Verdict.STUCK):
        return Solution("unsolved", message=_failure(problem, outcome))
    doubted = [*doubts.of_the_mathematics(sentences, problem, outcome), *doubted]
    if basis.request.numbers == "complex" and may_lack_complex_roots(problem):
        doubted.append(Doubt(_("I looked for real solutions only. There may be complex ones too.")))
    worded = explain(problem, outcome, derive(problem, outcome), sentences, basis.forms)
    worded = worded if basis.request.log_base == "10" else with_tens(worded)
    remarks = dict.fromkeys(token.remark for sentence in sentences for token in sentence.tokens)
    letter = matching_option(options, outcome)
    if options and not letter:
        doubted.append(Doubt(_("I could not match my answer to one of the options.")))
    return Solution(
        "solved" if outcome.verdict is Verdict.SOLVED else "no_solution",
        sure=not doubted,
        message=doubted[0].message if doubted else "",
        place=doubted[0].place if doubted else None,
        answers=worded.answers,
        values=worded.values,
        answer_text=_("{0} That is option {1}.").format(worded.answer_text, letter) if letter else worded.answer_text,
        answer_latex=worded.answer_latex,
        steps=(*(Line(each) for each in remarks if each), *worded.steps),
        offers=tuple(other_methods(problem)),
    )
