"""The predicates for rewriting expressions."""

from workings.languages import N_
from workings.logic.declaring import detail, goal, method
from workings.logic.terms import Sort

Q = Sort.QUANTITY

POSITIVE_LETTERS = detail("PositiveLetters", N_("all variables are positive"))
GCF_FACTORED = goal("GcfFactored", N_("{0} with its greatest common factor taken out"), Q)
PERFECT_SQUARE = goal("PerfectSquare", N_("the perfect square that begins with {0}"), Q)
COMPLETED_SQUARE = goal("CompletedSquare", N_("{0} with its square completed"), Q)

# The argument is a division, or else the divisor of a polynomial that an equation gives.
QUOTIENT = goal("PolynomialQuotient", N_("the quotient for {0}"), Q)
REMAINDER = goal("PolynomialRemainder", N_("the remainder for {0}"), Q)
FACTOR_TEST = goal("FactorTest", N_("whether the divisor is a factor, for {0}"), Q)
LONG_DIVISION = method("LongDivision", N_("long division"))
SYNTHETIC_DIVISION = method("SyntheticDivision", N_("synthetic division"))

EXCLUDED_VALUES = goal("ExcludedValues", N_("the values for which {0} is undefined"), Q)
OVER_LCD = goal("OverLcd", N_("{0} over their least common denominator"), Q)
PARTIAL_FRACTIONS = goal("PartialFractions", N_("the partial fractions of {0}"), Q)
CLEARING = method("ClearingFractions", N_("the least common denominator"))
AS_DIVISION = method("AsDivision", N_("division of the top by the bottom"))

AS_POWER = goal("AsPower", N_("{0} written with an exponent"), Q)
AS_RADICAL = goal("AsRadical", N_("{0} written as a radical"), Q)

CONDENSED = goal("Condensed", N_("{0} as a single logarithm"), Q)
CHANGED_BASE = goal("ChangedBase", N_("{0} by the change-of-base formula"), Q)
NEW_BASE = detail("NewBase", N_("the new base is {0}"), Q)
EXPONENTIAL_FORM = goal("ExponentialForm", N_("the equation in exponential form"))
LOGARITHMIC_FORM = goal("LogarithmicForm", N_("the equation in logarithmic form"))

CONJUGATE = goal("Conjugate", N_("the conjugate of {0}"), Q)
MODULUS = goal("Modulus", N_("the absolute value of {0}"), Q)

# These ask about the polynomial that this detail or an equation gives.
POLYNOMIAL = detail("Polynomial", N_("the polynomial is {0}"), Q)
DEGREE = goal("PolynomialDegree", N_("the degree"))
LEADING_TERM = goal("LeadingTerm", N_("the leading term"))
LEADING_COEFFICIENT = goal("LeadingCoefficient", N_("the leading coefficient"))
POLYNOMIAL_KIND = goal("PolynomialKind", N_("the kind of polynomial"))
TERMS = goal("PolynomialTerms", N_("the terms"))
COEFFICIENTS = goal("Coefficients", N_("the coefficients"))
LIKE_TERMS = goal("LikeTerms", N_("the like terms"))
