"""Each step is judged from its lines: derivatives by SymPy, integrals by differentiating, limits by sampling."""

from itertools import pairwise

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import LIMITS, Letter, Listing, Node, children
from workings.solver.derivation import Step
from workings.solver.expressions import same_value
from workings.solver.steps.checks import checks
from workings.solver.steps.terms import ZERO, terms
from workings.solver.topics.calculus.approach import Approach
from workings.solver.topics.calculus.breaks import resolved
from workings.solver.topics.calculus.numeric import agree_near, is_defined_near, settles, tends_to
from workings.solver.topics.calculus.rules import Differentiating as D
from workings.solver.topics.calculus.rules import Filling
from workings.solver.topics.calculus.rules import Integrating as I
from workings.solver.topics.calculus.rules import Limiting as L
from workings.solver.topics.calculus.writing import OPERATORS, calls, halves
from workings.solver.topics.writing import operands, swapped


def slope(value: sp.Expr, x: sp.Symbol) -> sp.Expr:
    """The derivative on the real line, where SymPy would take |x| to be complex."""
    return value.replace(sp.Abs, lambda inside: sp.sqrt(inside**2)).diff(x)


def _differentiated(line: Node) -> sp.Expr:
    pending = {each: Letter(f"□{at}") for at, each in enumerate(calls(line, "derivative"))}
    values = {to_sympy(name): slope(*map(to_sympy, each.arguments)) for each, name in pending.items()}
    return to_sympy(swapped(line, dict(pending.items()))).xreplace(values)


@checks(D.CONSTANT, D.POWER, D.POLYNOMIAL, D.AS_POWER, D.AS_EXPONENTIAL, D.SUM, D.MULTIPLE)
@checks(D.PRODUCT, D.QUOTIENT, D.KNOWN, D.CHAIN, D.ACCUMULATION)
def _same_derivative(step: Step) -> bool:
    return same_value(_differentiated(step.before), _differentiated(step.after))


@checks(D.AGAIN)
def _is_derivative_of(step: Step) -> bool:
    return children(step.after)[0] == step.before


@checks(D.DEFINITION)
def _is_difference_quotient(step: Step) -> bool:
    body, x = map(to_sympy, children(step.before))
    near = Approach.of(step.after)
    return near.place == 0 and same_value(to_sympy(near.body), (body.xreplace({x: x + near.x}) - body) / near.x)


@checks(Filling.PLACE, D.HEIGHT)
def _is_filled_in(step: Step) -> bool:
    letter, place = map(to_sympy, operands(step))
    body = children(step.before)[0] if isinstance(step.before, Listing) else step.before
    return same_value(to_sympy(body).xreplace({letter: place}), to_sympy(step.after))


@checks(D.POINT_SLOPE)
def _is_line_through(step: Step) -> bool:
    x, y, across, up, steepness = map(to_sympy, operands(step))
    left, right = map(to_sympy, children(step.after))
    return same_value(left - right, y - up - steepness * (x - across))


@checks(Filling.PARTS)
def _is_put_together(step: Step) -> bool:
    whole = swapped(step.before, {children(each)[0]: children(each)[1] for each in operands(step)})
    return same_value(to_sympy(whole), to_sympy(step.after))


@checks(I.CONSTANT, I.POWER, I.KNOWN, I.TERMS, I.SUM, I.MULTIPLE, I.REWRITE, I.EXPAND, I.IDENTITY)
@checks(I.PARTIAL_FRACTIONS, I.PARTS, I.COMES_BACK)
def _same_antiderivative(step: Step) -> bool:
    variables = {to_sympy(each.arguments[1]) for each in calls(step.before, "integral")}
    return all(same_value(slope(to_sympy(step.before), x), slope(to_sympy(step.after), x)) for x in variables)


