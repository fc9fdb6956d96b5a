"""Statements that two formulas agree at every input: parity, periods, symmetry and equal graphs."""

from dataclasses import replace

import numpy as np
import sympy as sp
from sympy.core.function import AppliedUndef

from workings.notation.tree import Call, Letter, Node, Relation
from workings.solver.exams.analysis.cutting import edges, truth
from workings.solver.exams.analysis.functions import function_of, input_of, orbit_lines
from workings.solver.exams.analysis.givens import Statement, free_letters
from workings.solver.exams.analysis.naming import candidates
from workings.solver.exams.analysis.numeric import Env, Fails, X, generic, is_true, sign
from workings.solver.exams.analysis.parameters import Condition, condition, plainly
from workings.solver.exams.analysis.profiles import Function
from workings.solver.exams.analysis.rules import Analysis
from workings.solver.exams.analysis.scope import Scope, compared
from workings.solver.exams.analysis.symmetry import V, laws_of, solved_for_start
from workings.solver.exams.analysis.tangents import point_of
from workings.solver.roots import Stuck

Sides = tuple[Function, Function]

_TRIALS = np.concatenate([np.linspace(-9.1, 9.3, 47), np.linspace(-0.93, 0.97, 12)])
_EXACT_TRIALS = [sp.Rational(n, 7) for n in (2, 9, -3, 23, -16, 37)]


def sides_of(scope: Scope, node: Node) -> Sides | None:
    """The two functions that it says are equal."""
    match node:
        case Call("ForAll", (Letter(name), inner)) if name == scope.givens.variable:
            return sides_of(scope, inner)
        case Call("IsOdd" | "IsEven" as name, (inner,)):
            return _mirrored(function_of(scope, inner), sp.S.Zero, sp.S.Zero if name == "IsOdd" else None)
        case Call("HasPeriod", (inner, length)):
            function = function_of(scope, inner)
            return _moved(function, X + scope.number(length)), function
        case Call("GraphSymmetric", (inner, mirror)):
            center = point_of(scope, mirror) or (
                sp.S.Zero if mirror == Call("AxisY", ()) else input_of(scope, mirror),
                None,
            )
            return _mirrored(function_of(scope, inner), *center)
        case Call("SameGraph", (left, right)):
            return function_of(scope, left), function_of(scope, right)
        case Relation(("=",), (left, right)) if scope.givens.variable in free_letters(node):
            return function_of(scope, left), function_of(scope, right)
    return None


def _moved(function: Function, place: sp.Expr) -> Function:
    return Function(function.at(place), function.inputs.xreplace({X: place}))


def _mirrored(function: Function, x: sp.Expr, y: sp.Expr | None) -> Sides:
    return _moved(function, 2 * x - X), function if y is None else replace(function, body=2 * y - function.body)


def adopt_laws(scope: Scope) -> dict[Statement, bool]:
    """Takes up the symmetries of functions that have no formula, or one for some inputs only.

    Gives the statements that were taken, each with whether there is a formula that must obey it.
    """
    adopted = {}
    for statement in scope.givens.statements:
        with scope.changed(is_abstract=True, guards=[], steps=[]):
            try:
                sides = sides_of(scope, statement.node)
            except Stuck:
                continue
        found = laws_of(sides[0].body - sides[1].body) if sides else None
        if found and not scope.givens.is_fully_defined(found[0]):
            if scope.claim(Call("And", statement.under)) != sp.true or statement.is_for_some:
                raise Stuck
            scope.laws.setdefault(found[0], []).extend(found[1])
            adopted[statement] = found[0] in scope.givens.pieces
    return adopted


def seams(scope: Scope, name: str) -> list[Condition]:
    """Where the stated pieces meet their own images, at 0 and at their ends, the values must agree."""
    pieces = scope.givens.pieces.get(name, ())
    ends = candidates(each for piece in pieces for own in piece.conditions for each in edges(scope.claim(own)))
    found = []
    for place in dict.fromkeys([sp.S.Zero, *ends]):
        lines = orbit_lines(scope, name, place)[0]
        start = next((each for each in map(solved_for_start, lines) if each is not None), None)
        found += [] if start is None else [compared(each.xreplace({V: start}), "=", sp.S.Zero) for each in lines]
    return [plainly(each) for each in dict.fromkeys(found)]


def identity(scope: Scope, node: Node, sides: Sides, is_partial: bool = False) -> Condition:
    """The sides must have one domain, unless the formula is known for only part of it."""
    first, second = sides
    residual, both = first.body - second.body, first.inputs & second.inputs
    if residual.atoms(AppliedUndef):
        raise Stuck
    if is_partial and both.free_symbols <= {X} and not truth(both, {}).spans:
        return plainly(sp.true)
    has_one_domain = not is_partial and isinstance(node, Call) and node.function != "ForAll"
    lopsided = (first.inputs | second.inputs) & Fails(both) if has_one_domain else sp.false

    def test(env: Env) -> bool:
        env = {**generic(residual.free_symbols - {X}), **env}
        shared = truth(both, env).spans
        trials = {**env, X: np.concatenate([_TRIALS, [each.inside() for each in shared]])}
        agrees = np.all((sign(residual, trials) == 0) | ~is_true(both, trials))
        return bool(agrees and (is_partial or shared) and not truth(lopsided, env).spans)

    sample = generic(both.free_symbols - {X})
    places = [each for each in _EXACT_TRIALS if is_true(both, {**sample, X: float(each)})][:3]
    samples = [residual.xreplace({X: each}) for each in places or ([] if is_partial else _EXACT_TRIALS[:3])]
    is_polynomial = residual.is_polynomial(X) and (places or not is_partial)
    lines = sp.Poly(residual, X).coeffs() if is_polynomial else samples
    equations = lines if is_polynomial or not sample else []
    ends = _opposite_ends(first, second) if has_one_domain else []
    found = condition(test, *lines, *(edges(both) if sample else ()), equations=[*equations, *ends])
    rule = {"IsOdd": Analysis.ODD, "IsEven": Analysis.EVEN}.get(getattr(node, "function", ""), Analysis.IDENTITY)
    symbols = frozenset(
        found.symbols | (residual.free_symbols - {X} if found.equations or sample or is_partial else set())
    )
    return replace(
        found, symbols=symbols, steps=lambda: [scope.write.step(rule, scope.write.equal(first.body, second.body))]
    )


def _opposite_ends(first: Function, second: Function) -> list[sp.Expr]:
    """An interval that is its own mirror image has the same sum of ends as that image."""
    parts = [sp.And.make_args(each.inputs) for each in (first, second)]
    is_interval = all(len(own) == 2 and all(_is_a_bound(each) for each in own) for own in parts)
    ends = [list(candidates(edges(each.inputs))) for each in (first, second)]
    return [sum(ends[0]) - sum(ends[1])] if is_interval and len(ends[0]) == len(ends[1]) == 2 else []


def _is_a_bound(claim: sp.Basic) -> bool:
    return bool(claim.is_Relational and claim.rel_op not in ("==", "!=") and (claim.lhs - claim.rhs).diff(X).is_number)
