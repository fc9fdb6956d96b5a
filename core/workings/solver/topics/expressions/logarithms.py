"""Evaluating, expanding and condensing logarithms."""

from dataclasses import replace

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Constant, Negative, Node, Number, Operation, letters
from workings.solver.steps.terms import ONE, ZERO, add_up, bare, factors, terms, write
from workings.solver.topics.expressions.engine import Stage
from workings.solver.topics.expressions.products import (
    Product,
    calls,
    is_power,
    over,
    power_parts,
    radical,
    raised,
    root_parts,
    side_by_side,
)
from workings.solver.topics.expressions.rules import Rewrite
from workings.solver.topics.writing import times

E, TEN = Constant("e"), Number("10")
_LARGEST_DENOMINATOR = 60


def log_parts(node: Node) -> tuple[Node, Node] | None:
    """The argument and the base."""
    match bare(node):
        case Call("ln", (argument,)):
            return bare(argument), E
        case Call("log", (argument, *base)):
            return bare(argument), bare(base[0]) if base else TEN
    return None


def has_logarithm(node: Node) -> bool:
    return any(calls(node, "log", "ln"))


def logarithm(argument: Node, base: Node) -> Node:
    return Call("ln", (argument,)) if base == E else Call("log", (argument,) if base == TEN else (argument, base))


def evaluate_log(node: Node) -> list[Stage]:
    """log₂ 8 becomes log₂ 2³, and then 3."""
    if not (parts := log_parts(node)):
        return []
    argument, base = parts
    if argument == ONE:
        return [Stage(Rewrite.LOG_OF_ONE, ZERO)]
    if argument == base or power_parts(argument)[0] == base:
        return [Stage(Rewrite.LOG_OF_BASE_POWER, ONE if argument == base else power_parts(argument)[1])]
    if (exponent := _exponent(to_sympy(argument), to_sympy(base))) is None:
        return []
    power = logarithm(Operation("^", base, write(exponent)), base)
    return [Stage(Rewrite.AS_POWER_OF_BASE, power), Stage(Rewrite.LOG_OF_BASE_POWER, write(exponent))]


def _exponent(value: sp.Expr, base: sp.Expr) -> sp.Rational | None:
    """Guessed from decimals, and kept only if it is exact."""
    if not (value.is_number and base.is_number and value.is_positive and base.is_positive) or base == 1:
        return None
    guess = sp.Rational(str((sp.log(value.evalf(30)) / sp.log(base.evalf(30))).evalf()))
    exponent = guess.limit_denominator(_LARGEST_DENOMINATOR)
    return exponent if abs(exponent - guess) < 1e-9 and base**exponent.p == value**exponent.q else None


def power_of_log(node: Node) -> list[Stage]:
    base, exponent = power_parts(node)
    moved = into_exponent(exponent)
    parts = log_parts(moved[0].result if moved else exponent)
    if not parts or parts[1] != base:
        return []
    stages = [replace(each, result=Operation("^", base, each.result)) for each in moved]
    return [*stages, Stage(Rewrite.POWER_OF_LOG, parts[0])]


def expand_log(node: Node) -> list[Stage]:
    if not (parts := log_parts(node)):
        return []
    argument, base = parts
    top, bottom = factors(argument)
    if isinstance(argument, Operation) and argument.operator in "/÷" and Negative(ONE) not in top + bottom:
        above, below = (logarithm(bare(each), base) for each in (argument.left, argument.right))
        return [Stage(Rewrite.LOG_OF_QUOTIENT, Operation("-", above, below))]
    if len(top) > 1 and Negative(ONE) not in top + bottom:
        pieces = [*(logarithm(each, base) for each in top), *(Negative(logarithm(each, base)) for each in bottom)]
        return [Stage(Rewrite.LOG_OF_PRODUCT, add_up(pieces))]
    stages = []
    if root := root_parts(argument):
        argument = raised(root[0], sp.Rational(1, root[1]))
        stages = [Stage(Rewrite.ROOT_TO_EXPONENT, logarithm(argument, base))]
    if not is_power(argument):
        return []
    inner, exponent = power_parts(argument)
    return [*stages, Stage(Rewrite.LOG_OF_POWER, side_by_side([exponent, logarithm(inner, base)]))]


def _weighted(term: Node) -> tuple[Product, Node, Node] | None:
    """3 ln x has the weight 3, the argument x and the base e."""
    product = Product.of(term)
    found = [(each, parts) for each in product.top if (parts := log_parts(each))]
    if len(found) != 1 or any(map(log_parts, product.bottom)):
        return None
    return replace(product, top=tuple(each for each in product.top if each is not found[0][0])), *found[0][1]


def into_exponent(term: Node) -> list[Stage]:
    """3 ln x becomes ln x³."""
    if not (found := _weighted(term)):
        return []
    weight, argument, base = found
    size = replace(weight.scaled(sp.sign(weight.coefficient)), decimals=False).node
    if size in (ONE, ZERO):
        return []
    value = to_sympy(size)
    is_root = value.is_Rational and value.p == 1
    after = logarithm(radical(argument, value.q) if is_root else Operation("^", argument, size), base)
    return [Stage(Rewrite.INTO_EXPONENT, Negative(after) if weight.coefficient < 0 else after)]


def merge_logs(node: Node) -> list[Stage]:
    """ln x + ln y − ln z becomes ln(xy) − ln z, and then ln(xy/z)."""
    found = {at: each for at, each in enumerate(map(_weighted, terms(node))) if each}
    plain = {at: each for at, each in found.items() if each[0].node in (ONE, Negative(ONE))}
    for base in dict.fromkeys(each[2] for each in plain.values()):
        alike = {at: each for at, each in plain.items() if each[2] == base}
        if len(alike) > 1:
            rest = [each for at, each in enumerate(terms(node)) if at not in alike]
            added, taken = ([a for w, a, _ in alike.values() if w.coefficient == sign] for sign in (1, -1))
            return _merged(added, taken, base, rest)
    return []


def _merged(added: list[Node], taken: list[Node], base: Node, rest: list[Node]) -> list[Stage]:
    top, bottom = (_product(each) for each in (added, taken))
    both = [*([logarithm(top, base)] if added else []), *([Negative(logarithm(bottom, base))] if taken else [])]
    stages = [Stage(Rewrite.SUM_OF_LOGS, add_up([*both, *rest]))] if len(added) > 1 or len(taken) > 1 else []
    quotient = Stage(Rewrite.DIFFERENCE_OF_LOGS, add_up([logarithm(over(top, bottom), base), *rest]))
    return [*stages, quotient] if taken else stages


def _product(parts: list[Node]) -> Node:
    return side_by_side(parts) if all(map(letters, parts[1:])) else times(parts)


def change_base(new: Node, node: Node) -> list[Stage]:
    parts = log_parts(node)
    if not parts or parts[1] == new:
        return []
    return [Stage(Rewrite.CHANGE_BASE, over(logarithm(parts[0], new), logarithm(parts[1], new)))]
