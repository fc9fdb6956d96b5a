"""To and from SymPy."""

from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from functools import reduce
from math import log10
from typing import Any

import sympy as sp
from sympy.core.function import AppliedUndef

from workings.languages import _
from workings.notation.names import TRIGONOMETRIC
from workings.notation.structures import structure_from_sympy, structure_to_sympy
from workings.notation.tokens import NotationError
from workings.notation.tree import (
    EXAM_RELATIONS,
    Call,
    Constant,
    Group,
    Letter,
    Listing,
    Negative,
    Node,
    Number,
    Operation,
    Relation,
    Text,
    from_fraction,
    is_own_function,
)

MOST_DIGITS = 4000  # Python refuses to print integers much longer than this
MOST_EXACT_DIGITS = 100_000  # daily compounding gives a modest value, but as a very long fraction
HIGHEST_DEGREE = 1000
LARGEST_FACTORIAL = 1000

_CONSTANTS: dict[Any, sp.Expr] = {"pi": sp.pi, "e": sp.E, "i": sp.I, "infinity": sp.oo}
_SETS = {"reals": sp.Reals, "integers": sp.Integers, "naturals": sp.Naturals0, "positive_integers": sp.Naturals}
_SETS |= {"rationals": sp.Rationals, "empty": sp.EmptySet}
_RELATIONS: dict[Any, Any] = {"=": sp.Eq, "<": sp.Lt, "<=": sp.Le, ">": sp.Gt, ">=": sp.Ge, "!=": sp.Ne}
_SAME_FUNCTIONS: dict[str, Any] = {
    **{name: getattr(sp, name) for name in (*TRIGONOMETRIC, "sinh", "cosh", "tanh", "floor", "factorial", "binomial")},
    **{"arcsin": sp.asin, "arccos": sp.acos, "arctan": sp.atan, "abs": sp.Abs, "ln": sp.log, "ceil": sp.ceiling},
    **{"min": sp.Min, "max": sp.Max, "arcsec": sp.asec, "arccsc": sp.acsc, "conjugate": sp.conjugate},
}
_FUNCTIONS: dict[str, Callable[..., sp.Expr]] = {
    **_SAME_FUNCTIONS,
    "sqrt": sp.sqrt,
    "exp": sp.exp,
    "log": lambda value, base=10: sp.log(value, base),
    "lg": lambda value: sp.log(value, 10),
    "gcd": lambda *values: sp.gcd_list(values),
    "lcm": lambda *values: sp.lcm_list(values),
    "percent": lambda value: value / 100,
    "degrees": lambda value: value * sp.pi / 180,
    "mixed": lambda whole, top, bottom: whole + top / bottom,
    "arccot": lambda value: sp.pi / 2 - sp.atan(value),  # between 0 and π as in school books, unlike SymPy's acot
    "permutations": lambda total, chosen: sp.ff(total, chosen),
    "cis": lambda angle: sp.cos(angle) + sp.I * sp.sin(angle),
    "odd": lambda value: sp.Eq(sp.Mod(value, 2), 1),
    "even": lambda value: sp.Eq(sp.Mod(value, 2), 0),
    "ratio": lambda first, second: first / second,
}


def to_sympy(node: Node) -> Any:
    """The exact value. Relations stay unevaluated, so that 2 = 2 is still an equation."""
    match node:
        case Number():
            return sp.Rational(node.value.numerator, node.value.denominator)
        case Letter(name):
            return sp.Symbol(name)
        case Constant("ellipsis") | Text() | Call("plusminus" | "table"):
            raise NotationError(_("This does not stand for a single value."), node.span or (0, 0))
        case Relation(operators) if "≈" in operators:
            raise NotationError(_("I cannot work exactly with ≈."), node.span or (0, 0))
        case Relation(operators) if not EXAM_RELATIONS.isdisjoint(operators):
            raise NotationError(_("This is not a comparison of numbers."), node.span or (0, 0))
        case Constant(name):
            return _SETS[name] if name in _SETS else _CONSTANTS[name]
        case Negative(operand):
            return -_quantity(operand)
        case Group(inner):
            return to_sympy(inner)
        case Operation():
            return _operate(node)
        case Call():
            return _apply(node)
        case Relation(operators, sides):
            values = [to_sympy(side) for side in sides]
            links = [_RELATIONS[sign](*values[at : at + 2], evaluate=False) for at, sign in enumerate(operators)]
            return links[0] if len(links) == 1 else sp.And(*links)
        case Listing(items):
            return sp.Tuple(*map(to_sympy, items))
    raise TypeError(f"cannot convert {node!r}")


