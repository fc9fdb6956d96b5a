"""The problem's own functions: their values, and the function that a tree names."""

from dataclasses import replace
from functools import partial

import sympy as sp
from sympy.core.function import AppliedUndef

from workings.notation.tree import Call, Constant, Letter, Node, Operation, Relation, is_own_function
from workings.solver.derivation import Step
from workings.solver.exams.analysis import narration, symmetry
from workings.solver.exams.analysis.cutting import slope
from workings.solver.exams.analysis.forms import explicit_curve
from workings.solver.exams.analysis.givens import Piece
from workings.solver.exams.analysis.naming import solutions, tidy
from workings.solver.exams.analysis.numeric import X
from workings.solver.exams.analysis.profiles import Function
from workings.solver.exams.analysis.rules import Analysis
from workings.solver.exams.analysis.scope import CLAIMS, NUMBERS, OWN_FUNCTION, Scope, means
from workings.solver.exams.analysis.symmetry import V
from workings.solver.roots import Stuck

_UNKNOWN = sp.Function("unknown")()  # no fact gives the value; evaluating it is Stuck
_MOST_TERMS = 5000


@means(NUMBERS, OWN_FUNCTION)
def applied(scope: Scope, name: str, at: sp.Expr) -> sp.Expr:
    if scope.is_abstract:
        return sp.Function(name, real=True)(at)
    at = at if at.free_symbols else tidy(at)
    if name in scope.givens.domains:
        with scope.binding(**{name: at}):
            scope.guards.append(CLAIMS["∈"](scope, Letter(name), scope.givens.domains[name]))
    if name in scope.laws:
        return _extended(scope, name, at) if at.free_symbols else _by_laws(scope, name, at)
    if name not in scope.givens.pieces:
        return sp.Function(name, real=True)(at) if at.has(X) else scope.symbol(f"{name}({at})")
    found, guard = stated(scope, name, at)
    scope.guards.append(guard)
    if at.free_symbols or guard == sp.false:
        return found
    found = tidy(found)
    scope.steps.append(lambda: _substituting(scope, name, at, found))
    return found


def _substituting(scope: Scope, name: str, at: sp.Expr, found: sp.Expr) -> list[Step]:
    line = scope.write.equal(Call(name, (scope.write(at),)), found)
    if _is_recursive(scope, name):
        return [scope.write.step(Analysis.CONDITION, line)]
    formula = stated(scope, name, X)[0]
    if formula.atoms(AppliedUndef):
        return [scope.write.step(Analysis.CONDITION, line)]
    if isinstance(formula, sp.Piecewise):
        formula = next((each for each, when in formula.args if when.subs(X, at) == sp.true), formula)
    return [scope.write.step(Analysis.SUBSTITUTE, line, formula, at)]


def _is_recursive(scope: Scope, name: str) -> bool:
    with scope.changed(is_abstract=True):
        return any(scope.guarded(each.body)[0].has(sp.Function(name, real=True)) for each in scope.givens.pieces[name])


def stated(scope: Scope, name: str, at: sp.Expr) -> tuple[sp.Expr, sp.Basic]:
    """What the definitions say, and where they apply."""
    if at.free_symbols and name in scope.bound:
        raise Stuck  # a piece that calls the function again
    pieces = []
    for piece in scope.givens.pieces.get(name, ()):
        with scope.binding(**{piece.letter: _input(scope, piece, at), name: at}):
            applies = sp.And(*map(scope.claim, piece.conditions))
            if applies != sp.false:
                formula, guard = scope.guarded(piece.body)
                pieces.append((formula, applies, sp.And(applies, guard)))
    if len(pieces) == 1:
        return pieces[0][0], pieces[0][2]
    return sp.Piecewise(*(each[:2] for each in pieces)) if pieces else sp.nan, sp.Or(*(each[2] for each in pieces))


def _input(scope: Scope, piece: Piece, at: sp.Expr) -> sp.Expr:
    """For f(2x + 1) = …, the x that gives the input."""
    if isinstance(piece.argument, Letter):
        return at
    with scope.binding(**{piece.letter: X}):
        inner, guard = scope.guarded(piece.argument)
    if inner.is_polynomial(X):
        return symmetry.inverse(inner, at)
    found = solutions(inner - at) if at.is_number else ()
    if len(found) != 1 or guard.subs(X, found[0]) != sp.true or tidy(inner.subs(X, found[0]) - at) != 0:
        raise Stuck
    return found[0]


