"""What a polynomial is made of: its terms, its degree and its leading coefficient."""

import sympy as sp

from workings.languages import _
from workings.logic.topics import expressions as p
from workings.notation.symbolic import to_sympy
from workings.notation.tree import Group, Listing, Node, children, letters
from workings.solver.derivation import Step
from workings.solver.problem import Problem
from workings.solver.roots import Stuck
from workings.solver.steps.checks import checks
from workings.solver.steps.terms import add_up, bare, has_decimals, terms, write
from workings.solver.steps.tidying import end_of
from workings.solver.topics.expressions.products import has_sum
from workings.solver.topics.expressions.rules import Finding
from workings.solver.topics.expressions.simplifying import expand
from workings.solver.topics.expressions.work import Work, defined, is_algebra, polynomial, topic
from workings.solver.topics.topic import asks

_KINDS = {1: Finding.MONOMIAL, 2: Finding.BINOMIAL, 3: Finding.TRINOMIAL}
_AS_WRITTEN = (p.TERMS, p.COEFFICIENTS, p.LIKE_TERMS)


def _given(problem: Problem) -> Node:
    told = [each.trees[0] for each in problem.told(p.POLYNOMIAL)]
    given = bare(told[0]) if len(told) == 1 and not problem.facts else defined(problem)
    if given is None or not all(map(is_algebra, _terms(given))):
        raise Stuck
    return given


def _terms(given: Node) -> list[Node]:
    return list(given.items) if isinstance(given, Listing) else terms(given)


def _split(term: Node) -> tuple[sp.Expr, sp.Expr]:
    """The coefficient and the letters."""
    value = to_sympy(term)
    number, rest = value.as_independent(*value.free_symbols, as_Add=False)
    return number, rest


def _as_written(problem: Problem, given: Node) -> Work:
    parts = _terms(given)
    if any(map(has_sum, parts)):
        raise Stuck
    if asks(problem, p.TERMS):
        meaning = _("the terms") if len(parts) > 1 else _("the only term")
        return Work([Step(Finding.TERMS, given, Listing(tuple(parts)))], tuple(parts), meaning)
    if asks(problem, p.COEFFICIENTS):
        numbers = tuple(write(_split(each)[0], has_decimals(each)) for each in parts)
        meaning = _("the coefficients") if len(parts) > 1 else _("the coefficient")
        return Work([Step(Finding.COEFFICIENTS, given, Listing(numbers))], numbers, meaning)
    like: dict[sp.Expr, list[Node]] = {}
    for part in parts:
        like.setdefault(_split(part)[1], []).append(part)
    groups = tuple(Listing(tuple(group)) for group in like.values() if len(group) > 1)
    steps = [Step(Finding.ALIKE, given, given, group) for group in groups]
    move = Finding.LIKE_TERMS if groups else Finding.NO_LIKE_TERMS
    return Work(steps, groups, conclusion=Step(move, given, given, Listing(tuple(map(Group, groups)))))


@checks(Finding.TERMS)
def _add_up_to_it(step: Step) -> bool:
    return bool(to_sympy(add_up(children(step.after))) == to_sympy(add_up(_terms(step.before))))


@checks(Finding.COEFFICIENTS)
def _are_the_values_at_one(step: Step) -> bool:
    ones = dict.fromkeys(map(sp.Symbol, letters(step.before)), 1)
    return [to_sympy(each).subs(ones) for each in _terms(step.before)] == [*map(to_sympy, children(step.after))]


def _are_alike(a: Node, b: Node) -> bool:
    return bool((to_sympy(a) / to_sympy(b)).is_number)


@checks(Finding.ALIKE)
def _is_a_group(step: Step) -> bool:
    group = children(step.operand or step.before)
    return list(group) == [each for each in _terms(step.before) if _are_alike(each, group[0])]


@checks(Finding.LIKE_TERMS, Finding.NO_LIKE_TERMS)
def _leaves_none_out(step: Step) -> bool:
    parts = _terms(step.before)
    paired = [a for a in parts if sum(_are_alike(a, b) for b in parts) > 1]
    return len(paired) == sum(len(children(bare(group))) for group in children(step.operand or step.before))


def _work(problem: Problem) -> Work:
    given = _given(problem)
    if asks(problem, *_AS_WRITTEN):
        return _as_written(problem, given)
    if isinstance(given, Listing) or (found := polynomial(given)).is_zero:
        raise Stuck
    is_standard = not any(map(has_sum, terms(given))) and len(terms(given)) == len(found.terms())
    steps = [] if is_standard else expand(given)
    line = end_of(steps, given)
    if asks(problem, p.POLYNOMIAL_KIND):
        count = write(sp.Integer(len(terms(line))))
        move = _KINDS.get(len(terms(line)), Finding.MANY_TERMS)
        record = move.name.lower() if move in _KINDS.values() else "polynomial"
        listed = Step(Finding.TERMS, line, Listing(tuple(terms(line))))
        return Work([*steps, listed], (count,), conclusion=Step(move, line, line, count), record=record)
    leading = max(terms(line), key=lambda term: polynomial(term).total_degree())
    if asks(problem, p.DEGREE):
        move, result, meaning = Finding.DEGREE, write(sp.Integer(polynomial(leading).total_degree())), _("the degree")
    elif asks(problem, p.LEADING_TERM):
        move, result, meaning = Finding.LEADING_TERM, leading, _("the leading term")
    else:
        move, result = Finding.LEADING_COEFFICIENT, write(_split(leading)[0], has_decimals(leading))
        meaning = _("the leading coefficient")
    return Work([*steps, Step(move, line, result, leading)], (result,), meaning)


@checks(*_KINDS.values(), Finding.MANY_TERMS)
def _has_that_many_terms(step: Step) -> bool:
    return step.move is _KINDS.get(len(polynomial(step.before).terms()), Finding.MANY_TERMS)


@checks(Finding.DEGREE, Finding.LEADING_TERM, Finding.LEADING_COEFFICIENT)
def _leads(step: Step) -> bool:
    whole, stated = polynomial(step.before), to_sympy(step.after)
    highest = [(powers, c) for powers, c in whole.terms() if sum(powers) == whole.total_degree()]
    if step.move is Finding.DEGREE:
        return bool(stated == whole.total_degree())
    if step.move is Finding.LEADING_COEFFICIENT:
        return stated in [c for _powers, c in highest]
    return stated in [c * sp.Mul(*map(sp.Pow, whole.gens, powers)) for powers, c in highest]


_GOALS = (*_AS_WRITTEN, p.DEGREE, p.LEADING_TERM, p.LEADING_COEFFICIENT, p.POLYNOMIAL_KIND)
POLYNOMIALS = topic(lambda problem: asks(problem, *_GOALS), _work, heeds=(p.POLYNOMIAL,))
