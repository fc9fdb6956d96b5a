"""The meanings of the textbook predicates, against values worked out here with plain floats."""

from math import atan, degrees, e, log, pi, radians, sin, sqrt, tan

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workings.logic.terms import FormError
from workings.solver.derivation import Move
from workings.solver.outcome import Verdict
from workings.solver.routing import derive
from workings.solver.settling import settle
from workings.training.labels import label

WORDS = "coat account ants guest job plan text sales lawn can tree man photo poster box tea cost weight k x y z"


def settled(forms, words=WORDS):
    """The text is only a store of words and numbers for the forms to copy."""
    numbers = "".join(each if each in "0123456789.%" else " " for each in forms).split()
    text = " and ".join([*words.split(), *numbers])
    return settle(label("test", f"Take {text}", [forms]).forms)


def values(forms, words=WORDS):
    outcome = settled(forms, words)[1]
    assert outcome.verdict is Verdict.SOLVED
    assert outcome.checked
    return [float(each.value) for each in outcome.answers]


GROWTH = [
    (
        "Amount(account) = 500; Rate(account) = 4%; Compounded(Months); Term = 3; Find(Balance)",
        500 * (1 + 0.04 / 12) ** 36,
    ),
    (
        "Rate(account) = 8%; Compounded(Days); Term = 30; Balance = 9000; Find(Amount(account))",
        9000 / (1 + 0.08 / 365) ** 10950,
    ),
    ("Amount(account) = 500; Rate(account) = 4%; Continuously; Term = 3; Find(Interest(account))", 500 * e**0.12 - 500),
    ("Rate(account) = 6%; Compounded(Years); Balance = 2 * Amount(account); Find(Term)", log(2) / log(1.06)),
    ("Amount(account) = 100; Compounded(Years); Term = 2; Balance = 121; Find(Percent(Rate(account)))", 10),
    (
        "RegularDeposit = 50; Rate(account) = 8%; Compounded(QuarterYears); Term = 1; Find(Balance)",
        sum(50 * 1.02**n for n in range(4)),
    ),
    ("Amount(ants) = 200; GrowthRate = 5%; Find(Grown(8))", 200 * 1.05**8),
    ("Amount(ants) = 800; Grown(2) = 648; Find(Percent(DecayRate))", 10),
    ("Amount(ants) = 80; HalfLife = 6; Find(Grown(18))", 10),
    ("Amount(ants) = 10; Grown(6) = 50; Grown(What) = 1250; Find(What)", 18),
    ("Amount(tea) = 90; Ambient = 20; Grown(5) = 55; Find(Grown(10))", 37.5),
]
OTHERS = [
    ("Price(coat) = 40; RateOf(Discount) = 25%; RateOf(Tax) = 5%; Find(TotalPrice)", 40 * 0.75 * 1.05),
    ("Price(coat) = 60; RateOf(Discount) = 25%; Find(ListPrice)", 80),
    ("Price(coat) = 20; RateOf(Markup) = 250%; Find(ListPrice)", 70),
    ("Price(coat) = 50; Tip = 9; Find(Percent(RateOf(Tip)))", 18),
    ("ListPrice = 200; SalePrice = 80% * ListPrice; RateOf(Profit) = 25%; Find(CostPrice)", 128),
    ("RateOf(Commission) = 4%; Commission = 90; Find(SalePrice)", 2250),
    ("Amount(coat) = 50; Lose(coat, Some); Amount(coat) = 40; Find(Percent(Change(coat) / Start(coat)))", -20),
    ("Amount(account) = 40; Lose(account, 65); Find(Amount(account))", -25),
    ("Amount(account) = 500; Rate(account) = 4%; Term = 3; Find(Balance)", 560),
    ("Amount(ants) = 100; Amount(ants) + Grown(1) + Grown(2) = 331; Find(Percent(GrowthRate))", 10),
    ("Varies(y, x * z); y = 24; x = 2; z = 3; NewCase; x = 5; z = 3; Find(y)", 60),
    ("Varies(y, 1 / x ^ 2); x = 4; NewCase; y = 8; x = 3; Find(y)", 4.5),
    ("Varies(y, x ^ 2); y = 16; x = 1; NewCase; y = 144; Find(x)", 3),
    ("Varies(Amount(cost), Amount(weight)); Amount(cost) = 12; Amount(weight) = 8; Find(VariationConstant)", 1.5),
    ("Price(job) = 30; Expense(600); AtLeast(Profit, 910); Find(LeastWhole(Amount(job)))", 51),
    ("Per(weight, box) = 45; AtMost(Amount(weight), 920); Find(MostWhole(Amount(box)))", 20),
    ("Amount(man) = 900 + 4% * Amount(sales); Greater(Amount(man), 2000); Find(Least(Amount(sales)))", 27500),
    ("Rectangle(lawn); Length(lawn) + 2 * Width(lawn) = 60; Maximized(Area(lawn)); Find(Area(lawn))", 450),
    ("Observed(List(70, 80)); Observed(What); Average(Data) = 80; Find(What)", 90),
    ("Observed(List(70, 80)); Find(Total(Data))", 150),
    ("Find(Clock(9, 45) - Clock(7, 30))", 2.25),
    ("Trapezoid(lawn); Base(lawn) = 4; OtherBase(lawn) = 7; Height(lawn) = 6; Find(Area(lawn))", 33),
    ("Isosceles(lawn); Base(lawn) = 6; Perimeter(lawn) = 20; Find(Side(lawn#1))", 7),
    ("Equilateral(lawn); Side(lawn) = 6; Find(Area(lawn))", 18 * sin(pi / 3)),
    ("Triangle(lawn); Side(lawn#1) = 13; Side(lawn#2) = 14; Side(lawn#3) = 15; Find(Area(lawn))", 84),
    ("Triangle(lawn); Side(lawn#1) = 5; Side(lawn#2) = 8; Angle(lawn#3) = 30; Find(Area(lawn))", 10),
    ("Sector(lawn); Radius(lawn) = 9; Angle(lawn) = 40; Find(Arc(lawn))", 9 * radians(40)),
    ("Box(box); OpenTop(box); Length(box) = 5; Width(box) = 4; Height(box) = 3; Find(SurfaceArea(box))", 74),
    ("Cube(box); SurfaceArea(box) = 54; Find(Volume(box))", 27),
    ("Cube(box); Side(box) = 2; Find(Diagonal(box))", sqrt(12)),
    ("Cylinder(can); Diameter(can) = 10; Height(can) = 3; PiIs(3.14); Find(Volume(can))", 235.5),
    ("Cylinder(can); BaseArea(can) = 12; Volume(can) = 60; Find(Height(can))", 5),
    ("Cone(can); Radius(can) = 3; Height(can) = 4; Find(SurfaceArea(can))", 24 * pi),
    ("Sphere(can); Diameter(can) = 6; Find(Volume(can))", 36 * pi),
    ("Height(man) = 6; Shadow(man) = 4; Shadow(tree) = 30; Find(Height(tree))", 45),
    ("Similar(photo, poster); Width(photo) = 4; Length(photo) = 6; Width(poster) = 10; Find(Length(poster))", 15),
    ("Base(tree) = 80; Incline = 35; Find(Height(tree))", 80 * tan(radians(35))),
    ("Height(tree) = 90; Shadow(tree) = 20; Find(Incline)", degrees(atan(4.5))),
    ("RightTriangle(lawn); Angle(lawn#2) = 30; Hypotenuse(lawn) = 10; Find(Side(lawn#2))", 5),
    ("Find(Convert(2, Acres, Squared(Yards)))", 9680),
    ("Find(Convert(3, Cubed(Meters), Liters))", 3000),
    ("Find(Convert(72, PerUnit(Kilometers, Hours), PerUnit(Meters, Seconds)))", 20),
    ("Find(Convert(10, Inches, Centimeters))", 25.4),
    ("Find(Convert(44, Pounds, Kilograms))", 20),
    ("Find(Convert(5, Fahrenheit, Celsius))", -15),
    ("Find(FallTime(400))", 5),
]


