"""Arithmetic stories, from forms to answers. The texts only supply words to point at."""

import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workings.logic.printer import show
from workings.solver.outcome import Verdict
from workings.solver.problem import Law
from workings.solver.settling import settle, settle_by_guessing
from workings.training.labels import label

WORDS = "Ann Tom figs red green shells seashells birds box eggs bus car pages days pens pads crates trips 桃 桃树 梨"


def read(story):
    numbers = " and ".join(sorted(set(re.findall(r"(?<![#\d])\d[\d.]*%?", story))))
    return [label("", f"{WORDS} {numbers}", [forms]).forms[0] for forms in story.split("|")]


def value(settled):
    assert settled[1].verdict is Verdict.SOLVED
    (answer,) = settled[1].answers
    return Fraction(str(answer.value))


@pytest.mark.parametrize(
    ("story", "expected"),
    [
        ("Whole = 80; Use(25% * Whole); Use(10% * Left); Find(Left)", 54),
        ("Use(25% * Whole); Use(10% * Left); Left = 54; Find(Whole)", 80),
        ("Whole = 30; Use(8); Put(5); Find(Left)", 27),
        ("Left = 45; Use(10% * Whole); Find(Whole)", 50),
        ("Whole = 40; Left = 50; Find(Percent(Added / Whole))", 25),
        ("Whole = 40; Left = 30; Find(Used / Left)", Fraction(1, 3)),
        ("Use(20% * Whole); Used = 7; Find(Whole)", 35),
        ("Use(20% * Whole); Use(30% * Whole); Find(Left / Whole)", Fraction(1, 2)),
        ("Whole = 50; Amount(red) = 40% * Whole; Find(Amount(green))", 30),
        ("Amount(red) = 40% * Whole; Amount(red) = 20; Find(Whole)", 50),  # one part is not the whole
        ("Amount(red) = 30; Amount(green) = 20; Use(5); Find(Left)", 45),
        ("Whole = 90; Amount(red) = 30; Amount(green) = 50% * Left; Find(Left)", 30),
        ("Amount(red) = 8; Amount(green) = 12; Used = Left - 4; Find(Left)", 24),
        # The total of a rate is what was used, what there was, or what is left, whichever the story leaves out.
        ("Whole = 100; Amount(days) = 4; Left = 40; Find(Per(pages, days))", 15),
        ("Amount(box) = 5; Per(eggs, box) = 6; Use(7); Find(Left)", 23),
        ("Whole = 50; Use(18); Amount(box) = 4; Find(Per(eggs, box))", 8),
        ("Whole = 100; Left = 60; Amount(days) = 4; Find(Per(pages, days))", 15),
        ("Whole = 40; Use(10); Per(eggs, box) = 6; Find(Amount(eggs))", 180),
        ("Amount(days) = 6; Whole = 90; Per(Ann, days) = 8; Find(Per(Tom, days))", 7),
        ("Whole = 50; Price(pens) = 3; Amount(pens) = 6; Price(pads) = 7; Find(Left)", 25),
        ("Whole = 50; Price(pens) = 3; Use(6 * Price(pens)); Find(Left)", 32),
        ("Price(pens) = 3; Price(pads) = 7; Find(Worth(All))", 10),
        ("Amount(box) = 5; Per(eggs, box) = 6; Price(eggs) = 2; Find(Worth(All))", 60),
        ("Whole = 300; Speed(bus) = 60; Time(bus) = 3; Find(Left)", 120),
        ("PerBoth(crates, car, trips) = 5; Whole = 600; Amount(car) = 6; Find(Amount(trips))", 20),
        ("Per(pages, days) = 6; Amount(days) = 10; Instead; Per(pages, days) = 5; Find(Amount(days))", 12),
        (
            "Whole = 60; Amount(days) = 10; Instead; Per(pages, days) = Before(Per(pages, days)) + 4;"
            "Find(Before(Amount(days)) - Amount(days))",
            4,
        ),
        ("Amount(days) = 3; Whole = 60; Instead; Amount(days) = 5; Find(Whole); Per(pages, days) = 7", 35),
        ("Speed(bus) = 60; Time(bus) = 5; Instead; Speed(bus) = 50; Find(Time(bus))", 6),
        ("Price(pens) = 6; Amount(pens) = 10; Instead; Price(pens) = 5; Find(Amount(pens))", 12),
        ("Use(60% * Whole); Left = 20; Instead; Use(10% * Whole); Find(Left)", 45),
        ("Whole = 100; Amount(days) = 3; Per(pages, days) = 20; Then; Amount(days) = 5; Find(Per(pages, days))", 8),
        ("Amount(days) = 3; Per(pages, days) = 20; Then; Amount(days) = 5; Find(Whole)", 160),
        ("JobTime(Ann) = 10; JobTime(Tom) = 15; Use(Work(Ann, 4)); Left = Work(Tom, What); Find(What)", 9),
        ("JobTime(Ann) = 10; JobTime(Tom) = 15; Use(Work(All, 3)); Find(Left / Whole)", Fraction(1, 2)),
        ("Whole = 120; Share(red, 3); Share(green, 4); Share(figs, 5); Find(Amount(figs))", 50),
        ("Amount(Ann) = LessBy(Amount(Tom), 20%); Find(Percent(Excess(Amount(Tom), Amount(Ann))))", 25),
        ("Amount(Ann) = MoreBy(Amount(Tom), 25%); Find(Percent(Shortfall(Amount(Tom), Amount(Ann))))", 20),
        ("Amount(eggs) = 50; Per(eggs, box) = 6; Find(RoundUp(Amount(box)))", 9),
        ("Amount(eggs) = 50; Per(eggs, box) = 6; Find(RoundDown(Amount(box)))", 8),
        ("Amount(Ann figs) = 9; Amount(Ann figs) = 4; Find(Lost(Ann figs))", 5),
        ("Whole = 90; Amount(days) = 6; Instead; Per(pages, days) = 18; Find(Before(Per(pages, days)))", 15),
        (
            "Amount(days) = 5; Whole = 60; Instead; Per(figs, days) = Before(Per(figs, days)) + 4;"
            "Find(Per(figs, days))",
            16,
        ),
    ],
)
def test_story(story, expected):
    assert value(settle(read(story))) == expected


