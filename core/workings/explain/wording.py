"""One sentence for each move, and one for each law."""

from gettext import gettext as _

from workings.explain.typesetting import in_words
from workings.notation.printer import pretty
from workings.notation.tree import Listing, Relation, children
from workings.solver.derivation import Move, Step
from workings.solver.problem import Law

_REVERSING = (Move.MULTIPLY_SIDES, Move.DIVIDE_SIDES)


def sentence(step: Step, meanings: dict[str, str]) -> str:
    """`meanings` gives the noun phrase for a quantity, by its printed form."""
    parts = [pretty(each) for each in children(step.operand)] if step.operand else []
    text = _template(step).format(
        *parts,
        operand=in_words(step.operand) if step.operand else "",
        before=in_words(step.before),
        quantity=meanings.get(parts[0], parts[0]) if parts else "",
        sides=_("all three parts") if len(children(step.before)) == 3 else _("both sides"),
    )
    before, after = step.before, step.after
    if isinstance(before, Relation) and isinstance(after, Relation) and before.operators != after.operators:
        text += " " + _("The number is negative, so the inequality reverses.") if step.move in _REVERSING else ""
    return text


def _template(step: Step) -> str:
    if step.before == Listing(()):  # plain arithmetic was rejected, and there is no solution to name
        return _("But {quantity} cannot be {1}.")
    return move_sentences()[step.move]


def move_sentences() -> dict[Move, str]:
    """{0}, {1} and so on are the parts of the operand. Built on each call, so that it follows the language."""
    return _arithmetic() | _expressions() | _equations() | _systems()


def _arithmetic() -> dict[Move, str]:
    return {
        Move.ADD: _("Add: {operand}."),
        Move.SUBTRACT: _("Subtract: {operand}."),
        Move.MULTIPLY: _("Multiply: {operand}."),
        Move.DIVIDE: _("Divide: {operand}."),
        Move.POWER: _("Work out the power: {operand}."),
        Move.ROOT: _("Take the root: {operand}."),
        Move.ABSOLUTE_VALUE: _("Take the absolute value: {operand}."),
        Move.OPPOSITE: _("Take the opposite: {operand}."),
        Move.PERCENT_TO_DECIMAL: _("Write {0} as {1}."),
        Move.MIXED_TO_FRACTION: _("Write the mixed number {0} as {1}."),
        Move.REDUCE_FRACTION: _("Reduce the fraction: {operand}."),
        Move.INVERT_AND_MULTIPLY: _("To divide, multiply by the reciprocal."),
        Move.COMMON_DENOMINATOR: _("Write {0} over a common denominator."),
        Move.DIVISION_BY_ZERO: _("Division by zero is undefined."),
    }


def _expressions() -> dict[Move, str]:
    return {
        Move.CALCULATE: _("Do the arithmetic."),
        Move.MULTIPLY_FACTORS: _("Multiply."),
        Move.SIMPLIFY_TERMS: _("Simplify."),
        Move.EXPONENT_RULES: _("Use the rules of exponents."),
        Move.SIMPLIFY_RADICALS: _("Simplify the radicals."),
        Move.DISTRIBUTE: _("Distribute to remove the parentheses."),
        Move.EXPAND_PRODUCT: _("Multiply out, each term by each term."),
        Move.COMBINE_LIKE_TERMS: _("Combine like terms."),
        Move.REORDER: _("Write the terms in descending order."),
        Move.COMMON_FACTOR: _("Factor out {operand}."),
        Move.DIFFERENCE_OF_SQUARES: _("Factor the difference of squares {operand}."),
        Move.PERFECT_SQUARE: _("{operand} is a perfect square."),
        Move.CUBES: _("Factor {operand} by the pattern for two cubes."),
        Move.TRINOMIAL: _("Factor: {0} and {1} multiply to {2} and add to {3}."),
        Move.SPLIT_MIDDLE_TERM: _("Split the middle term: {0} and {1} multiply to {2} and add to {3}."),
        Move.GROUP: _("Group the terms in pairs and factor each pair."),
        Move.FACTOR: _("Factor the left side."),
        Move.FACTOR_FRACTION: _("Factor the numerator and the denominator."),
        Move.CANCEL: _("Cancel the common factor {operand}."),
        Move.DOES_NOT_FACTOR: _("This does not factor any further over the integers."),
        Move.ALREADY_SIMPLE: _("There is nothing to simplify."),
        Move.COMPUTED: _("I have no steps for this part; the result comes from SymPy, a computer algebra system."),
    }


