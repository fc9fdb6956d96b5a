"""Each step is judged from its two lines by SymPy, without the rule that made it."""

from collections.abc import Callable

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Listing, Node, Relation, children
from workings.solver.derivation import Alternatives, Move, Rule, Step
from workings.solver.expressions import same_value

_DIRECTIONS = {"<": (1, "<"), "<=": (1, "<="), ">": (-1, "<"), ">=": (-1, "<="), "=": (1, "="), "!=": (1, "!=")}


Check = Callable[[Step], bool]
# For rules that do more than rewrite a line as an equivalent one.
CHECKS: dict[Rule, Check] = {}


def checks(*rules: Rule) -> Callable[[Check], Check]:
    def register(check: Check) -> Check:
        CHECKS.update(dict.fromkeys(rules, check))
        return check

    return register


def is_sound(step: Step) -> bool:
    return CHECKS.get(step.move, _follows)(step) and all(map(is_sound, step.substeps))


def _follows(step: Step) -> bool:
    before, after = step.before, step.after
    if step.move is Move.ALWAYS_TRUE:
        return _truth(before) is sp.true
    if step.move is Move.SUBSTITUTE and step.operand:
        return _is_substitution(before, after, step.operand)
    if step.move is Move.ISOLATE:
        return _satisfies(before, after)
    if step.move in (Move.ADD_EQUATIONS, Move.SUBTRACT_EQUATIONS):
        first, second = map(_difference, children(before))
        return same_value(first + second if step.move is Move.ADD_EQUATIONS else first - second, _difference(after))
    if step.move is Move.QUADRATIC_FORMULA and step.operand:
        product = sp.Mul(*map(_difference, children(after)))
        return bool(sp.expand(to_sympy(children(step.operand)[0]) * product - _difference(before)) == 0)
    if before in (after, Listing((after,))):  # the second is a line that is stated, not derived
        return True
    if after == Alternatives(()):
        return _is_impossible(before)
    if isinstance(before, Relation) and isinstance(after, Relation) and step.move is not Move.SQUARE_ROOTS:
        return _is_equivalent(before, after, _multiplier(step))
    if isinstance(before, Relation | Listing):
        return _same_roots(before, after)
    return same_value(to_sympy(before), to_sympy(after))


def _difference(relation: Node) -> sp.Expr:
    left, right = map(to_sympy, children(relation))
    return left - right


def _truth(relation: Node) -> sp.Basic:
    return to_sympy(relation).func(sp.expand(_difference(relation)), 0)


def _is_substitution(before: Node, after: Node, given: Node) -> bool:
    values = {to_sympy(letter): to_sympy(value) for letter, value in map(children, children(given))}
    pairs = zip(children(before), children(after), strict=True) if isinstance(before, Relation) else [(before, after)]
    filled = ((to_sympy(old).xreplace(values), to_sympy(new)) for old, new in pairs)
    return all(expected == found or same_value(expected, found) for expected, found in filled)


def _satisfies(relation: Node, solved: Node) -> bool:
    letter, value = map(to_sympy, children(solved))
    return same_value(_difference(relation).xreplace({letter: value}), sp.S.Zero)


def _multiplier(step: Step) -> sp.Expr:
    """Only these two moves may multiply the sides by something with a letter in it."""
    if step.move in (Move.CLEAR_FRACTIONS, Move.DIVIDE_SIDES) and step.operand:
        value = to_sympy(step.operand)
        if value.free_symbols:
            return value if step.move is Move.CLEAR_FRACTIONS else 1 / value
    return sp.S.One


def _is_equivalent(before: Relation, after: Relation, multiplier: sp.Expr) -> bool:
    if len(before.sides) != len(after.sides):
        return False
    for (old_kind, old), (new_kind, new) in zip(_links(before), _links(after), strict=True):
        ratio = _constant_ratio(old * multiplier, new)
        if ratio is None or old_kind != new_kind or ("<" in old_kind and not ratio.is_positive):
            return False
    return True


def _links(relation: Relation) -> list[tuple[str, sp.Expr]]:
    """Each comparison as `expression < 0`, `expression = 0` and so on."""
    values = [to_sympy(side) for side in relation.sides]
    directions = [_DIRECTIONS[operator] for operator in relation.operators]
    return [(kind, sign * (values[at] - values[at + 1])) for at, (sign, kind) in enumerate(directions)]


def _constant_ratio(old: sp.Expr, new: sp.Expr) -> sp.Expr | None:
    """The nonzero number that `old` was multiplied by, if there is one."""
    if old == new:
        return sp.S.One
    if not (old.is_rational_function() and new.is_rational_function()) and (ratio := _formal_ratio(old, new)):
        return ratio
    if same_value(old, new):
        return sp.S.One
    point = {each: sp.Rational(1009 + 97 * n**2, 313) for n, each in enumerate(sorted(old.free_symbols, key=str))}
    ratio = new.xreplace(point) / old.xreplace(point)
    return ratio if ratio.is_number and ratio.is_finite and ratio != 0 and same_value(old * ratio, new) else None


def _formal_ratio(old: sp.Expr, new: sp.Expr) -> sp.Expr | None:
    """Without sample points, of which a logarithm or a radical may be defined at too few."""
    top, bottom = (sp.expand(each, log=False, power_exp=False) for each in (new, old))
    ratio = sp.cancel(top / bottom) if bottom != 0 else sp.S.Zero
    return ratio if ratio.is_number and ratio.is_finite and ratio != 0 else None


def _same_roots(before: Node, after: Node) -> bool:
    """Alternatives have the real roots of their product, each counted once."""
    old, new = (
        sp.Mul(*map(_difference, each.items if isinstance(each, Alternatives) else (each,))) for each in (before, after)
    )
    if _constant_ratio(old, new) is not None:
        return True
    dropped = sp.cancel(sp.sqf_part(sp.expand(old)) / sp.sqf_part(sp.expand(new)))
    return bool(dropped != 0 if dropped.is_number else dropped.is_polynomial() and _has_no_real_root(dropped))


def _has_no_real_root(polynomial: sp.Expr) -> bool:
    found = polynomial.as_poly(*polynomial.free_symbols) if len(polynomial.free_symbols) == 1 else None
    if found and found.degree() == 2:  # its coefficients may be irrational, and then roots cannot be counted
        a, b, c = found.all_coeffs()
        return bool(b**2 < 4 * a * c)
    return bool(found and found.count_roots() == 0)


def _is_impossible(relation: Node) -> bool:
    value = sp.expand(_difference(relation))
    if not value.is_polynomial():  # a polynomial in one part, such as sin x
        parts = [each for each in sp.Poly(value).gens if each.free_symbols]
        return len(parts) == 1 and _has_no_real_root(value.subs(parts[0], sp.Dummy()))
    return _truth(relation) is sp.false if value.is_number else _has_no_real_root(value)
