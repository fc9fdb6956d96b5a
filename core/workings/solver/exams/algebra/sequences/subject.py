"""Answers a question about sequences: a number, a formula in n, or the n at which something happens."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import sympy as sp
from sympy.core.function import AppliedUndef

from workings.logic.exams import algebra as a
from workings.logic.exams import general as g
from workings.logic.terms import Apply, Pointer
from workings.notation.tokens import NotationError
from workings.notation.tree import Call, Letter, Node, is_own_function, walk
from workings.solver.exams.algebra.sequences import patterns
from workings.solver.exams.algebra.sequences.cases import SEARCHED, cases, holds
from workings.solver.exams.algebra.sequences.facts import Facts, index_letters
from workings.solver.exams.algebra.sequences.laws import Laws, sorted_out
from workings.solver.exams.algebra.sequences.steps import steps
from workings.solver.exams.algebra.sequences.terms import NoSuchTerm, Terms, tidy
from workings.solver.exams.algebra.subscripts import N, written
from workings.solver.exams.constraints.searching import rough_roots
from workings.solver.exams.exam import Exam, Value, Worked
from workings.solver.outcome import Verdict
from workings.solver.roots import Stuck

_OF_SEQUENCES = {a.ALL_POSITIVE, a.TERM_OF, a.FORMULA_OF, a.SUM_OF, a.PRODUCT_OF, a.DIFFERENCE_OF, a.RATIO_OF}
_OF_PROGRESSIONS = {a.IS_ARITHMETIC, a.IS_GEOMETRIC}
_EXTREMES = {g.MIN_OF: 1, g.MAX_OF: -1}
_SAMPLES, _SAMPLES_FOR_SEARCH = 3, 10
Answers = frozenset[sp.Expr]


@dataclass(frozen=True)
class _Goal:
    amount: sp.Expr
    extreme: int  # 1 for its least value, -1 for its greatest, and 0 for the amount itself


def solve(exam: Exam) -> Worked | None:
    if not (stem := _main_stem(exam)):
        return None
    try:
        return _worked(exam, stem)
    except NotationError as error:
        raise Stuck(str(error)) from error


def _main_stem(exam: Exam) -> str | None:
    """The letter of the first sequence, if the question is about one."""
    trees = [each.token.tree for each in exam.terms() if isinstance(each, Pointer) and each.token.tree]
    nodes = [node for tree in trees for node in walk(tree)]
    subscripted = list(filter(None, map(_subscripted, nodes)))
    is_general = any(not index.isdigit() for _stem, index in subscripted)
    is_named = exam.predicates & _OF_SEQUENCES or (exam.predicates & _OF_PROGRESSIONS and _has_word(exam))
    if not (is_named or (is_general and any(index in ("n", "") for _stem, index in subscripted))):
        return None
    if any(is_own_function(node) or (isinstance(node, Call) and node.function == "vector") for node in nodes):
        return None
    if not is_named and Letter("x") in nodes and a.ARE_ROOTS_OF not in exam.predicates:
        return None  # the coefficients of a polynomial
    return next((stem for stem, _index in subscripted if stem.islower()), "a")


def _has_word(exam: Exam) -> bool:
    named = (
        each.arguments[0] for each in exam.terms() if isinstance(each, Apply) and each.predicate in _OF_PROGRESSIONS
    )
    return any(isinstance(each, Pointer) and not each.token.tree for each in named)


def _subscripted(node: Node) -> tuple[str, str] | None:
    match node:
        case Letter(name) if name[1:2] == "_":
            return name[0], name[2:]
        case Call("term", (Letter(stem), _)):
            return stem, ""
    return None


def _worked(exam: Exam, stem: str) -> Worked:
    facts, asked = Facts(exam, stem), exam.asked
    extreme = _EXTREMES.get(asked.predicate, 0) if isinstance(asked, Apply) else 0
    amounts = facts.items(asked.arguments[0] if extreme and isinstance(asked, Apply) else asked)
    if len(amounts) > 1:
        raise Stuck("one thing is asked at a time")
    goal = _Goal(amounts[0], extreme)
    laws = sorted_out(facts, asks_for_n=goal.amount == N)
    is_search = bool(extreme or facts.aim)
    everything = goal.amount + facts.aim[0] * sp.Symbol("n") if facts.aim else goal.amount
    found = cases(laws, everything, _SAMPLES_FOR_SEARCH if is_search else _SAMPLES)
    if not found:
        return Worked(Verdict.STUCK if laws.index else Verdict.NO_SOLUTION)  # the search for a subscript is finite
    answer = _method(facts, laws, goal)
    results = [{answer(sample) for sample in case.samples} for case in found]
    values = sorted({value for each in results for answers in each for value in answers}, key=_order)
    if any(len(each) > 1 for each in results) or any(value.free_symbols - {N} for value in values):
        return Worked(Verdict.OPEN)
    if any(value.has(sp.zoo, sp.nan) for value in values):
        raise Stuck("the answer is undefined")
    is_checked = all(not case.is_free or len(case.samples) >= _SAMPLES for case in found)
    shown = partial(steps, facts, laws, found, goal.amount, values, is_search)
    return Worked(Verdict.SOLVED, tuple(Value(each, written(each)) for each in values), is_checked, shown)


def _order(value: sp.Expr) -> tuple[float, str]:
    return float(value) if value.is_number and value.is_real else 0, str(value)


def _method(facts: Facts, laws: Laws, goal: _Goal) -> Callable[[Terms], Answers]:
    if facts.aim and not goal.extreme:
        aim, sign = facts.aim
        letter = _letter(aim, laws)
        return lambda terms: frozenset(terms.nth(goal.amount, at, letter) for at in _best(terms, aim, sign, letter))
    if facts.aim:
        raise Stuck("two things are at their extremes")
    if goal.extreme:
        letter = _letter(goal.amount, laws)
        return lambda terms: frozenset(
            terms.nth(goal.amount, at, letter) for at in _best(terms, goal.amount, goal.extreme, letter)
        )
    return partial(_plain, goal.amount)


def _letter(amount: sp.Expr, laws: Laws) -> sp.Symbol:
    letters = index_letters(amount) | amount.free_symbols & {N, laws.index}
    if len(letters) != 1 or (laws.index and laws.index not in letters):
        raise Stuck("the extreme is not over one subscript")
    return letters.pop()


def _allowed(terms: Terms, letter: sp.Symbol) -> list[int]:
    """The subscripts, as far as they are searched, for which the facts about `letter` hold."""
    if letter in terms.known:
        raise Stuck("the subscript is settled already")
    claims = [each for each in terms.laws.particular if letter in each.gap.free_symbols]
    found = []
    for place in range(1, SEARCHED + 1):
        with suppress(NoSuchTerm):
            found += [place] * all(holds(terms.nth(each.gap, place, letter), each.sign) for each in claims)
    return found


def _best(terms: Terms, amount: sp.Expr, sign: int, letter: sp.Symbol) -> list[int]:
    """It must come early in the search, and the later values must be moving away from it."""
    values = {place: sign * terms.nth(amount, place, letter) for place in _allowed(terms, letter)}
    if not values or not all(each.is_number and each.is_real for each in values.values()):
        raise Stuck("there is nothing to compare")
    least = min(values.values())
    best = [place for place, value in values.items() if value == least]
    is_improving = any(values[at] < values.get(at - 2, values[at]) for at in values.keys() & {SEARCHED - 1, SEARCHED})
    if best[-1] > SEARCHED * 3 // 4 or (is_improving and not _levels_off(values, least)):
        raise Stuck("the extreme may lie beyond the search")
    if max(values) >= SEARCHED - 1 and _turns_later(terms, amount, letter):
        raise Stuck("the terms change course beyond the search")
    return best


def _turns_later(terms: Terms, amount: sp.Expr, letter: sp.Symbol) -> bool:
    """Whether its formula has a pole or a turning point there. A sum turns where its terms change sign."""
    place = sp.Dummy(positive=True)
    rates = []
    with suppress(Stuck):
        rates.append(terms.at(amount, {letter: place}).diff(place))
    defined = (terms.laws.definitions.get(each.name, each) for each in amount.atoms(AppliedUndef))
    for total in () if rates else sp.Tuple(amount, *defined).atoms(sp.Sum):
        with suppress(Stuck):
            rates.append(terms.at(total.function, {N: place, letter: place, total.limits[0][0]: place}))
    factors = (each for rate in rates for side in rate.as_numer_denom() for each in sp.Mul.make_args(side))
    return any(root > SEARCHED for each in factors for root in rough_roots(each.as_base_exp()[0]))


def _levels_off(values: dict[int, sp.Expr], least: sp.Expr) -> bool:
    """Whether the second half of the search covers next to none of the way back to the best value."""
    last, halfway = values.get(SEARCHED), values.get(SEARCHED // 2)
    return last is not None and halfway is not None and bool(abs(last - halfway) * 10 < last - least)


def _plain(amount: sp.Expr, terms: Terms) -> Answers:
    index = terms.laws.index
    if index and index not in terms.known:
        places = _allowed(terms, index)
        if not places or places[-1] > SEARCHED // 4:
            raise Stuck("the subscript is not settled")
        return frozenset(terms.nth(amount, place, index) for place in places)
    if N in terms.known or N not in amount.free_symbols:
        return frozenset({tidy(terms.at(amount, {}))})
    if terms.is_unwieldy:
        raise Stuck("the terms are too unwieldy to find a formula for")
    laws = sp.Tuple(amount, *terms.laws.definitions.values(), *(each.gap for each in terms.laws.general))
    values = [terms.nth(amount, place) for place in range(1, patterns.COMPARED + 1)]
    if not all(each.is_number for each in values):
        return frozenset(values[-1:])
    if laws.has(sp.Abs, sp.floor, sp.ceiling, sp.Min, sp.Max) or (found := patterns.formula(values)) is None:
        raise Stuck("the terms follow no formula that is sure to last")
    return frozenset({found})
