"""The roots of one equation. SymPy's polynomials or the rules propose them, and the original equation decides."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Letter, Node, Operation, Relation, equation, walk
from workings.solver.answers import is_defined
from workings.solver.roots import Stuck, is_real, is_zero, satisfies, with_real_roots
from workings.solver.steps.sides import difference
from workings.solver.steps.terms import has_decimals, holds, is_sum
from workings.solver.steps.tidying import NoSteps
from workings.solver.topics.equations.exercise import Setting, is_periodic
from workings.solver.topics.equations.masking import kernels, unworked
from workings.solver.topics.equations.sampling import function, is_near, test
from workings.solver.topics.equations.scanning import Bounds, scan
from workings.solver.topics.equations.working import candidates
from workings.solver.topics.equations.writing import angle, root_line, value_of

_MOST_ROOTS = 60
_TURNS = range(-6, 6)
_AROUND_ZERO = (-7.0, 7.0)


class Endless(Stuck):
    """The equation holds along a whole stretch of the line."""


@dataclass(frozen=True)
class Root:
    value: sp.Expr  # a Float if there is no closed form
    line: Relation  # x = …


@dataclass(frozen=True)
class Roots:
    real: tuple[Root, ...]
    checked: bool
    imaginary: tuple[Root, ...] = ()


def divisors(node: Node, unknown: str) -> list[Node]:
    """As written: SymPy cancels x/x, and forgets that x cannot be 0."""
    operations = [each for each in walk(node) if isinstance(each, Operation)]
    found = [each.right for each in operations if each.operator in "/÷"]
    found += [each.left for each in operations if each.operator == "^" and to_sympy(each.right).is_nonpositive]
    return [each for each in dict.fromkeys(found) if holds(each, unknown)]


def roots(line: Relation, setting: Setting, bounds: Bounds | None = None) -> Roots:
    """Those of a trigonometric equation are listed if there are bounds, and are general solutions otherwise."""
    if difference(line).has(sp.zoo, sp.nan):
        raise Stuck
    if not kernels(line, setting.unknown) and (setting.is_complex or not _is_lone_power(line, setting.unknown)):
        return _rational(line, setting.unknown)
    if setting.is_complex:
        raise Stuck
    if not is_periodic(line, setting.unknown):
        return _listed(line, setting, None)
    return _listed(line, setting, bounds) if bounds or _has_bare_unknown(line, setting) else _general(line, setting)


def _is_lone_power(line: Relation, x: str) -> bool:
    """(1 + r)³⁰ = 2 is undone by a root, and must not be multiplied out."""
    powers = (each for each in walk(line) if isinstance(each, Operation) and each.operator == "^")
    is_high = any(
        holds(each.left, x) and abs(to_sympy(each.right)) > (2 if is_sum(each.left) else 4) for each in powers
    )
    return is_high and sum(each == Letter(x) for each in walk(line)) == 1


def _has_bare_unknown(line: Relation, setting: Setting) -> bool:
    """As cos x = x has."""
    gap, x = function(Operation("-", *line.sides)), setting.unknown
    turn = 2 * math.pi * 360
    return not unworked(line) and abs(gap({x: 0.7 + 1000 * turn})) > 1e4 * (1 + abs(gap({x: 0.7})))


def _rational(line: Relation, unknown: str) -> Roots:
    x, gap = sp.Symbol(unknown), difference(line)
    top = sp.Poly(gap.as_numer_denom()[0], x)
    if top.is_zero:
        raise Endless
    bottoms = [to_sympy(each) for each in divisors(line, unknown)]
    values = [each for each in _polynomial_roots(top) if not any(_vanishes(bottom, x, each) for bottom in bottoms)]
    checked = all(each.has(sp.Float) or satisfies([gap], {x: each}) for each in values)
    values.sort(key=lambda each: (complex(each).real, -complex(each).imag))
    found = [Root(each, root_line(unknown, each, has_decimals(line))) for each in values]
    real = tuple(each for each in found if is_real(each.value))
    return Roots(real, checked, tuple(each for each in found if each not in real))


def _vanishes(expression: sp.Expr, x: sp.Symbol, value: sp.Expr) -> bool:
    height = expression.xreplace({x: value})
    return bool(abs(height.evalf()) < 1e-10) if value.has(sp.Float) else is_zero(height)


def _polynomial_roots(polynomial: sp.Poly) -> list[sp.Expr]:
    """Cardano's formulas are no use to a student, so such roots are decimals."""
    found: list[sp.Expr] = []
    for part in (sp.Poly(each, polynomial.gen) for each in sp.factor(polynomial.as_expr()).as_powers_dict()):
        if part.degree() == 1:
            found.append(sp.expand(sp.radsimp(-part.TC() / part.LC())))
        elif (
            part.degree() > 1
            and part.deflate()[1].degree() <= 2
            and len(exact := sp.roots(part)) == part.sqf_part().degree()
        ):
            found += [sp.expand(each) if part.degree() == 2 else sp.expand_complex(each) for each in exact]
        elif part.degree() > 1:
            found += part.nroots(n=15, maxsteps=200)
    return list(dict.fromkeys(found))


