"""Each step is judged by working out, from the equations that it starts with, the thing that it claims."""

from itertools import pairwise

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Listing, Node, children
from workings.solver.derivation import Step
from workings.solver.expressions import same_value
from workings.solver.steps.checks import checks
from workings.solver.topics.sequences.givens import Givens, from_equations, subscripted
from workings.solver.topics.sequences.rules import Binomial, Series
from workings.solver.topics.sequences.rules import Sequences as S

_TRIED = range(1, 7)
_MOST_ADDED = 60


def _values(node: Node | None) -> list[sp.Expr]:
    return [to_sympy(each) for each in children(node)] if node else []


def _givens(node: Node) -> Givens:
    return from_equations(children(node))


def _all_equal(step: Step, value: sp.Expr) -> bool:
    return all(same_value(to_sympy(side), value) for side in children(step.after)[1:])


def _position(step: Step) -> sp.Expr:
    _, position = subscripted(children(step.after)[0]) or ("", step.after)
    return to_sympy(position)


@checks(S.FROM_FORMULA, S.FROM_RECURSION, S.ADD_DIFFERENCE, S.MULTIPLY_BY_RATIO, S.FIRST_BY_DIFFERENCE)
@checks(S.FIRST_BY_RATIO, S.ARITHMETIC_TERM, S.GEOMETRIC_TERM)
def _is_that_term(step: Step) -> bool:
    givens, position = _givens(step.before), _position(step)
    if position.is_Integer:
        return _all_equal(step, givens.term(int(position)))
    formulas = _values(step.after)[1:]
    return all(same_value(each.subs(position, n), givens.term(n)) for each in formulas for n in _TRIED)


@checks(S.PATTERN)
def _gives_the_terms(step: Step) -> bool:
    found = _givens(Listing((step.after,)))
    return all(found.term(n) == value for n, value in enumerate(_values(step.before), start=1))


def _is_gap(terms: list[sp.Expr], gap: sp.Expr, is_ratio: bool) -> bool:
    return all(same_value(a * gap if is_ratio else a + gap, b) for a, b in pairwise(terms))


@checks(S.DIFFERENCE_OF_NEIGHBORS, S.RATIO_OF_NEIGHBORS)
def _leads_from_term_to_term(step: Step) -> bool:
    is_ratio = step.move is S.RATIO_OF_NEIGHBORS
    return all(_is_gap(_values(step.before), gap, is_ratio) for gap in _values(step.after)[1:])


@checks(S.IS_ARITHMETIC, S.IS_GEOMETRIC)
def _is_of_that_kind(step: Step) -> bool:
    return bool(step.operand and _is_gap(_values(step.before), to_sympy(step.operand), step.move is S.IS_GEOMETRIC))


@checks(S.DIFFERENCES_VARY, S.NOT_ARITHMETIC)
def _is_not_arithmetic(step: Step) -> bool:
    terms = _values(step.before)
    return not _is_gap(terms, terms[1] - terms[0], is_ratio=False)


@checks(S.RATIOS_VARY, S.ZERO_TERM, S.NOT_GEOMETRIC)
def _is_not_geometric(step: Step) -> bool:
    terms = _values(step.before)
    return 0 in terms or not _is_gap(terms, terms[1] / terms[0], is_ratio=True)


@checks(S.IS_NEITHER)
def _is_neither(step: Step) -> bool:
    return _is_not_arithmetic(step) and _is_not_geometric(step)


@checks(S.DIFFERENCE_FROM_TWO, S.RATIO_FROM_TWO, S.POSITIVE_RATIO)
def _joins_the_two(step: Step) -> bool:
    (low, first), (high, second) = sorted(_givens(step.before).known.items())
    gap, start = _values(step.after)[-1], to_sympy(first)
    reached = start + (high - low) * gap if step.move is S.DIFFERENCE_FROM_TWO else start * gap ** (high - low)
    return _all_equal(step, gap) and same_value(reached, to_sympy(second))


@checks(S.ARITHMETIC_RECURSION, S.GEOMETRIC_RECURSION)
def _is_the_same_sequence(step: Step) -> bool:
    old, new = _givens(step.before), _givens(step.after)
    return all(same_value(old.term(n), new.term(n)) for n in _TRIED)


