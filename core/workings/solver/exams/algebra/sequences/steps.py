"""The worked solution of a question about sequences."""

from collections.abc import Iterator
from contextlib import suppress

import sympy as sp
from sympy.core.function import AppliedUndef

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Listing, Node, Number, Relation, children, equation
from workings.solver.derivation import Alternatives, Step
from workings.solver.exams.algebra.rules import Algebra
from workings.solver.exams.algebra.sequences import patterns
from workings.solver.exams.algebra.sequences.cases import SEARCHED, Case, holds, starting_terms
from workings.solver.exams.algebra.sequences.facts import Facts, Progression, stems
from workings.solver.exams.algebra.sequences.laws import Laws
from workings.solver.exams.algebra.sequences.terms import Terms, tidy
from workings.solver.exams.algebra.subscripts import J, N, expression, written
from workings.solver.exams.constraints.writing import stated
from workings.solver.roots import Stuck
from workings.solver.steps.checks import checks

_LISTED = 4
_LONGEST_LINE = 40  # in operations


def steps(
    facts: Facts, laws: Laws, found: list[Case], asked: sp.Expr, values: list[sp.Expr], is_search: bool
) -> list[Step]:
    made = [step for each in facts.progressions.values() for step in _formulas(each, facts, laws, asked)]
    made += _parameters(laws, found)
    for case in found:
        if not case.is_free:
            made += _terms(facts, case.samples[0], asked)
    if is_search:
        target = facts.aim[0] if facts.aim else asked
        made += _formula_of(target, found[0].samples[0]) if len(found) == 1 and not found[0].is_free else []
        return [*made, stated(Algebra.COMPARE_TERMS, _either(asked, values), Number(str(SEARCHED)))]
    if len(found) == 1 and values[0].has(N):
        return list(dict.fromkeys([*made, *_formula_of(asked, found[0].samples[0])]))
    last = stated(Algebra.WORK_OUT, _worked_out(asked, laws, values))
    return made if made and made[-1].after == last.before else [*made, last]


def _equals(left: sp.Expr, right: sp.Expr) -> Relation:
    return equation(written(left), written(right))


def _either(left: sp.Expr, values: list[sp.Expr]) -> Node:
    lines = tuple(_equals(left, each) for each in values)
    return lines[0] if len(lines) == 1 else Alternatives(lines)


def _formulas(progression: Progression, facts: Facts, laws: Laws, asked: sp.Expr) -> Iterator[Step]:
    rule = Algebra.GEOMETRIC_TERM if progression.is_geometric else Algebra.ARITHMETIC_TERM
    yield stated(rule, _equals(progression.body, progression.formula))
    used = sp.Tuple(asked, *(each.gap for each in laws.particular), *(facts.aim or ()))
    total = sp.Sum(progression.body.subs(N, J), (J, 1, N))
    names = [name for name in stems(used) if laws.definitions.get(name) == total]
    if not progression.is_geometric and (names or any(each.function == total.function for each in used.atoms(sp.Sum))):
        formula = N * progression.first + N * (N - 1) * progression.step / 2
        yield stated(Algebra.ARITHMETIC_SUM, _equals(sp.Function(names[0])(N) if names else total, formula))


def _parameters(laws: Laws, found: list[Case]) -> Iterator[Step]:
    start = starting_terms(laws)
    terms, lines = Terms(laws, start), []
    for claim in (each for each in laws.particular if each.sign == "="):
        line = given = _equals(claim.left, claim.right)
        with suppress(Stuck):
            left, right = terms.at(claim.left, {}), terms.at(claim.right, {})
            if (left - right).free_symbols and sp.count_ops(left - right) < _LONGEST_LINE:
                lines.append(line := _equals(left, right))
        if line != given:
            yield stated(Algebra.REWRITE_FACT, line, given)
    terms.apply_laws(_LISTED - 1)
    lines += [_equals(each, sp.S.Zero) for each in terms.constraints if 0 < sp.count_ops(each) < _LONGEST_LINE]
    solved = [{key: value for key, value in case.solution.items() if key not in start} for case in found]
    listed = tuple(Listing(tuple(_equals(key, each[key]) for key in sorted(each, key=str))) for each in solved if each)
    if lines and listed and listed != (Listing(tuple(lines)),):
        yield Step(
            Algebra.FIND_PARAMETERS, Listing(tuple(lines)), listed[0] if len(listed) == 1 else Alternatives(listed)
        )


