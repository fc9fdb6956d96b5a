"""Each step with matrices is judged from its lines by SymPy's own matrix algebra."""

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tokens import NotationError
from workings.notation.tree import Node, children, letters, substitute, walk
from workings.solver.derivation import Step
from workings.solver.steps.checks import checks
from workings.solver.steps.terms import bare
from workings.solver.topics.matrices.rules import Matrices as M
from workings.solver.topics.matrices.rules import Rows
from workings.solver.topics.matrices.rules import Systems as S
from workings.solver.topics.matrices.writing import is_matrix, value_of
from workings.solver.topics.writing import operands


def _are_equal(first: sp.Basic, second: sp.Basic) -> bool:
    if first.is_Matrix != second.is_Matrix or (first.is_Matrix and first.shape != second.shape):
        return False
    return all(
        each == 0 or sp.simplify(each) == 0 for each in (first - second if first.is_Matrix else [first - second])
    )


def _grids(line: Node) -> list[sp.ImmutableMatrix]:
    return [to_sympy(each) for each in walk(line) if is_matrix(each)]


@checks(M.ADD, M.SUBTRACT, M.SCALE, M.MULTIPLY, M.POWER, M.TRANSPOSE, M.CALCULATE, M.CROSS)
@checks(M.MINORS_OF_ROW, M.MINORS_OF_COLUMN, M.INVERSE_FORMULA, M.INVERT)
def _same_value(step: Step) -> bool:
    if _is_undefined(step.before):  # a later operation fails, so only what has changed can be compared
        return all(_are_equal(value_of(old), value_of(new)) for old, new in _changes(step.before, step.after))
    return _are_equal(value_of(step.before), value_of(step.after))


def _is_undefined(line: Node) -> bool:
    try:
        value_of(line)
    except NotationError:
        return True
    return False


def _changes(before: Node, after: Node) -> list[tuple[Node, Node]]:
    if not _is_undefined(before) or before == after:
        return [(before, after)] * (before != after)
    pairs = zip(children(bare(before)), children(bare(after)), strict=True)
    return [each for pair in pairs for each in _changes(*pair)]


@checks(M.WRITE_OUT)
def _is_written_out(step: Step) -> bool:
    named = {letters(children(each)[0])[0]: children(each)[1] for each in operands(step)}
    return _grids(substitute(step.before, named)) == _grids(step.after)


@checks(M.BESIDE_IDENTITY)
def _is_beside_identity(step: Step) -> bool:
    square = to_sympy(step.before)
    return _are_equal(square.row_join(sp.eye(square.rows)), to_sympy(step.after))


@checks(M.RIGHT_HALF)
def _is_right_half(step: Step) -> bool:
    half = to_sympy(step.after)
    return _are_equal(to_sympy(step.before), sp.ImmutableMatrix(sp.eye(half.rows).row_join(half)))


@checks(M.UNLIKE_SIZES, M.CANNOT_MULTIPLY, M.NOT_SQUARE, M.SINGULAR, S.NO_DETERMINANT)
def _cannot_be_done(step: Step) -> bool:
    first, *others = _grids(step.before)
    if others:
        return bool(first.shape != others[0].shape if step.move is M.UNLIKE_SIZES else first.cols != others[0].rows)
    return not first.is_square if step.move is M.NOT_SQUARE else bool(sp.expand(first.det()) == 0)


@checks(Rows.SWAP, Rows.SCALE, Rows.CLEAR_BELOW, Rows.CLEAR_ABOVE)
def _is_row_equivalent(step: Step) -> bool:
    return _are_equal(to_sympy(step.before).rref()[0], to_sympy(step.after).rref()[0])


@checks(Rows.REDUCED)
def _is_reduced(step: Step) -> bool:
    return _are_equal(to_sympy(step.before).rref()[0], to_sympy(step.after))


def _gaps(system: Node) -> sp.ImmutableMatrix:
    return sp.ImmutableMatrix([to_sympy(left) - to_sympy(right) for left, right in map(children, children(system))])


def _coefficients(system: Node, names: Node | None) -> tuple[sp.ImmutableMatrix, sp.ImmutableMatrix]:
    """And the constants."""
    gaps, unknowns = _gaps(system), list(to_sympy(names)) if names else []
    return gaps.jacobian(unknowns), -gaps.xreplace(dict.fromkeys(unknowns, sp.S.Zero))


@checks(S.AUGMENT, S.EQUATIONS)
def _says_the_same(step: Step) -> bool:
    system, grid = (step.before, step.after) if step.move is S.AUGMENT else (step.after, step.before)
    left, right = _coefficients(system, step.operand)
    value = to_sympy(grid)
    return _are_equal(left.row_join(right), value[: left.rows, :]) and not any(value[left.rows :, :])


@checks(S.CONTRADICTION)
def _has_false_row(step: Step) -> bool:
    return any(row[-1] != 0 and not any(row[:-1]) for row in to_sympy(step.before).tolist())


@checks(S.SOLUTION, S.FREE)
def _solves(step: Step) -> bool:
    gaps = _gaps(step.before).xreplace(dict(zip(*map(to_sympy, children(step.after)), strict=True)))
    return _are_equal(gaps, 0 * gaps)


@checks(S.COEFFICIENTS, S.INVERT_COEFFICIENTS)
def _has_coefficients(step: Step) -> bool:
    square = _coefficients(step.before, step.operand)[0]
    meant = square.det() if step.move is S.COEFFICIENTS else square if is_matrix(step.after) else square.inv()
    return _are_equal(square, _grids(step.after)[0]) and _are_equal(meant, to_sympy(step.after))


@checks(S.REPLACED_COLUMN)
def _has_constants_for_column(step: Step) -> bool:
    name, names = operands(step)
    left, right = _coefficients(step.before, names)
    at = children(names).index(name)
    return _are_equal(left[:, :at].row_join(right).row_join(left[:, at + 1 :]), _grids(step.after)[0])


@checks(S.RATIO)
def _is_value_of_letter(step: Step) -> bool:
    name, *values = map(to_sympy, children(step.after))
    (solution,) = sp.solve(list(_gaps(step.before)), dict=True)
    return all(_are_equal(solution[name], each) for each in values)


@checks(S.TIMES_CONSTANTS)
def _is_inverse_times_constants(step: Step) -> bool:
    left, right = _coefficients(step.before, step.operand)
    return _are_equal(left * to_sympy(step.after), right)
