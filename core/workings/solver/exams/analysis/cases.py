"""An answer that depends on a parameter, case by case."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeAlias

import sympy as sp

from workings.solver.derivation import Step
from workings.solver.exams.analysis.cutting import Region, Span, between, distinct, is_near
from workings.solver.exams.analysis.naming import tidy
from workings.solver.exams.analysis.numeric import Env, X, value
from workings.solver.exams.analysis.parameters import Critical, near_ends
from workings.solver.exams.analysis.rules import Analysis
from workings.solver.exams.analysis.scope import Scope
from workings.solver.exams.analysis.writing import as_claim
from workings.solver.roots import Stuck

Result: TypeAlias = sp.Expr | Region | None  # None where there is no such value


@dataclass(frozen=True)
class Found:
    result: Result
    steps: Callable[[], list[Step]] = list


@dataclass(frozen=True)
class Cases:
    letter: sp.Symbol | None
    parts: list[tuple[Span, Result]]

    def as_number(self) -> sp.Expr:
        pieces = [(found, span) for span, found in self.parts if found is not None]
        if len(self.parts) == len(pieces) == 1:
            return pieces[0][0]
        if not pieces:
            raise Stuck
        return sp.Piecewise(*((found, as_claim(Region((span,)), self.letter)) for found, span in pieces))


def by_cases(scope: Scope, work: Callable[[Env], Found], *watched: sp.Expr) -> Cases:
    """`work` answers for one value of the parameter, but in terms of its letter. Its steps go to the scope."""
    symbols = {each for formula in watched for each in formula.free_symbols} - {X}
    if not symbols:
        found = work({})
        scope.steps.append(found.steps)
        return Cases(None, [(Span(-sp.oo, sp.oo), found.result)])
    if len(symbols) > 1:
        raise Stuck
    (letter,) = symbols
    own = scope.free.get(letter)
    critical = Critical(letter, [*watched, *(own.critical.watched if own else ())])
    if critical.repeats:
        raise Stuck
    cells = between(distinct([*critical.values, *(own.critical.values if own else ())]))
    cells = [each for each in cells if not own or own.found.holds(each.low if each.is_point else each.inside())]
    merged = _merged([(each, _throughout(each, letter, work)) for each in cells], letter)
    parts = [(critical.named(span), found) for span, found in merged]
    parts = [(span, _at_point(found, letter, span.low) if span.is_point else found) for span, found in parts]
    scope.steps.append(lambda: _steps(scope, letter, parts))
    return Cases(letter, [(span, found.result) for span, found in parts])


def _throughout(cell: Span, letter: sp.Symbol, work: Callable[[Env], Found]) -> Found:
    """The formula found in the middle must also be right near each end."""
    found = work({letter: cell.low if cell.is_point else cell.inside()})
    for at in () if cell.is_point else near_ends(cell):
        if not _agree(found.result, work({letter: at}).result, {letter: at}):
            raise Stuck
    return found


def _agree(first: Result, second: Result, env: Env) -> bool:
    if first is None or second is None:
        return first is second
    if not isinstance(first, Region) or not isinstance(second, Region):
        return is_near(float(value(first, env)), float(value(second, env)))
    return len(first.spans) == len(second.spans) and all(
        (a.has_low, a.has_high) == (b.has_low, b.has_high) and _agree(a.low, b.low, env) and _agree(a.high, b.high, env)
        for a, b in zip(first.spans, second.spans, strict=True)
    )


def _merged(cells: list[tuple[Span, Found]], letter: sp.Symbol) -> list[tuple[Span, Found]]:
    """Neighbors with one formula are one case. A point joins a neighbor whose formula gives its value."""
    found: list[tuple[Span, Found]] = []
    for cell, own in cells:
        last, before = found[-1] if found else (None, own)
        if last and last.high == cell.low and last.has_high != cell.has_low:
            at = {letter: cell.low if cell.is_point or last.is_point else cell.inside()}
            is_same = _agree(before.result, own.result, at) and (
                cell.is_point or last.is_point or before.result == own.result
            )
            if is_same and _shape(before.result) == _shape(own.result):
                found[-1] = replace(last, high=cell.high, has_high=cell.has_high), own if last.is_point else before
                continue
        found.append((cell, own))
    return found


def _shape(result: Result) -> int:
    """Where two ends have come together, the case stands apart."""
    return len({at for each in result.spans for at in (each.low, each.high)}) if isinstance(result, Region) else 0


def _at_point(found: Found, letter: sp.Symbol, at: sp.Expr) -> Found:
    """Its steps, which are in terms of the letter, are left out."""

    def put(expr: sp.Expr) -> sp.Expr:
        return tidy(expr.xreplace({letter: at}))

    if isinstance(region := found.result, Region):
        return Found(replace(region, spans=tuple(replace(s, low=put(s.low), high=put(s.high)) for s in region.spans)))
    return Found(None if found.result is None else put(found.result))


def _steps(scope: Scope, letter: sp.Symbol, parts: list[tuple[Span, Found]]) -> list[Step]:
    write = scope.write
    if len(parts) == 1:
        return parts[0][1].steps()
    ends = Region(tuple(Span(at, at) for at in dict.fromkeys(span.low for span, _ in parts[1:])))
    cases = (
        write.step(Analysis.CASE, write.bounds(letter, span), found.result, inner=found.steps())
        for span, found in parts
        if found.result is not None
    )
    return [write.step(Analysis.CASES, ends, letter), *cases]
