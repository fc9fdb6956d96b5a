"""Powers of a binomial: the whole expansion, or a part of it."""

from dataclasses import dataclass, replace
from itertools import pairwise

import sympy as sp

from workings.languages import _
from workings.logic.terms import Predicate
from workings.logic.topics import sequences as s
from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tree import Call, Group, Letter, Listing, Node, Number, Operation, letters, walk
from workings.solver.derivation import Move, Step
from workings.solver.problem import Problem, Task
from workings.solver.roots import Stuck
from workings.solver.steps.terms import add_up, bare, has_decimals, is_sum, multiply, terms, write
from workings.solver.topics.sequences.rules import Binomial
from workings.solver.topics.stepwise import Result, Working, arguments, lone_expression, numbers, shown, stepwise, whole
from workings.solver.topics.topic import asked

_METHODS = (s.BINOMIAL_THEOREM, s.PASCALS_TRIANGLE)
_PARTS = (s.BINOMIAL_TERM, s.BINOMIAL_START, s.TERM_WITH, s.COEFFICIENT_OF)
_HIGH = 4  # lower powers are simply multiplied out
_HIGHEST_EXPANDED = 40
_HIGHEST = 200


@dataclass(frozen=True)
class _Power:
    tree: Node
    first: Node
    second: Node
    exponent: int

    def operand(self, *others: Node) -> Listing:
        return Listing((self.first, self.second, from_sympy(self.exponent), *others))

    def term(self, k: int, coefficient: Node | None = None) -> Node:
        choose = Call("binomial", numbers((self.exponent, k)).items)
        powers = ((self.first, self.exponent - k), (self.second, k))
        return multiply([coefficient or choose, *(_raised(base, power) for base, power in powers if power)])

    def counted(self, k: int) -> Node:
        return self.term(k, from_sympy(sp.binomial(self.exponent, k)))

    def value(self, k: int) -> sp.Expr:
        return sp.expand(to_sympy(self.counted(k)))

    def simplified(self, k: int) -> Node:
        return write(self.value(k), has_decimals(self.tree))


def _raised(base: Node, power: int) -> Node:
    base = base if isinstance(base, Letter) else Group(base)
    return base if power == 1 else Operation("^", base, from_sympy(power))


def _power(node: Node | None) -> _Power | None:
    match node and bare(node):
        case Operation("^", base, exponent) as tree if len(parts := terms(base)) == 2:
            power = bare(exponent)
            is_simple = not any(is_sum(each) for part in parts for each in walk(part))
            if is_simple and isinstance(power, Number) and power.digits.isdigit() and 2 <= power.value <= _HIGHEST:
                return _Power(tree, parts[0], parts[1], int(power.value))
    return None


def _claims(problem: Problem) -> bool:
    if asked(problem) in _PARTS:
        return True
    power = _power(lone_expression(problem))
    if power is None or problem.questions[0].task is Task.FACTOR or power.exponent > _HIGHEST_EXPANDED:
        return False
    return problem.method in _METHODS or (power.exponent >= _HIGH and bool(letters(power.tree)))


def _methods(problem: Problem) -> tuple[Predicate, ...]:
    return () if asked(problem) else _METHODS


def _work(problem: Problem) -> Working:
    goal, parts = asked(problem), arguments(problem)
    power = _power(parts[0] if goal else lone_expression(problem))
    if power is None:
        raise Stuck
    if goal is None:
        return _expansion(power, problem.method == s.PASCALS_TRIANGLE)
    if len({_letter_part(power.value(k)) for k in (0, 1)}) == 1:
        raise Stuck  # like terms would be combined, so they have no order
    if goal in (s.TERM_WITH, s.COEFFICIENT_OF):
        return _term_with(power, parts[1], goal == s.COEFFICIENT_OF)
    number = whole(parts[1])
    if number > power.exponent + 1:
        too_few = Step(Binomial.TOO_FEW_TERMS, power.tree, power.tree, numbers((power.exponent + 1, number)))
        return Working([], [], conclusion=too_few)
    return _one_term(power, number) if goal == s.BINOMIAL_TERM else _first_terms(power, number)


