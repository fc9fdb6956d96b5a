"""Inequalities in one unknown, and equations that hold along a whole interval."""

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Listing, Node, Operation, Relation, children, walk
from workings.solver.derivation import Alternatives, Move, Step
from workings.solver.outcome import Answer, Outcome, Verdict
from workings.solver.problem import Question
from workings.solver.roots import Stuck
from workings.solver.steps import sides
from workings.solver.steps.equations import is_isolated, solve
from workings.solver.steps.terms import TWO, ZERO, bare, has_decimals, holds
from workings.solver.steps.tidying import STEP_LIMIT, NoSteps, end_of
from workings.solver.topics.equations import polynomials
from workings.solver.topics.equations.charts import chart
from workings.solver.topics.equations.exercise import Exercise, Setting, is_periodic
from workings.solver.topics.equations.finding import divisors
from workings.solver.topics.equations.masking import Mask, call, kernels
from workings.solver.topics.equations.radicals import opposite
from workings.solver.topics.equations.rules import Finding, Solving
from workings.solver.topics.equations.sets import links, solution_set, window
from workings.solver.topics.equations.working import masked, work
from workings.solver.topics.equations.writing import as_inequalities, as_intervals, closing, number
from workings.solver.topics.writing import swapped


def answer(exercise: Exercise, question: Question) -> Outcome:
    found, checked = solution_set(exercise.whole, exercise.setting, window(exercise))
    if exercise.is_equation and not exercise.conditions and found.measure == 0:
        raise Stuck  # the sides only seemed to agree along a stretch
    if found.is_empty:
        return Outcome(Verdict.NO_SOLUTION, checked=checked)
    decimals = has_decimals(exercise.whole)
    written, intervals = as_inequalities(found, exercise.setting.unknown, decimals), as_intervals(found, decimals)
    if found == sp.S.Reals:
        conclusion = closing(Finding.IDENTITY if exercise.is_equation else Finding.EVERY_NUMBER)
    else:
        conclusion = (
            closing(Finding.SOLUTIONS, written)
            if found.is_FiniteSet
            else closing(Finding.INTERVALS, written, intervals)
        )
    shown = written if found.is_FiniteSet else intervals
    checked &= not exercise.setting.is_complex or found == sp.S.Reals
    return Outcome(Verdict.SOLVED, (Answer(question, found, shown=shown),), checked=checked, conclusion=conclusion)


def steps(exercise: Exercise, found: sp.Set) -> list[Step]:
    setting, decimals = exercise.setting, has_decimals(exercise.whole)
    if exercise.is_equation and not exercise.conditions and (identity := _identity(exercise, found)):
        return identity
    if is_periodic(exercise.statement, setting.unknown):
        raise NoSteps
    worked = _solve(exercise.whole, setting)
    end = end_of(worked, exercise.whole)
    if solution_set(end, setting)[0] != found:
        raise NoSteps
    if found.is_empty or found.is_FiniteSet:
        return worked
    is_shown = worked and worked[-1].after != worked[-1].before
    return [
        *worked,
        Step(
            Solving.INTERVAL_NOTATION, end if is_shown or not worked else Listing((end,)), as_intervals(found, decimals)
        ),
    ]


def _identity(exercise: Exercise, found: sp.Set) -> list[Step]:
    line, gaps = exercise.statement, sp.S.Reals - found
    if not isinstance(line, Relation) or kernels(line, exercise.setting.unknown):
        return []
    worked = list(work(line, exercise.setting))
    if not worked or worked[-1].move is not Move.ALWAYS_TRUE:
        raise NoSteps
    if gaps.is_empty:
        return worked
    after = as_intervals(found, has_decimals(line))
    return [*worked, Step(Solving.EXCLUDE, Listing((line,)), after, Listing(tuple(map(number, gaps))))]


def _solve(statement: Node, setting: Setting) -> list[Step]:
    worked: list[Step] = []
    while isinstance(statement, Relation):
        found = _advance(statement, setting)
        worked += found
        if not found or is_isolated(statement, setting.unknown) or found[-1].move in _LAST:
            return worked
        if len(worked) > STEP_LIMIT:
            raise NoSteps
        statement = found[-1].after
    return worked + _join(statement, setting) if children(statement) else worked


