import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workings.logic.predicates import PREDICATES
from workings.logic.printer import show
from workings.logic.reader import PlacedError, read_forms, resolver
from workings.notation.sentences import split

RESOLVE = resolver(split("Ann has 3 more stamps than Tom, and x + y = 1."))
LEAVES = st.sampled_from(["3", "x", "{x + y = 1}", "Amount(Ann, stamps)", "Amount(Tom)", "-3", "@8:9", "stamps#2"])
TERMS = st.recursive(LEAVES, lambda inner: st.builds("({} {} {})".format, inner, st.sampled_from("+-*/^"), inner))
SLIPS = st.just("") | st.sampled_from([*"();,={}#@:%.\0\ud800"]) | st.sampled_from(sorted(PREDICATES))


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(form=st.builds("{} = {}".format, TERMS, TERMS), slip=SLIPS, at=st.integers(0, 40))
def test_a_form_reads_back_or_is_refused_at_a_place(form, slip, at):
    text = form[:at] + slip + form[at:]
    try:
        forms = read_forms(text, RESOLVE)
    except PlacedError as error:
        assert 0 <= error.span[0] <= error.span[1] <= len(text)
    else:
        assert show(read_forms(show(forms), RESOLVE)) == show(forms)


@pytest.mark.parametrize(
    ("text", "named"), [("(" * 5000, "4000 characters"), ("x = " + "3+" * 150 + "3", "100 deep")], ids=["long", "deep"]
)
def test_a_limit_is_named(text, named):
    with pytest.raises(PlacedError, match=named):
        read_forms(text, RESOLVE)
