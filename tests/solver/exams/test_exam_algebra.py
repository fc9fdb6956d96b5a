import math
from dataclasses import replace

import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st

from workings.explain.explanation import explain
from workings.notation.reader import read
from workings.notation.tree import Listing, Number
from workings.solver.derivation import Move
from workings.solver.exams.algebra.rules import Algebra
from workings.solver.outcome import Verdict
from workings.solver.routing import derive
from workings.solver.settling import settle
from workings.solver.steps.checks import is_sound
from workings.training.exams import exam_label

ARITHMETIC = (r"等差数列$\{a_n\}$中，", "IsArithmetic(F1)")
GEOMETRIC = (r"等比数列$\{a_n\}$中，", "IsGeometric(F1)")
SEQUENCE = (r"数列$\{a_n\}$的前$n$项和为$S_n$，", "SumOf(F1, n) = {S_n}")
TRIANGLE = (r"在$\triangle ABC$中，", "IsTriangle(F1)")
GENERAL_TERM = (r"求$\{a_n\}$的通项公式", "Find(FormulaOf(F1))")
AREA = (r"求$\triangle ABC$的面积", "Find(AreaOf(F1))")
OBTUSE = (r"$\triangle ABC$是钝角三角形，", "IsObtuse(F1)")
ANGLE = (r"求$\vec a$与$\vec b$的夹角", "Find(AngleBetween(List(F1, F2)))")
CONSTANT_TERM = ("求常数项", "Find(ConstantTerm(B1))")
seeded = settings(max_examples=8, derandomize=True, deadline=None)


def solved(*clauses):
    """A clause is its text and its forms, or a bare formula: a fact, or at the end what is asked for."""
    *facts, asked = clauses
    pairs = [each if isinstance(each, tuple) else (f"已知${each}$，", "Holds(F1)") for each in facts]
    pairs.append(asked if isinstance(asked, tuple) else (f"则${asked}$的值为____", "Find(F1)"))
    texts, forms = zip(*pairs, strict=True)
    return settle(exam_label("test", "".join(texts), forms).forms, as_exam=True)


def find(name):
    return f"则${name}$的值为____", f"Find({{{name.replace('{', '').replace('}', '')}}})"


def values(*clauses):
    _problem, outcome = solved(*clauses)
    assert outcome.verdict is Verdict.SOLVED
    return [each.value for each in outcome.answers]


