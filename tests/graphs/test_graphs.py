import math

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from workings.graphs.choosing import graphs_of
from workings.graphs.graph import Role
from workings.graphs.sampling import traced
from workings.graphs.values import values
from workings.notation.sentences import split
from workings.notation.tree import Listing
from workings.solver.settling import settle
from workings.training.labels import label
from workings.tutoring.graphing import graphs
from workings.tutoring.solution import Request
from workings.tutoring.solving import Solver

PI, INF = math.pi, math.inf
few = settings(max_examples=8, derandomize=True, deadline=None, database=None)
small = st.integers(-9, 9)


def typed(text):
    return graphs(text, Solver().solve_formulas(split(text), Request()).bases)


def read_as(formulas, forms, as_exam=False):
    written = " and ".join(f"${each}$" for each in (*formulas.split("; "), *"ABFGPlm", "F_1", "F_2"))
    return graphs_of(*settle(label("", f"Given {written} with 6", [forms]).forms, as_exam))


def places(graph, role=Role.ANSWER, word=""):
    return sorted((round(m.x, 6), round(m.y, 6)) for m in graph.marks if m.role is role and word in m.label)


def rounded(points):
    return sorted((round(x, 6), round(y, 6)) for x, y in points)


def is_drawn_through(graph, curve, x, y):
    """By what the pen does in a close view."""
    near = graph.view._replace(left=x - 0.05, right=x + 0.05, bottom=y - 0.05, top=y + 0.05)
    across, up = traced(curve, near)
    return np.nanmin(np.hypot(across - x, up - y), initial=1) < 2e-3


def assert_marks_lie_on_every_curve(graph):
    for x, y in places(graph):
        assert all(is_drawn_through(graph, each, x, y) for each in graph.curves if each.role is not Role.GUIDE)


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("x^2 - 5x + 6 = 0", [(2, 0), (3, 0)]),
        ("sqrt(x + 2) = x", [(2, 2)]),  # and not the false root −1
        ("|2t - 1| = 5", [(-2, 5), (3, 5)]),
        ("2^x = 8", [(3, 8)]),
        ("x^2 + 1 = 0", []),
        ("x^2/(x - 1) = 1/(x - 1)", [(-1, -0.5)]),
        ("2x + y = 11, x - y = 1", [(4, 3)]),
        ("x + y = 1, x + y = 3", []),
        ("x^2 + y^2 = 25, y = x + 1", [(-4, -3), (3, 4)]),
    ],
)
def test_solutions_are_marked_where_the_curves_meet(text, points):
    (graph,) = typed(text)
    assert places(graph) == rounded(points) and len(graph.curves) == 2
    assert all(graph.view.left < x < graph.view.right and graph.view.bottom < y < graph.view.top for x, y in points)
    assert_marks_lie_on_every_curve(graph)


def test_a_periodic_equation_is_marked_in_every_turn():
    (graph,) = typed("sin(x) = 1/2")
    assert set(rounded((each * PI / 6, 0.5) for each in (-11, -7, 1, 5, 13))) < set(places(graph))
    assert graph.is_in_radians
    assert_marks_lie_on_every_curve(graph)


@few
@given(small, small, st.integers(1, 5), st.integers(1, 5))
def test_a_system_is_marked_at_the_point_it_was_made_from(x, y, a, b):
    assume(a * b != 1)
    (graph,) = typed(f"{a}x + y = {a * x + y}, x + {b}y = {x + b * y}")
    assert places(graph) == [(x, y)]
    assert_marks_lie_on_every_curve(graph)


@pytest.mark.parametrize(
    ("text", "stretches", "ends"),
    [
        ("-3 < 2x + 1 <= 7", [(-2, 3)], {-2: True, 3: False}),
        ("(x - 1)/(x + 2) >= 0", [(-INF, -2), (1, INF)], {-2: True, 1: False}),
        ("x^2 <= 0", [], {0: False}),
        ("-2x > 6", [(-INF, -3)], {-3: True}),
    ],
)
def test_an_inequality_is_a_number_line(text, stretches, ends):
    graph = typed(text)[0]
    assert graph.is_number_line and sorted(graph.stretches) == stretches
    assert {each.x: each.is_open for each in graph.marks} == ends


def test_a_region_has_dashed_edges_where_it_is_strict():
    (graph,) = typed("y > 2x + 1, x + y <= 4")
    assert [each.is_excluded for each in graph.curves] == [True, False]
    assert list(values(Listing(graph.region.conditions), [0, 0, 0], [0, 2, 5])) == [0, 1, 0]
    assert [(each.x, each.y, each.is_open) for each in graph.marks] == [(1, 3, True)]


@pytest.mark.parametrize(
    ("text", "guides", "holes"),
    [
        ("y = (2x + 1)/(x - 3)", ["x = 3", "y = 2"], []),
        ("y = (x^2 - 4)/(x - 2)", [], [(2, 4)]),
        ("y = (x^2 + 1)/x", ["x = 0", "y = x"], []),
        ("y = ln(x - 1)", ["x = 1"], []),
        ("y = 2^x - 3", ["y = −3"], []),
        ("y = sin(x)/x", ["y = 0"], [(0, 1)]),
        ("y = x ln(x)", [], [(0, 0)]),
        ("f(x) = x^3 - 3x", [], []),
        ("y = sqrt(4 - x^2)", [], []),
        ("y = |x - 1| - 2", [], []),
        ("y = x^5 - 4x + 1", [], []),
    ],
)
def test_the_features_of_a_function(text, guides, holes):
    (graph,) = typed(text)
    assert [each.label for each in graph.curves[1:]] == [f"asymptote {each}" for each in guides]
    assert rounded((each.x, each.y) for each in graph.marks if each.is_open) == holes
    assert graph.marks or guides
    assert all(is_drawn_through(graph, graph.curves[0], each.x, each.y) for each in graph.marks)


