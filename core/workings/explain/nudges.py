"""For each kind of step, a question that points to it without making it.

Rules are named rather than imported, because the window uses this and must not load SymPy.
"""

from workings.explain.lines import FACT, LETTER, QUESTION
from workings.languages import N_, _

ARITHMETIC = "Move.ADD Move.SUBTRACT Move.MULTIPLY Move.DIVIDE Move.POWER Move.ROOT Move.ABSOLUTE_VALUE Move.OPPOSITE"
_ANY_STEP = N_("Compare what you have with what is asked for. What would bring them closer?")
_KINDS_BY_NUDGE = {
    N_("What do you not know yet? Give each unknown a letter."): LETTER,
    N_("Find a fact that you have not used yet. Can you write it with symbols?"): FACT,
    N_("Read the question again. What would you have to work out to answer it?"): QUESTION,
    N_("Which operation comes next, by the order of operations?"): ARITHMETIC,
    N_("Is there some plain arithmetic that you can do now?"): """Move.CALCULATE Move.FIND_VALUE Move.ADD_ALL
        Move.DISCRIMINANT Move.MULTIPLY_FACTORS Rewrite.MULTIPLY Rewrite.MULTIPLY_NUMBERS Matrices.CALCULATE
        Key.EVALUATE LineRule.COORDINATES Average.TOTAL Solving.WORK_OUT_SIDES""",
    N_("What does “percent” mean? Can you write it as an ordinary number?"): """Move.PERCENT_TO_DECIMAL
        Move.PERCENTS_TO_DECIMALS Form.OVER_HUNDRED Form.FROM_PERCENT""",
    N_("How many of those parts are there in the whole number?"): "Move.MIXED_TO_FRACTION Form.MIXED_TO_IMPROPER",
    N_("Do the top and the bottom have a factor in common?"): """Move.REDUCE_FRACTION Move.CANCEL_ACROSS Move.CANCEL
        Move.FACTOR_FRACTION Rewrite.REDUCE Form.LOWEST_TERMS Counting.REDUCE Limiting.FACTOR Limiting.CANCEL
        Rewrite.FACTOR_PARTS Rewrite.OPPOSITES""",
    N_("Dividing by a fraction is the same as multiplying by what?"): "Move.INVERT_AND_MULTIPLY Rewrite.RECIPROCAL",
    N_("What must fractions share before they can be added or subtracted?"): """Move.COMMON_DENOMINATOR
        Solving.ONE_FRACTION Limiting.ONE_FRACTION TrigRule.ONE_FRACTION Rewrite.OVER_LCD
        Rewrite.FACTOR_DENOMINATORS""",
    N_("How exact should the answer be? Which way should it be rounded?"): """Move.ROUND Move.ROUND_UP Move.ROUND_DOWN
        Form.ROUND_UP Form.ROUND_DOWN""",
    N_("Can any part of this be written more simply?"): """Move.DROP_ZERO Move.SIMPLIFY_TERMS Move.SIMPLIFY_SIDES
        Move.SIMPLIFY_ROOTS Rewrite.TIDY Rewrite.SIMPLIFY_TERMS Differentiating.SIMPLIFY Integrating.SIMPLIFY
        Limiting.SIMPLIFY TrigRule.TIDY TrigRule.EXACT_FORM Rewrite.SIMPLIFY_NUMERATOR Rewrite.ONE_FRACTION""",
    N_("Look at the powers. Which rule of exponents fits?"): """Move.EXPONENT_RULES Rewrite.ZERO_EXPONENT
        Rewrite.NEGATIVE_EXPONENT Rewrite.POWER_OF_POWER Rewrite.POWER_OF_PRODUCT Rewrite.POWER_OF_QUOTIENT
        Rewrite.MULTIPLY_MONOMIALS Rewrite.ADD_EXPONENTS Rewrite.DIVIDE_MONOMIALS Rewrite.SUBTRACT_EXPONENTS""",
    N_("Does anything under the root have an exact root?"): """Move.SIMPLIFY_RADICALS Rewrite.SPLIT_SQUARE
        Rewrite.SPLIT_POWER Rewrite.TAKE_ROOT LineRule.SIMPLIFY_ROOT Rewrite.TAKE_EVEN_ROOT Rewrite.ROOT_OF_FRACTION""",
    N_("What could you multiply by to clear the root from the denominator?"): """Rewrite.RATIONALIZE
        Rewrite.BY_CONJUGATE Rewrite.COMPLETE_DENOMINATOR""",
    N_("The parentheses are in the way. How can you remove them?"): """Move.DISTRIBUTE Move.EXPAND_PRODUCT
        Rewrite.DISTRIBUTE Rewrite.SUBTRACT_SUM Rewrite.FOIL Rewrite.EACH_BY_EACH""",
    N_("Which terms are alike?"): """Move.COMBINE_LIKE_TERMS Rewrite.GATHER Rewrite.COMBINE Rewrite.COMBINE_RADICALS
        Rewrite.COMBINE_PARTS""",
    N_("Which term is usually written first?"): "Move.REORDER Rewrite.DESCENDING",
    N_("What do the terms have in common?"): "Move.COMMON_FACTOR Move.GROUP Finding.FACTOR_EACH Finding.GCF",
    N_("Does this match a pattern that you know, with squares or cubes?"): """Move.DIFFERENCE_OF_SQUARES Move.CUBES
        Move.PERFECT_SQUARE Rewrite.SQUARE_OF_BINOMIAL Rewrite.CONJUGATES Solving.WRITE_AS_SQUARE""",
    N_("Could this be written as a product?"): """Move.TRINOMIAL Move.SPLIT_MIDDLE_TERM Move.FACTOR
        Move.DOES_NOT_FACTOR Solving.NOT_FACTORABLE Solving.RATIONAL_ZERO""",
    N_("On which side would you like the unknown to be?"): "Move.SWAP_SIDES",
    N_("You want the letters on one side and the numbers on the other. Which term is in the way?"): """Move.ARRANGE
        Move.ADD_TO_SIDES Move.SUBTRACT_FROM_SIDES Move.MAKE_POSITIVE Key.ADD Key.SUBTRACT LineRule.ISOLATE_Y""",
    N_("What is being done to the unknown? How can you undo it?"): """Move.MULTIPLY_SIDES Move.DIVIDE_SIDES
        Move.SQUARE_ROOTS Solving.TAKE_ROOT Solving.TAKE_EVEN_ROOT Solving.SQUARE_SIDES Solving.RAISE_SIDES
        Solving.RECIPROCAL_POWER Solving.EXPONENTIAL_FORM Key.MULTIPLY Key.DIVIDE Key.ROOT Key.UNDO""",
    N_("This would be easier without fractions. How can you get rid of them?"): "Move.CLEAR_FRACTIONS",
    N_("What would you like to have on the right side?"): "Move.STANDARD_FORM Solving.COMPARE_WITH_ZERO",
    N_("When is a product equal to zero?"): "Move.ZERO_PRODUCT",
    N_("You have simpler problems now. Can you take them one at a time?"): """Move.SOLVE_EACH Solving.SOLVE_CASES
        Solving.SOLVE_PART Solving.SPLIT_CHAIN""",
    N_("Which formula solves every quadratic equation?"): "Move.QUADRATIC_FORMULA",
    N_("What could you add to make a perfect square?"): """Solving.COMPLETE_SQUARE LineRule.COMPLETE_SQUARES
        FunctionRule.COMPLETE_SQUARE""",
    N_("Look closely at the last line. For which numbers is it true?"): """Move.ALWAYS_TRUE Move.NEVER_TRUE
        Move.NEGATIVE_SQUARE Move.NEGATIVE_DISCRIMINANT Solving.NEGATIVE_ROOT Solving.NEGATIVE_ABSOLUTE
        Solving.NEVER_POSITIVE Solving.ALWAYS_ABOVE Solving.OUT_OF_RANGE""",
    N_("Which letter is easiest to get by itself?"): "Move.ISOLATE",
    N_("You know what a letter is equal to. Where can you use that?"): """Move.SUBSTITUTE Key.FILL_IN Filling.PLACE
        FunctionRule.APPLY TrigRule.PUT_IN Sequences.FROM_FORMULA""",
    N_("How could you combine the equations so that one letter drops out?"): """Move.SCALE_EQUATION
        Move.ADD_EQUATIONS Move.SUBTRACT_EQUATIONS""",
    N_("Does each value that you found make sense in the original problem?"): """Move.REJECT_UNDEFINED
        Move.REJECT_NEGATIVE Move.REJECT_NOT_INTEGER Move.REJECT_NOT_ODD Move.REJECT_NOT_EVEN Move.REJECT_NOT_DIGIT
        Move.REJECT_CONDITION Move.SAME_ANSWER Solving.REJECT_LOGARITHM Solving.REJECT_PART Solving.REJECT_EXTRANEOUS
        Solving.CONFIRM Solving.EXCLUDE""",
    N_("An absolute value is a distance from zero. Where can the inside be?"): """Solving.SPLIT_ABSOLUTE
        Solving.EQUAL_ABSOLUTES Solving.BETWEEN Solving.BEYOND""",
    N_("The unknown is in an exponent. How can you get at it?"): """Solving.LIKE_BASES Solving.EQUATE_EXPONENTS
        Solving.TAKE_LOGARITHMS Solving.BRING_DOWN Key.LOGARITHMS""",
    N_("Which rule of logarithms fits?"): "Solving.COMBINE_LOGARITHMS Solving.EQUATE_ARGUMENTS",
    N_("Where can the left side change its sign?"): "Solving.CRITICAL_POINTS Solving.SIGN_CHART Solving.READ_CHART",
    N_("Picture it on a number line. Which numbers are included?"): """Solving.INTERVAL_NOTATION Solving.INTERSECT
        Solving.UNITE FunctionRule.DOMAIN""",
    N_("You have all the pieces. How do they make up the answer?"): "Solving.ORDERED Systems.SOLUTION Filling.PARTS",
    N_("Which inputs would make this undefined?"): """FunctionRule.DENOMINATOR FunctionRule.RADICAND
        FunctionRule.LOGARITHM FunctionRule.UNRESTRICTED""",
    N_("How far does the line rise for each step to the right?"): "LineRule.SLOPE_FORMULA LineRule.READ_SLOPE",
    N_("Is something missing that every indefinite integral has?"): "Integrating.PLUS_CONSTANT",
    N_("How many times does the leading term of the divisor go into what is left?"): "Rewrite.DIVIDE_LEADING",
    # A family of rules, for those of its members that are not named above
    N_("Is it a sum, a product, a quotient, or one function inside another? Which rule fits?"): "Differentiating",
    N_("What has this as its derivative? Would another form make that easier to see?"): "Integrating",
    N_("What happens to each part as the variable approaches its target?"): "Limiting Continuity",
    N_("Would the unit circle or an identity help here?"): "TrigRule",
    N_("What do you know about these points and lines? Which formula uses it?"): "LineRule",
    N_("How do you get from one term to the next?"): "Sequences Series",
    N_("What does each term of the expansion look like?"): "Binomial",
    N_("What exactly is being counted, and does the order matter?"): "Counting",
    N_("Think about factors and multiples. Which numbers divide which?"): "Divisibility",
    N_("Recall the definition. What does it tell you to do with the numbers?"): "Average Matrices",
    N_("Which row operation would give you another leading one, or another zero?"): "Rows",
    N_("What does the form that is asked for look like?"): "Form Move.DECIMAL_TO_FRACTION",
}
NUDGES = {kind: text for text, kinds in _KINDS_BY_NUDGE.items() for kind in kinds.split()}


def nudge(kind: str) -> str:
    return _(NUDGES.get(kind) or NUDGES.get(kind.partition(".")[0], _ANY_STEP))
