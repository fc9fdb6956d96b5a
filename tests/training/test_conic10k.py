"""The rows are our own sentences, in the format of Conic10K."""

import pytest

from workings.logic.printer import show
from workings.logic.terms import FormError
from workings.solver.settling import settle
from workings.training.conic10k.converting import converted

TEXT = (
    r"某椭圆$\frac{x^2}{a^2}+\frac{y^2}{11}=1(a>4)$以$K$为右焦点，"
    r"另有$T$在该椭圆上，直线$x=9$距$K$恰为$4$，试算$|K T|$最大是?"
)


def row(text, facts, question):
    def placed(form, words):
        return {"form": form, "spans": [[text.index(words), text.index(words) + len(words)]]}

    extra = {"facts": [placed(*each) for each in facts], "queries": [placed(*question)]}
    return {"id": "mine:1", "text": text, "extra": extra}


FACTS = [
    ("G: Ellipse", "椭圆"),
    ("H: Line", "直线$x=9$"),
    ("K: Point", "$K$"),
    ("T: Point", "$T$"),
    ("a: Number", "a>4"),
    ("a > 4", "a>4"),
    ("Expression(G) = (y^2/11 + x^2/a^2 = 1)", r"椭圆$\frac{x^2}{a^2}+\frac{y^2}{11}=1(a>4)$"),
    ("RightFocus(G) = K", "为右焦点"),
    ("PointOnCurve(T, G) = True", "在该椭圆上"),
    ("PointOnCurve(T, LineSegmentOf(K, T))", "最大"),
    ("Expression(H) = (x = 9)", "直线$x=9$"),
    ("Distance(K, H) = 4", "恰为$4$"),
]
QUESTION = ("Max(Abs(LineSegmentOf(T, K)))", "最大是")


def test_each_fact_goes_to_its_clause_and_points_at_the_text():
    assert [set(show(forms).split("; ")) for forms in converted(row(TEXT, FACTS, QUESTION)).forms] == [
        {
            "Ellipse(椭圆)",
            "EquationOf(椭圆, {x^2/a^2 + y^2/11 = 1})",
            "Holds({a > 4})",
            "Equals(RightFocus(椭圆), K)",
        },
        {"On(T, 椭圆)"},
        {"Equals(DistanceBetween({x = 9}, K), 4)"},
        {"Find(MaxOf({abs(KT)}))"},
    ]


def test_the_converted_forms_mean_what_the_gold_ones_do():
    """The focus is at 5 or 13, so a + c is 6 + 5 or √180 + 13."""
    facts = [*FACTS, ("Eccentricity(G) < 9/10", "9/10")]
    text = TEXT.replace("，试算", "，离心率不到$9/10$，试算")
    outcome = settle(converted(row(text, facts, QUESTION)).forms)[1]
    assert [each.value for each in outcome.answers] == [11]


@pytest.mark.parametrize("fact", ["Distance(K, H) = 77", "Distance(Z, H) = 4", "Wobble(K)", "Distance(K, = 4"])
def test_a_fact_that_the_text_cannot_carry_fails_the_row(fact):
    with pytest.raises(FormError):
        converted(row(TEXT, [*FACTS, (fact, "恰为$4$")], QUESTION))
