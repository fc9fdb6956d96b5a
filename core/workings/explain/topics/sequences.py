"""The sentences for sequences, series and the binomial theorem."""

from workings.languages import N_
from workings.solver.derivation import Rule
from workings.solver.topics.sequences.rules import Binomial, Sequences, Series

SENTENCES: dict[Rule, str] = {
    Sequences.DIFFERENCE_OF_NEIGHBORS: N_("Subtracting any term from the next gives the same difference, d."),
    Sequences.RATIO_OF_NEIGHBORS: N_("Dividing any term by the one before gives the same ratio, r."),
    Sequences.DIFFERENCE_FROM_TWO: N_("From term {0} to term {1}, the difference d is added {1} − {0} times."),
    Sequences.RATIO_FROM_TWO: N_("From term {0} to term {1}, we multiply by the ratio r once for each step."),
    Sequences.POSITIVE_RATIO: N_(
        "From term {0} to term {1}, we multiply by r an even number of times, so r may have either sign. "
        "Take the positive one."
    ),
    Sequences.PATTERN: N_("Look for a pattern. This formula gives each of the listed terms."),
    Sequences.FROM_FORMULA: N_("Put {operand} into the formula."),
    Sequences.FROM_RECURSION: N_("Use the rule to get {operand} from what came before."),
    Sequences.ADD_DIFFERENCE: N_("Add the common difference, {operand}."),
    Sequences.MULTIPLY_BY_RATIO: N_("Multiply by the common ratio, {operand}."),
    Sequences.ARITHMETIC_TERM: N_("Use the formula for a term of an arithmetic sequence, aₙ = a₁ + (n − 1)d."),
    Sequences.GEOMETRIC_TERM: N_("Use the formula for a term of a geometric sequence, aₙ = a₁rⁿ⁻¹."),
    Sequences.FIRST_BY_DIFFERENCE: N_("Go back from term {0} to the first term, subtracting d for each step."),
    Sequences.FIRST_BY_RATIO: N_("Go back from term {0} to the first term, dividing by r for each step."),
    Sequences.ARITHMETIC_RECURSION: N_("Give the first term, and say that each term is the one before plus d."),
    Sequences.GEOMETRIC_RECURSION: N_("Give the first term, and say that each term is r times the one before."),
    Sequences.COUNT_BY_DIFFERENCE: N_("Count the steps of size d up to {operand}, and add 1 for the first term."),
    Sequences.COUNT_BY_RATIO: N_("Find the n for which a₁rⁿ⁻¹ is the last term, {operand}."),
    Sequences.COUNT_BY_FORMULA: N_("Find the n for which the rule gives the last term, {operand}."),
    Sequences.ALREADY_KNOWN: N_("This can be read from what we are given."),
    Sequences.DIFFERENCES_VARY: N_("Subtract each term from the next. The differences, {operand}, are not all equal."),
    Sequences.RATIOS_VARY: N_("Divide each term by the one before. The ratios, {operand}, are not all equal."),
    Sequences.ZERO_TERM: N_("One of the terms is 0, and no term of a geometric sequence can be."),
    Sequences.IS_ARITHMETIC: N_("The sequence is arithmetic, with common difference {operand}."),
    Sequences.IS_GEOMETRIC: N_("The sequence is geometric, with common ratio {operand}."),
    Sequences.NOT_ARITHMETIC: N_("The sequence is not arithmetic: it has no common difference."),
    Sequences.NOT_GEOMETRIC: N_("The sequence is not geometric: it has no common ratio."),
    Sequences.IS_NEITHER: N_("The sequence is neither arithmetic nor geometric."),
    Series.ARITHMETIC_SUM: N_("Use the formula for an arithmetic series, Sₙ = n(a₁ + aₙ)/2."),
    Series.GEOMETRIC_SUM: N_("Use the formula for a geometric series, Sₙ = a₁(1 − rⁿ)/(1 − r)."),
    Series.INFINITE_SUM: N_("Since |r| < 1, the infinite series has the sum S = a₁/(1 − r)."),
    Series.DIVERGES: N_("The series has no sum: r = {operand}, and the terms shrink to 0 only when |r| < 1."),
    Series.GROWS: N_("The series has no sum, because its terms do not shrink to 0."),
    Series.ADD_TERMS: N_("Add the terms."),
    Series.SIGMA: N_("Write the general term after Σ, with the first position below and the last above."),
    Series.WRITE_OUT: N_("Write a term for each value of {0} from {1} to {2}."),
    Series.WORK_OUT_TERMS: N_("Work out each term."),
    Series.SEE_ARITHMETIC: N_(
        "The terms change by a fixed amount, so the series is arithmetic. It starts at {0} = {1}."
    ),
    Series.SEE_GEOMETRIC: N_("The terms change by a fixed factor, so the series is geometric. It starts at {0} = {1}."),
    Series.POWER_SUMS: N_(
        "Sum each power separately, using Σk = n(n + 1)/2, Σk² = n(n + 1)(2n + 1)/6 and Σk³ = (n(n + 1)/2)²."
    ),
    Binomial.THEOREM: N_(
        "By the binomial theorem the terms are C(n, k)aⁿ⁻ᵏbᵏ, here with a = {0}, b = {1} and n = {2}."
    ),
    Binomial.COEFFICIENTS: N_("Use C(n, k) = n!/(k!(n − k)!)."),
    Binomial.PASCAL_ROW: N_(
        "Take row {operand} of Pascal's triangle, where each number is the sum of the two above it."
    ),
    Binomial.PASCAL: N_("Use that row as coefficients, as the powers of {0} fall from {2} and those of {1} rise."),
    Binomial.SIMPLIFY_TERMS: N_("Work out the powers and multiply."),
    Binomial.FIRST_TERMS: N_("Write the first {3} terms C(n, k)aⁿ⁻ᵏbᵏ, from k = 0, with a = {0}, b = {1} and n = {2}."),
    Binomial.TERM: N_("Term number {4} is C(n, k)aⁿ⁻ᵏbᵏ with k = {3}, one less. Here a = {0}, b = {1} and n = {2}."),
    Binomial.TERM_WITH: N_("The terms are C(n, k)aⁿ⁻ᵏbᵏ with a = {0}, b = {1} and n = {2}. We get {4} when k = {3}."),
    Binomial.CONSTANT_TERM: N_(
        "The terms are C(n, k)aⁿ⁻ᵏbᵏ with a = {0}, b = {1} and n = {2}. No letter is left when k = {3}."
    ),
    Binomial.NO_SUCH_TERM: N_("The expansion of {before} has no such term, so its coefficient is 0."),
    Binomial.TOO_FEW_TERMS: N_("The expansion of {before} has only {0} terms."),
}
