"""Compound interest and growth, worked as with a calculator: their exact values run to hundreds of digits."""

from collections.abc import Iterator
from enum import auto

import sympy as sp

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
    children,
    equation,
    letters,
    substitute,
    walk,
)
from workings.solver.derivation import Rule, Step
from workings.solver.domains import within
from workings.solver.outcome import Answer, Outcome, Verdict
from workings.solver.problem import Fact, Law, Problem
from workings.solver.roots import Stuck
from workings.solver.steps.checks import checks
from workings.solver.topics.topic import Topic

_LAWS = {Law.COMPOUND, Law.CONTINUOUS, Law.ANNUITY, Law.GROWTH, Law.HALF_LIFE, Law.DOUBLING, Law.COOLING}
_PRECISION = 40
_KEPT_DIGITS = 15
_SHOWN_DIGITS = 9
_INVERSES = {"+": "-", "-": "+", "*": "/", "·": "/", "/": "*", "÷": "*"}


class Key(Rule):
    CANCEL_START = auto()  # the letter
    ADD = auto()  # what is added to both sides; likewise for the next three
    SUBTRACT = auto()
    MULTIPLY = auto()
    DIVIDE = auto()
    ROOT = auto()  # the exponent
    UNDO = auto()  # the part that holds the letter
    LOGARITHMS = auto()
    FILL_IN = auto()  # the equations that give the values
    EVALUATE = auto()


_UNDOING = {"+": Key.SUBTRACT, "-": Key.ADD, "*": Key.DIVIDE, "·": Key.DIVIDE, "^": Key.ROOT}
_UNDOING |= dict.fromkeys("/÷", Key.MULTIPLY)


def _claims(problem: Problem) -> bool:
    laws = {law for fact in problem.facts for law in fact.laws} | set(problem.questions[0].laws)
    if not laws & _LAWS or problem.questions[0].expression is None:
        return False
    return laws & _LAWS != {Law.GROWTH} or not any(map(_is_for_algebra, problem.facts))


def _is_for_algebra(fact: Fact) -> bool:
    """As when the amounts of several years add up to a total."""
    names = [each.name for each in walk(fact.relation) if isinstance(each, Letter)]
    in_exponents = any(
        letters(each.right) for each in walk(fact.relation) if isinstance(each, Operation) and each.operator == "^"
    )
    return not in_exponents and len(names) > len(set(names))


def _numeric(tree: Node) -> sp.Expr:
    """Each power is rounded as it is worked out, so that no exact one is ever built."""
    if isinstance(tree, Call) and tree.function == "ln":
        return sp.log(_numeric(tree.arguments[0]))
    if isinstance(tree, Listing):
        raise Stuck
    if not isinstance(tree, Operation):
        return to_sympy(tree).evalf(_PRECISION)
    left, right = _numeric(tree.left), _numeric(tree.right)
    if tree.operator == "^":
        return left**right
    sign = {"+": 1, "-": -1}.get(tree.operator)
    return left + sign * right if sign else left * right if tree.operator in "*·" else left / right


def _real(tree: Node) -> sp.Expr:
    value = _numeric(tree)
    if not (value.is_number and value.is_real):
        raise Stuck
    return value


def _undone(side: Node, other: Node, letter: str) -> tuple[Node, Node]:
    """One operation is moved from the letter's side to the other."""
    if isinstance(side, Negative):
        return side.operand, Negative(other)
    if not isinstance(side, Operation) or all(letter in letters(each) for each in children(side)):
        raise Stuck
    on_the_left = letter in letters(side.left)
    inner, rest = (side.left, side.right) if on_the_left else (side.right, side.left)
    if side.operator == "^" and on_the_left:
        return inner, Operation("^", other, Operation("/", Number("1"), rest))
    if side.operator == "^":
        logarithm = Call("ln", (other,))
        return inner, logarithm if rest == Constant("e") else Operation("/", logarithm, Call("ln", (rest,)))
    if side.operator in "-/÷" and not on_the_left:
        return inner, Operation(side.operator, rest, other)
    return inner, Operation(_INVERSES[side.operator], other, rest)  # type: ignore[arg-type]


def _undoing(side: Node, letter: str) -> tuple[Key, Node]:
    """What `_undone` does, and what with."""
    if not isinstance(side, Operation):
        return Key.MULTIPLY, Negative(Number("1"))
    if letter in letters(side.left):
        return _UNDOING[side.operator], side.right
    if side.operator in "+*·":
        return _UNDOING[side.operator], side.left
    return Key.LOGARITHMS if side.operator == "^" else Key.UNDO, side.right


def _isolating(line: Relation, letter: str) -> list[Step]:
    side, other = sorted(line.sides, key=lambda each: letter not in letters(each))
    if letter in letters(other):
        raise Stuck
    steps = []
    while side != Letter(letter):
        key, operand = _undoing(side, letter)
        side, other = _undone(side, other, letter)
        steps.append(Step(key, line, equation(side, other), operand))
        line = equation(side, other)
    return steps


def _cancelled(line: Relation, asked: Node) -> Iterator[Step]:
    """How long money takes to double does not depend on how much there is."""
    for letter in set(letters(line)) - set(letters(asked)):
        if all(_is_factor(letter, side) for side in line.sides):
            sides = (_without_factor(letter, side) for side in line.sides)
            yield Step(Key.CANCEL_START, line, equation(*sides), Letter(letter))
            return


