"""From a problem, in notation or in prose, to the work that it asks for."""

from dataclasses import replace
from functools import lru_cache

import sympy as sp

from workings.languages import _
from workings.logic.terms import Predicate
from workings.logic.topics import calculus as c
from workings.logic.topics import functions
from workings.notation.brackets import derivative_parts
from workings.notation.symbolic import to_sympy
from workings.notation.tokens import NotationError
from workings.notation.tree import (
    BLANK,
    LIMITS,
    Call,
    Group,
    Letter,
    Listing,
    Node,
    children,
    equation,
    is_own_function,
    letters,
    walk,
)
from workings.solver.derivation import Step
from workings.solver.problem import Problem, Task
from workings.solver.roots import Stuck
from workings.solver.steps.terms import bare, fill
from workings.solver.topics.calculus import continuity, integrals, slopes
from workings.solver.topics.calculus.approach import Approach
from workings.solver.topics.calculus.givens import Givens, bounds, infinity, place, subject, told, variable
from workings.solver.topics.calculus.limits import limit
from workings.solver.topics.calculus.rules import Filling, Limiting
from workings.solver.topics.calculus.writing import OPERATORS, calls, derivative, ending, tidy
from workings.solver.topics.stepwise import Result, Unsettled, Working, arguments, whole
from workings.solver.topics.topic import asked
from workings.solver.topics.writing import swapped

_GOALS = (c.LIMIT, c.DERIVATIVE, c.NTH_DERIVATIVE, c.TANGENT_LINE, c.INTEGRAL, c.CONTINUITY)
_DETAIL_GOALS = {
    functions.ON_INTERVAL: (c.INTEGRAL,),
    functions.AT_INPUT: (None, *(each for each in _GOALS if each != c.INTEGRAL)),
    **dict.fromkeys((c.TO_INFINITY, c.TO_MINUS_INFINITY), (c.LIMIT, c.INTEGRAL)),
    **dict.fromkeys((c.APPROACHES, c.FROM_LEFT, c.FROM_RIGHT), (c.LIMIT,)),
}


def claims(problem: Problem) -> bool:
    """Equations with derivatives in them are claimed too, so that algebra does not take y′ for a number."""
    trees = [problem.questions[0].expression, *(each.relation for each in problem.facts)]
    return asked(problem) in _GOALS or any(calls(each, *OPERATORS) for each in trees if each)


def methods(problem: Problem) -> tuple[Predicate, ...]:
    expression = problem.questions[0].expression
    is_derivative = asked(problem) in (c.DERIVATIVE, c.TANGENT_LINE) or (
        expression and calls(expression, "derivative", "prime")
    )
    trees = [
        expression,
        *(each.relation for each in problem.facts),
        *(t for each in problem.details for t in each.trees),
    ]
    names = {
        part.function
        for each in trees
        if each
        for part in walk(each)
        if isinstance(part, Call) and not is_own_function(part)
    }
    return (
        (c.DERIVATIVE_RULES, c.DEFINITION)
        if is_derivative and names <= {"derivative", "prime", "sqrt", "point"}
        else ()
    )


@lru_cache(maxsize=32)
def work(problem: Problem) -> Working:
    if problem.unknowns or _has_idle_detail(problem):
        raise Stuck
    try:
        givens, expression = Givens.of(problem), problem.questions[0].expression
        if asked(problem) in _GOALS:
            return _in_prose(problem, givens)
        if expression is None or problem.questions[0].task is Task.FACTOR:
            raise Stuck
        return _in_notation(bare(expression), problem, givens)
    except NotationError as error:
        raise Stuck from error


def _has_idle_detail(problem: Problem) -> bool:
    """An interval means nothing to a derivative, and must not be dropped silently."""
    goal = asked(problem)
    return any(problem.told(detail) and goal not in goals for detail, goals in _DETAIL_GOALS.items())


def _formula(name: Node, givens: Givens) -> Node:
    body = bare(givens.expanded(name))
    if any(map(is_own_function, walk(body))) or BLANK in letters(body):
        raise Stuck
    if not isinstance(value := to_sympy(body), sp.Expr) or value.is_Matrix:
        raise Stuck
    return body


