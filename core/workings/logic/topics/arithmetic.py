"""The predicates for number forms, divisibility, units and averages."""

from gettext import gettext as _

from workings.logic.declaring import detail, form, goal, method
from workings.logic.terms import Sort

Q = Sort.QUANTITY

FRACTION = form("Fraction", _("as a fraction"))
DECIMAL = form("Decimal", _("as a decimal"))
MIXED_NUMBER = form("MixedNumber", _("as a mixed number"))
SCIENTIFIC = form("Scientific", _("in scientific notation"))
EXACT = form("Exact", _("exactly"))

ROUND_TO_NEAREST = detail("RoundToNearest", _("round to the nearest {0}"), Q)
SIGNIFICANT_FIGURES = detail("SignificantFigures", _("round to {0} significant figure(s)"), Q)

RATIO = goal("Ratio", _("the ratio of {0} to {1}"), Q, Q)
WITH_DENOMINATOR = goal("WithDenominator", _("{0} written with the denominator {1}"), Q, Q)
RECIPROCAL = goal("Reciprocal", _("the reciprocal of {0}"), Q)

PRIME_FACTORS = goal("PrimeFactors", _("the prime factorization of {0}"), Q)
IS_PRIME = goal("IsPrime", _("whether {0} is prime or composite"), Q)
DIVISORS = goal("Divisors", _("all the factors of {0}"), Q)
IS_DIVISIBLE = goal("IsDivisible", _("whether {0} is divisible by {1}"), Q, Q)
MULTIPLES = goal("Multiples", _("the first {1} multiples of {0}"), Q, Q)
MULTIPLES_BELOW = goal("MultiplesBelow", _("the multiples of {0} that are less than {1}"), Q, Q)
GCF = goal("Gcf", _("the greatest common factor of {0}"), Q)
LCM = goal("Lcm", _("the least common multiple of {0}"), Q)
LCD = goal("Lcd", _("the least common denominator of {0}"), Q)
BY_PRIMES = method("ByPrimes", _("prime factors"))
BY_LISTING = method("ByListing", _("lists of factors or multiples"))
FACTOR_TREE = method("FactorTree", _("a factor tree"))
LADDER = method("Ladder", _("the ladder method"))

MEAN = goal("Mean", _("the mean of {0}"), Q)
MEDIAN = goal("Median", _("the median of {0}"), Q)
MODE = goal("Mode", _("the mode of {0}"), Q)
DATA_RANGE = goal("DataRange", _("the range of the numbers {0}"), Q)
