"""The predicates for number forms, divisibility, units and averages."""

from workings.languages import N_
from workings.logic.declaring import detail, form, goal, method
from workings.logic.terms import Sort

Q = Sort.QUANTITY

FRACTION = form("Fraction", N_("as a fraction"))
DECIMAL = form("Decimal", N_("as a decimal"))
MIXED_NUMBER = form("MixedNumber", N_("as a mixed number"))
SCIENTIFIC = form("Scientific", N_("in scientific notation"))
EXACT = form("Exact", N_("exactly"))

ROUND_TO_NEAREST = detail("RoundToNearest", N_("round to the nearest {0}"), Q)
SIGNIFICANT_FIGURES = detail("SignificantFigures", N_("round to {0} significant figure(s)"), Q)

RATIO = goal("Ratio", N_("the ratio of {0} to {1}"), Q, Q)
WITH_DENOMINATOR = goal("WithDenominator", N_("{0} written with the denominator {1}"), Q, Q)
RECIPROCAL = goal("Reciprocal", N_("the reciprocal of {0}"), Q)

PRIME_FACTORS = goal("PrimeFactors", N_("the prime factorization of {0}"), Q)
IS_PRIME = goal("IsPrime", N_("whether {0} is prime or composite"), Q)
DIVISORS = goal("Divisors", N_("all the factors of {0}"), Q)
IS_DIVISIBLE = goal("IsDivisible", N_("whether {0} is divisible by {1}"), Q, Q)
MULTIPLES = goal("Multiples", N_("the first {1} multiples of {0}"), Q, Q)
MULTIPLES_BELOW = goal("MultiplesBelow", N_("the multiples of {0} that are less than {1}"), Q, Q)
GCF = goal("Gcf", N_("the greatest common factor of {0}"), Q)
LCM = goal("Lcm", N_("the least common multiple of {0}"), Q)
LCD = goal("Lcd", N_("the least common denominator of {0}"), Q)
BY_PRIMES = method("ByPrimes", N_("prime factors"))
BY_LISTING = method("ByListing", N_("lists of factors or multiples"))
FACTOR_TREE = method("FactorTree", N_("a factor tree"))
LADDER = method("Ladder", N_("the ladder method"))

MEAN = goal("Mean", N_("the mean of {0}"), Q)
MEDIAN = goal("Median", N_("the median of {0}"), Q)
MODE = goal("Mode", N_("the mode of {0}"), Q)
DATA_RANGE = goal("DataRange", N_("the range of the numbers {0}"), Q)
