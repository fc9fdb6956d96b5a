"""An expression in matrices, worked out one operation at a time."""

from collections.abc import Iterator

import sympy as sp

from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tree import Call, Listing, Negative, Node, Operation, children, map_children, walk
from workings.solver.derivation import Step
from workings.solver.roots import Stuck
from workings.solver.steps.terms import ONE, ZERO, add_up, bare, bracketed, has_decimals
from workings.solver.topics.matrices.rows import Reduction
from workings.solver.topics.matrices.rules import Matrices as M
from workings.solver.topics.matrices.writing import TRANSPOSED, entries, is_matrix, matrix, shape, size, written
from workings.solver.topics.stepwise import whole
from workings.solver.topics.writing import times

_LARGEST = 6  # rows of a square matrix
_HIGHEST_POWER = 8


class Undefined(Exception):
    """`steps` lead to the operation that cannot be done, and `reason` says why."""

    def __init__(self, rule: M, *parts: Node) -> None:
        self.steps: list[Step] = []
        self.reason = Step(rule, Listing(parts), Listing(parts), Listing(parts))


def worked(line: Node) -> list[Step]:
    steps: list[Step] = []
    decimals = has_decimals(line)
    try:
        while ready := list(_ready(line)):
            steps.append(_operated(line, ready))
            line = steps[-1].after
            tidied = _tidied(line, decimals)
            steps += [Step(M.CALCULATE, line, tidied)] * (tidied != line)
            line = tidied
    except Undefined as fault:
        fault.steps = steps + fault.steps
        raise
    return steps


def _has_matrix(node: Node) -> bool:
    return any(map(is_matrix, walk(node)))


def _ready(node: Node) -> Iterator[Node]:
    """The operations whose operands are plain matrices and numbers."""
    parts = [bare(each) for each in children(node)]
    if is_matrix(node) or not _has_matrix(node):
        return
    if bare(node) == node and all(is_matrix(each) or not _has_matrix(each) for each in parts):
        yield node
    else:
        yield from (each for child in children(node) for each in _ready(child))


def _replaced(node: Node, parts: dict[Node, Node]) -> Node:
    if node in parts:
        return parts[node]
    node = map_children(node, lambda child: _replaced(child, parts))
    return bare(node) if is_matrix(bare(node)) else node


def _operated(line: Node, ready: list[Node]) -> Step:
    """All the 2 × 2 determinants of a line are done together."""
    first = _operation(ready[0])
    alike = [each for each in ready if first.move is M.CROSS and _is_small_determinant(each)] or ready[:1]
    results = {each: _operation(each).after if each != ready[0] else first.after for each in alike}
    after = _replaced(line, {part: each if part == line else bracketed(each) for part, each in results.items()})
    return Step(first.move, line, after, first.operand, first.substeps)


def _is_small_determinant(node: Node) -> bool:
    return isinstance(node, Call) and node.function == "det" and shape(node.arguments[0]) == (2, 2)


def _tidied(line: Node, decimals: bool) -> Node:
    """The arithmetic in each entry, or in a line with no matrix left."""
    if is_matrix(line) or not _has_matrix(line):
        return written(to_sympy(line), decimals)
    return map_children(line, lambda child: _tidied(child, decimals) if _has_matrix(child) else child)


def _operation(node: Node) -> Step:
    match map_children(node, bare):
        case Call("det", (square,)):
            return _determinant(node, square)
        case Negative(only):
            return _scaled(node, Negative(ONE), only)
        case Operation("+" | "-" as sign, left, right) if is_matrix(left) and is_matrix(right):
            if shape(left) != shape(right):
                raise Undefined(M.UNLIKE_SIZES, left, right, size(left), size(right))
            rows = zip(entries(left), entries(right), strict=True)
            sums = ([Operation(sign, a, b) for a, b in zip(*pair, strict=True)] for pair in rows)
            return Step(M.ADD if sign == "+" else M.SUBTRACT, node, matrix(sums))
        case Operation("*" | "·", left, right) if is_matrix(left) and is_matrix(right):
            return _product(node, left, right)
        case Operation("*" | "·", left, right):
            return _scaled(node, *((right, left) if is_matrix(left) else (left, right)))
        case Operation("/" | "÷", left, right) if not is_matrix(right) and to_sympy(right) != 0:
            return _scaled(node, Operation("/", ONE, right), left)
        case Operation("^", base, exponent) if not is_matrix(exponent):
            return _power(node, base, exponent)
    raise Stuck


