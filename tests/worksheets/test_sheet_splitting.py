import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workings.worksheets.sheet import Paragraph
from workings.worksheets.splitting import split


def problems(text):
    return split(map(Paragraph, text.split("\n")))[0]


@pytest.mark.parametrize(("sheet", "expected"), [
    ("2x = 8\n3y = 9\n\n1/2 + 1/4", "1|2x = 8 // 2|3y = 9 // 3|1/2 + 1/4"),
    ("Algebra 1 Quiz\nName: ____ Date: ____\nSolve each equation. Show your work.\n7. 2x = 8\n\n8) x - 1 = 0",
     "7|Solve each equation. 2x = 8 // 8|Solve each equation. x - 1 = 0"),
    ("Part A: Factor (2 points each)\n1. x^2 - 4\nPart B\n1. 2 + 2", "1|Factor: x^2 - 4 // 1|2 + 2"),
    ("Factor.\n1. x^2 - 4\nExpand.\n2. (x+1)^2\n3. Solve x = 2x",
     "1|Factor. x^2 - 4 // 2|Expand. (x+1)^2 // 3|Solve x = 2x"),
    ("Simplify:\n2x + x\n3y - y", "1|Simplify: 2x + x // 2|Simplify: 3y - y"),
    ("Evaluate each when x = 3.\n1. 2x", "1|Evaluate each when x = 3. 2x"),
    ("In Exercises 1-2, factor.\n1. x^2 - 1\n2. x^2 - x\n3. 5 + 1",
     "1|Factor. x^2 - 1 // 2|Factor. x^2 - x // 3|5 + 1"),
    ("1. Let f(x) = 2x.\n\n(a) Find f(1).\n(b) Find f(2).\n2. 1 + 1",
     "1|Let f(x) = 2x.\n(a) Find f(1).\n(b) Find f(2). // 2|1 + 1"),
    ("1. Solve:\n1) x = 2x\n2) 3y = 6\n2. 1 + 1", "1|Solve:\n(1) x = 2x\n(2) 3y = 6 // 2|1 + 1"),
    ("1. What is 2 + 2?\nA. 3\nB. 4\nC. 5", "1|What is 2 + 2?\nA. 3\nB. 4\nC. 5"),
    ("1. A rug is 3 m by\n2.5 m.\nFind the area of each side.\n2. 1 + 1",
     "1|A rug is 3 m by 2.5 m.\nFind the area of each side. // 2|1 + 1"),
    ("Ida has 3 figs and buys\n4 more. How many has she?\nBo has 9 hats. He sells 2.\nHow many are left?",
     "1|Ida has 3 figs and buys 4 more. How many has she? // 2|Bo has 9 hats. He sells 2.\nHow many are left?"),
    ("x + y = 3\nx - y = 1\n2x = 4", "1|x + y = 3\nx - y = 1 // 2|2x = 4"),
    ("1.5x = 3\n2.5 + 1\n(2)(3) + 1", "1|1.5x = 3 // 2|2.5 + 1 // 3|(2)(3) + 1"),
    ("1) 1 + 1\t3) 3 + 3\n2) 2 + 2    4) 4 + 4", "1|1 + 1 // 2|2 + 2 // 3|3 + 3 // 4|4 + 4"),
    ("Question 1\n3 + 4 = ____\nQ2: 3 + __ = 7\nAnswer: ____\n#3 2x = 4    x = _____",
     "1|3 + 4 // 2|3 + __ = 7 // 3|2x = 4"),
    ("1. 2x = 4\nAnswer:\n2. 3x = 9\n答案：\n1. 2\n2. 3", "1|2x = 4 // 2|3x = 9"),
    ("1. Two numbers add up to 40 and differ by\n12. Find them.\n2. 3x = 9",
     "1|Two numbers add up to 40 and differ by 12. Find them. // 2|3x = 9"),
    ("(8) − 3", "1|(8) − 3"),
    ("1. 2x = 8\n\nAnswer Key\n1. x = 4", "1|2x = 8"),
    ("七年级数学练习\n姓名：____\n一、解下列方程（每题5分）\n1．2x=8\n2、x+1=3\n二、应用题\n3.小林有8本书，\n借出3本，还剩几本？",
     "1|解下列方程： 2x=8 // 2|解下列方程： x+1=3 // 3|小林有8本书，借出3本，还剩几本？"),
    ("1.已知f(x)=2x。\n（1）求f(1)；\n（2）求f(2)。", "1|已知f(x)=2x。\n(1) 求f(1)；\n(2) 求f(2)。"),
    ("计算：\n（1）3+4\n（2）5×6", "1|计算： 3+4 // 2|计算： 5×6"),
    ("Find the mean of 3, 5, 7\nGCD of 12 and 18\nWhat is half of ten?",
     "1|Find the mean of 3, 5, 7 // 2|GCD of 12 and 18 // 3|What is half of ten?"),
    ("1. 2x = 8\nSolve for y.\n2. y + x = 1", "1|2x = 8 // 2|Solve for y. y + x = 1"),
    ("1. y = 2x + 1\nFind the slope.\n\n2. 1 + 1", "1|y = 2x + 1\nFind the slope. // 2|1 + 1"),
    ("Solve.\n1. $\\begin{cases}x=y\\\\x=1\\end{cases}$\nSimplify each expression.\n2. x + x",
     "1|Solve. $\\begin{cases}x=y\\\\x=1\\end{cases}$ // 2|Simplify each expression. x + x"),
])  # fmt: skip
def test_a_sheet_is_cut_into_problems(sheet, expected):
    assert " // ".join(f"{each.label}|{each.text}" for each in problems(sheet)) == expected


