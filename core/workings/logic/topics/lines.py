"""The predicates for points and lines."""

from workings.languages import N_
from workings.logic.declaring import detail, form, goal
from workings.logic.terms import Sort

Q = Sort.QUANTITY

SLOPE = goal("Slope", N_("the slope"))
LINE_EQUATION = goal("LineEquation", N_("the equation of the line"))
INTERCEPTS = goal("Intercepts", N_("the intercepts"))
X_INTERCEPT = goal("XIntercept", N_("the x-intercept"))
Y_INTERCEPT = goal("YIntercept", N_("the y-intercept"))
HOW_LINES_MEET = goal("HowLinesMeet", N_("whether the lines are parallel, perpendicular or neither"))
POINT_DISTANCE = goal("PointDistance", N_("the distance between the points"))
MIDPOINT = goal("Midpoint", N_("the midpoint"))
CIRCLE_EQUATION = goal("CircleEquation", N_("the equation of the circle"))
CENTER_AND_RADIUS = goal("CenterAndRadius", N_("the center and radius of the circle"))

POINT = detail("Point", N_("we are given the point(s) {0}"), Q)
ORIGIN = detail("Origin", N_("we are given the point (0, 0)"))
HAS_SLOPE = detail("HasSlope", N_("the slope is {0}"), Q)
HAS_X_INTERCEPT = detail("HasXIntercept", N_("the x-intercept is {0}"), Q)
HAS_Y_INTERCEPT = detail("HasYIntercept", N_("the y-intercept is {0}"), Q)
HORIZONTAL = detail("Horizontal", N_("the line is horizontal"))
VERTICAL = detail("Vertical", N_("the line is vertical"))
PARALLEL = detail("Parallel", N_("the line is parallel to the given line"))
PERPENDICULAR = detail("Perpendicular", N_("the line is perpendicular to the given line"))
X_AXIS = detail("XAxis", N_("the given line is the x-axis"))
Y_AXIS = detail("YAxis", N_("the given line is the y-axis"))
HAS_CENTER = detail("HasCenter", N_("the center is {0}"), Q)
HAS_RADIUS = detail("HasRadius", N_("the radius is {0}"), Q)
DIAMETER_ENDS = detail("DiameterEnds", N_("the points are the ends of a diameter"))

SLOPE_INTERCEPT = form("SlopeIntercept", N_("in slope-intercept form"))
POINT_SLOPE = form("PointSlope", N_("in point-slope form"))
STANDARD_LINE = form("StandardLine", N_("in the standard form Ax + By = C"))