def _quantity(node: Node) -> sp.Expr:
    """SymPy would add two points by joining them end to end."""
    value = to_sympy(node)
    if isinstance(value, sp.Tuple | sp.Set):
        raise NotationError(_("I cannot calculate with a point or an interval."), node.span or (0, 0))
    return value


def _operate(node: Operation) -> sp.Expr:
    left, right = _quantity(node.left), _quantity(node.right)
    if not (left.is_Matrix or right.is_Matrix):
        return _combine(left, right, node)
    try:
        if right.is_Matrix and node.operator in "/÷^":
            raise TypeError("only numbers divide and raise")
        return _combine(left, right, node)
    except (TypeError, ValueError, NotImplementedError) as error:
        raise NotationError(_("This operation is not defined for these matrices."), node.span or (0, 0)) from error


def _combine(left: sp.Expr, right: sp.Expr, node: Operation) -> sp.Expr:
    match node.operator:
        case "+":
            return left + right
        case "-":
            return left - right
        case "*" | "·":
            return left * right
        case "^":
            return _power(left, right, node)
    return left / right


def _power(base: sp.Expr, exponent: sp.Expr, node: Node) -> sp.Expr:
    if exponent.is_Rational and base not in (0, 1, -1, sp.I) and _is_absurd(base, abs(exponent)):
        message = _("This power is too large to work out. My limits are {0} digits, and degree {1}.")
        raise NotationError(message.format(MOST_DIGITS, HIGHEST_DEGREE), node.span or (0, 0))
    if exponent.is_Rational and exponent.q % 2 and base.is_negative:
        return (-1) ** (exponent.p % 2) * (-base) ** exponent  # the real root: (-8)^(1/3) is -2
    return base**exponent


def _is_absurd(base: sp.Expr, exponent: sp.Rational) -> bool:
    digits = max((log10(max(abs(part.p), part.q)) for part in base.atoms(sp.Rational)), default=0)
    if base.is_Rational:
        size = abs(log10(abs(base.p)) - log10(base.q))
        return bool(exponent * size > MOST_DIGITS or exponent * digits > MOST_EXACT_DIGITS)
    return bool(exponent > HIGHEST_DEGREE or exponent * digits > MOST_DIGITS)


def _apply(node: Call) -> sp.Expr:
    try:
        if node.function in _FUNCTIONS or node.function == "root" or is_own_function(node):
            return _value(node, [_quantity(argument) for argument in node.arguments])
        return structure_to_sympy(node, to_sympy)
    except NotationError:
        raise
    except (ValueError, TypeError, NotImplementedError, sp.PolynomialError) as error:
        raise NotationError(_("I cannot work out {0} of this.").format(node.function), node.span or (0, 0)) from error


def _value(node: Call, values: list[sp.Expr]) -> sp.Expr:
    if is_own_function(node):
        return sp.Function(node.function)(*values)
    if any(value.is_Matrix for value in values):
        raise TypeError("SymPy would apply the function to each entry")
    if node.function == "root":
        return _power(values[0], 1 / values[1], node)
    counts = node.function in ("factorial", "binomial", "permutations")
    if counts and any(value.is_Rational and abs(value) > LARGEST_FACTORIAL for value in values):
        message = _("This number is too large to work out. My limit for factorials and selections is {0}.")
        raise NotationError(message.format(LARGEST_FACTORIAL), node.span or (0, 0))
    return _FUNCTIONS[node.function](*values)


def from_sympy(expr: Any) -> Node:
    """The way a teacher writes it: falling powers, one fraction bar, root signs. NotationError if there is no way."""
    if isinstance(expr, int | Fraction):
        return from_fraction(Fraction(expr))
    if isinstance(expr, tuple | list | sp.Tuple | sp.FiniteSet | sp.And):
        return Listing(tuple(map(from_sympy, getattr(expr, "args", expr))))
    if structure := structure_from_sympy(expr, from_sympy):
        return structure
    if expr.is_Relational:
        sign = next(sign for sign, kind in _RELATIONS.items() if isinstance(expr, kind))
        return Relation((sign,), (from_sympy(expr.lhs), from_sympy(expr.rhs)))
    if not isinstance(expr, sp.Expr):
        raise _unwritable(expr)
    if expr.is_Atom:
        return _atom(expr)
    if expr.is_Add:
        return _sum(expr)
    if expr.is_Mul or expr.is_Pow:
        return _quotient(expr)
    return _function(expr)


