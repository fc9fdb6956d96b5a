"""Functions, inequalities and sets. docs/exams/analysis.md says how they are used."""

from workings.languages import N_
from workings.logic.declaring import exam_object, exam_statement
from workings.logic.terms import Sort

Q, IT, CLAIM = Sort.QUANTITY, Sort.OBJECT, Sort.CLAIM

# A quantifier whose claim comes in the next clause.
WHENEVER = exam_statement("Whenever", N_("what follows holds whenever {0}"), CLAIM)
FOR_SOME = exam_statement("ForSome", N_("what follows holds for some value with {0}"), CLAIM)

IS_ODD = exam_statement("IsOdd", N_("{0} is an odd function"), IT)
IS_EVEN = exam_statement("IsEven", N_("{0} is an even function"), IT)
INCREASES = exam_statement("Increases", N_("{0} is increasing"), IT)
DECREASES = exam_statement("Decreases", N_("{0} is decreasing"), IT)
IS_MONOTONIC = exam_statement("IsMonotonic", N_("{0} is monotonic"), IT)
HAS_PERIOD = exam_statement("HasPeriod", N_("{0} has the period {1}"), IT, Q)
GRAPH_SYMMETRIC = exam_statement("GraphSymmetric", N_("the graph of {0} is symmetric about {1}"), IT, IT)
SAME_GRAPH = exam_statement("SameGraph", N_("{0} has the same graph as {1}"), IT, IT)
MOVE_LEFT = exam_statement("MoveLeft", N_("the graph of {0} is moved left by {1}"), IT, Q)
MOVE_RIGHT = exam_statement("MoveRight", N_("the graph of {0} is moved right by {1}"), IT, Q)
MOVE_UP = exam_statement("MoveUp", N_("the graph of {0} is moved up by {1}"), IT, Q)
MOVE_DOWN = exam_statement("MoveDown", N_("the graph of {0} is moved down by {1}"), IT, Q)
STRETCH = exam_statement("Stretch", N_("the x-coordinates on the graph of {0} are multiplied by {1}"), IT, Q)
IS_SUBSET = exam_statement("IsSubset", N_("{0} is a subset of {1}"), IT, IT)
IS_UNIVERSE = exam_statement("IsUniverse", N_("{0} is the universal set"), IT)
THERE_IS = exam_statement("ThereIs", N_("{0} exists"), IT)

THE_FUNCTION = exam_object("TheFunction", N_("the function"))
THE_IMAGE = exam_object("TheImage", N_("the resulting graph"))
RESTRICTED = exam_object("Over", N_("{0} on {1}"), IT, IT)
DOMAIN_OF = exam_object("DomainOf", N_("the domain of {0}"), IT)
PERIOD_OF = exam_object("PeriodOf", N_("the least positive period of {0}"), IT)
VALUE_AT = exam_object("ValueAt", N_("the value of {0} at {1}"), IT, IT)
ROOTS = exam_object("Roots", N_("the zeros of {0}"), IT)
SOLUTION_SET = exam_object("SolutionSet", N_("the solution set of {0}"), IT)
EXTREME_POINTS = exam_object("ExtremePoints", N_("the extreme points of {0}"), IT)
MAX_POINTS = exam_object("MaxPoints", N_("the local maximum points of {0}"), IT)
MIN_POINTS = exam_object("MinPoints", N_("the local minimum points of {0}"), IT)
LOCAL_MAX = exam_object("LocalMax", N_("the local maximum of {0}"), IT)
LOCAL_MIN = exam_object("LocalMin", N_("the local minimum of {0}"), IT)
WHERE_MAX = exam_object("WhereMax", N_("where {0} is greatest"), IT)
WHERE_MIN = exam_object("WhereMin", N_("where {0} is least"), IT)
WHERE_INCREASING = exam_object("WhereIncreasing", N_("where {0} increases"), IT)
WHERE_DECREASING = exam_object("WhereDecreasing", N_("where {0} decreases"), IT)
SUBSETS = exam_object("Subsets", N_("the subsets of {0}"), IT)
PROPER_SUBSETS = exam_object("ProperSubsets", N_("the proper subsets of {0}"), IT)
NON_EMPTY = exam_object("NonEmpty", N_("{0} other than the empty set"), IT)
