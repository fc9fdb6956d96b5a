"""The predicates for equations, inequalities and systems."""

from workings.languages import N_
from workings.logic.declaring import detail, goal, method
from workings.logic.terms import Sort

FACTORING = method("Factoring", N_("factoring"))
COMPLETING_THE_SQUARE = method("CompletingTheSquare", N_("completing the square"))
QUADRATIC_FORMULA = method("QuadraticFormula", N_("the quadratic formula"))
SQUARE_ROOTS = method("SquareRoots", N_("square roots"))
SUBSTITUTION = method("Substitution", N_("substitution"))
ELIMINATION = method("Elimination", N_("elimination"))

WITHIN = detail("Within", N_("only solutions in {0} count"), Sort.QUANTITY)
WITHIN_RANGE = detail("WithinRange", N_("only solutions with {0} count"), Sort.RELATION)
OVER_COMPLEX = detail("OverComplex", N_("complex solutions count too"))
EITHER = detail("Either", N_("we are given {0} or {1}"), Sort.RELATION, Sort.RELATION)
HAS_FACTOR = detail("HasFactor", N_("one factor is {0}"), Sort.QUANTITY)

ZEROS = goal("Zeros", N_("the zeros"))
ZEROS_OF = goal("ZerosOf", N_("the zeros of {0}"), Sort.QUANTITY)
POSSIBLE_ZEROS = goal("PossibleZeros", N_("the possible rational zeros"))
DISCRIMINANT = goal("Discriminant", N_("the discriminant"))
DISCRIMINANT_OF = goal("DiscriminantOf", N_("the discriminant of {0}"), Sort.QUANTITY)
SOLUTION_COUNT = goal("SolutionCount", N_("how many solutions there are"))
IS_SOLUTION = goal("IsSolution", N_("whether {0} is a solution"), Sort.QUANTITY)
IS_SOLUTION_AT = goal("IsSolutionAt", N_("whether {0} is a solution"), Sort.RELATION)
IS_SATISFIED = goal("IsSatisfied", N_("whether the given values are a solution"))
