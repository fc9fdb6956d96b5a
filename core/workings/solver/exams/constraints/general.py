"""The meaning of what every subject says: comparisons, arithmetic, connectives and the common functions."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import sympy as sp

from workings.logic import predicates as p
from workings.logic.exams import general as g
from workings.logic.terms import Pointer, Predicate, Term
from workings.notation.tree import Call, Constant, Letter, Node, Relation
from workings.solver.exams.constraints.conditions import OPPOSITES, Reason
from workings.solver.exams.constraints.hooks import calls, means, states
from workings.solver.exams.constraints.naming import key_of
from workings.solver.exams.constraints.reading import call
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.constraints.values import Several, absolute, members
from workings.solver.roots import Stuck

_FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{name: getattr(sp, name) for name in ("sqrt", "sin", "cos", "tan", "exp")},
    **{"arcsin": sp.asin, "arccos": sp.acos, "arctan": sp.atan, "ln": sp.log, "abs": absolute},
    "cot": lambda angle: sp.cos(angle) / sp.sin(angle),
    "sec": lambda angle: 1 / sp.cos(angle),
    "csc": lambda angle: 1 / sp.sin(angle),
    "log": lambda value, base=10: sp.log(value) / sp.log(base),
    "lg": lambda value: sp.log(value) / sp.log(10),
    "root": lambda value, index: sp.real_root(value, index) if value.is_number else value ** (1 / index),
    "degrees": lambda value: value * sp.pi / 180,
    "percent": lambda value: value / 100,
    "min": lambda *values: sp.Min(*values, evaluate=False),
    "max": lambda *values: sp.Max(*values, evaluate=False),
    "plusminus": lambda *values: Several((sum(values[:-1]) + values[-1], sum(values[:-1]) - values[-1])),
}
_CALLED = {p.ROOT: "sqrt", g.ABS: "abs", g.SIN: "sin", g.COS: "cos", g.TAN: "tan", g.DEGREES: "degrees"}
_COMPARISONS = {p.LESS: "<", p.GREATER: ">", p.AT_MOST: "<=", p.AT_LEAST: ">="}
_INTERVALS = {"point": ("<", "<"), "interval[]": ("<=", "<="), "interval[)": ("<=", "<"), "interval(]": ("<", "<=")}
_WHOLE_FROM = {"integers": None, "naturals": 0, "positive_integers": 1}


def _teach_function(name: str) -> None:
    calls(name)(lambda scene, *values: _FUNCTIONS[name](*map(scene.number, values)))


def _teach(predicate: Predicate, action: Callable[..., Any], name: str) -> None:
    means(predicate, whole=True)(lambda scene, *values: action(scene, name, *values))


for _name in _FUNCTIONS:
    _teach_function(_name)
for _predicate, _name in _CALLED.items():
    _teach(_predicate, call, _name)
for _predicate, _name in _COMPARISONS.items():
    _teach(_predicate, Scene.relate, _name)
for _predicate in (p.PLUS, p.MINUS, p.TIMES, p.OVER, p.POWER):
    _teach(_predicate, Scene.operate, _predicate.name)


@calls("ratio")
def _ratio(scene: Scene, *values: Any) -> Any:
    return scene.operate("/", *values) if len(values) == 2 else NotImplemented


@means(p.HOLDS, g.AND, raw=True)
def _holds(scene: Scene, *claims: Term) -> None:
    for claim in claims:
        scene.state(claim)


@means(g.OR, raw=True)
def _either(scene: Scene, *claims: Term) -> None:
    scene.state(claims[scene.choose(len(claims))])


@means(g.EXISTS, raw=True)
def _exists(scene: Scene, _letter: Term, claim: Term) -> None:
    """Every unknown is one that exists."""
    if scene.names.is_supposing:
        raise Stuck("cannot deny that something exists")
    scene.state(claim)


@means(g.NOT, raw=True)
def deny(scene: Scene, claim: Term | Node) -> None:
    """One of the claim's conditions fails. That is its denial only if it has no unknowns or choices of its own."""
    names, start, told = scene.names, len(scene.conditions), len(scene.story)
    if names.is_supposing:
        raise Stuck("a denial within a denial")
    names.is_supposing, names.lasting = True, []
    scene.state(claim)
    names.is_supposing = False
    made = list(enumerate(scene.conditions))[start:]
    denied = [each for at, each in made if not any(low <= at < high for low, high in names.lasting)]
    scene.conditions[start:] = [each for _at, each in made if each not in denied]
    scene.story[told:] = [each for each in scene.story[told:] if each not in denied]
    broken = scene.one_of(Several(tuple(denied)))
    scene.require(broken.left, OPPOSITES[broken.operator], broken.right, Reason.GIVEN)