@pytest.mark.parametrize(
    ("story", "expected"),
    [
        ("Amount(red) = 26; Amount(green) = 34; Per(eggs, box) = 6; Find(Amount(box))", 10),
        ("Amount(red) = 26; Amount(green) = 34; Amount(box) = 5; Find(Per(eggs, box))", 12),
        ("Amount(box) = 8; Per(eggs, box) = 6; Amount(red) = 15; Find(Amount(green))", 33),
        ("Amount(box) = 6; Per(eggs, box) = 50; Amount(crates) = 4; Find(Per(eggs, crates))", 75),
        ("Amount(pads) = 3; Per(pages, pads) = 20; Per(pages, days) = 5; Find(Amount(days))", 12),
        ("Per(figs, box) = 8; Price(box) = 24; Per(figs, days) = 2; Amount(days) = 12; Find(Worth(box))", 72),
    ],
)
def test_one_total_divided_in_two_ways(story, expected):
    settled = settle(read(story))
    assert value(settled) == expected
    assert Law.SAME_THING in settled[0].questions[0].laws


def test_two_kinds_of_group_add_up_where_that_settles_it():
    story = "Per(eggs, box) = 6; Per(eggs, crates) = 20; Amount(box) = 5; Amount(eggs) = 90; Find(Amount(crates))"
    assert value(settle(read(story))) == 3


@settings(derandomize=True, max_examples=20, deadline=None)
@given(st.integers(5, 500), st.integers(5, 30))
def test_remainder(dividend, divisor):
    assert value(settle(read(f"Find(Remainder({dividend}, {divisor}))"))) == dividend % divisor


@pytest.mark.parametrize(
    "story",
    [
        "Use(20% * Whole); Find(Left)",
        "Whole = 50; Find(Left)",
        "Whole = 50; Find(Amount(red))",
        "Whole = 50; Amount(red) = 10; Kind(figs); Find(Amount(green))",
        "Amount(red) = 18; Per(eggs, box) = 6; Find(Amount(box))",
        "Amount(eggs) = 40; Per(eggs, box) = 5; Amount(red) = 18; Find(Amount(green))",
    ],
)
def test_a_missing_fact_leaves_it_open(story):
    assert settle(read(story))[1].verdict is Verdict.OPEN


@pytest.mark.parametrize(
    ("story", "expected"),
    [
        ("Amount(Ann shells) = 9 | Lose(Ann shells, 2) | Find(Amount(Ann seashells))", 7),
        ("Amount(Ann shells) = 9 | Lose(Ann seashells, 2) | Amount(Tom figs) = 5 | Find(Amount(Ann seashells))", 7),
        ("Amount(梨) = 9 | Amount(桃树) = 3 * Amount(梨) | Find(Amount(桃))", 27),
        ("Amount(red) = 9 | Amount(green) = Amount(red) - 3 | Amount(green) = 6 | Find(Amount(birds))", 15),
        ("Per(eggs, box) = 6 | Amount(crates) = 5 | Find(Amount(eggs))", 30),
        ("Price(pens) = 6 | Amount(pads) = 3 * Amount(pens) | Find(Amount(pads))", 18),
    ],
)
def test_two_names_for_one_thing(story, expected):
    assert settle(read(story))[1].verdict is Verdict.OPEN
    guessed = settle_by_guessing(read(story))
    assert value(guessed) == expected
    assert Law.SAME_THING in guessed[0].questions[0].laws


@pytest.mark.parametrize(
    "story",
    [
        "Amount(Ann figs) = 9 | Find(Amount(Tom figs))",  # it would only hand back the 9
        "Amount(red) = 9 | Amount(green) = 6 | Find(2 * Amount(birds))",  # it could be either, or both
        "Amount(Ann figs) = Amount(Tom figs) + 3 | Find(Amount(Ann figs))",
    ],
)
def test_no_guess(story):
    assert settle_by_guessing(read(story)) is None


@pytest.mark.parametrize(
    ("written", "stored"),
    [
        ("Find(Amount(red) + 20% * Amount(red))", "Find(MoreBy(Amount(red), 20%))"),
        ("Find(Amount(red) - Amount(red) * 20%)", "Find(LessBy(Amount(red), 20%))"),
        ("Find(Amount(red) + 2 * Amount(red))", "Find(Amount(red) + 2 * Amount(red))"),
        ("Find((Amount(red) - Amount(green)) / Amount(green))", "Find(Excess(Amount(red), Amount(green)))"),
        ("Find((Amount(red) - Amount(green)) / Amount(red))", "Find(Shortfall(Amount(green), Amount(red)))"),
    ],
)
def test_comparisons_have_one_spelling(written, stored):
    assert show(read(written)[0]) == stored
