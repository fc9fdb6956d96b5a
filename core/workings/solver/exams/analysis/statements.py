"""What each statement asks of the parameters."""

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import combinations

import sympy as sp

from workings.notation.tree import Call, Node, Relation, letters, walk
from workings.solver.exams.analysis import identities, quantifiers, sets, waves
from workings.solver.exams.analysis.cutting import Region, edges, is_near, slope, truth
from workings.solver.exams.analysis.functions import function_of, input_of
from workings.solver.exams.analysis.givens import Statement
from workings.solver.exams.analysis.measures import OF_PROFILES, WAYS, counted, places_of, with_ties
from workings.solver.exams.analysis.naming import branches, named
from workings.solver.exams.analysis.numeric import Env, Fails, X, is_true, value
from workings.solver.exams.analysis.parameters import Condition, condition, plainly
from workings.solver.exams.analysis.profiles import Function, Profile
from workings.solver.exams.analysis.rules import Analysis
from workings.solver.exams.analysis.scope import Scope, compared
from workings.solver.roots import Stuck

_DIRECTIONS = {"Increases": (1,), "Decreases": (-1,), "IsMonotonic": (1, -1)}
_WITHIN = {"MaxOf": "WhereMax", "MinOf": "WhereMin", "LocalMax": "MaxPoints", "LocalMin": "MinPoints"}
_MEASURE = sp.Dummy(real=True)


def conditions_of(scope: Scope, statement: Statement) -> list[Condition]:
    if found := quantifiers.quantified(scope, statement):
        return [found]
    if any(scope.givens.variable not in letters(each) for each in statement.under):
        raise Stuck
    with scope.changed(stretch=sp.And(*map(scope.claim, statement.under))):
        return _conditions(scope, statement.node)


def _conditions(scope: Scope, node: Node) -> list[Condition]:
    if found := quantifiers.quantified(scope, Statement(node)) or _special(scope, node):
        return [found]
    match node:
        case Call("Not" | "Or" | "And" | "Implies" as name, parts) if any(_needs_a_test(scope, each) for each in parts):
            return [_joined(name, [_joined("And", _conditions(scope, each)) for each in parts])]
    claim = scope.claim(node)
    if claim.has(X):
        raise Stuck
    return [plainly(each) for each in sp.And.make_args(claim)]


def _needs_a_test(scope: Scope, node: Node) -> bool:
    try:
        return bool(scope.claim(node).has(X))
    except Stuck:
        return True


def _joined(name: str, parts: list[Condition]) -> Condition:
    joins: dict[str, Callable[[list[bool]], bool]] = {
        "Not": lambda each: not each[0], "Or": any, "And": all, "Implies": lambda each: each[1] or not each[0],
    }  # fmt: skip
    watched = (each for part in parts for each in part.watched)
    found = condition(lambda env: joins[name]([each.test(env) for each in parts]), *watched)
    return replace(found, symbols=frozenset().union(*(each.symbols for each in parts)))


def _special(scope: Scope, node: Node) -> Condition | None:
    if sides := identities.sides_of(scope, node):
        return identities.identity(scope, node, sides)
    match node:
        case Call(name, (inner,)) if name in _DIRECTIONS:
            return _monotonic(scope, function_of(scope, inner), _DIRECTIONS[name])
        case Call("ThereIs", (Call(name, parts),)) if name in _WITHIN:
            return _special(scope, Call("ThereIs", (Call(_WITHIN[name], parts),)))
        case Call("ThereIs", _) | Call("Meets", _):
            places = places_of(
                scope, node.arguments[0] if node.function == "ThereIs" else Call("Intersection", node.arguments)
            )
            return condition(lambda env: bool(places.find(env).spans), *places.watched)
        case Relation(("∈",), (element, Call(name, (inner,)))) if name in OF_PROFILES:
            return _is_among(scope, input_of(scope, element), name, function_of(scope, inner))
        case Relation(("⊆" | "⊂" | "=" | "!=" as sign,), sides_) if any(sets.is_a_set(scope, each) for each in sides_):
            return _between_sets(scope, sign, *sides_)
        case Relation((sign,), (Call("CountOf" | "MaxOf" | "MinOf") as measure, other)):
            return _compares(scope, measure, sign, other)
    return None


def _monotonic(scope: Scope, function: Function, ways: tuple[int, ...]) -> Condition:
    outside = function.stretch & Fails(function.where) if function.stretch != sp.true else sp.false
    pieces = branches(function.body) if function.body.has(sp.Piecewise) else ()
    jumps = [first - second for first, second in combinations(pieces, 2)]

    def test(env: Env) -> bool:
        return not truth(outside, env).spans and any(map(Profile(function, env).runs, ways))

    found = replace(condition(test, *function.watched, *jumps), symbols=frozenset(function.symbols))
    if len(ways) > 1 or function.body.has(sp.Piecewise, sp.Abs):
        return found
    claim = compared(slope(function.body), ">=" if ways == (1,) else "<=", sp.S.Zero)
    rule = Analysis.NEVER_FALLS if ways == (1,) else Analysis.NEVER_RISES
    return replace(
        found, steps=lambda: [scope.write.step(rule, claim), *quantifiers.separating(scope, claim, function.inputs)]
    )