SOLVED = [
    ([ARITHMETIC, "a_2=7", "a_6=19", find("S_{10}")], "175"),
    ([ARITHMETIC, "a_2+a_8=14", find("S_9")], "63"),
    ([ARITHMETIC, "a_1=1", "a_3=7", "a_n=2023", find("n")], "675"),
    ([ARITHMETIC, "S_k=6", "a_k=3", "a_1=1", find("k")], "3"),
    ([ARITHMETIC, "a_1=9", "a_4=3", ("求$S_n$的最大值", "Find(MaxOf({S_n}))")], "25"),
    ([ARITHMETIC, "a_1=10", "a_4=4", ("当$S_n$最大时，", "AtMax({S_n})"), find("n")], "5, 6"),
    ([ARITHMETIC, "a_1=1", "a_4=7", (r"求$\{\frac{1}{a_n a_{n+1}}\}$的前$n$项和", "Find(SumOf(F1, n))")], "n/(2*n+1)"),
    ([GEOMETRIC, "a_1=3", "a_3=12", find("a_4")], "-24, 24"),
    ([GEOMETRIC, (r"$\{a_n\}$的各项为正，", "AllPositive(F1)"), "a_1=3", "a_3=12", find("a_4")], "24"),
    ([GEOMETRIC, "S_3=1", "S_6=4", find("S_{12}")], "40"),
    ([GEOMETRIC, "S_n=3^n+r", find("r")], "-1"),
    ([GEOMETRIC, "a_n>0", "a_2a_5=4", r"\log_2 a_1+\log_2 a_2+\cdots+\log_2 a_6"], "6"),
    ([GEOMETRIC, "a_1=2", "a_2=4", (r"求$\{na_n\}$的前$n$项和", "Find(SumOf(F1, n))")], "(n-1)*2**(n+1)+2"),
    ([SEQUENCE, r"a_n=\frac{1}{2n-31}", ("求$a_n$的最大值", "Find(MaxOf({a_n}))")], "1"),
    ([SEQUENCE, "S_n=3a_n-2", GENERAL_TERM], "(3/2)**(n-1)"),
    ([SEQUENCE, "a_n>0", "a_n^2+a_n=2S_n", find("a_{10}")], "10"),
    ([SEQUENCE, "a_1=2", r"a_{n+1}=1-\frac{1}{a_n}", find("a_{200}")], "1/2"),
    ([SEQUENCE, "a_1=1", r"a_{n+1}=\frac{a_n}{1+3a_n}", GENERAL_TERM], "1/(3*n-2)"),
    ([SEQUENCE, "a_1=1", "a_{n+1}=2a_n+1", ("求使$S_n>1000$的最小$n$", "Holds(F1); Find(MinOf(n))")], "9"),
    ([("若2，x，18成等比数列，", "IsGeometric(List(2, List(x, 18)))"), find("x")], "-6, 6"),
    ([r"\vec a=(1,2)", r"\vec b=(m,3)", r"\vec a\parallel\vec b", r"|\vec a+\vec b|"], "5*sqrt(5)/2"),
    ([r"|\vec a|=2", r"|\vec b|=3", r"|\vec a-\vec b|=4", r"\vec a\cdot\vec b"], "-3/2"),
    ([r"\vec a=(2,0)", r"\vec b=(-1,1)", ANGLE], "3*pi/4"),
    ([r"\vec a=(3,4)", r"\vec b=(0,-2)", (r"求$\vec a$在$\vec b$上的投影", "Find(Projection(F1, F2))")], "-4"),
    (["(2+i)z=5i", r"\bar{z}"], "1-2*I"),
    ([r"z+2\bar{z}=9+4i", "|z|"], "5"),
    ([("复数$(a^2-1)+(a-1)i$是纯虚数，", "IsImaginary(F1)"), find("a")], "-1"),
    ([("复数$1+(m^2-1001m+1000)i$是实数，", "IsReal(F1)"), find("m")], "1, 1000"),
    ([("复数$(1-i)(2+5i)i$对应的点位于", "Find(QuadrantOf(F1))")], "2"),
    ([r"i+i^2+\cdots+i^{2023}"], "-1"),
    ([r"\sin x=\frac{1}{3}", r"\cos x"], "-2*sqrt(2)/3, 2*sqrt(2)/3"),
    ([r"\sin x=\frac{3}{5}", r"x\in(\frac{\pi}{2},\pi)", r"\tan 2x"], "-24/7"),
    ([r"\cos x=-\frac{3}{5}", ("$x$是第二象限角，", "QuadrantOf(x) = 2"), r"\tan\frac{x}{2}"], "2"),
    ([("角$t$的终边过点$P(3,-4)$，", "On(F1, TerminalSide(t))"), r"\sin 2t"], "-24/25"),
    ([TRIANGLE, "a=1", r"b=\sqrt{3}", r"A=30^\circ", find("B")], "60, 120"),
    ([TRIANGLE, r"2c\cos C=a\cos B+b\cos A", find("C")], "pi/3"),
    ([TRIANGLE, r"A=60^\circ", "AB=2AC", "BC^2=12", AREA], "2*sqrt(3)"),
    ([TRIANGLE, r"A=60^\circ", "b=2", "c=4", ("$D$为$BC$的中点，", "D = MidpointOf(F1)"), "AD"], "sqrt(7)"),
    ([TRIANGLE, OBTUSE, "a=2", "c=2", r"\sin B=\frac{\sqrt3}{2}", "AC"], "2*sqrt(3)"),
    ([("$(x+a)^8$中$x^5$的系数为7，", "CoefficientIn(F1, F2) = 7"), find("a")], "1/2"),
    ([(r"$(x+\frac{2}{x})^n$的二项式系数之和为64，", "BinomialSum(F1) = 64"), CONSTANT_TERM], "160"),
    ([r"(1-2x)^5=a_0+a_1x+a_2x^2+\cdots+a_5x^5", r"a_1+a_2+\cdots+a_5"], "-2"),
]  # fmt: skip


@pytest.mark.parametrize(("clauses", "expected"), SOLVED)
def test_answers_come_with_sound_steps(clauses, expected):
    problem, outcome = solved(*clauses)
    wanted = [sp.sympify(each) for each in expected.split(", ")]
    assert outcome.verdict is Verdict.SOLVED
    assert outcome.checked
    assert [sp.simplify(got.value - it) for got, it in zip(outcome.answers, wanted, strict=True)] == [0] * len(wanted)
    steps = derive(problem, outcome)
    assert all(step.move is not Move.COMPUTED for step in steps)
    assert explain(problem, outcome, steps).steps


