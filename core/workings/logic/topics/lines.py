"""The predicates for points and lines."""

from gettext import gettext as _

from workings.logic.declaring import detail, form, goal
from workings.logic.terms import Sort

Q = Sort.QUANTITY

SLOPE = goal("Slope", _("the slope"))
LINE_EQUATION = goal("LineEquation", _("the equation of the line"))
INTERCEPTS = goal("Intercepts", _("the intercepts"))
X_INTERCEPT = goal("XIntercept", _("the x-intercept"))
Y_INTERCEPT = goal("YIntercept", _("the y-intercept"))
HOW_LINES_MEET = goal("HowLinesMeet", _("whether the lines are parallel, perpendicular or neither"))
POINT_DISTANCE = goal("PointDistance", _("the distance between the points"))
MIDPOINT = goal("Midpoint", _("the midpoint"))
CIRCLE_EQUATION = goal("CircleEquation", _("the equation of the circle"))
CENTER_AND_RADIUS = goal("CenterAndRadius", _("the center and radius of the circle"))

POINT = detail("Point", _("we are given the point(s) {0}"), Q)
ORIGIN = detail("Origin", _("we are given the point (0, 0)"))
HAS_SLOPE = detail("HasSlope", _("the slope is {0}"), Q)
HAS_X_INTERCEPT = detail("HasXIntercept", _("the x-intercept is {0}"), Q)
HAS_Y_INTERCEPT = detail("HasYIntercept", _("the y-intercept is {0}"), Q)
HORIZONTAL = detail("Horizontal", _("the line is horizontal"))
VERTICAL = detail("Vertical", _("the line is vertical"))
PARALLEL = detail("Parallel", _("the line is parallel to the given line"))
PERPENDICULAR = detail("Perpendicular", _("the line is perpendicular to the given line"))
X_AXIS = detail("XAxis", _("the given line is the x-axis"))
Y_AXIS = detail("YAxis", _("the given line is the y-axis"))
HAS_CENTER = detail("HasCenter", _("the center is {0}"), Q)
HAS_RADIUS = detail("HasRadius", _("the radius is {0}"), Q)
DIAMETER_ENDS = detail("DiameterEnds", _("the points are the ends of a diameter"))

SLOPE_INTERCEPT = form("SlopeIntercept", _("in slope-intercept form"))
POINT_SLOPE = form("PointSlope", _("in point-slope form"))
STANDARD_LINE = form("StandardLine", _("in the standard form Ax + By = C"))