@means(p.EQUALS, raw=True)
def _equals(scene: Scene, left: Term, right: Term) -> None:
    values = scene.value(left), scene.value(right)
    if frozenset((left, right)) not in scene.names.spent:
        scene.relate("=", *values)


@means(p.VALUE, whole=True)
def _itself(scene: Scene, value: Any) -> Any:
    return value


def _teach_member(predicate: Predicate) -> None:
    means(predicate, raw=True)(lambda scene, word: scene.named(key_of(predicate(word))))


for _predicate in p.MEMBERS:
    _teach_member(_predicate)


@means(p.OPPOSITE)
def _opposite(scene: Scene, value: Any) -> Any:
    return scene.operate("*", sp.S.NegativeOne, value)


@means(p.LIST, whole=True)
def _listed(scene: Scene, first: Any, rest: Any) -> Several:
    return Several((*members(first), *members(rest)))


@means(g.ONE_OF, whole=True)
def _one_of(scene: Scene, value: Any) -> Any:
    return scene.one_of(value)


@means(g.IS_INTEGER)
def _is_integer(scene: Scene, value: Any) -> None:
    amount = scene.number(value)
    if scene.names.is_supposing:
        raise Stuck("cannot deny that a number is whole")
    if amount.is_Symbol:
        scene.integers.add(amount)
    else:
        scene.equal(amount, scene.unknown("k", integer=True))


@means(g.IN, raw=True)
def _is_in(scene: Scene, item: Term, where: Term) -> Any:
    if isinstance(where, Pointer) and where.token.tree and _is_set_of_numbers(where.token.tree):
        return _confine(scene, scene.value(item), where.token.tree)
    return scene.relate("∈", scene.value(item), scene.value(where))


@states
def _membership(scene: Scene, node: Node) -> Any:
    match node:
        case Relation(("∈",), (item, where)) if _is_set_of_numbers(where):
            return _confine(scene, scene.evaluate(item), where)
        case Relation(("∉",), (_, Call(function))) if function in _INTERVALS:
            return deny(scene, replace(node, operators=("∈",)))
        case Relation(operators, sides) if set(operators) == {"="} and all(map(_is_long_ratio, sides)):
            return _in_proportion(scene, sides)
    return NotImplemented


def _is_long_ratio(node: Node) -> bool:
    return isinstance(node, Call) and node.function == "ratio" and len(node.arguments) > 2


def _in_proportion(scene: Scene, sides: tuple[Any, ...]) -> None:
    first, *others = ([scene.number(scene.evaluate(each)) for each in side.arguments] for side in sides)
    for other in others:
        if len(other) != len(first):
            raise Stuck("the ratios have different lengths")
        for one, two in zip(first[1:], other[1:], strict=True):
            scene.equal(one / first[0], two / other[0], Reason.GIVEN)


def _is_set_of_numbers(node: Node) -> bool:
    if isinstance(node, Call):
        return node.function in (*_INTERVALS, "union", "set")
    return node == Letter("R") or (isinstance(node, Constant) and node.name in ("reals", *_WHOLE_FROM))


def _confine(scene: Scene, value: Any, where: Node) -> None:
    for item in members(value):
        match where:
            case Call("union", parts):
                _confine(scene, item, parts[scene.choose(len(parts))])
            case Call("set", items):
                scene.relate("=", item, scene.evaluate(items[scene.choose(len(items))]))
            case Call(function, (low, high)) if function in _INTERVALS:
                _between(scene, scene.number(item), (low, high), _INTERVALS[function])
            case Constant(name) if name in _WHOLE_FROM:
                _is_integer(scene, item)
                if (least := _WHOLE_FROM[name]) is not None:
                    scene.require(item, ">=", least)
            case Constant("reals") | Letter("R"):
                if not isinstance(item, sp.Expr):
                    scene.relate("∈", item, sp.S.Reals)
            case _:
                raise Stuck("this set has no meaning here")


def _between(scene: Scene, value: sp.Expr, ends: tuple[Node, Node], signs: tuple[str, str]) -> None:
    low, high = (scene.number(scene.evaluate(end)) for end in ends)
    if low != -sp.oo:
        scene.require(low, signs[0], value, Reason.GIVEN)
    if high != sp.oo:
        scene.require(value, signs[1], high, Reason.GIVEN)
    if value.is_Symbol and low.is_Number == high.is_Number == low.is_finite == high.is_finite is True:
        scene.ranges.setdefault(value, (float(low), float(high)))


@means(g.AT_MIN)
def _at_min(scene: Scene, value: Any) -> None:
    _aim(scene, value, 1)


@means(g.AT_MAX)
def _at_max(scene: Scene, value: Any) -> None:
    _aim(scene, value, -1)


def _aim(scene: Scene, value: Any, sign: int) -> None:
    if scene.aim:
        raise Stuck("two things are at their extremes")
    scene.aim = (scene.number(value), sign)
