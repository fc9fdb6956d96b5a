import subprocess
import sys

import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st
from latex2sympy2_extended import latex2sympy

from workings.notation.printer import plain
from workings.notation.reader import defined_functions, read, reading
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
    ("value", "spellings"),
    [
        (1, ["lim x->0 sin(x)/x", r"\lim_{x\to 0}\frac{\sin x}{x}", "lim(x→0) sin x/x", "lim as x->0 of sin(x)/x"]),
        (sp.oo, [r"\lim_{x\to 0^+}\frac1x", "lim x->0+ 1/x", "lim x→0⁺ 1/x", "lim x->inf x", r"\lim_{x\to 0^{-}}-1/x"]),
        (11, ["lim x->2 x^2 + 3x + 1", "lim x -> -2 (x + 3)(9 - x)", "lim x->pi/2 11 sin x"]),
        (2 * x, ["d/dx (x^2)", r"\frac{d}{dx}\left[x^2\right]", "d(x^2)/dx", "(d/dx) x²", "d/dx (x) + 2x - 1"]),
        (6 * x, ["d²/dx² x^3", r"\frac{\mathrm{d}^2}{\mathrm{d}x^2}x^3", "d/dx 3x*x"]),
        (sp.log(x), ["∫ 1/x dx", "∫ dx/x", r"\int\frac{dx}{x}", r"\int x^{-1}\,\mathrm{d}x", "int 1/x"]),
        (R(3, 2), [r"\int_0^1x+1dx", "∫₀¹ (x + 1) dx", "integral from -1 to 2 of x dx", "∫_0^pi/2 sin x dx + 1/2"]),
        (55, ["sum_{k=1}^{5} k^2", r"\sum\limits_{i=1}^5 i^2", "Σ k=1 to 10 k", "Σ(i=1 to 5) i*i"]),
        (10, ["5C2", "C(5, 2)", "_{5}C_{2}", "{}^5C_2", "₅C₂", "nCr(5, 2)", "5 choose 2", r"\binom{5}{2}"]),
        (20, ["5P2", "P(5,2)", "{}_5P_2", "5 nPr 2"]),
        (R(1, 6), [r"0.1\overline{6}", "0.1666...", "0.16\u0305", r"\frac{11}{2} \cdot 0.\overline{03}"]),
        (sp.pi / 3, [r"\sec^{-1}2", "arcsec(2)", "cos⁻¹(1/2)"]),
        (3, ["log₂8", r"\log_{b}b^0 + 3", "3 x (2 - 1)", "max(1, 3)"]),
        (-2, [r"\begin{vmatrix}1&2\\3&4\end{vmatrix}", r"\det\begin{pmatrix}1&2\\3&4\end{pmatrix}", "|[[1,2],[3,4]]|"]),
    ],
)
def test_spellings_of_one_value(value, spellings):
    for text in spellings:
        result = reading(text)
        assert (text, to_sympy(result.tree).doit(), result.doubt) == (text, value, "")


@pytest.mark.parametrize(
    ("text", "spelled"),
    [
        (r"f(x)=\begin{cases}-x, & x<0 \\ 2 & \text{if } x \ge 0\end{cases}", "f(x) = {-x if x < 0; 2 if x >= 0}"),
        ("f(x) = x if x<0, 2 otherwise", "f(x) = {x if x < 0; 2 otherwise}"),
        (r"\left[\begin{array}{cc|c}1&2&3\\4&5&6\end{array}\right]", "[[1, 2 | 3], [4, 5 | 6]]"),
        ("(-inf,2)U[3,100]", "(-infinity, 2) ∪ [3, 100]"),
        ("A(1,2), C(5,2)", "A = (1, 2), C = (5, 2)"),
        (r"S=\{1,2,3\ldots\}", "S = {1, 2, 3, ...}"),
        ("aₙ = 2aₙ₋₁", "a_n = 2a_(n - 1)"),
        (
            r"\begin{cases}n&\text{if }n\text{ is odd}\\0&\text{if }n\text{ is even}\end{cases}",
            "{n if n is odd; 0 if n is even}",
        ),
        ("C(5,2)^2", "(binomial(5, 2))^2"),
        ("v = as", "v = as"),
        ("fog", "(f∘g)(x)"),
        (r"f^{\prime}(2) + f^{-1}(x)", "f'(2) + f^(-1)(x)"),
        (r"3 + \_\_\_ = 7", "3 + □ = 7"),
        ("x = 1 +/- √5", "x = 1 ± sqrt(5)"),
        ("3:4 = ?:8", "3:4 = □:8"),
    ],
)
def test_structures(text, spelled):
    assert (plain(read(text)), reading(text).doubt) == (spelled, "")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("If C(t) = 3t + 1, find C(2).", {"C"}),
        (r"$\begin{cases}x(t)=5-t \\ y(t)=2t\end{cases}$", {"x", "y"}),
        ("x(y) = 12", set()),
        ("a(b) = ab", set()),
        ("2 + p(x) = x", set()),
        ("sin(x) = x", set()),
    ],
)
def test_defined_functions(text, names):
    assert defined_functions(text) == names


