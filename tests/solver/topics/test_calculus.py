from dataclasses import replace

import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st

from workings.explain.explanation import explain
from workings.notation.printer import pretty
from workings.notation.reader import read
from workings.notation.tree import Call, Operation
from workings.solver.derivation import Move
from workings.solver.outcome import Verdict
from workings.solver.routing import derive, unheeded
from workings.solver.settling import settle
from workings.solver.steps.checks import is_sound
from workings.solver.topics.calculus.rules import Continuity, Differentiating, Integrating, Limiting
from workings.training.labels import label

CASES = r"f(x)=\begin{cases}x+1, &x<2 \\ x^2, &x\ge 2\end{cases}"


def solve(forms, *formulas):
    text = "Take " + " and ".join(f"${each}$" for each in formulas)
    problem, outcome = settle(label("test", text, [forms]).forms)
    return problem, outcome, derive(problem, outcome)


def worked(forms, *formulas):
    """The recorded answers and the rules used."""
    problem, outcome, steps = solve(forms, *formulas)
    rules = [each.move for each in steps]
    assert outcome.checked
    assert not unheeded(problem)
    assert Move.COMPUTED not in rules
    assert all(each.shown in (None, steps[-1].after) for each in outcome.answers)
    return list(explain(problem, outcome, steps).answers), [*rules, outcome.conclusion and outcome.conclusion.move]


@pytest.mark.parametrize(
    ("formula", "expected", "rule"),
    [
        ("Lim x->2 (3x + 1)", "7", Limiting.SUBSTITUTE),
        ("lim x->3 (x^2 - 9)/(x - 3)", "6", Limiting.CANCEL),
        ("lim x->4 (sqrt(x) - 2)/(x - 4)", "1/4", Limiting.CONJUGATE),
        ("lim x->2 (1/x - 1/2)/(x - 2)", "-1/4", Limiting.ONE_FRACTION),
        ("lim x->inf (3x^2 + 1)/(2x^2 - x)", "3/2", Limiting.DIVIDE),
        ("lim x->-inf x/sqrt(x^2 + 1)", "-1", Limiting.DIVIDE),
        ("lim x->0 sin(3x)/(2x)", "3/2", Limiting.STANDARD),
        ("lim x->0 (e^x - 1)/x", "1", Limiting.LHOPITAL),
        ("lim x->0 x^2 sin(1/x)", "0", Limiting.SQUEEZE),
        ("lim x->0 1/x^2", "oo", Limiting.UNBOUNDED),
        ("lim x->4- |x - 4|/(x - 4)", "-1", Limiting.PIECE),
        ("lim x->inf (1 + 1/x)^x", "E", Limiting.LOGARITHM),
        ("d/dt (3 + 5t^2/(t^2 + 4))", "40*t/(t**2 + 4)**2", Differentiating.QUOTIENT),
        ("d/dx (x ln(x))", "log(x) + 1", Differentiating.PRODUCT),
        ("d/dx (2x + 1)^5", "10*(2*x + 1)**4", Differentiating.CHAIN),
        ("d/dx sqrt(x)", "1/(2*sqrt(x))", Differentiating.AS_POWER),
        ("d/dx x^x", "x**x*(log(x) + 1)", Differentiating.AS_EXPONENTIAL),
        ("∫ x sin(x^2) dx", "-cos(x**2)/2", Integrating.SUBSTITUTE),
        ("∫ x/(x^2 + 1) dx", "log(x**2 + 1)/2", Integrating.SUBSTITUTE),
        ("∫ x e^x dx", "x*exp(x) - exp(x)", Integrating.PARTS),
        ("∫ 2/(x^2 - 1) dx", "log(Abs(x - 1)) - log(Abs(x + 1))", Integrating.PARTIAL_FRACTIONS),
        ("∫_0^pi sin(x) dx", "2", Integrating.BOUNDS),
        ("∫_(-2)^(-1) 1/x dx", "-log(2)", Integrating.BOUNDS),
        ("∫_(-1)^2 |x| dx", "5/2", Integrating.SPLIT),
        ("∫_1^inf 1/x^2 dx", "1", Integrating.IMPROPER),
    ],
)
def test_notation(formula, expected, rule):
    answers, rules = worked("Find(F1)", formula)
    assert answers == [expected]
    assert rule in rules


@pytest.mark.parametrize(
    ("forms", "formulas", "expected"),
    [
        ("Function(F1); Approaches(0); FromLeft; Find(Limit)", ["1/x"], "-oo"),
        ("Function(F1); Approaches(F2); Find(Limit)", ["1/x", r"x\to 0^+"], "oo"),
        ("Function(F1); ToInfinity; Find(Limit)", ["(2x + 1)/x"], "2"),
        ("Holds(F1); Find(F2)", [CASES, r"\lim_{x\to 2^-}f(x)"], "3"),
        ("Holds(F1); Find(F2)", [r"\lim_{x\to c}f(x)=3", r"\lim_{x\to c}f(x)^2"], "9"),
        ("Holds(F1); Find(F2)", ["f(x) = x^4 - 2x", "f''(2)"], "48"),
        ("Holds(F1); Find(F2)", ["y = x^3", "dy/dx"], "3*x**2"),
        ("Holds(F1); Holds(F2); Find(Derivative)", ["f(x) = 3x^2 + 7x", "x = a"], "6*a + 7"),
        ("Function(F1); Find(NthDerivative(3))", ["t^4"], "24*t"),
        ("Holds(F1); Using(Definition); Find(Derivative)", ["f(x) = 1/(x + 2)"], "-1/(x + 2)**2"),
        ("Holds(F1); Holds(F2); Find(TangentLine)", ["y = x^2", "x = 3"], "Eq(y, 6*x - 9)"),
        ("Function(F1); OnInterval(List(0, 2)); Find(Integral)", ["3x^2"], "8"),
        ("Function(F1); OnInterval(0); ToInfinity; Find(Integral)", ["e^(-x)"], "1"),
        ("Function(F1); FromLeft; Find(Limit)", [r"\lim_{x\to 0^-}|x|/x"], "-1"),
    ],
)
def test_prose(forms, formulas, expected):
    assert worked(forms, *formulas)[0] == [expected]