@pytest.mark.parametrize(("forms", "expected"), [*GROWTH, *OTHERS])
def test_the_value(forms, expected):
    assert values(forms) == [pytest.approx(expected)]


@pytest.mark.parametrize("forms", [forms for forms, _ in GROWTH])
def test_growth_has_checked_steps(forms):
    steps = derive(*settled(forms))
    assert steps
    assert all(step.move is not Move.COMPUTED for step in steps)


def test_chinese_problems_round_pi():
    assert values("Circle(圆); Radius(圆) = 10; Find(Area(圆))", words="圆") == [314]


@pytest.mark.parametrize(
    "forms",
    [
        "Price(guest) = 12; AtLeast(Worth(All), 200); Find(MostWhole(Amount(guest)))",  # there is no most
        "Rectangle(lawn); Perimeter(lawn) = 60; Minimized(Area(lawn)); Find(Area(lawn))",
        "Varies(y, x); y = 6; x = 2; x = 5; Find(y)",  # the cases are not told apart
        "Cube(box); Side(box) = 2; Find(Area(box))",
        "Find(Convert(2, Squared(Feet), Liters))",
        "Find(AsExpression(Amount(coat) + x))",
    ],
)
def test_nonsense_is_refused(forms):
    with pytest.raises(FormError):
        settled(forms)


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.integers(5, 20), st.integers(2, 9), st.integers(30, 90), st.sampled_from(["AtMost", "Less"]))
def test_the_most_is_the_last_that_fits(fee, rate, budget, comparison):
    facts = f"Price(plan) = {fee} + {rate} * Amount(text); {comparison}(Price(plan), {budget})"
    forms = f"{facts}; Find(MostWhole(Amount(text)))"
    limit = budget if comparison == "AtMost" else budget - 1
    assert values(forms) == [max(n for n in range(99) if fee + rate * n <= limit)]
