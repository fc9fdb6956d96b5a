from fractions import Fraction

import pytest
import ziamath
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from latex2mathml.converter import convert

from workings.notation.latex import latex
from workings.notation.printer import plain, pretty
from workings.notation.reader import read
from workings.notation.symbolic import to_sympy
from workings.notation.tokens import NotationError
from workings.notation.tree import (
    Call,
    Constant,
    Group,
    Letter,
    Negative,
    Number,
    Operation,
    Relation,
    Text,
    from_fraction,
    map_children,
    substitute,
)

CASES = [
    ("2x^2-8", "2x^2 - 8", "2x² − 8", "2x^{2} - 8"),
    ("(x+1)/(2)", "(x + 1)/(2)", "(x + 1)/(2)", r"\frac{x + 1}{2}"),
    ("3*√x ≤ 2π", "3*sqrt(x) <= 2pi", "3 × √x ≤ 2π", r"3 \cdot \sqrt{x} \le 2\pi"),
    (r"\frac{1}{2}x", "(1/2)x", "(1/2)x", r"\frac{1}{2}x"),
    ("2½ ÷ 5%", "2 1/2 ÷ 5%", "2 1/2 ÷ 5%", r"2\frac{1}{2} \div 5\%"),
    ("|a_1|^{-2}", "abs(a_1)^(-2)", "|a₁|⁻²", r"\left|a_{1}\right|^{-2}"),
    ("log_2 θ", "log(theta, 2)", "log₂(θ)", r"\log_{2}\left(\theta\right)"),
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


def call(name, *parts):
    return st.builds(Call, st.just(name), st.tuples(*parts))


X, K = st.just(Letter("x")), st.just(Letter("k"))
SMALL = st.sampled_from([*map(read, ("1", "2", "n", "-3", "pi/2", "n + 1"))])
NAMED = call("f", SMALL)
CALCULUS = st.recursive(
    st.one_of(
        st.sampled_from([*map(read, ("x", "k", "2", "x^2", "3x", "0.1666...", "nPr(n, 2)", "5P2", "a_(n - 1)"))]),
        call("inverse", NAMED),
        call("prime", call("prime", NAMED)),
        call("compose", st.just(Letter("f")), st.just(Letter("g")), SMALL),
        call("combined", st.sampled_from([*map(read, ("f + g", "f/g"))]), SMALL),
    ),
    lambda inner: st.one_of(
        st.builds(Operation, st.sampled_from("+-*/^"), inner, inner),
        st.builds(Negative, inner),
        call("plusminus", inner, inner),
        call("sum", inner, K, SMALL, SMALL),
        st.builds(Call, st.sampled_from(["limit", "limit-", "limit+"]), st.tuples(inner, X, SMALL)),
        call("derivative", inner, X),
        call("integral", inner, X),
        call("integral", inner, X, SMALL, SMALL),
    ),
    max_leaves=4,
)
CONDITION = st.builds(Relation, st.sampled_from([("<",), (">=",)]), st.tuples(X, SMALL))
MATRIX = call("matrix", call("row", CALCULUS, SMALL), call("row", SMALL, SMALL))
STRUCTURES = st.one_of(
    CALCULUS,
    MATRIX,
    call("det", MATRIX),
    call("ratio", CALCULUS, SMALL),
    call("union", call("point", SMALL, CALCULUS), call("interval[)", SMALL, SMALL), call("interval[]", SMALL, SMALL)),
    call("piecewise", CALCULUS, CONDITION, SMALL, CONDITION),
)


def without_brackets(tree):
    return without_brackets(tree.inner) if isinstance(tree, Group) else map_children(tree, without_brackets)


@pytest.mark.parametrize("printer", [plain, pretty, latex])
@settings(derandomize=True, max_examples=200, deadline=None)
@given(tree=STRUCTURES)
def test_structures_read_back_as_the_same_tree(printer, tree):
    assert without_brackets(read(printer(tree))) == without_brackets(tree)


@settings(derandomize=True, max_examples=25, deadline=None)
@given(STRUCTURES)
def test_structures_are_drawn(tree):
    assert_drawn(latex(tree))


def assert_drawn(source):
    """A command that is not known would be drawn as its own letters, backslash and all."""
    assert "\\" not in convert(source)
    assert ziamath.Latex(source).getsize()[0] > 0


ROWS = (Call("row", (Number("1"), Letter("x"), Number("2"))),)


@pytest.mark.parametrize(
    ("tree", "as_pretty"),
    [
        (Call("augmented", ROWS), "[[1, x | 2]]"),
        (Call("table", (Call("row", (Text("R₂ & {sign}"),)), *ROWS)), "[[R₂ & {sign}], [1, x, 2]]"),
        (Call("evaluated", tuple(map(read, ("x^2", "x", "-1", "2")))), "[x²]_(−1)^2"),
        (Relation(("≈",), (Letter("□"), Number("1.4"))), "□ ≈ 1.4"),
    ],
)
def test_notation_for_steps(tree, as_pretty):
    assert pretty(tree) == as_pretty
    assert_drawn(latex(tree))
