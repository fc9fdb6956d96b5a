"""Coefficients of expansions. The letters x and y are expanded in, and any others are unknowns."""

from typing import Any

import sympy as sp

from workings.logic.exams import algebra as a
from workings.logic.terms import FormError, Term
from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tokens import NotationError
from workings.notation.tree import Call, Group, Letter, Node, Operation, Relation, equation, letters, walk
from workings.solver.exams.algebra.looking import tree_of
from workings.solver.exams.algebra.rules import Algebra
from workings.solver.exams.algebra.subscripts import has_ellipsis, spelled_out, written
from workings.solver.exams.constraints.hooks import means, reads, states
from workings.solver.exams.constraints.scene import Scene
from workings.solver.roots import Stuck

_LARGEST_UNKNOWN_POWER = 16
_MOST_TERMS = 3000
_LONGEST_SUM = 120
_X, _Y = sp.symbols("x y", positive=True)


def _expression(scene: Scene, node: Node | None, variables: dict[str, sp.Symbol]) -> sp.Expr:
    """An unknown exponent is tried at each small value."""
    if not node:
        raise FormError("there is nothing to expand")
    exponents = (each.right for each in walk(node) if isinstance(each, Operation) and each.operator == "^")
    powers = {name: _tried(scene, name) for each in exponents for name in letters(each) if name not in variables}
    return scene.number(scene.evaluate(node, **variables, **powers))


def _tried(scene: Scene, name: str) -> sp.Expr:
    def make() -> sp.Expr:
        value = sp.Integer(scene.choose(_LARGEST_UNKNOWN_POWER) + 1)
        scene.equal(scene.named(name), value)
        return value

    return scene.once(("exponent", name), make)


def _expanded(value: sp.Expr) -> sp.Expr:
    powers = (each for each in value.atoms(sp.Pow) if each.base.is_Add and each.exp.is_Integer)
    if sp.Mul(*(sp.binomial(abs(it.exp) + len(it.base.args) - 1, abs(it.exp)) for it in powers)) > _MOST_TERMS:
        raise Stuck("the expansion is too long")
    return sp.expand(value)


def _coefficient(value: sp.Expr, power: sp.Expr, variables: list[sp.Symbol]) -> sp.Expr:
    parts = [each.as_independent(*variables, as_Add=False) for each in sp.Add.make_args(_expanded(value))]
    if any(rest.has(sp.Add) or rest.atoms(sp.Function) for _factor, rest in parts):
        raise Stuck("this does not expand into powers")
    return sp.Add(*(factor for factor, rest in parts if rest == power))


def _variables(*nodes: Node | None) -> dict[str, sp.Symbol]:
    names = {name for node in nodes if node for name in letters(node)}
    return {"x": _X, "y": _Y} | {name: sp.Symbol(name, positive=True) for name in names}


@means(a.COEFFICIENT_IN, a.CONSTANT_TERM, raw=True)
def _coefficient_in(scene: Scene, whole: Term, monomial: Term | None = None) -> sp.Expr:
    variables = _variables(tree_of(monomial) if monomial else None)
    value = _expression(scene, tree_of(whole), variables)
    power = _expression(scene, tree_of(monomial), variables) if monomial else sp.S.One
    if not value.has(*variables.values()) or power.as_coeff_Mul()[0] != 1 or power.is_Add:
        raise FormError("a coefficient belongs to a power of the expression's letters")
    for factor in sp.Mul.make_args(value):
        if factor.is_Pow and factor.base.is_Add and factor.exp.is_Integer and factor.exp > 1:
            scene.note(Algebra.GENERAL_TERM, _general_term(factor))
    found = _coefficient(value, power, list(variables.values()))
    if monomial:
        scene.note(Algebra.PICK_COEFFICIENT, from_sympy(found * power), from_sympy(power))
    else:
        scene.note(Algebra.PICK_CONSTANT, from_sympy(found))
    return found


def _general_term(power: sp.Pow) -> Node:
    first, *rest = power.base.as_ordered_terms()
    count, r = from_sympy(power.exp), Letter("r")
    one = Operation("^", Group(from_sympy(first)), Operation("-", count, r))
    other = Operation("^", Group(from_sympy(sp.Add(*rest))), r)
    name = Call("term", (Letter("T"), from_sympy(sp.Symbol("r") + 1)))
    return equation(name, Operation("·", Operation("·", Call("binomial", (count, r)), one), other))


@means(a.COEFFICIENT_SUM, raw=True)
def _coefficient_sum(scene: Scene, whole: Term) -> sp.Expr:
    total = _expression(scene, tree_of(whole), _variables()).xreplace({_X: sp.S.One, _Y: sp.S.One})
    scene.note(Algebra.PUT_ONE, from_sympy(total))
    return total


@means(a.ODD_POWERS_SUM, raw=True)
def _odd_powers_sum(scene: Scene, whole: Term) -> sp.Expr:
    value = _expression(scene, tree_of(whole), _variables())
    if value.has(_Y) or not value.is_rational_function(_X):
        raise Stuck("the powers are not whole powers of x")
    total = sp.expand(value.xreplace({_X: sp.S.One}) - value.xreplace({_X: sp.S.NegativeOne})) / 2
    scene.note(Algebra.PUT_BOTH_ONES, from_sympy(total))
    return total


@means(a.BINOMIAL_SUM, raw=True)
def _binomial_sum(scene: Scene, whole: Term) -> sp.Expr:
    power = tree_of(whole)
    if not isinstance(power, Operation) or power.operator != "^":
        raise Stuck("this is not the power of a binomial")
    exponent = scene.number(scene.evaluate(power.right, **{name: _tried(scene, name) for name in letters(power.right)}))
    scene.note(
        Algebra.BINOMIAL_SUM, equation(Operation("^", from_sympy(2), from_sympy(exponent)), from_sympy(2**exponent))
    )
    return 2**exponent


def _names_coefficients(node: Node) -> bool:
    """a₀ + a₁x + … + a₅x⁵."""
    return "x" in letters(node) and sum(name[1:2] == "_" for name in letters(node)) > 2


@states
def _identity(scene: Scene, node: Node) -> Any:
    """It holds for every x, so the coefficients of each power agree."""
    if not (isinstance(node, Relation) and node.operators == ("=",) and _names_coefficients(node.sides[1])):
        return NotImplemented
    left, right = (_expanded(_expression(scene, each, _variables())) for each in node.sides)
    if not (left - right).is_polynomial(_X):
        raise Stuck("the sides are not polynomials")
    for power in range(sp.degree(left - right, _X) + 1):
        scene.equal(right.coeff(_X, power), left.coeff(_X, power), Algebra.EXPAND, _X**power if power else "1")
    return None


@reads
def _long_sum(scene: Scene, node: Node) -> Any:
    """a₁ + a₂ + … + a₇ is written out in full."""
    if not has_ellipsis(node):
        return NotImplemented
    try:
        addends = _addends(node)
    except NotationError as error:
        raise Stuck(str(error)) from error
    total = scene.evaluate(addends[0])
    for each in addends[1:]:
        total = scene.operate("+", total, scene.evaluate(each))
    return total


def _addends(node: Node) -> list[Node]:
    total = to_sympy(spelled_out(node))
    counter, low, high = total.limits[0]
    if total.function == sp.I**counter and high.is_Integer:
        high = (high - 1) % 4 + 1  # any four powers of i in a row add up to 0
    if not high.is_Integer or high > _LONGEST_SUM:
        raise Stuck("the sum is too long to write out")
    return [written(total.function.subs(counter, place)) for place in range(low, high + 1)]
