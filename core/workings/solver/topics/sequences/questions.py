"""What can be asked about a sequence."""

from collections.abc import Callable
from dataclasses import replace

import sympy as sp

from workings.languages import _
from workings.logic.terms import Predicate
from workings.logic.topics import sequences as s
from workings.notation.printer import pretty
from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tree import Call, Letter, Listing, Node, Number, Operation, Relation, equation, letters, walk
from workings.solver.derivation import Step
from workings.solver.problem import Problem
from workings.solver.roots import Stuck
from workings.solver.steps.terms import ONE, add_up, bare, multiply
from workings.solver.topics.sequences import series
from workings.solver.topics.sequences.givens import FURTHEST, D, N, R, from_problem, subscripted
from workings.solver.topics.sequences.rules import Sequences as S
from workings.solver.topics.sequences.rules import Series
from workings.solver.topics.sequences.terms import Page, chain, gaps, is_steady
from workings.solver.topics.stepwise import (
    ELLIPSIS,
    Result,
    Unsettled,
    Working,
    arguments,
    lone_expression,
    shown,
    stepwise,
    whole,
)
from workings.solver.topics.topic import asked
from workings.solver.topics.writing import minus

_DETAILS = (s.ARITHMETIC, s.GEOMETRIC, s.TERMS, s.TERM_IS, s.DIFFERENCE_IS, s.RATIO_IS)
_MOST_LISTED = 50
_BORNE_OUT = 20


def _written_sum(problem: Problem) -> Node | None:
    """Σ, or a sum with an ellipsis."""
    given = [each.trees[0] for each in problem.told(s.TERMS) if asked(problem) in (s.SERIES_SUM, s.INFINITE_SUM)]
    for node in map(bare, filter(None, (lone_expression(problem), *given))):
        if isinstance(node, Call) and node.function == "sum":
            return node
    expression = lone_expression(problem)
    return expression if isinstance(expression, Operation) and ELLIPSIS in walk(expression) else None


def _claims(problem: Problem) -> bool:
    wanted = problem.questions[0].expression
    if asked(problem) in _GOALS or _written_sum(problem):
        return True
    if not isinstance(wanted, Letter) or not (subscripted(wanted) or wanted in (D, R, N)) or problem.unknowns:
        return False
    return any(map(problem.told, _DETAILS)) or _defines_terms([fact.relation for fact in problem.facts], wanted)


def _defines_terms(relations: list[Relation], wanted: Letter) -> bool:
    """Subscripts alone make no sequence: x₁ + x₂ = 5 is plain algebra."""
    if not all(map(_is_assignment, relations)):
        return False
    named = [parts for each in relations if (parts := subscripted(each.sides[0]))]
    stems = {stem for stem, position in named if stem in "atu" or N in walk(position)}
    if wanted in (D, R, N):
        return bool(stems) and not any(letters(each.sides[-1]) for each in relations)
    return bool(stems) and wanted.name[0] in (*stems, "S")


def _is_assignment(relation: Relation) -> bool:
    return isinstance(relation.sides[0], Letter) or bool(subscripted(relation.sides[0]))


def _work(problem: Problem) -> Working:
    total = _written_sum(problem)
    if isinstance(total, Call):
        return series.sigma(total, next((each for each in (s.ARITHMETIC, s.GEOMETRIC) if problem.told(each)), None))
    page = Page(from_problem(problem))
    if total:
        page.givens.take_terms(total)
    goal, parts = (s.SERIES_SUM, ()) if total else _goal(problem, page)
    if goal not in (s.COMMON_DIFFERENCE, s.COMMON_RATIO, s.SEQUENCE_KIND):
        page.find_rule()
    working = _GOALS[goal](page, *parts)
    steps = working.steps or ([] if working.conclusion else [_already_known(working)])
    return replace(working, steps=steps, is_certain=working.is_certain and page.is_certain)


def _already_known(working: Working) -> Step:
    given = Listing(tuple(each.shown or from_sympy(each.value) for each in working.results))
    return Step(S.ALREADY_KNOWN, given, given)


