from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workings.logic.canonical import canonical
from workings.logic.gloss import gloss
from workings.logic.predicates import PREDICATES, QUALIFIED
from workings.logic.printer import pieces, show
from workings.logic.reader import pointable, read_forms, resolver
from workings.logic.reference import page
from workings.logic.sequence import flatten, rebuild
from workings.logic.terms import CONSTANTS, FormError, Pointer, Predicate, Sort, can_fill, pointer, spelling
from workings.notation.sentences import split

SENTENCES = split("Ann and Tom keep 5 red stamps, 20% of 3/4 of the numbers. Use -7, 2x + 1 and x^2 = 9.")
SYMBOLS = [*(pointer(token) for each in SENTENCES for token in pointable(each)), *CONSTANTS, *PREDICATES.values()]
seeded = settings(derandomize=True, deadline=None, max_examples=150)


def read(text):
    return read_forms(text, resolver(SENTENCES))


@st.composite
def terms(draw, slot=Sort.STATEMENT, depth=4):
    fitting = [each for each in SYMBOLS if can_fill(each, slot) and (depth or not getattr(each, "takes", ()))]
    symbol = draw(st.sampled_from(fitting))
    return symbol(*(draw(terms(sort, depth - 1)) for sort in symbol.takes)) if isinstance(symbol, Predicate) else symbol


forms = st.lists(terms(), max_size=3).map(tuple)


@seeded
@given(forms)
def test_forms_survive_printing_and_flattening(forms):
    assert read(show(forms)) == forms
    assert rebuild(flatten(forms)) == forms


@seeded
@given(forms)
def test_each_printed_piece_names_the_token_that_it_spells(forms):
    symbols = flatten(forms)
    spelled = {
        piece.token: piece.text.strip("{}") for form in pieces(forms) for piece in form if piece.token is not None
    }
    assert spelled == {n: spelling(symbol) for n, symbol in enumerate(symbols) if symbol != QUALIFIED}


@seeded
@given(forms)
def test_canonical_forms_stay_as_they_are_and_have_a_gloss(forms):
    assert canonical(canonical(forms)) == canonical(forms)
    assert gloss(forms).endswith(".")
    assert "{" not in gloss(forms)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("5 = Amount(Ann)", "Equals(Amount(Ann), 5)"),
        ("Age(Ann) = 5 + Age(Tom) * 2", "Equals(Age(Ann), 2 * Age(Tom) + 5)"),
        ("Age(Ann) = 5 - Age(Tom)", "Equals(Age(Ann), 5 - Age(Tom))"),
        ("Find(What); Several(numbers, 2); What = 5", "Equals(What, 5); Find(What)"),
        ("Find(Age(Ann) + (Age(Tom) + What))", "Find(Age(Ann) + Age(Tom) + What)"),
    ],
)
def test_one_spelling_per_meaning(written, expected):
    assert show(canonical(read(written))) == expected


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (
            "Amount(Ann stamps) = Amount(Tom stamps) + 5",
            "The number of Ann's stamps is the number of Tom's stamps + 5.",
        ),
        ("Age(All) = 5; Find(Age(Tom))", "The sum of their ages is 5. Find Tom's age."),
        ("Value(numbers#2) = 2 * (Value(numbers#1) - 5)", "The second number is 2 × (the first number − 5)."),
        ("Find(Factored({2x + 1}))", "Find the factored form of 2x + 1."),
    ],
)
def test_glosses(written, expected):
    assert gloss(read(written)) == expected


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("Age(Bob) = 5", "Bob is no Thing"),
        ("Age(Ann) = 6", "6 is no Quantity"),
        ("Age(Ann) = Tom", "Tom is no Quantity"),
        ("Age(Ann, Tom) = 5", "takes 1"),
        ("Weight(Ann) = 5", "no predicate Weight"),
        ("Age(Ann)", "must be a statement"),
        ("Sum(All) = 5", "All is no Word"),
        ("Find(Find(What))", "must be a Goal"),
        ("Age(Ann = 5", "at character 9"),
    ],
)
def test_a_bad_form_is_refused_with_its_reason(written, message):
    with pytest.raises(FormError, match=message):
        read(written)


def test_a_formulas_letter_can_be_pointed_at():
    (form,) = read("Find(x)")
    (letter,) = form.arguments
    assert isinstance(letter, Pointer)
    assert (letter.token.start, letter.token.end) == (SENTENCES[1].start + 9, SENTENCES[1].start + 10)


def test_the_reference_page_is_current():
    assert (Path(__file__).parents[2] / "docs" / "predicates.md").read_text(encoding="utf-8") == page() + "\n"
