"""The predicates for angles and trigonometric functions."""

from gettext import gettext as _

from workings.logic.declaring import detail, goal, method
from workings.logic.terms import Sort

Q = Sort.QUANTITY

IN_RADIANS = goal("InRadians", _("{0} in radians"), Q)
IN_DEGREES = goal("InDegrees", _("{0} in degrees"), Q)
REFERENCE_ANGLE = goal("ReferenceAngle", _("the reference angle of {0}"), Q)
COTERMINAL = goal("Coterminal", _("the angle within one turn that is coterminal with {0}"), Q)
SINE_OF = goal("SineOf", _("the sine of {0}"), Q)
COSINE_OF = goal("CosineOf", _("the cosine of {0}"), Q)
TANGENT_OF = goal("TangentOf", _("the tangent of {0}"), Q)
SECANT_OF = goal("SecantOf", _("the secant of {0}"), Q)
COSECANT_OF = goal("CosecantOf", _("the cosecant of {0}"), Q)
COTANGENT_OF = goal("CotangentOf", _("the cotangent of {0}"), Q)
SIX_RATIOS = goal("SixRatios", _("the six trigonometric functions of the angle"))
AS_SUM = goal("AsSum", _("{0} as a sum or difference"), Q)
AS_PRODUCT = goal("AsProduct", _("{0} as a product"), Q)
COFUNCTION = goal("Cofunction", _("{0} in terms of its cofunction"), Q)
REDUCED_POWERS = goal("ReducedPowers", _("{0} with no exponent above 1"), Q)
IN_TERMS_OF = goal("InTermsOf", _("the first of {0} in terms of the second"), Q)
IDENTITY = goal("Identity", _("whether the equation is an identity"))
AMPLITUDE = goal("Amplitude", _("the amplitude"))
PERIOD = goal("Period", _("the period"))
PHASE_SHIFT = goal("PhaseShift", _("the phase shift"))
MIDLINE = goal("Midline", _("the midline"))

IN_QUADRANT = detail("InQuadrant", _("the angle is in quadrant {0}"), Q)
HAS_ANGLE = detail("HasAngle", _("the angle is {0}"), Q)

SUM_FORMULA = method("SumFormula", _("a sum or difference formula"))
HALF_ANGLE = method("HalfAngle", _("a half-angle formula"))
