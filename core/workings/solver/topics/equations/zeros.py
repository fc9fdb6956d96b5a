"""The zeros of a function, and the rational numbers that may be zeros of a polynomial."""

from dataclasses import replace

import sympy as sp

from workings.logic.terms import Predicate
from workings.notation.tree import Call, Letter, Listing, Node, Relation, equation, is_own_function, letters
from workings.solver.derivation import Step
from workings.solver.outcome import Answer, Outcome, Verdict
from workings.solver.problem import Fact, Problem, Question, Task
from workings.solver.roots import Stuck, is_zero
from workings.solver.steps.sides import difference
from workings.solver.steps.terms import ZERO, write
from workings.solver.topics.equations import single
from workings.solver.topics.equations.rules import Finding, Solving
from workings.solver.topics.equations.writing import closing, number


def subject(problem: Problem) -> tuple[Node, Relation]:
    """What was given, and the equation in one letter that its zeros satisfy."""
    goal = problem.questions[0].goal
    given = (goal.trees if goal else ()) or tuple(fact.relation for fact in problem.facts)
    match given:
        case (Relation(("=",), (name, body)),) if _names_a_function(name, body):
            line = equation(body, ZERO)
        case (Relation(("=",), _) as line,):
            pass
        case (body,) if not isinstance(body, Relation | Listing):
            line = equation(body, ZERO)
        case _:
            raise Stuck
    if len(letters(line)) != 1:
        raise Stuck
    return given[0], line


def _names_a_function(name: Node, body: Node) -> bool:
    is_output = isinstance(name, Letter) and bool(letters(body)) and name.name not in letters(body)
    return is_output or is_own_function(name)


def as_equation(problem: Problem) -> Problem:
    return replace(problem, facts=(Fact(subject(problem)[1]),), questions=(Question(Task.UNKNOWNS),))


def setting_to_zero(problem: Problem) -> list[Step]:
    given, line = subject(problem)
    return [] if given == line else [Step(Solving.SET_TO_ZERO, Listing((given,)), line)]


def answer(problem: Problem) -> Outcome:
    outcome, gap = single.answer(as_equation(problem)), difference(subject(problem)[1])
    values = [each.value for each in outcome.answers]
    if not gap.is_polynomial() or not all(each.is_number and not each.has(sp.Float) for each in values):
        return outcome
    counts = [_multiplicity(gap, each) for each in values]
    if max(counts, default=1) == 1:
        return outcome
    listed = (Listing(tuple(map(number, each))) for each in (values, map(sp.Integer, counts)))
    return replace(outcome, conclusion=closing(Finding.MULTIPLICITIES, *listed))


def _multiplicity(polynomial: sp.Expr, zero: sp.Expr) -> int:
    (x,) = polynomial.free_symbols
    return 1 + _multiplicity(slope, zero) if is_zero((slope := polynomial.diff(x)).subs(x, zero)) else 1


def steps(problem: Problem, outcome: Outcome) -> list[Step]:
    return setting_to_zero(problem) + single.steps(as_equation(problem), outcome)


def methods(problem: Problem) -> tuple[Predicate, ...]:
    try:
        return single.methods(as_equation(problem))
    except Stuck:
        return ()


def _ends(line: Relation) -> tuple[sp.Integer, sp.Integer]:
    found = difference(line).as_poly(sp.Symbol(letters(line)[0]))
    if found is None or found.degree() < 1 or not all(each.is_Integer for each in found.coeffs()) or found.TC() == 0:
        raise Stuck
    return found.TC(), found.LC()


def possible(problem: Problem) -> Outcome:
    line = subject(problem)[1]
    tops, bottoms = map(sp.divisors, _ends(line))
    sizes = sorted({sp.Rational(top, bottom) for top in tops for bottom in bottoms}, key=lambda each: (each.q, each.p))
    values = [sign * each for each in sizes for sign in (1, -1)]
    shown = Listing(tuple(Call("plusminus", (write(each),)) for each in sizes))
    answers = tuple(Answer(problem.questions[0], each, case) for case, each in enumerate(values))
    checked = set(difference(line).as_poly().ground_roots()) <= set(values)
    return Outcome(Verdict.SOLVED, answers, checked=checked, conclusion=closing(Finding.POSSIBLE_ZEROS, shown))


def possible_steps(problem: Problem, outcome: Outcome) -> list[Step]:
    line = subject(problem)[1]
    listed = (
        each for end in _ends(line) for each in (write(end), Listing(tuple(write(sp.S(n)) for n in sp.divisors(end))))
    )
    after = Listing(tuple(Call("plusminus", (write(each.value),)) for each in outcome.answers[::2]))
    return [*setting_to_zero(problem), Step(Solving.FACTORS_OF_ENDS, line, after, Listing(tuple(listed)))]