def orbit_lines(scope: Scope, name: str, at: sp.Expr) -> tuple[list[sp.Expr], tuple[sp.Expr, sp.Expr]]:
    """Expressions in V, the value at `at`, that must be 0; and the related input nearest 0, with its value."""
    found = symmetry.orbit(scope.laws[name], at, lambda place: stated(scope, name, place)[1] == sp.true)
    first: dict[sp.Expr, sp.Expr] = {}
    lines = []
    for place, output in found:
        if place in first:
            lines.append(output - first[place])
            continue
        first[place] = output
        own, applies = stated(scope, name, place)
        if applies not in (sp.true, sp.false):
            raise Stuck
        lines += [output - own] if applies else []
    return lines, min(first.items(), key=lambda each: (abs(each[0]), -each[0]))


def _by_laws(scope: Scope, name: str, at: sp.Expr) -> sp.Expr:
    lines, (nearest, output) = orbit_lines(scope, name, at)
    lines.append(output - scope.symbol(f"{name}({nearest})"))
    found = next((each for each in map(symmetry.solved_for_start, lines) if each is not None), None)
    if found is None:
        raise Stuck
    line = scope.write.equal(Call(name, (scope.write(at),)), found := tidy(found))
    if found != sp.Symbol(f"{name}({at})", real=True):
        scope.steps.append(lambda: [scope.write.step(Analysis.BY_SYMMETRY, line)])
    return found


def _extended(scope: Scope, name: str, at: sp.Expr) -> sp.Expr:
    """The stated pieces, and their images under the laws."""
    if name not in scope.givens.pieces:
        return sp.Function(name, real=True)(at)
    pieces = [stated(scope, name, at)]
    for law in symmetry.compounds(scope.laws[name], 2):
        source = symmetry.inverse(law.place, at)
        formula, applies = stated(scope, name, source)
        pieces.append((law.output.xreplace({X: source, V: formula}), applies))
        if law.place.diff(X) == -1:
            center = law.place.xreplace({X: sp.S.Zero}) / 2
            own = symmetry.solved_for_start(law.output.xreplace({X: center}) - V)
            pieces += [] if own is None else [(own, sp.Eq(at, center))]
    return sp.Piecewise(*pieces, (_UNKNOWN, True))


@means(NUMBERS, "prime")
def _derivative(scope: Scope, inner: Node) -> sp.Expr:
    call, order = inner, 1
    while isinstance(call, Call) and call.function == "prime":
        call, order = call.arguments[0], order + 1
    if not isinstance(call, Call) or not is_own_function(call) or scope.is_abstract:
        raise Stuck
    at = scope.number(call.arguments[0])
    with scope.changed(guards=[]):
        formula, guard = applied(scope, call.function, X), sp.And(*scope.guards)
    for _ in range(order):
        scope.steps.append(partial(narration.derivative, scope.write, formula))
        formula = slope(formula)
    scope.guards.append(guard.xreplace({X: at}))
    return formula.xreplace({X: at})


@means(NUMBERS, "inverse")
def _inverse(scope: Scope, call: Call) -> sp.Expr:
    at = scope.number(call.arguments[0])
    formula, guard = stated(scope, call.function, X)
    roots = solutions(formula - at) if at.is_number else ()
    found = [each for each in roots if guard.subs(X, each) == sp.true and tidy(formula.subs(X, each) - at) == 0]
    if len(found) != 1:
        raise Stuck
    return found[0]


@means(NUMBERS, "sum")
def _sum(scope: Scope, body: Node, index: Letter, low: Node, high: Node) -> sp.Expr:
    first, last = scope.number(low), scope.number(high)
    if not (first.is_Integer and last.is_Integer and last - first < 100):
        raise Stuck
    terms = []
    for n in range(first, last + 1):
        with scope.binding(**{index.name: sp.Integer(n)}):
            terms.append(scope.number(body))
    return sp.Add(*terms)


