"""Exam problems through the whole path, with the shipped model. The first two kinds are Sun's Figures 1 and 4."""

from contextlib import closing

import pytest
import sympy as sp

from workings.tutoring.tutor import Tutor


@pytest.fixture(scope="module")
def tutor():
    with closing(Tutor("cpu", time_limit=60)) as tutor:
        yield tutor


@pytest.mark.parametrize(
    ("text", "letter", "turn", "least", "bound"),
    [
        (
            r"Take $f(x) = \lg(x + \frac{a}{x} - 2)$, where $a$ is a constant greater than 0. Find its domain. "
            r"When $a \in (1, 4)$, find the minimum of the function on $[2, +\infty)$. "
            r"If $f(x) > 0$ for all $x \in [2, +\infty)$, find the range of $a$.",
            "a",
            1,
            "log(a/2, 10)",
            2,
        ),
        (
            "设函数g(t)=lg(t+k/t-4)，其中k为正的常数。(1)求该函数的定义域；(2)当k∈(4,9)时，求它在[4,+∞)上的最小值；"
            "(3)若对任意t∈[4,+∞)，g(t)>0恒成立，求k的取值范围。",
            "k",
            4,
            "log(k/4, 10)",
            4,
        ),
    ],
)
def test_a_domain_by_cases_a_minimum_and_a_range(tutor, text, letter, turn, least, bound):
    domain, minimum, allowed = map(sp.sympify, tutor.solve(text).answers)
    positive, root = sp.Interval.open(0, sp.oo), sp.sqrt(turn)
    assert domain.subs(letter, turn + 1) == positive
    assert domain.subs(letter, turn) == positive - {root}
    assert domain.subs(letter, sp.Rational(3, 4) * turn) == positive - sp.Interval(root / 2, 3 * root / 2)
    assert sp.simplify(minimum - sp.sympify(least)) == 0
    assert allowed == sp.Interval.open(bound, sp.oo)


@pytest.mark.parametrize(
    ("text", "form", "focus"),
    [
        (
            "已知双曲线C：x²/9-y²/16=1的右准线与两渐近线交于A、B两点，其右焦点为F，求F的坐标。",
            "Equals(RightFocus(C), F)",
            5,
        ),
        (
            "双曲线E：x²/4-y²/5=1的两条渐近线与右准线相交于M、N，它的右焦点是P，则P的坐标是?",
            "Equals(RightFocus(E), P)",
            3,
        ),
    ],
)
def test_its_right_focus_is_that_of_the_hyperbola_in_the_earlier_clause(tutor, text, form, focus):
    solution = tutor.solve(text)
    clause, seen = solution.sentences[1], solution.sentences[1].attention
    assert (clause.printed_forms, solution.answers) == ([form], (f"({focus}, 0)",))
    share = max(row[seen.context.index("双曲线")] for row in seen.context_weights)
    assert share > 2 / len(seen.context)


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("Find the foci of the ellipse x^2/25 + y^2/9 = 1.", {"(-4, 0)", "(4, 0)"}),
        ("The parabola y^2 = 8x has focus F. Point P lies on it, and |PF| = 5. Find the x-coordinate of P.", {"3"}),
        ("In an arithmetic sequence {a_n}, a_3 = 7 and a_7 = 19. Find S_10.", {"145"}),
        ("In triangle ABC, a = 3, b = 5 and C = 120°. Find c.", {"7"}),
        ("已知向量a=(1,2)，b=(x,4)，若a∥b，求x的值。", {"2"}),
        ("一个球的表面积是16π，求它的体积。", {"32*pi/3"}),
        ("若复数z满足(1+i)z=4i，则|z|=( ) A. 2 B. 2√2 C. 4 D. 8", {"2*sqrt(2)"}),
    ],
)
def test_answers(tutor, text, answers):
    assert set(tutor.solve(text).answers) == answers


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("求证：函数f(x)=x^3+x是奇函数。", "证明"),
        ("Prove that the sum of two odd numbers is even.", "proof"),
        ("如图，在△ABC中，D是BC的中点，AB=4，求AD的长。", "图"),
    ],
)
def test_proofs_and_missing_figures_are_told_apart(tutor, text, reason):
    solution = tutor.solve(text)
    assert solution.status == "unsolved"
    assert reason in solution.message
