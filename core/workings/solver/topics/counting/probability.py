"""Probability as the share of equally likely outcomes, with what everyone knows of dice, coins and cards."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

import sympy as sp

from workings.languages import _
from workings.logic.terms import Predicate
from workings.logic.topics import arithmetic as a
from workings.logic.topics import counting as c
from workings.notation.symbolic import from_sympy
from workings.notation.tree import Listing, Number, Operation
from workings.solver.derivation import Move, Rule, Step
from workings.solver.problem import Detail, Problem
from workings.solver.roots import Stuck
from workings.solver.topics.counting.rules import Counting
from workings.solver.topics.stepwise import (
    Result,
    Unsettled,
    Working,
    arguments,
    items,
    numbers,
    rational,
    stepwise,
    whole,
)
from workings.solver.topics.topic import asked

_MOST_DICE = 4
_MOST_COINS = 10
_SUITS = {c.HEART: c.RED_CARD, c.DIAMOND: c.RED_CARD, c.CLUB: c.BLACK_CARD, c.SPADE: c.BLACK_CARD}
_PICTURES = {c.ACE: (), c.KING: (c.FACE_CARD,), c.QUEEN: (c.FACE_CARD,), c.JACK: (c.FACE_CARD,)}
_MARKS = (*_SUITS, *_PICTURES, c.RED_CARD, c.BLACK_CARD, c.FACE_CARD)
_COMPARISONS = {
    c.SCORES: operator.eq,
    c.SCORES_ABOVE: operator.gt,
    c.SCORES_BELOW: operator.lt,
    c.SCORES_AT_LEAST: operator.ge,
    c.SCORES_AT_MOST: operator.le,
}
_PROPERTIES: dict[Predicate, Callable[[int], bool]] = {
    c.SCORES_EVEN: lambda score: score % 2 == 0,
    c.SCORES_ODD: lambda score: score % 2 == 1,
    c.SCORES_PRIME: sp.isprime,
}
_EVENTS = (*_MARKS, *_COMPARISONS, *_PROPERTIES)
_EXPERIMENTS = (c.DICE, c.COINS, c.CARD)


@dataclass(frozen=True)
class _Outcome:
    score: int | None  # an ace or a face card has none
    marks: tuple[Predicate, ...] = ()


def _deck() -> list[_Outcome]:
    plain = [_Outcome(score, suit) for suit in _SUITS.items() for score in range(2, 11)]
    return plain + [_Outcome(None, (*suit, name, *more)) for suit in _SUITS.items() for name, more in _PICTURES.items()]


def _outcomes(experiment: Detail) -> tuple[Rule, list[_Outcome]]:
    if experiment.predicate == c.CARD:
        return Counting.CARDS, _deck()
    is_dice = experiment.predicate == c.DICE
    count = whole(experiment.trees[0], most=_MOST_DICE if is_dice else _MOST_COINS)
    throws = product(range(1, 7) if is_dice else (0, 1), repeat=count)
    return Counting.DICE if is_dice else Counting.COINS, [_Outcome(sum(each)) for each in throws]


def _happens(event: Detail, outcome: _Outcome) -> bool:
    if event.predicate in _MARKS or outcome.score is None:
        return event.predicate in outcome.marks
    if event.predicate in _PROPERTIES:
        return _PROPERTIES[event.predicate](outcome.score)
    return any(_COMPARISONS[event.predicate](outcome.score, rational(each)) for each in items(event.trees[0]))


def _counted(problem: Problem) -> Step:
    experiments = [each for each in problem.details if each.predicate in _EXPERIMENTS]
    events = [each for each in problem.details if each.predicate in _EVENTS]
    if not experiments or not events:
        raise Unsettled
    is_card = experiments[0].predicate == c.CARD
    # Whether an ace is odd, or a king more than 10, is a matter of convention.
    fits = [each.predicate in (*_MARKS, c.SCORES) if is_card else each.predicate not in _MARKS for each in events]
    if len(experiments) > 1 or not all(fits):
        raise Stuck
    rule, outcomes = _outcomes(experiments[0])
    if any(rational(each.trees[0]) != len(outcomes) for each in problem.told(c.DECK_OF)):
        raise Stuck
    joined, is_wanted = any if problem.told(c.EITHER_EVENT) else all, not problem.told(c.NOT_EVENT)
    in_favor = sum(joined(_happens(event, each) for event in events) == is_wanted for each in outcomes)
    counts = numbers((len(outcomes), in_favor))
    return Step(rule, counts, counts, counts)


def _work(problem: Problem) -> Working:
    if asked(problem) == c.CHANCE and problem.told(c.NOT_EVENT):  # the count may be of the event or of its opposite
        raise Stuck
    steps = [] if asked(problem) == c.CHANCE else [_counted(problem)]
    in_favor, total = arguments(problem) or reversed(items(steps[0].after))
    whole(in_favor, least=0, most=whole(total))
    line = Operation("/", in_favor, total)
    steps.append(Step(Counting.CHANCE, Listing((total, in_favor)), line))
    counted = Operation("/", from_sympy(rational(in_favor)), from_sympy(rational(total)))
    if not all(isinstance(each, Number) for each in (in_favor, total)):
        steps.append(Step(Move.CALCULATE, line, counted))
    if (lowest := from_sympy(rational(line))) != counted:
        steps.append(Step(Counting.REDUCE, counted, lowest))
    return Working(steps, [Result(rational(line), lowest)], _("the probability"))


PROBABILITY = stepwise(
    lambda problem: asked(problem) in (c.CHANCE, c.PROBABILITY),
    _work,
    heeds=(*_EXPERIMENTS, *_EVENTS, c.DECK_OF, c.EITHER_EVENT, c.NOT_EVENT, a.FRACTION),
)
