import subprocess
import sys

import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st
from latex2sympy2_extended import latex2sympy

from workings.notation.reader import read, reading
from workings.notation.symbolic import to_sympy
from workings.notation.tokens import NotationError
from workings.notation.tree import Call, Group, Letter, Listing, Negative, Number, Operation, equation, walk

a, b, h, x, y = sp.symbols("a b h x y")
R = sp.Rational


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2x^2 - 8", 2 * x**2 - 8),
        ("-3^2 + (-2)**2", -5),
        ("2^3^2", 512),
        ("2^-1", R(1, 2)),
        ("8 - 3 - 2", 3),
        ("12 ÷ 3 × 2", 8),
        ("1/2 ÷ 3/4", R(2, 3)),
        ("3 x 4", 12),
        ("3 1/4 + 1½", R(19, 4)),
        (r"-2\frac{1}{2}", R(-5, 2)),
        (r"\frac34 + \sqrt 9", R(15, 4)),
        (r"3\sqrt(8)", 6 * sp.sqrt(2)),
        ("1,200 * .5", 600),
        ("0.1 + 0.2", R(3, 10)),
        ("20% * 50", 10),
        ("x² − ５x", x**2 - 5 * x),
        ("x(x+1)", x * (x + 1)),
        ("f(x+h)", sp.Function("f")(x + h)),
        (r"\frac{1}{2}h(a+b)", h * (a + b) / 2),
        ("||x| - |y||", sp.Abs(sp.Abs(x) - sp.Abs(y))),
        ("sin 2x cos x", sp.sin(2 * x) * sp.cos(x)),
        ("sin(x)y", sp.sin(x) * y),
        (r"\sin^2 x", sp.sin(x) ** 2),
        (r"\tan^{-1}(1)", sp.pi / 4),
        (r"\cos 60^\circ", R(1, 2)),
        ("log 1000 + ln e + log_2(8)", 7),
        ("∛(-8) + (-27)^(2/3)", 7),
        ("5!/3!", 20),
        ("a_1 + a_{2}", sp.Symbol("a_1") + sp.Symbol("a_2")),
    ],
)
def test_value(text, value):
    assert reading(text).doubt == ""
    assert to_sympy(read(text)) == value


@pytest.mark.parametrize(
    "text", [r"\dfrac{x+1}{x-1}", r"\sqrt[3]{x^{2}}", r"a^{3}b \cdot a^{2}", r"\left|x-2\right|", r"2\pi\div 4"]
)
def test_agrees_with_another_reader(text):
    assert sp.simplify(to_sympy(read(text)) - latex2sympy(text)) == 0


@pytest.mark.parametrize(
    ("text", "tree"),
    [
        ("2/4", Operation("/", Number("2"), Number("4"))),
        ("-2x", Negative(Operation("·", Number("2"), Letter("x")))),
        ("(3)", Group(Number("3"))),
        ("2 1/2", Call("mixed", (Number("2"), Number("1"), Number("2")))),
        (
            r"\begin{cases} x &= 1 \\ y &= 2 \\ \end{cases}",
            Listing((equation(Letter("x"), Number("1")), equation(Letter("y"), Number("2")))),
        ),
    ],
)
def test_nothing_is_evaluated(text, tree):
    assert read(text) == tree


def test_spans():
    text = "12 + (y - 3)²"
    written = [text[slice(*node.span)] for node in walk(read(text))]
    assert written == [text, "12", "(y - 3)²", "(y - 3)", "y - 3", "y", "3", "²"]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1/2x", x / 2),
        ("8x^3/2x", 4 * x**2),
        ("6 ÷ 2(1 + 2)", 9),
        ("x2", 2 * x),
        ("x^1/2", x / 2),
        ("e^2x", sp.E**2 * x),
        ("√2x", sp.sqrt(2) * x),
        ("y(3)", 3 * y),
        ("2e-3", 2 * sp.E - 3),
        (r"\lfloor x \rfloor", sp.floor(x)),
    ],
)
def test_doubtful_readings(text, value):
    result = reading(text)
    assert result.doubt
    assert to_sympy(result.tree) == value


@pytest.mark.parametrize(
    ("text", "message", "span"),
    [
        ("(x+2)(x-7", "never closed", (5, 6)),
        ("x+2)", "never opened", (3, 4)),
        ("(x]", "do not match", (0, 3)),
        ("3 +", "missing after", (2, 3)),
        ("3 + * 4", "missing before", (4, 5)),
        ("2 3", "no sign", (0, 3)),
        (r"1 + \foo", "yet", (4, 8)),
        (r"\lfloor \foo \rfloor", "yet", (0, 7)),
        (r"\lim_{x \to 0} x", "yet", (0, 4)),
        (r"\frac{d}{dx} x", "yet", (0, 12)),
        ("f'(x)", "yet", (1, 2)),
        ("f^{-1}(x)", "yet", (0, 9)),
        ("[0, 1)", "yet", (0, 6)),
        ("2(x = 1)", "yet", (2, 7)),
        ("sin(1, 2)", "cannot take", (0, 9)),
        (" ", "no formula", (0, 1)),
        pytest.param("(" * 500 + "1" + ")" * 500, "deeply", (0, 1001), id="deep"),
    ],
)
def test_errors_point_at_the_place(text, message, span):
    with pytest.raises(NotationError, match=message) as caught:
        read(text)
    assert caught.value.span == span


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from([*"12xf+-/^()[]{}|=,._! ²½%", "sin", "log", r"\frac", r"\sqrt"]), max_size=7))
def test_any_text_is_read_or_refused(parts):
    text = "".join(parts)
    try:
        spans = [node.span for node in walk(read(text))]
    except NotationError as error:
        spans = [error.span]
    assert all(0 <= start <= end <= len(text) for start, end in spans)


def test_the_preview_does_not_wait_for_sympy():
    code = "import sys, workings.notation.preview as p; p.preview('Solve 2x = 4'); sys.exit('sympy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
