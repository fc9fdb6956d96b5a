"""Which values a kind of quantity can take."""

import sympy as sp

from workings.solver.problem import Domain


def within(value: sp.Expr, domain: Domain) -> bool:
    """A value that still has letters in it is given the benefit of the doubt."""
    if domain is Domain.REAL or value.free_symbols:
        return True
    tests = {
        Domain.NOT_NEGATIVE: value.is_nonnegative,
        Domain.INTEGER: value.is_integer,
        Domain.ODD: value.is_odd,
        Domain.EVEN: value.is_even,
        Domain.DIGIT: value in range(10),
    }
    return bool(tests[domain])
