"""One sentence for each rule."""

from workings.explain import exams
from workings.explain.topics import (
    arithmetic,
    calculator,
    calculus,
    counting,
    equations,
    expressions,
    functions,
    lines,
    matrices,
    sequences,
    trigonometry,
)
from workings.explain.typesetting import in_words
from workings.languages import N_, _, paragraph
from workings.notation.printer import pretty
from workings.notation.tree import Listing, Node, Relation, children, letters
from workings.solver.derivation import Alternatives, Move, Rule, Step

_REVERSING = (Move.MULTIPLY_SIDES, Move.DIVIDE_SIDES)


def sentence(step: Step, meanings: dict[str, str]) -> str:
    """`meanings` gives the noun phrase for a quantity, by its printed form."""
    parts = [_part(each) for each in children(step.operand)] if step.operand else []
    text = _template(step).format(
        *parts,
        operand=in_words(step.operand) if step.operand else "",
        before=in_words(step.before),
        quantity=meanings.get(parts[0], parts[0]) if parts else "",
        sides=_("all three parts") if len(children(step.before)) == 3 else _("both sides"),
    )
    before, after = step.before, step.after
    reverses = isinstance(before, Relation) and isinstance(after, Relation) and before.operators != after.operators
    if reverses and step.move in _REVERSING:
        return paragraph([text, _("The number is negative, so the inequality reverses.")])
    return text


def _part(node: Node) -> str:
    return in_words(node) if isinstance(node, Alternatives) else pretty(node)


def _template(step: Step) -> str:
    if step.before == Listing(()):  # plain arithmetic was rejected, and there is no solution to name
        return _("But {quantity} cannot be {1}.")
    if step.move is Move.CANCEL and step.operand and letters(step.operand):
        return _("Cancel the common factor {operand}, which must not be 0.")
    return _(SENTENCES[step.move])


