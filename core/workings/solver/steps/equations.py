"""One equation or inequality, solved for one letter by rules tried in teaching order."""

from collections.abc import Callable

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Letter, Node, Operation, Relation, letters, walk
from workings.solver.derivation import Alternatives, Move, Step
from workings.solver.steps import quadratics, sides
from workings.solver.steps.terms import bare, factors, has_decimals, holds, is_sum, same_form, write_as_one_fraction
from workings.solver.steps.tidying import (
    STEP_LIMIT,
    NoSteps,
    end_of,
    first,
    multiply_factors,
    tidy_once,
    work_out_numbers,
)

Rule = Callable[[Relation, str], Step | None]


def solve(relation: Relation, unknown: str) -> list[Step]:
    """The last line has the unknown alone, or lists such lines, or is always true."""
    steps: list[Step] = []
    state: Node = relation
    while isinstance(state, Relation):
        is_solved = is_isolated(state, unknown)
        step = simplify_value(state) if is_solved else first(rule(state, unknown) for rule in _RULES)
        if step is None and is_solved:
            return steps
        if step is None or len(steps) == STEP_LIMIT:
            raise NoSteps
        steps.append(step)
        if step.move is Move.ALWAYS_TRUE:
            return steps
        state = step.after
    assert isinstance(state, Alternatives)
    if steps[-1].move is Move.QUADRATIC_FORMULA:
        return steps + quadratics.finish_formula(state)
    return steps + _solve_each(state, unknown)


def is_isolated(relation: Relation, unknown: str) -> bool:
    return bare(sides.home(relation)) == Letter(unknown) and sides.is_gathered(relation, unknown)


def cases(state: Node) -> list[Relation]:
    lines = state.items if isinstance(state, Alternatives) else (state,)
    return [each for each in lines if isinstance(each, Relation)]


def _solve_each(state: Alternatives, unknown: str) -> list[Step]:
    substeps: list[Step] = []
    results: list[Relation] = []
    for case in cases(state):
        steps = solve(case, unknown)
        substeps += steps
        results += cases(end_of(steps, case))
    after = Alternatives(tuple(dict.fromkeys(results)))
    return [Step(Move.SOLVE_EACH, state, after, substeps=tuple(substeps))] if substeps else []


def simplify_value(relation: Relation) -> Step | None:
    """x = 3·4 + 1 becomes x = 13. Brackets round other letters stay, as in F = 9(C + 40)/5 − 40."""
    if len(letters(relation)) > 1:
        return work_out_numbers(relation) or multiply_factors(relation)
    value = relation.sides[-1]
    if to_sympy(value).is_Rational or len(relation.sides) > 2:
        return work_out_numbers(relation)
    simplest = write_as_one_fraction(to_sympy(value), has_decimals(value))
    after = sides.with_sides(relation, [relation.sides[0], simplest])
    return None if same_form(value, simplest) else Step(Move.SIMPLIFY_TERMS, relation, after)


def decide(relation: Relation, unknown: str) -> Step | None:
    """3 = 5 is never true, and 2x + 1 = 2x + 1 always is."""
    if len(relation.sides) != 2 or (letters(relation) and relation.sides[0] != relation.sides[1]):
        return None
    is_true = truth(relation)
    return Step(Move.ALWAYS_TRUE, relation, relation) if is_true else Step(Move.NEVER_TRUE, relation, Alternatives(()))


def truth(relation: Relation) -> bool:
    """Of a statement in which no letter matters."""
    operator = relation.operators[0]
    return bool(sp.Rel(sp.expand(sides.difference(relation)), 0, "==" if operator == "=" else operator))


def uncover_square(relation: Relation, unknown: str) -> Step | None:
    """In 2(x − 3)² + 1 = 9 the square is isolated, not multiplied out."""
    squares = [each for each in walk(relation) if isinstance(each, Operation) and each.operator == "^"]
    appears_once = sum(each == Letter(unknown) for each in walk(relation)) == 1
    if not appears_once or not any(is_sum(each.left) and holds(each.left, unknown) for each in squares):
        return None
    return sides.move_constant(relation, unknown) or sides.divide_by_coefficient(relation, unknown)


def divide_by_bracket(relation: Relation, unknown: str) -> Step | None:
    """x(a + b) = c is divided at once, not multiplied out."""
    top = factors(sides.home(relation))[0]
    return sides.divide_by_coefficient(relation, unknown) if len(top) > 1 and any(map(is_sum, top)) else None


_RULES: tuple[Rule, ...] = (
    lambda relation, _: work_out_numbers(relation),
    decide,
    sides.clear_fractions,
    sides.swap_sides,
    quadratics.zero_product,
    quadratics.square_roots,
    uncover_square,
    divide_by_bracket,
    lambda relation, _: tidy_once(relation),
    quadratics.standard_form,
    quadratics.smallest_coefficients,
    quadratics.factor_left_side,
    quadratics.quadratic_formula,
    sides.gather_unknown,
    sides.move_constant,
    sides.factor_out_unknown,
    sides.divide_by_coefficient,
)
