"""The domain of a function, from what its formula forbids."""

from collections.abc import Iterator
from itertools import pairwise

import sympy as sp

from workings.languages import _
from workings.logic.topics import functions as goals
from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tree import (
    Call,
    Letter,
    Listing,
    Negative,
    Node,
    Operation,
    Relation,
    children,
    equation,
    letters,
    map_children,
    substitute,
    walk,
)
from workings.solver.derivation import Step
from workings.solver.problem import Problem
from workings.solver.roots import Stuck, solution_set, with_real_roots
from workings.solver.steps.checks import checks
from workings.solver.steps.terms import ONE, TWO, ZERO, bare
from workings.solver.topics.equations.rules import Solving
from workings.solver.topics.functions.definitions import (
    LINE,
    Definition,
    allowed_inputs,
    defined_by,
    facts_of,
    has_calls,
    interval,
    pairs_in,
    pieces,
    resolved,
    subject,
    value_at,
)
from workings.solver.topics.functions.findings import Finding, deduced, in_braces, point, told
from workings.solver.topics.functions.rules import FunctionRule as R
from workings.solver.topics.topic import solved

Condition = tuple[R, Node, Relation]  # the rule, the part of the formula, and what it comes to

_PERIODIC_GAPS = ("tan", "cot", "sec", "csc", "arcsec", "arccsc", "factorial")
_GRID = [sp.Rational(n, 7) for n in (-141, -45, -17, -4, 0, 3, 10, 24, 58, 143)]
_NEAR = sp.Rational(1, 1000)


def conditions(formula: Node, letter: Letter) -> list[Condition]:
    found = (each for node in walk(formula) if letter.name in letters(node) for each in _conditions(node))
    return [each for each in dict.fromkeys(found) if letter.name in letters(each[2])]


def _conditions(node: Node) -> Iterator[Condition]:
    """A denominator gives the equation that must fail, and the others the inequality that must hold."""
    match node:
        case Operation("/" | "÷", _, bottom):
            yield R.DENOMINATOR, node, equation(bare(bottom), ZERO)
        case Operation("^", base, exponent) if letters(base):
            power = to_sympy(exponent)
            if not power.is_Rational:
                raise Stuck
            if power.q % 2 == 0:
                yield R.RADICAND, node, Relation((">=",), (bare(base), ZERO))
            if power <= 0:
                yield R.DENOMINATOR, node, equation(bare(base), ZERO)
        case Call("sqrt" | "root", (inside, *index)) if not index or to_sympy(index[0]).is_even:
            yield R.RADICAND, node, Relation((">=",), (bare(inside), ZERO))
        case Call("log" | "ln" | "lg", (inside, *_)):
            yield R.LOGARITHM, node, Relation((">",), (bare(inside), ZERO))
        case Call("arcsin" | "arccos", (inside,)):
            yield R.ARC, node, Relation(("<=", "<="), (Negative(ONE), bare(inside), ONE))
        case Call(name) if name in _PERIODIC_GAPS:
            raise Stuck


def _allowed(condition: Condition, symbol: sp.Symbol) -> sp.Set:
    found = solution_set(with_real_roots(to_sympy(condition[2])), symbol)
    return LINE - found if condition[0] is R.DENOMINATOR else found


def natural_domain(function: Definition) -> sp.Set:
    parts, left = [], LINE
    for formula, when in pieces(function.body):
        own = left & solution_set(to_sympy(when), function.symbol) if when else left
        parts.append(
            sp.Intersection(own, *(_allowed(each, function.symbol) for each in conditions(formula, function.letter)))
        )
        left -= own
    return plain_set(sp.Union(*parts))


def plain_set(found: sp.Set) -> sp.Set:
    if found.is_empty or not all(isinstance(each, sp.Interval | sp.FiniteSet) for each in parts_of(found)):
        raise Stuck
    return LINE if found == sp.S.Reals else found


def parts_of(found: sp.Set) -> list[sp.Set]:
    return list(found.args) if isinstance(found, sp.Union) else [found]


def ends_of(found: sp.Set) -> list[sp.Expr]:
    parts = (each.args[:2] if isinstance(each, sp.Interval) else each.args for each in parts_of(found))
    return sorted({end for each in parts for end in each if end.is_finite})


def probes(found: sp.Set) -> list[sp.Expr]:
    """At, beside and between the ends, and elsewhere."""
    ends = ends_of(found)
    beside = [sp.Rational(str(end.evalf(12))) + shift for end in ends for shift in (-_NEAR, _NEAR)]
    return [*ends, *beside, *((low + high) / 2 for low, high in pairwise(beside)), *_GRID]


def _is_domain(function: Definition, allowed: sp.Set, found: sp.Set) -> bool:
    function = without_parameters(function)
    poles = (root for _rule, _part, line in _all_conditions(function) for root in _rational_roots(line))
    tried = {*probes(found), *poles}
    return all((each in allowed and value_at(function, each) is not None) == (each in found) for each in tried)


