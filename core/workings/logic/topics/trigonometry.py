"""The predicates for angles and trigonometric functions."""

from workings.languages import N_
from workings.logic.declaring import detail, goal, method
from workings.logic.terms import Sort

Q = Sort.QUANTITY

IN_RADIANS = goal("InRadians", N_("{0} in radians"), Q)
IN_DEGREES = goal("InDegrees", N_("{0} in degrees"), Q)
REFERENCE_ANGLE = goal("ReferenceAngle", N_("the reference angle of {0}"), Q)
COTERMINAL = goal("Coterminal", N_("the angle within one turn that is coterminal with {0}"), Q)
SINE_OF = goal("SineOf", N_("the sine of {0}"), Q)
COSINE_OF = goal("CosineOf", N_("the cosine of {0}"), Q)
TANGENT_OF = goal("TangentOf", N_("the tangent of {0}"), Q)
SECANT_OF = goal("SecantOf", N_("the secant of {0}"), Q)
COSECANT_OF = goal("CosecantOf", N_("the cosecant of {0}"), Q)
COTANGENT_OF = goal("CotangentOf", N_("the cotangent of {0}"), Q)
SIX_RATIOS = goal("SixRatios", N_("the six trigonometric functions of the angle"))
AS_SUM = goal("AsSum", N_("{0} as a sum or difference"), Q)
AS_PRODUCT = goal("AsProduct", N_("{0} as a product"), Q)
COFUNCTION = goal("Cofunction", N_("{0} in terms of its cofunction"), Q)
REDUCED_POWERS = goal("ReducedPowers", N_("{0} with no exponent above 1"), Q)
IN_TERMS_OF = goal("InTermsOf", N_("the first of {0} in terms of the second"), Q)
IDENTITY = goal("Identity", N_("whether the equation is an identity"))
AMPLITUDE = goal("Amplitude", N_("the amplitude"))
PERIOD = goal("Period", N_("the period"))
PHASE_SHIFT = goal("PhaseShift", N_("the phase shift"))
MIDLINE = goal("Midline", N_("the midline"))

IN_QUADRANT = detail("InQuadrant", N_("the angle is in quadrant {0}"), Q)
HAS_ANGLE = detail("HasAngle", N_("the angle is {0}"), Q)

SUM_FORMULA = method("SumFormula", N_("a sum or difference formula"))
HALF_ANGLE = method("HalfAngle", N_("a half-angle formula"))
