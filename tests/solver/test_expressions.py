import pytest
import sympy as sp

from workings.notation.reader import read
from workings.notation.symbolic import to_sympy
from workings.solver.expressions import rewrite, same_value
from workings.solver.problem import Task


@pytest.mark.parametrize(
    ("task", "written", "expected"),
    [
        (Task.SIMPLIFY, "2/4 + 1/3", "5/6"),
        (Task.SIMPLIFY, "2(x + 3) - (x - 4)", "x + 10"),
        (Task.SIMPLIFY, "(x^2 - 9)/(x^2 + 3x)", "(x - 3)/x"),
        (Task.SIMPLIFY, "1/(x - 1) + 1/(x + 1)", "2*x/((x - 1)*(x + 1))"),
        (Task.SIMPLIFY, "(a^3 b^-3)(a^-5 b^-1)", "1/(a**2*b**4)"),
        (Task.SIMPLIFY, "sqrt(12) + sqrt(27)", "5*sqrt(3)"),
        (Task.SIMPLIFY, "4/(sqrt(5) - 1)", "1 + sqrt(5)"),
        (Task.SIMPLIFY, "sqrt(x^2)", "Abs(x)"),
        (Task.SIMPLIFY, "sqrt(x^2 + 2x + 1)", "Abs(x + 1)"),
        (Task.SIMPLIFY, "sqrt(32y^5)", "4*y**2*sqrt(2*y)"),  # real only where y is not negative
        (Task.SIMPLIFY, "sqrt(75r^3)/sqrt(108r)", "5*r/6"),
        (Task.SIMPLIFY, "root(-8x^3, 3)", "-2*x"),
        (Task.EXPAND, "(x + 1)^3", "x**3 + 3*x**2 + 3*x + 1"),
        (Task.FACTOR, "2x + 6", "2*(x + 3)"),
        (Task.FACTOR, "2x^2 - 8", "2*(x - 2)*(x + 2)"),
        (Task.FACTOR, "x^2 + 1", "x**2 + 1"),
    ],
)
def test_rewrite(task, written, expected):
    result = rewrite(task, read(written))
    assert str(result) == expected
    assert same_value(result, to_sympy(read(written)))


@pytest.mark.parametrize(
    ("a", "b", "same"),
    [
        ("(x + 1)^2", "x^2 + 2x + 1", True),
        ("(x + 1)^2", "x^2 + 1", False),
        ("sqrt(x^2)", "x", False),
        ("|x - 20|", "20 - x", False),
        ("|xy|", "xy", False),
        ("root(x^3, 3)", "x", True),
        ("sqrt(2) + sqrt(3)", "sqrt(5 + 2sqrt(6))", True),
        ("sqrt(2)", "1.41421356237", False),
        ("1/0", "1/0", False),
        ("sqrt(-1 - x^2)", "sqrt(-2 - x^2)", False),  # never real, so nothing is proved
    ],
)
def test_same_value(a, b, same):
    assert same_value(to_sympy(read(a)), to_sympy(read(b))) is same


def test_results_use_the_letters_that_were_given():
    assert rewrite(Task.SIMPLIFY, read("sqrt(x^3 y^2)")).free_symbols == set(sp.symbols("x y"))
