"""The amplitude, period, phase shift and midline of y = A f(Bx − C) + D."""

import sympy as sp

from workings.languages import _
from workings.logic.topics import trigonometry as said
from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Letter, Node, Operation, children, equation, letters
from workings.solver.derivation import Step
from workings.solver.expressions import same_value
from workings.solver.problem import Problem
from workings.solver.roots import Stuck
from workings.solver.steps.checks import checks, is_sound
from workings.solver.steps.terms import has_decimals, write
from workings.solver.topics.functions.definitions import Y, subject
from workings.solver.topics.functions.findings import Finding, deduced, only
from workings.solver.topics.topic import asked
from workings.solver.topics.trigonometry.inert import has_degrees, ratios_in, replaced
from workings.solver.topics.trigonometry.rules import TrigRule as R
from workings.solver.topics.trigonometry.values import finishing
from workings.solver.topics.writing import remark

_WAVE = Letter("#wave")


def feature(problem: Problem) -> Finding:
    function, goal = subject(problem), asked(problem)
    body, x = function.body, function.symbol
    call = only(ratios_in(body))
    outer = to_sympy(replaced(body, lambda node: _WAVE if node == call else None))
    inner = to_sympy(children(call)[0])
    a, b, c, d = outer.diff(to_sympy(_WAVE)), inner.diff(x), -inner.subs(x, 0), outer.subs(to_sympy(_WAVE), 0)
    if not all(each.is_number for each in (a, b, c, d)) or a * b == 0 or has_degrees(body):
        raise Stuck
    name = ratios_in(body)[0].function
    if goal == said.AMPLITUDE and name not in ("sin", "cos"):
        return Finding("", [], True, [remark(R.UNBOUNDED, call)].copy, remark(R.NO_AMPLITUDE, call))
    if goal == said.MIDLINE:
        step = deduced(R.MIDLINE, [body], equation(Y, write(d, has_decimals(body))))
        return Finding(_("the midline"), [(to_sympy(step.after), step.after)], is_sound(step), [step].copy)
    if goal == said.AMPLITUDE:
        return _measured(_("the amplitude"), R.AMPLITUDE, Call("abs", (write(a, has_decimals(body)),)), body)
    if goal == said.PERIOD:
        basic = write(sp.pi if name in ("tan", "cot") else 2 * sp.pi)
        return _measured(_("the period"), R.PERIOD, Operation("/", basic, write(abs(b))), body, basic, write(b))
    return _measured(_("the phase shift"), R.PHASE_SHIFT, Operation("/", write(c), write(b)), body, write(b), write(c))


def _measured(meaning: str, rule: R, formula: Node, *about: Node) -> Finding:
    steps = [deduced(rule, about, formula), *finishing(formula)]
    return Finding(meaning, [(to_sympy(formula), steps[-1].after)], all(map(is_sound, steps)), steps.copy)


def _graph(step: Step) -> tuple[sp.Expr, sp.Symbol, sp.Expr]:
    """The formula, its letter, and the input at which the angle is 0."""
    body = children(step.before)[0]
    x = sp.Symbol(letters(body)[0])
    return to_sympy(body), x, sp.solve(to_sympy(ratios_in(body)[0].arguments[0]), x)[0]


@checks(R.AMPLITUDE)
def _is_the_amplitude(step: Step) -> bool:
    """For a sinusoid, f′² + (f″/B)² is constant, where B² = −f‴/f′."""
    formula, x, _start = _graph(step)
    square = -formula.diff(x, 3) / formula.diff(x)
    return same_value(formula.diff(x) ** 2 / square + (formula.diff(x, 2) / square) ** 2, to_sympy(step.after) ** 2)


@checks(R.PERIOD)
def _is_the_period(step: Step) -> bool:
    formula, x, _start = _graph(step)
    repeats = [same_value(formula, formula.subs(x, x + to_sympy(step.after) / n)) for n in (1, 2, 3)]
    return repeats == [True, False, False]


@checks(R.PHASE_SHIFT)
def _is_the_shift(step: Step) -> bool:
    return same_value(_graph(step)[2], to_sympy(step.after))


@checks(R.MIDLINE)
def _is_the_midline(step: Step) -> bool:
    """The graph is symmetric about a point of the midline."""
    formula, x, start = _graph(step)
    quarter = sp.pi / 2 / to_sympy(ratios_in(children(step.before)[0])[0].arguments[0]).diff(x)
    middles = ((formula.subs(x, at + x) + formula.subs(x, at - x)) / 2 for at in (start, start + quarter))
    return any(same_value(each + 1, to_sympy(children(step.after)[1]) + 1) for each in middles)
