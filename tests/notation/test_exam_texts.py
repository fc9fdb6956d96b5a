from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workings.notation.exams.dialect import dialect_of
from workings.notation.layout import options, parts
from workings.notation.printer import plain
from workings.notation.sentences import split
from workings.notation.tokenizer import tokenize
from workings.notation.tokens import FORMULAS, Kind, NotationError


def formulas(text):
    return [token.key for token in tokenize(text) if token.kind in FORMULAS]


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        (r"画出抛物线 $C: y^{2}=6 m x \quad(m>0)$", ["C", "y^2 = 6mx", "m > 0"]),
        (r"画出椭圆 $\left.E: x+y=k （ k>1, k \neq 3\right)$", ["E", "x + y = k", "k > 1, k != 3"]),
        ("画出椭圆C x²+5y²=7", ["C", "x^2 + 5y^2 = 7"]),
        ("连接焦点 $F_{1}, F_{2}$ 与点 $P$$(7,2)$", ["F_1", "F_2", "P = (7, 2)"]),
        ("连接点A(1,7)B(0,2)", ["A = (1, 7)", "B = (0, 2)"]),
        (r"已知长为 $\sqrt7 . P$ 在别处", ["sqrt(7)", "P"]),
        ("设 $y=f$ $(x)$ 且 $a_1=7, a_2=9$", ["y = f(x)", "a_1 = 7", "a_2 = 9"]),
        ("已知 $m, n>0$ 且 $m:n=2:7$", ["m > 0, n > 0", "m:n = 2:7"]),
        (r"问 $\mathrm{z}+7=(\quad)$", ["z + 7"]),
        ("在Rt△ABC中，AB⊥平面α，A地很远", ["△ABC", "AB", "alpha"]),
        ("A chord AB of the ellipse C: x^2/7+y^2=1 has a point P(3, 2).", ["AB", "C", "x^2/7 + y^2 = 1", "P = (3, 2)"]),
        ("In triangle ABC, sin A = 0.7 and a is odd. A lies on l.", ["ABC", "sin(A) = 0.7", "a", "A", "l"]),
    ],
)
def test_formulas_are_found(text, keys):
    assert formulas(text) == keys
    assert not any(token.doubt for token in tokenize(text))


@pytest.mark.parametrize(
    "clauses",
    [
        ["画直线与椭圆交于A，B两点，", "再量一量"],
        ["先看椭圆，", "F1(-7,0)，F2(7,0)是它的左，右焦点"],
        ["记焦点为F，", "P为别处一点"],
        ["记焦点分别为F1，F2，", "P在别处"],
        ["离心率为7，", "|PF|有多长"],
        ["已知7，a，63成等比数列，", "a>0，", "b=2"],
    ],
)
def test_clauses(clauses):
    assert [sentence.text for sentence in split("".join(clauses))] == clauses


def test_terms_stay_whole_across_a_gap():
    words = [(token.text, token.key) for token in tokenize("双曲 线的渐近线") if token.kind is Kind.WORD]
    assert words == [("双曲 线", "双曲线"), ("的", "的"), ("渐近线", "渐近线")]


@pytest.mark.parametrize(
    "text",
    ["A、B两地相距70千米，则走了多久", "解方程组 $x+y=7, x-y=1$", "Evaluate P(7, 2).", r"Find the mean of $\{1, 7\}$."],
)
def test_school_problems_are_not_exams(text):
    assert not dialect_of(text).is_exam


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("哪个是集合M的子集（ ）A.{7} B.{1,7} C.∅ D.{x|x>7}", ["{7}", "{1, 7}", "∅", "{x | x > 7}"]),
        ("已知 $a>b$, 则 $($\nA. $a=1, b=0$ B. $a>0$ C. 7 D. $\\pi$", ["a = 1, b = 0", "a > 0", "7", "pi"]),
    ],
)
def test_options(text, keys):
    assert [plain(option.tree) for option in options(text)] == keys


@pytest.mark.parametrize(("first", "second"), [("（1）", "（2）"), ("(Ⅰ)", "(Ⅱ)"), ("( I )", "（II )")])
def test_parts_follow_the_number_and_the_marks(first, second):
    found = parts(f"17. (12 分) 已知 $f(x)=7x$. {first} 求 $f(1)$; {second} 求 $f(2)$.")
    keys = [[token.key for each in part.sentences for token in each.tokens if token.tree] for part in found]
    assert keys == [["f(x) = 7x", "f(1)"], ["f(x) = 7x", "f(2)"]]


BITS = [*"$$ ,，.:()[]{}|=<>+-_^'∠△⊥∈∩AFPxan12点为", r"\{", r"\}", r"\vec", r"\mid", r"\left", r"\mathrm{", " the "]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.sampled_from(["椭圆", "ellipse "]), st.lists(st.sampled_from(BITS), max_size=12))
def test_any_text_is_cut_in_order_or_refused(start, bits):
    text = start + "".join(bits)
    try:
        tokens = [token for sentence in split(text) for token in sentence.tokens]
    except NotationError as error:
        assert 0 <= error.span[0] <= error.span[1] <= len(text)
        return
    assert all(token.text == text[token.start : token.end] for token in tokens)
    assert all(left.end <= right.start for left, right in pairwise(tokens))
