"""A set is the claim that a number belongs to it."""

from itertools import product

import numpy as np
import sympy as sp
from sympy.core.function import AppliedUndef

from workings.notation.tree import (
    INTERVALS,
    Call,
    Constant,
    Group,
    Letter,
    Node,
    Operation,
    Relation,
    children,
    letters,
)
from workings.solver.exams.analysis.cutting import edges, truth
from workings.solver.exams.analysis.forms import explicit_curve
from workings.solver.exams.analysis.functions import function_of, input_of
from workings.solver.exams.analysis.givens import SETS
from workings.solver.exams.analysis.naming import named, tidy
from workings.solver.exams.analysis.numeric import Fails, X, gap, is_true
from workings.solver.exams.analysis.profiles import Function, Profile
from workings.solver.exams.analysis.scope import CLAIMS, Scope, compared, means
from workings.solver.exams.analysis.symmetry import inverse
from workings.solver.exams.analysis.writing import as_claim
from workings.solver.roots import Stuck, real_solutions

_BY_LETTER = {"R": "reals", "Z": "integers", "N": "naturals"}
_INTEGER = sp.Eq(sp.sin(sp.pi * X), 0)  # so that the integers are found as zeros are
_NUMBER_SETS = {
    "reals": sp.true,
    "empty": sp.false,
    "integers": _INTEGER,
    "naturals": _INTEGER & (X >= 0),
    "positive_integers": _INTEGER & (X >= 1),
}
_MOST_CHOICES = 20_000


def resolved(scope: Scope, node: Node) -> Node:
    match node:
        case Letter(name) if name in scope.givens.names:
            return resolved(scope, scope.givens.names[name])
        case Group(inner) | Relation(("=",), (Letter(), Call() as inner)) if is_a_set(scope, inner):
            return resolved(scope, inner)
        case Call("Intersection", parts) if all(is_a_set(scope, each) for each in parts):
            return Call("intersection", parts)
    return node


def is_a_set(scope: Scope, node: Node) -> bool:
    match resolved(scope, node):
        case Call(name, _):
            return name in SETS
        case Constant(name):
            return name in _NUMBER_SETS
    return False


def members(scope: Scope, node: Node) -> sp.Basic:
    """The claim that X is in it."""
    match resolved(scope, node):
        case Letter(name) if name in _BY_LETTER:
            return _NUMBER_SETS[_BY_LETTER[name]]
        case Constant(name) if name in _NUMBER_SETS:
            return _NUMBER_SETS[name]
        case Call("set" | "List", items):
            return _listed(scope, items)
        case Call(name, (low, high)) if name == "point" or name in INTERVALS:
            above = compared(X, ">=" if "[" in name else ">", scope.number(low))
            return above & compared(X, "<=" if "]" in name else "<", scope.number(high))
        case Call("union" | "intersection" as name, parts):
            return (sp.Or if name == "union" else sp.And)(*(members(scope, each) for each in parts))
        case Call("complement", (inner, *whole)) if whole or scope.givens.universe:
            return members(scope, [*whole, scope.givens.universe][0]) & Fails(members(scope, inner))  # type: ignore[arg-type]
        case Call("set_of", (element, *conditions)):
            return _built(scope, element, conditions)
        case Call(name, parts):
            return _of_a_function(scope, name, parts)
    raise Stuck


def _listed(scope: Scope, items: tuple[Node, ...]) -> sp.Basic:
    """The elements of a set are all different."""
    with scope.changed(bound={}):
        values = [scope.number(each) for each in items]
    pairs = ((a, b) for n, a in enumerate(values) for b in values[:n] if (a - b).free_symbols or a == b)
    scope.guards += [compared(a, "!=", b) for a, b in pairs]
    return sp.Or(*(compared(X, "=", each) for each in values))


