"""Linear systems by matrix methods. The answer is that of the equations topic, whichever method is shown."""

import sympy as sp

from workings.languages import _
from workings.logic.terms import Predicate
from workings.logic.topics import matrices as m
from workings.notation.symbolic import to_sympy
from workings.notation.tree import (
    Call,
    Letter,
    Listing,
    Negative,
    Node,
    Operation,
    Relation,
    children,
    equation,
    letters,
    walk,
)
from workings.solver.derivation import Move, Step
from workings.solver.outcome import Outcome, Verdict
from workings.solver.problem import Problem
from workings.solver.roots import Stuck
from workings.solver.steps.terms import ONE, add_up, fill, has_decimals, multiply
from workings.solver.steps.tidying import NoSteps
from workings.solver.topics.equations import systems as algebra
from workings.solver.topics.matrices.operations import gauss_jordan, worked
from workings.solver.topics.matrices.rows import Reduction
from workings.solver.topics.matrices.rules import Systems as S
from workings.solver.topics.matrices.writing import entries, matrix, written
from workings.solver.topics.stepwise import Result, Working
from workings.solver.topics.writing import times

_METHODS = (m.ROW_REDUCTION, m.CRAMERS_RULE, m.INVERSE_MATRIX)
_LARGEST = 5  # unknowns, for the methods that need a determinant


def claims(problem: Problem) -> bool:
    """A formula with a value to put into it, such as y = 2x and x = 3, is for other topics."""
    lines = [each.relation for each in problem.facts]
    is_plain = not any(isinstance(part, Call) for each in lines for part in walk(each))
    is_system = is_plain and sum(len(letters(each)) > 1 for each in lines) > 1
    return (is_system or problem.method in _METHODS) and algebra.claims(problem)


def _has_matrix_methods(problem: Problem) -> bool:
    return algebra.is_linear(problem) and all(len(each.relation.sides) == 2 for each in problem.facts)


def methods(problem: Problem) -> tuple[Predicate, ...]:
    if not _has_matrix_methods(problem):
        return algebra.methods(problem)
    is_square = len(problem.facts) == len(_unknowns(problem).items) <= _LARGEST
    return (*algebra.methods(problem), *(_METHODS if is_square else (m.ROW_REDUCTION,)))


def _unknowns(problem: Problem) -> Listing:
    return Listing(tuple(map(Letter, sorted(letters(algebra.given(problem))))))


def _augmenting(problem: Problem) -> Step:
    given, names = algebra.given(problem), _unknowns(problem)
    gaps = [to_sympy(each.relation.sides[0]) - to_sympy(each.relation.sides[1]) for each in problem.facts]
    coefficients, constants = sp.linear_eq_to_matrix(list(map(sp.expand, gaps)), list(to_sympy(names)))
    grid = sp.ImmutableMatrix(coefficients.row_join(constants))
    return Step(S.AUGMENT, given, written(grid, has_decimals(given), "augmented"), names)


def augmented(problem: Problem) -> Working:
    if not problem.facts or not _has_matrix_methods(problem):
        raise Stuck
    step = _augmenting(problem)
    value = to_sympy(step.after)
    return Working([step], [Result(value, step.after, f"Matrix({value.tolist()})")], _(m.AUGMENTED_MATRIX.gloss))


def steps(problem: Problem, outcome: Outcome) -> list[Step]:
    method = problem.method
    if method not in _METHODS or not _has_matrix_methods(problem):
        return algebra.steps(problem, outcome)
    start, names = _augmenting(problem), _unknowns(problem)
    if method == m.ROW_REDUCTION or method not in methods(problem):
        return _by_rows(start, names, outcome)
    square = matrix(row[:-1] for row in entries(start.after))
    determinant = Call("det", (square,))
    if to_sympy(determinant) == 0:
        zero = Step(S.NO_DETERMINANT, Listing((square,)), Listing((square,)))
        first = Step(S.COEFFICIENTS, start.before, determinant, names)
        return [first, *worked(determinant), zero, *_by_rows(start, names, outcome)]
    work, values = (_by_cramer if method == m.CRAMERS_RULE else _by_inverse)(start, square, names)
    return [*work, _solution(start, names, values, outcome)]