def _in_prose(problem: Problem, givens: Givens) -> Working:
    goal, name = asked(problem), subject(problem, givens)
    if _names_itself(goal, name) and not problem.told(functions.ON_INTERVAL):
        if _side(problem) and name not in calls(name, "limit" + _side(problem)):
            raise Stuck
        return _in_notation(name, problem, givens)
    body, way = _formula(name, givens), told(problem, c.APPROACHES)
    if goal == c.LIMIT and isinstance(way, Call) and way.function in LIMITS:  # x → 2 in one formula
        side = _side(problem) or way.function.removeprefix("limit")
        return _operator(Call("limit" + side, (body, *way.arguments[1:])), problem, None)
    letter, is_clear = variable(problem, name, body)
    if calls(body, *LIMITS, "derivative", "prime") or set(givens.values) & set(letters(body)) - {letter.name}:
        raise Stuck
    working = _goal(problem, givens, body, letter)
    return replace(working, is_certain=working.is_certain and is_clear)


def _names_itself(goal: Predicate | None, line: Node) -> bool:
    """In "find the integral ∫ x dx" the word repeats the sign."""
    kinds = {c.LIMIT: LIMITS, c.INTEGRAL: ("integral",), c.DERIVATIVE: ("derivative", "prime")}
    return isinstance(line, Call) and goal in kinds and line.function in kinds[goal]


def _goal(problem: Problem, givens: Givens, body: Node, letter: Letter) -> Working:
    goal, by_definition = asked(problem), problem.method == c.DEFINITION
    if goal == c.INTEGRAL:
        return _operator(Call("integral", (body, letter, *bounds(problem, givens))), problem, None)
    at = infinity(problem) or place(problem, givens, letter)
    if goal == c.CONTINUITY:
        return continuity.at_place(body, letter, at) if at else continuity.anywhere(body, letter)
    if goal in (c.DERIVATIVE, c.NTH_DERIVATIVE):
        order = whole(arguments(problem)[0]) if arguments(problem) else 1
        return replace(slopes.derived(body, letter, order, at, by_definition), meaning=_derivative_named(order))
    if at is None:
        raise Unsettled
    if goal == c.TANGENT_LINE:
        return replace(slopes.tangent(body, letter, at, by_definition), meaning=_("the tangent line"))
    return _operator(Call("limit" + _side(problem), (body, letter, at)), problem, None)


def _side(problem: Problem) -> str:
    sides = "-" * len(problem.told(c.FROM_LEFT)) + "+" * len(problem.told(c.FROM_RIGHT))
    return sides if len(sides) == 1 else ""


def _derivative_named(order: int) -> str:
    names = {1: _("the derivative"), 2: _("the second derivative"), 3: _("the third derivative")}
    return names.get(order, _("the derivative of order {0}").format(order))


def _in_notation(line: Node, problem: Problem, givens: Givens) -> Working:
    parts = _outermost(line)
    if not parts:
        raise Stuck
    if parts == [line]:
        return _part(parts[0], problem, givens)
    workings = [_part(each, problem, givens) for each in parts]
    values: dict[Node, Node] = {}
    for part, own in zip(parts, workings, strict=True):
        is_open = part.function == "integral" and len(part.arguments) == 2
        if is_open or not own.results or not own.results[0].shown or own.results[0].value.is_infinite:
            raise Stuck
        values[part] = own.results[0].shown
    total = swapped(line, values)
    _formula(total, Givens({}, {}, {}))
    steps = [step for each in workings for step in each.steps]
    steps.append(Step(Filling.PARTS, line, total, Listing(tuple(equation(*each) for each in values.items()))))
    steps += ending(total, tidy(to_sympy(total)))
    is_certain = all(each.is_certain for each in workings) and not set(letters(total)) & {*givens.values, "y"}
    return Working(steps, [Result(to_sympy(steps[-1].after), steps[-1].after)], is_certain=is_certain)


