import pytest

from workings.logic.completion import completions
from workings.logic.reader import PlacedError, read_forms, resolver
from workings.notation.sentences import split

SENTENCES = split("Ann has 5 apples. Amos is 3 years old and 2x + 1 = 7.")


@pytest.mark.parametrize(
    ("before", "offered", "withheld"),
    [
        ("Eq", {"Equals("}, {"Ann"}),
        ("Equals(A", {"Age(", "Amount("}, {"Ann", "AtMost(", "All"}),
        ("Equals(Age(a", {"Amos", "Ann", "apples", "All"}, {"Age("}),
        ("Equals(Amount(Ann ap", {"apples"}, {"Apart"}),
        ("Equals(Age(Ann), ", {"3", "5", "Age("}, {"Ann"}),
        ("Age(Ann) = (1 + A", {"Age("}, {"AtMost("}),
        ("Find(Age(Ann) + F", {"FlowSpeed"}, {"Factored("}),
        ("Find(F", {"Factored("}, {"Find("}),
        ("Find(What); Holds({2", {"{2x + 1 = 7}"}, set()),
        ("Find(Convert(5, M", {"Miles"}, {"MoreBy("}),
    ],
)
def test_completions_have_the_sort_of_their_slot(before, offered, withheld):
    found = {each.text for each in completions(before, SENTENCES)[1]}
    assert offered <= found and not withheld & found


@pytest.mark.parametrize("before", ["Age(Ann, ", "Weight(", "Find(zz"])
def test_nothing_is_offered_where_nothing_fits(before):
    assert completions(before, SENTENCES)[1] == []


@pytest.mark.parametrize(
    ("written", "marked", "message"),
    [
        ("Equals(Age(Bob), 5)", "Bob", "no Thing"),
        ("Find(What); Equals(Weight(Ann), 5)", "Weight", "no predicate"),
        ("Equals(Age(Ann, Amos), 5)", "Age", "takes 1"),
        ("Equals(5, Find(3))", "Find", "argument 2 of Equals must be a Quantity"),
        ("Age(Ann)", "Age", "must be a statement"),
        ("Find(Age(Ann) ", ")", "closing bracket"),
        ("Find(5 ? 3)", "?", "cannot be read"),
    ],
)
def test_an_error_has_its_place(written, marked, message):
    with pytest.raises(PlacedError, match=message) as caught:
        read_forms(written, resolver(SENTENCES))
    assert written[slice(*caught.value.span)] == marked
