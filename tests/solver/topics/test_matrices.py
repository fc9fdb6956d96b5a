from dataclasses import replace

import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st

from workings.explain.explanation import explain
from workings.notation.tree import Number, map_children, walk
from workings.solver.derivation import Move
from workings.solver.outcome import Verdict
from workings.solver.routing import derive, methods, unheeded
from workings.solver.settling import settle
from workings.solver.steps.checks import is_sound
from workings.solver.topics.matrices.rules import Matrices, Systems
from workings.training.labels import label

A, B = "A = [[1, 2], [3, 4]]", "B = [[0, 1], [-1, 2]]"
TWO = "Holds(F1); Holds(F2); Find(F3)"
METHODS = ("RowReduction", "CramersRule", "InverseMatrix")


def solve(forms, *formulas):
    text = "Take " + " and ".join(f"${each}$" for each in formulas)
    problem, outcome = settle(label("test", text, [forms]).forms)
    return problem, outcome, derive(problem, outcome)


def answers(forms, *formulas):
    problem, outcome, steps = solve(forms, *formulas)
    assert outcome.checked
    assert not unheeded(problem)
    assert Move.COMPUTED not in [each.move for each in steps]
    return list(explain(problem, outcome, steps).answers)


@pytest.mark.parametrize(
    ("forms", "formulas", "expected"),
    [
        ("Find(F1)", ["det([[1, 2], [3, 4]])"], "-2"),
        ("Function(F1); Find(Determinant)", ["[[2, -1, -3], [0, 3, -4], [3, -4, -3]]"], "-11"),
        ("Function(F1); Find(Determinant)", ["det([[1, 0, 8, 9], [0, 2, 1, 0], [1, 0, 3, 0], [0, 2, 4, 3]])"], "24"),
        ("Function(F1); Find(Determinant)", ["[[x, 2], [3, x]]"], "x**2 - 6"),
        ("Holds(F1); Find(MatrixInverse)", [A], "Matrix([[-2, 1], [3/2, -1/2]])"),
        ("Find(F1)", ["[[0, 1, 0], [2, 0, 0], [0, 1, 1]]^(-1)"], "Matrix([[0, 1/2, 0], [1, 0, 0], [-1, 0, 1]])"),
        ("Function(F1); Find(Transpose)", ["[[1, 2, 3], [4, 5, 6]]"], "Matrix([[1, 4], [2, 5], [3, 6]])"),
        ("Function(F1); Find(ReducedRows)", ["[[1, 2, 3], [4, 5, 6]]"], "Matrix([[1, 0, -1], [0, 1, 2]])"),
        (TWO, [A, B, "2A - B"], "Matrix([[2, 3], [7, 6]])"),
        (TWO, [A, B, "AB"], "Matrix([[-2, 5], [-4, 11]])"),
        (TWO, [A, B, "BA"], "Matrix([[3, 4], [5, 6]])"),
        (TWO, [A, B, "A^2 + B^T"], "Matrix([[7, 9], [16, 24]])"),
        (TWO, [A, B, "|AB|"], "-2"),
        ("Holds(F1); Find(Unknowns)", ["det([[x, 2], [3, 1]]) = 4"], "10"),
        ("Holds(F1); Find(AugmentedMatrix)", ["x + y = 3, y = 2x"], "Matrix([[1, 1, 3], [-2, 1, 0]])"),
    ],
)
def test_answers(forms, formulas, expected):
    assert answers(forms, *formulas) == [expected]


@pytest.mark.parametrize(
    ("formula", "reason"),
    [
        ("[[1, 2], [2, 4]]^(-1)", Matrices.SINGULAR),
        ("[[1, 2], [3, 4]] + [[1], [2]]", Matrices.UNLIKE_SIZES),
        ("2[[1], [2]] * [[1, 2], [3, 4]]", Matrices.CANNOT_MULTIPLY),
        ("[[1, 2, 3], [4, 5, 6]]^2", Matrices.NOT_SQUARE),
    ],
)
def test_undefined(formula, reason):
    outcome = solve("Find(F1)", formula)[1]
    assert (outcome.verdict, outcome.checked, outcome.conclusion.move) == (Verdict.NO_SOLUTION, True, reason)


def test_a_matrix_that_is_not_given_is_no_number():
    assert solve("Holds(F1); Find(F2)", A, "AB")[1].verdict is Verdict.OPEN


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    ("system", "last"),
    [
        ("2x + y = 7, x - 2y = 6", Systems.SOLUTION),
        ("y + z = 5, x - y + z = 2, 0.5x + 2z = 6.5", Systems.SOLUTION),
        ("x - 6y = 4, 2x - 12y = 0", Systems.CONTRADICTION),
        ("x + 2y = 4, 2x + 4y = 8", Systems.FREE),
    ],
)
def test_every_method_gives_the_answer_of_algebra(method, system, last):
    forms = "Holds(F1); Find(Unknowns)"
    assert method in [each.name for each in methods(solve(forms, system)[0])]
    assert answers(f"Using({method}); {forms}", system) == answers(forms, system)
    assert solve(f"Using({method}); {forms}", system)[2][-1].move is last


def with_a_wrong_number(line):
    last = [each for each in walk(line) if isinstance(each, Number)][-1]
    return changed(line, last)


def changed(node, number):
    return Number("97") if node is number else map_children(node, lambda child: changed(child, number))


@pytest.mark.parametrize("method", METHODS)
def test_a_corrupted_step_is_rejected(method):
    steps = solve(f"Using({method}); Holds(F1); Find(Unknowns)", "2x + 3y = 7, 3x - 2y = 4")[2]
    assert not [each.move for each in steps if is_sound(replace(each, after=with_a_wrong_number(each.after)))]


@settings(max_examples=10, derandomize=True, deadline=None)
@given(st.lists(st.lists(st.integers(-4, 4), min_size=3, max_size=3), min_size=3, max_size=3))
def test_determinant_and_inverse(rows):
    square = sp.Matrix(rows)
    assert answers("Function(F1); Find(Determinant)", str(rows)) == [str(square.det())]
    inverses = [sp.S(each) * square for each in answers("Function(F1); Find(MatrixInverse)", str(rows))]
    assert inverses == [sp.eye(3)] * bool(square.det())
