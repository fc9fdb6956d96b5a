"""A sentence for each rule about functions, inequalities and sets."""

from workings.languages import N_
from workings.solver.derivation import Rule
from workings.solver.exams.analysis.rules import Analysis

SENTENCES: dict[Rule, str] = {
    Analysis.REQUIREMENTS: N_(
        "For {0} to be defined, no denominator may be 0, nothing under a square root may be negative, "
        "and what is inside a logarithm must be positive."
    ),
    Analysis.SOLVE: N_("Test the places where the sides are equal or stop being defined, and each interval between."),
    Analysis.CASE: N_("When {0}, the result is {1}."),
    Analysis.WORK_OUT_SET: N_("Work out the set {0}."),
    Analysis.LIST_PAIRS: N_("The pairs that meet the conditions are {0}."),
    Analysis.COUNT: N_("Count them."),
    Analysis.COUNT_SUBSETS: N_("Each of the {0} elements is either in a subset or not. Leave out {1} of the subsets."),
    Analysis.SUBSTITUTE: N_("Substitute {1} into {0}."),
    Analysis.BY_SYMMETRY: N_("The function's symmetry or period gives {0}."),
    Analysis.MOVE_GRAPH: N_("The transformed graph is {0}."),
    Analysis.FORMULA_THERE: N_("Where {1}, the formula is {0}."),
    Analysis.WORK_OUT: N_("So {1} comes to {0}."),
    Analysis.DIFFERENTIATE: N_("Differentiate {0}."),
    Analysis.RISES: N_("The function increases where its derivative is positive."),
    Analysis.FALLS: N_("The function decreases where its derivative is negative."),
    Analysis.TURNS: N_("The function turns where its derivative changes sign."),
    Analysis.LEAST: N_("So this is the least value of {0}."),
    Analysis.GREATEST: N_("So this is the greatest value of {0}."),
    Analysis.RANGE: N_("The range of {0} runs between its values and limits at the turning points and the ends."),
    Analysis.ONE_WAVE: N_("Write {0} with one angle. The amplitude of a sin u + b cos u is √(a² + b²)."),
    Analysis.PERIOD: N_("Find the least shift after which {0} repeats. For sin ωx and cos ωx it is 2π/|ω|."),
    Analysis.TANGENT: N_("The tangent passes through the curve's point at {1}, and its slope is the derivative there."),
    Analysis.ODD: N_("An odd function has opposite values at opposite inputs, so {0}."),
    Analysis.EVEN: N_("An even function has equal values at opposite inputs, so {0}."),
    Analysis.IDENTITY: N_("We need {0} at every input."),
    Analysis.FLAT_THERE: N_("The derivative is 0 at an extreme point, so {0}."),
    Analysis.NEVER_FALLS: N_("For the function to increase, its derivative must never be negative there: {0}."),
    Analysis.NEVER_RISES: N_("For the function to decrease, its derivative must never be positive there: {0}."),
    Analysis.FOR_ALL: N_("We need {0} whenever {1}."),
    Analysis.FOR_SOME: N_("We need {0} for some value with {1}."),
    Analysis.CONDITION: N_("We need {0}."),
    Analysis.SEPARATE: N_("Get the parameter alone on one side, and study the other side."),
    Analysis.CRITICAL_VALUES: N_(
        "The outcome can change only where zeros, turning points or ends meet, which needs {1} to be in {0}."
    ),
    Analysis.TEST_CELLS: N_("Test those values of {1} and each interval between them. That leaves {0}."),
    Analysis.SOLVE_FOR_LETTERS: N_("Solve, and keep what meets every condition."),
    Analysis.EQUAL_AT: N_("A comparison can turn from true to false only at {0}."),
    Analysis.CASES: N_("The answer changes its form where {1} is in {0}, so take cases."),
    Analysis.TAKE: N_("Take {0}."),
    Analysis.COMPARE: N_("Compare {1} with these values. That leaves {0}."),
    Analysis.FIRST_FEW: N_("Endlessly many values of {1} fit. Those nearest 0 are {0}."),
}