_LAST = (Move.ALWAYS_TRUE, Solving.ALWAYS_ABOVE, Solving.READ_CHART)


def _join(statement: Node, setting: Setting) -> list[Step]:
    parts = ((part, _solve(part, setting)) for part in children(statement))
    worked = [
        Step(Solving.SOLVE_PART, Listing((part,)), own[-1].after, substeps=tuple(own)) for part, own in parts if own
    ]
    after = as_inequalities(solution_set(statement, setting)[0], setting.unknown, has_decimals(statement))
    if after == Alternatives(()):
        return [*worked, Step(Solving.NOTHING_SHARED, statement, after)]
    return [
        *worked,
        Step(Solving.UNITE if isinstance(statement, Alternatives) else Solving.INTERSECT, statement, after),
    ]


def _advance(line: Relation, setting: Setting) -> list[Step]:
    x, parts = setting.unknown, kernels(line, setting.unknown)
    is_chain = len(line.sides) > 2
    if _is_linear(line, x) and (not is_chain or sides.is_gathered(line, x)):
        return solve(line, x)
    if is_chain:
        pairs = zip(line.operators, links(line), strict=True)
        return [Step(Solving.SPLIT_CHAIN, line, Listing(tuple(Relation((sign,), each.sides) for sign, each in pairs)))]
    if found := _root_of_square(line) or _absolute(line, x):
        return found
    if len(parts) == 1 and call(parts[0], "abs") and not holds(Mask(parts).hide(line), x):
        mask = Mask(parts)
        if _is_linear(mask.hide(line), mask.names[parts[0]]) and (
            found := masked(polynomials.isolate, line, setting, parts[0])
        ):
            return found
    return chart(line, setting)


def _is_linear(line: Relation, x: str) -> bool:
    if kernels(line, x) or divisors(line, x):
        return False
    return all(sp.degree(sides.difference(each), sp.Symbol(x)) <= 1 for each in links(line))


def _root_of_square(line: Relation) -> list[Step]:
    """√((x − 2)²) becomes |x − 2|."""
    changes: dict[Node, Node] = {}
    for part in walk(line):
        if root := call(part, "sqrt"):
            square = bare(root.arguments[0])
            if isinstance(square, Operation) and square.operator == "^" and bare(square.right) == TWO:
                changes[root] = call(square.left, "abs") or Call("abs", (bare(square.left),))
    return [Step(Solving.ROOT_OF_SQUARE, line, swapped(line, changes))] if changes else []


def _absolute(line: Relation, x: str) -> list[Step]:
    """|u| < 3 becomes −3 < u < 3, and |u| > 3 becomes u < −3 or u > 3."""
    left, bound, sign = call(line.sides[0], "abs"), bare(line.sides[1]), line.operators[0]
    if left is None:
        return []
    inside, size = bare(left.arguments[0]), to_sympy(bound)
    if sign == "=" and sp.expand(size**2 - to_sympy(inside) ** 2) == 0:
        is_own = sp.expand(size - to_sympy(inside)) == 0
        after = Relation((">=" if is_own else "<=",), (inside, ZERO))
        return [Step(Solving.OWN_ABSOLUTE if is_own else Solving.OPPOSITE_ABSOLUTE, line, after)]
    if sign in ("=", "!=") or not size.is_number or kernels(inside, x) or divisors(inside, x):
        return []
    if size < 0 or (size == 0 and sign in ("<", ">=")):
        return [
            Step(Solving.NEGATIVE_ABSOLUTE, line, Alternatives(()))
            if "<" in sign
            else Step(Solving.ALWAYS_ABOVE, line, line)
        ]
    if size == 0 and sign == "<=":
        return [Step(Solving.ZERO_ABSOLUTE, line, Relation(("=",), (inside, ZERO)))]
    if "<" in sign:
        return [
            Step(
                Solving.BETWEEN,
                line,
                Relation((sign, sign), (opposite(bound), inside, bound)),
                Listing((inside, bound)),
            )
        ]
    below = Relation(("<" if sign == ">" else "<=",), (inside, opposite(bound)))
    return [
        Step(Solving.BEYOND, line, Alternatives((below, Relation((sign,), (inside, bound)))), Listing((inside, bound)))
    ]
