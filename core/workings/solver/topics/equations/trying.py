"""Whether given values are a solution."""

from itertools import pairwise

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Letter, Listing, Node, Relation, children, equation, letters
from workings.solver.derivation import Step
from workings.solver.outcome import Answer, Outcome, Verdict
from workings.solver.problem import Problem
from workings.solver.roots import Stuck, is_real, is_zero
from workings.solver.steps.systems import Values, substitution
from workings.solver.steps.terms import fill, has_decimals, same_form
from workings.solver.steps.tidying import work_out_numbers
from workings.solver.topics.equations.rules import Finding, Solving
from workings.solver.topics.equations.sampling import test
from workings.solver.topics.equations.writing import closing, number


def _is_value(line: Node) -> bool:
    return (
        isinstance(line, Relation)
        and line.operators == ("=",)
        and isinstance(line.sides[0], Letter)
        and not letters(line.sides[1])
    )


def _posed(problem: Problem) -> tuple[list[Relation], Values]:
    lines, goal = [fact.relation for fact in problem.facts], problem.questions[0].goal
    names = sorted(letters(Listing(tuple(lines))))
    offered = goal.trees[0] if goal and goal.trees else Listing(tuple(filter(_is_value, lines)))
    is_several = isinstance(offered, Listing) or (isinstance(offered, Call) and offered.function == "point")
    items = children(offered) if is_several else (offered,)
    if all(map(_is_value, items)):
        values = {letters(each)[0]: children(each)[1] for each in items}
        lines = [each for each in lines if each not in items or (goal and goal.trees)]
    else:
        values = dict(zip(names, items, strict=False))
    if not lines or sorted(values) != names or len(items) != len(names) or any(map(letters, values.values())):
        raise Stuck
    return lines, values


def _holds(filled: Relation) -> bool:
    heights = [to_sympy(each) for each in filled.sides]
    if any(each.has(sp.zoo, sp.nan) or not is_real(each) for each in heights):
        return False
    gaps = (0 if is_zero(a - b) else (a - b).evalf() for a, b in pairwise(heights))
    return all(sp.Rel(gap, 0, "==" if sign == "=" else sign) for sign, gap in zip(filled.operators, gaps, strict=True))


def _filled(line: Relation, values: Values) -> Relation:
    return Relation(line.operators, tuple(fill(each, values) for each in line.sides))


def answer(problem: Problem) -> Outcome:
    lines, values = _posed(problem)
    filled = [_filled(each, values) for each in lines]
    verdict = all(map(_holds, filled))
    named = Listing(tuple(equation(Letter(name), values[name]) for name in sorted(values)))
    conclusion = closing(Finding.IS_SOLUTION if verdict else Finding.IS_NO_SOLUTION, named)
    conclusion = conclusion if values else closing(Finding.IS_TRUE if verdict else Finding.IS_FALSE)
    checked = test(Listing(tuple(filled)))({}) == verdict
    return Outcome(
        Verdict.SOLVED, (Answer(problem.questions[0], sp.S(verdict)),), checked=checked, conclusion=conclusion
    )


def steps(problem: Problem, outcome: Outcome) -> list[Step]:
    lines, values = _posed(problem)
    worked: list[Step] = []
    for line in lines:
        state = _filled(line, values)
        worked += filter(None, [substitution(line, values)])
        if not all(is_real(to_sympy(each)) for each in state.sides):
            return [*worked, Step(Solving.UNDEFINED_THERE, state, state)]
        result = Relation(state.operators, tuple(number(to_sympy(each), has_decimals(state)) for each in state.sides))
        if not all(map(same_form, state.sides, result.sides)):
            routine = work_out_numbers(state)
            worked.append(Step(Solving.WORK_OUT_SIDES, state, result, substeps=routine.substeps if routine else ()))
            state = result
        worked.append(Step(Solving.TRUE_THERE if _holds(state) else Solving.FALSE_THERE, state, state))
        if not _holds(state):
            break
    return worked