def _of_a_function(scope: Scope, name: str, parts: tuple[Node, ...]) -> sp.Basic:
    match name, parts:
        case "DomainOf", (inner,):
            found = function_of(scope, inner)
            if {each.name for each in found.body.atoms(AppliedUndef)} - scope.givens.domains.keys():
                raise Stuck
            return found.inputs
        case "SolutionSet", (inner,):
            return sp.And(scope.claim(inner), scope.stretch, *map(scope.claim, scope.givens.everywhere))
        case "Roots" | "Intersection", _:
            found = crossing(scope, Call(name, parts))
            return found.inputs & compared(found.body, "=", sp.S.Zero)
        case "RangeOf", (inner,):
            return _outputs(function_of(scope, inner))
    raise Stuck


def crossing(scope: Scope, node: Call) -> Function:
    """The function whose zeros are the roots of an equation, or the places where two graphs meet."""
    if node.function == "Intersection":
        first, second = (function_of(scope, each) for each in node.arguments)
        return Function(first.body - second.body, first.where & second.where, first.stretch & second.stretch)
    return function_of(scope, _as_difference(scope, node.arguments[0]))


def _as_difference(scope: Scope, node: Node) -> Node:
    match node:
        case Call("Over", (inner, interval)):
            return Call("Over", (_as_difference(scope, inner), interval))
        case Relation(("=",), (left, right)) if explicit_curve(node) is None:
            pieces = scope.givens.pieces.get(left.function, ()) if isinstance(left, Call) else ()
            return left if any(each.body == right for each in pieces) else Operation("-", left, right)
    return node


def _outputs(function: Function) -> sp.Basic:
    if function.symbols:
        raise Stuck
    return as_claim(Profile(function, {}).outputs())


def _built(scope: Scope, element: Node, conditions: list[Node]) -> sp.Basic:
    if isinstance(element, Relation):
        element, conditions = element.sides[0], [element, *conditions]
    own = element.name if isinstance(element, Letter) else ""
    helpers = _helpers(conditions, own) if own else list(letters(element))
    if not helpers:
        with scope.binding(**{own: X}):
            return sp.And(*map(scope.claim, conditions))
    formulas = [each for each in conditions if _gives(each, own)]
    rest = [each for each in conditions if each not in formulas]
    if own and not formulas:
        return _inputs_of_curve(scope, own, conditions)
    bounds = [each for each in rest if own in letters(each)]
    found = _image(scope, children(formulas[0])[1] if own else element, helpers, [c for c in rest if c not in bounds])
    with scope.binding(**{own: X}):
        return sp.And(found, *map(scope.claim, (*bounds, *formulas[1:])))


def _gives(condition: Node, name: str) -> bool:
    return isinstance(condition, Relation) and condition.operators == ("=",) and condition.sides[0] == Letter(name)


def _helpers(conditions: list[Node], own: str) -> list[str]:
    """The n of {x | x = 2n, n ∈ Z}, and the x of {y | y = x²}."""
    ranging = [letters(each)[0] for each in conditions if isinstance(each, Relation) and each.operators == ("∈",)]
    used = [name for each in conditions for name in letters(each) if name in ("x", "y")]
    return [each for each in dict.fromkeys([*ranging, *used]) if each != own]


def _inputs_of_curve(scope: Scope, own: str, conditions: list[Node]) -> sp.Basic:
    """{x | y = ln x}."""
    with scope.binding(**{own: X}):
        found = [
            scope.guarded(curve)[1] if (curve := explicit_curve(each)) else scope.claim(each) for each in conditions
        ]
    if any(letter.name == "y" for each in found for letter in each.free_symbols):
        raise Stuck
    return sp.And(*found)


def _image(scope: Scope, formula: Node, helpers: list[str], conditions: list[Node]) -> sp.Basic:
    symbols = [X] if len(helpers) == 1 else [sp.Dummy(each, real=True) for each in helpers]
    with scope.binding(**dict(zip(helpers, symbols, strict=True))):
        body, where = scope.guarded(formula)
        where = sp.And(where, *map(scope.claim, conditions))
    if len(helpers) == 1 and body.diff(X).is_number and body.has(X):
        return where.xreplace({X: inverse(body, X)})
    if len(helpers) == 1 and not truth(_closed(where, symbols), {}).is_discrete:
        return _outputs(Function(body, where))
    values = {tidy(body.xreplace(dict(zip(symbols, each, strict=True)))) for each in choices(where, symbols)}
    return sp.Or(*(sp.Eq(X, each) for each in values))


