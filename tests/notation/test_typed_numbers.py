import pytest
import sympy as sp

from workings.notation.sentences import split
from workings.notation.symbolic import to_sympy
from workings.notation.tokenizer import tokenize


@pytest.mark.parametrize(
    ("text", "value", "is_doubted"),
    [
        ("Write 0.333... as a fraction", "1/3", False),
        ("Write $0.1666...$ as a fraction", "1/6", False),
        ("0.2727…", "3/11", False),
        ("Write 0.33... as a fraction", "33/100", True),
        ("Write $0.333$... as a fraction", "333/1000", True),
        ("7!", "5040", False),
        ("Evaluate 2 + 4!", "26", False),
        ("What is 5! equal to?", "120", False),
        ("He has 7!", "7", True),
        ("Write 3.2e4 in full", "32000", False),
        ("2.5E-3", "1/400", False),
        ("1/2e3", "1/2000", False),
    ],
)
def test_a_number_keeps_its_marks(text, value, is_doubted):
    (token,) = (each for each in tokenize(text) if each.tree)
    assert (to_sympy(token.tree), bool(token.doubt)) == (sp.Rational(value), is_doubted)


def test_a_series_may_trail_off_after_a_minus():
    assert tokenize("Find the sum 9 - 3 + 1 - ...")[-1].key == "9 - 3 + 1 - ..."


@pytest.mark.parametrize("text", ["Graph {x | x < 3}", r"Graph $\{x|x<3\}$"])
def test_a_set_builder_is_one_token(text):
    assert [token.key for token in tokenize(text)] == ["graph", "{x | x < 3}"]


@pytest.mark.parametrize(
    ("text", "numbers"),
    [("Her balance is -$14.", ["-14"]), ("Pens cost $5-$10.", ["5", "10"]), ("Work out $20 -$5.", ["20", "5"])],
)
def test_a_minus_before_a_currency_sign_is_a_debt_unless_it_follows_a_number(text, numbers):
    assert [token.key for token in split(text)[0].tokens if token.tree] == numbers
