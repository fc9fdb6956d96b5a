import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workings.graphs.graph import Curve, View
from workings.graphs.sampling import traced
from workings.graphs.values import NoGraph, values
from workings.notation.reader import read

few = settings(max_examples=15, derandomize=True, deadline=None, database=None)
views = st.builds(
    lambda across, up, size: View(-8, 8, -6, 6).moved(across, up).scaled(size, size),
    st.floats(-0.2, 0.2),
    st.floats(-0.2, 0.2),
    st.floats(0.8, 20),
)


def strokes(text, view, **kind):
    """The left and right ends of every straight stroke."""
    x, _y = traced(Curve("", read(text), **kind), view)
    is_drawn = np.isfinite(x + _y)
    both = is_drawn[:-1] & is_drawn[1:]
    return x[:-1][both], x[1:][both]


@pytest.mark.parametrize(
    ("text", "x", "y"),
    [
        ("x/x", 0, np.nan),
        ("sqrt(x)^2", -1, np.nan),
        ("1/(1/x)", 0, np.nan),
        ("x^(1/3)", -8, -2),
        ("x^(2/3)", -8, 4),
        ("x^(1/2)", -4, np.nan),
        ("log(x)", 100, 2),
        ("log_2(x)", 8, 3),
        ("ln(x)", 0, np.nan),
        ("2^x", -1, 0.5),
    ],
)
def test_values_are_those_of_the_formula_as_written(text, x, y):
    assert values(read(text), x) == pytest.approx(y, nan_ok=True)


@pytest.mark.parametrize("text", ["a x", "x + i", "f(x)"])
def test_what_has_no_real_values_is_refused(text):
    with pytest.raises(NoGraph):
        values(read(text), 1)


@pytest.mark.parametrize(("text", "place"), [("1/(x - 1)", 1), ("tan(x)", np.pi / 2), ("|x - 2|/(x - 2) * 4", 2)])
@few
@given(view=views)
def test_no_stroke_crosses_a_pole_or_a_jump(text, place, view):
    left, right = strokes(text, view, breaks=(place,) if text == "tan(x)" else ())
    assert len(left) > 100
    assert not ((left < place - 1e-9) & (right > place + 1e-9)).any()


@few
@given(view=views)
def test_a_curve_runs_to_the_ends_of_its_domain(view):
    left, right = strokes("sqrt(2 - x^2)", view)
    assert (left.min(), right.max()) == pytest.approx((-(2**0.5), 2**0.5), abs=1e-9)


def test_a_steep_curve_is_not_broken():
    assert np.isfinite(traced(Curve("", read("x^(1/3) + 500x")), View(-1, 1.1, -1, 1))[1]).all()


def test_an_implicit_curve_is_not_drawn_along_its_poles():
    x, y = traced(Curve("", read("1/x + 1/y - 1"), is_implicit=True), View(-5, 5, -5, 5))
    x, y = x[np.isfinite(x)], y[np.isfinite(x)]
    assert len(x) > 300
    assert np.abs(x + y - x * y).max() < 0.1