def _atom(expr: sp.Expr) -> Node:
    if expr.is_Rational:
        if log10(max(abs(expr.p), expr.q)) > MOST_DIGITS:
            raise NotationError(_("This number is too long to write out."), (0, 0))
        return from_fraction(Fraction(expr.p, expr.q))
    if expr.is_Symbol:
        return Letter(expr.name)
    if expr.is_extended_negative:
        return Negative(_atom(-expr))
    if expr.is_Float:
        return Number(format(Decimal(str(expr)).normalize(), "f"))
    for name, value in _CONSTANTS.items():
        if expr == value:
            return Constant(name)
    raise _unwritable(expr)


def _sum(expr: sp.Expr) -> Node:
    terms = expr.as_ordered_terms()
    denominators = {term.as_coeff_Mul()[0].as_numer_denom()[1] for term in terms}
    if expr.is_number and not expr.has(sp.I) and 1 not in denominators:  # (11 + √77)/2
        common = sp.ilcm(1, *denominators)
        return Operation("/", from_sympy(sp.Add(*(term * common for term in terms))), from_sympy(common))
    if expr.is_number:  # 1 + √2 and 3 - 2i
        terms.sort(key=lambda term: (term.has(sp.I), not term.is_Rational))
    else:
        terms.sort(key=lambda term: (term.is_number, -_degree(term)))
    total = from_sympy(terms[0])
    for term in terms[1:]:
        written = from_sympy(term)
        if isinstance(written, Negative):
            total = Operation("-", total, written.operand)
        else:
            total = Operation("+", total, written)
    return total


def _degree(term: sp.Expr) -> sp.Expr:
    powers = (factor.as_base_exp() for factor in sp.Mul.make_args(term))
    return sum(exponent for base, exponent in powers if base.free_symbols and exponent.is_Rational)


def _quotient(expr: sp.Expr) -> Node:
    factors = sorted(_factors(expr), key=_place_in_product)
    coefficient = sp.Mul(*(factor for factor in factors if factor.is_Number))
    top, bottom = ([part] if part != 1 else [] for part in abs(coefficient).as_numer_denom())
    for factor in factors:
        if factor.is_Pow and factor.exp.is_Rational and factor.exp < 0:
            bottom.append(factor.base if factor.exp == -1 else sp.Pow(factor.base, -factor.exp, evaluate=False))
        elif not factor.is_Number:
            top.append(factor)
    written = Operation("/", _product(top), _product(bottom)) if bottom else _product(top)
    return Negative(written) if coefficient < 0 else written


def _factors(expr: sp.Expr) -> list[sp.Expr]:
    if not expr.is_Mul:
        return [expr]
    return [factor for part in sorted(expr.args, key=sp.default_sort_key) for factor in _factors(part)]


def _place_in_product(factor: sp.Expr) -> tuple[int, str]:
    """2πxy²√3(x + 1) sin x."""
    base, exponent = factor.as_base_exp()
    if factor == sp.I:
        return 3, ""
    if not exponent.is_Integer:
        return 2, ""
    if base.is_Atom:
        return (1, base.name) if base.is_Symbol else (0, "")
    return (4 if base.is_Add else 5), ""


def _product(factors: list[sp.Expr]) -> Node:
    written = [_raised(factor) if factor.is_Pow else from_sympy(factor) for factor in factors]
    return reduce(lambda left, right: Operation("·", left, right), written) if written else Number("1")


def _raised(power: sp.Pow) -> Node:
    base, exponent = from_sympy(power.base), power.exp
    if exponent == sp.S.Half:
        return Call("sqrt", (base,))
    if exponent.is_Rational and exponent.p == 1 and exponent.q > 1:
        return Call("root", (base, Number(str(exponent.q))))
    return Operation("^", base, from_sympy(exponent))


def _function(expr: sp.Expr) -> Node:
    if isinstance(expr, sp.exp):
        return Operation("^", Constant("e"), from_sympy(expr.exp))
    name = next((name for name, kind in _SAME_FUNCTIONS.items() if expr.func == kind), str(expr.func))
    if name not in _SAME_FUNCTIONS and not isinstance(expr, AppliedUndef):
        raise _unwritable(expr)
    return Call("log" if name == "ln" and len(expr.args) == 2 else name, tuple(map(from_sympy, expr.args)))


def _unwritable(expr: sp.Expr) -> NotationError:
    return NotationError(_("I cannot write {0} in school notation yet.").format(expr), (0, 0))
