"""Whether a record's answers are the published ones of a corpus row. Value is judged, and form is not."""

import cmath
import random
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import sympy as sp

from workings.evaluation.records import read_value

Item = TypeVar("Item")
_CLOSE = 1e-9  # relative
_CLOSE_WITH_CONSTANTS = 6e-4  # textbooks take 3.14 for π, and 3.28 feet for a metre
_USES_CONSTANTS = re.compile(r"circle|radius|diameter|cylind|sphere|cone|convert", re.IGNORECASE)
_ASKS_FOR_ROUNDING = re.compile(r"\bround|nearest", re.IGNORECASE)
_SAMPLES = 4
_MOST_VALUES = 12


@dataclass(frozen=True)
class _Leeway:
    relative: float = _CLOSE
    absolute: float = 0
    scales: tuple[float, ...] = (1,)


def is_right(status: str, answers: Sequence[str], values: Sequence[str], row: Mapping[str, Any]) -> bool:
    """Every published answer and no other. Where a row lists all its unknowns, `values` may supply the unasked."""
    published = row["answers"]
    if status == "no_solution":
        wants_real_roots = row.get("task") == "solve" and "complex" not in row["text"]
        return all(wants_real_roots and re.search(r"\bI\b", each) for each in published)
    if status != "solved" or not answers or not pair_off(answers, published, lambda a, b: matches(a, b, row)):
        return False
    if len(answers) < len(published) and row.get("lists_unknowns"):
        return pair_off(published, values[:_MOST_VALUES], lambda b, a: matches(a, b, row))
    return len(answers) == len(published)


def matches(answer: str, published: str, row: Mapping[str, Any]) -> bool:
    try:
        got, wanted = read_value(answer), read_value(published)
        if row.get("task") == "integral" and isinstance(got, sp.Expr) and wanted.free_symbols:
            return _same_antiderivative(got, wanted)
        return _same(got, wanted, _leeway(published, row))
    except (ValueError, TypeError, ArithmeticError):  # unreadable, or with no value to compare
        return False


def pair_off(wanted: Sequence[Item], offered: Sequence[Item], match: Callable[[Item, Item], bool]) -> bool:
    """Whether each wanted item can have an offered item of its own."""
    return not wanted or any(
        match(wanted[0], each) and pair_off(wanted[1:], [*offered[:at], *offered[at + 1 :]], match)
        for at, each in enumerate(offered)
    )


def _leeway(published: str, row: Mapping[str, Any]) -> _Leeway:
    text, is_textbook = row.get("text", ""), "task" in row
    leeway = _Leeway(_CLOSE_WITH_CONSTANTS if is_textbook and _USES_CONSTANTS.search(text) else _CLOSE)
    if "%" in published or (row.get("lists_unknowns") and re.search("percent|rate", text)):
        leeway = replace(leeway, scales=(1, 0.01))
    decimals = [each for each in re.finditer(r"\d*\.(\d+)", published) if row.get("approx") or _looks_rounded(each)]
    is_numbers_only = re.fullmatch(r"[-\d.,() ]+", published)
    if decimals and is_numbers_only and not (is_textbook and _ASKS_FOR_ROUNDING.search(text)):
        leeway = replace(leeway, absolute=0.5001 * 10 ** -max(len(each[1]) for each in decimals))
    return leeway


def _looks_rounded(decimal: re.Match[str]) -> bool:
    """3.33 may stand for 10/3, but 0.25 and 2.5 mean what they say."""
    return len(decimal[1]) >= 2 and len(decimal[0].replace(".", "").lstrip("0")) >= 3


def _same(got: Any, wanted: Any, leeway: _Leeway) -> bool:
    if isinstance(wanted, sp.MatrixBase):
        return isinstance(got, sp.MatrixBase) and got.shape == wanted.shape and _all_same(got, wanted, leeway)
    if isinstance(wanted, sp.Tuple):
        return isinstance(got, sp.Tuple) and len(got) == len(wanted) and _all_same(got, wanted, leeway)
    if isinstance(wanted, sp.Eq):
        return isinstance(got, sp.Eq) and _same_equation(got, wanted)
    got = got.rhs if isinstance(got, sp.Eq) else got
    if got == wanted or not (isinstance(got, sp.Expr) and isinstance(wanted, sp.Expr)):
        return bool(got == wanted)
    if wanted.free_symbols:
        return all(cmath.isclose(a, b, rel_tol=_CLOSE, abs_tol=1e-20) for a, b in _sampled(got, wanted))
    if not (got.is_finite and wanted.is_finite):
        return False
    allowed = max(leeway.relative * abs(complex(wanted)), leeway.absolute) or 1e-12
    return any(abs(complex(got) * scale - complex(wanted)) <= allowed for scale in leeway.scales)


def _all_same(got: Any, wanted: Any, leeway: _Leeway) -> bool:
    return all(_same(a, b, leeway) for a, b in zip(got, wanted, strict=True))


def _same_equation(got: sp.Eq, wanted: sp.Eq) -> bool:
    """One is a multiple of the other."""
    first, *others = (a / b for a, b in _sampled(got.lhs - got.rhs, wanted.lhs - wanted.rhs))
    return first != 0 and all(cmath.isclose(each, first, rel_tol=_CLOSE) for each in others)


def _same_antiderivative(got: sp.Expr, wanted: sp.Expr) -> bool:
    """They differ by a constant."""
    got, wanted = (each.subs(sp.Symbol("C"), 0) for each in (got, wanted))
    real = {each: sp.Symbol(each.name, real=True) for each in got.free_symbols | wanted.free_symbols}
    return all(_same(got.subs(real).diff(each), wanted.subs(real).diff(each), _Leeway()) for each in real.values())


def _sampled(got: sp.Expr, wanted: sp.Expr) -> list[tuple[complex, complex]]:
    """Textbooks take letters to be positive, unless their answer has an absolute value."""
    letters, chance = sorted(got.free_symbols | wanted.free_symbols, key=str), random.Random(1)
    signs = [1] * _SAMPLES + [-1] * wanted.has(sp.Abs)
    points = ({each: sign * sp.Rational(chance.randint(100, 900), 1009) for each in letters} for sign in signs)
    return [(complex(got.xreplace(point).evalf(30)), complex(wanted.xreplace(point).evalf(30))) for point in points]
