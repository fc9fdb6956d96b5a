"""The predicates for sequences, series and the binomial theorem."""

from gettext import gettext as _

from workings.logic.declaring import detail, goal, method
from workings.logic.terms import Sort

Q = Sort.QUANTITY

ARITHMETIC = detail("Arithmetic", _("the sequence is arithmetic"))
GEOMETRIC = detail("Geometric", _("the sequence is geometric"))
TERMS = detail("Terms", _("the terms are {0}"), Q)
TERM_IS = detail("TermIs", _("term number {0} is {1}"), Q, Q)
DIFFERENCE_IS = detail("DifferenceIs", _("the common difference is {0}"), Q)
RATIO_IS = detail("RatioIs", _("the common ratio is {0}"), Q)

FIRST_TERMS = goal("FirstTerms", _("the first {0} terms"), Q)
NEXT_TERMS = goal("NextTerms", _("the next {0} term(s)"), Q)
NTH_TERM = goal("NthTerm", _("term number {0}"), Q)
GENERAL_TERM = goal("GeneralTerm", _("a formula for the general term"))
RECURSIVE_FORMULA = goal("RecursiveFormula", _("a recursive formula"))
COMMON_DIFFERENCE = goal("CommonDifference", _("the common difference, if there is one"))
COMMON_RATIO = goal("CommonRatio", _("the common ratio, if there is one"))
SEQUENCE_KIND = goal("SequenceKind", _("whether the sequence is arithmetic or geometric"))
TERM_COUNT = goal("TermCount", _("the number of terms"))
PARTIAL_SUM = goal("PartialSum", _("the sum of the first {0} terms"), Q)
SERIES_SUM = goal("SeriesSum", _("the sum of all the terms"))
INFINITE_SUM = goal("InfiniteSum", _("the sum of the infinite series"))
SIGMA_FORM = goal("SigmaForm", _("the sum in summation notation"))

BINOMIAL_TERM = goal("BinomialTerm", _("term number {1} in the expansion of {0}"), Q, Q)
BINOMIAL_START = goal("BinomialStart", _("the first {1} terms in the expansion of {0}"), Q, Q)
TERM_WITH = goal("TermWith", _("the term with {1} in the expansion of {0}"), Q, Q)
COEFFICIENT_OF = goal("CoefficientOf", _("the coefficient of {1} in the expansion of {0}"), Q, Q)
BINOMIAL_THEOREM = method("BinomialTheorem", _("the binomial theorem"))
PASCALS_TRIANGLE = method("PascalsTriangle", _("Pascal's triangle"))
