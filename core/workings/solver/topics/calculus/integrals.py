"""Indefinite integrals with their constant, and definite ones by the fundamental theorem."""

from itertools import pairwise

import sympy as sp

from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tokens import NotationError
from workings.notation.tree import Call, Letter, Listing, Node, Operation, equation
from workings.solver.derivation import Move, Step
from workings.solver.expressions import same_value
from workings.solver.roots import Stuck
from workings.solver.steps.terms import add_up, fill
from workings.solver.steps.tidying import NoSteps
from workings.solver.topics.calculus.antiderivatives import antidifferentiate, integral, with_bars
from workings.solver.topics.calculus.breaks import breaks, resolved
from workings.solver.topics.calculus.checking import slope
from workings.solver.topics.calculus.numeric import has_area, is_defined_near
from workings.solver.topics.calculus.rules import Filling
from workings.solver.topics.calculus.rules import Integrating as I
from workings.solver.topics.calculus.writing import calls, ending, spare_letter, tidy
from workings.solver.topics.stepwise import Result, Working
from workings.solver.topics.writing import remark, swapped


def indefinite(body: Node, letter: Letter, by_parts: bool) -> Working:
    if calls(body, "abs", "piecewise", "floor", "ceil"):
        raise Stuck
    steps, found = _antiderivative(body, letter, by_parts)
    shown = Operation("+", found, spare_letter(body, "CK"))
    is_right = same_value(slope(to_sympy(found), to_sympy(letter)), to_sympy(body))
    return Working(
        [*steps, Step(I.PLUS_CONSTANT, found, shown, letter)], [Result(to_sympy(found), shown)], is_certain=is_right
    )


def _antiderivative(body: Node, letter: Letter, by_parts: bool) -> tuple[list[Step], Node]:
    try:
        steps = antidifferentiate(body, letter, by_parts)
        return steps, steps[-1].after
    except (NoSteps, NotationError):
        value = sp.integrate(to_sympy(body), to_sympy(letter), conds="none", meijerg=False)
    if value.has(sp.Integral, sp.I, sp.Piecewise):
        raise Stuck
    start = integral(body, letter)
    return [Step(Move.COMPUTED, start, start)], from_sympy(
        with_bars(value.rewrite(sp.asinh, sp.log).rewrite(sp.acosh, sp.log))
    )


def definite(line: Call, letter: Letter, by_parts: bool) -> Working:
    """The interval is cut wherever the integrand breaks or changes its formula."""
    body, _, first, last = line.arguments
    low, high = to_sympy(first), to_sympy(last)
    if not (low.is_number and high.is_number):
        if breaks(body, letter, sp.S.Reals):
            raise Stuck
        return _piece(line, letter, by_parts)
    side = 1 if high >= low else -1
    cuts = breaks(body, letter, sp.Interval.open(*sorted((low, high))))[::side]
    ends = [first, *map(from_sympy, cuts), last]
    pieces = [Call("integral", (resolved(body, letter, to_sympy(a), side), letter, a, b)) for a, b in pairwise(ends)]
    if pieces == [line]:
        return _piece(line, letter, by_parts)
    return _piece_by_piece(Step(I.SPLIT, line, add_up(pieces), Listing(tuple(ends[1:-1]))), pieces, letter)


def _piece_by_piece(split: Step, pieces: list[Call], letter: Letter) -> Working:
    steps, values, is_certain = [split], dict[Node, Node](), True
    for piece in pieces:
        own = _piece(piece, letter, by_parts=False)
        steps, is_certain = [*steps, *own.steps], is_certain and own.is_certain
        if not own.results:
            return Working(steps, [], conclusion=own.conclusion, is_certain=is_certain)
        values[piece] = steps[-1].after
    total = swapped(split.after, values)
    if len(pieces) > 1:
        steps.append(
            Step(Filling.PARTS, split.after, total, Listing(tuple(equation(*each) for each in values.items())))
        )
        steps += ending(total, tidy(to_sympy(total)))
    return Working(steps, [Result(to_sympy(steps[-1].after), steps[-1].after)], is_certain=is_certain)


def _piece(line: Call, letter: Letter, by_parts: bool) -> Working:
    body, _, first, last = line.arguments
    x, low, high = map(to_sympy, (letter, first, last))
    side = -1 if (high - low).is_extended_negative else 1
    if not (is_defined_near(to_sympy(body), x, low, side) and is_defined_near(to_sympy(body), x, high, -side)):
        raise Stuck
    own, found = _antiderivative(body, letter, by_parts)
    bracket = Call("evaluated", (found, letter, first, last))
    steps = [
        Step(I.ANTIDERIVATIVE_FIRST, line, integral(body, letter)),
        *own,
        Step(I.FUNDAMENTAL, found, bracket, line),
    ]
    bottom, top = _at_end(found, letter, first, side), _at_end(found, letter, last, -side)
    if not (bottom and top):
        steps.append(Step(I.DIVERGES, bracket, bracket, last if bottom else first))
        return Working(steps, [], conclusion=remark(I.DIVERGENT, line))
    is_proper = (bottom, top) == tuple(fill(found, {letter.name: end}) for end in (first, last))
    change = Operation("-", top, bottom)
    steps += [Step(I.BOUNDS if is_proper else I.IMPROPER, bracket, change), *ending(change, tidy(to_sympy(change)))]
    area = to_sympy(steps[-1].after)
    if area.has(sp.I):
        raise Stuck
    return Working(steps, [Result(area, steps[-1].after)], is_certain=has_area(to_sympy(body), x, low, high, area))


def _at_end(antiderivative: Node, letter: Letter, end: Node, side: int) -> Node | None:
    """None if it has no finite limit there."""
    filled, place = fill(antiderivative, {letter.name: end}), to_sympy(end)
    if not place.is_infinite and not to_sympy(filled).has(sp.zoo, sp.nan, sp.oo, -sp.oo):
        return filled
    value = to_sympy(resolved(antiderivative, letter, place, side))
    limit = sp.limit(value, to_sympy(letter), place, "+" if side > 0 else "-")
    return None if limit.is_infinite or limit.has(sp.AccumBounds) else from_sympy(limit)
