"""Exact values, one function at a time from the inside out, and calculator values where there are none."""

from collections.abc import Callable
from typing import TypeGuard

import sympy as sp

from workings.languages import _
from workings.logic.terms import Predicate
from workings.logic.topics import trigonometry as said
from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Listing, Negative, Node, Operation, Text, children, letters, walk
from workings.solver.derivation import Step
from workings.solver.roots import Stuck
from workings.solver.steps.terms import (
    ONE,
    TWO,
    add_up,
    bare,
    has_decimals,
    is_sum,
    multiply,
    same_form,
    terms,
    write,
    write_as_one_fraction,
)
from workings.solver.steps.tidying import end_of
from workings.solver.topics.functions.findings import positive_first
from workings.solver.topics.trigonometry.inert import (
    ARCS,
    DEGREE,
    RECIPROCALS,
    has_degrees,
    has_trigonometry,
    is_ratio,
    replaced,
    written_angle,
)
from workings.solver.topics.trigonometry.rules import TrigRule as R
from workings.solver.topics.trigonometry.search import tidied

Found = tuple[R, Node, Node | None]  # the rule, what a call is replaced by, and the step's operand
_MOST_STEPS = 30
_BASIC = ("sin", "cos", "tan")
_PAIRS = {15: (45, -30), 75: (45, 30)}


def degrees_of(angle: Node) -> sp.Expr:
    return sp.expand(to_sympy(angle) * 180 / sp.pi)


def angle_like(degrees: sp.Expr, model: Node) -> Node:
    """In the unit that `model` is in."""
    if has_degrees(model):
        return written_angle(degrees * DEGREE) if degrees else Call("degrees", (write(degrees),))
    return write(sp.expand(degrees * sp.pi / 180), has_decimals(model))


def reference(degrees: sp.Expr) -> sp.Expr:
    rest = degrees - 180 * sp.floor(degrees / 180)
    return min(rest, 180 - rest)


def quadrant(degrees: sp.Expr) -> Text:
    return Text(("I", "II", "III", "IV")[int(sp.floor(degrees / 90)) % 4])


def _is_special(degrees: sp.Expr) -> bool:
    return bool(degrees.is_Rational and (degrees % 30 == 0 or degrees % 45 == 0))


def _of(name: str, angle: Node) -> Call:
    return Call(name, (bare(angle),))


def sum_formula(name: str, angle: Node) -> Node:
    *first, last = terms(angle)
    a, b, is_difference = (
        add_up(first),
        last.operand if isinstance(last, Negative) else last,
        isinstance(last, Negative),
    )
    same, opposite = ("-", "+") if is_difference else ("+", "-")
    if name == "sin":
        return _joined(same, multiply([_of("sin", a), _of("cos", b)]), multiply([_of("cos", a), _of("sin", b)]))
    if name == "cos":
        return _joined(opposite, multiply([_of("cos", a), _of("cos", b)]), multiply([_of("sin", a), _of("sin", b)]))
    tangents = _of("tan", a), _of("tan", b)
    return Operation("/", _joined(same, *tangents), _joined(opposite, ONE, multiply(tangents)))


def _joined(sign: str, left: Node, right: Node) -> Node:
    return Operation("+" if sign == "+" else "-", left, right)


def half_angle(name: str, double: Node, is_negative: bool) -> Node:
    if name == "tan":
        return Operation("/", Operation("-", ONE, _of("cos", double)), _of("sin", double))
    root = Call("sqrt", (Operation("/", _joined("-" if name == "sin" else "+", ONE, _of("cos", double)), TWO),))
    return Negative(root) if is_negative else root


def double_angle(name: str, half: Node) -> Node:
    def squared(own: str) -> Node:
        return Operation("^", _of(own, half), TWO)

    if name == "sin":
        return multiply([TWO, _of("sin", half), _of("cos", half)])
    if name == "cos":
        return Operation("-", squared("cos"), squared("sin"))
    return Operation("/", multiply([TWO, _of("tan", half)]), Operation("-", ONE, squared("tan")))


def reciprocal(name: str, angle: Node) -> Found:
    return R.RECIPROCAL, Operation("/", ONE, _of(RECIPROCALS[name], angle)), None


def _of_number(name: str, angle: Node, method: Predicate | None) -> Found | None:
    size = degrees_of(angle)
    if not size.is_Rational or size * 2 % 15:
        return None
    parts = [degrees_of(each) for each in terms(angle)]
    is_formula_safe = name != "tan" or all(each % 180 != 90 for each in parts)
    if len(parts) == 2 and all(map(_is_special, parts)) and not _is_special(size) and is_formula_safe:
        return (R.SUM_FORMULA, sum_formula(name, angle), None) if name in _BASIC else reciprocal(name, angle)
    if not same_form(angle, angle_like(size, angle)):
        return R.ANGLE, _of(name, angle_like(size, angle)), None
    if -180 < size < 0:
        positive = _of(name, angle_like(-size, angle))
        return R.EVEN_ODD, positive if name in ("cos", "sec") else Negative(positive), None
    if not 0 <= size < 360:
        return R.COTERMINAL, _of(name, angle_like(size % 360, angle)), angle_like(sp.Integer(360), angle)
    value = getattr(sp, name)(size * sp.pi / 180)
    if size > 90 and size % 90:
        acute = _of(name, angle_like(reference(size), angle))
        sign = Text(_("positive") if value > 0 else _("negative"))
        operand = Listing((angle, quadrant(size), acute.arguments[0], Text(name), sign))
        return R.REFERENCE, acute if value > 0 else Negative(acute), operand
    if _is_special(size):
        return R.UNIT_CIRCLE, write(value), None
    if name not in _BASIC:
        return reciprocal(name, angle)
    if size in _PAIRS and method != said.HALF_ANGLE:
        return R.SPLIT_ANGLE, _of(name, add_up(angle_like(sp.Integer(each), angle) for each in _PAIRS[size])), None
    return R.HALF_ANGLE, half_angle(name, angle_like(2 * size, angle), False), angle_like(2 * size, angle)


