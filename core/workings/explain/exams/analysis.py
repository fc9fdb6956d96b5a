"""A sentence for each rule about functions, inequalities and sets."""

from workings.languages import N_
from workings.solver.derivation import Rule
from workings.solver.exams.analysis.rules import Analysis

SENTENCES: dict[Rule, str] = {
    Analysis.REQUIREMENTS: N_(
        "For {0} to be defined, no denominator may be 0, nothing under a square root may be negative, "
        "and what is inside a logarithm must be positive."
    ),
    Analysis.SOLVE: N_("Find where the two sides are equal or undefined, and test each interval in between."),
    Analysis.CASE: N_("Take this case."),
    Analysis.WORK_OUT_SET: N_("Work out the set {0}."),
    Analysis.LIST_PAIRS: N_("List the pairs that meet the conditions."),
    Analysis.COUNT: N_("Count them."),
    Analysis.COUNT_SUBSETS: N_("Each of the {0} elements is either in a subset or not. Leave out {1} of the subsets."),
    Analysis.SUBSTITUTE: N_("Substitute {1} into {0}."),
    Analysis.BY_SYMMETRY: N_("Use the function's symmetry or period to reach an input where its value is known."),
    Analysis.MOVE_GRAPH: N_("Write the formula of the transformed graph."),
    Analysis.FORMULA_THERE: N_("Write the formula that holds for these inputs."),
    Analysis.WORK_OUT: N_("Work out {0}."),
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
    Analysis.ODD: N_("An odd function has opposite values at opposite inputs."),
    Analysis.EVEN: N_("An even function has equal values at opposite inputs."),
    Analysis.IDENTITY: N_("The two sides must agree at every input."),
    Analysis.FLAT_THERE: N_("The derivative is 0 at an extreme point."),
    Analysis.NEVER_FALLS: N_("For the function to increase, its derivative must never be negative there."),
    Analysis.NEVER_RISES: N_("For the function to decrease, its derivative must never be positive there."),
    Analysis.FOR_ALL: N_("This must hold whenever {0}."),
    Analysis.FOR_SOME: N_("This must hold for some value with {0}."),
    Analysis.CONDITION: N_("Write down the condition."),
    Analysis.SEPARATE: N_("Get the parameter alone on one side, and study the other side."),
    Analysis.CRITICAL_VALUES: N_(
        "The outcome can change only where zeros, turning points or ends meet, at these values of {0}."
    ),
    Analysis.TEST_CELLS: N_("Test these values of {0} and each interval between them."),
    Analysis.SOLVE_FOR_LETTERS: N_("Solve, and keep what meets every condition."),
}
