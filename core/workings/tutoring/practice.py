"""Practise a similar one: the same problem with new numbers, kept only if its answer is as tidy. For `Tutor.run`."""

import logging
import random
import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

import sympy as sp

from workings.logic.terms import Apply, Pointer, Term, pointer
from workings.notation.layout import options, parts
from workings.notation.sentences import written_letters
from workings.notation.tokens import Sentence, Token
from workings.notation.tree import Number
from workings.solver.outcome import Outcome, Verdict
from workings.tutoring.practice_numbers import changeable, has_same_build, redrawn
from workings.tutoring.solution import Basis
from workings.tutoring.solving import settled_again

_MOST_TRIES = 400
_SMALL_DENOMINATOR = 12


def similar(text: str, bases: Sequence[Basis], seed: int, seconds: float = 2.0) -> str | None:
    """None if there is no such problem to be found in the time, or the text has options that would go stale."""
    deadline = time.monotonic() + seconds
    numerals = changeable(text, bases)
    if not numerals or options(text):
        return None
    before = [settled_again(each)[1] for each in bases]
    draw, seen = random.Random(seed), {text}
    for _try in range(_MOST_TRIES):
        new = redrawn(text, numerals, draw)
        if new not in seen and _is_as_good(new, bases, before):
            return new
        seen.add(new)
        if time.monotonic() > deadline:
            break
    return None


def _is_as_good(text: str, bases: Sequence[Basis], before: list[Outcome]) -> bool:
    try:
        moved = [_moved(basis, part.sentences) for basis, part in zip(bases, parts(text), strict=True)]
        return all(
            basis and _is_as_tidy(settled_again(basis)[1], old) for basis, old in zip(moved, before, strict=True)
        )
    except Exception:  # numbers drawn at random can make nonsense of any problem, and SymPy objects in many ways
        logging.getLogger(__name__).debug("A drawn problem could not be solved", exc_info=True)
        return False


def _moved(basis: Basis, sentences: Sequence[Sentence]) -> Basis | None:
    """The same forms, pointing at the new text. None unless it is cut and read as the old one was."""
    old, new = _tokens(basis.sentences), _tokens(sentences)
    if len(old) != len(new) or not all(map(has_same_build, old, new)):
        return None
    if list(map(_order, basis.sentences)) != list(map(_order, sentences)):
        return None
    places = {(before.start, before.end): after for before, after in zip(old, new, strict=True)}

    def moved(term: Term) -> Term:
        if isinstance(term, Pointer):
            return pointer(places.get((term.token.start, term.token.end), term.token))
        return form(term)

    def form(term: Apply) -> Apply:
        return term.predicate(*map(moved, term.arguments))

    return replace(basis, sentences=tuple(sentences), forms=tuple(tuple(map(form, each)) for each in basis.forms))


def _tokens(sentences: Sequence[Sentence]) -> list[Token]:
    return [each for sentence in sentences for token in sentence.tokens for each in (*written_letters(token), token)]


def _order(sentence: Sentence) -> list[bool]:
    """An adult's ticket should still cost more than a child's."""
    values = [each.tree.value for each in sentence.tokens if isinstance(each.tree, Number)]
    return [first < second for first, second in combinations(values, 2)]


def _is_as_tidy(new: Outcome, old: Outcome) -> bool:
    if not new.checked or new.verdict is not old.verdict or len(new.rejected) != len(old.rejected):
        return False
    values, models = _values(new), _values(old)
    is_new = values != models or new.verdict is Verdict.NO_SOLUTION
    return is_new and len(values) == len(models) and all(map(_is_like, values, models))


def _values(outcome: Outcome) -> list[sp.Basic]:
    """The answers, and the unknowns that are found on the way to them."""
    return [each.value for each in outcome.answers] + [value for each in outcome.solutions for value in each.values()]


def _is_like(value: sp.Basic, model: sp.Basic) -> bool:
    if model.is_Rational:
        keeps_sign = value.is_Rational and (value > 0 or model <= 0)
        return bool(keeps_sign and _is_as_round(value, model) and abs(value) <= 10 * abs(model) + 20)
    if isinstance(model, sp.Expr) and not model.is_Matrix:
        return isinstance(value, sp.Expr) and _build(value) == _build(model) and _has_numbers_like(value, model)
    if isinstance(model, sp.MatrixBase):
        return _has_numbers_like(value, model)
    is_alike = type(value) is type(model) and len(value.args) == len(model.args)
    return is_alike and all(map(_is_like, value.args, model.args))


def _is_as_round(value: sp.Rational, model: sp.Rational) -> bool:
    places = next((each for each in range(5) if 10**each % model.q == 0), None)
    if places is not None and 10**places % value.q == 0:
        return True
    return not model.is_Integer and value.q <= (max(_SMALL_DENOMINATOR, 2 * model.q) if places is None else model.q)


def _build(value: sp.Expr) -> tuple[object, ...]:
    """What makes the exercise what it is: (x + 2)(x + 3) has two factors, 2√3 has a part outside the root."""
    if value.is_number:
        return len(sp.Add.make_args(value)), value.is_real, value.is_positive, value.is_Pow, value.is_Rational
    if not value.is_rational_function():
        return (len(sp.Add.make_args(value)),)
    factors = (sp.factor_list(each)[1] for each in value.as_numer_denom())
    degrees = [sorted((sp.total_degree(base), power) for base, power in each) for each in factors]
    return degrees, value.is_Add


def _has_numbers_like(value: sp.Basic, model: sp.Basic) -> bool:
    numbers, models = value.atoms(sp.Rational), model.atoms(sp.Rational) | {sp.S.One}
    bottom = max(each.q for each in models)
    largest = 10 * max(abs(each.p) for each in models) + 20
    return all(each.q <= (bottom if bottom == 1 else 3 * bottom) and abs(each.p) <= largest for each in numbers)