def _of_arc(name: str, arc: Call) -> Found:
    """sin(arctan x), from the triangle with legs x and 1."""
    inner, ratio = arc.function[3:], to_sympy(arc.arguments[0])
    if inner == name:
        return R.UNDO, bare(arc.arguments[0]), None
    if inner not in _BASIC:
        raise Stuck
    top, bottom = ratio.as_numer_denom() if ratio.is_number or not ratio.is_Add else (ratio, sp.S.One)
    if bottom.free_symbols:  # a hypotenuse is a length, and the letter may be negative
        top, bottom = ratio, sp.S.One
    third = sp.sqrt(sp.together(sp.expand(bottom**2 + (top**2 if inner == "tan" else -(top**2)))))
    y, x, r = {"sin": (top, third, bottom), "cos": (third, top, bottom), "tan": (top, bottom, third)}[inner]
    over, under = {"sin": (y, r), "cos": (x, r), "tan": (y, x), "csc": (r, y), "sec": (r, x), "cot": (x, y)}[name]
    result = _plain(over) if under == 1 else Operation("/", _plain(over), _plain(under))
    return R.TRIANGLE, result, Listing((arc, _plain(y), _plain(x), _plain(r)))


def _plain(value: sp.Expr) -> Node:
    return positive_first(write(value))


def _is_arc(node: Node) -> TypeGuard[Call]:
    return isinstance(node, Call) and node.function in ARCS


def _next(call: Call, method: Predicate | None) -> Found | None:
    name, inside = call.function, bare(call.arguments[0])
    if name in ARCS:
        value = to_sympy(call)
        is_known = not has_trigonometry(inside) or is_ratio(inside)
        return (R.INVERSE_VALUE, write(value), None) if is_known and (value / sp.pi).is_Rational else None
    if _is_arc(inside):
        return _of_arc(name, inside)
    if not any(map(_is_arc, walk(inside))):
        return None if letters(inside) else _of_number(name, inside, method)
    if name not in _BASIC:
        return reciprocal(name, inside)
    match inside:
        case Operation("*" | "·", times, arc) if times == TWO:
            return R.DOUBLE_ANGLE, double_angle(name, arc), None
    return (R.SUM_FORMULA, sum_formula(name, inside), None) if is_sum(inside) else None


def _calls(tree: Node) -> list[Call]:
    """Inner ones first."""
    own = [tree] if isinstance(tree, Call) and (is_ratio(tree) or _is_arc(tree)) else []
    return [call for child in children(tree) for call in _calls(child)] + own


def stepwise(tree: Node, choose: Callable[[Call], Found | None]) -> list[Step]:
    """Calls that take the same rule, and need no word of their own, are changed in one step."""
    steps: list[Step] = []
    while len(steps) < _MOST_STEPS:
        state = end_of(steps, tree)
        found = {call: each for call in _calls(state) if (each := choose(call))}
        found = {call: each for call, each in found.items() if not any(inner in found for inner in _calls(call)[:-1])}
        if not found:
            return steps
        rule, _new, operand = min(found.values(), key=lambda each: each[0] is R.UNIT_CIRCLE)
        chosen: dict[Node, Node] = {
            call: new for call, (own, new, word) in found.items() if (own, word) == (rule, operand)
        }
        steps.append(Step(rule, state, replaced(state, chosen.get), operand))
    raise Stuck


def exact_steps(tree: Node, method: Predicate | None = None) -> list[Step]:
    """As far as exact values go: the last line may still hold sin 20°."""
    steps = stepwise(tree, lambda call: _next(call, method))
    return steps + finishing(end_of(steps, tree))


def finishing(tree: Node) -> list[Step]:
    if has_trigonometry(tree):
        return tidied(tree) if any(map(is_ratio, walk(tree))) else []
    result = _plain(to_sympy(tree)) if letters(tree) else textbook_form(to_sympy(tree), has_decimals(tree))
    return [] if same_form(tree, result) else [Step(R.EXACT_FORM, tree, result)]


def textbook_form(value: sp.Expr, decimals: bool = False) -> Node:
    """No root below the bar, and √(2 − √2)/2 rather than √(1/2 − √2/4)."""
    is_nested = any(
        not each.base.is_Rational and each.exp.q > 1 for each in value.atoms(sp.Pow) if each.exp.is_Rational
    )
    if not is_nested:
        return positive_first(write_as_one_fraction(sp.expand(sp.radsimp(value)), decimals))
    top, bottom = sp.together(sp.expand(sp.radsimp(sp.expand(value**2)))).as_numer_denom()
    content, rest = sp.expand(top * bottom).as_content_primitive()
    outside, inside = sp.sqrt(content).as_coeff_Mul()
    return positive_first(write(sp.sign(value) * outside / bottom * sp.sqrt(sp.expand(inside**2 * rest))))