@checks(I.SUBSTITUTE)
def _is_substitution(step: Step) -> bool:
    u, inner = map(to_sympy, operands(step)[:2])
    (old,) = set(calls(step.before, "integral")) - set(calls(step.after, "integral"))
    (new,) = (each for each in calls(step.after, "integral") if to_sympy(each.arguments[1]) == u)
    body, x = map(to_sympy, old.arguments)
    is_in_place = swapped(step.after, {new: old}) == step.before
    return is_in_place and same_value(body, to_sympy(new.arguments[0]).xreplace({u: inner}) * inner.diff(x))


@checks(I.SUBSTITUTE_BACK)
def _is_substituted_back(step: Step) -> bool:
    letter, inner = operands(step)
    before, after = (swapped(line, dict.fromkeys(calls(line, "integral"), ZERO)) for line in (step.before, step.after))
    return same_value(to_sympy(before).xreplace({to_sympy(letter): to_sympy(inner)}), to_sympy(after))


@checks(I.PLUS_CONSTANT)
def _adds_constant(step: Step) -> bool:
    added = to_sympy(step.after) - to_sympy(step.before)
    return bool(added.is_Symbol) and step.operand is not None and added != to_sympy(step.operand)


@checks(I.ANTIDERIVATIVE_FIRST)
def _has_same_integrand(step: Step) -> bool:
    return same_value(*(to_sympy(children(line)[0]) for line in (step.before, step.after)))


@checks(I.FUNDAMENTAL)
def _is_antiderivative(step: Step) -> bool:
    (body, letter, *ends), (found, _, *own) = operands(step), children(step.after)
    return ends == own and same_value(slope(to_sympy(found), to_sympy(letter)), to_sympy(body))


@checks(I.BOUNDS, I.IMPROPER)
def _is_change(step: Step) -> bool:
    found, x, low, high = map(to_sympy, children(step.before))
    top, bottom = map(to_sympy, children(step.after))
    side = -1 if (high - low).is_extended_negative else 1
    return tends_to(found, x, low, side, bottom) and tends_to(found, x, high, -side, top)


@checks(I.DIVERGES)
def _has_no_end(step: Step) -> bool:
    found, x, low, high = map(to_sympy, children(step.before))
    end = to_sympy(step.operand or ZERO)
    side = 1 if end == min(low, high) else -1
    return any(tends_to(found, x, end, side, each) for each in (sp.oo, -sp.oo)) or _swings(found, x, end, side)


def _swings(body: sp.Expr, x: sp.Symbol, target: sp.Expr, side: int) -> bool:
    return body.has(sp.sin, sp.cos) and not settles(body, x, target, side)


@checks(I.SPLIT)
def _covers_interval(step: Step) -> bool:
    body, letter, low, high = children(step.before)
    pieces, side = [children(each) for each in terms(step.after)], 1 if to_sympy(high) >= to_sympy(low) else -1
    is_chain = (pieces[0][2], pieces[-1][3]) == (low, high) and all(a[3] == b[2] for a, b in pairwise(pieces))
    middles = [(own, _between(to_sympy(a), to_sympy(b), side)) for own, _, a, b in pieces]
    x = to_sympy(letter)
    return is_chain and all(same_value(to_sympy(body).subs(x, at), to_sympy(own).subs(x, at)) for own, at in middles)


def _between(start: sp.Expr, end: sp.Expr, side: int) -> sp.Expr:
    return end - side if start.is_infinite else start + side if end.is_infinite else (start + end) / 2


def _bodies(line: Node) -> list[tuple[sp.Expr, sp.Symbol, sp.Expr, int]]:
    """For each side of a limit: its formula there, and the way there."""
    near = Approach.of(line)
    return [(to_sympy(resolved(near.body, near.letter, near.place, s)), near.x, near.place, s) for s in near.sides]


def _paired(step: Step) -> list[tuple[sp.Expr, sp.Expr, tuple[sp.Symbol, sp.Expr, int]]]:
    """Empty unless the two limits are taken the same way."""
    old, new = _bodies(step.before), _bodies(step.after)
    is_alike = [each[1:] for each in old] == [each[1:] for each in new]
    return [(a[0], b[0], a[1:]) for a, b in zip(old, new, strict=True)] if is_alike else []


