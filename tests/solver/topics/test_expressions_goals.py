from dataclasses import replace

import pytest

from workings.explain.explanation import explain
from workings.explain.topics.expressions import SENTENCES
from workings.notation.reader import read
from workings.notation.tree import Number, Operation, children, map_children
from workings.solver.derivation import Move
from workings.solver.outcome import Verdict
from workings.solver.routing import derive, unheeded
from workings.solver.settling import settle
from workings.solver.steps.checks import CHECKS, is_sound
from workings.solver.topics.expressions.rules import Finding, Rewrite
from workings.training.labels import label

CASES = [
    ("$12x^3 - 27x$", "Find(GcfFactored(F1))", ["3*x*(4*x**2 - 9)"]),
    ("$x^2 - 5x$", "Find(PerfectSquare(F1))", ["(x - 5/2)**2"]),
    ("$2x^2 - 12x + 5$", "Find(CompletedSquare(F1))", ["2*(x - 3)**2 - 13"]),
    ("$12a^2b, 18ab^3$", "Find(Gcf(F1))", ["6*a*b"]),
    ("$x^2 - 1$ and $2x + 2$", "Find(Lcm(List(F1, F2)))", ["2*(x - 1)*(x + 1)"]),
    ("$1/(3 - x), 2/(x^2 - 9)$", "Find(Lcd(F1))", ["(x - 3)*(x + 3)"]),
    ("$1/(2x), 3/x^2$", "Find(OverLcd(F1))", ["x/(2*x**2)", "6/(2*x**2)"]),
    ("$2/(x + 1)$ over $x^2 + x$", "Find(WithDenominator(F1, F2))", ["2*x/(x*(x + 1))"]),
    ("$x/(x + 1)$", "Find(Reciprocal(F1))", ["(x + 1)/x"]),
    ("$(x - 2)/(x^2 - 5x + 6)$", "Find(ExcludedValues(F1))", ["2", "3"]),
    ("$(x^2 + 5x + 9)/(x + 2)$", "Find(PolynomialQuotient(F1))", ["x + 3 + 3/(x + 2)"]),
    ("$x^3 - 8$ by $x - 2$", "Find(PolynomialQuotient(F1 / F2)); Using(SyntheticDivision)", ["x**2 + 2*x + 4"]),
    ("$f(x) = x^3 + x$ by $x + 2$", "Holds(F1); Find(PolynomialRemainder(F2))", ["-10"]),
    ("$x^3 + 2$ by $x^2 + 1$", "Find(PolynomialRemainder(F1 / F2))", ["2 - x"]),
    ("$x - 1$ of $x^3 - 1$", "Find(FactorTest(F2 / F1))", ["True"]),
    ("$x + 1$ of $x^3 - 1$", "Find(FactorTest(F2 / F1))", ["False"]),
    ("$(5x + 1)/(x^2 - 1)$", "Find(PartialFractions(F1))", ["3/(x - 1) + 2/(x + 1)"]),
    ("$(x^3 + 1)/(x^3 + x)$", "Find(PartialFractions(F1))", ["1 + 1/x + (-x - 1)/(x**2 + 1)"]),
    (r"$\sqrt[5]{x^2}$", "Find(AsPower(F1))", ["x**(2/5)"]),
    (r"$7 \cdot 7 \cdot 7$", "Find(AsPower(F1))", ["7**3"]),
    ("$x^{2/3}$", "Find(AsRadical(F1))", ["root(x**2, 3)"]),
    (r"$2\ln x - \ln y$", "Find(Condensed(F1))", ["log(x**2/y)"]),
    (r"$\log_7 15$ to base $2$", "Find(ChangedBase(F1)); NewBase({2})", ["log(15, 2)/log(7, 2)"]),
    (r"$\log_4 64 = 3$", "Holds(F1); Find(ExponentialForm)", ["Eq(4**3, 64)"]),
    ("$10^x = 500$", "Holds(F1); Find(LogarithmicForm)", ["Eq(log(500, 10), x)"]),
    ("$2 - 5i$", "Find(Conjugate(F1))", ["2 + 5*I"]),
    ("$z = 12 - 5i$", "Holds(F1); Find(Modulus(z))", ["13"]),
    (r"$\sqrt{9x^2}$ for $x > 0$", "Holds(F2); Find(Simplified(F1))", ["3*x"]),
    (r"$(5^3 \cdot 5)^2$", "Find(AsPower(F1))", ["5**8"]),
    ("$6 - 8i$", "Find(Modulus(F1))", ["10"]),
    ("$4x - 2x^3 + 1$", "Polynomial(F1); Find(PolynomialDegree); Find(LeadingCoefficient)", ["3", "-2"]),
    ("$f(x) = 2(x - 1)(x + 3)$", "Holds(F1); Find(LeadingTerm)", ["2*x**2"]),
    ("$x^2 + x + 3x$", "Polynomial(F1); Find(PolynomialKind)", ["binomial"]),
    ("$x^2 - 4y + 3$", "Polynomial(F1); Find(Coefficients)", ["1", "-4", "3"]),
    ("$4x, 7y, 2x$", "Polynomial(F1); Find(LikeTerms)", ["(4*x, 2*x)"]),
]


def solved(text, forms):
    return settle(label("case", f"Take {text}", [forms]).forms)


@pytest.mark.parametrize(("text", "forms", "expected"), CASES)
def test_each_goal_is_answered_with_steps(text, forms, expected):
    problem, outcome = solved(text, forms)
    steps = derive(problem, outcome)
    assert outcome.checked
    assert not unheeded(problem)
    assert steps
    assert Move.COMPUTED not in [each.move for each in steps]
    assert list(explain(problem, outcome, steps).answers) == expected


def spoiled(node):
    """The last expression in it, made 1 larger."""
    if isinstance(node, Operation) or not children(node) or getattr(node, "function", "row") not in ("row", "table"):
        return Operation("+", node, Number("1"))
    last = children(node)[-1]
    return map_children(node, lambda child: spoiled(child) if child is last else child)


@pytest.mark.parametrize(("text", "forms"), [each[:2] for each in CASES if "LikeTerms" not in each[1]])
def test_a_corrupted_last_step_is_rejected(text, forms):
    step = derive(*solved(text, forms))[-1]
    assert not is_sound(replace(step, after=spoiled(step.after)))


def test_a_wrong_conclusion_is_rejected():
    conclusion = solved("$x + 1$ of $x^3 - 1$", "Find(FactorTest(F2 / F1))")[1].conclusion
    assert not is_sound(replace(conclusion, move=Finding.IS_FACTOR))
    conclusion = solved("$1/(x^2 - 4)$", "Find(ExcludedValues(F1))")[1].conclusion
    assert not is_sound(replace(conclusion, operand=replace(conclusion.operand, items=(read("x = 2"),))))


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        (r"$\sqrt{x} + 1$", "Polynomial(F1); Find(PolynomialDegree)"),
        ("$x^3 + 2x$", "Find(PerfectSquare(F1))"),
        ("$1/(x + y)$", "Find(PartialFractions(F1))"),
        (r"$1/\sqrt{x}$", "Find(ExcludedValues(F1))"),
        ("$x + 1 = 3$", "Holds(F1); Find(ExponentialForm)"),
        ("$1/(x + 1)$ over $x^2$", "Find(WithDenominator(F1, F2))"),
    ],
)
def test_what_does_not_fit_is_declined(text, forms):
    assert solved(text, forms)[1].verdict is Verdict.STUCK


def test_every_rule_has_a_sentence_and_a_check():
    assert set(SENTENCES) == {*Rewrite, *Finding} <= set(CHECKS)
