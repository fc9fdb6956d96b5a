"""Answers what is asked, once the parameters have been settled."""

from dataclasses import dataclass, replace

import sympy as sp
from sympy.core.function import AppliedUndef

from workings.notation.tree import Call, Constant, Letter, Listing, Node, Relation, is_own_function, walk
from workings.solver.exams.analysis import measures, narration, sets, waves
from workings.solver.exams.analysis.cases import Cases, Result, by_cases
from workings.solver.exams.analysis.cutting import Region, Span, is_near, truth
from workings.solver.exams.analysis.forms import is_predicate
from workings.solver.exams.analysis.functions import function_of
from workings.solver.exams.analysis.naming import named, recognised, tidy
from workings.solver.exams.analysis.numeric import X, generic, is_true, value
from workings.solver.exams.analysis.profiles import Function, Profile
from workings.solver.exams.analysis.rules import Analysis
from workings.solver.exams.analysis.scope import Scope
from workings.solver.exams.analysis.tangents import line_of
from workings.solver.exams.analysis.writing import as_claim, as_set, plain
from workings.solver.exams.exam import Value
from workings.solver.roots import Stuck


class Unsettled(Exception):
    """The facts leave the answer open."""


@dataclass(frozen=True)
class Spread:
    """The values that a quantity takes under one solution of the parameters."""

    region: Region


def answer(scope: Scope, asked: Node) -> list[Value] | Spread:
    """No value if what is asked for does not exist."""
    match sets.resolved(scope, asked):
        case Call("MinOf" | "MaxOf", (inner,)) if sets.is_a_set(scope, inner):
            return Spread(_single(_places(scope, inner)))
        case Call("RangeOf" | "MinOf" | "MaxOf" as name, (inner,)):
            return _of_range(scope, name, inner)
        case Call(name, (inner,)) if name in measures.WAYS:
            return _values(scope, measures.measured(scope, name, inner))
        case Call("CountOf", (inner,)):
            return _values(scope, measures.count(scope, inner))
        case Call("Equation" | "FormulaOf", (inner,)):
            return [_formula(scope, inner)]
        case Call("TangentAt" | "TangentFrom" | "TheImage"):
            return [_formula(scope, asked)]
        case Call("OneOf", (inner,)):
            return _elements(scope, _places(scope, inner))
        case Call(name, _) if name == "Roots" or (name in measures.OF_PROFILES and not name.endswith("creasing")):
            return _elements(scope, _places(scope, asked))
        case Call("WhereIncreasing" | "WhereDecreasing", (inner,)) if repeating := _repeating(scope, asked, inner):
            return repeating
        case _ if sets.is_a_set(scope, asked):
            return _values(scope, _places(scope, asked))
        case Call(_, (Letter(name),)) if is_own_function(asked) and name == scope.givens.variable:
            return [_formula(scope, asked)]
    return _number(scope, asked)


def _places(scope: Scope, node: Node) -> Cases:
    places = measures.places_of(scope, node)
    match sets.resolved(scope, node):
        case Call("DomainOf", (inner,)) if (
            function := function_of(scope, inner)
        ).inputs != sp.true and not scope.givens.domains:
            scope.steps.append(lambda: [scope.write.step(Analysis.REQUIREMENTS, function.inputs, function.body)])
        case Call("SolutionSet" | "Roots", _):
            claim = sets.members(scope, node)
            scope.steps.append(lambda: [scope.write.step(Analysis.CONDITION, claim)])
    return by_cases(scope, places.found, *places.watched)


def _single(cases: Cases) -> Region:
    (_, found), *others = cases.parts
    if others or not isinstance(found, Region):
        raise Stuck
    return found


def _elements(scope: Scope, cases: Cases) -> list[Value]:
    found = _single(cases)
    if any(found.goes_on):
        raise Stuck
    return [as_value(scope, each.low) for each in found.spans] if found.is_discrete else [as_value(scope, found)]


def _of_range(scope: Scope, name: str, inner: Node) -> list[Value] | Spread:
    function = function_of(scope, inner)
    if function.body.has(X):
        is_range = name == "RangeOf"
        return _values(
            scope,
            measures.outputs(scope, function) if is_range else measures.extreme(scope, function, measures.WAYS[name]),
        )
    quantity = tidy(function.body)
    if not quantity.free_symbols:
        return Spread(Region((Span(quantity, quantity, True, True),)))
    if len(quantity.free_symbols) > 1:
        raise Stuck
    (letter,) = quantity.free_symbols
    if letter not in scope.free and quantity == letter:
        raise Unsettled
    inputs = scope.free[letter].exact if letter in scope.free else Region((Span(-sp.oo, sp.oo),))
    if quantity == letter:
        return Spread(inputs)
    if any(inputs.goes_on):
        raise Stuck
    own = Function(quantity.xreplace({letter: X}), as_claim(inputs) & function.where.xreplace({letter: X}))
    with scope.changed(write=replace(scope.write, variable=letter.name)):
        write, profile = scope.write, Profile(own, {})
    found = profile.outputs()
    scope.steps.append(lambda: narration.outputs(write, profile, found))
    return Spread(found)