@checks(L.EXPAND, L.FACTOR, L.CANCEL, L.CONJUGATE, L.MULTIPLY_OUT, L.ONE_FRACTION, L.DIVIDE, L.MAKE_STANDARD)
@checks(L.AS_QUOTIENT, L.SIMPLIFY, L.PIECE)
def _same_nearby(step: Step) -> bool:
    pairs = _paired(step)
    return bool(pairs) and all(agree_near(old, new, *way) for old, new, way in pairs)


@checks(L.LEADING_TERM, L.STANDARD)
def _same_in_the_end(step: Step) -> bool:
    pairs = _paired(step)
    return bool(pairs) and all(tends_to(old / new, *way, sp.S.One) for old, new, way in pairs)


@checks(L.LOGARITHM)
def _is_logarithm(step: Step) -> bool:
    pairs = _paired(step)
    return bool(pairs) and all(agree_near(sp.log(old), new, *way) for old, new, way in pairs)


@checks(L.EXPONENTIATE)
def _is_exponential(step: Step) -> bool:
    return same_value(sp.exp(to_sympy(step.before)), to_sympy(step.after))


@checks(L.LHOPITAL)
def _is_lhopital(step: Step) -> bool:
    """The new numerator and denominator are the derivatives of those of an indeterminate quotient."""
    near = Approach.of(step.before)
    old = [to_sympy(each) for each in halves(near.body)]
    new = map(to_sympy, children(Approach.of(step.after).body))
    ends = [
        [e for e in (sp.S.Zero, sp.oo, -sp.oo) if tends_to(each, near.x, near.place, near.sides[0], e)] for each in old
    ]
    is_open = all(ends) and abs(ends[0][0]) == abs(ends[1][0])
    return is_open and all(same_value(slope(a, near.x), b) for a, b in zip(old, new, strict=True))


@checks(L.CONSTANT, L.SUBSTITUTE, L.VANISH, L.UNBOUNDED, L.SQUEEZE, L.TENDS)
def _is_limit(step: Step) -> bool:
    return all(tends_to(*each, to_sympy(step.after)) for each in _bodies(step.before))


@checks(L.LEFT, L.RIGHT, L.ONLY_SIDE)
def _is_one_side(step: Step) -> bool:
    whole, half = calls(step.before, *LIMITS)[0], _bodies(step.after)
    others = [each for each in _bodies(whole) if each not in half]
    if step.move is L.ONLY_SIDE:
        return len(others) == 1 and not is_defined_near(*others[0])
    return len(others) == 1 and half[0][3] == (-1 if step.move is L.LEFT else 1)


@checks(L.SIDES_AGREE, L.SIDES_DIFFER)
def _compares_sides(step: Step) -> bool:
    left, right = map(to_sympy, operands(step))
    if step.move is L.SIDES_DIFFER:
        return not same_value(left, right)
    return bool(left == right == to_sympy(step.after))


@checks(L.OSCILLATES)
def _oscillates(step: Step) -> bool:
    return any(_swings(*each) for each in _bodies(step.before))


@checks(L.LAWS)
def _uses_given_limits(step: Step) -> bool:
    given = {to_sympy(children(children(each)[0])[0]): to_sympy(children(each)[1]) for each in operands(step)}
    near = Approach.of(step.before)
    return same_value(to_sympy(near.body).xreplace(given).xreplace({near.x: near.place}), to_sympy(step.after))


@checks(Filling.FORMULA)
def _uses_definitions(step: Step) -> bool:
    """With SymPy's own substitution of each function, the bodies of the two lines are the same."""
    before, after = (_innermost(line) for line in (step.before, step.after))
    for name, formula in (map(to_sympy, children(each)) for each in operands(step)):
        before = (
            before.replace(name.func, sp.Lambda(name.args, formula)) if name.args else before.xreplace({name: formula})
        )
    return bool(before == after) or same_value(before, after)


def _innermost(line: Node) -> sp.Expr:
    return _innermost(children(line)[0]) if calls(line, *OPERATORS)[:1] == [line] else to_sympy(line)
