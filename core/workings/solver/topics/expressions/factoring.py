"""Factoring beyond the patterns for sums of monomials: shared brackets, substitution and known roots."""

from collections.abc import Callable, Iterator
from itertools import combinations

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Letter, Listing, Negative, Node, Operation, equation, letters, substitute
from workings.solver.derivation import Move, Step
from workings.solver.steps import factoring as patterns
from workings.solver.steps.terms import ONE, TWO, add_up, factors, is_sum, multiply, terms, write
from workings.solver.steps.tidying import end_of
from workings.solver.topics.expressions.engine import Stage, chained, run, staged
from workings.solver.topics.expressions.products import (
    Product,
    base_and_exponent,
    has_sum,
    is_numeral,
    is_power,
    power_parts,
    raised,
    side_by_side,
)
from workings.solver.topics.expressions.rules import Rewrite
from workings.solver.topics.expressions.simplifying import simplify

_MOST_TERMS_TO_REGROUP = 6


def factor(expression: Node) -> list[Step]:
    return run((_one_bracket, _tidy_factors), expression)


def is_fully_factored(product: Node) -> bool:
    bases = (to_sympy(power_parts(each)[0]) for side in factors(product) for each in side)
    return not any(_splits(each) for each in bases if each.is_Add and each.is_polynomial())


def _splits(polynomial: sp.Expr) -> bool:
    return sum(power for _, power in sp.factor_list(polynomial)[1]) > 1 if polynomial.free_symbols else False


def _one_bracket(line: Node) -> list[Step]:
    top, bottom = factors(line)
    if bottom and all(map(is_numeral, bottom)):
        top, bottom = [write(Product.of(line).coefficient), *Product.of(line).top], []
    for place, part in enumerate([] if bottom else top):
        base, exponent = base_and_exponent(part)
        if is_sum(base) and (stages := next(filter(None, (pattern(base) for pattern in _PATTERNS)), None)):
            before, after = top[:place], top[place + 1 :]
            lines = [multiply([*before, *_pieces(each.result, exponent), *after]) for each in stages]
            pairs = zip(stages, lines, strict=True)
            return chained(line, (Stage(each.move, new, each.operand, each.substeps) for each, new in pairs))
    return []


def _pieces(product: Node, exponent: sp.Expr) -> list[Node]:
    top, bottom = factors(product)
    if bottom:
        return [raised(product, exponent)]
    return [raised(base, n * exponent) for base, n in map(base_and_exponent, top)]


def _tidy_factors(line: Node) -> list[Step]:
    """Numbers go to the front, and a repeated bracket becomes a power."""
    top, bottom = factors(line)
    if bottom or is_sum(line):
        return []
    worked = [write(to_sympy(each)) if is_power(each) and not has_sum(each) else each for each in top]
    product = Product.of(side_by_side(worked))
    merged = product * Product(sp.S.One)
    numbers = [at for at, each in enumerate(e for e in top if e != Negative(ONE)) if not letters(each)]
    is_tidy = len(merged.top) == len(product.top) and numbers in ([], [0]) and Negative(ONE) not in top[1:]
    return [] if is_tidy or merged.node == line else [Step(Rewrite.TIDY, line, merged.node)]


def _school_patterns(polynomial: Node) -> list[Stage]:
    values = [to_sympy(each) for each in terms(polynomial)]
    if len(sp.Add.make_args(sp.Add(*values))) < len(values) or any(map(has_sum, terms(polynomial))):
        return []
    stages = [Stage(*each) for each in patterns.stages(polynomial)]
    is_idle = stages and stages[0].move is Move.REORDER and sp.factor(sp.Add(*values)).is_Add
    return [] if is_idle else stages


def shared_factor(polynomial: Node) -> list[Stage]:
    """5x(x + 1) − 3(x + 1) becomes (x + 1)(5x − 3). Of each base it takes the lowest power."""
    parts = [Product.of(each) for each in terms(polynomial)]
    powers = [dict(map(base_and_exponent, each.top)) for each in parts]
    if any(each.bottom or len(each.top) != len(own) for each, own in zip(parts, powers, strict=True)):
        return []
    common = [base for base in powers[0] if all(base in each and each[base].is_Rational for each in powers)]
    lowest = {base: min(each[base] for each in powers) for base in common}
    number = sp.gcd_list([each.coefficient for each in parts]) if all(p.coefficient.is_Integer for p in parts) else 1
    number = sp.S(-abs(number) if parts[0].coefficient < 0 else abs(number))
    if number == 0 or (number == 1 and not lowest):
        return []
    shared = Product(number, tuple(raised(*each) for each in lowest.items())).node
    rest = add_up(part for p, own in zip(parts, powers, strict=True) for part in terms(_left(p, own, number, lowest)))
    return [Stage(Rewrite.SHARED_FACTOR, multiply([shared, rest]), shared)]


def _left(part: Product, own: dict[Node, sp.Expr], number: sp.Expr, lowest: dict[Node, sp.Expr]) -> Node:
    kept = tuple(raised(base, n - lowest.get(base, 0)) for base, n in own.items() if n != lowest.get(base))
    return Product(part.coefficient / number, kept, decimals=part.decimals).node


def _in_disguise(polynomial: Node) -> list[Stage]:
    """(x − 2)² + 7(x − 2) + 12 is u² + 7u + 12."""
    bases = (power_parts(each)[0] for term in terms(polynomial) for each in Product.of(term).top)
    brackets = list(dict.fromkeys(filter(is_sum, bases)))
    if len(brackets) != 1:
        return []
    u = Letter(next(name for name in "uwtzvsrq" if name not in letters(polynomial)))
    plain = add_up(_with(Product.of(each), brackets[0], u) for each in terms(polynomial))
    steps = patterns.factor(plain)
    if not steps or steps[-1].move is Move.REORDER:
        return []
    after = substitute(steps[-1].after, {u.name: brackets[0]})
    return [
        Stage(Rewrite.IN_DISGUISE, after, Listing((equation(u, brackets[0]), plain, steps[-1].after)), tuple(steps))
    ]


