import mpmath as mp
import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st

from workings.solver.exams.constraints.recognising import guessed, recognised
from workings.solver.exams.constraints.tape import precise

R, sqrt = sp.Rational, sp.sqrt


@pytest.mark.parametrize("exact", [
    R(-355, 113), sp.Integer(3**30), R(1, 2**30), 7 * sqrt(33) / 11, (1 - sqrt(5)) / 2, sqrt(6) - sqrt(2),
    sqrt(2 + sqrt(2)), 1 + sqrt(2) + sqrt(5), 5 * sp.pi / 12, sp.pi * sqrt(3), sp.root(4, 3), sp.log(3),
    sp.acos(R(1, 3)), 4 * sp.pi / 3 - sqrt(3), 2 / sp.pi, -sqrt(3) / sp.pi, sp.pi**2 / 4, 3 / sqrt(sp.pi),
], ids=str)  # fmt: skip
def test_a_closed_form_is_recognised(exact):
    assert abs((recognised(precise(exact)) - exact).evalf(100, chop=True)) == 0


@settings(max_examples=8, derandomize=True, deadline=None)
@given(st.integers(1, 10**6))
def test_a_number_without_one_is_not(seed):
    with mp.workdps(60):
        assert recognised(mp.sin(seed) * mp.euler + 2) is None


def test_a_near_miss_is_not_rounded_to_a_simple_number():
    assert recognised(precise(R(1, 3) + sp.E / 10**30)) is None


@pytest.mark.parametrize(("rough", "exact"), [(0.70711, sqrt(2) / 2), (-2.99999, -3), (2.414214, 1 + sqrt(2))])
def test_a_rough_value_is_guessed(rough, exact):
    found, luck = guessed(rough)
    assert found == exact and luck < 0.01
