"""The steps for a whole problem: which facts to use, how to solve them, and what to do with the solutions."""

from functools import partial
from itertools import pairwise, permutations

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Letter, Listing, Node, Relation, equation, letters
from workings.solver.derivation import Move, Step
from workings.solver.expressions import rewrite, same_value
from workings.solver.outcome import Outcome, Verdict
from workings.solver.problem import Problem, Question, Task
from workings.solver.steps.arithmetic import calculate, folded
from workings.solver.steps.equations import cases, solve
from workings.solver.steps.objections import broken, objection, set_aside
from workings.solver.steps.rewriting import rewriting, undefined
from workings.solver.steps.rounding import rounding, unrounded
from workings.solver.steps.sides import is_equation
from workings.solver.steps.systems import Solver, Values, Working, degree, substitution
from workings.solver.steps.terms import fill, has_decimals, holds, same_form, write_as_one_fraction
from workings.solver.steps.tidying import NoSteps, end_of

Case = list[sp.Basic]  # the answers that belong to one solution


def plan(problem: Problem, outcome: Outcome, solver: Solver = solve) -> list[Step]:
    """Raises NoSteps unless the steps arrive at the outcome's answers."""
    relations = [fact.relation for fact in problem.facts]
    if not relations:
        return _without_facts(problem, outcome)
    if any(to_sympy(side).has(sp.zoo, sp.nan) for each in relations for side in each.sides):
        raise NoSteps
    names = letters(Listing(tuple(relations)))
    gives_set = any(isinstance(each.value, sp.Set) for each in outcome.answers)
    if len(relations) == len(names) == 1 and (gives_set or not is_equation(relations[0])):
        return _solution_set(relations[0], names[0], outcome)
    if gives_set:
        raise NoSteps
    equations = [equation(*pair) for each in filter(is_equation, relations) for pair in pairwise(each.sides)]
    return _from_equations(problem, outcome, equations, solver)


def _without_facts(problem: Problem, outcome: Outcome) -> list[Step]:
    if outcome.answers:
        return [step for each in outcome.answers for step in _rewritten(each.question, each.value)]
    steps = []
    for expression in filter(None, (each.expression for each in problem.questions)):
        steps += calculate(expression) if to_sympy(expression).is_finite else undefined(expression)
    rejection = objection(problem, {})
    return [*steps, rejection] if rejection else steps


def _rewritten(question: Question, result: sp.Expr) -> list[Step]:
    expression = question.expression
    if expression is None:
        raise NoSteps
    inner, way = unrounded(expression)
    steps = rewriting(question.task, inner, rewrite(question.task, inner) if way else result)
    steps = (folded(steps) if question.meaning else steps) + rounding(end_of(steps, inner), way)
    move = Move.DOES_NOT_FACTOR if question.task is Task.FACTOR else Move.ALREADY_SIMPLE
    return steps if steps or question.task is Task.VALUE else [Step(move, expression, expression)]


def _solution_set(relation: Relation, unknown: str, outcome: Outcome) -> list[Step]:
    steps = solve(relation, unknown)
    if steps and steps[-1].move is Move.ALWAYS_TRUE:
        reached = sp.S.Reals
    else:
        reached = sp.Union(*(to_sympy(each).as_set() for each in cases(end_of(steps, relation))))
    if reached != (outcome.answers[0].value if outcome.answers else sp.S.EmptySet):
        raise NoSteps
    return steps


def _from_equations(problem: Problem, outcome: Outcome, equations: list[Relation], solver: Solver) -> list[Step]:
    wanted = _wanted(problem, outcome, equations)
    working = Working(partial(objection, problem), method=problem.method, solve=solver)
    asked = problem.questions[0].expression
    if len(equations) == 1 and isinstance(asked, Letter) and holds(equations[0], asked.name):
        solutions = working.extend({}, equations[0], asked.name)
    else:
        solutions = working.solutions(_needed(equations, wanted), wanted)
    solutions = _ordered(problem, working, working.allowed(solutions))
    expected = _cases(outcome)
    for values in _distinct(problem, working, solutions, expected):
        working.steps += [step for question in problem.questions for step in _evaluation(question, values)]
    return working.steps


