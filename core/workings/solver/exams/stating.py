"""Gives each question of an exam problem the facts that hold for it."""

from collections.abc import Sequence

from workings.languages import _
from workings.logic import predicates as p
from workings.logic.declaring import OF_EXAMS
from workings.logic.exams import general
from workings.logic.gloss import phrase
from workings.logic.terms import Apply, FormError, Forms, Pointer, Term, subterms
from workings.notation.tree import Number, is_of_exams
from workings.solver.meaning.general import BeyondMe
from workings.solver.problem import Detail, Problem, Question, Said, Task


class Declined(BeyondMe):
    """A kind of problem that is understood and has no answer to give. The message is for the student."""


def needs_exam_solver(sentences: Sequence[Forms]) -> bool:
    terms = (term for forms in sentences for form in forms for term in subterms(form))
    return any(
        each.predicate in OF_EXAMS if isinstance(each, Apply) else each.token.tree and is_of_exams(each.token.tree)
        for each in terms
    )


def mentions_a_figure(sentences: Sequence[Forms]) -> bool:
    return any(form.predicate == general.SEE_FIGURE for forms in sentences for form in forms)


def stated(sentences: Sequence[Forms]) -> Problem:
    """What comes before the first question holds throughout, unless it is only supposed.

    What comes between two questions holds for the second alone, and what comes after the last, for the last.
    """
    said = [Said(form, number) for number, forms in enumerate(sentences) for form in forms]
    said = [each for each in said if each.form.predicate != general.SEE_FIGURE]
    _decline(said)
    shared: list[Said] = []
    own: list[Said] = []
    asked: list[tuple[Term, list[Said]]] = []
    is_answered = False
    for each in said:
        if each.form.predicate == p.FIND:
            asked.append((each.form.arguments[0], own))
            is_answered = True
            continue
        if is_answered and any(later.form.predicate == p.FIND for later in said if later.sentence >= each.sentence):
            own, is_answered = [], False
        is_supposed = each.form.predicate == general.SUPPOSE
        (own if asked or is_supposed else shared).append(_unwrapped(each) if is_supposed else each)
    if not asked:
        raise FormError("there is no question")
    givens = tuple((_question(term, n), (*shared, *facts)) for n, (term, facts) in enumerate(asked))
    return Problem((), (), tuple(question for question, _facts in givens), givens=givens)


def _decline(said: Sequence[Said]) -> None:
    used = {term.predicate for each in said for term in subterms(each.form) if isinstance(term, Apply)}
    if used & {general.PROVE, general.PROOF}:
        raise Declined(_("This asks for a proof. I can work out answers, but I do not write proofs."))
    if p.OTHER in used:
        raise BeyondMe("no predicate says what is asked")


def _unwrapped(said: Said) -> Said:
    claim = said.form.arguments[0]
    return Said(p.HOLDS(claim) if isinstance(claim, Pointer) else claim, said.sentence)


def _question(asked: Term, number: int) -> Question:
    """Its number keeps two questions apart, since `source` takes no part in equality."""
    return Question(Task.GOAL, meaning=phrase(asked), goal=Detail(p.FIND, (Number(str(number)),)), source=asked)
