from functools import reduce

import pytest
import sympy as sp
import ziamath
from latex2mathml.converter import convert

from workings.notation.exams.dialect import Dialect, dialect_of
from workings.notation.latex import latex
from workings.notation.printer import plain, pretty
from workings.notation.reader import read, reading
from workings.notation.symbolic import to_sympy
from workings.notation.tokens import NotationError
from workings.notation.tree import Call, Constant, Letter, Listing, Number, Operation, Relation

EXAM = Dialect(is_exam=True)


def leaf(part):
    if not isinstance(part, str):
        return part
    return Number(part) if part.isdigit() else Letter(part)


def call(name, *parts):
    return Call(name, tuple(map(leaf, parts)))


def product(*parts):
    return reduce(lambda left, right: Operation("·", left, right), map(leaf, parts))


def holds(left, sign, right):
    return Relation((sign,), (leaf(left), leaf(right)))


REALS = Constant("reals")
TREES = [
    (["|PF1|", "|PF₁|", r"\left|P F_{1}\right|", r"\mid \mathrm{PF}_{1} \mid"], call("abs", product("P", "F_1"))),
    (["P(3,2)", r"P\left(3, 2\right)"], holds("P", "=", call("point", "3", "2"))),
    (["A'(1,100)", r"A^{\prime}(1, 100)"], holds("A'", "=", call("point", "1", "100"))),
    (["∠F1PF2", r"\angle F_{1} P F_{2}"], call("angle", "F_1", "P", "F_2")),
    (["S△ABC", r"S_{\triangle A B C}", r"S_{\Delta ABC}"], call("area", call("triangle", "A", "B", "C"))),
    (["S_ABCD", r"S_{\text{四边形}ABCD}"], call("area", product("A", "B", "C", "D"))),
    (["kPA", "k_PA", "k_{P A}"], call("slope", "P", "A")),
    (["向量PF1", r"\overrightarrow{P F_{1}}", r"\overrightarrow{PF}_1"], call("vector", "P", "F_1")),
    ([r"\vec e", r"\boldsymbol{e}"], call("vector", "e")),
    (["cos<a,b>", r"\cos \langle a, b\rangle"], call("cos", call("between", "a", "b"))),
    ([r"z \bar{z}", r"z\overline z"], product("z", call("conjugate", "z"))),
    (["lgx", r"\lg x"], call("log", "x", "10")),
    (["AB⊥l", r"A B \perp l"], holds(product("A", "B"), "⊥", "l")),
    (["a//b", "a / / b", r"a \parallel b"], holds("a", "∥", "b")),
    (["A⊆B", r"B \supseteq A"], holds("A", "⊆", "B")),
    (["a,b∈R", r"a, b \in \mathbf{R}"], Listing((holds("a", "∈", REALS), holds("b", "∈", REALS)))),
    (["n∈N*", "n∈N_+", r"n \in \mathbf{N}^{*}"], holds("n", "∈", Constant("positive_integers"))),
    (["{1,2}", r"\left\{1, 2\right\}"], call("set", "1", "2")),
    (["{a_n}", r"\{a_{n}\}"], call("set", "a_n")),
    (["a_{2n}", "a_{2 n}"], call("term", "a", product("2", "n"))),
    (
        ["{x∈R||x|<2}", r"\{x \mid x \in R 且 |x|<2\}"],
        call("set_of", "x", holds("x", "∈", REALS), holds(call("abs", "x"), "<", "2")),
    ),
    (
        ["{x|x<1或x>2}", r"\{x \mid x<1, \text { or } x>2\}"],
        call("set_of", "x", call("or", holds("x", "<", "1"), holds("x", ">", "2"))),
    ),
    (["C_U A∩B", r"\complement_{U} A \cap B"], call("intersection", call("complement", "A", "U"), "B")),
    (["A∩Γ=∅", r"A \cap \Gamma=\varnothing"], holds(call("intersection", "A", "Γ"), "=", Constant("empty"))),
]


@pytest.mark.parametrize(("spellings", "tree"), TREES)
def test_every_spelling_gives_the_tree_without_doubt(spellings, tree):
    for spelling in spellings:
        result = reading(spelling, dialect=EXAM)
        assert (result.tree, result.doubt) == (tree, "")


@pytest.mark.parametrize("tree", [tree for _, tree in TREES])
def test_what_is_printed_reads_back_and_can_be_drawn(tree):
    for show in (plain, pretty, latex):
        assert read(show(tree), dialect=EXAM) == tree
    assert "\\" not in convert(latex(tree))
    assert ziamath.Latex(latex(tree)).getsize()[0] > 0


@pytest.mark.parametrize(
    ("text", "same"),
    [
        (r"\cos A(b\cos C+1)", "cos(A)*(b cos(C) + 1)"),
        (r"\mathrm{x}_{0}{ }^{2}+\mathrm{i}", "x_0^2 + i"),
        ("C_5^2", "10"),
        ("A_{5}^{2}", "20"),
        (r"\begin{cases}x^2 (x \le 0) \\ 3x (x>0)\end{cases}", "{x^2 if x <= 0; 3x if x > 0}"),
    ],
)
def test_values(text, same):
    assert to_sympy(read(f"y = {text}", dialect=EXAM)).rhs == to_sympy(read(same))


@pytest.mark.parametrize(
    ("context", "text", "key"),
    [
        ("数列{an}", "an+1=3an+a2", "a_(n + 1) = 3a_n + a_2"),
        ("抛物线y^2=x上的点(x1,y1)", "x2+y2", "x_2 + y_2"),
        ("集合N={1,2}", "x∈N", "x ∈ N"),
        ("集合N={1,2}", "{x∈N|x<4}", "{x | x ∈ ℕ, x < 4}"),
    ],
)
def test_the_rest_of_the_text_decides(context, text, key):
    assert plain(read(text, dialect=dialect_of(context))) == key


def test_e_is_a_letter_only_beside_an_eccentricity():
    assert read("2e", dialect=dialect_of("椭圆的离心率")) == product("2", "e")
    assert read("2e", dialect=EXAM) == product("2", Constant("e"))


def test_a_flat_earlier_term_is_doubted():
    assert reading("an=an-1+4", dialect=dialect_of("数列{an}")).doubt


def test_sets_and_conjugates_have_values():
    assert to_sympy(read("{1, 2, 7} ∩ (0, 5)")) == sp.FiniteSet(1, 2)
    assert to_sympy(read("∁_R [1, ∞)")) == sp.Interval.open(-sp.oo, 1)
    assert to_sympy(read("conj(2 + 3i)")) == 2 - 3 * sp.I


@pytest.mark.parametrize("text", ["∠ABC", "vec(AB)", "AB ⊥ CD", "{x | x > 1}", "A ∩ B", "S△ABC"])
def test_what_sympy_has_no_meaning_for_is_refused(text):
    tree = read(text)
    with pytest.raises(NotationError):
        to_sympy(tree)


@pytest.mark.parametrize("text", ["∠AB", "∠", "A∩B∪C", r"\vec{a+b}", r"\bar{x}+1"])
def test_unclear_formulas_are_refused(text):
    with pytest.raises(NotationError):
        read(text)
