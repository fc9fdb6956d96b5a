import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workings.logic.terms import Sort, token_sorts
from workings.notation.sentences import split, written_letters
from workings.notation.tokens import Kind, NotationError


def tokens(text):
    return [token for sentence in split(text) for token in sentence.tokens]


def values(text):
    return [token.key for token in tokens(text) if token.kind not in (Kind.WORD, Kind.MARK)]


@pytest.mark.parametrize(
    ("written", "rank"),
    [
        ("second", 2),
        ("Fifth", 5),
        ("thirtieth", 30),
        ("12th", 12),
        ("22nd", 22),
        ("twenty-first", 21),
        ("twenty seventh", 27),
        ("one hundred first", 101),
        ("ten-thousandth", 10000),
    ],
)
def test_ordinals_are_words_with_a_value(written, rank):
    _, ordinal, _ = tokens(f"{'nearest' if rank > 999 else 'the'} {written} one")
    assert (ordinal.kind, ordinal.text, ordinal.tree.value) == (Kind.WORD, written, rank)
    assert set(token_sorts(ordinal)) == {Sort.QUANTITY, Sort.WORD}


def test_a_second_of_time_is_no_ordinal():
    assert [token.text for token in tokens("3 feet per second for 1 second") if token.tree] == ["3", "1"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("fifteen thousand, two hundred fifty-three", ["15253"]),
        ("seven tenths or sixty-one ten-thousandths", ["7/10", "61/10000"]),
        ("four hundred five thousandths or two hundred and five tenths", ["405/1000", "200 5/10"]),
        ("three point one four or two fourteenths", ["3.14", "2/14"]),
        ("nearest hundred or nearest ten thousand", ["100", "10000"]),
        ("scores 4, 8, -1.5, and 1/2", ["4, 8, -1.5, 1/2"]),
        ("scores $4$, $8$, $1$ and $5$", ["4, 8, 1, 5"]),
        ("prices $12, $15, $18, $20", ["12, 15, 18, 20"]),
        ("sets 1, 2, 3, 4 and 5, 6, 7, 8", ["1, 2, 3, 4", "5, 6, 7, 8"]),
        ("is 5 and $2, 4, 6$", ["5", "2, 4, 6"]),
        ("scores 3 5 7 9", ["3, 5, 7, 9"]),
        ("scores 3,5,10 or 12,15,100", ["3, 5, 10", "12, 15, 100"]),
        ("scores 80, 85, and 90", ["80", "85", "90"]),
        ("by $2, 3$, and $10$", ["2, 3, 10"]),
        ("terms 7, 10, … or $5, 10$,... or 2, 4, ..., 20", ["7, 10, ...", "5, 10, ...", "2, 4, ..., 20"]),
        ("terms x, 2x, 3x, ...", ["x, 2x, 3x, ..."]),
        ("数据3、5、7、9", ["3, 5, 7, 9"]),
        ("do 7($4a$) or $3x$ + 2 = 5", ["7(4a)", "3x + 2 = 5"]),
        ("in $2$-$3$ days ($x$)", ["2", "3", "x"]),
        ("for $x,y$, and $z$", ["x", "y", "z"]),
        (r"do $f(x)=\frac{x}{2}; \frac{x}{3}+2$", ["f(x) = x/2", "x/3 + 2"]),
        ("do $2(x+3)-12;x=2,y=1$", ["2(x + 3) - 12", "x = 2, y = 1"]),
        ("has 12 000 or 1\u202f200 or 1'200 or 1,00,000", ["12000", "1200", "1200", "100000"]),
        ("do x+y=7,2x-y=5", ["x + y = 7", "2x - y = 5"]),
        ("at (3,5)", ["(3, 5)"]),
        ("from p(4, 5) to (-2,1) (0, 3)", ["p", "(4, 5)", "(-2, 1)", "(0, 3)"]),
        ("on [0, 2pi) or (-inf, 3) U (4, oo)", ["[0, 2pi)", "(-infinity, 3) ∪ (4, infinity)"]),
        ("do det([[1,2],[3,4]]) or f'(x)", ["det([[1, 2], [3, 4]])", "f'(x)"]),
        ("do lim x->0 sin(x)/x or d/dx (x^2)", ["lim_(x->0) sin(x)/x", "d/dx (x^2)"]),
        ("do ∫_0^1 x^2 dx or Σ_(k=1)^5 k", ["∫_0^1 x^2 dx", "sum_(k=1)^5 k"]),
        ("do 1+2+...+9 or $2+4+$...", ["1 + 2 + ... + 9", "2 + 4 + ..."]),
        (r"order $-5\_\_-10$ or 0.1\overline{6}", ["-5", "-10", *values(r"$0.1\overline{6}$")]),
        ("C(t) = 3t. Find C(2)", ["C(t) = 3t", "C(2)"]),
        ("do 3 + ? = 7 or x:3 = 4:5", ["3 + □ = 7", "x:3 = 4:5"]),
        ("covers 96 m2 or 5cm3 or 4 ft²", ["96", "5", "4"]),
        (r"do $\frac{p}{2}$ $\cdot\frac{4}{p}$", ["p/2*4/p"]),
        ("do 12x7 - 4 or (2+3) x 4 or 3 X -2", ["12*7 - 4", "(2 + 3)*4", "3*(-2)"]),
        ("What is 6x7? And 4x5x6?", ["6*7", "4*5*6"]),
        ("the mean of 12,000", ["12000"]),
        ("half of 120,180", ["1/2", "120180"]),
        ("the square root of 1,156", ["1156"]),
        ("do log_2 8 + log_10 100 or log_b x", [*values("log_2(8) + log_10(100)"), *values("log_b(x)")]),
        ("do sec 60° or cot 45°", [*values("sec(60°)"), *values("cot(45°)")]),
        ("in 5 sec 60 cars pass", ["5", "60"]),
        ("do 3 x -4 = 8", ["3x - 4 = 8"]),
        ("do 3𝓍\u200b + 1\u200b2 = 𝟙𝟟", ["3x + 12 = 17"]),
        ("do 2\u0445 ✕ 3 =< 4", ["2x*3 <= 4"]),
        ("do 2x — 3 = 7", ["2x - 3 = 7"]),
        ("has twenty-\nfive or \ufb01ve", ["25", "5"]),
        ("do 2x\n+ 3 = 7", ["2x + 3 = 7"]),
        ("solvex+4=9forx", ["x + 4 = 9", "x"]),
        ("Plan X costs x and R = 2r", ["X", "x", "R = 2r"]),
    ],
)
def test_read_without_doubt(text, expected):
    assert values(text) == expected
    assert not any(token.doubt for token in tokens(text))