@pytest.mark.parametrize(
    ("formula", "reason"),
    [
        ("lim x->4 |x - 4|/(x - 4)", Limiting.SIDES_DIFFER),
        ("lim x->0 1/x", Limiting.SIDES_DIFFER),
        ("lim x->0 sin(1/x)", Limiting.NO_LIMIT),
        ("∫_(-1)^1 1/x^2 dx", Integrating.DIVERGENT),
        ("∫_(-1)^1 1/x dx", Integrating.DIVERGENT),
    ],
)
def test_what_does_not_exist(formula, reason):
    answers, rules = worked("Find(F1)", formula)
    assert (answers, rules[-1]) == ([], reason)


@pytest.mark.parametrize(
    ("function", "kind"),
    [
        ("f(x) = x^2", Continuity.CONTINUOUS),
        ("f(x) = (x^2 - 4)/(x - 2)", Continuity.REMOVABLE),
        ("f(x) = 1/(x - 2)", Continuity.INFINITE),
        (CASES, Continuity.JUMP),
    ],
)
def test_continuity(function, kind):
    assert worked("Holds(F1); Holds(F2); Find(Continuity)", function, "x = 2")[1][-1] is kind


@pytest.mark.parametrize(
    ("function", "expected"),
    [
        ("f(x) = (x - 2)sqrt(x)/(x - 2)", "Union(Interval.Ropen(0, 2), Interval.open(2, oo))"),
        ("f(x) = (sqrt(x))^2", "Interval(0, oo)"),
        ("f(x) = sin(arcsin(x))", "Interval(-1, 1)"),
    ],
)
def test_cancelling_adds_no_places_of_continuity(function, expected):
    assert worked("Holds(F1); Find(Continuity)", function)[0] == [expected]


@pytest.mark.parametrize(
    ("forms", "formulas"),
    [
        ("Find(F1)", ["∫ e^(x^2) dx"]),
        ("Find(F1)", ["∫_(-1)^1 sqrt(x) dx"]),
        ("Find(F1)", ["dy/dx"]),
        ("Holds(F1); Holds(F2); Find(F3)", ["f(x) = a x^2", "a = 2", "f'(x)"]),
        ("Function(F1); OnInterval(F2); Find(Continuity)", ["1/x", "[1, 2]"]),
        ("Holds(F1); Find(F2)", ["f(x) = |x|", "f'(0)"]),
        ("Holds(F1); Find(Unknowns)", ["dy/dx = 2x"]),
        ("Holds(F1); AtInput(F2); Find(TangentLine)", ["y = x^2", "(1, 5)"]),
        ("Function(F1); FromLeft; Find(Limit)", ["lim x->0 |x|/x"]),
    ],
)
def test_no_guess(forms, formulas):
    assert solve(forms, *formulas)[1].verdict in (Verdict.STUCK, Verdict.OPEN)


def test_only_the_shown_integral_has_a_constant():
    (answer,) = solve("Find(F1)", "∫ 2x dx")[1].answers
    assert (pretty(answer.shown), str(answer.value)) == ("x² + C", "x**2")


def doubled(line):
    if isinstance(line, Call) and line.function.startswith(("limit", "evaluated")):
        return replace(line, arguments=(doubled(line.arguments[0]), *line.arguments[1:]))
    if isinstance(line, Call) and line.function == "integral":
        return replace(line, arguments=(doubled(line.arguments[0]), line.arguments[1]))
    return Operation("-", Operation("*", read("2"), line), read("0"))


@pytest.mark.parametrize(
    "formula",
    ["lim x->4 (sqrt(x) - 2)/(x - 4)", "lim x->0 (1 - cos(x))/x^2", "d/dx (x sin(2x))", "∫_0^1 x e^(x^2) dx"],
)
def test_a_corrupted_step_is_rejected(formula):
    steps = solve("Find(F1)", formula)[2]
    assert len(steps) > 2
    assert not [each.move for each in steps if is_sound(replace(each, after=doubled(each.after)))]


SMALL = st.integers(1, 5)
FUNCTIONS = st.builds(
    str.format,
    st.sampled_from(["{}x^{} + {}", "sin({}x) + x^{}/{}", "({}x + {})^{}", "{}x e^({}x) - {}", "{}/(x + {}) + {}x"]),
    SMALL,
    SMALL,
    SMALL,
)


@settings(max_examples=8, derandomize=True, deadline=None)
@given(FUNCTIONS)
def test_integrating_a_derivative_gives_the_change(function):
    (slope,), _ = worked("Find(F1)", f"d/dx ({function})")
    (area,), _ = worked("Find(F1)", f"∫_0^1 ({slope.replace('exp', 'e^').replace('**', '^')}) dx")
    ends = [worked("Find(F1)", f"lim x->{end} ({function})")[0][0] for end in (0, 1)]
    assert sp.simplify(sp.S(area) - sp.S(ends[1]) + sp.S(ends[0])) == 0
