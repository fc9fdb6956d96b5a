"""The predicates for functions and their graphs."""

from workings.languages import N_
from workings.logic.declaring import detail, goal
from workings.logic.terms import Sort

Q = Sort.QUANTITY

DOMAIN = goal("Domain", N_("the domain"))
RANGE = goal("Range", N_("the range"))
INVERSE_FUNCTION = goal("InverseFunction", N_("the inverse function"))
ARE_INVERSES = goal("AreInverses", N_("whether the functions are inverses"))
VERTEX = goal("Vertex", N_("the vertex"))
AXIS_OF_SYMMETRY = goal("AxisOfSymmetry", N_("the axis of symmetry"))
VERTEX_FORM = goal("VertexForm", N_("the vertex form"))
MAXIMUM = goal("Maximum", N_("the maximum value"))
MINIMUM = goal("Minimum", N_("the minimum value"))
EXTREMUM = goal("Extremum", N_("the maximum or minimum value"))
EXTREMUM_PLACE = goal("ExtremumPlace", N_("where the maximum or minimum occurs"))
AVERAGE_RATE = goal("AverageRate", N_("the average rate of change"))
PARITY = goal("Parity", N_("whether the function is even, odd or neither"))
VERTICAL_ASYMPTOTES = goal("VerticalAsymptotes", N_("the vertical asymptotes"))
HORIZONTAL_ASYMPTOTE = goal("HorizontalAsymptote", N_("the horizontal or slant asymptote"))

FUNCTION = detail("Function", N_("the function in question is {0}"), Q)
ON_INTERVAL = detail("OnInterval", N_("the input runs over {0}"), Q)
AT_INPUT = detail("AtInput", N_("the input is {0}"), Q)
HAS_OUTPUT = detail("HasOutput", N_("the output is {0}"), Q)