@pytest.mark.parametrize(
    ("formulas", "forms", "points"),
    [
        ("y = x^2 - 4x + 1", "Holds(F1); Find(Vertex)", [(2, -3)]),
        ("f(x) = -x^2 + 4x", "Holds(F1); Find(Maximum)", [(2, 4)]),
        ("f(x) = x^3 - x", "Holds(F1); Find(Zeros)", [(-1, 0), (0, 0), (1, 0)]),
        ("f(x) = x^3 - 3x; f(2)", "Holds(F1); Find(F2)", [(2, 2)]),
        ("y = x^2; x = 3", "Holds(F1); Holds(F2); Find(TangentLine)", [(3, 9)]),
        ("2x + 3y = 6", "Holds(F1); Find(Intercepts)", [(0, 2), (3, 0)]),
    ],
)
def test_what_is_asked_of_a_curve_is_marked_on_it(formulas, forms, points):
    (graph,) = read_as(formulas, forms)
    assert places(graph) == points
    assert_marks_lie_on_every_curve(graph)


@pytest.mark.parametrize(
    ("formula", "goal", "on", "off"),
    [
        ("f(x) = sqrt(x - 1)", "InverseFunction", (2, 5), (-2, 5)),
        ("f(x) = ln(x)", "Derivative", (2, 0.5), (-2, -0.5)),
    ],
)
def test_a_derived_function_keeps_to_its_domain(formula, goal, on, off):
    (graph,) = read_as(formula, f"Holds(F1); Find({goal})")
    (curve,) = [each for each in graph.curves if each.role is Role.ANSWER]
    assert is_drawn_through(graph, curve, *on) and not is_drawn_through(graph, curve, *off)


def test_the_shaded_area_is_the_integral():
    (graph,) = typed(r"$\int_0^3 (x^2 - 1) dx$")
    x = np.linspace(graph.area.low, graph.area.high, 3001)
    assert 3 * values(graph.area.curve.formula, x).mean() == pytest.approx(6, abs=0.01)
    assert graph.area.label.endswith(" 6")


@pytest.mark.parametrize(
    ("text", "foci", "vertices", "guides"),
    [
        ("x^2/25 + y^2/9 = 1", [(-4, 0), (4, 0)], [(-5, 0), (5, 0)], []),
        ("(y - 1)^2/16 - x^2/9 = 1", [(0, -4), (0, 6)], [(0, -3), (0, 5)], [(3, 5), (3, -3)]),
        ("y^2 = -8(x - 1)", [(-1, 0)], [(1, 0)], [(3, 7)]),
    ],
)
def test_a_conic(text, foci, vertices, guides):
    (graph,) = typed(text)
    assert graph.is_to_scale
    assert (places(graph, Role.GUIDE, "focus"), places(graph, Role.GUIDE, "vertex")) == (foci, vertices)
    assert all(is_drawn_through(graph, graph.curves[0], *each) for each in vertices)
    assert all(is_drawn_through(graph, line, *on) for line, on in zip(graph.curves[1:], guides, strict=True))


def named(graph):
    return {each.label.partition("(")[0]: complex(each.x, each.y) for each in graph.marks}


def test_a_figure_for_each_answer_fits_the_facts():
    chord = "IsLine(l); Equals(Focus(G), F); On(F, l); Equals(Intersection(l, G), List(A, B)); Holds(F2)"
    found = read_as("y^2 = 4x; |AB| = 8", f"Parabola(G); EquationOf(G, F1); {chord}; Find(Equation(l))", True)
    assert len(found) == 2
    for graph in found:
        a, b = named(graph)["A"], named(graph)["B"]
        assert abs(a - b) == pytest.approx(8) and named(graph)["F"] == 1
        curves = [each for each in graph.curves if each.role is not Role.GUIDE]
        assert [each.role for each in curves] == [Role.ANSWER, Role.GIVEN] and curves[1].label == "G: y² = 4x"
        assert all(is_drawn_through(graph, each, z.real, z.imag) for each in curves for z in (a, b))


def test_a_least_value_is_drawn_where_it_is_reached():
    forms = "Parabola(G); EquationOf(G, F1); Equals(Focus(G), F); On(P, G); Holds(F2); Find(MinOf(F3))"
    (graph,) = read_as("y^2 = 4x; A(3, 2); |PA| + |PF|", forms, True)
    assert named(graph)["P"] == pytest.approx(1 + 2j, abs=1e-3) and len(graph.segments) == 2


@pytest.mark.parametrize("text", ["2/3 + 5/6", "x = 4", "x + y + z = 1", "x^2 + y^2 = -1", "y = mx + b", "y = a x + b"])
def test_some_problems_have_no_graph(text):
    assert typed(text) == []


def test_a_lone_formula_among_unread_words_is_drawn_as_such():
    (graph,) = graphs("Doodle y = x^2 - 4 for me", ())
    assert places(graph, Role.GUIDE) == [(-2, 0), (0, -4), (2, 0)] and "only the formula" in graph.note
