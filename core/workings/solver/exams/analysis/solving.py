"""One question, from its forms to its answer and steps."""

import sympy as sp

from workings.notation.tree import Call, Constant, Listing, Node
from workings.solver.derivation import Alternatives, Step
from workings.solver.exams.analysis.cutting import Region, Span, united
from workings.solver.exams.analysis.forms import is_of_analysis, tree
from workings.solver.exams.analysis.givens import sort_out
from workings.solver.exams.analysis.numeric import value
from workings.solver.exams.analysis.parameters import Allowed
from workings.solver.exams.analysis.questions import Spread, Unsettled, answer, as_value
from workings.solver.exams.analysis.rules import Analysis
from workings.solver.exams.analysis.scope import Scope
from workings.solver.exams.analysis.settling import Search
from workings.solver.exams.analysis.writing import Writer
from workings.solver.exams.exam import Exam, Value, Worked
from workings.solver.outcome import Verdict
from workings.solver.roots import Stuck
from workings.solver.steps.checks import is_sound

# What SymPy raises for a formula that makes no sense, and what a tree of the wrong shape leads to.
_NONSENSE = (
    TypeError,
    ValueError,
    AttributeError,
    LookupError,
    ArithmeticError,
    NotImplementedError,
    RecursionError,
    sp.PolynomialError,
)
_MOST_CRITICAL_SHOWN = 10


def solve(exam: Exam) -> Worked | None:
    facts, asked = [(each.sentence, tree(each.form)) for each in exam.givens], tree(exam.asked)
    if not is_of_analysis([*(node for _, node in facts), asked]):
        return None
    try:
        return worked(facts, asked)
    except Unsettled:
        return Worked(Verdict.OPEN)
    except (Stuck, *_NONSENSE):
        return None


def worked(facts: list[tuple[int, Node]], asked: Node) -> Worked:
    search = Search(sort_out(facts, asked))
    scopes = list(search.scopes({}))
    results = [_answered(each) for each in scopes]
    values = _gathered(scopes, results) if scopes else []
    if search.is_endless and (
        not scopes or values != _gathered(scopes, results[: (len(results) + 1) // 2]) or len(scopes) < 2
    ):
        raise Stuck
    if not values:
        return Worked(Verdict.NO_SOLUTION)
    steps = _steps(search, scopes)
    at_once = any(isinstance(each, list) and len(each) == len(values) for each in results)
    is_checked = bool(steps) and all(map(is_sound, steps))
    return Worked(Verdict.SOLVED, tuple(values), is_checked, lambda: steps, at_once=at_once)


def _answered(scope: Scope) -> list[Value] | Spread:
    scope.steps = []
    scope.stretch = sp.And(*map(scope.claim, scope.givens.for_the_question))
    return answer(scope, scope.givens.asked)


def _gathered(scopes: list[Scope], results: list[list[Value] | Spread]) -> list[Value]:
    spreads = [each.region for each in results if isinstance(each, Spread)]
    if not spreads:
        return list({each.exact: each for own in results if isinstance(own, list) for each in own}.values())
    scope, whole = scopes[0], spreads[0] if len(spreads) == 1 else _union(spreads)
    kind = scope.givens.asked.function if isinstance(scope.givens.asked, Call) else ""
    if kind == "RangeOf" or not whole.spans:
        return [as_value(scope, whole)] if whole.spans else []
    first, last = whole.spans[0], whole.spans[-1]
    end, is_reached = (first.low, first.has_low) if kind == "MinOf" else (last.high, last.has_high)
    if whole.goes_on[kind == "MaxOf"]:
        raise Stuck
    return [as_value(scope, end)] if is_reached else []


def _union(regions: list[Region]) -> Region:
    if any(any(each.goes_on) for each in regions):
        raise Stuck
    spans = [each for region in regions for each in region.spans]
    exact = {float(value(at, {})): at for each in spans for at in (each.low, each.high)}
    return united([Span(float(s.low), float(s.high), s.has_low, s.has_high) for s in spans], exact)


def _steps(search: Search, scopes: list[Scope]) -> list[Step]:
    assert search.first
    shown = scopes[:1] if search.is_endless else scopes
    own = [[step for steps in each.steps for step in steps()] for each in shown]
    write = search.first.write
    if len(shown) > 1 and any(own):
        own = [
            [write.step(Analysis.TAKE, _assignment(each), inner=steps)] for each, steps in zip(shown, own, strict=True)
        ]
    return list(dict.fromkeys([*_finding_parameters(search, shown), *(step for each in own for step in each)]))


def _assignment(scope: Scope) -> Node:
    lines = tuple(scope.write.equal(letter, at) for letter, at in sorted(scope.known.items(), key=str))
    return lines[0] if len(lines) == 1 else Listing(lines)


def _finding_parameters(search: Search, scopes: list[Scope]) -> list[Step]:
    first = search.first
    assert first
    write, pending = first.write, [each for each in first.conditions if each.symbols]
    steps = [step for each in search.reading for step in each()] if scopes[0].known else []
    for each in pending:
        is_needed = each.claim is not None and (each.equations or (scopes[0].free and not scopes[0].steps))
        steps += [write.step(Analysis.CONDITION, each.claim)] if is_needed else each.steps()
    for letter, found in search.regions[:2]:
        steps += _testing(write, letter, found, is_separated=bool(steps) and steps[-1].move is Analysis.RANGE)
    if scopes[0].known:
        fixed = {letter for letter, at in scopes[0].known.items() if not at.free_symbols}
        lines = Listing(tuple(write(line) for each in pending for line in each.equations if line.free_symbols <= fixed))
        options = tuple(map(_assignment, scopes))
        steps.append(
            write.step(Analysis.SOLVE_FOR_LETTERS, options[0] if len(options) == 1 else Alternatives(options), lines)
        )
    for letter, found in scopes[0].free.items() if not search.regions and not scopes[0].steps else ():
        steps += _testing(write, letter, found, is_separated=False)
    return steps


def _testing(write: Writer, letter: sp.Symbol, allowed: Allowed, is_separated: bool) -> list[Step]:
    values = allowed.critical.values
    if any(allowed.found.goes_on):
        nearest = sorted(sorted(allowed.found.spans, key=lambda each: abs(each.inside()))[:3], key=Span.inside)
        return [write.step(Analysis.FIRST_FEW, Region(tuple(map(allowed.critical.named, nearest))), letter)]
    if is_separated:
        return [write.step(Analysis.COMPARE, allowed.exact, letter)]
    near = sorted(sorted(values, key=abs)[:_MOST_CRITICAL_SHOWN])
    more = (Constant("ellipsis"),) if len(near) < len(values) else ()
    listed = Call("set", (*(write(allowed.critical.exact(at)) for at in near), *more))
    return [
        write.step(Analysis.CRITICAL_VALUES, listed, letter),
        write.step(Analysis.TEST_CELLS, allowed.exact, letter),
    ]
