"""Points, intervals, matrices, named functions and calculus, to and from SymPy. Calculus stays unevaluated."""

from collections.abc import Callable
from functools import reduce
from typing import Any

import sympy as sp
from sympy.core.function import AppliedUndef

from workings.notation.tree import (
    INTERVALS,
    LIMITS,
    Call,
    Group,
    Letter,
    Node,
    Number,
    Relation,
    children,
    letters,
    substitute,
)

ToSympy = Callable[[Node], Any]
FromSympy = Callable[[Any], Node]
_INVERSE = "⁻¹"
_OF_SETS: dict[str, Any] = {
    "union": sp.Union,
    "intersection": sp.Intersection,
    "complement": lambda part, whole: whole - part,
}


def structure_to_sympy(node: Call, convert: ToSympy) -> Any:
    """ValueError or TypeError if the parts do not fit."""
    match node:
        case Call("point", coordinates):
            return sp.Tuple(*map(convert, coordinates))
        case Call(name, (low, high)) if name in INTERVALS:
            return sp.Interval(convert(low), convert(high), name[-2] == "(", name[-1] == ")")
        case Call("set", items):
            return sp.FiniteSet(*map(convert, items))
        case Call(name, parts) if name in _OF_SETS:
            return _OF_SETS[name](*(_as_set(convert(part)) for part in parts))
        case Call("matrix" | "augmented", rows):
            return sp.ImmutableMatrix([[convert(entry) for entry in children(row)] for row in rows])
        case Call("det", (matrix,)):
            return sp.Determinant(convert(matrix)).doit()
        case Call("repeating", (Number(fixed) as start, Number(digits))):
            places = len(fixed.partition(".")[2])
            return convert(start) + sp.Rational(int(digits), (10 ** len(digits) - 1) * 10**places)
        case Call("piecewise", parts):
            values = [*map(convert, parts), sp.true]
            return sp.Piecewise(*zip(values[: len(parts) : 2], values[1::2], strict=True))
        case Call("term", (Letter(name), index)):
            return sp.Indexed(name, convert(index))
        case Call("inverse" | "prime" | "compose" | "combined"):
            return _named(node, convert)
    return _calculus(node, convert)


def _as_set(value: Any) -> sp.Set:
    if isinstance(value, sp.Tuple):
        return sp.Interval.open(*value)
    if not isinstance(value, sp.Set):
        raise TypeError("this is no set")
    return value


def _named(node: Call, convert: ToSympy) -> sp.Expr:
    match node:
        case Call("inverse", (Call(name, arguments),)):
            return sp.Function(name + _INVERSE)(*map(convert, arguments))
        case Call("compose", (*names, argument)):
            return reduce(lambda value, name: sp.Function(letters(name)[0])(value), reversed(names), convert(argument))
        case Call("combined", (operation, argument)):
            return convert(substitute(operation, {name: Call(name, (argument,)) for name in letters(operation)}))
    inner: Node = node
    order = 0
    while isinstance(inner, Call) and inner.function == "prime":
        inner, order = inner.arguments[0], order + 1
    match inner:
        case Call(name, (argument,)):
            at, letter = convert(argument), sp.Dummy("x")
            if at.is_Symbol:
                return sp.Derivative(convert(inner), (at, order))
            return sp.Subs(sp.Derivative(sp.Function(name)(letter), (letter, order)), letter, at)
        case Group() if len(letters(inner)) == 1:
            return sp.Derivative(convert(inner), (sp.Symbol(letters(inner)[0]), order))
    raise ValueError("nothing says which letter varies")


def _calculus(node: Call, convert: ToSympy) -> sp.Expr:
    match node:
        case Call("derivative", (Letter(name) as body, letter)) if body != letter:  # or dy/dx would come to 0
            return sp.Derivative(sp.Function(name)(convert(letter)), convert(letter))
        case Call("derivative", (body, letter)):
            return sp.Derivative(convert(body), convert(letter))
        case Call("sum" | "integral", (body, *bounds)):
            return (sp.Sum if node.function == "sum" else sp.Integral)(convert(body), tuple(map(convert, bounds)))
        case Call(name, (body, letter, target)) if name in LIMITS:
            return sp.Limit(convert(body), convert(letter), convert(target), name.removeprefix("limit") or "+-")
        case Call("evaluated", (body, Letter(name) as letter, low, high)):
            first, last = (
                convert(
                    Call("limit", (body, letter, end)) if convert(end).is_infinite else substitute(body, {name: end})
                )
                for end in (low, high)
            )
            return last - first
    raise ValueError(f"{node.function} has no value")


def structure_from_sympy(expr: Any, write: FromSympy) -> Node | None:
    match expr:
        case sp.MatrixBase():
            return Call("matrix", tuple(Call("row", tuple(map(write, row))) for row in expr.tolist()))
        case sp.Determinant():
            return Call("det", (write(expr.arg),))
        case sp.Interval():
            name = "interval" + "[("[bool(expr.left_open)] + "])"[bool(expr.right_open)]
            return Call(name if name in INTERVALS else "point", (write(expr.start), write(expr.end)))
        case sp.Union() if all(isinstance(part, sp.Interval) for part in expr.args):
            return Call("union", tuple(map(write, expr.args)))
        case sp.Piecewise():
            parts = (part for value, condition in expr.args for part in (value, condition) if part is not sp.true)
            return Call("piecewise", tuple(_chain(part, write) or write(part) for part in parts))
        case sp.Indexed():
            return Call("term", (Letter(str(expr.base)), write(expr.indices[0])))
        case AppliedUndef() if expr.name.endswith(_INVERSE):
            return Call("inverse", (Call(expr.name.removesuffix(_INVERSE), tuple(map(write, expr.args))),))
    return _written_calculus(expr, write)


def _chain(condition: Any, write: FromSympy) -> Node | None:
    """x > 0 and x ≤ 2 as 0 < x ≤ 2."""
    if not isinstance(condition, sp.And) or not all(hasattr(part, "lts") for part in condition.args):
        return None
    for first, second in (condition.args, condition.args[::-1]) if len(condition.args) == 2 else ():
        if first.gts == second.lts:
            signs: Any = tuple("<=" if "=" in part.rel_op else "<" for part in (first, second))
            return Relation(signs, (write(first.lts), write(first.gts), write(second.gts)))
    return None


def _written_calculus(expr: Any, write: FromSympy) -> Node | None:
    match expr:
        case sp.Sum() | sp.Integral():
            name = "sum" if isinstance(expr, sp.Sum) else "integral"
            return reduce(lambda body, ends: Call(name, (body, *map(write, ends))), expr.limits, write(expr.function))
        case sp.Limit():
            body, letter, target, side = expr.args
            name = "limit" if str(side) == "+-" or target.is_infinite else f"limit{side}"
            return Call(name, (write(body), write(letter), write(target)))
        case sp.Derivative():
            return reduce(lambda body, by: Call("derivative", (body, write(by))), expr.variables, write(expr.expr))
        case sp.Subs() if isinstance(expr.expr, sp.Derivative) and expr.expr.expr.args == tuple(expr.variables):
            applied = write(expr.expr.expr.func(*expr.point))
            return reduce(lambda inner, _: Call("prime", (inner,)), expr.expr.variables, applied)
    return None
