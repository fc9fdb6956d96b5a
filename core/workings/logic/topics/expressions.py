"""The predicates for rewriting expressions."""

from gettext import gettext as _

from workings.logic.declaring import detail, goal, method
from workings.logic.terms import Sort

Q = Sort.QUANTITY

POSITIVE_LETTERS = detail("PositiveLetters", _("all variables are positive"))
GCF_FACTORED = goal("GcfFactored", _("{0} with its greatest common factor taken out"), Q)
PERFECT_SQUARE = goal("PerfectSquare", _("the perfect square that begins with {0}"), Q)
COMPLETED_SQUARE = goal("CompletedSquare", _("{0} with its square completed"), Q)

# The argument is a division, or else the divisor of a polynomial that an equation gives.
QUOTIENT = goal("PolynomialQuotient", _("the quotient for {0}"), Q)
REMAINDER = goal("PolynomialRemainder", _("the remainder for {0}"), Q)
FACTOR_TEST = goal("FactorTest", _("whether the divisor is a factor, for {0}"), Q)
LONG_DIVISION = method("LongDivision", _("long division"))
SYNTHETIC_DIVISION = method("SyntheticDivision", _("synthetic division"))

EXCLUDED_VALUES = goal("ExcludedValues", _("the values for which {0} is undefined"), Q)
OVER_LCD = goal("OverLcd", _("{0} over their least common denominator"), Q)
PARTIAL_FRACTIONS = goal("PartialFractions", _("the partial fractions of {0}"), Q)
CLEARING = method("ClearingFractions", _("the least common denominator"))
AS_DIVISION = method("AsDivision", _("division of the top by the bottom"))

AS_POWER = goal("AsPower", _("{0} written with an exponent"), Q)
AS_RADICAL = goal("AsRadical", _("{0} written as a radical"), Q)

CONDENSED = goal("Condensed", _("{0} as a single logarithm"), Q)
CHANGED_BASE = goal("ChangedBase", _("{0} by the change-of-base formula"), Q)
NEW_BASE = detail("NewBase", _("the new base is {0}"), Q)
EXPONENTIAL_FORM = goal("ExponentialForm", _("the equation in exponential form"))
LOGARITHMIC_FORM = goal("LogarithmicForm", _("the equation in logarithmic form"))

CONJUGATE = goal("Conjugate", _("the conjugate of {0}"), Q)
MODULUS = goal("Modulus", _("the absolute value of {0}"), Q)

# These ask about the polynomial that this detail or an equation gives.
POLYNOMIAL = detail("Polynomial", _("the polynomial is {0}"), Q)
DEGREE = goal("PolynomialDegree", _("the degree"))
LEADING_TERM = goal("LeadingTerm", _("the leading term"))
LEADING_COEFFICIENT = goal("LeadingCoefficient", _("the leading coefficient"))
POLYNOMIAL_KIND = goal("PolynomialKind", _("the kind of polynomial"))
TERMS = goal("PolynomialTerms", _("the terms"))
COEFFICIENTS = goal("Coefficients", _("the coefficients"))
LIKE_TERMS = goal("LikeTerms", _("the like terms"))
