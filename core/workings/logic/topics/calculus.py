"""The predicates for limits, derivatives and integrals."""

from workings.languages import N_
from workings.logic.declaring import detail, goal, method
from workings.logic.terms import Sort

Q = Sort.QUANTITY

LIMIT = goal("Limit", N_("the limit"))
DERIVATIVE = goal("Derivative", N_("the derivative"))
NTH_DERIVATIVE = goal("NthDerivative", N_("the derivative of order {0}"), Q)
TANGENT_LINE = goal("TangentLine", N_("the tangent line"))
INTEGRAL = goal("Integral", N_("the integral"))
CONTINUITY = goal("Continuity", N_("whether or where the function is continuous"))

APPROACHES = detail("Approaches", N_("the variable approaches {0}"), Q)
TO_INFINITY = detail("ToInfinity", N_("the variable approaches ∞"))
TO_MINUS_INFINITY = detail("ToMinusInfinity", N_("the variable approaches −∞"))
FROM_LEFT = detail("FromLeft", N_("it approaches from the left"))
FROM_RIGHT = detail("FromRight", N_("it approaches from the right"))
WITH_RESPECT_TO = detail("WithRespectTo", N_("the variable is {0}"), Q)

DEFINITION = method("Definition", N_("the definition of the derivative"))
DERIVATIVE_RULES = method("DerivativeRules", N_("the rules of differentiation"))
LHOPITAL = method("LHopital", N_("L'Hôpital's rule"))
BY_PARTS = method("ByParts", N_("integration by parts"))
