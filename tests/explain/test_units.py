import pytest

from workings.explain.explanation import explain
from workings.explain.units import units_disagree
from workings.solver.settling import settle
from workings.training.labels import label


def read(row):
    text, *forms = row.split(" | ")
    return label("test", text, forms)


@pytest.mark.parametrize(
    ("row", "sentence"),
    [
        (
            "Tom has 9 stamps and loses 2. How many does he have? | "
            "Amount(Tom stamps) = 9; Lose(Tom stamps, 2) | Find(Amount(Tom stamps))",
            "Tom has 7 stamps.",
        ),
        (
            "A card is 5 cm long with an area of 40 cm². Find the width. | "
            "Length(card) = 5; Area(card) = 40 | Find(Width(card))",
            "The width of the card is 8 cm.",
        ),
        (
            "A rug is 6 feet by 4 feet. Find the area. | Length(rug) = 6; Width(rug) = 4 | Find(Area(rug))",
            "The area of the rug is 24 square feet.",
        ),
        (
            "A rug is 6 feet by 4 inches. Find the area. | Length(rug) = 6; Width(rug) = 4 | Find(Area(rug))",
            "The area of the rug is 24.",
        ),
        ("Pens cost $2.50. What do 5 cost? | Price(Pens) = 2.50 | Find(5 * Price(Pens))", "The answer is $12.50."),
        (
            "A bus goes 90 miles in 2 hours. How fast is it? | Distance(bus) = 90; Time(bus) = 2 | Find(Speed(bus))",
            "The speed of the bus is 45 miles per hour.",
        ),
        (
            "A bus goes 90 km at 60 km/h. How long does it take? | "
            "Distance(bus) = 90; Speed(bus) = 60 | Find(Time(bus))",
            "The time for the bus is 1.5 h.",
        ),
        (
            "Ann is 3 years older than Bo, who is 4. How old is Ann? | "
            "Age(Ann) = Age(Bo) + 3; Age(Bo) = 4 | Find(Age(Ann))",
            "Ann is 7 years old.",
        ),
        (
            "A plan is $5 plus $2 for each of the calls. How many make $11? | "
            "Price(plan) = 5 + 2 * Amount(calls) | Price(plan) = 11; Find(Amount(calls))",
            "The number of calls is 3.",
        ),
        (
            "A fund of $1000 earns 5% compounded monthly for 2 years. What is it worth? | "
            "Amount(fund) = 1000; Rate(fund) = 5%; Compounded(Months); Term = 2 | Find(Balance)",
            "The final balance is about $1,104.94.",
        ),
        (
            "A mast is 80 m away at 35 degrees. How tall is it? | Base(mast) = 80; Incline = 35 | Find(Height(mast))",
            "The height of the mast is about 56.02 m.",
        ),
        (
            "A jug holds 3 quarts of milk. Convert it to cups. | "
            "Amount(milk) = 3 | Find(Convert(Amount(milk), Quarts, Cups))",
            "The volume of the milk is 12 cups.",
        ),
        (
            "A rope is 18 inches long. Convert it to feet. | "
            "Amount(rope) = 18 | Find(Convert(Amount(rope), Inches, Feet))",
            "The answer is 1.5 feet.",
        ),
        (
            "Write 8 times the sum of y and 9. | Find(AsExpression(8 * (y + 9)))",
            "The expression is 8(y + 9), which comes to 8y + 72.",
        ),
        (
            "甲有5本书，乙比甲多3本，乙有多少本？ | Amount(甲) = 5 | Amount(乙) = Amount(甲) + 3 | Find(Amount(乙))",
            "The answer is 8 books.",
        ),
    ],
)
def test_the_answer_sentence(row, sentence):
    problem = read(row)
    assert explain(*settle(problem.forms), (), problem.sentences, problem.forms).answer_text == sentence


@pytest.mark.parametrize(
    ("row", "disagree"),
    [
        ("A bus goes at 45 mph for 20 minutes. | Speed(bus) = 45; Time(bus) = 20", True),
        ("A bus goes at 45 mph for 20 minutes. | Speed(bus) = 45; Time(bus) = Convert(20, Minutes, Hours)", False),
        ("A bus goes at 45 mph for 2 hours. | Speed(bus) = 45; Time(bus) = 2", False),
        ("A rug is 6 feet by 18 inches. | Length(rug) = 6; Width(rug) = 18", True),
        ("A bag of 2 kg loses 180 grams. | Amount(bag) = 2; Lose(bag, 180)", True),
        ("Pens cost 50 cents and I spent $3. | Price(Pens) = 50; Worth(All) = 3", True),
        ("The dimes are worth 90 cents. | Worth(dimes) = 90", True),
        ("The loan runs for 8 months. | Term = 8", True),
        ("She reads 30 minutes a day for 5 days. | Per(minutes, day) = 30; Amount(days) = 5", False),
    ],
)
def test_units_that_disagree(row, disagree):
    problem = read(row)
    assert units_disagree(problem.sentences, problem.forms) is disagree