def _is_among(scope: Scope, at: sp.Expr, name: str, function: Function) -> Condition:
    """A smooth function is flat at an extreme that is not at an end."""
    is_local = name.endswith("Points")
    near = replace(function, stretch=function.stretch & (at - 1 < X) & (at + 1 > X)) if is_local else function
    has_ends = any(isinstance(each, sp.Le | sp.Ge) for each in sp.preorder_traversal(function.inputs))
    is_smooth = not function.body.has(sp.Piecewise, sp.Abs) and (is_local or not has_ends)
    flat = [slope(function.body).xreplace({X: at})] if is_smooth else []

    def test(env: Env) -> bool:
        return OF_PROFILES[name](Profile(near, env)).holds(float(value(at, env)))

    found = condition(test, *flat, *(() if flat and at.free_symbols else (X - at, *function.watched)), equations=flat)
    found = replace(found, symbols=frozenset(function.symbols | at.free_symbols))
    return replace(
        found,
        steps=lambda: [scope.write.step(Analysis.FLAT_THERE, scope.write.equal(each, sp.S.Zero)) for each in flat],
    )


def _compares(scope: Scope, measure: Call, sign: str, other: Node) -> Condition | None:
    """A count or an extreme is compared in floating point, with no need of a formula for it."""
    (inner,), target = measure.arguments, scope.number(other)
    if measure.function == "CountOf":
        members, left_out = counted(inner)
        if sets.pairs(scope, members) is not None:
            return None
        places = places_of(scope, members)
        watched = places.watched

        def gauge(env: Env) -> float:
            size = places.find(env).size
            return min(size if left_out is None else 2 ** min(size, 30) - left_out, 1e9)
    else:
        function = function_of(scope, inner)
        if not function.symbols or waves.single_wave(function):
            return None
        watched = (*function.watched, function.body - target)

        def gauge(env: Env) -> float:
            best = Profile(function, env).best(WAYS[measure.function]).spans
            return float(value(function.body, {**env, X: best[0].inside()})) if best else math.nan

    claim = compared(_MEASURE, sign, target)

    def test(env: Env) -> bool:
        found, wanted = gauge(env), float(value(target, env))
        return bool(is_true(claim, {**env, _MEASURE: wanted if math.isclose(found, wanted, abs_tol=1e-11) else found}))

    found = condition(test, *watched, target)
    if not isinstance(inner, Call) or inner.function not in ("Roots", "Intersection"):
        return found
    curve = sets.crossing(scope, inner)
    line = compared(curve.body, "=", sp.S.Zero)
    return replace(found, steps=lambda: quantifiers.separating(scope, line, curve.inputs))


def _between_sets(scope: Scope, sign: str, left: Node, right: Node) -> Condition:
    for own, other in ((left, right), (right, left)):
        match own:
            case Call("RangeOf" | "WhereIncreasing" | "WhereDecreasing" as name, (inner,)) if sign == "=":
                return _reads_as(scope, name, function_of(scope, inner), sets.members(scope, other))
    first, second = sets.members(scope, left), sets.members(scope, right)
    extra, missing = first & Fails(second), second & Fails(first)

    def test(env: Env) -> bool:
        is_within = not truth(extra, env).spans
        if sign == "⊆":
            return is_within
        is_equal = is_within and not truth(missing, env).spans
        return is_equal if sign == "=" else not is_equal if sign == "!=" else is_within and not is_equal

    equations = [*_at_ends(first, second), *_at_ends(second, first)] if sign == "=" else []
    found = condition(test, *edges(first), *edges(second), equations=equations)
    is_written = not any(
        isinstance(each, Call) and each.function[0].isupper() for side in (left, right) for each in walk(side)
    )
    line = Relation((sign,), (left, right))  # type: ignore[arg-type]
    return replace(found, steps=lambda: [scope.write.step(Analysis.CONDITION, line)] if is_written else [])


def _ends(claim: sp.Basic) -> list[sp.Expr]:
    found = named(truth(claim, {}), edges(claim), {}) if claim.free_symbols <= {X} else Region(())
    return (
        []
        if any(found.goes_on)
        else list(dict.fromkeys(at for s in found.spans for at in (s.low, s.high) if at.is_finite))
    )


def _at_ends(known: sp.Basic, other: sp.Basic) -> list[sp.Expr]:
    """An end of one set is an end of the other, so one of the other's comparisons is an equality there."""
    lines = (sp.Mul(*(each.xreplace({X: at}) for each in edges(other))) for at in _ends(known))
    return [each for each in lines if not each.has(sp.nan, sp.zoo, sp.I) and all(map(_is_polynomial, edges(other)))]


def _is_polynomial(formula: sp.Expr) -> bool:
    return bool(formula.is_polynomial())


def _reads_as(scope: Scope, name: str, function: Function, claim: sp.Basic) -> Condition:
    """Books differ on whether an interval of increase has its ends."""

    def test(env: Env) -> bool:
        profile, wanted = Profile(function, env), truth(claim, env).spans
        found = profile.outputs().spans if name == "RangeOf" else OF_PROFILES[name](profile).spans
        return len(found) == len(wanted) and all(
            all(is_near(float(value(sp.S(a), env)), b) for a, b in ((own.low, other.low), (own.high, other.high)))
            and (name != "RangeOf" or (own.has_low, own.has_high) == (other.has_low, other.has_high))
            for own, other in zip(found, wanted, strict=True)
        )

    if name == "RangeOf":
        levels = [each.xreplace({X: function.body}) for each in edges(claim)]
        return condition(test, *with_ties(function), function.body, *levels)
    is_smooth = function.inputs == sp.true and function.body.is_polynomial(X)
    flat = [slope(function.body).xreplace({X: at}) for at in _ends(claim)] if is_smooth else []
    return condition(test, *function.watched, *edges(claim), equations=flat)
