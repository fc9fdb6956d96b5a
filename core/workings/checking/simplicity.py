"""Whether a right value is also written as a final answer should be."""

from collections import Counter
from collections.abc import Iterator

import sympy as sp

from workings.checking.values import decimal_places, value_of
from workings.notation.tree import Call, Group, Letter, Negative, Node, Number, Operation, letters, walk
from workings.solver.steps.terms import bare

_NOT_WORKED_OUT = ("derivative", "integral", "limit", "limit-", "limit+", "sum", "evaluated", "det", "prime")
_NOTATIONS = ("percent", "mixed", "degrees", "repeating")


def is_simplified(node: Node) -> bool:
    return not any(map(_can_be_worked_out, walk(node)))


def _can_be_worked_out(node: Node) -> bool:
    match node:
        case Operation("+" | "-"):
            kinds = [value_of(each).as_coeff_Mul()[1] for each in _terms(node)]
            return len(set(kinds)) < len(kinds)
        case Operation("*" | "·"):
            factors = [value_of(each) for each in _factors(node)]
            bases = [each.as_base_exp()[0] for each in factors if each.free_symbols and not each.is_Add]
            return sum(bool(each.is_Rational) for each in factors) > 1 or len(set(bases)) < len(bases)
        case Operation("/", top, bottom):
            return _cancels(top, bottom)
        case Operation("÷"):
            return True
        case Operation("^", base, power):
            is_nested = isinstance(bare(base), Operation) and not value_of(base).is_Add
            return value_of(node).is_Rational or value_of(power) in (0, 1) or (is_nested and value_of(power).is_Integer)
        case Negative(operand):
            return isinstance(bare(operand), Negative)
        case Call("sqrt", (Number(),)):
            return not value_of(node).is_Pow
        case Call("mixed", (_, top, bottom)):
            return _cancels(top, bottom) or value_of(top) > value_of(bottom)
        case Call(name) if name not in _NOTATIONS:
            return name in _NOT_WORKED_OUT or bool(value_of(node).is_Rational)
    return False


def _cancels(top: Node, bottom: Node) -> bool:
    is_stacked = any(isinstance(bare(each), Operation) and value_of(each).is_Rational for each in (top, bottom))
    above, below = value_of(top), value_of(bottom)
    if is_stacked or below == 1 or (below.is_number and (below.is_negative or below.has(sp.I))):
        return True
    return sp.gcd(above, below) not in (1, -1) or (above.is_Rational and not above.is_Integer)


def _terms(node: Node) -> Iterator[Node]:
    match bare(node):
        case Operation("+" | "-", left, right):
            yield from (*_terms(left), *_terms(right))
        case other:
            yield other


def _factors(node: Node) -> Iterator[Node]:
    match bare(node):
        case Operation("*" | "·", left, right):
            yield from (*_factors(left), *_factors(right))
        case Negative(operand):
            yield from _factors(operand)
        case other:
            yield other


def is_expanded(node: Node) -> bool:
    """No sum is left inside a product or a power."""
    factors = (each for term in _terms(node) for each in _factors(term))
    bases = (each.left if isinstance(each, Operation) and each.operator == "^" else each for each in factors)
    return not any(len(list(_terms(each))) > 1 for each in bases)


def is_factored(node: Node) -> bool:
    for factor in _factors(node):
        base = factor.left if isinstance(factor, Operation) and factor.operator == "^" else factor
        if len(list(_terms(base))) > 1:
            number, parts = sp.factor_list(sp.expand(value_of(base)).as_numer_denom()[0])
            if abs(number) != 1 or sum(power for _, power in parts) > 1:
                return False
    return True


def is_rearranged(node: Node, model: Node) -> bool:
    """Whether they are made of the same parts, as 1 − x and −x + 1 are."""
    return Counter(_parts(node)) == Counter(_parts(model))


def _parts(node: Node) -> Iterator[object]:
    for each in walk(node):
        match each:
            case Operation("+" | "*" | "·") | Group():
                continue
            case Operation(name) | Call(name):
                yield name
            case Negative():
                yield "-"
            case _:
                yield each


def looks_like(node: Node, model: Node) -> bool:
    """Where the form is the point of the exercise: a decimal, a mixed number, one logarithm, a completed square."""
    return _outline(node) == _outline(model)


def _outline(node: Node) -> tuple[object, ...]:
    calls = sorted(each.function for each in walk(node) if isinstance(each, Call))
    uses = sum(isinstance(each, Letter) for each in walk(node))
    numbers = sorted(each.value for each in walk(node) if isinstance(each, Number))
    return (calls, uses) if letters(node) else (calls, bool(decimal_places(node)), numbers)