def _listed(line: Relation, setting: Setting, bounds: Bounds | None) -> Roots:
    """The scan vouches that the rules missed none. Far out, it mistakes e⁻⁴⁰ + 1 for 1."""
    x = setting.unknown
    try:
        ends = candidates(line, setting)
    except NoSteps:
        return _scanned(line, setting, bounds)
    proposed = (each for end in ends for each in members(end, setting, bounds) if is_real(each.value))
    kept = {float(f"{_size(each):.12g}"): each for each in proposed if _fits(line, x, each)}
    unknown = (each for each in scan(line, x, bounds) if not _is_among(each, kept))
    missed = [
        each for each in unknown if _recognised(line, setting, each) and not (abs(each) > 5 and _is_flat(line, x, each))
    ]
    return Roots(tuple(kept[each] for each in sorted(kept)), checked=not missed)


def _is_among(size: float, known: Iterable[float]) -> bool:
    """The scan places a repeated root only roughly."""
    return any(math.isclose(size, each, rel_tol=1e-3, abs_tol=1e-3) for each in known)


def _is_flat(line: Relation, x: str, size: float) -> bool:
    return any(test(line, 1e-12)({x: size + side * 0.01 * max(1, abs(size))}) for side in (1, -1))


def _scanned(line: Relation, setting: Setting, bounds: Bounds | None) -> Roots:
    """Finding nothing proves nothing, and beyond ±20 the samples are too sparse for a wave."""
    x, is_wave = setting.unknown, is_periodic(line, setting.unknown)
    sizes = scan(line, x, bounds)
    if any(_is_flat(line, x, each) for each in sizes):
        raise Stuck if is_wave else Endless
    powers = (each for each in walk(line) if isinstance(each, Operation) and each.operator == "^")
    if len(sizes) > _MOST_ROOTS or any(holds(each.right, x) and to_sympy(each.left).is_negative for each in powers):
        raise Stuck
    found = tuple(root for each in sizes if (root := _recognised(line, setting, each)))
    return Roots(found, checked=bool(found) and not (is_wave and bounds is None and max(map(abs, sizes)) > 13))


def _fits(line: Relation, x: str, root: Root) -> bool:
    """Floating point cannot tell 3 + 10⁻⁴⁰ from 3, so SymPy has a say before a root is rejected."""
    if test(line)({x: _size(root)}):
        return True
    logarithms = (each for each in walk(line) if isinstance(each, Call) and each.function == "log")
    if any(holds(base, x) for each in logarithms for base in each.arguments[1:]):
        return False  # SymPy allows a negative base
    solution = {sp.Symbol(x): root.value}
    return is_defined([line], solution) and satisfies([with_real_roots(difference(line))], solution)


def _size(root: Root) -> float:
    if not math.isfinite(size := float(root.value)) or (size == 0) != (root.value == 0):
        raise Stuck  # beyond floating point, so it cannot be checked
    return size


def members(end: Relation, setting: Setting, bounds: Bounds | None) -> list[Root]:
    """x = π/6 + 2πk stands for each such angle near the bounds."""
    value, k = value_of(end), sp.Symbol(setting.turns)
    if not value.has(k):
        return [Root(value, end)]
    start, period = value.subs(k, 0), abs(value.diff(k))
    if bounds is None or not period.is_number or (bounds[1] - bounds[0]) / period > _MOST_ROOTS:
        raise Stuck
    first, last = (math.floor((each - start) / period) for each in bounds)
    return [_angle(sp.expand(start + turn * period), setting) for turn in range(first, last + 2)]


def _angle(value: sp.Expr, setting: Setting) -> Root:
    return Root(value, equation(Letter(setting.unknown), angle(value, setting.in_degrees)))


def _recognised(line: Relation, setting: Setting, size: float) -> Root | None:
    """A fraction, or a fraction of π, is taken if it fits to the last digit. A hole in the graph is no root."""
    x, gap = setting.unknown, function(Operation("-", *line.sides))
    for unit in (sp.S.One, sp.pi):
        guess = unit * sp.Rational(Fraction(size / float(unit)).limit_denominator(100))
        if is_near(float(guess), size) and gap({x: float(guess)}) == 0:
            return _angle(guess, setting)
        if is_near(float(guess), size) and math.isnan(gap({x: float(guess)})):
            return None
    return Root(sp.Float(size, 10), root_line(x, sp.Float(size, 10)))


def _general(line: Relation, setting: Setting) -> Roots:
    try:
        ends = candidates(line, setting)
    except NoSteps as error:
        raise Stuck from error
    kept = [each for each in ends if _always_fits(line, each, setting)]
    reached = [float(each.value) for end in kept for each in members(end, setting, _AROUND_ZERO)]
    scanned = scan(line, setting.unknown, _AROUND_ZERO)
    checked = all(_is_among(each, reached) or not _recognised(line, setting, each) for each in scanned)
    return Roots(tuple(Root(sp.expand(value_of(each)), each) for each in kept), checked)


def _always_fits(line: Relation, end: Relation, setting: Setting) -> bool:
    """Raises Stuck for a general solution that fits on some turns only."""
    value, is_true = function(end.sides[1]), test(line)
    verdicts = {is_true({setting.unknown: value({setting.turns: turn})}) for turn in _TURNS}
    if len(verdicts) > 1:
        raise Stuck
    return verdicts.pop()
