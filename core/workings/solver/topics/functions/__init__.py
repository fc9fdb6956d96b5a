"""Functions: their values, domains, inverses and graphs."""

from workings.logic.topics import equations
from workings.logic.topics import functions as goals
from workings.solver.topics.functions import (
    asymptotes,
    domains,
    inverses,
    parabolas,
    ranges,
    rates,
    solving,
    symmetry,
    values,
)
from workings.solver.topics.functions.findings import topic_for, topic_of
from workings.solver.topics.topic import Topic

_FINDERS = {
    goals.DOMAIN: domains.domain,
    goals.RANGE: ranges.range_,
    goals.INVERSE_FUNCTION: inverses.inverse,
    goals.ARE_INVERSES: symmetry.are_inverses,
    goals.PARITY: symmetry.parity,
    goals.VERTEX: parabolas.vertex,
    goals.AXIS_OF_SYMMETRY: parabolas.axis,
    goals.VERTEX_FORM: parabolas.vertex_form,
    **dict.fromkeys((goals.MAXIMUM, goals.MINIMUM), ranges.extreme_value),
    **dict.fromkeys((goals.EXTREMUM, goals.EXTREMUM_PLACE), parabolas.extremum),
    goals.AVERAGE_RATE: rates.average_rate,
}
_ASYMPTOTES = {goals.VERTICAL_ASYMPTOTES: asymptotes.vertical, goals.HORIZONTAL_ASYMPTOTE: asymptotes.horizontal}

TOPICS: tuple[Topic, ...] = (
    topic_for(_FINDERS, goals.FUNCTION, goals.ON_INTERVAL),
    topic_for(_ASYMPTOTES, goals.FUNCTION),
    Topic(
        lambda problem: values.claims(problem) and values.is_equation(problem),
        solving.solution,
        solving.solution_steps,
        heeds=(goals.HAS_OUTPUT, goals.ON_INTERVAL, equations.WITHIN, equations.WITHIN_RANGE, equations.OVER_COMPLEX),
    ),
    topic_of(values.claims, values.evaluated, goals.AT_INPUT),
)