def _scaled(node: Node, number: Node, grid: Node) -> Step:
    return Step(M.SCALE, node, matrix([times([number, each]) for each in row] for row in entries(grid)), number)


def _product(node: Node, left: Node, right: Node) -> Step:
    if shape(left)[1] != shape(right)[0]:
        raise Undefined(M.CANNOT_MULTIPLY, left, right, size(left), size(right))
    columns = list(zip(*entries(right), strict=True))
    rows = ([add_up(map(times, zip(row, each, strict=True))) for each in columns] for row in entries(left))
    return Step(M.MULTIPLY, node, matrix(rows))


def _order(square: Node) -> int:
    rows, columns = shape(square)
    if rows != columns:
        raise Undefined(M.NOT_SQUARE, square, size(square))
    if rows > _LARGEST:
        raise Stuck
    return rows


def _power(node: Node, base: Node, exponent: Node) -> Step:
    if exponent == TRANSPOSED:
        return Step(M.TRANSPOSE, node, matrix(zip(*entries(base), strict=True)))
    _order(base)
    count = whole(exponent, -_HIGHEST_POWER, _HIGHEST_POWER)
    if count == -1:
        return _inverse(node, base)
    if count == 0:
        raise Stuck
    return Step(
        M.POWER,
        node,
        times([base] * count) if count > 0 else Operation("^", Operation("^", base, Negative(ONE)), from_sympy(-count)),
    )


def _determinant(node: Node, square: Node) -> Step:
    """Along the first row, unless another row or a column has more zeros."""
    order, grid = _order(square), entries(square)
    if order == 1:
        return Step(M.CALCULATE, node, grid[0][0])
    if order == 2:
        (a, b), (c, d) = grid
        return Step(M.CROSS, node, Operation("-", times([a, d]), times([b, c])))
    rows = [(M.MINORS_OF_ROW, i, [(i, j) for j in range(order)]) for i in range(order)]
    columns = [(M.MINORS_OF_COLUMN, j, [(i, j) for i in range(order)]) for j in range(order)]
    zeros = [(sum(grid[i][j] == ZERO for i, j in each[2]), each) for each in rows + columns]
    rule, at, cells = max(zeros, key=lambda each: each[0] if each[0] > 1 or order > 3 else 0)[1]
    line: Node | None = None
    for i, j in (cell for cell in cells if grid[cell[0]][cell[1]] != ZERO):
        minor = matrix(row[:j] + row[j + 1 :] for row in grid[:i] + grid[i + 1 :])
        term, is_minus = times([grid[i][j], Call("det", (minor,))]), (i + j) % 2
        line = Operation("-" if is_minus else "+", line, term) if line else Negative(term) if is_minus else term
    return Step(rule, node, line or ZERO, from_sympy(at + 1))


def _inverse(node: Node, square: Node) -> Step:
    decimals, order = has_decimals(square), _order(square)
    determinant = sp.expand(to_sympy(square).det())
    if determinant == 0:
        fault = Undefined(M.SINGULAR, square)
        fault.steps = worked(Call("det", (square,)))
        raise fault
    if order == 2:
        (a, b), (c, d) = entries(square)
        opposite = [written(-to_sympy(each), decimals) for each in (b, c)]
        scale = written(determinant, decimals)
        line = times([Operation("/", ONE, scale), matrix([[d, opposite[0]], [opposite[1], a]])])
        return Step(M.INVERSE_FORMULA, node, line, Listing((scale,)), tuple(worked(Call("det", (square,)))))
    inner = gauss_jordan(square)
    return Step(M.INVERT, node, inner[-1].after, substeps=tuple(inner))


def gauss_jordan(square: Node) -> list[Step]:
    """From a matrix that has an inverse to that inverse."""
    order = _order(square)
    wide = matrix([*row, *(ONE if i == j else ZERO for j in range(order))] for i, row in enumerate(entries(square)))
    reduction = Reduction(wide)
    reduction.downwards(order)
    reduction.upwards()
    inverse = matrix(row[order:] for row in entries(reduction.line))
    return [Step(M.BESIDE_IDENTITY, square, wide), *reduction.steps, Step(M.RIGHT_HALF, reduction.line, inverse)]