def _equations() -> dict[Move, str]:
    return {
        Move.SWAP_SIDES: _("Swap the sides."),
        Move.ADD_TO_SIDES: _("Add {operand} to {sides}."),
        Move.SUBTRACT_FROM_SIDES: _("Subtract {operand} from {sides}."),
        Move.MULTIPLY_SIDES: _("Multiply {sides} by {operand}."),
        Move.DIVIDE_SIDES: _("Divide {sides} by {operand}."),
        Move.CLEAR_FRACTIONS: _("Multiply {sides} by {operand} to clear the fractions."),
        Move.SIMPLIFY_SIDES: _("Simplify each side."),
        Move.STANDARD_FORM: _("Write the equation in standard form, with 0 on one side."),
        Move.SQUARE_ROOTS: _("Take the square root of both sides."),
        Move.ZERO_PRODUCT: _("A product is 0 only when one of its factors is 0."),
        Move.SOLVE_EACH: _("Solve each equation."),
        Move.QUADRATIC_FORMULA: _("Use the quadratic formula with a = {0}, b = {1} and c = {2}."),
        Move.DISCRIMINANT: _("Work out the numbers."),
        Move.SIMPLIFY_ROOTS: _("Simplify the roots."),
        Move.NEGATIVE_DISCRIMINANT: _("The discriminant is {operand}. It is negative, so there is no real root."),
        Move.NEGATIVE_SQUARE: _("The square of a real number is never negative."),
        Move.ALWAYS_TRUE: _("This is always true."),
        Move.NEVER_TRUE: _("This is never true."),
    }


def _systems() -> dict[Move, str]:
    return {
        Move.ISOLATE: _("Solve {before} for {operand}."),
        Move.ARRANGE: _("Put the letters on the left and the number on the right."),
        Move.SUBSTITUTE: _("Substitute {operand} into {before}."),
        Move.SCALE_EQUATION: _("Multiply {before} by {operand}."),
        Move.ADD_EQUATIONS: _("Add the equations {before} to eliminate {operand}."),
        Move.SUBTRACT_EQUATIONS: _("Subtract the equations {before} to eliminate {operand}."),
        Move.REJECT_UNDEFINED: _("Reject {before}: it makes the denominator {operand} zero."),
        Move.REJECT_NEGATIVE: _("Reject {before}: {quantity} cannot be negative."),
        Move.REJECT_NOT_INTEGER: _("Reject {before}: {quantity} must be an integer."),
        Move.REJECT_NOT_ODD: _("Reject {before}: {quantity} must be an odd integer."),
        Move.REJECT_NOT_EVEN: _("Reject {before}: {quantity} must be an even integer."),
        Move.REJECT_NOT_DIGIT: _("Reject {before}: {quantity} must be a digit."),
        Move.REJECT_CONDITION: _("Reject {before}: the problem needs {operand}."),
        Move.SAME_ANSWER: _("Taking {before} instead gives the same answer."),
    }


def law_sentences() -> dict[Law, str]:
    return {
        Law.WORTH: _("Total value is quantity × price."),
        Law.CONTENT: _("The amount of pure substance is amount × concentration."),
        Law.INTEREST: _("Interest is principal × rate × time."),
        Law.DISTANCE: _("Distance is speed × time."),
        Law.CURRENT: _("A current or wind adds to the speed one way and subtracts from it the other way."),
        Law.WORK: _("When working together, the rates of work add up."),
        Law.EQUAL_GROUPS: _("The total is the number of groups × the size of each."),
        Law.COIN_VALUE: _("Each coin counts at its face value."),
        Law.LEGS: _("Each animal has its usual number of legs."),
        Law.CONSECUTIVE: _("Consecutive integers differ by 1."),
        Law.CONSECUTIVE_BY_TWO: _("Consecutive odd or even integers differ by 2."),
        Law.PLACE_VALUE: _("Each digit counts by its place: ones, tens, hundreds."),
        Law.PERIMETER: _("The perimeter is the distance around the figure."),
        Law.AREA: _("The area comes from the formula for the figure."),
        Law.PYTHAGORAS: _("In a right triangle, the squares of the legs add up to the square of the hypotenuse."),
        Law.TRIANGLE_ANGLES: _("The angles of a triangle add up to 180°."),
        Law.COMPLEMENTARY: _("Complementary angles add up to 90°."),
        Law.SUPPLEMENTARY: _("Supplementary angles add up to 180°."),
        Law.UNITS: _("The units are converted so that they match."),
        Law.STARTS_EMPTY: _("We assume that there were none to begin with."),
        Law.ONE_YEAR: _("We assume that the interest is for one year."),
        Law.SAME_DISTANCE: _("We assume that both trips cover the same distance."),
    }