def _goal(problem: Problem, page: Page) -> tuple[Predicate, tuple[Node, ...]]:
    """ "Find a₉" asks for the ninth term, and "find S₉" for the sum of nine."""
    wanted, g = problem.questions[0].expression, page.givens
    if goal := asked(problem):
        return goal, arguments(problem)
    if wanted is None or not (parts := subscripted(wanted)):
        return s.COMMON_DIFFERENCE if wanted == D else s.COMMON_RATIO if wanted == R else s.TERM_COUNT, ()
    name, position = parts
    position = from_sympy(g.count) if g.count and position == N else position
    if name == "S":
        if g.goes_on and not isinstance(position, Number):  # Sₙ is then a formula in n, and not the infinite sum
            raise Stuck
        return (s.PARTIAL_SUM, (position,)) if isinstance(position, Number) else (s.SERIES_SUM, ())
    return (s.NTH_TERM, (position,)) if isinstance(position, Number) else (s.GENERAL_TERM, ())


def _listed(page: Page, start: int, count: Node, several: str) -> Working:
    found = page.terms(start, whole(count, most=_MOST_LISTED))
    return Working(page.steps, list(map(shown, found)), several.format(len(found)) if len(found) > 1 else _("the term"))


def _first_terms(page: Page, count: Node) -> Working:
    return _listed(page, page.start, count, _("the first {0} terms"))


def _next_terms(page: Page, count: Node) -> Working:
    if not page.givens.is_listed:
        raise Unsettled
    return _listed(page, max(page.givens.known) + 1, count, _("the next {0} terms"))


def _nth_term(page: Page, position: Node) -> Working:
    if isinstance(position, Letter):
        return _general_term(page)
    at = whole(position, least=page.start, most=FURTHEST)
    found = page.term(at)
    return Working(page.steps, [shown(found)], _("the term {0}").format(pretty(page.givens.symbol(at))))


def _general_formula(page: Page) -> Node:
    g = page.givens
    if g.formula:
        return g.formula
    _as_progression(page)
    rule, line = page.general_form(N)
    formula = line if g.ratio else g.written(to_sympy(line))
    page.steps.append(Step(rule, g.rule(), chain(g.symbol("n"), line, formula)))
    return formula


def _as_progression(page: Page) -> None:
    """For a formula or a recursion that is one in disguise."""
    g = page.givens
    if not (g.difference or g.ratio):
        row = page.neighbors()
        is_ratio = not is_steady(list(map(to_sympy, row)), is_ratio=False)
        if not is_steady(list(map(to_sympy, row)), is_ratio) or page.start != 1:
            raise Stuck
        _follow(page, row, is_ratio)


def _follow(page: Page, row: list[Node], is_ratio: bool) -> None:
    """A few terms prove nothing about a rule, so later ones must agree as well."""
    later = [page.givens.term(each) for each in range(page.start, _BORNE_OUT)] if page.givens.has_rule else []
    if later and not is_steady(later, is_ratio):
        raise Stuck
    page.from_neighbors(row, is_ratio)


def _general_term(page: Page) -> Working:
    formula = _general_formula(page)
    line = equation(page.givens.symbol(page.givens.index if page.givens.formula else "n"), formula)
    return Working(page.steps, [Result(to_sympy(formula), line)], _("the general term"))


def _recursive_formula(page: Page) -> Working:
    _as_progression(page)
    g, first = page.givens, page.first()
    previous = Call("term", (Letter(g.name), minus(N, ONE)))
    step = multiply([g.ratio, previous]) if g.ratio else add_up([previous, g.difference or D])
    lines = Listing((equation(g.symbol(1), first), equation(g.symbol("n"), step)))
    page.steps.append(Step(S.GEOMETRIC_RECURSION if g.ratio else S.ARITHMETIC_RECURSION, g.rule(), lines))
    return Working(page.steps, [Result(sp.Tuple(*map(to_sympy, lines.items)), lines)], _("the recursive formula"))


