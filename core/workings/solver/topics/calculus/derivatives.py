"""Differentiation, one rule at a time."""

from collections.abc import Callable
from dataclasses import dataclass

import sympy as sp

from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tree import Call, Constant, Letter, Listing, Negative, Node, Operation, letters, substitute
from workings.solver.derivation import Step
from workings.solver.roots import Stuck
from workings.solver.steps.terms import ONE, TWO, ZERO, add_up, bare, has_decimals, is_sum, multiply, terms, write
from workings.solver.topics.calculus.rules import Differentiating as D
from workings.solver.topics.calculus.writing import calls, derivative, ending, over, signed, tidy
from workings.solver.topics.writing import swapped

_KNOWN: dict[str, Callable[[sp.Expr], sp.Expr]] = {
    "tan": lambda u: sp.sec(u) ** 2,
    "cot": lambda u: -(sp.csc(u) ** 2),
    "tanh": lambda u: sp.cosh(u) ** -2,
    "abs": lambda u: u / sp.Abs(u),
    "arcsec": lambda u: 1 / (sp.Abs(u) * sp.sqrt(u**2 - 1)),
    "arccsc": lambda u: -1 / (sp.Abs(u) * sp.sqrt(u**2 - 1)),
}
_SMOOTH = ("sin", "cos", "sec", "csc", "sinh", "cosh", "arcsin", "arccos", "arctan", "arccot", "ln", "log", "lg", "exp")
_INNER = Letter("□")
_LAST = (D.KNOWN, D.POLYNOMIAL, D.POWER, D.CONSTANT)  # these finish a part, and wait for the others
_MOST_STEPS = 60


@dataclass(frozen=True)
class _Rewrite:
    rule: D
    result: Node
    operand: tuple[Node, ...] = ()


def differentiate(body: Node, letter: Letter) -> list[Step]:
    """From d/dx of the body to the derivative in its simplest form."""
    line: Node = derivative(body, letter)
    steps: list[Step] = []
    while pending := calls(line, "derivative"):
        if len(steps) > _MOST_STEPS:
            raise Stuck
        is_inner = any(each.move in (D.PRODUCT, D.QUOTIENT, D.CHAIN) for each in steps)
        steps.append(_next_step(line, {each: _rewrite(bare(each.arguments[0]), letter, is_inner) for each in pending}))
        line = steps[-1].after
    return steps + ending(line, tidy(to_sympy(line)), D.SIMPLIFY)


def _next_step(line: Node, rewrites: dict[Call, _Rewrite]) -> Step:
    """Parts that the same sentence describes are done together."""
    first = min(rewrites.values(), key=lambda each: _LAST.index(each.rule) if each.rule in _LAST else -1)
    alike = {part: each for part, each in rewrites.items() if each.rule is first.rule}
    if first.rule is D.POLYNOMIAL:
        operand = tuple(each.operand[0] for each in alike.values())
    else:
        operand, alike = first.operand, {part: each for part, each in alike.items() if each.operand == first.operand}
    after = signed(swapped(line, {part: each.result for part, each in alike.items()}))
    return Step(first.rule, line, after, Listing(operand) if operand else None)


def _varies(node: Node, x: Letter) -> bool:
    return x.name in letters(node)


def _rewrite(body: Node, x: Letter, is_inner: bool) -> _Rewrite:
    if not _varies(body, x):
        return _Rewrite(D.CONSTANT, ZERO)
    if is_inner and all(_is_whole_power(each, x) for each in terms(body)):
        return _Rewrite(D.POLYNOMIAL, write(to_sympy(body).diff(to_sympy(x)), has_decimals(body)), (body,))
    if is_sum(body):
        parts = (
            Negative(derivative(t.operand, x)) if isinstance(t, Negative) else derivative(t, x) for t in terms(body)
        )
        return _Rewrite(D.SUM, add_up(parts))
    return _power_rule(body, x) or _multiple(body, x) or _composite(body, x)


def _monomial(body: Node, x: Letter) -> tuple[sp.Expr, sp.Expr] | None:
    """The coefficient and the exponent."""
    coefficient, exponent = to_sympy(body).as_coeff_exponent(to_sympy(x))
    return None if sp.Tuple(coefficient, exponent).has(to_sympy(x)) or exponent == 0 else (coefficient, exponent)


