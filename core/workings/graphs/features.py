"""What is worth marking on the graph of a function of x: roots, turning points, asymptotes, holes and jumps."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import pairwise

import numpy as np
import sympy as sp

from workings.graphs.graph import Curve, Mark, Role
from workings.graphs.parts import X, Y, guide, has_waves, is_real, mark, tree_of, written
from workings.graphs.values import values
from workings.languages import _
from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Node, Operation, Relation, children, letters, walk
from workings.solver.roots import with_real_roots

_REACH = 20  # how far from 0 zeros are looked for, unless they are a polynomial's
_HIGHEST_DEGREE = 12
_MOST = 26
_NEAR, _NEARER = sp.Rational(1, 10**15), sp.Rational(1, 10**30)
_UNDER = {"tan": "cos", "sec": "cos", "cot": "sin", "csc": "sin"}


@dataclass
class Features:
    marks: list[Mark] = field(default_factory=list)
    asymptotes: list[Curve] = field(default_factory=list)
    poles: list[float] = field(default_factory=list)


def height(body: Node, place: sp.Expr) -> sp.Expr | None:
    """None where the formula as written has no value."""
    if not is_real(place) or np.isnan(values(body, float(place) + np.array([0, -1e-12, 1e-12]))).all():
        return None
    if any(_is_zero(each, place) for each in _denominators(body, float(place))):
        return None
    value = _exact(body).subs(X, place.evalf(30) if place.has(sp.CRootOf) else place)
    return sp.expand(value) if is_real(value) else None


def features(body: Node) -> Features:
    found = Features()
    for place in dict.fromkeys(each for edge in _edges(body) for each in zeros(_exact(edge))):
        _look_beside(body, place, found)
    found.asymptotes += _far_asymptotes(body)
    found.marks += _turning_points(body)
    places = [*(each for each in zeros(_exact(body)) if _is_root(body, each)), sp.S.Zero]
    for place in places:
        if (y := height(body, place)) is not None:
            found.marks.append(mark(place, y if place == 0 else 0, Role.GUIDE))
    return found


def zeros(value: sp.Expr) -> list[sp.Expr]:
    """Of a rational function, all; of another, the places near 0 where it changes sign or is 0 at a round number."""
    if value.is_rational_function(X):
        top = sp.Poly(sp.together(value).as_numer_denom()[0], X)
        if top.degree() <= _HIGHEST_DEGREE and (top.domain.is_ZZ or top.domain.is_QQ):
            return list(dict.fromkeys(top.real_roots())) if top.degree() > 0 else []
    with suppress(Exception):  # a derivative may hold what has no values here, such as sign(x)
        return sorted(dict.fromkeys(_scanned(value)), key=abs)[:_MOST]
    return []


def _scanned(value: sp.Expr) -> Iterator[sp.Expr]:
    tree = tree_of(value)
    x = np.arange(-100 * _REACH, 100 * _REACH + 1) / 100
    y = values(tree, x)
    is_zero = y == 0
    lone = x[1:-1][is_zero[1:-1] & ~is_zero[:-2] & ~is_zero[2:]]
    crossings = np.flatnonzero(np.sign(y[:-1]) * np.sign(y[1:]) < 0)
    low, high = x[crossings], x[crossings + 1]
    for _halving in range(48):
        middle = (low + high) / 2
        is_beyond = np.sign(values(tree, middle)) == np.sign(y[crossings])
        low, high = np.where(is_beyond, middle, low), np.where(is_beyond, high, middle)
    is_root = np.abs(values(tree, low)) < 1e-8 * np.abs(y[crossings + 1] - y[crossings])
    for each in sorted([*lone, *low[is_root]], key=abs)[:_MOST]:
        guesses = (sp.Rational(Fraction(each / float(unit)).limit_denominator(24)) * unit for unit in (1, sp.pi, sp.E))
        exact = (at for at in guesses if abs(float(at) - each) < 1e-9 and _vanishes(value, at))
        yield next(exact, sp.Float(each))


def _exact(tree: Node) -> sp.Expr:
    return with_real_roots(to_sympy(tree))


def _vanishes(value: sp.Expr, place: sp.Expr) -> bool:
    there = value.subs(X, place.evalf(40) if place.has(sp.CRootOf) else place)
    return is_real(there) and bool(abs(there.evalf(30)) < (1e-9 if place.is_Float else 1e-25))


def _is_zero(tree: Node, place: sp.Expr) -> bool:
    return _vanishes(_exact(tree), place)


def _is_root(body: Node, place: sp.Expr) -> bool:
    return bool((np.abs(values(body, float(place) + np.array([0, -1e-13, 1e-13]))) < 1e-5).any())


def _denominators(tree: Node, place: float | None = None) -> Iterator[Node]:
    """Given a place, only those of the piece that holds there."""
    inside = children(tree)
    match tree:
        case Call("piecewise", parts) if place is not None:
            pieces = zip(parts[::2], (*parts[1::2], None), strict=False)
            inside = tuple(formula for formula, when in pieces if when is None or values(when, place) == 1)[:1]
        case Operation("/" | "÷", _top, under):
            yield under
        case Operation("^", base, exponent) if not letters(exponent) and values(exponent, 0) < 0:
            yield base
        case Call(name, arguments) if name in _UNDER:
            yield Call(_UNDER[name], arguments)
    for each in inside:
        yield from _denominators(each, place)


def _edges(body: Node) -> Iterator[Node]:
    """Expressions at whose zeros the function may break."""
    yield from _denominators(body)
    for each in walk(body):
        if isinstance(each, Call) and each.function in ("ln", "lg", "log", "sqrt"):
            yield each.arguments[0]
        elif isinstance(each, Relation):
            yield from (Operation("-", left, right) for left, right in pairwise(each.sides))


def _look_beside(body: Node, place: sp.Expr, found: Features) -> None:
    if place.is_Float:  # too rough to come close to
        return
    there, sides = height(body, place), [_approach(body, place, side) for side in (-1, 1)]
    if sp.oo in sides:
        found.poles.append(float(place))
        line = guide(X, place if not place.has(sp.CRootOf) else place.evalf(15), _("asymptote {0}"))
        found.asymptotes.append(replace(line, label=_("asymptote {0}").format(_equals("x", place))))
    limits = [each for each in sides if each is not None and each != sp.oo]
    gaps = [each for each in limits if there is None or abs(each - there) > 1e-6]
    found.marks += [mark(place, each, Role.GIVEN, is_open=True) for each in gaps]
    if there is not None and (gaps or len(limits) < 2):
        found.marks.append(mark(place, there))


def _equals(name: str, value: sp.Expr) -> str:
    text = written(value)
    return f"{name} ≈ {text[1:]}" if text.startswith("≈") else f"{name} = {text}"


def _approach(body: Node, place: sp.Expr, side: int) -> sp.Expr | None:
    """The limit from one side; ∞ for either sign, and None if there is none."""
    if np.isnan(values(body, float(place) + side * np.array([1e-6, 1e-2]))).all():
        return None
    near, nearer = (_exact(body).subs(X, (place + side * step).evalf(120)).evalf(30) for step in (_NEAR, _NEARER))
    if not all(each.is_Number and each.is_finite for each in (near, nearer)):
        return None
    if abs(nearer - near) < 1e-6:
        tidy = sp.Rational(Fraction(float(nearer)).limit_denominator(1000))
        return tidy if abs(tidy - nearer) < 1e-13 else nearer
    is_growing = abs(nearer) > 1.5 * abs(near) > 5 and abs(nearer) > 20
    return sp.oo if is_growing else None


def _far_asymptotes(body: Node) -> Iterator[Curve]:
    value, lines = _exact(body), []
    if value.is_rational_function(X):
        top, under = sp.cancel(value).as_numer_denom()
        quotient = sp.quo(top, under, X)
        lines = [quotient] if under.has(X) and sp.degree(quotient, X) <= 1 else []
    for side in () if value.is_rational_function(X) or value.has(sp.Piecewise) else (-1, 1):
        near, far, farther = values(body, side * np.array([1.37, 1.37e7, 2.9e8]))
        if abs(far - farther) < 1e-3 and near != far:
            with suppress(Exception):  # SymPy gives up on a limit in many ways
                limit = sp.limit(value, X, side * sp.oo)
                lines += [limit] if is_real(limit) and abs(limit - farther) < 1e-3 else []
    return (guide(Y, each, _("asymptote {0}")) for each in dict.fromkeys(lines))


def _turning_points(body: Node) -> Iterator[Mark]:
    value = _exact(body)
    is_parabola = value.is_polynomial(X) and sp.degree(value, X) == 2
    corners = [each.arguments[0] for each in walk(body) if isinstance(each, Call) and each.function == "abs"]
    for place in (*zeros(value.diff(X)), *(each for corner in corners for each in zeros(_exact(corner)))):
        before, there, after = values(body, float(place) + np.array([-1e-3, 0, 1e-3]) * max(1, abs(float(place))))
        if (before - there) * (after - there) > 0 and (y := height(body, place)) is not None:
            turn = _("local minimum {0}") if before > there else _("local maximum {0}")
            yield mark(place, y, Role.GUIDE, _("vertex {0}") if is_parabola else "{0}" if has_waves(body) else turn)
