"""The sentences for equations, inequalities and systems."""

from workings.languages import N_
from workings.solver.derivation import Rule
from workings.solver.topics.equations.rules import Finding, Solving

SENTENCES: dict[Rule, str] = {
    Solving.SOLVE_CASES: N_("Solve each equation."),
    Solving.COMPLETE_SQUARE: N_(
        "Half of {0} is {1}, and its square is {2}. Add {2} to both sides to complete the square."
    ),
    Solving.WRITE_AS_SQUARE: N_("The left side is a perfect square, so write it as one."),
    Solving.NOT_FACTORABLE: N_("This does not factor, because its discriminant {operand} is not a perfect square."),
    Solving.IMAGINARY_ROOTS: N_("Take the square root of both sides, with i for the square root of −1."),
    Solving.TAKE_ROOT: N_("Undo the power {operand} by taking that root of both sides."),
    Solving.TAKE_EVEN_ROOT: N_("Undo the power {operand} by taking that root. The power is even, so both signs work."),
    Solving.NEGATIVE_EVEN_POWER: N_("An even power of a real number is never negative."),
    Solving.ZERO_POWER: N_("A power is 0 only when its base is 0."),
    Solving.RATIONAL_ZERO: N_(
        "A rational zero is a factor of {2} over a factor of {3}. Trying these shows that {0} is one, so "
        "divide out {1}."
    ),
    Solving.KNOWN_FACTOR: N_("We know that {operand} is a factor, so divide by it to find the other."),
    Solving.QUADRATIC_IN_FORM: N_("This is a quadratic equation in {operand}."),
    Solving.NUMERICALLY: N_(
        "No rule frees the unknown here, so find where the two sides meet by narrowing in on it numerically."
    ),
    Solving.SQUARE_SIDES: N_("Square both sides to undo the square root."),
    Solving.RAISE_SIDES: N_("Raise both sides to the power {operand} to undo the root."),
    Solving.UNDO_ROOTS: N_("Work out each power."),
    Solving.RECIPROCAL_POWER: N_("Raise both sides to the reciprocal power, {operand}."),
    Solving.RECIPROCAL_POWER_BOTH_SIGNS: N_(
        "Raise both sides to the reciprocal power, {operand}. The old exponent had an even numerator, so both "
        "signs work."
    ),
    Solving.NEGATIVE_ROOT: N_("A square root, like any even root, is never negative."),
    Solving.ROOT_OF_SQUARE: N_("The square root of a square is an absolute value."),
    Solving.SPLIT_ABSOLUTE: N_("The inside of the absolute value is either {1} or its opposite."),
    Solving.EQUAL_ABSOLUTES: N_("Two numbers with the same absolute value are equal or opposite."),
    Solving.ZERO_ABSOLUTE: N_("An absolute value is never negative, and it is 0 only when the inside is 0."),
    Solving.NEGATIVE_ABSOLUTE: N_("An absolute value is never negative, so this is never true."),
    Solving.OWN_ABSOLUTE: N_("A number equals its absolute value exactly when it is not negative."),
    Solving.OPPOSITE_ABSOLUTE: N_("The absolute value of a number is its opposite exactly when it is not positive."),
    Solving.IN_POWERS: N_("Write everything in terms of {operand}, and solve for that first."),
    Solving.LIKE_BASES: N_("Write both sides as powers of {operand}."),
    Solving.EQUATE_EXPONENTS: N_("The bases are the same, so the exponents are equal."),
    Solving.NEVER_POSITIVE: N_("A power of a positive number is always positive, so this is never true."),
    Solving.TAKE_LOGARITHMS: N_("Take the logarithm of both sides."),
    Solving.BRING_DOWN: N_("The logarithm of a power is the exponent times the logarithm of the base."),
    Solving.COMBINE_LOGARITHMS: N_("Combine the logarithms by the product, quotient and power rules."),
    Solving.EQUATE_ARGUMENTS: N_("Logarithms with the same base are equal only when their arguments are."),
    Solving.EXPONENTIAL_FORM: N_("Rewrite the equation in exponential form."),
    Solving.IDENTITY: N_("Use the identity {operand}."),
    Solving.SINES_AND_COSINES: N_("Write everything in sines and cosines."),
    Solving.DIVIDE_BY_COSINE: N_("Divide by {operand}, which is not 0 at any solution, to get tangents."),
    Solving.RECIPROCAL: N_("Since {operand}, take the reciprocal of both sides."),
    Solving.OUT_OF_RANGE: N_("Sines and cosines lie between −1 and 1, so this is never true."),
    Solving.INSIDE_GAP: N_("Secants and cosecants are never strictly between −1 and 1, so this is never true."),
    Solving.SUM_TO_PRODUCT: N_("Bring both terms to one side, and use a sum-to-product formula."),
    Solving.ONE_SINE: N_(
        "Combine the sine and the cosine into one sine: a sin θ + b cos θ = √(a² + b²) sin(θ + arctan(b/a))."
    ),
    Solving.APPLY_FUNCTION: N_("Take {operand} of both sides."),
    Solving.ANGLES: N_("Find the angles on the unit circle. They repeat every {0}, so {1} stands for any integer."),
    Solving.FREE_ANGLE: N_("Solve for {operand}."),
    Solving.PICK_ANGLES: N_(
        "Run through the integers, and keep the angles with {0} that satisfy the original equation."
    ),
    Solving.REJECT_LOGARITHM: N_(
        "Reject {before}: {operand} is undefined there. A logarithm needs a positive argument, and a positive "
        "base other than 1."
    ),
    Solving.REJECT_PART: N_("Reject {before}: {operand} is not a real number there."),
    Solving.REJECT_EXTRANEOUS: N_(
        "Reject {before}: in the original equation it makes the left side {1} but the right side {2}."
    ),
    Solving.CONFIRM: N_("Check in the original equation, {before}: both sides are defined and equal."),
    Solving.SOLVE_PART: N_("Solve {before}."),
    Solving.SPLIT_CHAIN: N_("This says two things at once, so solve each of them."),
    Solving.BETWEEN: N_("This says that {0} is within {1} of 0, so write it as a double inequality."),
    Solving.BEYOND: N_(
        "For its absolute value to be that large, {0} must lie that far to the left of 0 or to the right of it."
    ),
    Solving.ALWAYS_ABOVE: N_("An absolute value is never negative, so this is always true."),
    Solving.COMPARE_WITH_ZERO: N_("Bring everything to the left side, so that only its sign matters."),
    Solving.ONE_FRACTION: N_("Write the left side as one fraction, in factors."),
    Solving.CRITICAL_POINTS: N_("Find the critical points, where the left side is 0 or stops being defined."),
    Solving.NO_CRITICAL_POINTS: N_("The left side is never 0 and never undefined, so it has the same sign everywhere."),
    Solving.SIGN_CHART: N_("The sign can change only at a critical point, so test one number in each interval."),
    Solving.READ_CHART: N_("Keep the intervals, and the critical points, where {operand}."),
    Solving.INTERSECT: N_("All the parts must hold, so keep the numbers that their solutions share."),
    Solving.NOTHING_SHARED: N_("No number satisfies {before}."),
    Solving.UNITE: N_("Either part will do, so join their solutions."),
    Solving.INTERVAL_NOTATION: N_("Write the solution in interval notation."),
    Solving.EXCLUDE: N_("Leave out {operand}, where a denominator of the original equation is 0."),
    Solving.ORDERED: N_("Put the values together. They satisfy every equation of the system."),
    Solving.PARALLEL_EDGES: N_("The two boundary lines are parallel, and the sides that count do not overlap."),
    Solving.PARAMETRISE: N_("The equations do not fix every letter, so leave {operand} free and solve for the rest."),
    Solving.SET_TO_ZERO: N_("The zeros are where the value is 0."),
    Solving.COEFFICIENTS: N_("The discriminant is b² − 4ac, with a = {0}, b = {1} and c = {2}."),
    Solving.FACTORS_OF_ENDS: N_(
        "The constant term {0} has the factors {1}, and the leading coefficient {2} has {3}. Divide each of "
        "the first by each of the second, with either sign."
    ),
    Solving.WORK_OUT_SIDES: N_("Work out each side."),
    Solving.TRUE_THERE: N_("This is true."),
    Solving.FALSE_THERE: N_("This is false."),
    Solving.UNDEFINED_THERE: N_("A side has no real value."),
    Finding.SOLUTIONS: N_("{0}."),
    Finding.ALSO_COMPLEX: N_("{0}. If complex numbers count, there is also {1}."),
    Finding.ONLY_COMPLEX: N_("There is no real solution. If complex numbers count, {0}."),
    Finding.PERIODIC: N_("{0}, for any integer {1}."),
    Finding.NONE_THERE: N_("There is no solution with {0}."),
    Finding.INTERVALS: N_("{0}. In interval notation, {1}."),
    Finding.EVERY_NUMBER: N_("Every real number is a solution: (−∞, ∞)."),
    Finding.IDENTITY: N_("Every real number is a solution: the equation is an identity."),
    Finding.CONTRADICTION: N_("There is no solution: the equation is a contradiction."),
    Finding.INCONSISTENT: N_("There is no solution: the system is inconsistent."),
    Finding.DEPENDENT: N_("The system is dependent, with infinitely many solutions: {0} for any {1}."),
    Finding.INDEPENDENT: N_("There is one solution: the system is consistent and independent."),
    Finding.MULTIPLICITIES: N_("The zeros are {0}, with multiplicities {1} in that order."),
    Finding.POSSIBLE_ZEROS: N_("The possible rational zeros are {0}."),
    Finding.TWO_RATIONAL: N_(
        "The discriminant is {0}, a positive perfect square, so there are two rational solutions."
    ),
    Finding.TWO_REAL: N_("The discriminant is {0}, which is positive, so there are two real solutions."),
    Finding.ONE_REAL: N_("The discriminant is {0}, so there is one real solution."),
    Finding.TWO_COMPLEX: N_(
        "The discriminant is {0}, which is negative, so there is no real solution; there are two complex ones."
    ),
    Finding.COUNT: N_("The number of real solutions is {0}."),
    Finding.ENDLESS_SOLUTIONS: N_("There are infinitely many solutions."),
    Finding.IS_SOLUTION: N_("Yes, {0} is a solution."),
    Finding.IS_NO_SOLUTION: N_("No, {0} is not a solution."),
    Finding.IS_TRUE: N_("The statement is true."),
    Finding.IS_FALSE: N_("The statement is false."),
}