def test_a_number_that_may_be_a_decimal_is_doubted():
    found = problems("1.x+1=2\n2.3x=6")
    assert [(each.text, bool(each.doubt)) for each in found] == [("x+1=2", False), ("3x=6", True)]


@pytest.mark.parametrize("huge", ["x + " * 50_000, "A story\n" + "goes on and\n" * 5000], ids=["line", "lines"])
def test_a_huge_problem_is_cut_short_and_flagged(huge):
    first, second = problems(f"1. {huge}\n2. 1 + 1")
    assert len(first.text) < 300 and "3000 characters" in first.flaw and second.text == "1 + 1"


@pytest.mark.parametrize(
    ("sheet", "doubted"),
    [
        ("Round each number to the nearest 10.\n1. 347\n2. 82\nSimplify.\n3. 2x + x", ["347", "82"]),
        ("Take the derivative of each function.\n1. x^2 + x^2\n2. Solve 2x = 4", ["x^2 + x^2"]),
        ("Evaluate for x = 3.\n1. 2x + x\nPart B\n1. 1 + 1", ["2x + x"]),
        ("Part A: Round to the nearest 10\n1. 347", ["347"]),
        ("1. 1 + 1\nRound each number to the nearest 10.\n2. 347", ["347"]),
        ("Unit 4 Review\nGood luck.\n1. 2x = 8", []),
        ("一、计算题\n1. 2 + 3", []),
        ("Solve 2x = 4.\n3x = 9", []),
        ("(2)x + 3 = 7", ["x + 3 = 7"]),
        ("(1)x + 3 = 7\n\n(2)x - 1 = 0", []),
    ],
)
def test_a_line_that_may_have_meant_something_else_casts_doubt(sheet, doubted):
    assert [each.text for each in problems(sheet) if each.doubt] == doubted


def test_what_is_left_out_is_reported():
    lines = ["Unit 4 Review", "Good luck.", "1. 2x = 8", "Answers", "1. 4"]
    (problem,), left_out = split(map(Paragraph, lines))
    assert problem.section == "Unit 4 Review"
    assert left_out == ("Unit 4 Review", "Good luck.", "Answers", "1. 4")


BODIES = [
    "2x = 8",
    "-3 + 5",
    "(x + 1)(x - 2)",
    "Ida has 3 figs. She eats 1. How many are left?",
    "求3与5的和。",
    "1.5 * 4",
]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.tuples(st.sampled_from(BODIES), st.integers(1, 3)), min_size=1, max_size=8),
    st.sampled_from(["{}. ", "{}) ", "({}) ", "Q{}: ", "Problem {}\n", "第{}题 ", "  {}.\t"]),
)
def test_numbering_and_gaps_change_nothing(items, style):
    sheet = "".join(style.format(at) + body + "\n" * gap for at, (body, gap) in enumerate(items, 1))
    assert [each.text for each in problems(sheet)] == [body for body, _ in items]