def _terms(facts: Facts, terms: Terms, asked: sp.Expr) -> Iterator[Step]:
    for each in facts.progressions.values():
        if asked.has(N) or terms.laws.index is None:
            yield stated(
                Algebra.KNOWN_TERM, _equals(each.body, _closed(each.body, terms) or terms.at(each.formula, {}))
            )
    laws = [each for each in terms.laws.general if each.sign == "="]
    names = {name for each in laws for name in stems(each.gap)}
    for name in sorted(names):
        if isinstance(total := terms.laws.definitions.get(name), sp.Sum):
            term, sums = total.function.subs(J, N), sp.Function(name)
            yield stated(Algebra.TERM_FROM_SUMS, _equals(term, sums(N) - sums(N - 1)))
            names |= stems(term)
    for name in sorted(names - terms.laws.definitions.keys()):
        yield stated(Algebra.UNROLL, _first_terms(sp.Function(name)(N), terms))


def _first_terms(body: sp.Expr, terms: Terms) -> Listing:
    return Listing(tuple(_equals(body.subs(N, place), terms.nth(body, place)) for place in range(1, _LISTED + 1)))


def _closed(body: sp.Expr, terms: Terms) -> sp.Expr | None:
    if terms.is_unwieldy:
        return None
    values = [terms.nth(body, place) for place in range(1, patterns.COMPARED + 1)]
    return patterns.formula(values) if all(each.is_number for each in values) else None


def _formula_of(asked: sp.Expr, terms: Terms) -> list[Step]:
    """A sum is found from its general term, where that has a formula."""
    if not asked.has(N) or (result := _closed(asked, terms)) is None:
        return []
    if any(
        asked == law for law in (sp.Function(name)(N) for name, it in terms.laws.definitions.items() if not stems(it))
    ):
        return [stated(Algebra.KNOWN_TERM, _equals(asked, result))]
    total = terms.laws.definitions.get(asked.name, asked) if isinstance(asked, AppliedUndef) else asked
    if isinstance(total, sp.Sum) and total.limits[0][1:] == (1, N):
        body = _closed(total.function.subs(total.limits[0][0], N), terms)
        if body is not None and not body.has(sp.Piecewise):
            line = Relation(("=", "="), (written(asked), written(sp.Sum(body.subs(N, J), (J, 1, N))), written(result)))
            return [stated(_summing(body), line)]
    compared = Number(str(patterns.COMPARED))
    return [Step(Algebra.PATTERN, _first_terms(asked, terms), _equals(asked, result), compared)]


def _summing(body: sp.Expr) -> Algebra:
    if body.is_polynomial(N):
        return Algebra.POWER_SUMS
    if body.is_rational_function(N) or any(each.base.is_Add and each.exp.is_negative for each in body.atoms(sp.Pow)):
        return Algebra.TELESCOPE
    powers = {each: sp.Dummy() for each in body.atoms(sp.Pow) if each.exp.has(N)}
    is_mixed = any(each.has(N) and each.has(sp.Dummy) for each in sp.Add.make_args(body.xreplace(powers)))
    return Algebra.SHIFT_AND_SUBTRACT if is_mixed else Algebra.GEOMETRIC_SUM


def _worked_out(asked: sp.Expr, laws: Laws, values: list[sp.Expr]) -> Node:
    with suppress(Stuck):
        middle = Terms(laws, starting_terms(laws)).at(asked, {})
        if len(values) == 1 and middle.free_symbols and 0 < sp.count_ops(middle) < _LONGEST_LINE // 2:
            return Relation(("=", "="), (written(asked), written(middle), written(values[0])))
    return _either(asked, values)


@checks(Algebra.FIND_PARAMETERS)
def _solves(step: Step) -> bool:
    gaps = [to_sympy(left) - to_sympy(right) for left, right in map(children, children(step.before))]
    for case in step.after.items if isinstance(step.after, Alternatives) else (step.after,):
        values = {to_sympy(letter): to_sympy(value) for letter, value in map(children, children(case))}
        rests = (gap.xreplace(values) for gap in gaps)
        if not all(holds(each if each.is_number else sp.simplify(each), "=") for each in rests):
            return False
    return True


@checks(Algebra.PATTERN)
def _fits(step: Step) -> bool:
    formula = expression(children(step.after)[1])
    listed = (expression(children(each)[1]) for each in children(step.before))
    return all(tidy(formula.subs(N, place) - value) == 0 for place, value in enumerate(listed, 1))


@checks(Algebra.POWER_SUMS, Algebra.GEOMETRIC_SUM, Algebra.SHIFT_AND_SUBTRACT, Algebra.TELESCOPE)
def _adds_up(step: Step) -> bool:
    total, formula = map(expression, children(step.after)[1:])
    terms = Terms(Laws(), {})
    return all(terms.nth(total - formula, place) == 0 for place in (1, 2, 3, patterns.COMPARED + 5))
