"""The predicates for counting and probability."""

from workings.languages import N_
from workings.logic.declaring import detail, goal
from workings.logic.terms import Sort

Q = Sort.QUANTITY

COMBINATIONS = goal("Combinations", N_("the number of ways to choose {1} of {0}, in any order"), Q, Q)
PERMUTATIONS = goal("Permutations", N_("the number of ways to put {1} of {0} in order"), Q, Q)
WITH_REPEATS = goal("WithRepeats", N_("the number of ways to fill {1} places with {0} options each"), Q, Q)
ONE_OF_EACH = goal("OneOfEach", N_("the number of ways to choose one from each of {0}"), Q)
CHANCE = goal("Chance", N_("the probability of getting one of {0} out of {1}"), Q, Q)

PROBABILITY = goal("Probability", N_("the probability of that"))
DICE = detail("Dice", N_("the score is the total of {0} fair six-sided dice"), Q)
COINS = detail("Coins", N_("the score is how many of {0} fair coins show the named side"), Q)
CARD = detail("Card", N_("one card is drawn from a standard deck"))
DECK_OF = detail("DeckOf", N_("the deck has {0} cards"), Q)

SCORES = detail("Scores", N_("the score is {0}"), Q)
SCORES_ABOVE = detail("ScoresAbove", N_("the score is more than {0}"), Q)
SCORES_BELOW = detail("ScoresBelow", N_("the score is less than {0}"), Q)
SCORES_AT_LEAST = detail("ScoresAtLeast", N_("the score is at least {0}"), Q)
SCORES_AT_MOST = detail("ScoresAtMost", N_("the score is at most {0}"), Q)
SCORES_EVEN = detail("ScoresEven", N_("the score is even"))
SCORES_ODD = detail("ScoresOdd", N_("the score is odd"))
SCORES_PRIME = detail("ScoresPrime", N_("the score is prime"))
HEART = detail("Heart", N_("the card is a heart"))
DIAMOND = detail("Diamond", N_("the card is a diamond"))
CLUB = detail("Club", N_("the card is a club"))
SPADE = detail("Spade", N_("the card is a spade"))
RED_CARD = detail("RedCard", N_("the card is red"))
BLACK_CARD = detail("BlackCard", N_("the card is black"))
ACE = detail("Ace", N_("the card is an ace"))
KING = detail("King", N_("the card is a king"))
QUEEN = detail("Queen", N_("the card is a queen"))
JACK = detail("Jack", N_("the card is a jack"))
FACE_CARD = detail("FaceCard", N_("the card is a face card"))
EITHER_EVENT = detail("EitherEvent", N_("any one of these will do"))
NOT_EVENT = detail("NotEvent", N_("we want this not to happen"))
