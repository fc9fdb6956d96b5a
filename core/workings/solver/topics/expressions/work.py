"""Here the answer is the end of the steps, so that its form is theirs. It is then checked against the problem."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import sympy as sp

from workings.logic.terms import Predicate
from workings.notation.symbolic import to_sympy
from workings.notation.tree import (
    Call,
    Constant,
    Letter,
    Listing,
    Negative,
    Node,
    Number,
    Operation,
    Relation,
    letters,
    walk,
)
from workings.solver import answers
from workings.solver.derivation import Step
from workings.solver.outcome import Answer, Outcome, Verdict
from workings.solver.problem import Problem
from workings.solver.roots import Stuck
from workings.solver.steps.checks import is_sound
from workings.solver.steps.plan import plan
from workings.solver.steps.terms import bare, is_sum
from workings.solver.steps.tidying import NoSteps
from workings.solver.topics.expressions.sampling import FUNCTIONS
from workings.solver.topics.topic import Topic


@dataclass(frozen=True)
class Work:
    steps: list[Step]
    results: tuple[Node, ...]  # with none, the conclusion says why
    meaning: str = ""
    conclusion: Step | None = None
    keeps_form: bool = False  # SymPy would turn 2(x + 3) into 2x + 6, and 4⁹ into 262144
    record: str = ""
    checked: bool | None = None  # None leaves it to the checks of the steps


def topic(
    claims: Callable[[Problem], bool],
    work: Callable[[Problem], Work],
    methods: Callable[[Problem], tuple[Predicate, ...]] = lambda problem: (),
    heeds: tuple[Predicate, ...] = (),
) -> Topic:
    """Where `work` raises NoSteps, a question of plain algebra is handed back to it."""

    def answer(problem: Problem) -> Outcome:
        try:
            return _outcome(problem, work(problem))
        except NoSteps:
            if problem.questions[0].goal:
                raise Stuck from None
            return answers.answer(problem)

    def steps(problem: Problem, outcome: Outcome) -> list[Step]:
        try:
            return work(problem).steps
        except NoSteps:
            return plan(problem, outcome)

    return Topic(claims, answer, steps, methods, heeds)


def _outcome(problem: Problem, work: Work) -> Outcome:
    checked = work.checked
    if checked is None:
        checked = all(map(is_sound, filter(None, (*work.steps, work.conclusion))))
    question = replace(problem.questions[0], meaning=work.meaning)
    found = []
    for result in work.results:
        value = to_sympy(result)
        keeps_form = work.keeps_form and not (value.is_number and problem.places is not None)
        found.append(Answer(question, value, shown=result, record=work.record or (recorded(result) * keeps_form)))
    verdict = Verdict.SOLVED if found else Verdict.NO_SOLUTION
    return Outcome(verdict, tuple(found), checked=checked, conclusion=work.conclusion)


def recorded(node: Node) -> str:
    """In SymPy syntax, as it is written."""
    match bare(node):
        case Operation("+" | "-" as sign, left, right):
            return f"{recorded(left)} {sign} {_enclosed(right, is_sum(right))}"
        case Operation("^", base, exponent):
            return f"{_enclosed(base, not _is_atom(base))}**{_enclosed(exponent, not _is_atom(exponent))}"
        case Operation(sign, left, right):
            is_whole = _is_atom(right) or (isinstance(right, Operation) and right.operator == "^")
            return f"{_enclosed(left, is_sum(left))}{'/' if sign in '/÷' else '*'}{_enclosed(right, not is_whole)}"
        case Negative(operand):
            return "-" + _enclosed(operand, is_sum(operand))
        case Call(function, arguments):
            tens = ["10"] if function == "log" and len(arguments) == 1 else []
            name = {"ln": "log", "abs": "Abs"}.get(function, function)
            return f"{name}({', '.join([*map(recorded, arguments), *tens])})"
        case Relation(_, (left, right)):
            return f"Eq({recorded(left)}, {recorded(right)})"
        case Number(digits):
            return digits
    return str(to_sympy(node))


def _is_atom(node: Node) -> bool:
    return not isinstance(bare(node), Operation | Negative)


def _enclosed(node: Node, needs_it: bool) -> str:
    return f"({recorded(node)})" if needs_it else recorded(node)


def is_algebra(node: Node) -> bool:
    """Whether it is one expression, made only of what the rules here know."""
    return all(map(_is_known, walk(node)))


def _is_known(part: Node) -> bool:
    match part:
        case Call(function):
            return function in FUNCTIONS
        case Constant(name):
            return name in ("pi", "e", "i")
    return not isinstance(part, Listing | Relation)


def argument(problem: Problem, may_be_list: bool = False) -> Node:
    goal = problem.questions[0].goal
    if goal is None or not goal.trees:
        raise Stuck
    tree = bare(goal.trees[0])
    if not all(map(is_algebra, tree.items if may_be_list and isinstance(tree, Listing) else (tree,))):
        raise Stuck
    return tree


def defined(problem: Problem) -> Node | None:
    """The right side of the one equation given, as in f(x) = x² − 1."""
    if len(problem.facts) != 1 or problem.facts[0].relation.operators != ("=",):
        return None
    left, right = problem.facts[0].relation.sides
    is_named = not isinstance(bare(left), Operation | Number | Negative)
    return right if is_named and is_algebra(right) else None


def given_values(problem: Problem) -> dict[str, Node]:
    """Empty unless each fact gives a different letter a number."""
    values = {}
    for relation in (fact.relation for fact in problem.facts):
        letter, value = bare(relation.sides[0]), relation.sides[-1]
        if relation.operators == ("=",) and isinstance(letter, Letter) and is_algebra(value) and not letters(value):
            values[letter.name] = value
    return values if len(values) == len(problem.facts) else {}


def polynomial(node: Node, *names: str) -> sp.Poly:
    value = to_sympy(node)
    symbols = [sp.Symbol(name) for name in names] or sorted(value.free_symbols, key=str) or [sp.Dummy()]
    if not value.is_polynomial(*symbols):
        raise Stuck
    return sp.Poly(value, *symbols)
