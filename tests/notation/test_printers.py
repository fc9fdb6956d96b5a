from fractions import Fraction

import pytest
import ziamath
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from workings.notation.latex import latex
from workings.notation.printer import plain, pretty
from workings.notation.reader import read
from workings.notation.symbolic import to_sympy
from workings.notation.tokens import NotationError
from workings.notation.tree import Call, Constant, Group, Letter, Negative, Number, Operation, from_fraction, substitute

CASES = [
    ("2x^2-8", "2x^2 - 8", "2x² − 8", "2x^{2} - 8"),
    ("(x+1)/(2)", "(x + 1)/(2)", "(x + 1)/(2)", r"\frac{x + 1}{2}"),
    ("3*√x ≤ 2π", "3*sqrt(x) <= 2pi", "3 × √x ≤ 2π", r"3 \cdot \sqrt{x} \le 2\pi"),
    (r"\frac{1}{2}x", "(1/2)x", "(1/2)x", r"\frac{1}{2}x"),
    ("2½ ÷ 5%", "2 1/2 ÷ 5%", "2 1/2 ÷ 5%", r"2\frac{1}{2} \div 5\%"),
    ("|a_1|^{-2}", "abs(a_1)^(-2)", "|a_1|⁻²", r"\left|a_{1}\right|^{-2}"),
    ("log_2 θ", "log(theta, 2)", "log(θ, 2)", r"\log_{2}\left(\theta\right)"),
    ("x=1;y=2", "x = 1, y = 2", "x = 1, y = 2", r"\begin{cases} x = 1 \\ y = 2 \end{cases}"),
]


@pytest.mark.parametrize(("text", "as_plain", "as_pretty", "as_latex"), CASES)
def test_spellings(text, as_plain, as_pretty, as_latex):
    tree = read(text)
    assert (plain(tree), pretty(tree), latex(tree)) == (as_plain, as_pretty, as_latex)
    assert ziamath.Latex(as_latex).getsize()[0] > 0


@pytest.mark.parametrize(
    ("text", "value", "as_plain", "as_latex"),
    [
        ("2x", Number("3"), "2*3", r"2 \cdot 3"),
        ("2x", from_fraction(Fraction(-3)), "2(-3)", r"2\left(-3\right)"),
        ("2x", from_fraction(Fraction(1, 2)), "2(1/2)", r"2 \cdot \frac{1}{2}"),
        ("a - x", read("b + c"), "a - (b + c)", r"a - \left(b + c\right)"),
        ("x^2", from_fraction(Fraction(-2)), "(-2)^2", r"\left(-2\right)^{2}"),
        ("x^2", from_fraction(Fraction(1, 2)), "(1/2)^2", r"\left(\frac{1}{2}\right)^{2}"),
        ("1/x", read("2y"), "1/(2y)", r"\frac{1}{2y}"),
    ],
)
def test_substitution_stays_readable(text, value, as_plain, as_latex):
    tree = substitute(read(text), {"x": value})
    assert (plain(tree), latex(tree)) == (as_plain, as_latex)


LEAVES = [
    *map(Number, ("1", "2", "3", "0.5")),
    *map(Letter, ("x", "f", "p", "l", "n", "a_1", "theta")),
    *map(Constant, ("pi", "i")),
    Call("mixed", (Number("2"), Number("1"), Number("2"))),
]
TREES = st.recursive(
    st.sampled_from(LEAVES),
    lambda inner: st.one_of(
        st.builds(Operation, st.sampled_from("+-*··//÷^"), inner, inner),
        st.builds(Operation, st.just("·"), inner, inner),
        st.builds(Negative, inner),
        st.builds(Group, inner),
        st.builds(Call, st.sampled_from(["sqrt", "abs", "sin", "percent"]), st.tuples(inner)),
    ),
    max_leaves=6,
)
POINT = {"x": 0.7, "f": 1.3, "p": 1.1, "l": 0.4, "n": 1.7, "a_1": 0.9, "theta": 0.6}


def value_at_point(tree):
    expression = to_sympy(tree)
    return complex(expression.evalf(subs={symbol: POINT[symbol.name] for symbol in expression.free_symbols}))


@pytest.mark.parametrize("printer", [plain, pretty, latex])
@settings(derandomize=True, max_examples=250, deadline=None)
@given(tree=TREES)
def test_printing_keeps_the_value(printer, tree):
    try:
        expected = value_at_point(tree)
    except (NotationError, ZeroDivisionError):
        assume(False)
    assert value_at_point(read(printer(tree))) == pytest.approx(expected, nan_ok=True)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(TREES)
def test_what_was_read_prints_and_reads_back(tree):
    written = read(plain(read(plain(tree))))
    assert read(plain(written)) == written
