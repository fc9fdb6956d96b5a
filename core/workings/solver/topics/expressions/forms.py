"""Rewriting in a form that was named: one power, one radical, one logarithm, a completed square."""

from dataclasses import replace
from functools import partial
from itertools import chain

import sympy as sp

from workings.languages import _
from workings.logic.terms import Predicate
from workings.logic.topics import arithmetic
from workings.logic.topics import expressions as p
from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Letter, Listing, Node, Operation, children, equation, letters, walk
from workings.solver.derivation import Step
from workings.solver.problem import Problem, Task
from workings.solver.roots import Stuck
from workings.solver.steps.checks import checks, is_sound
from workings.solver.steps.terms import ONE, TWO, add_up, bare, factors, fill, has_decimals, is_sum, terms, write
from workings.solver.steps.tidying import end_of
from workings.solver.topics.expressions import exponents
from workings.solver.topics.expressions.condensing import condense
from workings.solver.topics.expressions.engine import Stage, chained, on_parts, on_terms, run
from workings.solver.topics.expressions.factoring import shared_factor
from workings.solver.topics.expressions.logarithms import E, change_base, log_parts, logarithm
from workings.solver.topics.expressions.plain import finished, positive_letters, rewritten
from workings.solver.topics.expressions.products import (
    IMAGINARY,
    Product,
    base_and_exponent,
    has_root,
    is_complex,
    is_power,
    power_parts,
    radical,
    raised,
    root_parts,
    side_by_side,
)
from workings.solver.topics.expressions.rules import Finding, Rewrite
from workings.solver.topics.expressions.sampling import agree, is_defined
from workings.solver.topics.expressions.simplifying import simplify
from workings.solver.topics.expressions.work import Work, argument, given_values, is_algebra, polynomial, topic
from workings.solver.topics.topic import asks


def _root_to_exponent(node: Node) -> list[Stage]:
    if not (parts := root_parts(node)):
        return []
    return [Stage(Rewrite.ROOT_TO_EXPONENT, raised(parts[0], sp.Rational(1, parts[1])))]


def _repeated_factors(term: Node) -> list[Stage]:
    """2·2·2·x·x becomes 2³x²."""
    if not isinstance(term, Operation) or term.operator not in "*·":
        return []
    written = _as_written(term)
    if len(set(written)) == len(written) or any(map(is_power, written)):
        return []
    powers = [raised(each, written.count(each)) for each in dict.fromkeys(written)]
    return [Stage(Rewrite.REPEATED_FACTORS, side_by_side(powers))]


def _as_written(node: Node) -> list[Node]:
    if isinstance(node, Operation) and node.operator in "*·":
        return _as_written(node.left) + _as_written(node.right)
    return [bare(node)]


def _as_power(problem: Problem, expression: Node) -> list[Step]:
    rules = (
        on_parts(exponents.exponent_arithmetic),
        on_parts(_root_to_exponent),
        on_terms(_repeated_factors),
        on_parts(partial(exponents.power_of_power, positive_letters(problem, expression))),
        on_terms(exponents.same_number_base),
        on_terms(exponents.same_base),
        *(() if has_root(expression) else (on_terms(exponents.negative_exponents),)),
    )
    return run(rules, expression)


def _exponent_to_root(node: Node) -> list[Stage]:
    base, n = base_and_exponent(node)
    if not n.is_Rational or n.is_Integer:
        return []
    return [Stage(Rewrite.EXPONENT_TO_ROOT, radical(raised(base, n.p), n.q))]


def _as_radical(problem: Problem, expression: Node) -> list[Step]:
    return run((on_terms(exponents.negative_exponents), on_parts(_exponent_to_root)), expression)


def _changed_base(problem: Problem, expression: Node) -> list[Step]:
    new = next((each.trees[0] for each in problem.told(p.NEW_BASE)), E)
    return run((on_parts(partial(change_base, E if new == Letter("e") else bare(new))),), expression)


def _gcf_factored(problem: Problem, expression: Node) -> list[Step]:
    stages = shared_factor(expression) if is_sum(expression) else []
    if not stages and not (is_sum(expression) and polynomial(expression).domain.is_ZZ):
        raise Stuck
    return chained(expression, stages) or [Step(Finding.NOTHING_SHARED, expression, expression)]


