from dataclasses import replace

import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st

from workings.explain.exams.analysis import SENTENCES
from workings.explain.wording import sentence
from workings.notation.reader import read
from workings.solver.exams.analysis.naming import recognised
from workings.solver.exams.analysis.rules import REMARKS, Analysis
from workings.solver.exams.analysis.solving import solve
from workings.solver.exams.exam import Exam
from workings.solver.exams.stating import stated
from workings.solver.outcome import Verdict
from workings.solver.steps.checks import CHECKS, is_sound
from workings.training.labels import label

a, k, x, y = sp.symbols("a k x y")
oo, pi, half = sp.oo, sp.pi, sp.S.Half
between, closed = sp.Interval.open, sp.Interval
few = settings(max_examples=10, derandomize=True, deadline=None, database=None)
small = st.integers(-5, 5)


def worked(*clauses):
    """Each clause is `formulas => forms`. The result has one entry for each question."""
    pairs = [each.split("=>") for each in clauses]
    texts = (
        " and ".join(f"${each.strip()}$" for each in f"{own}; a; R".split(";") if each.strip()) for own, _ in pairs
    )
    problem = stated(label("", " ".join(f"Take {each} here." for each in texts), [forms for _, forms in pairs]).forms)
    return [solve(Exam(facts, question.source)) for question, facts in problem.givens]


def every(steps):
    return [each for step in steps for each in (step, *every(step.substeps))]


def answers(*clauses):
    results = worked(*clauses)
    assert all(each.checked for each in results)
    assert all(sentence(step, {}) for each in results for step in every(each.steps()))
    return [value.exact for each in results for value in each.values]


ODD_WITH_A_HALF = ("f(x) => IsOdd(F1)", "x > 0 => Whenever(F1)", "f(x) = x^2 + 3x => Holds(F1)")
WAVE = r"f(x) = \sin(a x + \frac{\pi}{6}); a > 0"


