"""Ways to rewrite a limit that substitution does not settle, in the order in which they are taught."""

import sympy as sp

from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tree import Node, Operation, Text, walk
from workings.solver.derivation import Step
from workings.solver.steps.terms import add_up, is_sum, multiply, same_form
from workings.solver.topics.calculus.approach import Approach
from workings.solver.topics.calculus.rules import Limiting as L
from workings.solver.topics.calculus.writing import halves, over, tidy
from workings.solver.topics.writing import times

Stage = tuple[L, Node, Node | None]  # the rule, the new body and the operand


def transformed(near: Approach) -> list[Step]:
    """Empty if none applies."""
    if near.place.is_infinite:
        ways = (_leading_term, _divided, _conjugate, _one_fraction)
    else:
        ways = (_one_fraction, _cancelled, _conjugate, _standard)
    if not near.is_indeterminate(to_sympy(near.body)) and not _is_open_quotient(near) and not _leading_term(near):
        return []
    stages = next(filter(None, (way(near) for way in ways)), [])
    return _chained(near, stages) or lhopital(near) or _chained(near, _as_quotient(near))


def _chained(near: Approach, stages: list[Stage]) -> list[Step]:
    steps = []
    for rule, body, operand in stages:
        steps.append(Step(rule, near.line, near.to(body).line, operand))
        near = near.to(body)
    return steps


def _is_open_quotient(near: Approach) -> bool:
    top, bottom = (near.limit_of(to_sympy(each)) for each in halves(near.body))
    return bool(top == bottom == 0 or (top.is_infinite and bottom.is_infinite))


def _one_fraction(near: Approach) -> list[Stage]:
    if not any(sp.denom(sp.together(to_sympy(each))).has(near.x) for each in halves(near.body)):
        return []
    if near.place.is_infinite and not to_sympy(near.body).is_rational_function(near.x):
        return []
    if to_sympy(near.body).atoms(sp.Function) and not is_sum(near.body):
        return []
    (a, b), (c, d) = (sp.fraction(sp.together(to_sympy(each))) for each in halves(near.body))
    top, bottom = (multiply(map(from_sympy, pair)) for pair in ((sp.expand(a), d), (b, c)))
    return [(L.ONE_FRACTION, over(top, bottom), None)]


def _powers(product: sp.Expr) -> dict[sp.Expr, sp.Expr]:
    """4 − x and x − 4 are one factor."""
    return {
        -base if base.could_extract_minus_sign() else base: power for base, power in product.as_powers_dict().items()
    }


def _cancelled(near: Approach) -> list[Stage]:
    if not _is_open_quotient(near):
        return []
    written = halves(near.body)
    top, bottom = (sp.factor(to_sympy(each)) for each in written)
    ups, downs = _powers(top), _powers(bottom)
    shared = [base ** min(ups[base], downs[base]) for base in ups if base in downs and near.limit_of(base) == 0]
    if top == 0:
        return [(L.EXPAND, from_sympy(top), None)]
    if not shared:
        return []
    stages: list[Stage] = []
    expanded = from_sympy(sp.expand(top))
    if is_sum(written[0]) and not same_form(written[0], expanded):
        stages.append((L.EXPAND, over(expanded, written[1]), None))
    factored = over(from_sympy(top), from_sympy(bottom))
    if not same_form(factored, stages[-1][1] if stages else near.body):
        stages.append((L.FACTOR, factored, None))
    return [*stages, (L.CANCEL, from_sympy(sp.factor(top / bottom)), from_sympy(sp.Mul(*shared)))]


def _conjugate_of(value: sp.Expr, x: sp.Symbol) -> sp.Expr | None:
    def is_radical(term: sp.Expr) -> bool:
        return any(each.is_Pow and each.exp == sp.S.Half and each.has(x) for each in sp.Mul.make_args(term))

    radicals = [each for each in sp.Add.make_args(value) if is_radical(each)]
    if not value.is_Add or not radicals:
        return None
    conjugate = 2 * radicals[0] - value
    return -conjugate if radicals[0].could_extract_minus_sign() else conjugate


