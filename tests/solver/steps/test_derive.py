import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st

from workings.notation.printer import plain
from workings.notation.reader import read
from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Listing, Relation, letters
from workings.solver.answers import answer
from workings.solver.derivation import Alternatives, Move
from workings.solver.problem import Domain, Fact, Problem, Question, Task, Unknown
from workings.solver.routing import derive
from workings.solver.steps.plan import plan

seeded = settings(max_examples=25, derandomize=True, deadline=None, database=None)


def posed(facts, asked=None, domain=None):
    relations = tuple(read(each) for each in facts.split(";"))
    unknowns = tuple(Unknown(name, name, domain) for name in letters(Listing(relations))) if domain else ()
    questions = [Question(Task.VALUE, read(each)) for each in asked.split(";")] if asked else [Question(Task.UNKNOWNS)]
    return Problem(unknowns, tuple(map(Fact, relations)), tuple(questions))


def steps_of(problem):
    return derive(problem, answer(problem))


@pytest.mark.parametrize(
    ("problem", "moves", "last_line"),
    [
        (
            posed("3(x - 2) + 4 = x + 10"),
            "DISTRIBUTE COMBINE_LIKE_TERMS SUBTRACT_FROM_SIDES ADD_TO_SIDES DIVIDE_SIDES",
            "x = 6",
        ),
        (posed("2(x + 1) = 2x + 2"), "DISTRIBUTE ALWAYS_TRUE", "2x + 2 = 2x + 2"),
        (posed("2x + 1 = 2x + 5"), "SUBTRACT_FROM_SIDES NEVER_TRUE", ""),
        (posed("P = 2l + 2w", "w"), "SWAP_SIDES SUBTRACT_FROM_SIDES DIVIDE_SIDES", "w = (P - 2l)/2"),
        (posed("ax + bx = c", "x"), "COMMON_FACTOR DIVIDE_SIDES", "x = c/(a + b)"),
        (posed("1 < 3 - 2x <= 9"), "SUBTRACT_FROM_SIDES DIVIDE_SIDES INTERVAL_NOTATION", "[-3, 1)"),
        (posed("2x^2 = 50"), "DIVIDE_SIDES SQUARE_ROOTS", "x = 5, x = -5"),
        (posed("x^2 + 14 = 9x"), "STANDARD_FORM TRINOMIAL ZERO_PRODUCT SOLVE_CASES", "x = 2, x = 7"),
        (
            posed("x^2 - 2x - 1 = 0"),
            "QUADRATIC_FORMULA DISCRIMINANT SIMPLIFY_ROOTS",
            "x = 1 + sqrt(2), x = 1 - sqrt(2)",
        ),
        (posed("x^2 + x + 1 = 0"), "NEGATIVE_DISCRIMINANT", ""),
        (posed("1/4 + 1/6 = 1/t"), "CALCULATE CLEAR_FRACTIONS DIVIDE_SIDES CONFIRM", "t = 12/5"),
        (posed("x/(x - 2) = 2/(x - 2)"), "CLEAR_FRACTIONS REJECT_UNDEFINED", "x = 2"),
        (
            posed("a = t + 3; a + t = 17", "t", Domain.REAL),
            "SUBSTITUTE COMBINE_LIKE_TERMS SUBTRACT_FROM_SIDES DIVIDE_SIDES",
            "t = 7",
        ),
        (
            posed("2x + 3y = 7; 4x - 3y = 5", "x", Domain.REAL),
            "ADD_EQUATIONS DIVIDE_SIDES",
            "x = 2",
        ),
        (posed("a = 5; b = a + 3; c = 2b; 3d = 7", "b", Domain.REAL), "SUBSTITUTE ADD", "b = 8"),
        (posed("s^2 = 49", "4s", Domain.NOT_NEGATIVE), "SQUARE_ROOTS REJECT_NEGATIVE SUBSTITUTE MULTIPLY", "28"),
        (posed("x^2 = 49; x < 0", "x", Domain.REAL), "SQUARE_ROOTS REJECT_CONDITION", "x = 7"),
        (posed("2n = 28", "n", Domain.ODD), "DIVIDE_SIDES REJECT_NOT_ODD", "n = 14"),
        (posed("x + y = 10", "2x + 2y", Domain.REAL), "ISOLATE SUBSTITUTE DISTRIBUTE COMBINE_LIKE_TERMS", "20"),
        (posed("sqrt(x + 1) = 3", "x", Domain.REAL), "COMPUTED", "sqrt(x + 1) = 3"),
        (posed("x + y = 10", "x", Domain.REAL), "", None),  # left open, so there is nothing to arrive at
    ],
)
def test_the_moves_come_in_teaching_order(problem, moves, last_line):
    steps = steps_of(problem)
    assert " ".join(each.move.name for each in steps) == moves
    assert (plain(steps[-1].after) if steps else None) == last_line


