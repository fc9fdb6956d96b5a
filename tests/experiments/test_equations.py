import pytest
import sacrebleu
from hypothesis import given, settings
from hypothesis import strategies as st

from workings.experiments.pairs import Pair
from workings.experiments.wong.bleu import bleu
from workings.experiments.wong.marking import is_right, values
from workings.experiments.wong.numbers import NUMBER_END, in_digits, joined, rounded
from workings.experiments.wong.polish import EQUATION_END, NotPolishError, from_published, is_well_formed
from workings.experiments.wong.problems import augmented, words_of
from workings.experiments.wong.similarity import Similarity


def polish(text):
    return tuple({";": EQUATION_END, "#": NUMBER_END}.get(each, each) for each in text.split())


@pytest.mark.parametrize(
    ("equations", "unknowns", "written", "solution"),
    [
        (["2(n + 4) = 18"], ["n"], "= * 2 + u0 4 18 ;", [5]),
        (["t = 7", "v = 3t", "v > 0"], ["v"], "= x0 7 ; = u0 * 3 x0 ;", [21]),
        (["x+y=9", "x=2y"], ["y;x"], "= + u1 u0 9 ; = u1 * 2 u0 ;", [3, 6]),
        (["5x=40"], ["x;50-x"], "= * 5 u0 40 ; = u1 - 50 u0 ;", [8, 42]),
        (["p=-1,200*5%"], ["_round(p", "2)"], "= u0 * neg 1200 / 5 100 ;", [-60]),
        (["x=_comb(5, 2)+3!+√16"], ["x"], "= u0 + + comb 5 2 factorial 3 sqrt 16 ;", [20]),
        (["x+y=10", "x*y=21"], ["x", "y"], "= + u0 u1 10 ; = * u0 u1 21 ;", [3, 7]),
        (["x^2=0.25004"], ["x"], "= ^ u0 2 0.25 ;", [-0.5, 0.5]),
    ],
)
def test_published_equations_keep_their_meaning(equations, unknowns, written, solution):
    assert from_published(equations, unknowns) == polish(written)
    assert sorted(values(polish(written))) == solution


@pytest.mark.parametrize("equations", [[], ["x > 1"], ["x = 3 feet"], ["x = tan(4)"], ["x = (2"], ["x = open('a')"]])
def test_equations_beyond_the_notation(equations):
    with pytest.raises(NotPolishError):
        from_published(equations, ["x"])


@pytest.mark.parametrize("output", ["", "= u0 ;", "= u0 1", "= u0 1 2 ;", "+ u0 1 ;", "= u0 = 1 2 ;", "= u0 1.2.3 ;"])
def test_ill_formed_outputs(output):
    assert not is_well_formed(polish(output))
    assert values(polish(output)) == []


@pytest.mark.parametrize("output", ["= u0 <unknown> ;", "= u0 / 1 0 ;", "= u0 ^ 9 ^ 9 ^ 9 9 ;", "= u0 + u1 1 ;"])
def test_well_formed_outputs_with_no_value(output):
    assert is_well_formed(polish(output))
    assert values(polish(output)) == []


@pytest.mark.parametrize(
    ("published", "right"),
    [
        (["100", "-2.5"], True),
        (["-5/2 km", "$91"], True),
        (["90", "-2.5"], False),
        (["100", "2.5"], False),
        (["100", "100"], False),
        (["100", "-2.5", "7"], False),
        (["100:00"], False),
        (["(B)"], False),
    ],
)
def test_every_published_quantity_is_needed_within_a_tenth(published, right):
    assert is_right(polish("= u0 100 ; = u1 neg 2.5 ;"), published) == right


@settings(derandomize=True, max_examples=50)
@given(st.lists(st.sampled_from(["+", "u0", EQUATION_END]) | st.floats(0, 1e6).map(lambda x: rounded(str(abs(x))))))
def test_digits_join_up_again(words):
    assert joined(in_digits(tuple(words))) == tuple(words)


@pytest.mark.parametrize("output", ["= u0 1 2 ;", "= u0 # ;", "= u0 1 # ; 2"])
def test_a_number_must_be_begun_and_ended(output):
    assert not is_well_formed(joined(polish(output)))


def test_numbers_of_the_text_have_one_spelling():
    assert words_of("Twelve cost $1,250.50, or .33333 each") == polish("12 cost $ 1250.5 , or 0.333 each")


def test_a_copy_changes_one_number_on_both_sides():
    pair = Pair("mine", polish("add 300 to 400 in 9 steps"), polish("= u0 + 300 400 ;"))
    original, *copies = augmented([pair], seed=3)
    assert original == pair and len(copies) == 4
    for copy in copies:
        *added, steps = (int(each) for each in " ".join(copy.source).replace("- ", "-").split() if not each.isalpha())
        assert values(copy.target) == [sum(added)]
        assert steps == 9 and sum(abs(each) <= 100 for each in added) == 1


def test_the_baseline_fills_the_nearest_problems_equations():
    baseline = Similarity(
        [
            Pair("a", polish("share 12 figs among 3 boys"), polish("= u0 / 12 3 ;")),
            Pair("b", polish("take 2 from 5 then halve it"), polish("= u0 * 0.5 - 5 2 ;")),
        ]
    )
    assert baseline.written(polish("please take 5 from 80")) == polish("= u0 * 0.5 - 80 5 ;")


def test_bleu_is_the_corpus_score_over_problems_with_a_reference():
    outputs, references = ["= u0 + 1 2 ;", "= u0 7 ;", "= u0 1 ;"], ["= u0 + 1 3 ;", "= * 2 u0 7 ;", ""]
    expected = sacrebleu.corpus_bleu(outputs[:2], [references[:2]], tokenize="none").score
    assert 0 < bleu(list(map(polish, outputs)), list(map(polish, references))).value == pytest.approx(expected)
