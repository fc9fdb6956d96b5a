import pytest

from workings.notation.layout import options, parts
from workings.notation.printer import plain


def said(text):
    found = {}
    for part in parts(text):
        tokens = [token for sentence in part.sentences for token in sentence.tokens]
        assert all(text[token.start : token.end] == token.text for token in tokens)
        found[part.label] = " | ".join(" ".join(token.text for token in each.tokens) for each in part.sentences)
    return found


@pytest.mark.parametrize(
    "number", ["14. ", "3) ", "Q5: ", "q5 ", "#12 ", "Problem 3. ", "Exercise 2.14: ", "(7) ", "b) ", "12a. ", "  9.\n"]
)
@pytest.mark.parametrize("problem", ["2x-5=11", "Solve x=1", "-x=3"])
def test_exercise_numbers_are_taken_off(number, problem):
    assert said(number + problem) == {"": problem}


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("2.75 Dollars is split", "2.75 Dollars is split"),
        ("2.75 Solve x=1", "Solve x=1"),
        ("2.7) Mary ran", "Mary ran"),
    ],
)
def test_a_decimal_in_front_is_kept_if_it_may_be_a_quantity(text, kept):
    assert said(text) == {"": kept}


@pytest.mark.parametrize(
    "text",
    ["14.2x=5", "3 cats", "(3) + 4", "(2)(3)", "14.", "3:4", "(x + a) (x + b)", "f(a) and f(b)", "(1) + (2)", "(1, 2)"],
)
def test_mathematics_is_no_label(text):
    assert said(text)[""].replace(" ", "") == text.replace(" ", "")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Solve: (a) 2x=4 (b) 3x=9", {"a": "Solve : 2x=4", "b": "Solve : 3x=9"}),
        ("4. Solve a) -x=4, and b) 3x=9", {"a": "Solve -x=4", "b": "Solve 3x=9"}),
        ("Let y=2x. i. Find y. ii. Find x.", {"i": "Let y=2x . | Find y .", "ii": "Let y=2x . | Find x ."}),
        ("Add ⓐ $1+2$ ⓑ $3+4$", {"a": "Add 1+2", "b": "Add 3+4"}),
        ("Given y=2x (a) -3 (b) (x+1)", {"a": "Given y=2x -3", "b": "Given y=2x (x+1)"}),
        ("1. x+1=2\n2. x+2=5", {"1": "x+1=2", "2": "x+2=5"}),
        ("Solve: A) x=1 B) x=2 C) x=3", {"A": "Solve : x=1", "B": "Solve : x=2", "C": "Solve : x=3"}),
        ("有5人。（1）求和；（2）求差。", {"1": "有 5 人 。 | 求和", "2": "有 5 人 。 | 求差 。"}),
        ("Solve (1) x+y=3 (2) x-y=1", {"": "Solve x+y=3 x-y=1"}),
    ],
)
def test_parts(text, expected):
    assert said(text) == expected


@pytest.mark.parametrize(
    ("stem", "rest", "values"),
    [
        ("What is 2+4 ?", "\n(A) 4  (B) 6  (C) 8  (D) 18", ["4", "6", "8", "18"]),
        ("What is 2+4 ?", " A. -4 B. 1/2 C. none of these", ["-4", "1/2", None]),
        ("What is 2+4 ?", " a) 4 b) 6 c) 8 d) 9", ["4", "6", "8", "9"]),
        ("Ann has 2 . She wins 4 .", " a. 4 hats b. 6 hats c. 8 hats d. not given", ["4", "6", "8", None]),
        ("Solve 2x=4", "\nA) x = 1\nB) x = 2\nC) x = 1 or x = 2", ["x = 1", "x = 2", None]),
        ("Find 5% of 80 .", r" (A) $4 (B) $5 each (C) $\frac{1}{2}$", ["4", "5", "1/2"]),
        ("5 的 2 倍 是", "（ ）A．5米 B．10米 C．15米 D．20米", ["5", "10", "15", "20"]),
    ],
)
def test_options(stem, rest, values):
    found = options(stem + rest)
    assert [option.tree and plain(option.tree) for option in found] == values
    assert "".join(option.letter for option in found).upper() == "ABCD"[: len(values)]
    assert said(stem + rest) == {"": stem.replace(". ", ". | ")}


@pytest.mark.parametrize(
    "text",
    [
        "Tom pays 5 for plan A. Ann pays 6 for plan B. Sam pays 7 for plan C. Find the total.",
        "Simplify: (a) 4/8 (b) 6/9 (c) 2/4 (d) 3/9",
        "A、B、C三地相距5千米",
        "A tank holds 5 litres. (A) How full is it? (B) How big? (C) How old?",
    ],
)
def test_no_options(text):
    assert options(text) == ()