def _wanted(problem: Problem, outcome: Outcome, equations: list[Relation]) -> set[str]:
    """Where a solution is to be set aside, any letter may be the reason."""
    asked = [each.expression for each in problem.questions]
    if outcome.rejected or outcome.verdict is Verdict.NO_SOLUTION or None in asked:
        return set(letters(Listing(tuple(equations))))
    has_choices = any(degree(each) > 1 for each in equations)
    return set(letters(Listing((*filter(None, asked), *(problem.orderings if has_choices else ())))))


def _needed(equations: list[Relation], wanted: set[str]) -> list[Relation]:
    """Leave out equations that share no letters with the question, and those that only give an unasked letter."""
    linked = set(wanted)
    for _ in equations:
        linked.update(*(letters(each) for each in equations if linked.intersection(letters(each))))
    kept = [each for each in equations if linked.issuperset(letters(each)) and (letters(each) or not _is_true(each))]
    for line in kept:
        others = [each for each in kept if each is not line]
        if set(letters(line)) - wanted - set(letters(Listing(tuple(others)))):
            return _needed(others, wanted)
    return kept


def _is_true(line: Relation) -> bool:
    return same_value(*map(to_sympy, line.sides))


def _ordered(problem: Problem, working: Working, solutions: list[Values]) -> list[Values]:
    """Words such as "the larger" choose among solutions, but never rule out all of them."""
    faults = [broken(problem.orderings, values) for values in solutions]
    if all(faults):
        return solutions
    pairs = list(zip(solutions, faults, strict=True))
    working.steps += [set_aside(Move.REJECT_CONDITION, values, fault) for values, fault in pairs if fault]
    return [values for values, fault in pairs if not fault]


def _cases(outcome: Outcome) -> list[Case]:
    numbers = sorted({each.case for each in outcome.answers})
    return [[each.value for each in outcome.answers if each.case == number] for number in numbers]


def _distinct(problem: Problem, working: Working, solutions: list[Values], expected: list[Case]) -> list[Values]:
    """One solution for each case of the outcome. Any other must repeat a case, perhaps in another order."""
    kept = []
    missing = list(expected)
    for values in solutions:
        reached = [_answer(problem, question, values) for question in problem.questions]
        if case := next((each for each in missing if _agree(reached, each)), None):
            missing.remove(case)
            kept.append(values)
        elif any(_agree(reached, list(order)) for each in expected for order in permutations(each)):
            working.steps.append(set_aside(Move.SAME_ANSWER, values))
        else:
            raise NoSteps
    if missing:
        raise NoSteps
    return kept


def _answer(problem: Problem, question: Question, values: Values) -> sp.Basic:
    if question.expression:
        return to_sympy(fill(question.expression, values))
    names = sorted(letters(Listing(tuple(fact.relation for fact in problem.facts))))
    found = [to_sympy(values.get(name, Letter(name))) for name in names]
    return found[0] if len(found) == 1 else sp.Tuple(*found)


def _agree(reached: Case, expected: Case) -> bool:
    a, b = sp.flatten(reached), sp.flatten(expected)
    return len(a) == len(b) and all(map(same_value, a, b))


def _evaluation(question: Question, values: Values) -> list[Step]:
    expression = question.expression
    if expression is None or isinstance(expression, Letter):
        return []
    expression, way = unrounded(expression)
    if isinstance(expression, Letter):
        return rounding(fill(expression, values), way)
    filled = substitution(expression, values)
    steps = [filled] if filled else []
    steps += _worked_out(question, end_of(steps, expression))
    return steps + rounding(end_of(steps, expression), way)


def _worked_out(question: Question, expression: Node) -> list[Step]:
    value = to_sympy(expression)
    if letters(expression):
        return rewriting(question.task, expression, rewrite(question.task, expression))
    result = write_as_one_fraction(value, has_decimals(expression))
    steps = calculate(expression) if value.is_Rational else []
    if len(folded(steps)) < 3 and same_form(end_of(steps, expression), result):
        return folded(steps)
    return [Step(Move.CALCULATE, expression, result, substeps=tuple(steps))]
