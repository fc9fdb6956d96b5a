"""Work that runs along equals signs: simplifying, evaluating, calculus, and whatever no other judge takes."""

from collections.abc import Sequence
from itertools import pairwise

from workings.checking import findings as f
from workings.checking.answers import Answers, result_of, up_to_a_constant, without_constant
from workings.checking.findings import Entry, Finding
from workings.checking.slips import named
from workings.checking.sums import link_finding, runs_on
from workings.checking.values import Agreement, agreement, is_equation, value_of
from workings.checking.written import Written
from workings.logic.topics.calculus import DERIVATIVE
from workings.notation.tree import (
    Call,
    Letter,
    Negative,
    Node,
    Number,
    Relation,
    is_own_function,
    letters,
    substitute,
    walk,
)

_OPERATORS = ("derivative", "integral")


class Chains:
    def __init__(self, answers: Answers, start: Node | None, given: dict[str, Node]) -> None:
        """`start` is the expression to be rewritten, if there is one, and `given` has the values of its letters."""
        self.answer_count = len(answers)
        self._answers, self._given = answers, given
        self._start = substitute(start, given) if start else None

    def judge(self, line: Written, earlier: Sequence[Entry], is_last: bool) -> Finding:
        compared = self._answers.finding(line)
        is_result = is_last and (line.is_final or (not earlier and self._is_labelled_as_asked(line)))
        formula = line.formulas[0] if len(line.formulas) == 1 else None
        if formula is None or (isinstance(formula, Relation) and not is_equation(formula)):
            return _as_step(compared, is_result)
        sides = [substitute(each, self._given) for each in _sides(formula)]
        previous = self._previous(earlier)
        is_repeat = previous is not None and _are_same(previous, sides[0] if len(sides) == 1 else sides[-1])
        if _carries_mistake(earlier) and is_repeat and compared.verdict != "ok":
            return f.FOLLOWS
        inner = [self._link(*pair, line, previous) for pair in pairwise(sides)]
        if wrong := next((each for each in inner if each and each.verdict == "wrong"), None):
            return (None if line.letters else runs_on(line)) or wrong
        if compared.verdict == "ok":
            return compared
        if previous and (line.continues or (self._start and len(sides) == 1)):
            is_aside = not line.continues and self._is_a_part(sides[0], previous, is_last)
            return f.CANNOT_TELL if is_aside else self._continued(previous, sides[0], line, compared)
        if self._is_the_derivative(formula, earlier) and compared == f.NOT_THE_ANSWER:
            return f.DOES_NOT_FOLLOW
        is_checked = inner and inner[-1] and all(each in (None, f.RIGHT) for each in inner)
        return f.RIGHT if is_checked and not line.is_final else _as_step(compared, is_result)

    def review(self, entries: Sequence[Entry]) -> dict[int, Finding]:
        return {}

    def _previous(self, earlier: Sequence[Entry]) -> Node | None:
        if not earlier:
            return self._start
        read = [each.line for each in earlier if not each.line.is_prose and len(each.line.formulas) == 1]
        return substitute(result_of(read[-1].formulas[0]), self._given) if read else self._start

    def _link(self, left: Node, right: Node, line: Written, previous: Node | None) -> Finding | None:
        """None where the left side is only a name. An equation to be solved is no claim that its sides are alike."""
        if _is_name(left):
            return None
        if not set(letters(without_constant(right))) <= set(letters(left)) or any(map(_is_name_call, walk(right))):
            return f.CANNOT_TELL
        is_integral = self._answers.is_antiderivative and letters(left)
        if is_integral and up_to_a_constant(*(value_of(without_constant(x)) for x in (left, right))) is Agreement.SAME:
            return f.RIGHT
        finding = link_finding(left, right, line)
        is_worked_out = isinstance(left, Call) and left.function in _OPERATORS and bool(letters(right))
        is_main = self._start and right != Number("0") and any(_are_same(left, x) for x in (self._start, previous))
        is_claim = is_worked_out or is_main or not (letters(left) or self._may_be_a_test(left, line))
        return finding if finding.verdict != "wrong" or is_claim else f.CANNOT_TELL

    def _may_be_a_test(self, left: Node, line: Written) -> bool:
        """4 = 5 is a fair way to show that a system has no solution, or that a point is not on a line."""
        outcome = self._answers.outcome
        is_bare = isinstance(left.operand if isinstance(left, Negative) else left, Number)
        return not (self._start or line.continues) and (is_bare or bool(outcome.conclusion) or not outcome.answers)

    def _continued(self, previous: Node, side: Node, line: Written, compared: Finding) -> Finding:
        if _are_same(side, self._start):
            return f.RIGHT
        finding = self._link(previous, side, line, previous) or f.CANNOT_TELL
        was_right = self._answers.finding(Written(((previous,),))).verdict == "ok"
        if finding == f.CANNOT_TELL and was_right and compared == f.NOT_THE_ANSWER:
            return named(f.NOT_EQUAL, previous, side)
        return finding

    def _is_a_part(self, side: Node, previous: Node, is_last: bool) -> bool:
        """One term or a common denominator, worked out on the side."""
        if _are_same(side, self._start) or _are_same(side, previous) or (is_last and not letters(side)):
            return False
        parts = (each for whole in (self._start, previous) if whole for each in walk(whole))
        return isinstance(side, Number) or any(_are_same(side, each) for each in parts)

    def _is_labelled_as_asked(self, line: Written) -> bool:
        """A lone m = 2 may be the first step to something else, but a lone 2 is an answer."""
        asked = {each.expression for each in self._answers.problem.questions}
        wants_equation = any(each.value.is_Relational for each in self._answers.outcome.answers)
        relations = [each for each in line.formulas if isinstance(each, Relation) and is_equation(each)]
        is_given = any(each.relation in relations for each in self._answers.problem.facts)
        return not is_given and (wants_equation or all(each.sides[0] in asked for each in relations))

    def _is_the_derivative(self, formula: Node, earlier: Sequence[Entry]) -> bool:
        """f′(x) = … is, unless the student has given f a meaning of their own."""
        questions = self._answers.problem.questions
        if not isinstance(formula, Relation) or not all(x.goal and x.goal.predicate == DERIVATIVE for x in questions):
            return False
        match formula.sides[0]:
            case Call("prime" | "derivative", (Letter("y") | Call("f", (Letter(),)) as name, *_)):
                defined = [each for entry in earlier for each in entry.line.formulas if _sides(each)[0] == name]
                given = [result_of(x) for each in questions if each.goal for x in each.goal.trees]
                given += [result_of(each.relation) for each in self._answers.problem.facts]
                is_at_a_point = not any(each.value.free_symbols for each in self._answers.outcome.answers)
                return not is_at_a_point and all(any(_are_same(result_of(a), b) for b in given) for a in defined)
        return False


def _as_step(compared: Finding, is_result: bool) -> Finding:
    return compared if is_result or compared != f.NOT_THE_ANSWER else f.CANNOT_TELL


def _carries_mistake(earlier: Sequence[Entry]) -> bool:
    return bool(earlier) and (earlier[-1].finding.verdict == "wrong" or earlier[-1].finding == f.FOLLOWS)


def _sides(formula: Node) -> tuple[Node, ...]:
    return formula.sides if isinstance(formula, Relation) else (formula,)


def _are_same(first: Node | None, second: Node | None) -> bool:
    if first is None or second is None:
        return False
    return agreement(value_of(first), value_of(second)) is Agreement.SAME


def _is_name(node: Node) -> bool:
    return isinstance(node, Letter) or any(map(_is_name_call, walk(node)))


def _is_name_call(node: Node) -> bool:
    """f(2), a_n, y′ or dy/dx, whose value the line alone does not tell."""
    match node:
        case Call("prime" | "derivative", (Letter(), *_)) | Call("term" | "inverse" | "compose" | "combined"):
            return True
    return is_own_function(node)
