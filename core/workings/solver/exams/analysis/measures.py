"""What can be measured of a function or a set: extremes, periods, counts, and the places where something happens."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations

import sympy as sp

from workings.notation.tree import Call, Letter, Node, Number, Relation, walk
from workings.solver.derivation import Step
from workings.solver.exams.analysis import narration, sets, waves
from workings.solver.exams.analysis.cases import Cases, Found, by_cases
from workings.solver.exams.analysis.cutting import Region, Span, distinct, edges, marks, truth
from workings.solver.exams.analysis.forms import is_predicate
from workings.solver.exams.analysis.functions import function_of
from workings.solver.exams.analysis.naming import branches, candidates, named, tidy
from workings.solver.exams.analysis.numeric import Env, is_always_zero
from workings.solver.exams.analysis.profiles import Function, Profile
from workings.solver.exams.analysis.rules import Analysis
from workings.solver.exams.analysis.scope import NUMBERS, Scope, means
from workings.solver.roots import Stuck

WAYS = {"MaxOf": 1, "MinOf": -1, "LocalMax": 1, "LocalMin": -1}
OF_PROFILES: dict[str, Callable[[Profile], Region]] = {
    "ExtremePoints": lambda profile: profile.turns(1, -1),
    "MaxPoints": lambda profile: profile.turns(1),
    "MinPoints": lambda profile: profile.turns(-1),
    "WhereMax": lambda profile: profile.best(1),
    "WhereMin": lambda profile: profile.best(-1),
    "WhereIncreasing": lambda profile: profile.running(1),
    "WhereDecreasing": lambda profile: profile.running(-1),
}


@dataclass(frozen=True)
class Places:
    """A set of numbers, which may depend on parameters."""

    find: Callable[[Env], Region]  # in floating point
    watched: tuple[sp.Expr, ...]
    steps: Callable[[Env, Region], list[Step]]  # given the exact answer
    function: Function | None = None  # the one whose profile it is read from

    def found(self, env: Env) -> Found:
        exact = named(self.find(env), self.watched, env)
        return Found(exact, lambda: self.steps(env, exact))


def places_of(scope: Scope, node: Node) -> Places:
    write = scope.write
    match sets.resolved(scope, node):
        case Call(name, (inner,)) if name in OF_PROFILES:
            function = function_of(scope, inner)

            def steps(env: Env, exact: Region) -> list[Step]:
                is_shown = exact.spans and exact.size < math.inf and not name.startswith("Where")
                last = [write.step(Analysis.TURNS, exact, function.body, env=env)] if is_shown else []
                return [*narration.directions(write, Profile(function, env)), *last]

            return Places(lambda env: OF_PROFILES[name](Profile(function, env)), function.watched, steps, function)
    claim = sets.members(scope, node)
    return Places(
        lambda env: truth(claim, env), edges(claim), lambda env, exact: _solving(scope, node, claim, env, exact)
    )


def _solving(scope: Scope, node: Node, claim: sp.Basic, env: Env, exact: Region) -> list[Step]:
    if any(exact.goes_on):
        return []
    if any(map(is_predicate, walk(sets.resolved(scope, node)))):
        last = scope.write.step(Analysis.SOLVE, exact, claim, env=env)
        return [last] if exact.is_discrete else [*_marking(scope, claim, env), last]
    names = dict.fromkeys(each for each in walk(node) if isinstance(each, Letter) and each != node)
    built = [each for each in names if getattr(sets.resolved(scope, each), "function", "") == "set_of"]
    own = [(each, places_of(scope, each).found(env)) for each in built if sets.pairs(scope, each) is None]
    earlier = [step for _, found in own for step in found.steps()]
    return [*earlier, scope.write.step(Analysis.WORK_OUT_SET, exact, node, claim, env=env)]


def _marking(scope: Scope, claim: sp.Basic, env: Env) -> list[Step]:
    places = distinct(at for each in edges(claim) for at in marks(each, env))
    found = named(Region(tuple(Span(at, at) for at in places)), edges(claim), env) if len(places) <= 8 else Region(())
    return [scope.write.step(Analysis.EQUAL_AT, found)] if found.spans else []


def outputs(scope: Scope, function: Function) -> Cases:
    def work(env: Env) -> Found:
        profile = Profile(function, env)
        found = profile.outputs()
        return Found(found, lambda: narration.outputs(scope.write, profile, found))

    return by_cases(scope, work, *with_ties(function))


def with_ties(function: Function) -> tuple[sp.Expr, ...]:
    """The greatest value passes from one end of an interval to the other where their values are equal."""
    if not function.symbols:
        return function.watched
    places = list(dict.fromkeys(candidates(function.watched)))
    values = [each for place in places for each in branches(function.at(place)) if not each.has(sp.nan, sp.zoo, sp.I)]
    return (*function.watched, *(a - b for a, b in combinations(values, 2) if not is_always_zero(a - b)))


def extreme(scope: Scope, function: Function, way: int) -> Cases:
    if wave := waves.single_wave(function):
        return Cases(None, [(Span(-sp.oo, sp.oo), _wave_extreme(scope, function, wave, way))])

    def work(env: Env) -> Found:
        profile = Profile(function, env)
        best = profile.best(way)
        height = narration.best_height(profile, best) if best.spans else None
        return Found(height, lambda: narration.extreme(scope.write, profile, way))

    return by_cases(scope, work, *with_ties(function))


def _wave_extreme(scope: Scope, function: Function, wave: tuple[sp.Expr, ...], way: int) -> sp.Expr:
    rewritten, amplitude, middle = wave
    found, write = tidy(middle + way * amplitude), scope.write
    last = Analysis.GREATEST if way == 1 else Analysis.LEAST
    scope.steps.append(
        lambda: [
            write.step(Analysis.ONE_WAVE, rewritten, function.body),
            write.step(last, found, function.body, sp.true),
        ]
    )
    return found


def local_extreme(scope: Scope, function: Function, way: int) -> Cases:
    def work(env: Env) -> Found:
        profile = Profile(function, env)
        turns = profile.turns(way)
        if len(distinct(profile.heights[each.low] for each in turns.spans)) > 1:
            raise Stuck
        height = narration.best_height(profile, turns) if turns.spans else None
        write = scope.write
        return Found(height, lambda: [*narration.directions(write, profile), *narration.heights(write, profile, turns)])

    return by_cases(scope, work, *with_ties(function))


def measured(scope: Scope, name: str, inner: Node) -> Cases:
    """`name` is one of WAYS."""
    return (extreme if name.endswith("Of") else local_extreme)(scope, function_of(scope, inner), WAYS[name])


for _name in WAYS:
    NUMBERS[_name] = lambda scope, inner, name=_name: measured(scope, name, inner).as_number()


@means(NUMBERS, "PeriodOf")
def _period(scope: Scope, inner: Node) -> sp.Expr:
    function = function_of(scope, inner)
    stated = (each.node for each in scope.givens.statements if isinstance(each.node, Relation))
    positive = [
        scope.number(each.sides[0])
        for each in stated
        if each == Relation((">",), (each.sides[0], Number("0"))) and isinstance(each.sides[0], Letter)
    ]
    found = waves.period(function).xreplace({sp.Abs(each): each for each in positive if each.is_Symbol})
    scope.steps.append(lambda: [scope.write.step(Analysis.PERIOD, found, function.body)])
    return found


def counted(node: Node) -> tuple[Node, int | None]:
    match node:
        case Call("NonEmpty", (inner,)) if (found := counted(inner))[1] is not None:
            return found[0], found[1] + 1
        case Call("Subsets" | "ProperSubsets" as name, (inner,)):
            return inner, int(name == "ProperSubsets")
    return node, None


def count(scope: Scope, node: Node) -> Cases:
    inner, left_out = counted(node)
    write = scope.write

    def finished(size: int, members: Node, steps: Callable[[], list[Step]]) -> Found:
        total = sp.Integer(size if left_out is None else max(2**size - left_out, 0))
        subsets = (
            [write.step(Analysis.COUNT_SUBSETS, total, sp.Integer(size), sp.Integer(left_out))]
            if left_out is not None
            else []
        )
        return Found(total, lambda: [*steps(), write.step(Analysis.COUNT, sp.Integer(size), members), *subsets])

    if (points := sets.pairs(scope, inner)) is not None:
        listed = Call("set", tuple(Call("point", tuple(map(write, each))) for each in points))
        return by_cases(
            scope, lambda _: finished(len(points), listed, lambda: [write.step(Analysis.LIST_PAIRS, listed)])
        )
    places = places_of(scope, inner)

    def work(env: Env) -> Found:
        if any((rough := places.find(env)).goes_on):
            raise Stuck  # the pattern may end further out, as the roots of sin x = x/30 do
        if (size := rough.size) == math.inf:
            return Found(None)
        found = places.found(env)
        return finished(int(size), write(found.result), found.steps)

    return by_cases(scope, work, *places.watched)


@means(NUMBERS, "CountOf")
def _count(scope: Scope, inner: Node) -> sp.Expr:
    return count(scope, inner).as_number()
