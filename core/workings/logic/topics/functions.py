"""The predicates for functions and their graphs."""

from gettext import gettext as _

from workings.logic.declaring import detail, goal
from workings.logic.terms import Sort

Q = Sort.QUANTITY

DOMAIN = goal("Domain", _("the domain"))
RANGE = goal("Range", _("the range"))
INVERSE_FUNCTION = goal("InverseFunction", _("the inverse function"))
ARE_INVERSES = goal("AreInverses", _("whether the functions are inverses"))
VERTEX = goal("Vertex", _("the vertex"))
AXIS_OF_SYMMETRY = goal("AxisOfSymmetry", _("the axis of symmetry"))
VERTEX_FORM = goal("VertexForm", _("the vertex form"))
MAXIMUM = goal("Maximum", _("the maximum value"))
MINIMUM = goal("Minimum", _("the minimum value"))
EXTREMUM = goal("Extremum", _("the maximum or minimum value"))
EXTREMUM_PLACE = goal("ExtremumPlace", _("where the maximum or minimum occurs"))
AVERAGE_RATE = goal("AverageRate", _("the average rate of change"))
PARITY = goal("Parity", _("whether the function is even, odd or neither"))
VERTICAL_ASYMPTOTES = goal("VerticalAsymptotes", _("the vertical asymptotes"))
HORIZONTAL_ASYMPTOTE = goal("HorizontalAsymptote", _("the horizontal or slant asymptote"))

FUNCTION = detail("Function", _("the function in question is {0}"), Q)
ON_INTERVAL = detail("OnInterval", _("the input runs over {0}"), Q)
AT_INPUT = detail("AtInput", _("the input is {0}"), Q)
HAS_OUTPUT = detail("HasOutput", _("the output is {0}"), Q)
