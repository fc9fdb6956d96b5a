import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st

from workings.notation.printer import plain
from workings.notation.reader import read
from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tokens import NotationError

x, y = sp.symbols("x y")


@pytest.mark.parametrize(
    ("expression", "text"),
    [
        (sp.Rational(-3, 4), "-3/4"),
        (sp.Float("0.25"), "0.25"),
        (5 - x**2 + 3 * x, "-x^2 + 3x + 5"),
        (sp.expand((x - y) ** 2), "x^2 - 2xy + y^2"),
        (sp.factor(2 * x**2 - 8), "2(x - 2)(x + 2)"),
        (sp.factor(2 * x + 2), "2(x + 1)"),
        (-3 * x / (2 * y**2), "-3x/(2y^2)"),
        ((x + 1) / (x - 1), "(x + 1)/(x - 1)"),
        (1 / sp.sqrt(x), "1/sqrt(x)"),
        ((11 - sp.sqrt(77)) / 2, "(11 - sqrt(77))/2"),
        (3 - 2 * sp.I, "3 - 2i"),
        (2 * sp.pi * x * sp.cbrt(2), "2pi x root(2, 3)"),
        (sp.exp(2 * x) * sp.log(x), "e^(2x)ln(x)"),
        (-sp.oo, "-infinity"),
        (sp.Le(x, 3), "x <= 3"),
        (sp.Tuple(sp.Eq(x, 1), sp.Eq(y, 2)), "x = 1, y = 2"),
    ],
)
def test_written_as_a_teacher_would(expression, text):
    assert plain(from_sympy(expression)) == text


def test_relations_are_not_decided():
    assert to_sympy(read("2 = 2")) == sp.Eq(2, 2, evaluate=False)
    assert to_sympy(read("1 < x <= 3")) == sp.And(sp.Lt(1, x), sp.Le(x, 3))


@pytest.mark.parametrize("text", ["9^9^9^9", "(10^3000)^3000", "100000!", "(x + 1)^99999", "sqrt(2)^(10^10)"])
def test_absurd_sizes_are_refused(text):
    with pytest.raises(NotationError, match="too large"):
        to_sympy(read(text))


def test_daily_compounding_is_not_absurd():
    assert float(to_sympy(read("(1 + 0.05/365)^3650"))) == pytest.approx((1 + 0.05 / 365) ** 3650)


@pytest.mark.parametrize("expression", [sp.zoo, sp.nan, sp.LambertW(x), sp.Interval(0, 1)])
def test_what_has_no_notation_is_refused(expression):
    with pytest.raises(NotationError):
        from_sympy(expression)


EXPRESSIONS = st.recursive(
    st.sampled_from([x, y, sp.pi, sp.sqrt(2), sp.Integer(3), sp.Integer(-1), sp.Rational(2, 3)]),
    lambda inner: st.one_of(
        st.builds(lambda left, right: left + right, inner, inner),
        st.builds(lambda left, right: left * right, inner, inner),
        st.builds(lambda base, power: base**power, inner.filter(lambda base: base != 0), st.sampled_from([-2, -1, 2])),
    ),
    max_leaves=6,
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(EXPRESSIONS)
def test_writing_keeps_the_value(expression):
    point = {x: 0.37, y: 1.91}
    again = to_sympy(read(plain(from_sympy(expression))))
    assert complex(again.subs(point)) == pytest.approx(complex(expression.subs(point)))
