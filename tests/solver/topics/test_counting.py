from dataclasses import replace
from itertools import combinations, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workings.explain.explanation import explain
from workings.notation.reader import read
from workings.solver.derivation import Move
from workings.solver.outcome import Verdict
from workings.solver.routing import derive, unheeded
from workings.solver.settling import settle
from workings.solver.steps.checks import is_sound
from workings.training.labels import label

seeded = settings(derandomize=True, max_examples=20, deadline=None, database=None)


def solve(text, forms):
    problem, outcome = settle(label("test", text, [forms]).forms)
    return problem, outcome, derive(problem, outcome)


def answers(text, forms):
    """The record, once the solution has been found checked and written out in full."""
    problem, outcome, steps = solve(text, forms)
    assert outcome.checked
    assert not unheeded(problem)
    assert all(step.move is not Move.COMPUTED for step in steps)
    return list(explain(problem, outcome, steps).answers)


@pytest.mark.parametrize(
    ("text", "forms", "expected"),
    [
        ("Take $0!$", "Find(Simplified(F1))", "1"),
        (r"Take $\frac{9!}{2!7!}$", "Find(Simplified(F1))", "36"),
        (r"Take $\frac{(n+1)!}{(n-1)!}$", "Find(Simplified(F1))", "n**2 + n"),
        (r"Take $\binom{40}{20}$", "Find(Simplified(F1))", "137846528820"),
        ("Take $P(7, 3)$", "Find(Simplified(F1))", "210"),
        ("Take 6", "Find(WithRepeats(6, 3))", "216"),
        ("Take 5", "Find(OneOfEach(List(5, List(2, 2))))", "20"),
        ("Take 6", "Find(Chance(2, 2 + 6))", "1/4"),
        ("Take 7", "Dice(2); Scores(7); Find(Probability)", "1/6"),
        ("Take 7", "Dice(1); Scores(7); Find(Probability)", "0"),
        ("Roll", "Dice(1); ScoresEven; ScoresAbove(2); Find(Probability)", "1/3"),
        ("Toss", "Coins(3); ScoresAtLeast(1); Find(Probability)", "7/8"),
        ("Draw", "Card; RedCard; FaceCard; Find(Probability)", "3/26"),
        ("Draw", "Card; Heart; Ace; EitherEvent; Find(Probability)", "4/13"),
        ("Draw from 52", "Card; DeckOf(52); Club; NotEvent; Find(Probability)", "3/4"),
    ],
)
def test_answers(text, forms, expected):
    assert answers(text, forms) == [expected]


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        ("Take 5", "Find(Chance(5, 3))"),
        ("Take 3 of 8", "NotEvent; Find(Chance(3, 8))"),
        ("Take 5", "Find(Combinations(3, 5))"),
        ("Draw from 36", "Card; DeckOf(36); Ace; Find(Probability)"),
        ("Draw", "Card; ScoresOdd; Find(Probability)"),
        ("Roll", "Dice(1); Heart; Find(Probability)"),
        ("Roll and toss", "Dice(1); Coins(1); Scores(1); Find(Probability)"),
    ],
)
def test_no_answer_is_guessed(text, forms):
    assert solve(text, forms)[1].verdict is Verdict.STUCK


@pytest.mark.parametrize(
    ("forms", "wrong"),
    [("Find(Combinations(4, 2))", "4 * 3"), ("Find(WithRepeats(3, 2))", "2^3"), ("Find(Chance(1, 4))", "1/3")],
)
def test_a_corrupted_step_is_rejected(forms, wrong):
    first = solve("Count", forms)[2][0]
    assert is_sound(first)
    assert not is_sound(replace(first, after=read(wrong)))


@seeded
@given(st.integers(4, 8), st.integers(0, 4))
def test_counts_agree_with_listing_every_way(n, k):
    for goal, ways in (("Combinations", combinations), ("Permutations", permutations)):
        assert answers(f"Take {n}", f"Find({goal}({n}, {k}))") == [str(len(list(ways(range(n), k))))]