def test_a_letter_is_a_function_once_defined():
    assert to_sympy(read("a(x + 1)")) == a * (x + 1)
    assert to_sympy(read("a(x + 1)", frozenset("a"))) == sp.Function("a")(x + 1)


x_1, x_2, d, e = sp.symbols("x_1 x_2 d e")


@pytest.mark.parametrize(
    ("text", "value", "others"),
    [
        ("1/2x", x / 2, [1 / (2 * x)]),
        ("8x^3/2x", 4 * x**2, [4 * x**4]),
        ("6 ÷ 2(1 + 2)", 9, [1]),
        ("x2", x**2, [2 * x, x_2]),
        ("x1 + x2", x_1 + x_2, [3 * x, x + x**2]),
        ("(x + 1)2", 2 * x + 2, [(x + 1) ** 2]),
        ("12x5", 60, [12 * x**5]),
        ("3 x -2", -6, [3 * x - 2]),
        ("x^1/2", x / 2, [sp.sqrt(x)]),
        ("2^3x", 8 * x, [2 ** (3 * x)]),
        ("√2x", sp.sqrt(2) * x, [sp.sqrt(2 * x)]),
        ("√16x^2", 4 * x**2, [sp.sqrt(16 * x**2)]),
        ("√50x²", sp.sqrt(50) * x**2, [sp.sqrt(50 * x**2)]),
        ("e^2x^2", sp.E**2 * x**2, [sp.exp(2 * x**2)]),
        ("∛27x", 3 * x, [to_sympy(read("cbrt(27x)"))]),
        ("√(-5)²", -5, [5]),
        ("√x^2", x, [sp.sqrt(x**2)]),
        ("8^2/3", R(64, 3), [4]),
        ("4^-1/2", R(1, 8), [R(1, 2)]),
        ("x^-1/2", 1 / (2 * x), [1 / sp.sqrt(x)]),
        ("√9/16", R(3, 16), [R(3, 4)]),
        ("∛8/27", R(2, 27), [R(2, 3)]),
        ("200 × 1/2%", 10000, [1]),
        ("sin x/2", sp.sin(x) / 2, [sp.sin(x / 2)]),
        ("sin(x)^2", sp.sin(x) ** 2, [sp.sin(x**2)]),
        ("log2(8)", 3, [sp.log(16, 10)]),
        ("y(3)", 3 * y, [sp.Function("y")(3)]),
        ("2e-3", 2 * sp.E - 3, [R(1, 500)]),
        ("d + e", d + sp.E, [d + e]),
        ("2e + 3 = 7", sp.Eq(2 * e + 3, 7), [sp.false]),
        ("sqrt(x + 1", sp.sqrt(x + 1), [sp.sqrt(x) + 1]),
        ("(x + 2(x - 7)", 3 * x - 14, [(x + 2) * (x - 7)]),
        ("2(3x + 3 = 9", sp.Eq(6 * x + 6, 9), [sp.Eq(6 * x + 3, 9)]),
        ("(5,100)", 5100, [sp.Tuple(5, 100)]),
        ("d/dx x^2 + x", 2 * x + 1, [3 * x]),
        ("Σ k=1 to 3 k + 1", 9, [7]),
        ("∫ ax", a * x**2 / 2, [a**2 * x / 2]),
        (r"\lfloor x \rfloor", sp.floor(x), []),
    ],
)
def test_doubtful_readings_offer_the_others(text, value, others):
    result = reading(text, offset=40)
    offered = [reading(other) for other in result.other_readings]
    assert result.doubt
    assert to_sympy(result.tree).doit() == value
    assert [(to_sympy(other.tree).doit(), other.doubt) for other in offered] == [(other, "") for other in others]