def _letter_part(term: sp.Expr) -> sp.Expr:
    return term.as_independent(*term.free_symbols, as_Add=False)[1] if term.free_symbols else sp.S.One


def _tidied(power: _Power, opening: Step, ks: range) -> list[Step]:
    lines = (
        (Binomial.COEFFICIENTS, add_up(map(power.counted, ks))),
        (Binomial.SIMPLIFY_TERMS, add_up(map(power.simplified, ks))),
    )
    steps = [opening]
    for rule, line in lines:
        steps += [Step(rule, steps[-1].after, line)] if line != steps[-1].after else []
    return steps


def _expansion(power: _Power, by_triangle: bool) -> Working:
    ks, tree = range(power.exponent + 1), power.tree
    if by_triangle:
        row = Step(Binomial.PASCAL_ROW, Listing((tree,)), numbers(_row(power.exponent)), from_sympy(power.exponent))
        steps = [row, *_tidied(power, Step(Binomial.PASCAL, tree, add_up(map(power.counted, ks)), power.operand()), ks)]
    else:
        steps = _tidied(power, Step(Binomial.THEOREM, tree, add_up(map(power.term, ks)), power.operand()), ks)
    total = sp.Add(*map(power.value, ks))
    if len(sp.Add.make_args(total)) < len(ks):
        steps.append(Step(Move.COMBINE_LIKE_TERMS, steps[-1].after, write(total, has_decimals(tree))))
    return Working(steps, [Result(total, steps[-1].after)], _("the expansion"))


def _row(number: int) -> list[int]:
    return [1, *(a + b for a, b in pairwise(_row(number - 1))), 1] if number else [1]


def _first_terms(power: _Power, count: int) -> Working:
    ks = range(count)
    opening = Step(Binomial.FIRST_TERMS, power.tree, add_up(map(power.term, ks)), power.operand(from_sympy(count)))
    steps = _tidied(power, opening, ks)
    return Working(steps, [shown(steps[-1].after)], _("the start of the expansion"))


def _one_term(power: _Power, number: int) -> Working:
    k = number - 1
    opening = Step(Binomial.TERM, power.tree, power.term(k), power.operand(*numbers((k, number)).items))
    steps = _tidied(power, opening, range(k, number))
    return Working(steps, [shown(steps[-1].after)], _("the term"))


def _term_with(power: _Power, sought: Node, wants_coefficient: bool) -> Working:
    """Asked for x³ in (x + y)⁵, we take 10x³y²."""
    wanted = to_sympy(sought)
    own = wanted.free_symbols or to_sympy(power.tree).free_symbols
    if wanted != _letter_part(wanted) or not own <= to_sympy(power.tree).free_symbols:
        raise Stuck
    ks = [k for k in range(power.exponent + 1) if not (power.value(k) / wanted).has(*own)]
    if len(ks) > 1:
        raise Stuck
    if not ks:
        absent = Step(Binomial.NO_SUCH_TERM, power.tree, power.tree, sought)
        return Working([], [Result(sp.S.Zero)] if wants_coefficient else [], conclusion=absent)
    rule = Binomial.TERM_WITH if letters(sought) else Binomial.CONSTANT_TERM
    opening = Step(rule, power.tree, power.term(ks[0]), power.operand(from_sympy(ks[0]), sought))
    steps = _tidied(power, opening, range(ks[0], ks[0] + 1))
    if not wants_coefficient:
        return Working(steps, [shown(steps[-1].after)], _("the term"))
    return Working(steps, [shown(write(power.value(ks[0]) / wanted, has_decimals(power.tree)))], _("the coefficient"))


BINOMIALS = replace(stepwise(_claims, _work), methods=_methods)