@pytest.mark.parametrize(("clauses", "expected"), [
    ([r"f(x) = \frac{\sqrt{9 - x^2}}{\ln(x + 2)} => Find(DomainOf(F1))"], [between(-2, -1) | sp.Interval.Lopen(-1, 3)]),
    ([r"f(x) = \frac{x^2}{x} => Find(DomainOf(F1))"], [between(-oo, 0) | between(0, oo)]),
    (["f(x); (0, 4) => DomainOf(F1) = F2", "f(2x + 2) => Find(DomainOf(F1))"], [between(-1, 1)]),
    ([r"y = \frac{4x}{x^2 + 4} => Find(RangeOf(F1))"], [closed(-1, 1)]),
    ([r"y = \frac{1}{2^x + 1} => Find(RangeOf(F1))"], [between(0, 1)]),
    ([r"f(x) = x^3 - 3x; [-3, 2] => Find(MinOf(Over(F1, F2))); Find(MaxOf(Over(F1, F2)))"], [-18, 2]),
    ([r"f(x) = x \ln x => Find(MinOf(F1))"], [-1 / sp.E]),
    ([r"f(x) = \cos 2x + 2\sin x => Find(MaxOf(F1))"], [3 * half]),
    ([r"f(x) = 5\sin x - 12\cos x => Find(MaxOf(F1))"], [13]),
    ([r"f(x) = \sin x \cos x => Find(PeriodOf(F1))"], [pi]),
    ([r"f(x) = |\cos 3x| => Find(PeriodOf(F1))"], [pi / 3]),
    ([r"f(x) = x e^x => Find(WhereIncreasing(F1)); Find(LocalMin(F1))"], [between(-1, oo), -1 / sp.E]),
    ([r"f(x) = \cos 2x => Find(WhereDecreasing(F1))"], [closed(k * pi, k * pi + pi / 2)]),
    (["3^x = x^3 => Find(CountOf(Roots(F1)))"], [2]),
    ([r"f(x) = \sin x - 1; [0, 4\pi] => Find(CountOf(Roots(Over(F1, F2))))"], [2]),
    ([r"f(x) = \begin{cases} x + 7, & x < 0 \\ \log_3 x, & x > 0 \end{cases}; f(f(-4)) => Holds(F1); Find(F2)"], [1]),
    ([*ODD_WITH_A_HALF, "f(-2) => Find(F1)"], [-10]),
    ([*ODD_WITH_A_HALF, "x < 0 => Whenever(F1)", "f(x) => Find(F1)"], [3 * x - x**2]),
    (["f(x + 3) = -f(x); f(1) = 7; f(1000) => Holds(F1); Holds(F2); Find(F3)"], [-7]),
    (["f(x) = x^3 + 2x f'(1); f(1) => Holds(F1); Find(F2)"], [-5]),
    ([r"f(x) = a + \frac{4}{3^x + 1} => IsOdd(F1); Find(a)"], [-2]),
    (["y = x^3; (2, 8) => Find(Equation(TangentAt(F2, F1)))"], [sp.Eq(y, 12 * x - 16)]),
    (["y = a x; y = e^x => Touches(F1, F2); Find(a)"], [sp.E]),
    (["x = 2; f(x) = x(x - a)^2 => In(F1, MaxPoints(F2)); Find(a)"], [6]),
    (["f(x) = x^3 - a x; [1, 2] => Increases(Over(F1, F2)); Find(RangeOf(a))"], [closed(-oo, 3)]),
    ([r"f(x) = \ln x - a x => CountOf(Roots(F1)) = 2; Find(RangeOf(a))"], [between(0, 1 / sp.E)]),
    (["a x^2 + a x + 1 > 0 => ForAll(x, F1); Find(RangeOf(a))"], [sp.Interval.Ropen(0, 4)]),
    ([r"x \in (1, 3) => ForSome(F1)", "x^2 < a => Holds(F1); Find(RangeOf(a))"], [between(1, oo)]),
    ([rf"{WAVE}; x = \frac{{\pi}}{{9}} => Holds(F2); GraphSymmetric(F1, F3); Find(MinOf(a))"], [3]),
    (["x^2 + a x + 6 < 0; (2, 3) => SolutionSet(F1) = F2; Find(a)"], [-5]),
    (["|x - 2| + |x| < 4 => Find(SolutionSet(F1))"], [between(-1, 3)]),
    ([r"A = \{x \mid \ln x > 0\}; \complement_R A => Holds(F1); Find(F2)"], [closed(-oo, 1)]),
    ([r"\{x \in Z \mid x^2 < 5\} => Find(CountOf(F1)); Find(CountOf(ProperSubsets(F1)))"], [5, 31]),
    ([r"\{(x, y) \mid x^2 + y^2 = 25, x \in Z, y \in Z\} => Find(CountOf(F1))"], [12]),
    ([r"A = \{1, a^2\}; a \in A => Holds(F1); Holds(F2); Find(a)"], [0]),
    (["(x - 100)(x - 101)(x - 102) > 0 => Find(SolutionSet(F1))"], [between(100, 101) | between(102, oo)]),
    (["f(x) = (x - 2021)(x - 2022)(x - 2023) => Find(CountOf(Roots(F1)))"], [3]),
    ([r"f(x) = \frac{(x - 100)(x - 101)(x - 102)}{x} => Find(CountOf(Roots(F1)))"], [3]),
    (["f(x) = x^3 + x - 2; x = a; y = 4x - 4 => IsParallel(TangentAt(F2, F1), F3); Find(a)"], [-1]),
    (["f(x) = x^3 + a x + b; x = 1; y = 4x => IsParallel(TangentAt(F2, F1), F3); Find(a)"], [1]),
    (["f(x) = x^2; x = a => IsPerpendicular(TangentAt(F2, F1), AxisY); Find(a)"], [0]),
    (["y = x + 2; x^2 + y^2 => Holds(F1); Find(MinOf(F2))"], [2]),
])  # fmt: skip
def test_answers(clauses, expected):
    assert answers(*clauses) == expected


@pytest.mark.parametrize(("log", "base", "c"), [(r"\lg", 10, 2), (r"\log_2", 2, 4)])
def test_a_domain_by_cases_then_a_minimum_then_a_range(log, base, c):
    cases, least, allowed = answers(
        rf"f(x) = {log}(x + \frac{{a}}{{x}} - {c}); a > 0 => Holds(F1); Holds(F2)",
        "=> Find(DomainOf(TheFunction))",
        rf"a \in (1, 4); [{c}, +\infty) => Suppose(F1); Find(MinOf(Over(TheFunction, F2)))",
        rf"x \in [{c}, +\infty); f(x) > 0 => ForAll(x, Implies(F1, F2)); Find(RangeOf(a))",
    )
    assert len(cases) == 3
    for at in (sp.Rational(3, 4), sp.Rational(c * c, 4), 5):
        (domain,) = (own.subs(a, at) for own, when in cases if when.subs(a, at))
        assert domain.doit() == sp.solveset(x + at / x - c > 0, x, sp.S.Reals)
    assert sp.simplify(least - sp.log(a / c, base)) == 0
    assert allowed == between(c, oo)


