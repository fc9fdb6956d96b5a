"""The steps that solve the equations and work out what is asked, and their checks."""

from collections.abc import Iterator, Sequence

import sympy as sp

from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tree import Listing, Node, Relation, children, equation, walk
from workings.solver.derivation import Step
from workings.solver.exams.constraints.conditions import Condition, Reason
from workings.solver.exams.constraints.eliminating import eliminated
from workings.solver.exams.constraints.tidying import tidied
from workings.solver.exams.constraints.writing import gap_of, line, listed, relation, stated
from workings.solver.exams.exam import Value
from workings.solver.outcome import Verdict
from workings.solver.roots import Stuck
from workings.solver.steps.checks import checks, is_sound
from workings.solver.steps.tidying import NoSteps
from workings.solver.topics.topic import solved

Known = dict[sp.Symbol, sp.Expr]

_LONGEST_REPEATED = 30


def solving(equations: Sequence[Condition], known: Known, chosen: Known, needed: set[sp.Symbol]) -> Iterator[Step]:
    """One unknown at a time while that is possible, and then the rest together, until the `needed` are found."""
    found = dict(chosen)
    if (taken := listed(chosen)).items:
        yield Step(Reason.SAME_THROUGHOUT, taken, taken, taken)
    while True:
        single = next((each for each in equations if _is_single(each, found, known)), None)
        if not single and (substituted := eliminated(equations, found, known)):
            step, single = substituted
            yield step
        if not single:
            break
        (symbol,) = single.gap.free_symbols - set(found)
        yield from _solving_one(single, symbol, known[symbol], found)
        found[symbol] = known[symbol]
        if needed <= set(found):
            return
    left = set().union(*(each.gap.free_symbols for each in equations)) - set(found)
    if (rest := listed({symbol: value for symbol, value in known.items() if symbol in left})).items:
        yield Step(
            Reason.SOLVE_TOGETHER,
            Listing(tuple(filter(None, map(relation, equations))) or rest.items),
            rest,
            listed(found),
        )


def _is_single(condition: Condition, found: Known, known: Known) -> bool:
    left = condition.gap.free_symbols - set(found)
    return len(left) == 1 and left <= set(known) and bool(tidied(condition.gap.xreplace(found)).free_symbols)


def _solving_one(condition: Condition, symbol: sp.Symbol, value: sp.Expr, found: Known) -> Iterator[Step]:
    used = listed({each: found[each] for each in found if condition.gap.has(each)})
    before = relation(Condition(condition.left.xreplace(found), "=", condition.right.xreplace(found)))
    after = equation(from_sympy(symbol), from_sympy(value))
    if not before:
        yield stated(Reason.NUMERICALLY, after)
    elif before != after:
        why, about = Reason.PUT_AND_SOLVE if used.items else Reason.SOLVE_FOR, Listing((after.sides[0], before, used))
        yield Step(why, Listing((before,)), after, about, _working(before, symbol))
    elif used.items:
        yield stated(Reason.PUT, after, used)


def _working(written: Relation, symbol: sp.Symbol) -> tuple[Step, ...]:
    """The step solver's own working, for a linear or quadratic equation."""
    polynomial = gap_of(written).as_poly(sp.Symbol(symbol.name))
    if not polynomial or polynomial.degree() > 2 or not polynomial.domain.is_Numerical:
        return ()
    try:
        outcome, working = solved(written, letter=symbol.name)
    except (Stuck, NoSteps):
        return ()
    is_worth_showing = outcome.verdict is Verdict.SOLVED and len(working) > 1 and all(map(is_sound, working))
    return tuple(working) if is_worth_showing else ()


def extreme(quantity: sp.Expr, sign: int, known: Known) -> Step | None:
    value, place = tidied(quantity.xreplace(known)), listed(known)
    if not place.items or not value.is_number or not (shown := line(value)):
        return None
    written = line(tidied(quantity))
    bound = Relation((">=" if sign > 0 else "<=",), (written, shown)) if written else shown
    return stated(Reason.LEAST if sign > 0 else Reason.GREATEST, bound, place)


def evaluating(parts: Sequence[sp.Expr], value: Value, known: Known) -> Step | None:
    """None if there is nothing left to work out."""
    unknowns = set().union(*(sp.S(part).free_symbols for part in parts))
    if not unknowns <= set(known):
        return stated(Reason.NUMERICALLY, value.shown)
    if not unknowns or (len(parts) == 1 and parts[0].is_Symbol):
        return None
    used = listed({symbol: known[symbol] for symbol in known if symbol in unknowns})
    written = line(tidied(parts[0])) if len(parts) == 1 and isinstance(value.exact, sp.Expr) else None
    if written and len(list(walk(written))) <= _LONGEST_REPEATED:
        step = stated(Reason.EVALUATE, equation(written, value.shown), used)
        if is_sound(step):  # an angle, for one, is pinned down by its cosine and not by itself
            return step
    return stated(Reason.PUT_IN_ASKED, value.shown, used)


def _values(*lines: Node | None) -> Known:
    items = [item for each in lines if each for item in (each.items if isinstance(each, Listing) else (each,))]
    return {to_sympy(letter): to_sympy(value) for letter, value in map(children, items)}


def _is_met(written: Node, values: Known) -> bool:
    """An equation that still has a letter in it is not judged."""
    left, right = (to_sympy(side).xreplace(values) for side in children(written))
    return bool((left - right).free_symbols or abs((left - right).evalf(30)) < 1e-15 * (1 + abs(left.evalf(30))))


@checks(Reason.SOLVE_FOR, Reason.PUT_AND_SOLVE)
def _solves_it(step: Step) -> bool:
    return _is_met(children(step.before)[0], _values(step.after))


@checks(Reason.SOLVE_TOGETHER)
def _solves_them(step: Step) -> bool:
    return all(_is_met(each, _values(step.operand, step.after)) for each in children(step.before))


@checks(Reason.EVALUATE, Reason.LEAST, Reason.GREATEST)
def _has_that_value(step: Step) -> bool:
    return not isinstance(step.after, Relation) or _is_met(step.after, _values(step.operand))