def _conjugate(near: Approach) -> list[Stage]:
    written = halves(near.body)
    for at, half in enumerate(written):
        sums = (each for each in sp.Mul.make_args(to_sympy(half)) if near.limit_of(each) == 0 or near.place.is_infinite)
        for part in sums:
            if (conjugate := _conjugate_of(part, near.x)) is None or _conjugate_of(sp.expand(part * conjugate), near.x):
                continue
            factor = from_sympy(conjugate)
            both = [multiply([each, factor]) for each in written]
            cleared = from_sympy(to_sympy(half) / part * sp.expand(part * conjugate))
            top, bottom = (cleared, both[1]) if at == 0 else (both[0], cleared)
            return [(L.CONJUGATE, over(*both), factor), (L.MULTIPLY_OUT, over(top, bottom), None)]
    return []


def _standard(near: Approach) -> list[Stage]:
    """Each factor sin u or tan u with u → 0 is paired with its u."""
    rest, pairs = to_sympy(near.body), []
    for base, power in to_sympy(near.body).as_powers_dict().items():
        if isinstance(base, sp.sin | sp.tan) and near.limit_of(base.args[0]) == 0 and sp.S(power).is_Integer:
            pair = [from_sympy(base), from_sympy(base.args[0])][:: 1 if power > 0 else -1]
            pairs.append(over(*pair) if abs(power) == 1 else Operation("^", over(*pair), from_sympy(abs(power))))
            rest *= (base.args[0] / base) ** power
    if not pairs:
        return []
    arranged = times([*pairs, *[from_sympy(rest)] * (rest != 1)])
    stages: list[Stage] = [(L.MAKE_STANDARD, arranged, None), (L.STANDARD, from_sympy(rest), None)]
    return stages[1:] if same_form(arranged, near.body) else stages


def _leading_term(near: Approach) -> list[Stage]:
    value = sp.expand(to_sympy(near.body)) if near.place.is_infinite else sp.S.Zero
    if not (value.is_Add and value.is_polynomial(near.x) and value.has(near.x)):
        return []
    return [(L.LEADING_TERM, from_sympy(sp.LT(value, near.x)), None)]


def _divided(near: Approach) -> list[Stage]:
    """By the denominator's highest power."""
    top, bottom = (sp.expand(to_sympy(each)) for each in halves(near.body))
    if (top / bottom).atoms(sp.Function) or not near.limit_of(bottom).is_infinite or not _is_open_quotient(near):
        return []
    far = sp.Dummy(positive=True)
    way = sp.sign(near.place)
    degree = sp.limit(sp.log(sp.Abs(bottom.xreplace({near.x: way * far}))) / sp.log(far), far, sp.oo)
    if not degree.is_Rational or not all(each.exp.is_Rational for each in (top / bottom).atoms(sp.Pow)):
        return []
    power = near.x**degree

    def share(term: sp.Expr) -> Node:
        number, rest = term.as_coeff_Mul()
        if rest.is_Pow and rest.exp == sp.S.Half and rest.base != near.x:
            return from_sympy(number * way**degree * sp.sqrt(sp.expand(rest.base / power**2)))
        return from_sympy(term / power)

    shares = (add_up(map(share, each.as_ordered_terms())) for each in (top, bottom))
    return [(L.DIVIDE, over(*shares), from_sympy(power))]


def lhopital(near: Approach) -> list[Step]:
    if not _is_open_quotient(near):
        return []
    top, bottom = (to_sympy(each) for each in halves(near.body))
    slopes = over(from_sympy(top.diff(near.x)), from_sympy(bottom.diff(near.x)))
    stages: list[Stage] = [(L.LHOPITAL, slopes, Text("0/0" if near.limit_of(bottom) == 0 else "∞/∞"))]
    simpler = from_sympy(tidy(to_sympy(slopes)))
    if len(list(walk(simpler))) < len(list(walk(slopes))):
        stages.append((L.SIMPLIFY, simpler, None))
    return _chained(near, stages)


def _as_quotient(near: Approach) -> list[Stage]:
    """0 × ∞, with the algebraic factor taken below the bar."""
    value = to_sympy(near.body)
    if not value.is_Mul or not near.is_indeterminate(value, shallow=True):
        return []
    varying = [each for each in value.args if each.has(near.x)]
    below = min(varying, key=lambda each: (not each.has(sp.exp), bool(each.atoms(sp.Function))))
    return [(L.AS_QUOTIENT, over(from_sympy(value / below), from_sympy(1 / below)), None)]