def _rational_roots(line: Relation) -> list[sp.Expr]:
    side = to_sympy(line.sides[-2])
    return list(sp.Poly(side).ground_roots()) if side.is_polynomial() and len(side.free_symbols) == 1 else []


def without_parameters(function: Definition) -> Definition:
    """Other letters, such as the b of log_b x, are given values in order to check."""
    others = sorted(set(letters(function.body)) - {function.letter.name})
    values = {name: from_sympy(sp.prime(n + 1)) for n, name in enumerate(others)}
    return Definition(function.head, function.letter, substitute(function.body, values))


def _all_conditions(function: Definition) -> list[Condition]:
    return [each for formula, _when in pieces(function.body) for each in conditions(formula, function.letter)]


def domain(problem: Problem) -> Finding:
    if pairs := pairs_in(problem):
        return coordinates(pairs, R.INPUTS, _("the domain"))
    function = subject(problem)
    allowed = allowed_inputs(problem, function)
    found = plain_set(natural_domain(function) & allowed)
    if found.free_symbols:
        raise Stuck

    def steps() -> list[Step]:
        needs = _all_conditions(function)
        rule = R.DOMAIN if needs or allowed != LINE else R.UNRESTRICTED
        rule = R.DOMAIN_OF_PIECES if len(pieces(function.body)) > 1 else rule
        last = deduced(rule, [function.body, function.letter, from_sympy(allowed)], from_sympy(found))
        return [*_formula_step(problem), *(step for each in needs for step in _solving(each)), last]

    return Finding(_("the domain"), [(found, from_sympy(found))], _is_domain(function, allowed, found), steps)


def _formula_step(problem: Problem) -> list[Step]:
    """The formula of f∘g or f/g, not simplified, since cancelling would hide what is forbidden."""
    definitions = defined_by(facts_of(problem))
    lines = [each.line for each in definitions.values()]
    named = [each for each in told(problem, goals.FUNCTION) if has_calls(each) and not isinstance(each, Relation)]
    return [Step(R.APPLY_ALL, each, resolved(each, definitions), Listing((each, each, *lines))) for each in named]


def _solving(condition: Condition) -> list[Step]:
    rule, part, line = condition
    is_solved = any(isinstance(side, Letter) for side in line.sides)
    steps = [] if is_solved else solved(line)[1]
    return [deduced(rule, [part], line), *(each for each in steps if each.move is not Solving.INTERVAL_NOTATION)]


@checks(R.DENOMINATOR, R.RADICAND, R.LOGARITHM, R.ARC)
def _says_where_it_is_defined(step: Step) -> bool:
    """With a fresh letter for the inner expression, the part is defined just where the line says."""
    (part,), line, mark = children(step.before), step.after, Letter("#")
    inner = children(line)[-2]
    outer = map_children(part, lambda child: mark if bare(child) == inner else child)
    outer = map_children(outer, lambda child: child if child == mark or not letters(child) else TWO)
    truth = to_sympy(map_children(line, lambda side: mark if side == inner else side))
    for value in map(sp.Integer, (-2, 0, 1, 2)):
        holds = truth.subs(sp.Symbol(mark.name), value).doit() == sp.true
        is_defined = value_at(Definition(mark, mark, outer), value) is not None
        if is_defined != (holds != (step.move is R.DENOMINATOR)) and not (value <= 0 and _is_power(part)):
            return False
    return True


def _is_power(part: Node) -> bool:
    """u^(−1/2) has two conditions, and neither is the whole story."""
    return isinstance(part, Operation) and part.operator == "^" and bool(to_sympy(part.right).is_negative)


@checks(R.DOMAIN, R.UNRESTRICTED, R.DOMAIN_OF_PIECES)
def _states_the_domain(step: Step) -> bool:
    body, letter, allowed = children(step.before)
    function = Definition(letter, Letter(letters(letter)[0]), body)
    return _is_domain(function, interval(allowed), interval(step.after))


def coordinates(pairs: list[tuple[Node, ...]], rule: R, meaning: str) -> Finding:
    found = sp.FiniteSet(*(to_sympy(each[0 if rule is R.INPUTS else 1]) for each in pairs))
    step = deduced(rule, [point(*each) for each in pairs], Listing(tuple(map(from_sympy, found))))
    return Finding(meaning, [(found, in_braces(children(step.after)))], _lists_coordinates(step), [step].copy)


@checks(R.INPUTS, R.OUTPUTS)
def _lists_coordinates(step: Step) -> bool:
    inputs, outputs = zip(*map(to_sympy, children(step.before)), strict=True)
    return set(inputs if step.move is R.INPUTS else outputs) == set(to_sympy(step.after))