def _outermost(line: Node) -> list[Call]:
    if isinstance(line, Call) and line.function in OPERATORS:
        return [line]
    return list(dict.fromkeys(each for child in children(line) for each in _outermost(child)))


def _part(line: Call, problem: Problem, givens: Givens) -> Working:
    if line.function in LIMITS and givens.limits:
        return _from_given_limits(line, givens)
    line, at = _without_primes(line, problem, givens) if line.function == "prime" else (line, None)
    body, letter = derivative_parts(line)[:2] if line.function == "derivative" else line.arguments[:2]
    formula = _formula(body, givens)
    if not isinstance(letter, Letter) or calls(formula, *LIMITS, "derivative", "prime"):
        raise Stuck
    if set(givens.values) & set(letters(formula)) - {letter.name}:  # a value for a coefficient is no place
        raise Stuck
    if line.function == "derivative":
        at = at or place(problem, givens, letter)
        if letter.name not in letters(formula) and isinstance(formula, Letter):  # dy/dx with nothing said of y
            raise Unsettled
    elif givens.values:
        raise Stuck
    stated = givens.expanded(line)
    own = _operator(stated, problem, at)
    first = [Step(Filling.FORMULA, line, stated, givens.definitions)] * (stated != line)
    is_clear = "y" not in letters(formula) or letter.name == "y" or line.function == "integral"
    return replace(own, steps=[*first, *own.steps], is_certain=own.is_certain and is_clear)


def _without_primes(line: Node, problem: Problem, givens: Givens) -> tuple[Call, Node | None]:
    """f″(2) is a second derivative of f(x), at 2."""
    order, at = 0, None
    while isinstance(line, Call) and line.function == "prime":
        order, line = order + 1, line.arguments[0]
    if not isinstance(line, Group) and line not in givens.formulas:
        at = children(line)[0] if isinstance(line, Call) else None
        function = line.function if isinstance(line, Call) else letters(line)[0]
        names = [
            each
            for each in givens.formulas
            if function == (each.function if isinstance(each, Call) else letters(each)[0])
        ]
        if not names:
            raise Unsettled
        line = names[0]
    letter = variable(problem, line, _formula(line, givens))[0]
    result = derivative(line, letter)
    for _again in range(order - 1):
        result = derivative(result, letter)
    return result, at


def _operator(line: Node, problem: Problem, at: Node | None) -> Working:
    match line:
        case Call("derivative", (_, Letter() as letter)):
            body, _letter, order = derivative_parts(line)
            own = slopes.derived(bare(body), letter, order, at, problem.method == c.DEFINITION)
            return replace(own, meaning=_derivative_named(order))
        case Call("integral", (body, Letter() as letter, *ends)) if not calls(body, "integral"):
            by_parts = problem.method == c.BY_PARTS
            own = integrals.definite(line, letter, by_parts) if ends else integrals.indefinite(body, letter, by_parts)
            return replace(own, meaning=_("the integral"))
        case Call(name) if name in LIMITS:
            return replace(limit(line, problem.method == c.LHOPITAL), meaning=_("the limit"))
    raise Stuck


def _from_given_limits(line: Call, givens: Givens) -> Working:
    near = Approach.of(line)
    known = {
        bare(children(each)[0]): value
        for each, value in givens.limits.items()
        if Approach.of(each).to(near.body) == near
    }
    if not any(each in known for each in walk(near.body)):
        return _part(line, Problem((), (), ()), replace(givens, limits={}))
    filled = _formula(
        fill(
            swapped(near.body, {name: Group(value) for name, value in known.items()}), {near.letter.name: near.target}
        ),
        Givens({}, {}, {}),
    )
    if not to_sympy(filled).is_real or calls(filled, "floor", "ceil", "piecewise"):
        raise Stuck
    given = Listing(tuple(equation(*each) for each in givens.limits.items()))
    steps = [Step(Limiting.LAWS, line, filled, given), *ending(filled, tidy(to_sympy(filled)))]
    return Working(steps, [Result(to_sympy(filled), steps[-1].after)], _("the limit"))
