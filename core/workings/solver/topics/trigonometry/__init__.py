"""Angles, trigonometric values and identities."""

from dataclasses import replace

from workings.logic.terms import Predicate
from workings.logic.topics import trigonometry as said
from workings.logic.topics.functions import FUNCTION
from workings.logic.topics.lines import POINT
from workings.notation.tree import letters
from workings.solver.problem import Problem
from workings.solver.topics.functions.findings import topic_for, topic_of
from workings.solver.topics.topic import Topic
from workings.solver.topics.trigonometry import angles, ratios, rewriting, waves
from workings.solver.topics.trigonometry.inert import ratios_in
from workings.solver.topics.trigonometry.values import degrees_of

_FINDERS = {
    said.IN_RADIANS: angles.in_radians,
    said.IN_DEGREES: angles.in_degrees,
    said.COTERMINAL: angles.coterminal,
    said.REFERENCE_ANGLE: angles.reference_angle,
    said.COFUNCTION: rewriting.cofunction,
    said.IN_TERMS_OF: rewriting.in_terms_of,
    said.IDENTITY: rewriting.identity,
    **dict.fromkeys((said.AS_SUM, said.AS_PRODUCT, said.REDUCED_POWERS), rewriting.rewritten),
}


def _methods(problem: Problem) -> tuple[Predicate, ...]:
    """sin 15° can be had from 45° − 30° or from half of 30°."""
    tree = rewriting.asked_in(problem)
    calls = ratios_in(tree) if tree and not letters(tree) else []
    has_choice = len(calls) == 1 and degrees_of(calls[0].arguments[0]) % 90 in (15, 75)
    return (said.SUM_FORMULA, said.HALF_ANGLE) if has_choice else ()


TOPICS: tuple[Topic, ...] = (
    topic_of(rewriting.has_blank, rewriting.missing_angle),
    topic_for(_FINDERS),
    topic_for(dict.fromkeys((said.AMPLITUDE, said.PERIOD, said.PHASE_SHIFT, said.MIDLINE), waves.feature), FUNCTION),
    topic_for({said.SIX_RATIOS: ratios.six_ratios}, said.HAS_ANGLE, POINT, *ratios.PLACES),
    topic_of(ratios.claims, ratios.from_given, *ratios.PLACES),
    replace(topic_of(rewriting.claims, rewriting.simplified), methods=_methods),
)
