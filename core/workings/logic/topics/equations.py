"""The predicates for equations, inequalities and systems."""

from gettext import gettext as _

from workings.logic.declaring import detail, goal, method
from workings.logic.terms import Sort

FACTORING = method("Factoring", _("factoring"))
COMPLETING_THE_SQUARE = method("CompletingTheSquare", _("completing the square"))
QUADRATIC_FORMULA = method("QuadraticFormula", _("the quadratic formula"))
SQUARE_ROOTS = method("SquareRoots", _("square roots"))
SUBSTITUTION = method("Substitution", _("substitution"))
ELIMINATION = method("Elimination", _("elimination"))

WITHIN = detail("Within", _("only solutions in {0} count"), Sort.QUANTITY)
WITHIN_RANGE = detail("WithinRange", _("only solutions with {0} count"), Sort.RELATION)
OVER_COMPLEX = detail("OverComplex", _("complex solutions count too"))
EITHER = detail("Either", _("we are given {0} or {1}"), Sort.RELATION, Sort.RELATION)
HAS_FACTOR = detail("HasFactor", _("one factor is {0}"), Sort.QUANTITY)

ZEROS = goal("Zeros", _("the zeros"))
ZEROS_OF = goal("ZerosOf", _("the zeros of {0}"), Sort.QUANTITY)
POSSIBLE_ZEROS = goal("PossibleZeros", _("the possible rational zeros"))
DISCRIMINANT = goal("Discriminant", _("the discriminant"))
DISCRIMINANT_OF = goal("DiscriminantOf", _("the discriminant of {0}"), Sort.QUANTITY)
SOLUTION_COUNT = goal("SolutionCount", _("how many solutions there are"))
IS_SOLUTION = goal("IsSolution", _("whether {0} is a solution"), Sort.QUANTITY)
IS_SOLUTION_AT = goal("IsSolutionAt", _("whether {0} is a solution"), Sort.RELATION)
IS_SATISFIED = goal("IsSatisfied", _("whether the given values are a solution"))