@checks(Finding.NOTHING_SHARED)
def _has_no_common_factor(step: Step) -> bool:
    return sp.gcd_list([to_sympy(each) for each in terms(step.before)]) in (1, -1)


def _quadratic(expression: Node) -> tuple[sp.Expr, sp.Expr, sp.Expr, sp.Symbol]:
    quadratics = (each for name in letters(expression) if (each := polynomial(expression, name)).degree() == 2)
    if (found := next(quadratics, None)) is None:
        raise Stuck
    a, b, c = found.all_coeffs()
    return a, b, c, found.gen


def _halving(b: sp.Expr, decimals: bool) -> Node:
    return Listing(tuple(write(each, decimals) for each in (b, b / 2, b**2 / 4)))


def _completed_square(problem: Problem, expression: Node) -> list[Step]:
    a, b, c, x = _quadratic(expression)
    decimals = has_decimals(expression)
    if b == 0 or not a.is_Rational:
        raise Stuck

    def written(*values: sp.Expr) -> list[Node]:
        return [write(each, decimals) for each in values if each != 0]

    def line(inside: Node, *outside: sp.Expr) -> Node:
        return add_up([*terms(Product(a, (inside,), decimals=decimals).node), *written(*outside)])

    h = b / a / 2
    square = Operation("^", add_up(written(x, h)), TWO)
    stages = [Stage(Rewrite.FACTOR_LEADING, line(add_up(written(x**2, 2 * h * x)), c), write(a, decimals))] * (a != 1)
    added = line(add_up(written(x**2, 2 * h * x, h**2, -(h**2))), c)
    stages.append(Stage(Rewrite.ADD_AND_SUBTRACT, added, _halving(2 * h, decimals)))
    stages.append(Stage(Rewrite.AS_SQUARE, line(square, -a * h**2, c)))
    return chained(expression, stages + [Stage(Rewrite.COMBINE, line(square, c - a * h**2))] * (c != 0))


def _perfect_square(expression: Node) -> Work:
    a, b, c, x = _quadratic(expression)
    if a != 1 or b == 0 or c != 0:
        raise Stuck
    decimals = has_decimals(expression)
    square = Operation("^", add_up([write(x), write(b / 2, decimals)]), TWO)
    added = Stage(Finding.ADD_SQUARE, add_up([expression, write(b**2 / 4, decimals)]), _halving(b, decimals))
    return Work(chained(expression, [added, Stage(Rewrite.AS_SQUARE, square)]), (square,), keeps_form=True)


@checks(Finding.ADD_SQUARE)
def _makes_a_square(step: Step) -> bool:
    a, b, c, x = _quadratic(step.after)
    return bool(sp.expand(b**2 - 4 * a * c) == 0 and not sp.expand(to_sympy(step.after) - to_sympy(step.before)).has(x))


def _conjugate(expression: Node) -> Work:
    steps = simplify(expression) if is_complex(expression) or to_sympy(expression).has(sp.I) else []
    line = end_of(steps, expression)
    parts = terms(line)
    if not is_complex(line) and has_root(line) and len(parts) == 2:
        result = add_up([parts[0], Product.of(parts[1]).scaled(-1).node])
        return Work([Step(Finding.RADICAL_CONJUGATE, line, result)], (result,), _("the conjugate"))
    is_nested = any(is_complex(each) and each != IMAGINARY for side in map(factors, parts) for each in chain(*side))
    if is_nested or (letters(line) and not is_complex(line)):
        raise Stuck
    result = add_up(Product.of(each).scaled(-1).node if is_complex(each) else each for each in parts)
    return Work([*steps, Step(Finding.CONJUGATE, line, result)], (result,), _("the conjugate"))


@checks(Finding.CONJUGATE)
def _is_conjugate(step: Step) -> bool:
    return bool(sp.expand(to_sympy(step.before).subs(sp.I, -sp.I) - to_sympy(step.after)) == 0)


@checks(Finding.RADICAL_CONJUGATE)
def _differs_in_one_sign(step: Step) -> bool:
    first, second = terms(step.before)
    return agree(step.after, Operation("-", first, second))


def _reciprocal(expression: Node) -> Work:
    turned = exponents.reciprocal(expression)
    if not is_defined(turned):
        raise Stuck
    return Work([Step(Finding.INVERT, expression, turned)], (turned,), _("the reciprocal"))


