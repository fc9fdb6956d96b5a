"""The sentence that answers an exam question."""

from collections.abc import Sequence

from workings.explain.typesetting import either, together
from workings.languages import N_, _, capitalised
from workings.logic import predicates as p
from workings.logic.declaring import OF_EXAMS
from workings.logic.exams import analysis, solids
from workings.logic.exams import geometry as g
from workings.logic.gloss import phrase
from workings.logic.terms import Apply, Pointer, Term, head
from workings.notation.tokens import Kind
from workings.solver.problem import Said

_KINDS = {
    g.ELLIPSE: N_("the ellipse"),
    g.HYPERBOLA: N_("the hyperbola"),
    g.PARABOLA: N_("the parabola"),
    g.IS_CIRCLE: N_("the circle"),
    g.IS_LINE: N_("the line"),
    solids.IS_SPHERE: N_("the sphere"),
    solids.IS_CYLINDER: N_("the cylinder"),
    solids.IS_CONE: N_("the cone"),
}
_PLURALS = {
    g.FOCUS: N_("the foci of {0}"),
    g.VERTEX_OF: N_("the vertices of {0}"),
    g.DIRECTRIX: N_("the directrices of {0}"),
    g.EQUATION: N_("the equations of {0}"),
    g.SLOPE_OF: N_("the slopes of {0}"),
    g.INTERSECTION: N_("the common points of {0} and {1}"),
    g.TANGENT_FROM: N_("the tangents to {1} from {0}"),
}
_ALWAYS_PLURAL = {p.LIST, g.ASYMPTOTE, g.ENDPOINT, analysis.ROOTS, analysis.EXTREME_POINTS}
_ALWAYS_PLURAL |= {analysis.MAX_POINTS, analysis.MIN_POINTS}
_OF_ITS_ARGUMENT = {
    g.QUADRANT_OF: N_("{0} is in quadrant {1}."),
    analysis.WHERE_INCREASING: N_("{0} increases on {1}."),
    analysis.WHERE_DECREASING: N_("{0} decreases on {1}."),
    analysis.WHERE_MAX: N_("{0} is greatest at {1}."),
    analysis.WHERE_MIN: N_("{0} is least at {1}."),
}


def exam_answer(asked: Term, givens: Sequence[Said], values: list[str], at_once: bool) -> str:
    """Both foci "are A and B", but of two possibilities m "is 3 or 5"."""
    if isinstance(asked, Apply) and asked.predicate in _OF_ITS_ARGUMENT:
        template, subject = _(_OF_ITS_ARGUMENT[asked.predicate]), _named(asked.arguments[0], givens)
        written = together(values) if at_once else either(values)
    elif head(asked) in _ALWAYS_PLURAL or (at_once and len(values) > 1 and head(asked) in _PLURALS):
        template, subject = _("{0} are {1}."), _named(asked, givens, is_plural=True)
        written = together(values) if at_once or head(asked) == p.LIST else either(values)
    else:
        template, subject, written = _("{0} is {1}."), _named(asked, givens), either(values)
    text = template.format(subject, written)
    return capitalised(text) if subject.startswith("the ") else text


def _named(term: Term, givens: Sequence[Said], is_plural: bool = False) -> str:
    if isinstance(term, Pointer):
        return _word(term, givens) if term.token.kind is Kind.WORD and not term.token.tree else phrase(term)
    if term.predicate == p.VALUE:
        return _named(term.arguments[0], givens)
    if term.predicate not in OF_EXAMS or any(head(each) in p.PRECEDENCE for each in term.arguments):
        return phrase(term)
    gloss = _PLURALS.get(term.predicate, term.predicate.gloss) if is_plural else term.predicate.gloss
    return _(gloss).format(*(_named(each, givens, is_plural) for each in term.arguments))


def _word(word: Pointer, givens: Sequence[Said]) -> str:
    """A thing of a known kind is called so in the student's language, whatever the text called it."""
    named = {said.form.arguments[0]: said.form.predicate for said in givens if said.form.predicate in _KINDS}
    if word in named and list(named.values()).count(named[word]) == 1:
        return _(_KINDS[named[word]])
    return _("the {0}").format(word.token.text.lower()) if word.token.text.isascii() else phrase(word)