def test_a_swapped_pair_is_set_aside():
    moves = [each.move for each in steps_of(posed("x + y = 11; xy = 11", "x; y", Domain.REAL))]
    assert Move.QUADRATIC_FORMULA in moves
    assert moves[-1] is Move.SAME_ANSWER


@pytest.mark.parametrize(("facts", "other"), [("2x = 6", "2x = 8"), ("x^2 = 9", "x = 3"), ("2x < 6", "2x <= 6")])
def test_steps_that_miss_the_answer_are_not_shown(facts, other):
    assert [each.move for each in derive(posed(facts), answer(posed(other)))] == [Move.COMPUTED]


@pytest.mark.parametrize(("expression", "is_beyond"), [("1/(x + 1) + 1/x", True), ("2x + x", False)])
def test_a_form_beyond_plain_algebra_is_marked(expression, is_beyond):
    problem = Problem((), (), (Question(Task.SIMPLIFY, read(expression)),))
    assert (plan(problem, answer(problem))[-1].move is Move.COMPUTED) == is_beyond


def every(steps):
    return [inner for step in steps for inner in (step, *every(step.substeps))]


def real_roots(state):
    if isinstance(state, Alternatives):
        return sp.Union(*map(real_roots, state.items))
    relation = to_sympy(state)
    found = sp.solveset(relation.func(sp.expand(relation.lhs - relation.rhs), 0), sp.Symbol("x"), sp.Reals)
    return sp.FiniteSet(*map(sp.expand, found)) if isinstance(found, sp.FiniteSet) else found


small = st.integers(-9, 9)
positive = st.integers(2, 9)
ONE_UNKNOWN = [
    "{p}(x + {a}) - ({b}x + {c}) = {q}x + {d}",
    "x/{p} + ({a} - x)/{q} = {b}",
    "0.{p}x + 0.{q}5({a} - x) = {b}",
    "{a}x + {b} <= {p}({c} - x)",
    "{p}x^2 + {a}x = {b}",
    "(x + {a})({p}x + {b}) = {c}",
    "{p}(x + {a})^2 + {b} = {c}",
]


@seeded
@given(st.sampled_from(ONE_UNKNOWN), small, small, small, small, positive, positive)
def test_every_step_keeps_the_solutions(pattern, a, b, c, d, p, q):
    steps = steps_of(posed(pattern.format(a=f"({a})", b=f"({b})", c=f"({c})", d=f"({d})", p=p, q=q)))
    assert steps
    for step in every(steps):
        assert step.move is not Move.COMPUTED
        if isinstance(step.after, Call):
            assert step is steps[-1]  # interval notation, which the topic's own tests judge
        elif isinstance(step.before, Relation | Alternatives):
            assert real_roots(step.before) == real_roots(step.after)
        else:
            assert sp.expand(to_sympy(step.before) - to_sympy(step.after)) == 0


@st.composite
def systems(draw):
    names = "xyzw"[: draw(st.integers(2, 4))]
    rows = st.lists(st.lists(small, min_size=len(names), max_size=len(names)), min_size=len(names), max_size=len(names))
    matrix = sp.Matrix(draw(rows.filter(lambda each: sp.Matrix(each).det() != 0)))
    solution = {sp.Symbol(name): draw(small) for name in names}
    lefts = matrix * sp.Matrix(list(solution))
    return "; ".join(f"{left} = {left.subs(solution)}".replace("*", "") for left in lefts), solution


@seeded
@given(systems())
def test_every_line_of_a_system_is_true_at_its_solution(system):
    facts, solution = system
    for step in every(steps_of(posed(facts))):
        assert step.move is not Move.COMPUTED
        if isinstance(step.after, Relation):
            assert to_sympy(step.after).subs(solution).doit() == sp.true


numbers = st.sampled_from(["2", "3", "12", "(-5)", "0.5", "1.25", "(3/4)", "(5/6)", "(-2/8)", "20%"])
sums = st.recursive(numbers, lambda inner: st.builds("({} {} {})".format, inner, st.sampled_from("+-*÷"), inner))


@seeded
@given(sums)
def test_arithmetic_never_changes_the_value(written):
    value = to_sympy(read(written))
    steps = steps_of(Problem((), (), (Question(Task.SIMPLIFY, read(written)),)))
    if value.is_finite:
        assert {(each.move is Move.COMPUTED, to_sympy(each.after)) for each in steps} == {(False, value)}
    else:
        assert [each.move for each in steps] == [Move.DIVISION_BY_ZERO]
