import pytest

from workings.logic.gloss import gloss
from workings.training.labels import label
from workings.tutoring.naming import Names


@pytest.mark.parametrize(
    ("text", "form", "expected"),
    [
        ("Adult seats aside, how many adult tickets?", "Find(Amount(Adult))", "Find the number of adult tickets."),
        ("The coffee costs what?", "Find(Price(coffee))", "Find the coffee price."),
        ("Father asks the age of a father", "Find(Age(Father))", "Find father's age."),
        ("How old is Mia?", "Find(Age(Mia))", "Find Mia's age."),
    ],
)
def test_names_are_spelled_out_and_the_forms_stay_equal(text, form, expected):
    problem = label("", text, [form])
    spelled = Names(problem.sentences).spelled_out(problem.forms[0])
    assert spelled == problem.forms[0]
    assert gloss(spelled) == expected