def _repeating(scope: Scope, asked: Node, inner: Node) -> list[Value]:
    """The intervals of one period, moved by every whole number of periods."""
    places, function = measures.places_of(scope, asked), function_of(scope, inner)
    if function.symbols or not any((found := places.find({})).goes_on):
        return []
    period, k = waves.period(function), sp.Symbol("k")
    ahead = [each for each in found.spans if each.high > 1e-9]
    spans = named(
        Region(tuple(s for s in ahead if s.low < ahead[0].low + float(period) - 1e-9)), places.watched, {}
    ).spans
    scope.steps.append(lambda: [*places.steps({}, found), scope.write.step(Analysis.PERIOD, period, function.body)])
    moved = Region(
        tuple(
            Span(
                s.low + k * period,
                s.high + k * period,
                *(bool(is_true(function.inputs, {X: float(at)})) for at in (s.low, s.high)),
            )
            for s in spans
        )
    )
    own = as_value(scope, moved)
    return [replace(own, shown=Listing((own.shown, Relation(("∈",), (Letter("k"), Constant("integers"))))))]


def _formula(scope: Scope, node: Node) -> Value:
    is_a_line = getattr(sets.resolved(scope, node), "function", "") in ("TangentAt", "TangentFrom")
    if is_a_line or (isinstance(node, Letter) and node.name not in {*scope.givens.names, *scope.givens.pieces}):
        line = sp.collect(sp.expand(line_of(scope, node)), X, tidy)
        if line.free_symbols - {X}:
            raise Unsettled
        return Value(sp.Eq(sp.Symbol("y"), plain(line)), scope.write.equal(Letter("y"), line))
    function = function_of(scope, node)
    if function.symbols:
        raise Unsettled
    body = _piece(function)
    scope.steps.append(lambda: [scope.write.step(Analysis.FORMULA_THERE, body, function.inputs)])
    return as_value(scope, body)


def _piece(function: Function) -> sp.Expr:
    """The one formula that holds on the inputs asked about."""
    spans = truth(function.inputs, {}).spans
    if len(spans) == 1 and spans[0].is_point:
        return Profile(function, {}).height(spans[0])
    body = sp.piecewise_fold(function.body)
    for formula, applies in body.args if isinstance(body, sp.Piecewise) else ():
        if applies != sp.true and not truth(function.inputs & ~applies, {}).spans:
            return tidy(formula)
    if body.atoms(AppliedUndef):
        raise Stuck
    return tidy(body)


def _number(scope: Scope, asked: Node) -> list[Value]:
    found, guard = scope.guarded(asked)
    if guard == sp.false:
        return []
    found = _constant(scope, found)
    if not any(map(is_predicate, walk(asked))) and not isinstance(asked, Letter) and not is_own_function(asked):
        scope.steps.append(lambda: [scope.write.step(Analysis.WORK_OUT, found, asked)])
    return [as_value(scope, found)]


def _constant(scope: Scope, expr: sp.Expr) -> sp.Expr:
    """Its letters may cancel, as in f(a) + f(−a)."""
    if not expr.free_symbols:
        return tidy(expr)
    samples = [generic(expr.free_symbols, seed) for seed in range(4)]
    for n, sample in enumerate(samples):
        sample |= {
            k: v.found.spans[-n % 2 - 1 if len(v.found.spans) > 1 else 0].inside(0.1 + n / 5)
            for k, v in scope.free.items()
        }
    first, *others = (float(value(expr, each)) for each in samples)
    if not all(is_near(first, each) for each in others) or expr.has(sp.Piecewise, sp.Abs):
        raise Unsettled
    return recognised(first)


def _values(scope: Scope, cases: Cases) -> list[Value]:
    parts = [(span, as_value(scope, found)) for span, found in cases.parts if found is not None]
    if len(cases.parts) == 1 or not parts:
        return [each for _, each in parts]
    conditions = [plain(as_claim(Region((span,)), cases.letter)) for span, _ in parts]
    shown = (node for span, each in parts for node in (each.shown, scope.write.bounds(cases.letter, span)))
    exact = sp.Tuple(*((each.exact, when) for (_, each), when in zip(parts, conditions, strict=True)))
    return [Value(exact, Call("piecewise", tuple(shown)), f"Piecewise{exact}")]


def as_value(scope: Scope, found: Result) -> Value:
    if isinstance(found, Region) and any(found.goes_on):
        raise Stuck
    exact = as_set(found) if isinstance(found, Region) else plain(found)
    if exact.has(sp.Float, sp.nan, sp.zoo, sp.I) or (not isinstance(found, Region) and exact.is_infinite):
        raise Stuck
    return Value(exact, scope.write(found))