@pytest.mark.parametrize(("clause", "verdict"), [
    ("f(x) = x^2 + a x; f(3) => Holds(F1); Find(F2)", Verdict.OPEN),
    ("f(x); f(3) => IsEven(F1); Find(F2)", Verdict.OPEN),
    ("f(x) = x^2 + x + a => IsEven(F1); Find(a)", Verdict.NO_SOLUTION),
    ("f(x) = x^3 + x f'(2); f(1) => Holds(F1); Find(F2)", Verdict.NO_SOLUTION),
    ("f(x) = 2^x => Find(MinOf(F1))", Verdict.NO_SOLUTION),
    ("f(x) = x^2; (1, 2) => Find(MaxOf(Over(F1, F2)))", Verdict.NO_SOLUTION),
])  # fmt: skip
def test_facts_that_settle_nothing(clause, verdict):
    assert worked(clause)[0].verdict is verdict


@pytest.mark.parametrize("clause", [
    "f(x) = e^x + x - 3 => Find(Roots(F1))",  # it has no closed form
    r"f(x) = x \sin x => Find(MaxOf(F1))",
    r"\sin x = \frac{x}{30} => Find(CountOf(Roots(F1)))",
    r"\sin x > 0 => Find(SolutionSet(F1))",
    "f(x); f(x) > f(1) => Increases(F1); Find(SolutionSet(F2))",
    "a_1 = 2; a_1 + a_2 => Holds(F1); Find(F2)",
    "y = x^2 => Find(Focus(F1))",
])  # fmt: skip
def test_what_is_left_to_others(clause):
    assert worked(clause) == [None]


@pytest.mark.parametrize("claim", [r"\lg x < 8", r"\lg x > 8"])
def test_a_set_that_ends_beyond_the_search_is_not_checked(claim):
    assert not worked(f"{claim} => Find(SolutionSet(F1))")[0].checked


@few
@given(small, small, small)
def test_solution_sets_agree_with_sympy(p, q, r):
    written = rf"\frac{{(x - ({p}))(x - ({q}))}}{{x - ({r}) - \frac{{1}}{{2}}}} \geq 0"
    (found,) = answers(f"{written} => Find(SolutionSet(F1))")
    assert found.doit() == sp.solveset((x - p) * (x - q) / (x - r - half) >= 0, x, sp.S.Reals)


@few
@given(small, st.integers(1, 4), small)
def test_each_case_gives_the_least_value(low, width, at):
    (cases,) = answers(f"f(x) = x^2 - 2a x; [{low}, {low + width}] => Find(MinOf(Over(F1, F2)))")
    (found,) = (own.subs(a, at) for own, when in cases if when.subs(a, at))
    assert found == min(n * n - 2 * at * n for n in range(low, low + width + 1))


@pytest.mark.parametrize(
    "exact", [sp.Rational(-7, 12), 5 * pi / 6, 3 * sp.sqrt(3) / 2, 1 - sp.log(2), sp.sqrt(2) + half]
)
def test_short_forms_are_recognised_and_near_misses_are_not(exact):
    assert recognised(float(exact)) == exact
    assert recognised(float(exact) + 1e-7).is_Float


@pytest.mark.parametrize(("clause", "rule", "wrong"), [
    ("x^2 < 4 => Find(SolutionSet(F1))", Analysis.SOLVE, "[-2, 2)"),
    (r"f(x) = \ln x => Find(DomainOf(F1))", Analysis.REQUIREMENTS, "x > -1"),
    ("f(x) = x^3 - 3x => Find(LocalMax(F1))", Analysis.DIFFERENTIATE, "3x^2"),
    ("f(x) = x^3 - 3x => Find(LocalMax(F1))", Analysis.FALLS, "[-1, 2]"),
    ("f(x) = x^3 - 3x => Find(LocalMax(F1))", Analysis.SUBSTITUTE, "-2"),
    ("f(x) = x^2 + 1 => Find(MinOf(F1))", Analysis.LEAST, "0"),
    ("f(x) = x^2 + 1 => Find(RangeOf(F1))", Analysis.RANGE, "[2, 9]"),
    (r"f(x) = \sin x + \cos x => Find(PeriodOf(F1))", Analysis.PERIOD, "pi"),
    ("y = x^2; (1, 1) => Find(Equation(TangentAt(F2, F1)))", Analysis.TANGENT, "y = x"),
    ("x^2 + 1 > a => ForAll(x, F1); Find(RangeOf(a))", Analysis.SEPARATE, "a > x^2 + 1"),
    ("f(x) = a x; f(2) = 6 => Holds(F1); Holds(F2); Find(a)", Analysis.SOLVE_FOR_LETTERS, "a = 2"),
])  # fmt: skip
def test_a_wrong_line_fails_its_check(clause, rule, wrong):
    step = next(each for each in every(worked(clause)[0].steps()) if each.move is rule)
    assert is_sound(step)
    assert not is_sound(replace(step, after=read(wrong)))


def test_every_rule_has_a_sentence_and_is_a_remark_or_has_a_check():
    assert set(SENTENCES) == set(Analysis)
    assert all((each in REMARKS) != (each in CHECKS) for each in Analysis)