def _is_factor(letter: str, tree: Node) -> bool:
    if not isinstance(tree, Operation) or tree.operator not in "*·":
        return False
    return Letter(letter) in children(tree) and letter not in letters(_without_factor(letter, tree))


def _without_factor(letter: str, tree: Node) -> Node:
    left, right = children(tree)
    return right if left == Letter(letter) else left


def _filled(line: Node, values: dict[str, Node]) -> list[Step]:
    given = tuple(equation(Letter(name), values[name]) for name in letters(line) if name in values)
    return [Step(Key.FILL_IN, line, substitute(line, values), Listing(given))] if given else []


def _evaluation(tree: Node) -> Step:
    value = _real(tree)
    digits = max(_SHOWN_DIGITS, len(str(int(abs(value)))) + 3)
    text = f"{abs(value).evalf(digits):f}"
    number = Number(text.rstrip("0").rstrip(".") if "." in text else text)
    is_exact = abs(sp.Rational(number.digits) - abs(value)) < 1e-25 * abs(value)
    shown = Negative(number) if value < 0 else number
    return Step(Key.EVALUATE, tree, Relation(("=" if is_exact else "≈",), (tree, shown)))


def _worked(problem: Problem) -> tuple[Node, dict[str, Node], list[Step]]:
    """Each equation in turn that has one letter left gives that letter."""
    asked, pending = problem.questions[0].expression, [fact.relation for fact in problem.facts]
    if asked is None or any(each.operators != ("=",) for each in pending):
        raise Stuck
    values: dict[str, Node] = {}
    steps: list[Step] = []
    while pending:
        pending.sort(key=lambda each: len(set(letters(each)) - set(values)))
        given = pending.pop(0)
        own = [*_filled(given, values), *_cancelled(equation(*children(substitute(given, values))), asked)]
        line = equation(*children(own[-1].after)) if own else given
        if len(letters(line)) == 1:
            own += _isolating(line, letters(line)[0])
            solved = own[-1].after if own else line
            values[letters(line)[0]] = next(each for each in children(solved) if not letters(each))
            steps += own
    return substitute(asked, values), values, steps + ([] if isinstance(asked, Letter) else _filled(asked, values))


def _agree(left: Node, right: Node, tolerance: float = 1e-20) -> bool:
    return bool(abs(_real(left) - _real(right)) <= tolerance * max(abs(_real(left)), 1e-9))


def _kept(tree: Node) -> sp.Expr:
    """A value that ends within a few decimal places stays exact."""
    value = _real(tree)
    short = sp.Rational(int(sp.floor(value * 10**8 + sp.S.Half)), 10**8)
    return short if abs(short - value) <= 1e-25 * abs(value) else value.evalf(_KEPT_DIGITS)


def _answer(problem: Problem) -> Outcome:
    tree, values, _steps = _worked(problem)
    if letters(tree):
        return Outcome(Verdict.OPEN)
    question, solution = problem.questions[0], {sp.Symbol(name): _kept(each) for name, each in values.items()}
    domains = [(sp.Symbol(each.letter).xreplace(solution), each.domain) for each in problem.unknowns]
    if not all(within(*each) for each in (*domains, (_kept(tree), question.domain))):
        raise Stuck
    sides = [children(_at_one(substitute(fact.relation, values))) for fact in problem.facts]
    checked = all(_agree(left, right) for left, right in sides)
    return Outcome(Verdict.SOLVED, (Answer(question, _kept(tree)),), (solution,), checked=checked)


def _at_one(line: Node) -> Node:
    return substitute(line, dict.fromkeys(letters(line), Number("1")))


def _steps(problem: Problem, outcome: Outcome) -> list[Step]:
    tree, _values, steps = _worked(problem)
    return steps if isinstance(tree, Number) else [*steps, _evaluation(tree)]


@checks(Key.EVALUATE)
def _is_close(step: Step) -> bool:
    return _agree(step.before, children(step.after)[1], tolerance=1e-8)


@checks(Key.FILL_IN)
def _is_filled_in(step: Step) -> bool:
    given = {letters(each)[0]: children(each)[1] for each in children(step.operand or Listing(()))}
    return substitute(step.before, given) == step.after


@checks(Key.CANCEL_START)
def _keeps_its_ratio(step: Step) -> bool:
    point: dict[str, Node] = dict.fromkeys(letters(step.before), Number("1.7"))
    (a, b), (c, d) = (children(substitute(each, point)) for each in (step.before, step.after))
    return _agree(Operation("/", a, b), Operation("/", c, d))


@checks(*_UNDOING.values(), Key.UNDO, Key.LOGARITHMS)
def _keeps_its_root(step: Step) -> bool:
    """The value that the new line leads to satisfies the old one."""
    (letter,) = letters(step.after)
    rest = _isolating(equation(*children(step.after)), letter)
    value = children(rest[-1].after if rest else step.after)[1]
    left, right = children(substitute(step.before, {letter: value}))
    return _agree(left, right)


TOPICS = (Topic(_claims, _answer, _steps),)
