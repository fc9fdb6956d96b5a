"""Points and lines."""

from workings.logic.topics import lines as said
from workings.logic.topics.functions import FUNCTION
from workings.solver.topics.functions.findings import topic_for, topic_of
from workings.solver.topics.lines import equations, intercepts, measures, slopes
from workings.solver.topics.topic import Topic

_POINTS = (said.POINT, said.ORIGIN)
_DIRECTIONS = (said.HORIZONTAL, said.VERTICAL, said.PARALLEL, said.PERPENDICULAR, said.X_AXIS, said.Y_AXIS)
_FORMS = (said.SLOPE_INTERCEPT, said.POINT_SLOPE, said.STANDARD_LINE)
_LINE = (*_POINTS, *_DIRECTIONS, *_FORMS, said.HAS_SLOPE, said.HAS_X_INTERCEPT, said.HAS_Y_INTERCEPT)

TOPICS: tuple[Topic, ...] = (
    topic_for({said.SLOPE: slopes.slope, said.LINE_EQUATION: equations.line_equation}, *_LINE),
    topic_for(
        dict.fromkeys((said.INTERCEPTS, said.X_INTERCEPT, said.Y_INTERCEPT), intercepts.intercepts), FUNCTION, *_LINE
    ),
    topic_for({said.HOW_LINES_MEET: slopes.how_lines_meet}, *_POINTS, said.PARALLEL, said.PERPENDICULAR),
    topic_for({said.POINT_DISTANCE: measures.distance, said.MIDPOINT: measures.midpoint}, *_POINTS),
    topic_for(
        {said.CIRCLE_EQUATION: measures.circle, said.CENTER_AND_RADIUS: measures.center_and_radius},
        *_POINTS,
        said.HAS_CENTER,
        said.HAS_RADIUS,
        said.DIAMETER_ENDS,
    ),
    topic_of(slopes.asks_for_a_coordinate, slopes.coordinate, said.POINT, said.HAS_SLOPE),
)
