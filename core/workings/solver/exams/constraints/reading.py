"""From terms and trees to values and conditions, by way of the subjects' hooks."""

from __future__ import annotations

import operator as arithmetic
from itertools import pairwise, permutations
from typing import TYPE_CHECKING, Any

import sympy as sp

from workings.logic.terms import Apply, FormError, Pointer, Term
from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Constant, Group, Letter, Listing, Negative, Node, Number, Operation, Relation
from workings.solver.exams.constraints import hooks
from workings.solver.exams.constraints.conditions import OPPOSITES, Reason
from workings.solver.exams.constraints.values import Several, members
from workings.solver.roots import Stuck

if TYPE_CHECKING:
    from workings.solver.exams.constraints.scene import Scene

_HIGHEST_POWER = 5000
_ARITHMETIC = {"+": arithmetic.add, "-": arithmetic.sub, "*": arithmetic.mul, "/": arithmetic.truediv}
_SPELLINGS = {"·": "*", "÷": "/"}


def value(scene: Scene, term: Term) -> Any:
    if isinstance(term, Apply):
        return _meaning(scene, term)
    if not term.token.tree:
        return scene.named(term.key)
    return scene.evaluate(term.token.tree)


def _meaning(scene: Scene, term: Apply) -> Any:
    for hook in hooks.HOOKS.get(term.predicate, ()):
        arguments = term.arguments if hook in hooks.RAW else tuple(map(scene.value, term.arguments))
        if (result := hooks.spread(hook, scene, arguments)) is not NotImplemented:
            return result
    raise Stuck(f"{term.predicate.name} has no meaning here")


def evaluate(scene: Scene, node: Node) -> Any:
    if isinstance(node, Letter) and node.name in scene.names.bound:
        return scene.names.bound[node.name]
    if (found := hooks.first("reads", scene, node)) is not NotImplemented:
        return found
    match node:
        case Number() | Constant("pi" | "infinity") | Call("mixed" | "repeating"):
            return to_sympy(node)
        case Constant("e"):
            return sp.E
        case Letter(name):
            return scene.named(name)
        case Group(inner):
            return scene.evaluate(inner)
        case Negative(operand):
            return operate(scene, "*", sp.S.NegativeOne, scene.evaluate(operand))
        case Operation(sign, left, right):
            return operate(scene, _SPELLINGS.get(sign, sign), scene.evaluate(left), scene.evaluate(right))
        case Call(function, arguments):
            return call(scene, function, *map(scene.evaluate, arguments))
        case Listing(items):
            return Several(tuple(map(scene.evaluate, items)))
        case Relation(("=",), (Letter() as name, Call("point"))):
            scene.state(node)
            return scene.evaluate(name)
    raise Stuck("this formula has no value here")


def call(scene: Scene, function: str, *arguments: Any) -> Any:
    for hook in hooks.HOOKS.get(("call", function), ()):
        if (result := hooks.spread(hook, scene, arguments)) is not NotImplemented:
            return result
    raise Stuck(f"{function} has no meaning here")


def operate(scene: Scene, operator: str, left: Any, right: Any) -> Any:
    if isinstance(left, Several) or isinstance(right, Several):
        return Several(tuple(operate(scene, operator, one, two) for one in members(left) for two in members(right)))
    if not (isinstance(left, sp.Expr) and isinstance(right, sp.Expr)):
        if (result := hooks.first("operates", scene, operator, left, right)) is not NotImplemented:
            return result
        left, right = scene.number(left), scene.number(right)
    if operator != "^":
        return _ARITHMETIC[operator](left, right)
    if right.is_number and not (right.is_finite and abs(right) <= _HIGHEST_POWER):
        raise Stuck("the power is too high")
    if left.is_Rational and right.is_Rational and max(abs(left.p), left.q).bit_length() * abs(right) > 10**5:
        raise Stuck("the power is too high")
    if left.is_number and right.is_Rational and right.q % 2 and left.is_negative:
        return (-1) ** (right.p % 2) * (-left) ** right
    return left**right


def state(scene: Scene, claim: Term | Node) -> None:
    if isinstance(claim, Apply):
        _meaning(scene, claim)
    elif isinstance(claim, Pointer):
        if not claim.token.tree:
            raise FormError("a word is not a claim")
        state(scene, claim.token.tree)
    elif hooks.first("states", scene, claim) is NotImplemented:
        _state_written(scene, claim)


def _state_written(scene: Scene, node: Node) -> None:
    match node:
        case Listing(items):
            for item in items:
                state(scene, item)
        case Group(inner):
            state(scene, inner)
        case Call("or", items):
            state(scene, items[scene.choose(len(items))])
        case Relation(operators, sides):
            for sign, (left, right) in zip(operators, pairwise(sides), strict=True):
                values = scene.evaluate(left), scene.evaluate(right)
                if sign != "=" or frozenset((left, right)) not in scene.names.spent:
                    relate(scene, sign, *values)
        case _:
            raise FormError("this formula claims nothing")


def relate(scene: Scene, operator: str, left: Any, right: Any) -> None:
    if left is right and operator == "=" and not scene.names.is_supposing:
        return
    if isinstance(left, Several) or isinstance(right, Several):
        for one, two in _pairs(scene, operator, left, right):
            relate(scene, operator, one, two)
        return
    are_numbers = isinstance(left, sp.Expr) and isinstance(right, sp.Expr)
    if not are_numbers and hooks.first("relates", scene, operator, left, right) is not NotImplemented:
        return
    if operator not in OPPOSITES:
        raise Stuck(f"{operator} has no meaning here")
    scene.require(left, operator, right, Reason.GIVEN)


def _pairs(scene: Scene, operator: str, left: Any, right: Any) -> list[tuple[Any, Any]]:
    """The fewer are each equal to a different one of the more. Any other relation holds for all."""
    if operator != "=":
        return [(one, two) for one in members(left) for two in members(right)]
    few, many = sorted((members(left), members(right)), key=len)
    is_free = len(few) == len(many) and any(
        isinstance(each, Several) and each.interchangeable for each in (left, right)
    )
    orders = [many] if is_free else list(permutations(many, len(few)))
    pairs = list(zip(few, orders[scene.choose(len(orders))], strict=True))
    return pairs if len(members(left)) <= len(members(right)) else [(two, one) for one, two in pairs]