@pytest.mark.parametrize(
    ("text", "key", "said", "other"),
    [
        ("Solve 2x + 3,5 = 10,5", "2x + 3.5 = 10.5", "3.5", None),
        ("Solve $0,5x = 2$", "0.5x = 2", "0.5", None),
        ("Solve 2(x + 1,25) = 7", "2(x + 1.25) = 7", "1.25", None),
        ("Buy 3,5 kg", "3.5", "3.5", ["3", "5"]),
        ("Pay 1.200,50", "1200.50", "1200.50", None),
        ("LCM of 12,18", "12, 18", "two numbers", ["12.18"]),
        ("Count 1 200 people", "1200", "one number", ["1", "200"]),
        ("Do 0.166...", "0.166", "repeating", values(r"$0.1\overline{6}$")),
        ("Do 5x2", "5*2", "times", ["5x^2"]),
        ("Simplify (2x5)(3x7)", "(2*5)(3*7)", "times", ["(2x^5)(3x^7)"]),
        ("Find the derivative of 3x4.", "3*4", "times", ["3x^4"]),
        ("Do 8x5 + 2x4", "8*5 + 2*4", "times", ["8x^5 + 2x^4"]),
        ("Find the mean of 100,200,300", "100200300", "one number", ["100", "200", "300"]),
        ("Find the GCF of 120,180", "120180", "one number", ["120", "180"]),
        ("SOLVE 5X - 8 = 2x", "5x - 8 = 2x", "X and x", None),
        ("Solve Y+1=2 for y", "y + 1 = 2", "Y and y", None),
        ("Do 5 \ufffd 3", "\ufffd", "\ufffd", None),
        ("Do 5 \uf0b8 3", "\uf0b8", "could not read", None),
    ],
)
def test_guesses_are_said(text, key, said, other):
    (token,) = [token for token in tokens(text) if token.doubt]
    assert token.key == key
    assert said in token.doubt
    rewritten = [text[: token.start] + each + text[token.end :] for each in token.other_readings]
    assert [values(each) for each in rewritten] == ([other] if other else [])
    assert not any(token.doubt for each in rewritten for token in tokens(each))


@pytest.mark.parametrize("broken", ["perim-\neter", "perim- \r\n eter", "perim\u00adeter", "𝐩𝐞𝐫𝐢𝐦𝐞𝐭𝐞𝐫"])
def test_broken_words(broken):
    assert [token.key for token in tokens(broken)] == [token.key for token in tokens("perimeter")]


def test_an_ellipsis_can_end_a_sentence():
    assert [each.text for each in split("Take 1, 2, ... Find the next.")] == ["Take 1, 2, ...", "Find the next."]


def test_errors_are_placed_past_invisible_characters():
    text = "So\u200b\u200b 2x +"
    with pytest.raises(NotationError) as caught:
        split(text)
    assert text[slice(*caught.value.span)] == "+"


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 40), st.sampled_from("\u200b\u00ad\u2062\ufeff")), max_size=5))
def test_invisible_characters_change_nothing(insertions):
    clean = text = r"Solve 12x + 3.5 = y for $\frac{1}{2}$ cups."
    for at, sign in insertions:
        text = text[:at] + sign + text[at:]
    found = tokens(text)
    assert [token.key for token in found] == [token.key for token in tokens(clean)]
    assert [text[each.start : each.end] for each in written_letters(found[1])] == ["x", "y"]


def test_conventions_reach_the_token():
    _, formula = tokens("Solve log x = 3")
    assert "10" in formula.remark
    assert not formula.doubt
