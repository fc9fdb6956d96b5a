"""The sentences for number forms, divisibility and averages."""

from workings.languages import N_
from workings.solver.derivation import Rule
from workings.solver.topics.arithmetic.rules import Average, Divisibility, Form

SENTENCES: dict[Rule, str] = {
    Form.MIXED_TO_IMPROPER: N_(
        "Change to improper form: multiply the whole part by the denominator, and add the numerator."
    ),
    Form.IMPROPER_TO_MIXED: N_("{0} ÷ {1} is {2} with remainder {3}, so the whole part is {2} and {3}/{1} is left."),
    Form.OVER_POWER_OF_TEN: N_("Write the digits over {operand}, which has a zero for each decimal place."),
    Form.OVER_HUNDRED: N_("Percent means per hundred, so write the number over 100."),
    Form.OVER_ONE: N_("Any whole number can be written over 1."),
    Form.RATIO_TO_FRACTION: N_("Write the ratio as a fraction, with the first number on top."),
    Form.FRACTION_TO_RATIO: N_("Write it as a ratio again."),
    Form.CLEAR_DECIMALS: N_("Multiply the top and the bottom by {operand} to make them whole numbers."),
    Form.LOWEST_TERMS: N_("Divide the top and the bottom by their greatest common factor, {operand}."),
    Form.BUILD_UP: N_("{0} × {1} = {2}, so multiply the top and the bottom by {1}."),
    Form.RECIPROCAL: N_("Swap the numerator and the denominator, and keep the sign."),
    Form.NO_RECIPROCAL: N_("0 has no reciprocal, because no number times 0 is 1."),
    Form.LONG_DIVISION: N_("A fraction is a division, so divide {0} by {1}."),
    Form.REPEATING_DIVISION: N_("Divide {0} by {1}. The division never ends: {2} keeps repeating."),
    Form.ENDLESS_DIVISION: N_("Divide {0} by {1}, going one place further than we want to keep."),
    Form.NAME_REPEATING: N_("Call the number x."),
    Form.SHIFT_REPEATING: N_("Multiply by {operand} to move the point past one block of repeating digits."),
    Form.SUBTRACT_REPEATING: N_("Subtract {operand}, so that the repeating digits cancel."),
    Form.REPEATING_TO_FRACTION: N_("Write each repeating decimal as a fraction."),
    Form.FROM_PERCENT: N_("Percent means per hundred, so move the decimal point two places to the left."),
    Form.TO_PERCENT: N_("Move the decimal point two places to the right, and add the percent sign."),
    Form.TIMES_HUNDRED: N_("Multiply by 100, and add the percent sign."),
    Form.POINT_RIGHT: N_("The exponent is {operand}, so move the decimal point that many places to the right."),
    Form.POINT_LEFT: N_("The exponent is −{operand}, so move the decimal point that many places to the left."),
    Form.SCIENTIFIC_LARGE: N_(
        "Move the decimal point left until one digit stands before it, and raise the exponent of 10 by the number "
        "of places moved, {operand}."
    ),
    Form.SCIENTIFIC_SMALL: N_(
        "Move the decimal point right, past the first digit that is not 0, and lower the exponent of 10 by the number "
        "of places moved, {operand}."
    ),
    Form.SCIENTIFIC_UNMOVED: N_("One digit stands before the decimal point already, so the exponent is 0."),
    Form.GROUP_POWERS: N_("Put the numbers together, and the powers of 10 together."),
    Form.COMBINE_POWERS: N_("Work out the numbers. For the powers, add exponents to multiply and subtract to divide."),
    Form.ROUND_UP: N_("The digit in the rounding place is {0}. The next digit, {1}, is 5 or more, so round up."),
    Form.ROUND_DOWN: N_(
        "The digit in the rounding place is {0}. The next digit, {1}, is less than 5, so the {0} stays."
    ),
    Form.ALREADY_ROUND: N_("Nothing but zeros follows that place, so the value stays the same."),
    Form.ALREADY_IN_FORM: N_("It is in that form already."),
    Form.ABOUT: N_("The answer is about {before}."),
    Divisibility.DIVIDE_BY_PRIME: N_("The smallest prime that divides {0} is {1}."),
    Divisibility.BRANCH: N_("Split each number that is not prime into two factors."),
    Divisibility.COLLECT_PRIMES: N_("Every factor is now prime. Write them in order, with exponents for any repeats."),
    Divisibility.ALL_PRIME: N_("Every factor is now prime."),
    Divisibility.ITS_OWN_FACTORIZATION: N_("{before} is prime, so it does not split any further."),
    Divisibility.FOUND_DIVISOR: N_("Try the primes in order. The first that divides {before} is {operand}."),
    Divisibility.NO_DIVISOR: N_("Try the primes up to the square root of {before}: {operand}. None divides it."),
    Divisibility.NO_DIVISOR_UP_TO: N_("No prime up to the square root of {before} divides it."),
    Divisibility.PRIME: N_("{before} is prime."),
    Divisibility.COMPOSITE: N_("{before} is composite, not prime."),
    Divisibility.NEITHER: N_("{before} is neither prime nor composite: those words are for whole numbers above 1."),
    Divisibility.FACTOR_PAIRS: N_("Divide {before} by 1, 2, 3 and so on, and note each pair until the factors meet."),
    Divisibility.LIST_FACTORS: N_("List the factors in order."),
    Divisibility.ENDING_PASSES: N_("For {1}, look at how it ends: {2} is divisible by {1}, so {0} is too."),
    Divisibility.ENDING_FAILS: N_("For {1}, look at how it ends: {2} is not divisible by {1}, so {0} is not."),
    Divisibility.DIGIT_SUM_PASSES: N_("For {1}, add the digits: {2} is divisible by {1}, so {0} is too."),
    Divisibility.DIGIT_SUM_FAILS: N_("For {1}, add the digits: {2} is not divisible by {1}, so {0} is not."),
    Divisibility.NO_REMAINDER: N_("Dividing {0} by {1} leaves no remainder."),
    Divisibility.REMAINDER: N_("Dividing {0} by {1} leaves a remainder of {2}."),
    Divisibility.DIVISIBLE: N_("{before} is divisible by {operand}."),
    Divisibility.DIVISIBLE_ONLY: N_("Of these numbers, {before} is divisible only by {operand}."),
    Divisibility.NOT_DIVISIBLE: N_("{before} is not divisible by {operand}."),
    Divisibility.MULTIPLES: N_("List the multiples of {before}, multiplying it by 1, 2, 3 and so on."),
    Divisibility.FACTORS: N_("List the factors of {before}."),
    Divisibility.FACTORIZE_EACH: N_("Write each number as a product of primes."),
    Divisibility.SHARED_PRIMES: N_("Take the primes that all the numbers share, each to its lowest power."),
    Divisibility.NO_SHARED_PRIME: N_("No prime is shared by all the numbers, so their only common factor is 1."),
    Divisibility.HIGHEST_POWERS: N_("Take every prime that appears, each to its highest power."),
    Divisibility.GREATEST_LISTED: N_("Take the greatest number that is in every list."),
    Divisibility.LEAST_LISTED: N_("Take the first number that is in every list."),
    Divisibility.DENOMINATORS: N_("We need the least common multiple of the denominators."),
    Average.MEAN: N_("Divide the sum of the numbers by how many there are, {operand}."),
    Average.TOTAL: N_("Add."),
    Average.SORT: N_("Put the numbers in order."),
    Average.MIDDLE: N_("There is an odd number of values, so take the one in the middle."),
    Average.MIDDLE_PAIR: N_("There is an even number of values, so take the mean of the middle two, {0} and {1}."),
    Average.MOST_OFTEN: N_("Look for what occurs most often, here {operand} times."),
    Average.NO_MODE: N_("No number occurs more than once, so there is no mode."),
    Average.RANGE: N_("Subtract the smallest number from the largest."),
}
