"""Each way that the facts can hold, with all its numbers. Where they leave a number free, a few values are tried."""

import operator
import random
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

import sympy as sp
from sympy.core.function import AppliedUndef

from workings.solver.exams.algebra.sequences.facts import Claim, stems
from workings.solver.exams.algebra.sequences.laws import Laws
from workings.solver.exams.algebra.sequences.systems import Solution, solutions
from workings.solver.exams.algebra.sequences.terms import NoSuchTerm, Terms, tidy
from workings.solver.exams.algebra.subscripts import N
from workings.solver.roots import Stuck

SEARCHED = 120  # how many subscripts are tried
_SEARCHED_WITH_UNKNOWNS = 12
_SOLVED_FOR, _CHECKED_FOR = 4, 12  # how far a law for every n is followed
_DRAWS = 400
_SIGNS = {"=": operator.eq, "!=": operator.ne, "<": operator.gt, ">": operator.gt, "<=": operator.ge, ">=": operator.ge}


@dataclass(frozen=True)
class Case:
    solution: Solution
    samples: tuple[Terms, ...]
    is_free: bool  # the samples are only some of the possibilities


def starting_terms(laws: Laws) -> Solution:
    """A recurrence needs them at once, to tell which root of a quadratic is the next term."""
    given = (each for each in laws.particular if each.sign == "=" and each.right.is_number)
    return {
        sp.Symbol(f"{each.left.name}_{each.left.args[0]}"): each.right
        for each in given
        if isinstance(each.left, AppliedUndef)
        and each.left.args[0] in (1, 2)
        and each.left.name not in laws.definitions
    }


def holds(gap: sp.Expr, sign: str) -> bool:
    value = gap if gap.is_Rational else gap.evalf(40, chop=1e-30)
    return bool(value.is_Number and value.is_finite and _SIGNS[sign](value or 0, 0))


def cases(laws: Laws, asked: sp.Expr, samples: int) -> list[Case]:
    found: list[Case] = []
    for solution in _solutions(laws):
        tidied = {letter: tidy(value) for letter, value in solution.items()}
        if any(value.has(sp.zoo, sp.nan) for value in tidied.values()) or any(it.solution == tidied for it in found):
            continue
        if any(value.has(sp.CRootOf) for value in tidied.values()):
            raise Stuck("the numbers of the sequence have no closed form")
        with suppress(NoSuchTerm):
            found.append(_sampled(laws, tidied, asked, samples))
    return [each for each in found if each.samples]


def _solutions(laws: Laws) -> Iterator[Solution]:
    start = starting_terms(laws)
    terms = Terms(laws, start)
    nonzero = {each.gap for each in laws.particular if each.sign in ("!=", ">", "<")}
    equations = [each.gap for each in laws.particular if each.sign == "="]
    indexed = [each for each in equations if laws.index in each.free_symbols]
    gaps = [terms.at(each, {}) for each in equations if each not in indexed]
    terms.apply_laws(_SOLVED_FOR)
    gaps += terms.constraints[: 2 * _SOLVED_FOR]
    for solution in solutions([terms.at(each, {}) for each in gaps], nonzero):
        if any(value.has(sp.zoo, sp.nan) for value in solution.values()):
            continue
        more = _with_index(Terms(laws, start | solution), indexed, nonzero) if indexed else [{}]
        yield from (start | {key: value.xreplace(it) for key, value in solution.items()} | it for it in more)


def _with_index(terms: Terms, gaps: list[sp.Expr], nonzero: set[sp.Expr]) -> list[Solution]:
    """A subscript is solved for like any letter if it can be, and otherwise searched for."""
    index = terms.laws.index
    with suppress(Stuck):
        plain = [terms.at(each, {}) for each in gaps]
        if all(each.is_rational_function() for each in plain):
            found = list(solutions(plain, nonzero))
            if all(index in each and each[index].is_number for each in found):
                return [each for each in found if each[index].is_Integer and each[index] > 0]
    found, has_unknowns = [], False
    for place in range(1, SEARCHED + 1):
        if has_unknowns and place > _SEARCHED_WITH_UNKNOWNS:
            break
        with suppress(NoSuchTerm):
            here = [terms.nth(each, place, index) for each in gaps]
            has_unknowns |= not all(each.is_number for each in here)
            found += [each | {index: sp.Integer(place)} for each in solutions(here, nonzero)]
    if len(found) > _SEARCHED_WITH_UNKNOWNS // 2:
        raise Stuck("the search for the subscript settled nothing")
    return found


def _sampled(laws: Laws, solution: Solution, asked: sp.Expr, count: int) -> Case:
    terms = Terms(laws, solution)
    claims = [each for each in laws.particular if laws.index in solution or laws.index not in each.gap.free_symbols]
    signs = [(terms.at(each.gap, {}), each.sign) for each in claims if each.sign != "="]
    names = set().union(*(stems(each.gap) for each in (*laws.general, *laws.particular)), stems(asked))
    seen = [terms.term(stem, sp.Integer(place)) for stem in names for place in (1, 2, 3)]
    seen += [*solution.values(), *(gap for gap, _sign in signs), terms.at(sp.Tuple(*asked.free_symbols), {})]
    free = sorted(sp.Tuple(*seen).free_symbols - {N, laws.index}, key=str)
    draws = (draw for draw in _draws(free) if all(holds(gap.xreplace(draw), sign) for gap, sign in signs))
    filled = (Terms(laws, {key: it.xreplace(draw) for key, it in solution.items()} | draw) for draw in draws)
    valid = (each for each in islice(filled, 4 * count) if _is_valid(each, claims))
    return Case(solution, tuple(islice(valid, count)), bool(free))


def _draws(free: list[sp.Symbol]) -> Iterator[Solution]:
    chance = random.Random(0)
    for _draw in range(_DRAWS if free else 1):
        yield {each: sp.Rational(chance.randint(-600, 600) or 1, chance.choice((13, 97, 401))) for each in free}


def _is_valid(terms: Terms, claims: list[Claim]) -> bool:
    """Every fact as it was stated, and each law for the first few n."""
    if not all(value.evalf(chop=True).is_real for value in terms.known.values()):
        return False
    return all(holds(terms.at(each.gap, {}), each.sign) for each in claims) and all(
        holds(terms.nth(law.gap, place), law.sign)
        for law in terms.laws.general
        for place in range(law.start, _CHECKED_FOR)
    )
