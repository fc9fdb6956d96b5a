"""Reasons not to be sure of a result, worded for the student."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import sympy as sp

from workings.explain.exams.units import mixed_units
from workings.languages import _
from workings.logic import predicates as p
from workings.logic.exams.general import FOR_ALL, RANGE_OF
from workings.logic.terms import copied_keys, head, subterms
from workings.notation.tokens import Sentence
from workings.notation.tree import Constant, Negative, Node, Number, Span, is_own_function, letters, walk
from workings.parser.parses import Parse
from workings.solver.answers import is_ordered
from workings.solver.exams.stating import mentions_a_figure
from workings.solver.outcome import Answer, Outcome, Verdict
from workings.solver.problem import Problem
from workings.solver.routing import unheeded
from workings.tutoring.candidates import Candidate

SURE_FROM = {"exercise": 0.9, "story": 0.85, "exam": 0.85}  # chosen on dev splits; see docs/model.md
_NEGATIONS = ("not", "'t", "cannot", "never")  # no predicate can say these
_ALWAYS = ("恒", "总", "任意", "alway")


@dataclass(frozen=True)
class Doubt:
    message: str
    place: Span | None = None


def of_the_mathematics(sentences: Sequence[Sentence], problem: Problem, outcome: Outcome) -> Iterator[Doubt]:
    for token in (token for sentence in sentences for token in sentence.tokens if token.doubt):
        yield Doubt(token.doubt, (token.start, token.end))
    angles = (call.args[0] for each in outcome.answers for call in each.value.atoms(sp.sin, sp.cos, sp.tan))
    if any(angle.is_Rational for angle in angles):
        yield Doubt(_("I took the angle in radians. For degrees, write ° after it."))
    if outcome.verdict is Verdict.NO_SOLUTION and any(_has_e_or_i(fact.relation) for fact in problem.facts):
        yield Doubt(_("I read e and i as constants. If one of them is an unknown, use another letter."))
    for predicate in unheeded(problem):
        yield Doubt(
            _("I did not follow this part: “{0}”.").format(_(predicate.gloss).format(*"…" * len(predicate.takes)))
        )
    if problem.givens and mixed_units(sentences):
        yield Doubt(_("I did not convert the units. Write every measure in the same unit, and ask again."))
    if not outcome.checked:
        yield Doubt(_("I could not check this answer against the problem."))
    if any(_may_be_unfinished(each) for each in outcome.answers):
        yield Doubt(_("This has the right value, but it may not be the form that your teacher wants."))
    if not all(is_ordered(problem, solution) for solution in outcome.solutions):
        yield Doubt(_("The one that should be larger came out smaller."))


def _has_e_or_i(tree: Node) -> bool:
    return any(part in (Constant("e"), Constant("i")) for part in walk(tree))


def _may_be_unfinished(answer: Answer) -> bool:
    """With logarithms and trigonometric functions, what counts as simple depends on the lesson."""
    if answer.shown:  # a topic chose the form
        return False
    functions = {each for each in answer.value.atoms(sp.Function) if each.free_symbols}
    return any(not isinstance(each, sp.Abs | sp.exp) for each in functions)


def _is_idle(problem: Problem) -> bool:
    """The question leaves every equation aside, or only hands a number back."""
    asked = [each.expression for each in problem.questions if each.expression]
    if len(asked) < len(problem.questions) or any(map(letters, asked)) or problem.forms or problem.places is not None:
        return False
    if any(is_own_function(part) for each in asked for part in walk(each)):
        return False
    numbers = (each.operand if isinstance(each, Negative) else each for each in asked)
    return (bool(problem.facts) and not problem.unknowns) or any(isinstance(each, Number) for each in numbers)


def _of_a_dropped_quantifier(sentences: Sequence[Sentence], chosen: Candidate) -> Iterator[Doubt]:
    """Conic10K's forms leave "always" out, which makes a range too wide."""
    used = {head(term) for form in chosen.forms for term in subterms(form)}
    for token in (token for sentence in sentences for token in sentence.tokens if token.key.startswith(_ALWAYS)):
        if RANGE_OF in used and FOR_ALL not in used:
            yield Doubt(
                _("I did not use “{0}”. Check that it is not needed.").format(token.text), (token.start, token.end)
            )


def of_the_reading(
    sentences: Sequence[Sentence], parses: Sequence[Parse], chosen: Candidate, confidence: float
) -> Iterator[Doubt]:
    for token in chosen.unused:
        yield Doubt(_("I did not use “{0}”. Check that it is not needed.").format(token.text), (token.start, token.end))
    if chosen.is_guessed:
        yield Doubt(_("I took two different words to mean the same thing."))
    if not any(form.predicate == p.FIND for reading in chosen.readings for form in reading.forms):
        yield Doubt(_("I found no question, so I solved for every unknown."))
    if chosen.settled and _is_idle(chosen.settled[0]):
        yield Doubt(_("As I read it, there is nothing to work out, so I may have misread the question."))
    for token in (token for sentence in sentences for token in sentence.tokens if token.key in _NEGATIONS):
        yield Doubt(_("I do not always understand a “not”, so check how I read it."), (token.start, token.end))
    if mentions_a_figure(chosen.said):
        yield Doubt(_("I cannot see the figure, so I went by the words alone."))
    yield from _of_a_dropped_quantifier(sentences, chosen)
    copied = copied_keys(form for reading in chosen.readings for form in reading.forms)
    for parse in parses if chosen.is_exercise else ():  # in a story, such words only lower the confidence
        for token in (token for token in parse.unknown_words if token.key not in copied):
            yield Doubt(
                _("I do not know the word “{0}”, and it may matter.").format(token.text), (token.start, token.end)
            )
    if confidence < SURE_FROM[chosen.kind]:
        number = min(range(len(sentences)), key=lambda n: chosen.readings[n].log_probability)
        message = _("I may have misread sentence {0}.") if len(sentences) > 1 else _("I may have misread the problem.")
        yield Doubt(message.format(number + 1), (sentences[number].start, sentences[number].end))
