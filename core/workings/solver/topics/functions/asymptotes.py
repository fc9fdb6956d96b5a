"""The asymptotes of rational, logarithmic and exponential functions."""

import sympy as sp

from workings.languages import _
from workings.notation.symbolic import to_sympy
from workings.notation.tree import Listing, Node, Operation, children, equation
from workings.solver.derivation import Step
from workings.solver.problem import Problem
from workings.solver.roots import Stuck, solution_set
from workings.solver.steps.checks import checks, is_sound
from workings.solver.steps.terms import same_form, write
from workings.solver.topics.functions.definitions import Definition, Y, multiple_of, subject
from workings.solver.topics.functions.domains import without_parameters
from workings.solver.topics.functions.findings import Finding, deduced
from workings.solver.topics.functions.ranges import approached
from workings.solver.topics.functions.rules import FunctionRule as R
from workings.solver.topics.writing import remark


def _lowest_terms(function: Definition) -> tuple[sp.Expr, sp.Expr] | None:
    formula = to_sympy(function.body)
    if formula.free_symbols != {function.symbol}:
        raise Stuck
    return sp.cancel(formula).as_numer_denom() if formula.is_rational_function() else None


def vertical(problem: Problem) -> Finding:
    function = subject(problem)
    logarithms = [each for each in to_sympy(function.body).atoms(sp.log) if each.has(function.symbol)]
    if logarithms:
        function = without_parameters(function)
    steps = []
    if fraction := _lowest_terms(function):
        rule, vanishing = R.VERTICAL_ASYMPTOTES, fraction[1]
        factored = Operation("/", write(sp.factor(fraction[0])), write(sp.factor(fraction[1])))
        if vanishing.free_symbols and not same_form(factored, function.body):
            steps.append(Step(R.LOWEST_TERMS, function.body, factored))
    elif len(logarithms) == 1 and logarithms[0].args[0].free_symbols == {function.symbol}:
        rule, vanishing = R.LOGARITHM_ASYMPTOTE, logarithms[0].args[0]
        if not vanishing.is_polynomial() or not multiple_of(logarithms[0], to_sympy(function.body)).is_number:
            raise Stuck
    else:
        raise Stuck
    roots = sorted(set(sp.real_roots(vanishing))) if vanishing.free_symbols else []
    if not roots:
        return _none(R.NO_VERTICAL_ASYMPTOTE, function, [*steps, remark(R.NEVER_ZERO, write(vanishing))])
    lines = [equation(function.letter, write(each)) for each in roots]
    last = deduced(rule, [function.body], Listing(tuple(lines)) if lines[1:] else lines[0])
    meaning = _("the vertical asymptotes") if lines[1:] else _("the vertical asymptote")
    return Finding(meaning, [(to_sympy(each), each) for each in lines], is_sound(last), [*steps, last].copy)


def horizontal(problem: Problem) -> Finding:
    function = subject(problem)
    x, formula = function.symbol, to_sympy(function.body)
    if fraction := _lowest_terms(function):
        excess = sp.degree(fraction[0], x) - sp.degree(fraction[1], x)
        if excess > 1 or not fraction[1].has(x):
            return _none(R.NO_HORIZONTAL_ASYMPTOTE, function, [remark(R.OUTGROWS, function.body)])
        rule = R.SLANT if excess == 1 else R.EQUAL_DEGREES if excess == 0 else R.LOWER_DEGREE
        heights = [sp.quo(*fraction, x)]
    else:
        limits = (approached(formula, x, end) for end in (-sp.oo, sp.oo))
        rule = R.LEVELS_OFF
        heights = list(dict.fromkeys(each for each in limits if each.is_comparable and each.is_finite))
        if not heights or formula.has(sp.log):
            raise Stuck
    lines = [equation(Y, write(each)) for each in heights]
    steps = [deduced(rule, [function.body], each) for each in lines]
    meaning = _("the horizontal asymptotes") if lines[1:] else _("the horizontal asymptote")
    meaning = _("the slant asymptote") if rule is R.SLANT else meaning
    return Finding(meaning, [(to_sympy(each), each) for each in lines], all(map(is_sound, steps)), steps.copy)


def _none(rule: R, function: Definition, steps: list[Step]) -> Finding:
    """An empty set, so that the other kind of asymptote can still be given beside it."""
    return Finding("", [(sp.S.EmptySet, None)], all(map(is_sound, steps)), steps.copy, remark(rule, function.body))


def _formula(step: Step) -> tuple[sp.Expr, sp.Symbol]:
    formula = to_sympy(children(step.before)[0])
    return formula, next(iter(formula.free_symbols), sp.Dummy())


@checks(R.VERTICAL_ASYMPTOTES, R.LOGARITHM_ASYMPTOTE)
def _is_unbounded_there(step: Step) -> bool:
    formula, x = _formula(step)
    lines: tuple[Node, ...] = step.after.items if isinstance(step.after, Listing) else (step.after,)
    return all(sp.limit(formula, x, to_sympy(children(each)[1])).is_infinite for each in lines)


@checks(R.SLANT, R.EQUAL_DEGREES, R.LOWER_DEGREE, R.LEVELS_OFF)
def _comes_close(step: Step) -> bool:
    formula, x = _formula(step)
    gap = formula - to_sympy(children(step.after)[1])
    return any(abs(gap.evalf(30, subs={x: far})) < 1e-6 for far in (10**12, -(10**12)))


@checks(R.NEVER_ZERO)
def _is_never_zero(step: Step) -> bool:
    formula, x = _formula(step)
    return bool(solution_set(sp.Eq(formula, 0), x).is_empty)


@checks(R.OUTGROWS)
def _outgrows_a_line(step: Step) -> bool:
    formula, x = _formula(step)
    return bool(sp.cancel(formula).is_polynomial() or sp.limit(formula / x, x, sp.oo).is_infinite)
