"""The real solutions of a set of equations, from SymPy, with its defaults corrected for school."""

import sympy as sp

from workings.solver.outcome import Assignment


class Stuck(Exception):
    """SymPy gave nothing that can be trusted."""


# TypeError is how SymPy declines to decide a comparison.
GIVING_UP = (Stuck, NotImplementedError, ArithmeticError, TypeError, sp.PolynomialError)


def real_solutions(equations: list[sp.Expr], unknowns: list[sp.Symbol]) -> list[Assignment]:
    """Each expression equals zero. Unknowns that the equations leave free are missing from the assignments."""
    found = _solutions(equations, unknowns)
    kept = [each for each in found if all(map(is_real, each.values())) and satisfies(equations, each)]
    if _has_a_family(found) and not _has_a_family(kept):
        raise Stuck  # x = iy is not real, and yet x² + y² = 0 has a real solution
    return kept


def _has_a_family(solutions: list[Assignment]) -> bool:
    return any(value.free_symbols for each in solutions for value in each.values())


def satisfies(equations: list[sp.Expr], solution: Assignment) -> bool:
    return all(is_zero(equation.xreplace(solution)) for equation in equations)


def is_zero(value: sp.Expr) -> bool:
    if value.is_Rational or value.has(sp.nan, sp.zoo):
        return value == 0
    if value.free_symbols:
        return sp.cancel(value) == 0 or sp.simplify(value) == 0
    return bool(abs(value.evalf(40)) < 1e-25)


def solution_set(relation: sp.Basic, unknown: sp.Symbol) -> sp.Set:
    """All the real numbers that make one equation or inequality true."""
    if isinstance(relation, sp.And):
        return sp.Intersection(*(solution_set(each, unknown) for each in relation.args))
    if relation in (sp.true, sp.false):
        return sp.S.Reals if relation else sp.S.EmptySet
    if signs := [each for each in relation.atoms(sp.sign) if each.has(unknown)]:
        return _by_sign(relation, min(signs, key=sp.count_ops), unknown)
    if not isinstance(relation, sp.Eq) and relation.has(sp.sin, sp.cos, sp.tan):
        raise Stuck  # solveset would give a single period
    found = sp.solveset(relation.func(relation.lhs - relation.rhs, 0), unknown, sp.S.Reals)
    if found.has(sp.ConditionSet, sp.ImageSet, sp.Intersection):
        raise Stuck
    return found


def with_real_roots(expression: sp.Basic) -> sp.Basic:
    """SymPy's cube root of a letter turns complex when the letter is negative; sign(u) × |u|^(1/3) does not."""
    return expression.replace(
        lambda part: part.is_Pow and part.exp.is_Rational and part.exp.q > 1 and part.exp.q % 2 and part.free_symbols,
        lambda part: (
            sp.sign(part.base, evaluate=False) ** (part.exp.p % 2 or 2) * sp.Abs(part.base, evaluate=False) ** part.exp
        ),
    )


def _by_sign(relation: sp.Basic, sign: sp.sign, unknown: sp.Symbol) -> sp.Set:
    """Each sign in turn, since solveset finds no solution in an equation with sign(u)."""
    (inside,) = sign.args
    cases = ((1, sp.Gt(inside, 0)), (0, sp.Eq(inside, 0)), (-1, sp.Lt(inside, 0)))
    signed = ((relation.xreplace({sign: value, sp.Abs(inside): value * inside}), when) for value, when in cases)
    return sp.Union(*(solution_set(each, unknown) & solution_set(when, unknown) for each, when in signed))


def plainest(root: sp.Expr) -> sp.Expr:
    """log(√5)/log(5) is 1/2."""
    if not root.has(sp.log) or not root.is_real:
        return root
    fraction = sp.Rational(root.evalf(40)).limit_denominator(1000)
    return fraction if is_zero(root - fraction) else root


def is_real(value: sp.Expr) -> bool:
    if value.free_symbols:
        return not value.has(sp.I)
    return bool(value.is_finite) and is_zero(sp.im(value.evalf(40)))


def _solutions(equations: list[sp.Expr], unknowns: list[sp.Symbol]) -> list[Assignment]:
    """Substitution first: it settles linear systems outright and leaves SymPy little of the others."""
    if any(each.has(sp.nan, sp.zoo) for each in equations):
        return []
    pending = [each for each in map(_without_fractions, equations) if each != 0]
    if any(not each.has(*unknowns) and not is_zero(each) for each in pending):
        return []
    pending = [each for each in pending if each.has(*unknowns)]
    if not pending:
        return [{}]
    unknown, values = _next_unknown(pending, unknowns)
    if unknown is None:
        return _by_sympy(pending, unknowns)
    found = []
    for value in values:
        for rest in _solutions([each.xreplace({unknown: value}) for each in pending], unknowns):
            found.append({**rest, unknown: _tidy(value.xreplace(rest))})
    return found


def _without_fractions(value: sp.Expr) -> sp.Expr:
    is_linear = all(term.as_coeff_Mul()[1].is_Atom for term in sp.Add.make_args(value))
    return value if is_linear else sp.expand(sp.together(value).as_numer_denom()[0])


def _next_unknown(equations: list[sp.Expr], unknowns: list[sp.Symbol]) -> tuple[sp.Symbol | None, list[sp.Expr]]:
    for equation in sorted(equations, key=lambda each: len(each.free_symbols)):
        for unknown in (each for each in unknowns if equation.has(each)):
            rest, dependent = equation.as_independent(unknown, as_Add=True)
            if (coefficient := sp.expand(dependent / unknown)).is_number:
                return unknown, [-rest / coefficient]
    for equation in equations:
        if len(equation.free_symbols) == 1:
            (unknown,) = equation.free_symbols
            roots = solution_set(sp.Eq(equation, 0), unknown)
            if roots.is_empty or isinstance(roots, sp.FiniteSet):
                return unknown, sorted(roots, key=lambda root: sp.re(root.evalf()))
            raise Stuck
    return None, []


def _by_sympy(equations: list[sp.Expr], unknowns: list[sp.Symbol]) -> list[Assignment]:
    present = [each for each in unknowns if any(equation.has(each) for equation in equations)]
    if not all(equation.is_polynomial(*present) for equation in equations):
        raise Stuck  # there, an empty list does not mean that there is no solution
    return sp.solve(equations, present, dict=True, check=False)


def _tidy(value: sp.Expr) -> sp.Expr:
    return sp.cancel(value) if value.free_symbols else sp.expand(sp.radsimp(value)) if not value.is_Rational else value