def _is_whole_power(term: Node, x: Letter) -> bool:
    found = _monomial(term, x)
    return not _varies(term, x) or bool(found and found[1].is_Integer and found[1] > 0)


def _as_power(coefficient: sp.Expr, base: Node, exponent: sp.Expr, decimals: bool = False) -> Node:
    power = base if exponent == 1 else Operation("^", base, write(exponent, decimals))
    return multiply([write(coefficient, decimals), *([power] if exponent != 0 else [])])


def _power_rule(body: Node, x: Letter) -> _Rewrite | None:
    if not (found := _monomial(body, x)):
        return None
    (coefficient, exponent), decimals = found, has_decimals(body)
    written = _as_power(coefficient, x, exponent, decimals)
    is_hidden = calls(body, "sqrt", "root") or (
        isinstance(body, Operation) and body.operator in "/÷" and _varies(body.right, x)
    )
    if is_hidden and written != body:
        return _Rewrite(D.AS_POWER, derivative(written, x))
    return _Rewrite(D.POWER, _as_power(coefficient * exponent, x, exponent - 1, decimals))


def _multiple(body: Node, x: Letter) -> _Rewrite | None:
    match body:
        case Negative(rest):
            return _Rewrite(D.MULTIPLE, Negative(derivative(rest, x)))
        case Operation("*" | "·", number, rest) if not _varies(number, x):
            return _Rewrite(D.MULTIPLE, Operation("*", number, derivative(rest, x)))
        case Operation("*" | "·", rest, number) if not _varies(number, x):
            return _Rewrite(D.MULTIPLE, Operation("*", number, derivative(rest, x)))
        case Operation("/" | "÷", rest, number) if not _varies(number, x):
            return _Rewrite(D.MULTIPLE, Operation("*", over(ONE, number), derivative(rest, x)))
    return None


def _composite(body: Node, x: Letter) -> _Rewrite:
    match body:
        case Operation("*" | "·", f, g):
            result = Operation("+", Operation("*", derivative(f, x), g), Operation("*", f, derivative(g, x)))
            return _Rewrite(D.PRODUCT, result, (bare(f), bare(g)))
        case Operation("/" | "÷", f, g):
            top = Operation("-", Operation("*", derivative(f, x), g), Operation("*", f, derivative(g, x)))
            return _Rewrite(D.QUOTIENT, over(top, Operation("^", g, TWO)), (bare(f), bare(g)))
        case Operation("^", base, exponent) if _varies(base, x) and _varies(exponent, x):
            power = Operation("^", Constant("e"), multiply([exponent, Call("ln", (bare(base),))]))
            return _Rewrite(D.AS_EXPONENTIAL, derivative(power, x))
        case Operation("^", base, exponent) if _varies(base, x):
            return _chain(Operation("^", _INNER, exponent), base, x)
        case Operation("^", base, exponent):
            return _chain(Operation("^", base, _INNER), exponent, x)
        case Call("integral", (height, Letter(name), *ends)) if ends and not _varies(
            substitute(height, {name: ONE}), x
        ):
            low, high = (Operation("*", substitute(height, {name: end}), derivative(end, x)) for end in ends)
            kept = [part for part, end in ((high, ends[1]), (Negative(low), ends[0])) if _varies(end, x)]
            return _Rewrite(D.ACCUMULATION, add_up(kept))
        case Call(name, (inner, *rest)) if name in (*_KNOWN, *_SMOOTH, "sqrt", "root"):
            if not any(_varies(each, x) for each in rest):
                return _chain(Call(name, (_INNER, *rest)), inner, x)
    raise Stuck


def _chain(outer: Node, inner: Node, x: Letter) -> _Rewrite:
    u, inner = to_sympy(_INNER), bare(inner)
    known = _KNOWN.get(outer.function) if isinstance(outer, Call) else None
    slope = from_sympy(known(u) if known else sp.powsimp(to_sympy(outer).diff(u)))
    shown = x if inner == x else Letter("w" if "u" in letters(inner) else "u")
    operand = tuple(substitute(each, {_INNER.name: shown}) for each in (outer, slope))
    filled = substitute(slope, {_INNER.name: inner})
    if inner == x:
        return _Rewrite(D.KNOWN, filled, operand)
    return _Rewrite(D.CHAIN, Operation("*", filled, derivative(inner, x)), (*operand, shown, inner))
