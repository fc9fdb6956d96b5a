"""Solution sets: a statement can turn from true to false only at a critical point, so one test settles each piece."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import sympy as sp

from workings.notation.tree import Call, Listing, Negative, Node, Operation, Relation, equation, letters, walk
from workings.solver.roots import Stuck
from workings.solver.steps.terms import ONE, ZERO, holds
from workings.solver.topics.equations.exercise import Exercise, Setting, is_periodic
from workings.solver.topics.equations.finding import Endless, divisors, roots
from workings.solver.topics.equations.radicals import radical
from workings.solver.topics.equations.sampling import test
from workings.solver.topics.equations.scanning import Bounds, samples
from workings.solver.topics.equations.writing import as_inequalities

_POLES = {"tan": "cos", "sec": "cos", "cot": "sin", "csc": "sin"}


def links(statement: Node) -> list[Relation]:
    """Where each comparison is an equality."""
    relations = (each for each in walk(statement) if isinstance(each, Relation))
    return [equation(*pair) for each in relations for pair in pairwise(each.sides)]


def _edges(statement: Node, unknown: str) -> Iterator[Relation]:
    yield from (equation(each, ZERO) for each in divisors(statement, unknown))
    for part in walk(statement):
        match part:
            case Call("log" | "lg" | "ln" | "abs", (inside, *base)):
                yield from (equation(inside, ZERO), *(equation(each, end) for each in base for end in (ZERO, ONE)))
            case Call("arcsin" | "arccos", (inside,)):
                yield from (equation(inside, ONE), equation(inside, Negative(ONE)))
            case Call(name, arguments) if name in _POLES:
                yield equation(Call(_POLES[name], arguments), ZERO)
            case Call() | Operation("^") if found := radical(part):
                yield equation(found[0], ZERO)


def critical_points(statement: Node, setting: Setting, bounds: Bounds | None = None) -> tuple[list[sp.Expr], bool]:
    """In order, and whether they passed their checks."""
    if is_periodic(statement, setting.unknown) and bounds is None:
        raise Stuck
    found: dict[float, sp.Expr] = {}
    checked = True
    for line in dict.fromkeys([*links(statement), *_edges(statement, setting.unknown)]):
        try:
            own = (
                roots(line, replace(setting, is_complex=False, method=None), bounds)
                if holds(line, setting.unknown)
                else None
            )
        except Endless:
            continue
        found |= {float(f"{float(each.value):.12g}"): each.value for each in own.real} if own else {}
        checked &= own is None or own.checked
    return [found[each] for each in sorted(found)], checked


def stretches(points: list[sp.Expr]) -> list[tuple[sp.Interval, sp.Rational]]:
    """The open intervals between the points, each with an easy number inside it."""
    return [(sp.Interval.open(*ends), _easy(*map(float, ends))) for ends in pairwise([-sp.oo, *points, sp.oo])]


def _easy(low: float, high: float) -> sp.Rational:
    if low < 0 < high:
        return sp.S.Zero
    if high <= 0:
        return -_easy(-high, -low)
    scale = next(each for each in (1, 2, *(10**n for n in range(1, 40))) if (math.floor(low * each) + 1) / each < high)
    return sp.Rational(math.floor(low * scale) + 1, scale)


def solution_set(statement: Node, setting: Setting, bounds: Bounds | None = None) -> tuple[sp.Set, bool]:
    """The check compares the set with the statement itself at over a thousand other points."""
    points, checked = critical_points(statement, setting, bounds)
    is_true, x = test(statement), setting.unknown
    inside = [each for each, trial in stretches(points) if is_true({x: float(trial)})]
    ends = [each for each in points if test(statement, 1e-7 if each.is_Float else 1e-9)({x: float(each)})]
    found = sp.Union(*inside, sp.FiniteSet(*ends))
    is_member = test(as_inequalities(found, x, decimals=False))
    return found, checked and all(is_true({x: at}) == is_member({x: at}) for at in trials(statement, bounds))


def trials(statement: Node, bounds: Bounds | None) -> list[float]:
    """Far out an exponential overflows, and there and near 0 rounding parts the sides of an identity."""
    is_steep = any(_is_exponential(each) for each in walk(statement))
    is_equal = any(isinstance(each, Relation) and "=" in each.operators for each in walk(statement))
    return [each for each in samples(bounds) if 0.005 < abs(each) < (12 if is_steep else 50 if is_equal else 1e5)]


def _is_exponential(part: Node) -> bool:
    match part:
        case Operation("^", _, exponent):
            return bool(letters(exponent))
    return isinstance(part, Call) and part.function == "exp"


def window(exercise: Exercise) -> Bounds | None:
    """The stretch to which the conditions confine a trigonometric problem."""
    x = exercise.setting.unknown
    if not is_periodic(exercise.statement, x):
        return None
    given = exercise.statement.items if type(exercise.statement) is Listing else ()
    limits = tuple(each for each in (*exercise.conditions, *given) if not is_periodic(each, x))
    if not limits:
        return None
    allowed = solution_set(Listing(limits), exercise.setting)[0]
    if allowed.is_empty or not (allowed.inf.is_finite and allowed.sup.is_finite):
        raise Stuck
    return float(allowed.inf), float(allowed.sup)
