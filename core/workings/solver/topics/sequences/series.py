"""Sums of the terms of a sequence, and sigma notation."""

import sympy as sp

from workings.languages import _
from workings.logic.terms import Predicate
from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tree import Call, Constant, Group, Letter, Listing, Node, Operation, equation, letters
from workings.solver.derivation import Move, Step
from workings.solver.roots import Stuck
from workings.solver.steps.terms import ONE, TWO, add_up, bracketed, fill, has_decimals, write
from workings.solver.topics.sequences.givens import FURTHEST, D, Givens, N, R
from workings.solver.topics.sequences.rules import Series
from workings.solver.topics.sequences.terms import Page, scaled
from workings.solver.topics.stepwise import Result, Working, whole, worked_out
from workings.solver.topics.writing import minus

INFINITY = Constant("infinity")
_FEW = 6  # terms, which are simply added
_MOST_WRITTEN = 30
_MOST_ADDED = 1000


def _summed(page: Page, total: Node) -> Working:
    value = to_sympy(total)
    is_long = value.is_Rational and value.q > 10**6
    return Working(
        page.steps, [Result(value, from_sympy(value) if is_long else total)], _("the sum"), None, page.is_certain
    )


def partial_sum(page: Page, count: int) -> Working:
    g, name = page.givens, Letter(f"S_{count}")
    if g.formula and not (g.difference or g.ratio):
        return sigma(Call("sum", (g.formula, Letter(g.index), ONE, from_sympy(count))), g.kind)
    if page.start != 1:
        raise Stuck
    line: Node
    if g.ratio and to_sympy(g.ratio) != 1:
        top = scaled(page.first(), minus(ONE, Operation("^", g.ratio, from_sympy(count))))
        rule, line = Series.GEOMETRIC_SUM, Operation("/", top, minus(ONE, g.ratio))
    elif g.difference or g.ratio:
        ends = Operation("+", page.first(), bracketed(page.term(count)))
        rule, line = Series.ARITHMETIC_SUM, Operation("/", scaled(from_sympy(count), ends), TWO)
    elif count <= _MOST_WRITTEN:
        rule, line = Series.ADD_TERMS, add_up(page.terms(1, count))
    else:
        raise Stuck
    return _summed(page, page.conclude(rule, g.rule(), name, line))


def infinite_sum(page: Page) -> Working:
    g = page.givens
    if g.formula and not (g.difference or g.ratio):
        return sigma(Call("sum", (g.formula, Letter(g.index), ONE, INFINITY)), g.kind)
    if g.difference and to_sympy(g.difference).is_nonzero:
        return Working(page.steps, [], conclusion=Step(Series.GROWS, g.rule(), g.rule()))
    if not g.ratio or letters(g.ratio) or page.start != 1 or to_sympy(page.first()) == 0:
        raise Stuck
    if abs(to_sympy(g.ratio)) >= 1:
        return Working(page.steps, [], "", Step(Series.DIVERGES, g.rule(), g.rule(), g.ratio), page.is_certain)
    line = Operation("/", page.first(), minus(ONE, g.ratio))
    return _summed(page, page.conclude(Series.INFINITE_SUM, g.rule(), Letter("S"), line))


def sigma(total: Call, kind: Predicate | None) -> Working:
    """A few terms are written out, unless the problem names the kind of series."""
    body, index, low, high = total.arguments
    assert isinstance(index, Letter)
    if letters(high):
        return _by_power_sums(total)
    start = whole(low, least=-FURTHEST, most=FURTHEST)
    count = None if high == INFINITY else whole(high, least=start, most=FURTHEST) - start + 1
    page = None if count and count <= _FEW and not kind else _progression(total, start, count)
    if page:
        return partial_sum(page, count) if count else infinite_sum(page)
    if count is None:
        raise Stuck
    if count > _FEW * 2 and start == 1 and to_sympy(body).is_polynomial(to_sympy(index)):
        return _by_power_sums(total)
    if count > _MOST_ADDED:
        raise Stuck
    line = add_up(_as_term(fill(body, {index.name: from_sympy(start + each)})) for each in range(count))
    if count > _MOST_WRITTEN:
        return _ended([Step(Move.COMPUTED, total, write(to_sympy(line)))])
    values = add_up(_as_term(write(to_sympy(each), has_decimals(body))) for each in _addends(line))
    steps = [Step(Series.WRITE_OUT, total, line, Listing((index, low, high)))]
    steps += [Step(Series.WORK_OUT_TERMS, line, values)] if values != line else []
    return _ended(steps + worked_out(values))


def _as_term(node: Node) -> Node:
    """In brackets where it would otherwise not be seen as one term."""
    return Group(node) if add_up([ONE, node]) != Operation("+", ONE, node) else bracketed(node)


def _addends(line: Node) -> list[Node]:
    is_sum = isinstance(line, Operation) and line.operator == "+"
    return [*_addends(line.left), line.right] if is_sum and isinstance(line, Operation) else [line]


def _ended(steps: list[Step]) -> Working:
    end = steps[-1].after
    return Working(steps, [Result(to_sympy(end), end)], _("the sum"))


def _progression(total: Call, start: int, count: int | None) -> Page | None:
    """The first term and the difference or ratio, where the terms have one."""
    body, index, low, _high = total.arguments
    term, k = to_sympy(body), to_sympy(index)
    difference, ratio = sp.expand(term.subs(k, k + 1) - term), sp.powsimp(term.subs(k, k + 1) / term)
    if (difference.has(k) and ratio.has(k)) or term.has(sp.Piecewise):
        return None
    g = Givens(decimals=has_decimals(body), count=count)
    g.known[1] = g.written(term.subs(k, start))
    if difference.has(k):
        g.ratio, rule, gap = g.written(ratio), Series.SEE_GEOMETRIC, equation(R, g.written(ratio))
    else:
        g.difference, rule, gap = g.written(difference), Series.SEE_ARITHMETIC, equation(D, g.written(difference))
    found = Listing((g.stated(1), gap, *([equation(N, from_sympy(count))] if count else [])))
    return Page(g, [Step(rule, total, found, Listing((index, low)))])


def _by_power_sums(total: Call) -> Working:
    body, index, low, high = total.arguments
    polynomial = to_sympy(body).as_poly(to_sympy(index))
    if low != ONE or polynomial is None or polynomial.degree() > 3:
        raise Stuck
    pairs = scaled(high, Operation("+", high, ONE))
    halved = Operation("/", pairs, TWO)
    squares = Operation("/", Operation("·", pairs, Group(Operation("+", _twice(high), ONE))), from_sympy(6))
    sums = (bracketed(high), halved, squares, Operation("^", halved, TWO))
    line = add_up(_weighted(weight, sums[power]) for (power,), weight in polynomial.terms())
    formula = Step(Series.POWER_SUMS, total, line)
    if not letters(high):
        return _ended([formula, *worked_out(line)])
    tidy = write(sp.factor(to_sympy(line)))
    return _ended([formula, Step(Move.SIMPLIFY_TERMS, line, tidy)] if polynomial.length() > 1 else [formula])


def _twice(node: Node) -> Node:
    return Operation("·", TWO, node) if isinstance(node, Letter) else scaled(TWO, node)


def _weighted(weight: sp.Expr, total: Node) -> Node:
    return total if weight == 1 else Operation("*", bracketed(write(weight)), total)
