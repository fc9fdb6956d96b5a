"""Arithmetic on rational numbers, one operation at a time, in the order of operations."""

from collections.abc import Iterator
from itertools import groupby
from math import gcd, lcm

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Group, Negative, Node, Number, Operation, children, equation, map_children
from workings.solver.derivation import Move, Step
from workings.solver.steps.terms import bare, decimal_digits, has_decimals, write

_OPERATORS = {
    "+": Move.ADD,
    "-": Move.SUBTRACT,
    "*": Move.MULTIPLY,
    "·": Move.MULTIPLY,
    "/": Move.DIVIDE,
    "÷": Move.DIVIDE,
    "^": Move.POWER,
}
_FUNCTIONS = {
    "sqrt": Move.ROOT,
    "root": Move.ROOT,
    "abs": Move.ABSOLUTE_VALUE,
    "percent": Move.PERCENT_TO_DECIMAL,
    "mixed": Move.MIXED_TO_FRACTION,
    "ceil": Move.ROUND,
    "floor": Move.ROUND,
}
_LATENESS = {Move.MULTIPLY: 1, Move.DIVIDE: 1, Move.ADD: 2, Move.SUBTRACT: 2}

Stage = tuple[Move, Node]


def calculate(node: Node) -> list[Step]:
    """Every operation that has a rational result. Each makes the tree smaller, so this ends."""
    steps: list[Step] = []
    decimals = has_decimals(node)
    while part := _next_part(node, decimals):
        for move, result in _stages(part, decimals):
            after = _replaced(node, part, result)
            steps.append(Step(move, node, after, equation(part, result)))
            node, part = after, result
    return steps


def _next_part(node: Node, decimals: bool) -> Node | None:
    """Fractions are reduced last, since 2/4 + 1/4 is easier as it stands."""
    ready = list(_ready_parts(node, 0, decimals))
    return min(ready, key=lambda each: each[0])[1] if ready else None


def _ready_parts(node: Node, depth: int, decimals: bool) -> Iterator[tuple[tuple[int, int], Node]]:
    if _is_number(node, decimals):
        top, bottom = _fraction(node) or (1, 1)
        if gcd(top, bottom) > 1:
            yield (1, 0), bare(node)
        return
    move = _move(node)
    if move and all(_is_number(each, decimals) for each in children(node)) and _has_rational_value(node):
        yield (-depth, _LATENESS.get(move, 0)), node
        return
    for child in children(node):
        yield from _ready_parts(child, depth + isinstance(node, Group | Call), decimals)


def _has_rational_value(node: Node) -> bool:
    """SymPy takes 0⁰ to be 1, but at school it is undefined."""
    if _move(node) is Move.POWER and all(to_sympy(each) == 0 for each in children(node)):
        return False
    return bool(to_sympy(node).is_Rational)


def _move(node: Node) -> Move | None:
    match node:
        case Operation(operator):
            return _OPERATORS[operator]
        case Call(function):
            return _FUNCTIONS.get(function)
    return Move.OPPOSITE if isinstance(node, Negative) else None


def _is_number(node: Node, decimals: bool) -> bool:
    """Whether it is a number as it stands: 12/4 is a division, and so is 3/4 among decimals."""
    match bare(node):
        case Number():
            return True
        case Negative(operand) if isinstance(bare(operand), Number):
            return True
    top, bottom = _fraction(node) or (0, 1)
    return top % bottom != 0 and not (decimals and decimal_digits(sp.Rational(top, bottom)))


def _fraction(node: Node) -> tuple[int, int] | None:
    """The top and bottom, as written, of a whole number or a fraction with at most one minus sign."""
    match bare(node):
        case Number(digits) if digits.isdigit():
            return int(digits), 1
        case Negative(operand) if (parts := _fraction(operand)) and parts[0] >= 0:
            return -parts[0], parts[1]
        case Operation("/", left, right) if (top := _fraction(left)) and (bottom := _fraction(right)):
            is_simple = (
                all(not isinstance(bare(each), Operation) for each in (left, right)) and top[1] == bottom[1] == 1
            )
            return (top[0], bottom[0]) if is_simple and bottom[0] > 0 else None
    return None


def _written(top: int, bottom: int) -> Node:
    size = Number(str(abs(top))) if bottom == 1 else Operation("/", Number(str(abs(top))), Number(str(bottom)))
    return Negative(size) if top < 0 else size


def _stages(part: Node, decimals: bool) -> list[Stage]:
    result = write(to_sympy(part), decimals)
    if _is_number(part, decimals):
        return [(Move.REDUCE_FRACTION, result)]
    stages = _fraction_stages(part) if isinstance(part, Operation) and not decimals else []
    if not stages:
        return [(_move(part) or Move.CALCULATE, result)]
    return stages if _fraction(stages[-1][1]) == _fraction(result) else [*stages, (Move.REDUCE_FRACTION, result)]


def _fraction_stages(part: Operation) -> list[Stage]:
    (a, b), (c, d) = _fraction(part.left) or (0, 1), _fraction(part.right) or (0, 1)
    move = _OPERATORS[part.operator]
    if b == d == 1 or move is Move.POWER or a * c == 0:
        return []
    if move is Move.MULTIPLY:
        return _product_stages(a, b, c, d)
    if move is Move.DIVIDE:
        top, bottom = (d, c) if c > 0 else (-d, -c)
        product = Operation("*", _written(a, b), _written(top, bottom))
        return [(Move.INVERT_AND_MULTIPLY, product), *_product_stages(a, b, top, bottom)]
    common = lcm(b, d)
    a, c = a * common // b, c * common // d
    rewritten = Operation(part.operator, _written(a, common), _written(c, common))
    total = (move, _written(a + c if move is Move.ADD else a - c, common))
    return [total] if b == d else [(Move.COMMON_DENOMINATOR, rewritten), total]


def _product_stages(a: int, b: int, c: int, d: int) -> list[Stage]:
    """a/b × c/d. A whole number is given at once; otherwise what can be cancelled across is cancelled first."""
    if a * c % (b * d) == 0:
        return [(Move.MULTIPLY, _written(a * c // (b * d), 1))]
    one, other = gcd(a, d), gcd(c, b)
    a, b, c, d = a // one, b // other, c // other, d // one
    cancelled = [(Move.CANCEL_ACROSS, Operation("*", _written(a, b), _written(c, d)))] if one * other > 1 else []
    return [*cancelled, (Move.MULTIPLY, _written(a * c, b * d))]


def folded(steps: list[Step]) -> list[Step]:
    """A run of additions and subtractions becomes one step, for a story, in which they are not the lesson."""
    result = []
    for is_sum, group in groupby(steps, key=lambda step: step.move in (Move.ADD, Move.SUBTRACT)):
        run = tuple(group)
        move = Move.ADD_ALL if all(each.move is Move.ADD for each in run) else Move.CALCULATE
        result += [Step(move, run[0].before, run[-1].after, substeps=run)] if is_sum and len(run) > 1 else list(run)
    return result


def _replaced(node: Node, part: Node, result: Node) -> Node:
    """Brackets go once they hold a plain number, except in 2(7)."""
    if node is part or (bare(node) is part and isinstance(result, Number)):
        return result
    changed = map_children(node, lambda child: _replaced(child, part, result)) if _contains(node, part) else node
    if isinstance(changed, Operation) and changed.operator == "·" and changed.right is result:
        return Operation("·", changed.left, Group(result))
    return changed


def _contains(node: Node, part: Node) -> bool:
    return node is part or any(_contains(child, part) for child in children(node))
