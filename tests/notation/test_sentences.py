from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workings.notation.preview import Segment, preview
from workings.notation.sentences import split, written_letters
from workings.notation.tokens import FORMULAS, Kind, NotationError


def tokens(text):
    return [token for sentence in split(text) for token in sentence.tokens]


def keys(text, kinds):
    return [token.key for token in tokens(text) if token.kind in kinds]


@pytest.mark.parametrize(
    "marked",
    [
        "Ann has 3, Tom has 4. ¶How many? ¶Guess! ¶Add; ¶check.",
        "Mr. Lee left at 9 a.m. with 3 lb. of tea. ¶He sold 1 lb. ¶how much is left?",
        "He sold 4 cars.¶The price is 5. ¶find it",
        "Sam J. Park picks Plan A. ¶Plan B costs $2.50.",
        "The width is\n3 cm . . ¶(Round it.) ¶Why?!",
        "$x$ is odd. ¶Find $2x.$",
        "小明有3个苹果，¶吃了1个。¶还剩几个？",
    ],
)
def test_sentences(marked):
    assert [each.text for each in split(marked.replace("¶", ""))] == [part.strip() for part in marked.split("¶")]


@pytest.mark.parametrize("text", ["", " \n", "?! ..."])
def test_marks_alone_are_no_sentence(text):
    assert split(text) == ()


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("12, 1,200 and .70", ["12", "1200", "0.70"]),
        ("is -4, negative 25 or negative six", ["-4", "-25", "-6"]),
        ("3/4, ¾ and 2 1/2", ["3/4", "3/4", "2 1/2"]),
        (r"20%, 20 %, twenty percent, $35\%$, (1/2%)", ["20%", "20%", "20%", "35%", "(1/2)%"]),
        (r"$8$ packs and $\frac{3}{4}$ cup", ["8", "3/4"]),
        ("thirty-one, one hundred sixty-two, 2.5 million, a dozen", ["31", "162", "2500000", "12"]),
        ("two thousand three hundred and five", ["2305"]),
        ("between one hundred and two hundred", ["100", "200"]),
        ("twice, tripled, halved", ["2", "3", "1/2"]),
        ("one half, two-thirds, three fifths, two and a half", ["1/2", "2/3", "3/5", "2 1/2"]),
        ("five and a third of a number", ["5", "1/3"]),
        ("a third number, the 3rd, the first", []),
        ("three quarters and three quarters of it", ["3", "3/4"]),
        ("two three-digit numbers, twenty five-dollar bills", ["2", "3", "20", "5"]),
        ("a 5-year-old lifts 70lb and runs 5m at 3 mi/h or 2 m/s", ["5", "70", "5", "3", "2"]),
        ("tickets cost 4 and I log in", ["4"]),
        (r"A pen costs $3, a book $5, $ 5 and $ 10 and \$125, $\$7.50$", ["3", "5", "5", "10", "125", "7.50"]),
        (r"at $30^\circ$ for $5\text{ days}$ as $3:4$", ["30", "5", "3", "4"]),
    ],
)
def test_numbers(text, numbers):
    assert keys(text, {Kind.NUMBER}) == numbers
    assert keys(text, FORMULAS) == []


@pytest.mark.parametrize(
    ("text", "formulas"),
    [
        ("solve3x+4=19for x.", ["3x + 4 = 19", "x"]),
        ("Solve 2 (x+1) = 3 x - 4", ["2(x + 1) = 3x - 4"]),
        ("x+y=7 and x-y=1", ["x + y = 7", "x - y = 1"]),
        ("x + y = 7\n-x + y = 1", ["x + y = 7", "-x + y = 1"]),
        ("Pens cost $8 each, so $n$ pens cost $8n$, not $96.", ["n", "8n"]),
        (r"$ 10 and \$125 and $3x+1=7$", ["3x + 1 = 7"]),
        ("Solve a + b = 5 for a if b is a square", ["a + b = 5", "a", "b"]),
        ("I know I = prt (with t > 0)", ["I = prt", "t > 0"]),
        ("Find f(2) at (1, 2), and 3 + 4 = ?", ["f(2)", "(1, 2)", "3 + 4"]),
        ("What is sqrt 16 + |-3|?", ["sqrt(16) + abs(-3)"]),
        ("双曲线x²/9−y²=1，", ["x^2/9 - y^2 = 1"]),
    ],
)
def test_formulas(text, formulas):
    assert keys(text, FORMULAS) == formulas


def test_kinds():
    kinds = [token.kind for token in tokens("$x=1, y=2$ or x<1 or $1, 2$ or x+1 or 2/4.") if token.key != "or"]
    assert kinds == [Kind.EQUATION, Kind.INEQUALITY, Kind.LIST, Kind.EXPRESSION, Kind.NUMBER, Kind.MARK]


@pytest.mark.parametrize(
    ("one", "other"),
    [("Children", "child"), ("feet", "foot"), ("pennies", "penny"), ("Mike’s", "Mike 's"), ("-LRB- it", "(it")],
)
def test_same_keys(one, other):
    assert keys(one, set(Kind)) == keys(other, set(Kind))


@pytest.mark.parametrize("text", ["Solve 1/2x = 3", "Take 5!", "Solve x + 3,5 = 7"])
def test_doubts_reach_the_token(text):
    assert tokens(text)[1].doubt


@pytest.mark.parametrize(
    ("text", "span"), [("Expand (x+2)x-7)", (15, 16)), ("Solve 2x +", (9, 10)), ("Do $1+$", (5, 6))]
)
def test_errors_are_placed_in_the_whole_text(text, span):
    with pytest.raises(NotationError) as caught:
        split(text)
    assert caught.value.span == span


def test_written_letters():
    _, formula, _, lone = tokens("Solve $y^{n} = y$ for y")
    assert [(each.key, each.text, each.start) for each in written_letters(formula)] == [("y", "y", 7), ("n", "n", 10)]
    assert written_letters(lone) == ()


def test_preview():
    assert preview(r"Pay \$5 for two or 3/4 of $x^2$.") == (
        Segment("Pay $5 for two or "),
        Segment("3/4", r"\frac{3}{4}"),
        Segment(" of "),
        Segment("x^2", "x^{2}"),
        Segment("."),
    )


PARTS = [*"12xa+-/^()|=,.?!$%° \n²½个，", " ", " ", "two", "and", "half", "hundred", "cats", "sin", "Mr", "'s"]


@settings(derandomize=True, max_examples=600, deadline=None)
@given(st.lists(st.sampled_from(PARTS), max_size=10))
def test_nothing_is_dropped(parts):
    text = "So " + "".join(parts)
    try:
        found = tokens(text)
    except NotationError as error:
        assert 0 <= error.span[0] <= error.span[1] <= len(text)
        return
    assert all(token.text == text[token.start : token.end] for token in found)
    assert all(first.end <= second.start for first, second in pairwise(found))
    covered = {at for token in found for at in range(token.start, token.end)}
    assert {text[at] for at in range(len(text)) if at not in covered} <= set("$ \n")
