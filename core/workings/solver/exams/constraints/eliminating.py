"""Substitutes one equation into another, where that leaves a single unknown."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Listing, children, equation
from workings.solver.derivation import Step
from workings.solver.exams.constraints.conditions import Condition, Reason
from workings.solver.exams.constraints.tidying import is_short, tidied
from workings.solver.exams.constraints.writing import gap_of, line, stated
from workings.solver.expressions import same_value
from workings.solver.steps.checks import checks, is_sound

Values = Mapping[sp.Symbol, sp.Expr]

_MOST_EQUATIONS = 6


def eliminated(equations: Sequence[Condition], found: Values, known: Values) -> tuple[Step, Condition] | None:
    """The step, and the equation in one of the `known` unknowns that it gives."""
    filled = (Condition(each.left.xreplace(found), "=", each.right.xreplace(found)) for each in equations)
    simple = [each for each in filled if each.gap.free_symbols and is_short(each.gap)]
    simple = sorted((each for each in simple if each.gap.is_rational_function()), key=lambda it: sp.count_ops(it.gap))
    for source, target in permutations(simple[:_MOST_EQUATIONS], 2):
        for part, value in _isolations(source.gap, target.gap.free_symbols):
            result = Condition(tidied(target.left.subs(part, value)), "=", tidied(target.right.subs(part, value)))
            left = result.gap.free_symbols
            is_useful = len(left) == 1 and left <= set(known) - part.free_symbols and sp.cancel(result.gap).free_symbols
            if is_useful and (step := _step(Condition(part, "=", value), target, result)):
                return step, result
    return None


def _isolations(gap: sp.Expr, among: set[sp.Symbol]) -> Iterator[tuple[sp.Expr, sp.Expr]]:
    """An unknown or its square, and what it equals. Nothing that could be 0 is divided by."""
    top = sp.expand(gap.as_numer_denom()[0])
    for symbol in sorted(top.free_symbols & among, key=str):
        rest, own = top.as_independent(symbol, as_Add=True)
        factor, part = sp.factor_terms(own).as_independent(symbol, as_Add=False)
        if part in (symbol, symbol**2) and factor.is_nonzero:
            yield part, tidied(-rest / factor)


def _step(*equations: Condition) -> Step | None:
    sides = [(line(tidied(each.left)), line(tidied(each.right))) for each in equations]
    written = [equation(left, right) for left, right in sides if left and right]
    if len(written) < 3:
        return None
    step = stated(Reason.ELIMINATE, written[2], Listing(tuple(written[:2])))
    return step if is_sound(step) else None


@checks(Reason.ELIMINATE)
def _is_substituted(step: Step) -> bool:
    source, target = children(step.operand or Listing(()))
    return same_value(gap_of(target).subs(*map(to_sympy, children(source))), gap_of(step.after))
