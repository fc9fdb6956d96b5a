"""Whatever is typed is read or refused at a place in it. A reader that took exponential time would never end here."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workings.notation.exams.dialect import SCHOOL, Dialect
from workings.notation.latex import latex
from workings.notation.layout import options, parts
from workings.notation.preview import preview
from workings.notation.printer import plain, pretty
from workings.notation.reader import read
from workings.notation.spellings import TERMINALS
from workings.notation.symbolic import to_sympy
from workings.notation.tokenizer import tokenize
from workings.notation.tokens import NotationError

SCRAPS = [
    *"xyaAFn0123 $\\{}()[]|_^,.;:=+-/\n²₁½٣①万点\0\ud800",
    " and ",
    "(a) ",
    "(b) ",
    "A. ",
    "B. ",
    "C. ",
    "\\text{",
]
JUNK = st.lists(st.sampled_from(SCRAPS) | st.sampled_from(sorted(TERMINALS)) | st.characters(), max_size=16).map(
    "".join
)
NESTS = [
    *("({})", "a{}", "sqrt({})x", "sin({})", "sin^2({})", "x^({})", "1/({})", "|1+{}|", "({})!", "({})%", "f({})"),
    *("log_({})(2)", "log_2({})", r"\sqrt[{}]{{2}}", "a_{{{}}}", r"\binom{{{}}}{{2}}", r"\int({})dx", "d/dx({})"),
    *(
        r"\sum_{{k=1}}^{{2}}({})",
        r"\lim_{{x\to0}}({})",
        r"\{{{},1\}}",
        "({},1)",
        "[{},1)",
        "conj({})",
        "[[{},1],[1,1]]",
    ),
]


@pytest.mark.parametrize("opening", ["", "Solve ", "已知椭圆"], ids=["bare", "school", "exam"])
@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(junk=JUNK)
def test_every_place_lies_in_the_text(opening, junk):
    text = opening + junk
    try:
        places = [(each.start, each.end) for part in parts(text) for one in part.sentences for each in one.tokens]
        places += [each.span for each in options(text)]
        preview(text)
    except NotationError as error:
        places = [error.span]
    assert all(0 <= start <= end <= len(text) for start, end in places)


@pytest.mark.parametrize("nest", NESTS)
def test_deep_nests_are_printed(nest):
    text, printed = "y", []
    for _ in range(28):
        text = nest.format(text)
    for dialect in (SCHOOL, Dialect(is_exam=True)):
        with suppress(NotationError):
            printed += [show(read(text, dialect=dialect)) for show in (plain, pretty, latex)]
    assert printed and all("y" in each for each in printed)


def test_a_power_in_other_digits_is_printed():
    assert pretty(read("x^٣")) == "x^٣"


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("x" * 2001, "2000 characters"),
        ("(" * 900 + "1" + ")" * 900, "100 terms"),
        ("9^9^9^9", "4000 digits"),
        ("(x+1)^1001", "degree 1000"),
        ("100000000!", "is 1000"),
        (r"{99999999 \choose 49999999}", "choose"),
        (r"\lfloor 1E99999999\rfloor", "lfloor"),
        (r"\lfloor 9**9**9**9\rfloor", "lfloor"),
    ],
    ids=lambda each: each[:20],
)
def test_a_refusal_names_its_cause(text, named):
    with pytest.raises(NotationError, match=named):
        to_sympy(read(text))


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("If sin α = 3/5, what is the rest?", "sin(alpha) = 3/5"),
        ("Give cotβ exactly.", "cot(beta)"),
        ("Draw a tangent from P(3,1) to the circle.", "P = (3, 1)"),
        ("The line meets C(4,0).", "C = (4, 0)"),
        ("How many lines join 8 points? Use C(8,2).", "binomial(8, 2)"),
        ("Evaluate P(3,1).", "P(3, 1)"),
        (r"$a_1a_2\cdots a_n$", "a_1a_2*...*a_n"),
        (r"$(1+a)(1+b)\cdots(1+z)$", "(1 + a)(1 + b)*...*(1 + z)"),
        (r"$a_1+a_2\cdots a_n$", "a_1 + a_2 + ... + a_n"),
    ],
)
def test_what_is_easily_misread(text, key):
    assert key in [token.key for token in tokenize(text)]


@pytest.mark.parametrize(("term", "others"), [("an+1", ("a_n+1=2an",)), ("a_{n+1}", ()), ("aₙ₊₁", ())])
def test_a_subscript_that_was_guessed_is_doubted(term, others):
    token = tokenize(f"数列{{an}}满足{term}=2an")[-1]
    assert (token.key, bool(token.doubt), token.other_readings) == ("a_(n + 1) = 2a_n", bool(others), others)