@means(NUMBERS, "ellipsis")
def _series(scope: Scope, node: Node) -> sp.Expr:
    """f(1) + f(2) + … + f(50)."""
    calls: list[Node] = []
    while isinstance(node, Operation) and node.operator == "+":
        calls, node = [node.right, *calls], node.left
    written = [each for each in (node, *calls) if each != Constant("ellipsis")]
    own = [each for each in written if isinstance(each, Call) and is_own_function(each)]
    if len(own) != len(written) or len(own) < 3 or len({each.function for each in own}) > 1:
        raise Stuck
    *places, last = (scope.number(each.arguments[0]) for each in own)
    name, gap = own[0].function, places[1] - places[0]
    count = (last - places[0]) / gap + 1
    if (
        not count.is_Integer
        or not 0 < count < _MOST_TERMS
        or places != [places[0] + n * gap for n in range(len(places))]
    ):
        raise Stuck
    period = symmetry.period_of(scope.laws[name]) if name in scope.laws else None
    cycle = (period / gap).p if period and (period / gap).is_Rational else int(count)
    if cycle > 100:
        raise Stuck
    terms = [applied(scope, name, places[0] + n * gap) for n in range(cycle)]
    return sp.Add(*(term * len(range(n, count, cycle)) for n, term in enumerate(terms)))


def function_of(scope: Scope, node: Node) -> Function:
    """On the inputs that the clause in hand speaks of."""
    found = _function(scope, node)
    return replace(found, stretch=sp.And(found.stretch, scope.stretch))


def _function(scope: Scope, node: Node) -> Function:
    givens = scope.givens
    match node:
        case Call("TheFunction") if givens.functions:
            return _function(scope, givens.functions[0])
        case Call("TheImage") if givens.moves:
            return _moved(scope, len(givens.moves))
        case Call("AxisX"):
            return Function(sp.S.Zero)
        case Call("Over", (inner, interval)):
            found = _function(scope, inner)
            is_claim = isinstance(interval, Relation)
            inputs = scope.claim(interval) if is_claim else CLAIMS["∈"](scope, Letter(givens.variable), interval)
            return replace(found, stretch=sp.And(found.stretch, inputs))
        case Letter(name) if name in givens.names:
            return _function(scope, givens.names[name])
        case Letter(name) if name in givens.pieces:
            return _function(scope, Call(name, (Letter(givens.variable),)))
        case Relation(("=",), (left, right)):
            return _function(scope, explicit_curve(node) or left) if _is_named(node) else _solved(scope, left, right)
    body, where = scope.guarded(node)
    return Function(body, sp.And(where, *map(scope.claim, givens.everywhere)))


def _is_named(relation: Relation) -> bool:
    return explicit_curve(relation) is not None or is_own_function(relation.sides[0])


def _solved(scope: Scope, left: Node, right: Node) -> Function:
    """A curve such as 2x − y + 1 = 0."""
    y = sp.Dummy()
    with scope.binding(y=y):
        line, where = scope.guarded(Operation("-", left, right))
    if line.diff(y) == 0 or line.diff(y).has(y, X):
        raise Stuck
    return Function(-line.xreplace({y: sp.S.Zero}) / line.diff(y), where)


def _moved(scope: Scope, count: int) -> Function:
    """The graph after so many of the moves."""
    move = scope.givens.moves[count - 1]
    source, amount = move.arguments[0], scope.number(move.arguments[1])
    is_chained = source == Call("TheImage", ())
    if is_chained == (count == 1):
        raise Stuck
    before = _moved(scope, count - 1) if is_chained else _function(scope, source)
    place = {"MoveLeft": X + amount, "MoveRight": X - amount, "Stretch": X / amount}.get(move.function, X)
    body = before.at(place) + {"MoveUp": amount, "MoveDown": -amount}.get(move.function, 0)
    scope.steps.append(lambda: [scope.write.step(Analysis.MOVE_GRAPH, scope.write.equal(Letter("y"), body))])
    return Function(body, before.inputs.xreplace({X: place}))


def input_of(scope: Scope, node: Node) -> sp.Expr:
    """The 1 of x = 1."""
    match node:
        case Relation(("=",), (Letter(name), place)) if name == scope.givens.variable:
            return scope.number(place)
        case Relation(("=",), (Letter(name), place)) if name.startswith(f"{scope.givens.variable}_"):
            return scope.number(place)
    return scope.number(node)


@means(NUMBERS, "ValueAt")
def _value_at(scope: Scope, function: Node, place: Node) -> sp.Expr:
    found, at = _function(scope, function), input_of(scope, place)
    scope.guards.append(found.where.xreplace({X: at}))
    return found.at(at)
