"""Tangents to a graph, and what is said of them as lines."""

import sympy as sp

from workings.notation.tree import Call, Letter, Node, Relation
from workings.solver.exams.analysis import narration
from workings.solver.exams.analysis.cutting import slope
from workings.solver.exams.analysis.functions import function_of, input_of
from workings.solver.exams.analysis.naming import tidy
from workings.solver.exams.analysis.numeric import X
from workings.solver.exams.analysis.profiles import Function, piece
from workings.solver.exams.analysis.scope import CLAIMS, NUMBERS, Scope, compared, means
from workings.solver.exams.analysis.sets import substituted
from workings.solver.roots import Stuck


def _named(scope: Scope, node: Node) -> Node:
    return scope.givens.names.get(node.name, node) if isinstance(node, Letter) else node


def point_of(scope: Scope, node: Node) -> tuple[sp.Expr, sp.Expr] | None:
    match _named(scope, node):
        case Call("TheOrigin"):
            return sp.S.Zero, sp.S.Zero
        case Call("point", (x, y)) | Relation(("=",), (Letter(), Call("point", (x, y)))):
            return scope.number(x), scope.number(y)
    return None


def _state(scope: Scope, claim: sp.Basic) -> None:
    scope.guards += sp.And.make_args(claim)


def _tangent(scope: Scope, curve: Function, at: sp.Expr) -> sp.Expr:
    _state(scope, substituted(curve.inputs, at))
    if curve.body.has(sp.Piecewise):
        curve = Function(_piece_at(curve, at))
    line = curve.at(at) + slope(curve.body).xreplace({X: at}) * (X - at)
    if line.has(sp.zoo, sp.nan) or (slope(curve.body).has(sp.sign) and at.is_number and _has_corner(curve, at)):
        raise Stuck
    scope.steps.append(lambda: narration.tangent(scope.write, curve.body, at, line))
    return line


def _piece_at(curve: Function, at: sp.Expr) -> sp.Expr:
    if not at.is_number:
        raise Stuck
    left, right = (piece(curve.body, {X: float(at) + side}) for side in (-1e-6, 1e-6))
    if left != right:
        raise Stuck
    return left


def _has_corner(curve: Function, at: sp.Expr) -> bool:
    return any(each.args[0].xreplace({X: at}) == 0 for each in curve.body.atoms(sp.Abs))


def _touching(scope: Scope, *things: Node) -> sp.Expr:
    """An unknown for the place where a line touches a curve: one for each such pair."""
    places = scope.givens.touchings
    return scope.symbol(f"t_{places.setdefault(things, len(places) + 1)}")


def line_of(scope: Scope, node: Node) -> sp.Expr:
    """Its y in terms of X."""
    match _named(scope, node):
        case Call("TangentAt", (place, inner)):
            curve, point = function_of(scope, inner), point_of(scope, place)
            at = point[0] if point else input_of(scope, place)
            if point:
                _state(scope, compared(curve.at(at), "=", point[1]))
            return _tangent(scope, curve, at)
        case Call("TangentFrom", (place, inner)) if point := point_of(scope, place):
            line = _tangent(scope, function_of(scope, inner), _touching(scope, place, inner))
            _state(scope, compared(line.xreplace({X: point[0]}), "=", point[1]))
            return line
    line = function_of(scope, node).body
    if not line.has(X) and isinstance(node, Letter) and node.name not in scope.givens.names:
        return scope.symbol(f"k_{node.name}") * X + scope.symbol(f"b_{node.name}")
    if slope(line).has(X):
        raise Stuck
    return line


def _is_a_tangent(scope: Scope, node: Node) -> bool:
    return getattr(_named(scope, node), "function", "") in ("TangentAt", "TangentFrom")


def _same_line(first: sp.Expr, second: sp.Expr) -> sp.Basic:
    start = {X: sp.S.Zero}
    return compared(slope(first), "=", slope(second)) & compared(first.xreplace(start), "=", second.xreplace(start))


@means(CLAIMS, "EquationOf")
def _has_equation(scope: Scope, line: Node, written: Node) -> sp.Basic:
    return _same_line(line_of(scope, line), line_of(scope, written))


@means(CLAIMS, "Touches")
def _touches(scope: Scope, line: Node, curve: Node) -> sp.Basic:
    if not _is_a_tangent(scope, line) and slope(function_of(scope, line).body).has(X):
        line, curve = curve, line
    tangent = _tangent(scope, function_of(scope, curve), _touching(scope, line, curve))
    return _same_line(tangent, line_of(scope, line))


@means(CLAIMS, "On")
def _lies_on(scope: Scope, place: Node, graph: Node) -> sp.Basic:
    if (point := point_of(scope, place)) is None:
        raise Stuck
    curve = Function(line_of(scope, graph)) if _is_a_tangent(scope, graph) else function_of(scope, graph)
    return substituted(curve.inputs & compared(curve.body, "=", point[1]), point[0])


@means(CLAIMS, "IsParallel")
def _is_parallel(scope: Scope, *lines: Node) -> sp.Basic:
    first, second = (line_of(scope, each) for each in lines)
    start = {X: sp.S.Zero}
    return compared(slope(first), "=", slope(second)) & compared(first.xreplace(start), "!=", second.xreplace(start))


@means(CLAIMS, "IsPerpendicular")
def _is_perpendicular(scope: Scope, first: Node, second: Node) -> sp.Basic:
    if second == Call("AxisY", ()):
        return compared(slope(line_of(scope, first)), "=", sp.S.Zero)
    return compared(slope(line_of(scope, first)) * slope(line_of(scope, second)), "=", sp.S.NegativeOne)


@means(NUMBERS, "SlopeOf")
def _slope(scope: Scope, line: Node) -> sp.Expr:
    return slope(line_of(scope, line))


@means(NUMBERS, "Inclination")
def _inclination(scope: Scope, line: Node) -> sp.Expr:
    rate = tidy(_slope(scope, line))
    return sp.Piecewise((sp.atan(rate), rate >= 0), (sp.pi + sp.atan(rate), True))


@means(NUMBERS, "InterceptOn")
def _intercept(scope: Scope, node: Node, axis: Call) -> sp.Expr:
    line = line_of(scope, node)
    height = line.xreplace({X: sp.S.Zero})
    return height if axis == Call("AxisY", ()) else -height / slope(line)
