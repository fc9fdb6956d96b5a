import pytest

from workings.experiments.intervals import share

MARKS = [n % 2 == 0 for n in range(400)]


def test_independent_marks_get_the_binomial_interval():
    assert share([each] for each in MARKS).interval == pytest.approx((45.1, 54.9), abs=0.4)


def test_clauses_that_stand_or_fall_together_count_as_one():
    assert share([each] * 4 for each in MARKS).interval == share([each] for each in MARKS).interval


def test_a_difference_is_paired():
    better = share([each or n < 16] for n, each in enumerate(MARKS))
    assert f"{share([each] for each in MARKS) - better:+}".startswith("−2.0 (−3.")
    assert (better - share([each] for each in MARKS)).interval[0] > 0
