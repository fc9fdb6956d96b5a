"""The predicates for limits, derivatives and integrals."""

from gettext import gettext as _

from workings.logic.declaring import detail, goal, method
from workings.logic.terms import Sort

Q = Sort.QUANTITY

LIMIT = goal("Limit", _("the limit"))
DERIVATIVE = goal("Derivative", _("the derivative"))
NTH_DERIVATIVE = goal("NthDerivative", _("the derivative of order {0}"), Q)
TANGENT_LINE = goal("TangentLine", _("the tangent line"))
INTEGRAL = goal("Integral", _("the integral"))
CONTINUITY = goal("Continuity", _("whether or where the function is continuous"))

APPROACHES = detail("Approaches", _("the variable approaches {0}"), Q)
TO_INFINITY = detail("ToInfinity", _("the variable approaches ∞"))
TO_MINUS_INFINITY = detail("ToMinusInfinity", _("the variable approaches −∞"))
FROM_LEFT = detail("FromLeft", _("it approaches from the left"))
FROM_RIGHT = detail("FromRight", _("it approaches from the right"))
WITH_RESPECT_TO = detail("WithRespectTo", _("the variable is {0}"), Q)

DEFINITION = method("Definition", _("the definition of the derivative"))
DERIVATIVE_RULES = method("DerivativeRules", _("the rules of differentiation"))
LHOPITAL = method("LHopital", _("L'Hôpital's rule"))
BY_PARTS = method("ByParts", _("integration by parts"))
