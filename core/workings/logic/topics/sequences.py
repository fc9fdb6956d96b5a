"""The predicates for sequences, series and the binomial theorem."""

from workings.languages import N_
from workings.logic.declaring import detail, goal, method
from workings.logic.terms import Sort

Q = Sort.QUANTITY

ARITHMETIC = detail("Arithmetic", N_("the sequence is arithmetic"))
GEOMETRIC = detail("Geometric", N_("the sequence is geometric"))
TERMS = detail("Terms", N_("the terms are {0}"), Q)
TERM_IS = detail("TermIs", N_("term number {0} is {1}"), Q, Q)
DIFFERENCE_IS = detail("DifferenceIs", N_("the common difference is {0}"), Q)
RATIO_IS = detail("RatioIs", N_("the common ratio is {0}"), Q)

FIRST_TERMS = goal("FirstTerms", N_("the first {0} terms"), Q)
NEXT_TERMS = goal("NextTerms", N_("the next {0} term(s)"), Q)
NTH_TERM = goal("NthTerm", N_("term number {0}"), Q)
GENERAL_TERM = goal("GeneralTerm", N_("a formula for the general term"))
RECURSIVE_FORMULA = goal("RecursiveFormula", N_("a recursive formula"))
COMMON_DIFFERENCE = goal("CommonDifference", N_("the common difference, if there is one"))
COMMON_RATIO = goal("CommonRatio", N_("the common ratio, if there is one"))
SEQUENCE_KIND = goal("SequenceKind", N_("whether the sequence is arithmetic or geometric"))
TERM_COUNT = goal("TermCount", N_("the number of terms"))
PARTIAL_SUM = goal("PartialSum", N_("the sum of the first {0} terms"), Q)
SERIES_SUM = goal("SeriesSum", N_("the sum of all the terms"))
INFINITE_SUM = goal("InfiniteSum", N_("the sum of the infinite series"))
SIGMA_FORM = goal("SigmaForm", N_("the sum in summation notation"))

BINOMIAL_TERM = goal("BinomialTerm", N_("term number {1} in the expansion of {0}"), Q, Q)
BINOMIAL_START = goal("BinomialStart", N_("the first {1} terms in the expansion of {0}"), Q, Q)
TERM_WITH = goal("TermWith", N_("the term with {1} in the expansion of {0}"), Q, Q)
COEFFICIENT_OF = goal("CoefficientOf", N_("the coefficient of {1} in the expansion of {0}"), Q, Q)
BINOMIAL_THEOREM = method("BinomialTheorem", N_("the binomial theorem"))
PASCALS_TRIANGLE = method("PascalsTriangle", N_("Pascal's triangle"))