def _solution(start: Step, names: Listing, values: list[Node], outcome: Outcome) -> Step:
    point = Call("point", tuple(values))
    if [each.value for each in outcome.answers] != [sp.Tuple(*map(sp.expand, to_sympy(point)))]:
        raise NoSteps
    return Step(S.SOLUTION, start.before, equation(Call("point", names.items), point))


def _by_rows(start: Step, names: Listing, outcome: Outcome) -> list[Step]:
    reduction = Reduction(matrix(entries(start.after), "augmented"))
    reduction.downwards(len(names.items))
    if outcome.verdict is Verdict.NO_SOLUTION:
        return [start, *reduction.steps, Step(S.CONTRADICTION, reduction.line, reduction.line)]
    is_dependent = len(reduction.pivots) < len(names.items)
    if is_dependent:
        reduction.upwards()
    lines = [_equation(row, names) for row in entries(reduction.line)[: len(reduction.pivots)]]
    steps = [start, *reduction.steps, Step(S.EQUATIONS, reduction.line, Listing(tuple(lines)), names)]
    if is_dependent and (shown := outcome.answers[0].shown):
        free = Listing(tuple(Letter(each) for each in sorted(map(str, outcome.answers[0].value.free_symbols))))
        return [*steps, Step(S.FREE, start.before, shown, free)]
    back, values = _back_substituted(lines, names)
    return [*steps, *back, _solution(start, names, values, outcome)]


def _equation(row: list[Node], names: Listing) -> Relation:
    pairs = zip(row[:-1], names.items, strict=True)
    return equation(add_up(multiply([number, name]) for number, name in pairs if to_sympy(number) != 0), row[-1])


def _back_substituted(lines: list[Relation], names: Listing) -> tuple[list[Step], list[Node]]:
    steps: list[Step] = []
    values: dict[str, Node] = {}
    for line, name in reversed(list(zip(lines, letters(names), strict=True))):
        filled, letter = fill(line, values), Letter(name)
        left, right = map(to_sympy, children(filled))
        values[name] = written(right - left + to_sympy(letter), has_decimals(Listing(tuple(lines))))
        if filled != line:
            used = Listing(tuple(equation(Letter(each), values[each]) for each in letters(line) if each != name))
            solved = equation(letter, values[name])
            steps += [Step(Move.SUBSTITUTE, line, filled, used), Step(Move.ISOLATE, filled, solved, letter)]
    return steps, [values[name] for name in letters(names)]


def _by_cramer(start: Step, square: Node, names: Listing) -> tuple[list[Step], list[Node]]:
    determinant = Call("det", (square,))
    steps, values = [Step(S.COEFFICIENTS, start.before, determinant, names), *worked(determinant)], []
    bottom = steps[-1].after
    for at, name in enumerate(names.items):
        own = Call("det", (matrix([*row[:at], row[-1], *row[at + 1 : -1]] for row in entries(start.after)),))
        steps += [Step(S.REPLACED_COLUMN, start.before, own, Listing((name, names))), *worked(own)]
        ratio = Operation("/", steps[-1].after, bottom)
        values.append(written(to_sympy(ratio), has_decimals(start.before)))
        line = equation(name, ratio) if ratio == values[-1] else Relation(("=", "="), (name, ratio, values[-1]))
        steps.append(Step(S.RATIO, start.before, line, name))
    return steps, values


def _by_inverse(start: Step, square: Node, names: Listing) -> tuple[list[Step], list[Node]]:
    asked = Operation("^", square, Negative(ONE))
    inverting = worked(asked) if len(names.items) == 2 else gauss_jordan(square)
    product = times([inverting[-1].after, matrix([row[-1]] for row in entries(start.after))])
    multiplying = worked(product)
    first = Step(S.INVERT_COEFFICIENTS, start.before, inverting[0].before, names)
    steps = [first, *inverting, Step(S.TIMES_CONSTANTS, start.before, product, names), *multiplying]
    return steps, [row[0] for row in entries(multiplying[-1].after)]
