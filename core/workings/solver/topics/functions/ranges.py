"""The range of a function that is continuous on its domain and turns only finitely often."""

from contextlib import suppress
from itertools import pairwise

import sympy as sp

from workings.languages import _
from workings.logic.topics import functions as goals
from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tree import Letter, children, letters
from workings.solver.derivation import Step
from workings.solver.problem import Problem
from workings.solver.roots import Stuck, solution_set, with_real_roots
from workings.solver.steps.checks import checks
from workings.solver.topics.functions.definitions import (
    LINE,
    Definition,
    allowed_inputs,
    interval,
    multiple_of,
    pairs_in,
    subject,
    value_at,
)
from workings.solver.topics.functions.domains import coordinates, ends_of, natural_domain, parts_of, plain_set, probes
from workings.solver.topics.functions.findings import Finding, deduced
from workings.solver.topics.functions.parabolas import extremum, is_quadratic, parabola_of
from workings.solver.topics.functions.rules import FunctionRule as R
from workings.solver.topics.topic import asked

_CONTINUOUS = (sp.exp, sp.log, sp.Abs, sp.asin, sp.acos, sp.atan)


def outputs(function: Definition, inputs: sp.Set) -> sp.Set:
    """Between two turning points the function runs one way, from one end value to the other."""
    x = sp.Dummy(real=True)
    formula = to_sympy(function.body).xreplace({function.symbol: x})
    if formula.free_symbols - {x} or not all(isinstance(each, _CONTINUOUS) for each in formula.atoms(sp.Function)):
        raise Stuck
    turns = _turning_points(formula, x)
    found = []
    for part in parts_of(inputs):
        if not isinstance(part, sp.Interval):
            raise Stuck
        cuts = [part.start, *sorted(each for each in turns if each in part.interior), part.end]
        found += [_between(function, formula, x, ends, part) for ends in pairwise(cuts)]
    return plain_set(sp.Union(*found))


def _turning_points(formula: sp.Expr, x: sp.Symbol) -> set[sp.Expr]:
    corners = [each.args[0] for each in formula.atoms(sp.Abs)]
    if len(corners) > 1 or (corners and formula.xreplace(dict.fromkeys(formula.atoms(sp.Abs), 1)).has(x)):
        raise Stuck
    cusps = [each.base for each in formula.atoms(sp.Pow) if each.base.has(x) and not each.exp.is_Integer]
    slope = sp.together(formula.replace(sp.Abs, sp.Id).diff(x)).as_numer_denom()[0]
    found = [solution_set(sp.Eq(each, 0), x) for each in (slope, *corners, *cusps) if each.has(x)]
    if not all(each.is_empty or isinstance(each, sp.FiniteSet) for each in found):
        raise Stuck
    return {root for each in found for root in each}


def _between(function: Definition, formula: sp.Expr, x: sp.Symbol, ends: tuple[sp.Expr, ...], part: sp.Set) -> sp.Set:
    reached = []
    for end, side in zip(ends, "+-", strict=True):
        value = value_at(function, end) if end.is_finite and end in part else None
        limit = approached(with_real_roots(formula), x, end, side) if value is None else sp.simplify(value)
        if not limit.is_extended_real or not limit.is_number:
            raise Stuck
        reached.append((limit, value is None))
    (low, low_open), (high, high_open) = sorted(reached, key=lambda each: each[0])
    return sp.FiniteSet(low) if low == high else sp.Interval(low, high, low_open, high_open)


def approached(formula: sp.Expr, x: sp.Symbol, end: sp.Expr, side: str = "+") -> sp.Expr:
    """SymPy gets the limit of 2ˣ at −∞ wrong for a real x, so infinity is approached through a positive letter."""
    if end.is_finite:
        return sp.limit(formula, x, end, side)
    far = sp.Dummy(positive=True)
    return sp.limit(formula.subs(x, sp.sign(end) * far), far, sp.oo)


def _wave(function: Definition) -> sp.Set | None:
    formula = to_sympy(function.body)
    waves = formula.atoms(sp.sin, sp.cos)
    if len(waves) != 1 or not sp.diff((wave := waves.pop()).args[0], function.symbol).is_number:
        return None
    middle, size = formula.xreplace({wave: 0}), multiple_of(wave, formula)
    return sp.Interval(middle - abs(size), middle + abs(size)) if middle.is_number and size.is_number else None


def range_(problem: Problem) -> Finding:
    if pairs := pairs_in(problem):
        return coordinates(pairs, R.OUTPUTS, _("the range"))
    function = subject(problem)
    inputs = plain_set(natural_domain(function) & allowed_inputs(problem, function))
    wave = _wave(function) if inputs == LINE else None
    found = wave or outputs(function, inputs)
    rule, before = R.RANGE_OF_WAVE if wave else R.RANGE, []
    if inputs == LINE and is_quadratic(function):
        parabola = parabola_of(function)
        rule, before = R.RANGE_ABOVE if parabola.a > 0 else R.RANGE_BELOW, parabola.vertex_steps()
    last = deduced(rule, [function.body, function.letter, from_sympy(inputs)], from_sympy(found))
    return Finding(_("the range"), [(found, last.after)], _is_the_range(last), lambda: [*before, last])


def extreme_value(problem: Problem) -> Finding:
    """A parabola has it at its vertex, and any other function at an end of its range."""
    with suppress(Stuck):
        return extremum(problem)
    whole, is_maximum = range_(problem), asked(problem) == goals.MAXIMUM
    found = whole.results[0][0]
    end = found.sup if is_maximum else found.inf
    if not end.is_finite or end not in found:
        raise Stuck
    last = deduced(R.END_OF_RANGE, [from_sympy(found)], from_sympy(end))
    meaning = _("the maximum value") if is_maximum else _("the minimum value")
    return Finding(meaning, [(end, last.after)], whole.checked, lambda: [*whole.steps(), last])


@checks(R.END_OF_RANGE)
def _is_an_end(step: Step) -> bool:
    (found,), end = to_sympy(step.before), to_sympy(step.after)
    return end in found and end in (found.inf, found.sup)


@checks(R.RANGE, R.RANGE_ABOVE, R.RANGE_BELOW, R.RANGE_OF_WAVE)
def _is_the_range(step: Step) -> bool:
    """Sampled outputs lie in it, and an end belongs to it just when some input gives that end."""
    body, letter, written = children(step.before)
    function, inputs, found = (
        Definition(letter, Letter(letters(letter)[0]), body),
        interval(written),
        interval(step.after),
    )
    values = (value_at(function, each) for each in probes(inputs) if each in inputs)
    if not all(value is not None and value in found for value in values):
        return False
    formula = with_real_roots(to_sympy(body))
    if step.move is R.RANGE_OF_WAVE:
        extremes = {formula.xreplace(dict.fromkeys(formula.atoms(sp.sin, sp.cos), each)) for each in (1, -1)}
        return extremes == set(ends_of(found))
    sources = {end: solution_set(sp.Eq(formula, end, evaluate=False), function.symbol) for end in ends_of(found)}
    return all(bool((each & inputs).is_empty) != (end in found) for end, each in sources.items())