@pytest.mark.parametrize(
    "text",
    [
        *("√(16)x^2", "√16 x^2", r"\sqrt{16}x^2", r"\sqrt[3]{27}x", "root(27, 3)x", "e^{2}x^2", "2³x³"),
        *("(√x)^2", "√(x^2)", "sqrt(x)^2", r"\sqrt{x}^2"),
        *("√3/2", "x^2/4", "8²/3", "8^2 / 3", "8^{2}/3", "8^(2)/3", "√(9)/16", r"\sqrt{9}/16", "6/(2%)", "6 / 2%"),
    ],
)
def test_a_clear_end_is_not_doubted(text):
    assert not reading(text).doubt


@pytest.mark.parametrize(
    ("text", "other"), [(r"log x + \log y", r"ln x + \ln y"), ("sin(30)", "sin(30°)"), ("P(5, 2)", "P = (5, 2)")]
)
def test_a_convention_is_stated_and_not_doubted(text, other):
    result = reading(text)
    assert result.remark
    assert (result.doubt, result.other_readings) == ("", (other,))


@pytest.mark.parametrize(
    ("text", "message", "span"),
    [
        ("((x+2(x-7", "never closed", (5, 6)),
        ("x+2)", "never opened", (3, 4)),
        ("(x]", "do not match", (0, 3)),
        ("3 +", "missing after", (2, 3)),
        ("3 + * 4", "missing before", (4, 5)),
        ("2 3", "no sign", (0, 3)),
        (r"1 + \foo", "yet", (4, 8)),
        (r"\lfloor \foo \rfloor", "yet", (0, 7)),
        ("lim x^2", "Write a limit", (0, 3)),
        ("3 □ 5", "gap", (2, 3)),
        ("? + ? = 4", "one gap", (4, 5)),
        ("[[1, 2], [3]]", "equally long", (0, 13)),
        ("2(1, 5)", "yet", (1, 7)),
        ("3.14...", "goes on", (4, 7)),
        ("2(x = 1)", "yet", (2, 7)),
        ("sin(1, 2)", "cannot take", (0, 9)),
        (" ", "no formula", (0, 1)),
        pytest.param("(" * 500 + "1" + ")" * 500, "levels of nesting", (0, 1001), id="deep"),
    ],
)
def test_errors_point_at_the_place(text, message, span):
    with pytest.raises(NotationError, match=message) as caught:
        read(text)
    assert caught.value.span == span


PARTS = [
    *"12xfde+-/^()[]{}|=,._! ²½%'∘∫Σ:?₂&",
    "sin",
    "log",
    r"\frac",
    r"\sqrt",
    "lim x->",
    "dx",
    "_(k=",
    "...",
    " if ",
]
PARTS += [r"\begin{bmatrix}", r"\end{cases}", " to "]


@settings(derandomize=True, max_examples=1000, deadline=None)
@given(st.lists(st.sampled_from(PARTS), max_size=7))
def test_any_text_is_read_or_refused(parts):
    text = "".join(parts)
    try:
        spans = [node.span for node in walk(reading(text).tree)]
    except NotationError as error:
        spans = [error.span]
    assert all(0 <= start <= end <= len(text) for start, end in spans)


def test_the_preview_does_not_wait_for_sympy():
    code = "import sys, workings.notation.preview as p; p.preview('Solve 2x = 4'); sys.exit('sympy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
