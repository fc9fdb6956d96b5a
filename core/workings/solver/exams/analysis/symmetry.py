"""A function known by its symmetries: each says how the value at one input gives the value at another."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product

import sympy as sp
from sympy.core.function import AppliedUndef

from workings.solver.exams.analysis.numeric import X
from workings.solver.roots import Stuck

V = sp.Dummy("v", real=True)

_MOST_INPUTS = 150


@dataclass(frozen=True)
class Law:
    """f(place) = output, in which V stands for f(X)."""

    place: sp.Expr
    output: sp.Expr

    def after(self, other: "Law") -> "Law":
        output = self.output.xreplace({X: other.place, V: other.output})
        return Law(sp.expand(self.place.xreplace({X: other.place})), sp.cancel(output))


def laws_of(residual: sp.Expr) -> tuple[str, list[Law]] | None:
    """From f(x + 2) + f(x) = 0: the function's name, and the law read both ways."""
    calls = [each for each in residual.atoms(AppliedUndef) if each.has(X)]
    if len(calls) != 2 or len(residual.atoms(AppliedUndef)) != 2 or calls[0].func != calls[1].func:
        return None
    found = []
    for source, target in (calls, calls[::-1]):
        unknown = sp.Dummy()
        line = sp.together(residual.xreplace({source: V, target: unknown})).as_numer_denom()[0]
        if line.diff(unknown).has(unknown) or not all(each.args[0].diff(X).is_Rational for each in calls):
            raise Stuck
        back = {X: inverse(source.args[0], X)}
        output = -line.xreplace({unknown: sp.S.Zero}) / line.diff(unknown)
        found.append(Law(sp.expand(target.args[0].xreplace(back)), output.xreplace(back)))
    return calls[0].name, sorted(found, key=str)


def inverse(linear: sp.Expr, target: sp.Expr) -> sp.Expr:
    """The x at which it equals the target."""
    rate = linear.diff(X)
    if rate.has(X) or rate == 0:
        raise Stuck
    return (target - linear.xreplace({X: sp.S.Zero})) / rate


def compounds(laws: list[Law], depth: int) -> Iterator[Law]:
    """Chains of laws, the shorter first."""
    seen = {Law(X, V)}
    level = list(seen)
    for _ in range(depth):
        level = [each for each in dict.fromkeys(a.after(b) for a, b in product(laws, level)) if each not in seen]
        seen |= set(level)
        yield from level


def period_of(laws: list[Law]) -> sp.Expr | None:
    shifts = (each.place - X for each in compounds(laws, 4) if each.output == V)
    return min((abs(each) for each in shifts if each.is_number and each != 0), default=None)


def orbit(laws: list[Law], start: sp.Expr, is_known: Callable[[sp.Expr], bool]) -> list[tuple[sp.Expr, sp.Expr]]:
    """The inputs that the laws lead to, each with its value in terms of V, the value at the start.

    An input is listed again for each other value that it is found to have.
    """
    period = period_of(laws)
    first = start - period * sp.floor(start / period) if period else start
    reach = 2 * period + 8 if period else abs(start) + 8
    values, found, waiting = {first: V}, [(first, V)], deque([first])
    while waiting and len(values) < _MOST_INPUTS:
        place = waiting.popleft()
        for law in laws:
            target = law.place.xreplace({X: place})
            if abs(target) > reach and not is_known(target):
                continue
            output = law.output.xreplace({X: place, V: values[place]})
            output = output if output.is_polynomial(V) else sp.cancel(output)
            if target not in values:
                values[target] = output
                waiting.append(target)
            elif sp.expand(values[target] - output) == 0:
                continue
            found.append((target, output))
    return found


def solved_for_start(line: sp.Expr) -> sp.Expr | None:
    top = sp.expand(sp.together(line).as_numer_denom()[0])
    rate = top.diff(V)
    return None if rate == 0 or rate.has(V) else -top.xreplace({V: sp.S.Zero}) / rate