# {0}, {1} and so on are the parts of the step's operand.
_MOVE_SENTENCES: dict[Rule, str] = {
    Move.ADD: N_("Add: {operand}."),
    Move.SUBTRACT: N_("Subtract: {operand}."),
    Move.MULTIPLY: N_("Multiply: {operand}."),
    Move.DIVIDE: N_("Divide: {operand}."),
    Move.POWER: N_("Work out the power: {operand}."),
    Move.ROOT: N_("Take the root: {operand}."),
    Move.ABSOLUTE_VALUE: N_("Take the absolute value: {operand}."),
    Move.OPPOSITE: N_("Take the opposite: {operand}."),
    Move.PERCENT_TO_DECIMAL: N_("Write {0} as {1}."),
    Move.MIXED_TO_FRACTION: N_("Write the mixed number {0} as {1}."),
    Move.REDUCE_FRACTION: N_("Reduce the fraction: {operand}."),
    Move.DECIMAL_TO_FRACTION: N_("Write the result as a fraction."),
    Move.INVERT_AND_MULTIPLY: N_("To divide, multiply by the reciprocal."),
    Move.COMMON_DENOMINATOR: N_("Write {0} over a common denominator."),
    Move.CANCEL_ACROSS: N_("Cancel common factors before multiplying."),
    Move.ROUND: N_("Round to a whole number: {operand}."),
    Move.ADD_ALL: N_("Add them up."),
    Move.FIND_VALUE: N_("Work out {quantity}: {1}."),
    Move.ROUND_UP: N_("Round {operand} up to a whole number."),
    Move.ROUND_DOWN: N_("Round {operand} down to a whole number."),
    Move.DROP_ZERO: N_("Adding or subtracting 0 changes nothing."),
    Move.MAKE_POSITIVE: N_("Add {operand} to both sides, and gather the numbers on the other side."),
    Move.DIVISION_BY_ZERO: N_("Division by zero is undefined."),
    Move.CALCULATE: N_("Do the arithmetic."),
    Move.PERCENTS_TO_DECIMALS: N_("Write the percents as decimals."),
    Move.MULTIPLY_FACTORS: N_("Multiply."),
    Move.SIMPLIFY_TERMS: N_("Simplify."),
    Move.EXPONENT_RULES: N_("Use the rules of exponents."),
    Move.SIMPLIFY_RADICALS: N_("Simplify the radicals."),
    Move.DISTRIBUTE: N_("Distribute to remove the parentheses."),
    Move.EXPAND_PRODUCT: N_("Multiply out, each term by each term."),
    Move.COMBINE_LIKE_TERMS: N_("Combine like terms."),
    Move.REORDER: N_("Write the terms in descending order."),
    Move.COMMON_FACTOR: N_("Factor out {operand}."),
    Move.DIFFERENCE_OF_SQUARES: N_("Factor the difference of squares {operand}."),
    Move.PERFECT_SQUARE: N_("{operand} is a perfect square."),
    Move.CUBES: N_("Factor {operand} by the pattern for two cubes."),
    Move.TRINOMIAL: N_("Factor: {0} and {1} multiply to {2} and add to {3}."),
    Move.SPLIT_MIDDLE_TERM: N_("Split the middle term: {0} and {1} multiply to {2} and add to {3}."),
    Move.GROUP: N_("Group the terms in pairs and factor each pair."),
    Move.FACTOR: N_("Factor the left side."),
    Move.FACTOR_FRACTION: N_("Factor the numerator and the denominator."),
    Move.CANCEL: N_("Cancel the common factor {operand}."),
    Move.DOES_NOT_FACTOR: N_("This does not factor any further over the integers."),
    Move.ALREADY_SIMPLE: N_("There is nothing to simplify."),
    Move.COMPUTED: N_("I have no steps for this part; the result comes from SymPy, a computer algebra system."),
    Move.SWAP_SIDES: N_("Swap the sides."),
    Move.ADD_TO_SIDES: N_("Add {operand} to {sides}."),
    Move.SUBTRACT_FROM_SIDES: N_("Subtract {operand} from {sides}."),
    Move.MULTIPLY_SIDES: N_("Multiply {sides} by {operand}."),
    Move.DIVIDE_SIDES: N_("Divide {sides} by {operand}."),
    Move.CLEAR_FRACTIONS: N_("Multiply {sides} by {operand} to clear the fractions."),
    Move.SIMPLIFY_SIDES: N_("Simplify each side."),
    Move.STANDARD_FORM: N_("Write the equation in standard form, with 0 on one side."),
    Move.SQUARE_ROOTS: N_("Take the square root of both sides."),
    Move.ZERO_PRODUCT: N_("A product is 0 only when one of its factors is 0."),
    Move.SOLVE_EACH: N_("Solve each equation."),
    Move.QUADRATIC_FORMULA: N_("Use the quadratic formula with a = {0}, b = {1} and c = {2}."),
    Move.DISCRIMINANT: N_("Work out the numbers."),
    Move.SIMPLIFY_ROOTS: N_("Simplify the roots."),
    Move.NEGATIVE_DISCRIMINANT: N_("The discriminant is {operand}. It is negative, so there is no real root."),
    Move.NEGATIVE_SQUARE: N_("The square of a real number is never negative."),
    Move.ALWAYS_TRUE: N_("This is always true."),
    Move.NEVER_TRUE: N_("This is never true."),
    Move.ISOLATE: N_("Solve {before} for {operand}."),
    Move.ARRANGE: N_("Put the letters on the left and the number on the right."),
    Move.SUBSTITUTE: N_("Substitute {operand} into {before}."),
    Move.SCALE_EQUATION: N_("Multiply {before} by {operand}."),
    Move.ADD_EQUATIONS: N_("Add the equations {before} to eliminate {operand}."),
    Move.SUBTRACT_EQUATIONS: N_("Subtract the equations {before} to eliminate {operand}."),
    Move.REJECT_UNDEFINED: N_("Reject {before}: it makes the denominator {operand} zero."),
    Move.REJECT_NEGATIVE: N_("Reject {before}: {quantity} cannot be negative."),
    Move.REJECT_NOT_INTEGER: N_("Reject {before}: {quantity} must be an integer."),
    Move.REJECT_NOT_ODD: N_("Reject {before}: {quantity} must be an odd integer."),
    Move.REJECT_NOT_EVEN: N_("Reject {before}: {quantity} must be an even integer."),
    Move.REJECT_NOT_DIGIT: N_("Reject {before}: {quantity} must be a digit."),
    Move.REJECT_CONDITION: N_("Reject {before}: the problem needs {operand}."),
    Move.SAME_ANSWER: N_("Taking {before} instead gives the same answer."),
}

_TOPICS = (
    exams,
    calculator,
    arithmetic,
    calculus,
    counting,
    equations,
    expressions,
    functions,
    lines,
    matrices,
    sequences,
    trigonometry,
)
SENTENCES = _MOVE_SENTENCES | {rule: text for topic in _TOPICS for rule, text in topic.SENTENCES.items()}