def _with(part: Product, bracket: Node, letter: Node) -> Node:
    top = tuple(raised(letter if base == bracket else base, n) for base, n in map(base_and_exponent, part.top))
    return Product(part.coefficient, top, part.bottom).node


def _square_root(term: Node) -> Node | None:
    product = Product.of(term)
    number, powers = sp.sqrt(product.coefficient), list(map(base_and_exponent, product.top))
    if not number.is_Rational or product.bottom or not all(n.is_even for _, n in powers):
        return None
    return Product(number, tuple(raised(base, n / 2) for base, n in powers), decimals=product.decimals).node


def _two_squares(polynomial: Node) -> list[Stage]:
    """Also with fractions and brackets: x² − 1/4, (x + 1)² − (y + 2)²."""
    parts = terms(polynomial)
    a, b = _square_root(parts[0]), _square_root(Negative(parts[-1]))
    if len(parts) != 2 or a is None or b is None:
        return []
    return [Stage(Rewrite.TWO_SQUARES, multiply([Operation("-", a, b), Operation("+", a, b)]), Listing((a, b)))]


def _multiplied_out(polynomial: Node) -> list[Stage]:
    value = to_sympy(polynomial)
    needs_it = any(map(has_sum, terms(polynomial))) or len(sp.Add.make_args(value)) < len(terms(polynomial))
    steps = simplify(polynomial) if needs_it and value.is_polynomial() else []
    if len(steps) > 1:
        return [Stage(Rewrite.SIMPLIFY_FACTORS, steps[-1].after, substeps=tuple(steps))]
    return staged(steps)


def _values(polynomial: Node) -> list[sp.Expr]:
    value = to_sympy(polynomial)
    is_worth_it = value.is_polynomial() and _splits(value)
    return [to_sympy(each) for each in terms(polynomial)] if is_worth_it else []


def _fraction_out(polynomial: Node) -> list[Stage]:
    values = _values(polynomial)
    multiple = sp.ilcm(1, 1, *(each.as_coeff_Mul()[0].q for each in values))
    if multiple == 1:
        return []
    fraction = write(sp.Rational(1, multiple))
    return [Stage(Rewrite.SHARED_FACTOR, side_by_side([fraction, _sum([v * multiple for v in values])]), fraction)]


def _sum(values: list[sp.Expr]) -> Node:
    return add_up(map(write, values))


def _regrouped(polynomial: Node) -> list[Stage]:
    values = _values(polynomial)
    for order in ((0, 2, 1, 3), (0, 3, 1, 2), (0, 2, 3, 1), (0, 3, 2, 1), (0, 1, 3, 2)) if len(values) == 4 else ():
        moved = [values[at] for at in order]
        if stages := patterns.grouping(moved):
            return [Stage(Rewrite.REARRANGE, _sum(moved)), *(Stage(*each) for each in stages)]
    return []


def _square_inside(polynomial: Node) -> list[Stage]:
    """x² − 6x + 9 − y² becomes (x − 3)² − y²."""
    values = _values(polynomial)
    for three in combinations(values, 3) if 4 <= len(values) <= _MOST_TERMS_TO_REGROUP else ():
        number, found = sp.factor_list(sp.Add(*three))
        rest = sp.Add(*values) - sp.Add(*three)
        if [n for _, n in found] == [2] and not rest.is_Add and _square_root(write(-rest * number)):
            square = Product(number, (Operation("^", write(found[0][0]), TWO),)).node
            ordered = [square, write(rest)] if number > 0 else [write(rest), square]
            return [Stage(Rewrite.SQUARE_INSIDE, add_up(ordered), _sum(list(three)))]
    return []


def _linear_factors(value: sp.Expr) -> Iterator[sp.Poly]:
    found = (each for each, _ in sp.Poly(value).factor_list()[1] if each.degree() == 1)
    return iter(sorted(found, key=lambda each: (abs(each.LC()), abs(each.TC()))))


def _known_root(polynomial: Node) -> list[Stage]:
    if len(letters(polynomial)) != 1 or not _values(polynomial) or len(sp.Poly(to_sympy(polynomial)).gens) > 1:
        return []
    value = to_sympy(polynomial)
    for linear in _linear_factors(value):
        root = equation(write(linear.gen), write(-linear.TC() / linear.LC()))
        bracket, rest = write(linear.as_expr()), write(sp.quo(value, linear.as_expr()))
        return [Stage(Rewrite.KNOWN_ROOT, multiply([bracket, rest]), Listing((root, bracket)))]
    return []


_PATTERNS: tuple[Callable[[Node], list[Stage]], ...] = (
    _school_patterns,
    shared_factor,
    _two_squares,
    _in_disguise,
    _multiplied_out,
    _fraction_out,
    _regrouped,
    _square_inside,
    _known_root,
)


def factored(polynomial: Node) -> tuple[Node, list[Step]]:
    """With a last step that is SymPy's, where the patterns do not get all the way."""
    steps = factor(polynomial)
    reached = end_of(steps, polynomial)
    if not is_fully_factored(reached):
        number, found = sp.factor_list(to_sympy(reached))
        steps.append(Step(Move.COMPUTED, reached, Product(number, tuple(raised(write(b), n) for b, n in found)).node))
    return end_of(steps, polynomial), steps
