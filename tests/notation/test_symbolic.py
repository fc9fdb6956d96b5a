import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st

from workings.notation.printer import plain
from workings.notation.reader import read
from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tokens import NotationError
from workings.notation.tree import Call, letters, substitute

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


@pytest.mark.parametrize(
    "text", ["9^9^9^9", "(10^3000)^3000", "100000!", "nPr(99999, 9999)", "(x + 1)^99999", "sqrt(2)^(10^10)"]
)
def test_absurd_sizes_are_refused(text):
    with pytest.raises(NotationError, match="too large"):
        to_sympy(read(text))


def test_daily_compounding_is_not_absurd():
    assert float(to_sympy(read("(1 + 0.05/365)^3650"))) == pytest.approx((1 + 0.05 / 365) ** 3650)


@pytest.mark.parametrize("expression", [sp.zoo, sp.nan, sp.LambertW(x), sp.S.Integers])
def test_what_has_no_notation_is_refused(expression):
    with pytest.raises(NotationError):
        from_sympy(expression)


k = sp.Symbol("k")
f, g = sp.Function("f"), sp.Function("g")
STRUCTURES = [
    ("[0, 2pi)", sp.Interval.Ropen(0, 2 * sp.pi)),
    ("(-infinity, 0) ∪ [1, 2]", sp.Interval.open(-sp.oo, 0) | sp.Interval(1, 2)),
    ("[[1, x], [3, 4]]", sp.ImmutableMatrix([[1, x], [3, 4]])),
    ("{x if 0 < x <= 2; 1 otherwise}", sp.Piecewise((x, (x > 0) & (x <= 2)), (1, True))),
    ("sum_(k=1)^5 k^2", sp.Sum(k**2, (k, 1, 5))),
    ("lim_(x->0) sin(x)/x", sp.Limit(sp.sin(x) / x, x, 0, "+-")),
    ("lim_(x->0^-) 1/x", sp.Limit(1 / x, x, 0, "-")),
    ("d^2/dx^2 (x^3)", sp.Derivative(x**3, x, 2)),
    ("∫ xy dy", sp.Integral(x * y, y)),
    ("∫_0^1 (x + 1) dx", sp.Integral(x + 1, (x, 0, 1))),
    ("a_(k - 1)", sp.Indexed("a", k - 1)),
    ("f^(-1)(2)", sp.Function("f⁻¹")(2)),
]


@pytest.mark.parametrize(("text", "value"), STRUCTURES)
def test_structures_go_both_ways_unevaluated(text, value):
    assert to_sympy(read(text)) == value
    assert plain(from_sympy(value)) == text


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("(3, -1)", sp.Tuple(3, -1)),
        ("(f∘g)(2)", f(g(2))),
        ("(f/g)(x)", f(x) / g(x)),
        ("f''(x)", f(x).diff(x, 2)),
        ("dy/dx", sp.Function("y")(x).diff(x)),
        ("det([[1, 2], [3, 4]])", -2),
        ("arccot(-1)", 3 * sp.pi / 4),
        ("3:4", sp.Rational(3, 4)),
    ],
)
def test_values_of_other_notation(text, value):
    assert to_sympy(read(text)) == value


def test_an_antiderivative_between_bounds():
    assert to_sympy(Call("evaluated", tuple(map(read, ("x^3/3", "x", "1", "2"))))) == sp.integrate(x**2, (x, 1, 2))


@pytest.mark.parametrize(
    "text", ["1 ± 2", "1 + 2 + ... + 9", "[[1, 2], [3, 4]] + 1", "[[1, 2]][[1, 2]]", "det([[1, 2]])", "sin([[1, 2]])"]
)
def test_what_has_no_single_value_is_refused(text):
    tree = read(text)
    with pytest.raises(NotationError):
        to_sympy(tree)


@pytest.mark.parametrize(
    "text", ["sum_(k=1)^n kx", "k + sum_(k=1)^5 k", "lim x->a xy", "∫_0^b xy dx", "∫ xy dx", "(f∘g)(t)", "(f + g)(2)"]
)
def test_free_letters_are_those_that_sympy_finds(text):
    tree = read(text)
    assert set(letters(tree)) == {symbol.name for symbol in to_sympy(tree).free_symbols}


def test_substitution_leaves_bound_letters():
    tree = substitute(read("k + sum_(k=1)^n kx"), {"k": read("7"), "n": read("3"), "x": read("2")})
    assert to_sympy(tree).doit() == 7 + (1 + 2 + 3) * 2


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
