"""The predicates for counting and probability."""

from gettext import gettext as _

from workings.logic.declaring import detail, goal
from workings.logic.terms import Sort

Q = Sort.QUANTITY

COMBINATIONS = goal("Combinations", _("the number of ways to choose {1} of {0}, in any order"), Q, Q)
PERMUTATIONS = goal("Permutations", _("the number of ways to put {1} of {0} in order"), Q, Q)
WITH_REPEATS = goal("WithRepeats", _("the number of ways to fill {1} places with {0} options each"), Q, Q)
ONE_OF_EACH = goal("OneOfEach", _("the number of ways to choose one from each of {0}"), Q)
CHANCE = goal("Chance", _("the probability of getting one of {0} out of {1}"), Q, Q)

PROBABILITY = goal("Probability", _("the probability of that"))
DICE = detail("Dice", _("the score is the total of {0} fair six-sided dice"), Q)
COINS = detail("Coins", _("the score is how many of {0} fair coins show the named side"), Q)
CARD = detail("Card", _("one card is drawn from a standard deck"))
DECK_OF = detail("DeckOf", _("the deck has {0} cards"), Q)

SCORES = detail("Scores", _("the score is {0}"), Q)
SCORES_ABOVE = detail("ScoresAbove", _("the score is more than {0}"), Q)
SCORES_BELOW = detail("ScoresBelow", _("the score is less than {0}"), Q)
SCORES_AT_LEAST = detail("ScoresAtLeast", _("the score is at least {0}"), Q)
SCORES_AT_MOST = detail("ScoresAtMost", _("the score is at most {0}"), Q)
SCORES_EVEN = detail("ScoresEven", _("the score is even"))
SCORES_ODD = detail("ScoresOdd", _("the score is odd"))
SCORES_PRIME = detail("ScoresPrime", _("the score is prime"))
HEART = detail("Heart", _("the card is a heart"))
DIAMOND = detail("Diamond", _("the card is a diamond"))
CLUB = detail("Club", _("the card is a club"))
SPADE = detail("Spade", _("the card is a spade"))
RED_CARD = detail("RedCard", _("the card is red"))
BLACK_CARD = detail("BlackCard", _("the card is black"))
ACE = detail("Ace", _("the card is an ace"))
KING = detail("King", _("the card is a king"))
QUEEN = detail("Queen", _("the card is a queen"))
JACK = detail("Jack", _("the card is a jack"))
FACE_CARD = detail("FaceCard", _("the card is a face card"))
EITHER_EVENT = detail("EitherEvent", _("any one of these will do"))
NOT_EVENT = detail("NotEvent", _("we want this not to happen"))
