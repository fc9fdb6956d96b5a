import re
from fractions import Fraction
from math import isqrt

import pytest

from workings.training.labels import label
from workings.tutoring.practice import similar
from workings.tutoring.solution import Basis

SOLVE = "Holds(F1); Find(Unknowns)"


def drawn(text, *forms, seed=0):
    problem = label("", text, forms)
    return similar(text, [Basis(problem.sentences, problem.forms)], seed, seconds=60)


def numbers(pattern, text):
    return [Fraction(each.replace(",", "")) for each in re.fullmatch(pattern, text).groups()]


@pytest.mark.parametrize("seed", range(4))
def test_a_whole_positive_root_stays_so(seed):
    a, b, c = numbers(r"Solve (\d+)x \+ (\d+) = (\d+)\.", drawn("Solve 3x + 4 = 19.", SOLVE, seed=seed))
    root = (c - b) / a
    assert root.denominator == 1 and root > 0 and root != 5


@pytest.mark.parametrize("seed", range(4))
def test_a_quadratic_keeps_its_exponent_and_still_factors(seed):
    new = drawn("Factor x^2 + 7x + 12.", "Find(Factored(F1))", seed=seed)
    b, c = map(int, numbers(r"Factor x\^2 \+ (\d+)x \+ (\d+)\.", new))
    assert (b, c) != (7, 12)
    assert b * b > 4 * c and isqrt(b * b - 4 * c) ** 2 == b * b - 4 * c


@pytest.mark.parametrize("seed", range(4))
def test_a_story_keeps_its_words_and_the_way_its_numbers_are_written(seed):
    text = "In 2019 each pen cost $2.50. The pens cost $1,200 in all. How many pens were there?"
    new = drawn(text, "Equals(Price(pen), N2)", "Equals(Worth(pens), N1)", "Find(Amount(pens))", seed=seed)
    pattern = r"In 2019 each pen cost \$(\d\.\d0)\. The pens cost \$(\d,\d00|\d00) in all\. How many pens were there\?"
    price, total = numbers(pattern, new)
    assert (total / price).denominator == 1 and total / price != 480


def test_the_seed_decides():
    texts = [drawn("Solve 3x + 4 = 19.", SOLVE, seed=seed) for seed in (1, 1, 2, 3)]
    assert texts[0] == texts[1] and len(set(texts)) > 1


def test_there_is_none_when_no_number_may_change():
    assert drawn("Solve x^2 = 1.", SOLVE) is None