@pytest.mark.parametrize(
    ("clauses", "verdict"),
    [
        ([ARITHMETIC, "a_3=5", find("a_7")], Verdict.OPEN),
        ([SEQUENCE, "a_{n+1}=2a_n", find("a_4")], Verdict.OPEN),
        ([ARITHMETIC, "a_1=1", "a_2=2", "a_3=4", find("a_7")], Verdict.NO_SOLUTION),
        ([GEOMETRIC, "a_1=1", "a_3=-4", find("a_7")], Verdict.NO_SOLUTION),
        ([ARITHMETIC, "a_1=999", "a_2=998", ("求$S_n$的最大值", "Find(MaxOf({S_n}))")], Verdict.STUCK),
        ([ARITHMETIC, "a_1=99", "a_2=98", (r"求$\{|a_n|\}$的前$n$项和", "Find(SumOf(F1, n))")], Verdict.STUCK),
        ([SEQUENCE, r"a_n=\frac{1}{2n-301}", ("求$a_n$的最大值", "Find(MaxOf({a_n}))")], Verdict.STUCK),
        ([SEQUENCE, r"a_n=\frac{1}{2n-301}", ("求$S_n$的最大值", "Find(MaxOf({S_n}))")], Verdict.STUCK),
        ([SEQUENCE, "a_n=n^3-300n^2", ("求$a_n$的最大值", "Find(MaxOf({a_n}))")], Verdict.STUCK),
        ([SEQUENCE, "a_1=2", "a_{n+1}=a_n^2", find("a_{99}")], Verdict.STUCK),
        ([SEQUENCE, "a_1=1", "a_{n+1}^2=a_n^2+3", find("a_2")], Verdict.STUCK),
        ([GEOMETRIC, "a_1=2", "a_2=6", find("a_{99999999}")], Verdict.STUCK),
        ([r"|\vec a|=2", r"|\vec b|=3", r"\vec a\cdot\vec b"], Verdict.OPEN),
        ([TRIANGLE, "a=1", "b=2", "c=5", find("B")], Verdict.NO_SOLUTION),
        ([TRIANGLE, "a=1", "b=2", AREA], Verdict.OPEN),
        ([("求$(x+y+1)^{900}$中$x^5$的系数", "Find(CoefficientIn(F1, F2))")], Verdict.STUCK),
    ],
)
def test_what_is_not_settled_gets_no_answer(clauses, verdict):
    assert solved(*clauses)[1].verdict is verdict


@pytest.mark.parametrize(("bounds", "is_checked"), [([], False), ([r"0<t<\pi"], True), ([r"|t|<\pi"], True)])
def test_an_angle_is_checked_only_if_it_is_confined(bounds, is_checked):
    outcome = solved(r"\sin t=\frac{1}{2}", ("$t$是第一象限角，", "QuadrantOf(t) = 1"), *bounds, find("t"))[1]
    assert (outcome.verdict, outcome.checked) == (Verdict.SOLVED, is_checked)


def test_the_first_term_can_be_an_exception():
    (formula,) = values(SEQUENCE, "S_n=n^2+1", GENERAL_TERM)
    assert [formula.subs("n", n) for n in (1, 2, 3, 50)] == [2, 3, 5, 99]


@pytest.mark.parametrize(
    ("clauses", "rule"),
    [
        ([ARITHMETIC, "a_2=7", "a_6=19", find("a_9")], Algebra.FIND_PARAMETERS),
        ([SEQUENCE, "S_n=3a_n-2", GENERAL_TERM], Algebra.PATTERN),
        ([ARITHMETIC, "a_1=1", "a_2=3", find("S_n")], Algebra.POWER_SUMS),
        (["(2+i)z=5i", "|z|"], Algebra.DIVIDE_COMPLEX),
    ],
)
def test_a_falsified_step_fails_its_check(clauses, rule):
    step = next(each for each in derive(*solved(*clauses)) if each.move is rule)
    if isinstance(step.after, Listing):
        wrong = Listing((read("a_1 = 4"), read("d = 2")))
    else:
        wrong = replace(step.after, sides=(*step.after.sides[:-1], Number("7")))
    assert is_sound(step)
    assert not is_sound(replace(step, after=wrong))


@seeded
@given(st.integers(1, 5), st.integers(2, 4), st.integers(1, 6))
def test_a_general_term_agrees_with_its_recurrence_far_on(first, ratio, shift):
    (formula,) = values(SEQUENCE, f"a_1={first}", f"a_{{n+1}}={ratio}a_n+{shift}n", GENERAL_TERM)
    term = first
    for n in range(1, 70):
        term = ratio * term + shift * n
    assert formula.subs("n", 70) == term


@seeded
@given(*[st.integers(2, 9)] * 4)
def test_a_quotient_agrees_with_python(a, b, c, d):
    (found,) = values(f"({c}-{d}i)z={a}+{b}i", find("z"))
    assert complex(found) == pytest.approx(complex(a, b) / complex(c, -d))


@seeded
@given(*[st.integers(5, 9)] * 3)
def test_an_area_agrees_with_heron(a, b, c):
    half = (a + b + c) / 2
    (found,) = values(TRIANGLE, f"a={a}", f"b={b}", f"c={c}", AREA)
    assert float(found) == pytest.approx(math.sqrt(half * (half - a) * (half - b) * (half - c)))


@seeded
@given(st.integers(2, 5), st.integers(5, 9), st.integers(2, 4))
def test_a_coefficient_agrees_with_the_binomial_theorem(factor, power, chosen):
    question = (f"求$(1-{factor}x)^{power}$中$x^{chosen}$的系数", "Find(CoefficientIn(F1, F2))")
    assert values(question) == [math.comb(power, chosen) * (-factor) ** chosen]
