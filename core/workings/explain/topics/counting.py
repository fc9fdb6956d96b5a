"""The sentences for counting and probability."""

from workings.languages import N_
from workings.solver.derivation import Rule
from workings.solver.topics.counting.rules import Counting

SENTENCES: dict[Rule, str] = {
    Counting.COMBINATION_FORMULA: N_("Use the formula for combinations, C(n, k) = n!/(k!(n − k)!)."),
    Counting.PERMUTATION_FORMULA: N_("Use the formula for permutations, P(n, k) = n!/(n − k)!."),
    Counting.BRACKETS: N_("Work out what is in the parentheses."),
    Counting.CANCEL_FACTORIAL: N_("The smaller factorial is a part of the larger one, so cancel it."),
    Counting.WRITE_FACTORIALS: N_("A factorial is the product of the whole numbers down to 1."),
    Counting.FACTORIAL_VALUES: N_("Put in the value of each factorial."),
    Counting.UNORDERED: N_("We choose {1} of {0} and the order does not matter, so we count combinations."),
    Counting.ORDERED: N_("We choose {1} of {0} and the order matters, so we count permutations."),
    Counting.ARRANGED: N_("There are {0} choices for the first place, and one fewer for each place after it."),
    Counting.REPEATED: N_("Each of the {1} places can be filled in {0} ways, so multiply."),
    Counting.ONE_OF_EACH: N_("Any choice of one kind goes with any choice of another, so multiply."),
    Counting.DICE: N_("Each die has 6 faces, so there are {0} equally likely rolls. The number in our favor is {1}."),
    Counting.COINS: N_(
        "Each coin has 2 sides, so there are {0} equally likely results. The number in our favor is {1}."
    ),
    Counting.CARDS: N_("A deck has {0} cards, in 4 suits of 13. The number in our favor is {1}."),
    Counting.CHANCE: N_("Divide the number of outcomes in our favor by the number of all outcomes."),
    Counting.REDUCE: N_("Write the fraction in lowest terms."),
}