@checks(Finding.INVERT)
def _multiply_to_one(step: Step) -> bool:
    return agree(Operation("*", step.before, step.after), ONE)


def _modulus(problem: Problem, expression: Node) -> Work:
    if letters(expression):
        raise Stuck
    work = rewritten(problem, Task.SIMPLIFY, Call("abs", (expression,)))
    return replace(work, meaning=_("the absolute value"))


def _other_form(problem: Problem) -> Work:
    if len(problem.facts) != 1 or (given := problem.facts[0].relation).operators != ("=",):
        raise Stuck
    for one, other in (given.sides, given.sides[::-1]) if all(map(is_algebra, given.sides)) else ():
        if asks(problem, p.EXPONENTIAL_FORM) and (parts := log_parts(one)):
            (power, base), exponent = parts, bare(other)
            move, result = Finding.TO_EXPONENTIAL, equation(Operation("^", base, exponent), power)
        elif asks(problem, p.LOGARITHMIC_FORM) and (powers := _as_base_and_exponent(bare(one))):
            (base, exponent), power = powers, bare(other)
            move, result = Finding.TO_LOGARITHMIC, equation(logarithm(power, base), exponent)
        else:
            continue
        return Work([Step(move, given, result, Listing((base, exponent, power)))], (result,), keeps_form=True)
    raise Stuck


def _as_base_and_exponent(node: Node) -> tuple[Node, Node] | None:
    if parts := root_parts(node):
        return parts[0], write(sp.Rational(1, parts[1]))
    return power_parts(node) if is_power(node) else None


@checks(Finding.TO_EXPONENTIAL, Finding.TO_LOGARITHMIC)
def _says_the_same(step: Step) -> bool:
    base, exponent, power = children(step.operand or step.before)
    forms = [{to_sympy(Operation("^", base, exponent)), to_sympy(power)}]
    forms.append({to_sympy(logarithm(power, base)), to_sympy(exponent)})
    lines = [set(map(to_sympy, children(each))) for each in (step.before, step.after)]
    is_base = not to_sympy(base).is_nonpositive and base != ONE
    return is_base and lines == (forms if step.move is Finding.TO_LOGARITHMIC else forms[::-1])


_REWRITINGS = {
    p.AS_POWER: _as_power,
    p.AS_RADICAL: _as_radical,
    p.CONDENSED: lambda problem, expression: condense(expression),
    p.CHANGED_BASE: _changed_base,
    p.GCF_FACTORED: _gcf_factored,
    p.COMPLETED_SQUARE: _completed_square,
}


def _is_unfinished(goal: Predicate, result: Node) -> bool:
    if goal == p.AS_POWER:
        return not any(map(is_power, walk(result)))
    return is_sum(result) if goal == p.CONDENSED else goal == p.AS_RADICAL and not has_root(result)


def _work(problem: Problem) -> Work:
    if asks(problem, p.EXPONENTIAL_FORM, p.LOGARITHMIC_FORM):
        return _other_form(problem)
    values, goal = given_values(problem), problem.questions[0].goal
    expression = fill(argument(problem), values)
    if goal is None or (problem.facts and not values) or not is_defined(expression):
        raise Stuck
    if goal.predicate in _REWRITINGS:
        work = finished(problem, expression, _REWRITINGS[goal.predicate](problem, expression), keeps_form=True)
        is_unfinished = _is_unfinished(goal.predicate, work.results[0])
        return replace(work, checked=work.checked and not is_unfinished and all(map(is_sound, work.steps[-1:])))
    if goal.predicate == arithmetic.RECIPROCAL:
        return _reciprocal(expression)
    if goal.predicate == p.PERFECT_SQUARE:
        return _perfect_square(expression)
    return _conjugate(expression) if goal.predicate == p.CONJUGATE else _modulus(problem, expression)


_GOALS = (*_REWRITINGS, p.EXPONENTIAL_FORM, p.LOGARITHMIC_FORM, p.PERFECT_SQUARE, p.CONJUGATE, p.MODULUS)


def _claims(problem: Problem) -> bool:
    goal = problem.questions[0].goal
    has_letters = goal is not None and any(map(letters, goal.trees))
    return asks(problem, *_GOALS) or (asks(problem, arithmetic.RECIPROCAL) and has_letters)


NAMED_FORMS = topic(_claims, _work, heeds=(p.POSITIVE_LETTERS, p.NEW_BASE))