@checks(S.COUNT_BY_DIFFERENCE, S.COUNT_BY_RATIO, S.COUNT_BY_FORMULA)
def _reaches_the_last(step: Step) -> bool:
    count = _values(step.after)[-1]
    last = _givens(step.before).term(int(count))
    return bool(step.operand and _all_equal(step, count) and same_value(last, to_sympy(step.operand)))


def _total(givens: Givens, count: sp.Expr) -> sp.Expr:
    if count <= _MOST_ADDED:
        return sp.Add(*(givens.term(n) for n in range(1, int(count) + 1)))
    n = sp.Dummy("n")
    term = givens.term(sp.Symbol("position")).subs(sp.Symbol("position"), n)
    return sp.summation(term, (n, 1, count))


@checks(Series.ARITHMETIC_SUM, Series.GEOMETRIC_SUM, Series.ADD_TERMS)
def _is_partial_sum(step: Step) -> bool:
    return _all_equal(step, _total(_givens(step.before), _position(step)))


@checks(Series.INFINITE_SUM)
def _is_infinite_sum(step: Step) -> bool:
    """Taking off the first term leaves r times the whole."""
    givens, total = _givens(step.before), _values(step.after)[-1]
    ratio = givens.term(2) / givens.term(1)
    return bool(abs(ratio) < 1) and _all_equal(step, total) and same_value(total - givens.term(1), ratio * total)


@checks(Series.DIVERGES, Series.GROWS)
def _does_not_shrink(step: Step) -> bool:
    givens = _givens(step.before)
    if step.move is Series.GROWS:
        return bool(givens.difference and givens.term(2) != givens.term(1))
    return bool(givens.ratio and abs(givens.term(2)) >= abs(givens.term(1)) > 0)


def _has_the_terms(total: Node, givens: Givens) -> bool:
    body, index, low, _ = _values(total)
    return all(same_value(body.subs(index, low + n - 1), givens.term(n)) for n in _TRIED)


@checks(Series.SIGMA)
def _sums_the_sequence(step: Step) -> bool:
    return _has_the_terms(step.after, _givens(step.before))


@checks(Series.SEE_ARITHMETIC, Series.SEE_GEOMETRIC)
def _describes_the_sum(step: Step) -> bool:
    found, (*_, low, high) = _givens(step.after), _values(step.before)
    return _has_the_terms(step.before, found) and (found.count or sp.oo) == high - low + 1


@checks(Series.WRITE_OUT, Series.POWER_SUMS)
def _is_the_sum(step: Step) -> bool:
    return isinstance(step.before, Call) and same_value(to_sympy(step.before).doit(), to_sympy(step.after))


@checks(Binomial.PASCAL_ROW)
def _is_that_row(step: Step) -> bool:
    n = int(to_sympy(step.operand)) if step.operand else 0
    return _values(step.after) == [sp.binomial(n, k) for k in range(n + 1)]


@checks(Binomial.TERM, Binomial.TERM_WITH, Binomial.CONSTANT_TERM, Binomial.FIRST_TERMS)
def _is_that_part(step: Step) -> bool:
    """The terms of (a + b)ⁿ are the coefficients of the powers of t in (a + bt)ⁿ."""
    a, b, n, k, *_ = _values(step.operand)
    t = sp.Dummy("t")
    ks = range(k) if step.move is Binomial.FIRST_TERMS else (k,)
    part = sp.Add(*(sp.diff((a + b * t) ** n, t, each).subs(t, 0) / sp.factorial(each) for each in ks))
    return same_value((a + b) ** n, to_sympy(step.before)) and same_value(part, to_sympy(step.after))


@checks(Binomial.NO_SUCH_TERM, Binomial.TOO_FEW_TERMS)
def _is_absent(step: Step) -> bool:
    expanded = sp.Add.make_args(sp.expand(to_sympy(step.before)))
    if step.move is Binomial.TOO_FEW_TERMS:
        return bool(len(expanded) == _values(step.operand)[0] < _values(step.operand)[1])
    sought = to_sympy(step.operand) if step.operand else sp.S.One
    return all((each / sought).has(*(sought.free_symbols or each.free_symbols)) for each in expanded)
