"""The rules for points and lines."""

from enum import auto

from workings.solver.derivation import Rule


class LineRule(Rule):
    SLOPE_FORMULA = auto()
    READ_SLOPE = auto()
    LEVEL = auto()
    FLAT = auto()
    NO_RUN = auto()
    ISOLATE_Y = auto()
    SAME_X = auto()
    UPRIGHT = auto()
    UNDEFINED_SLOPE = auto()
    PARALLEL_SLOPE = auto()
    PERPENDICULAR_SLOPE = auto()
    PARALLEL_TO_AXIS = auto()
    PERPENDICULAR_TO_AXIS = auto()

    HORIZONTAL_LINE = auto()
    VERTICAL_LINE = auto()
    SLOPE_AND_INTERCEPT = auto()
    POINT_SLOPE = auto()
    SLOPE_INTERCEPT_FORM = auto()
    STANDARD_FORM = auto()

    PARALLEL = auto()
    PERPENDICULAR = auto()
    SAME_LINE = auto()
    BOTH_VERTICAL = auto()
    LIKE_THE_AXES = auto()
    NEITHER = auto()

    ON_X_AXIS = auto()
    ON_Y_AXIS = auto()
    AS_POINTS = auto()
    MISSES_AXIS = auto()
    NO_X_INTERCEPT = auto()
    NO_Y_INTERCEPT = auto()
    NO_INTERCEPTS = auto()

    DISTANCE_FORMULA = auto()
    MIDPOINT_FORMULA = auto()
    COORDINATES = auto()
    SIMPLIFY_ROOT = auto()
    CIRCLE_FORMULA = auto()
    COMPLETE_SQUARES = auto()
    READ_CIRCLE = auto()
    CENTER_AND_RADIUS = auto()