def _closed(claim: sp.Basic, symbols: list[sp.Symbol]) -> sp.Basic:
    if claim.free_symbols - set(symbols):
        raise Stuck
    return claim


def choices(claim: sp.Basic, symbols: list[sp.Symbol]) -> list[tuple[sp.Expr, ...]]:
    """All the ways to make it true, if they are finitely many."""
    parts = sp.And.make_args(_closed(claim, symbols))
    alone = [sp.And(*(each for each in parts if each.free_symbols == {s})).xreplace({s: X}) for s in symbols]
    regions = [truth(each, {}) for each in alone]
    if not all(each.is_discrete for each in regions):
        return _by_equations(claim, symbols)
    if np.prod([len(each.spans) for each in regions]) > _MOST_CHOICES:
        raise Stuck
    exact = ([s.low for s in named(found, edges(own), {}).spans] for found, own in zip(regions, alone, strict=True))
    trials = list(product(*exact))
    columns = np.array(trials, dtype=float).reshape(-1, len(symbols)).T
    env = {X: np.zeros(len(trials))} | dict(zip(symbols, columns, strict=True))
    found = [each for each, ok in zip(trials, is_true(claim, env), strict=True) if ok]
    if any(any(each.goes_on) for each in regions) and (not found or any(abs(v) > 20 for each in found for v in each)):
        raise Stuck
    return found


def _by_equations(claim: sp.Basic, symbols: list[sp.Symbol]) -> list[tuple[sp.Expr, ...]]:
    lines = [gap(each) for each in sp.And.make_args(claim) if isinstance(each, sp.Eq) and not each.has(sp.sin)]
    found = real_solutions(lines, symbols)
    if any(len(each) < len(symbols) for each in found):
        raise Stuck
    kept = (each for each in found if is_true(claim, {letter: float(at) for letter, at in each.items()}))
    return list(dict.fromkeys(tuple(each[letter] for letter in symbols) for each in kept))


def pairs(scope: Scope, node: Node) -> list[tuple[sp.Expr, ...]] | None:
    """The members of a set of points, or None for a set of numbers."""
    symbols = [sp.Dummy(each, real=True) for each in "xy"]
    claim = _pair_claim(scope, node, symbols)
    return None if claim is None else choices(claim, symbols)


def _pair_claim(scope: Scope, node: Node, symbols: list[sp.Symbol]) -> sp.Basic | None:
    match resolved(scope, node):
        case Call("set_of", (Call("point", (Letter(first), Letter(second))), *conditions)):
            with scope.binding(**dict(zip((first, second), symbols, strict=True))):
                return sp.And(*map(scope.claim, conditions))
        case Call("intersection", parts):
            found = [_pair_claim(scope, each, symbols) for each in parts]
            return None if None in found else sp.And(*found)
    return None


@means(CLAIMS, "∈")
def _belongs(scope: Scope, element: Node, whole: Node) -> sp.Basic:
    with scope.changed(guards=[]):
        at, guards = input_of(scope, element), scope.guards
    return sp.And(substituted(members(scope, whole), at), *guards)


def substituted(claim: sp.Basic, at: sp.Expr) -> sp.Basic:
    if claim.is_Relational:
        sign = claim.rel_op.replace("==", "=")
        return compared(claim.lhs.xreplace({X: at}), sign, claim.rhs.xreplace({X: at}))
    return claim.func(*(substituted(each, at) for each in claim.args)) if claim.args else claim


@means(CLAIMS, "∉")
def _is_outside(scope: Scope, element: Node, whole: Node) -> sp.Basic:
    return Fails(_belongs(scope, element, whole))


@means(CLAIMS, "IsInteger")
def _is_integer(scope: Scope, element: Node) -> sp.Basic:
    return _belongs(scope, element, Constant("integers"))