def _gap(page: Page, is_ratio: bool) -> Node | None:
    """The common difference or ratio, if the sequence has one."""
    g = page.givens
    row = [] if g.difference or g.ratio else page.neighbors()
    if len(row) < 3:
        g.kind = g.kind or (s.GEOMETRIC if is_ratio else s.ARITHMETIC)
        page.find_rule()
        if not (g.ratio if is_ratio else g.difference):
            raise Stuck
    elif is_steady(values := list(map(to_sympy, row)), is_ratio):
        _follow(page, row, is_ratio)
    else:
        found = None if is_ratio and 0 in values else Listing(tuple(map(g.written, gaps(values, is_ratio))))
        rule = S.DIFFERENCES_VARY if not is_ratio else S.RATIOS_VARY if found else S.ZERO_TERM
        page.steps.append(Step(rule, Listing(tuple(row)), Listing(tuple(row)), found))
    return g.ratio if is_ratio else g.difference


def _common(page: Page, is_ratio: bool) -> Working:
    if gap := _gap(page, is_ratio):
        return Working(page.steps, [shown(gap)], _("the common ratio") if is_ratio else _("the common difference"))
    row = page.steps[-1].before
    return Working(page.steps, [], conclusion=Step(S.NOT_GEOMETRIC if is_ratio else S.NOT_ARITHMETIC, row, row))


def _kind(page: Page) -> Working:
    if not (page.givens.has_rule or len(page.givens.known) > 2):
        raise Unsettled
    gap = _gap(page, is_ratio=False) or _gap(page, is_ratio=True)
    if not page.steps:
        raise Stuck
    row = page.steps[-1].before
    rule, name = (S.IS_GEOMETRIC, "geometric") if page.givens.ratio else (S.IS_ARITHMETIC, "arithmetic")
    rule, name = (rule, name) if gap else (S.IS_NEITHER, "neither")
    return Working(page.steps, [Result(sp.Symbol(name))], conclusion=Step(rule, row, row, gap))


def _term_count(page: Page) -> Working:
    count = page.count()
    return Working(page.steps, [shown(from_sympy(count))], _("the number of terms"))


def _with_earlier(page: Page, summing: Callable[[], Working]) -> Working:
    """The sum of a formula's terms is worked on a page of its own."""
    working = summing()
    return working if working.steps is page.steps else replace(working, steps=[*page.steps, *working.steps])


def _partial_sum(page: Page, count: Node) -> Working:
    return _with_earlier(page, lambda: series.partial_sum(page, whole(count, most=FURTHEST)))


def _infinite_sum(page: Page) -> Working:
    if page.givens.last:
        raise Stuck
    return _with_earlier(page, lambda: series.infinite_sum(page))


def _series_sum(page: Page) -> Working:
    return _infinite_sum(page) if page.givens.goes_on else _partial_sum(page, from_sympy(page.count()))


def _sigma_form(page: Page) -> Working:
    g = page.givens
    high = series.INFINITY if g.goes_on else from_sympy(page.count())
    total = Call("sum", (_general_formula(page), Letter(g.index) if g.formula else N, ONE, high))
    page.steps.append(Step(Series.SIGMA, g.rule(), total))
    return Working(page.steps, [Result(to_sympy(total), total)], _("the sum"))


_GOALS: dict[Predicate, Callable[..., Working]] = {
    s.FIRST_TERMS: _first_terms,
    s.NEXT_TERMS: _next_terms,
    s.NTH_TERM: _nth_term,
    s.GENERAL_TERM: _general_term,
    s.RECURSIVE_FORMULA: _recursive_formula,
    s.COMMON_DIFFERENCE: lambda page: _common(page, is_ratio=False),
    s.COMMON_RATIO: lambda page: _common(page, is_ratio=True),
    s.SEQUENCE_KIND: _kind,
    s.TERM_COUNT: _term_count,
    s.PARTIAL_SUM: _partial_sum,
    s.SERIES_SUM: _series_sum,
    s.INFINITE_SUM: _infinite_sum,
    s.SIGMA_FORM: _sigma_form,
}
SEQUENCES = stepwise(_claims, _work, heeds=_DETAILS)
