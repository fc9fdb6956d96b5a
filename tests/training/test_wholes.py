import pytest

from workings.logic.printer import show
from workings.logic.terms import FormError
from workings.notation.sentences import split
from workings.training.wholes import whole_forms


@pytest.mark.parametrize(
    ("text", "equations", "expected"),
    [
        ("Ida had 17 figs and ate 8.", ["x = 17 - 8"], "Find(17 - 8)"),
        ("一袋米有80千克，吃了(3/8)，还剩多少？", ["x=80*(1-(3/8))"], "Find(80 * (1 - {3/8}))"),
        ("Take 25% of 60.", ["0.25 * 60 = x"], "Find(25% * 60)"),
        ("Take 25% of 60.", ["x=60*25%"], "Find(60 * 25%)"),
        ("Share 12 figs among 6 girls, who want 2 figs.", ["x = 12 / 6"], "Find(12 / 6)"),
        ("Buy 7 pens at 5 each and a pad at 9.", ["7*5=35", "35+9=44"], "Find(7 * 5 + 9)"),
    ],
)
def test_published_arithmetic_becomes_one_expression(text, equations, expected):
    assert show(whole_forms(split(text), equations)) == expected


@pytest.mark.parametrize("equations", [[], ["x = 17 * 60"], ["x + y = 17", "x - y = 8"], ["x = 17"], ["x = 17 +"]])
def test_what_is_not_arithmetic_on_the_texts_numbers_is_refused(equations):
    with pytest.raises(FormError):
        whole_forms(split("Ida had 17 figs and ate 8."), equations)
