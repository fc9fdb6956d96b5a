"""The worked solution: why each equation holds, what the equations give, and then what was asked."""

from collections.abc import Iterator, Sequence

import sympy as sp

from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tokens import NotationError
from workings.notation.tree import Listing, Node, Relation, Text, children, equation
from workings.solver.derivation import Step
from workings.solver.exams.constraints.cases import Case
from workings.solver.exams.constraints.conditions import About, Condition, Reason, Remark
from workings.solver.exams.constraints.examples import example
from workings.solver.exams.constraints.settling import Finding
from workings.solver.exams.constraints.tidying import is_short, tidied, tidied_sides
from workings.solver.exams.exam import Value
from workings.solver.outcome import Verdict
from workings.solver.roots import Stuck
from workings.solver.steps.checks import checks, is_sound
from workings.solver.steps.tidying import NoSteps
from workings.solver.topics.topic import solved

Known = dict[sp.Symbol, sp.Expr]


def steps(found: Sequence[Finding], sign: int = 0) -> list[Step]:
    """`sign` is 1 or -1 if a least or a greatest value was asked for."""
    told: list[Step] = []
    for finding in {each.values: each for each in reversed(found)}.values():
        new = [step for step in _steps_to(finding, sign) if step not in told]
        told += [Step(Reason.ANOTHER_CASE, new[-1].after, new[-1].after, substeps=tuple(new))] if told and new else new
    return told


def counted(found: Sequence[Finding], values: Sequence[Value]) -> list[Step]:
    listed = Listing(tuple(value.shown for value in values))
    return [*_story(found[0].case), Step(Reason.COUNT, listed, listed, Listing((from_sympy(len(values)),)))]


def fitted(case: Case, values: Sequence[Value]) -> list[Step]:
    return [*_story(case), *(Step(Reason.FIT, value.shown, value.shown) for value in values)]


def ranged(case: Case, value: Value) -> list[Step]:
    quantity = _line(tidied(case.parts[0]))
    line = Relation(("∈",), (quantity, value.shown)) if quantity else value.shown
    return [*_story(case, with_bounds=True), Step(Reason.RANGE, line, line)]


def _steps_to(finding: Finding, sign: int) -> Iterator[Step]:
    case = finding.case
    yield from _story(case, with_bounds=bool(sign))
    aim = (case.parts[0], sign) if sign else case.scene.aim
    if case.scene.bound:
        aim = (case.scene.bound[0], case.scene.bound[2])
    if not aim and all(part.is_number for part in case.parts):
        yield from (Step(Reason.CONCLUDE, value.shown, value.shown) for value in finding.values)
        return
    known, chosen = example(finding, aim[1] if aim else 0)
    if aim:
        yield from _extreme(*aim, known)
    else:
        yield from _algebra(_equations(case), known, chosen)
    for asked, value in zip(case.asked, finding.values, strict=True) if not sign or not known else ():
        yield _conclusion(asked.parts, value, known)


def _story(case: Case, with_bounds: bool = False) -> list[Step]:
    """Plain bounds, such as a > 0, are shown only where the answer turns on them."""
    told: list[Step] = []
    for each in case.scene.story:
        if isinstance(each, Step):
            told.append(each)
        elif callable(each):
            told += each()
        elif each.why and (with_bounds or each.why is not Reason.GIVEN or getattr(each, "operator", "") == "="):
            line = _line(each.line) if isinstance(each, Remark) else _relation(each)
            about = tuple(_line(part) or Text("…") for part in each.about)
            told += [Step(each.why, line, line, Listing(about) if about else None)] if line else []
    return list(dict.fromkeys(told))


def _line(about: About) -> Node | None:
    """None if it cannot be written, or is too long to be read."""
    if isinstance(about, Node | str):
        return Text(about) if isinstance(about, str) else about
    try:
        return from_sympy(about) if is_short(sp.S(about)) else None
    except NotationError:
        return None


def _relation(condition: Condition) -> Relation | None:
    left, right = map(_line, tidied_sides(condition))
    return Relation((condition.operator,), (left, right)) if left and right else None  # type: ignore[arg-type]


def _equations(case: Case) -> list[Condition]:
    return [each for each in dict.fromkeys(case.scene.conditions) if each.operator == "="]


def _listed(known: Known) -> Listing:
    lines = ((from_sympy(symbol), _line(value)) for symbol, value in known.items())
    return Listing(tuple(equation(letter, value) for letter, value in lines if value))


def _algebra(equations: list[Condition], known: Known, chosen: Known) -> Iterator[Step]:
    """One unknown at a time while that is possible, and then the rest together."""
    found = dict(chosen)
    if chosen and (line := _listed(chosen)).items:
        yield Step(Reason.SAME_THROUGHOUT, line, line, line)
    while single := next((each for each in equations if _is_single(each, found, known)), None):
        (symbol,) = single.gap.free_symbols - set(found)
        before = _relation(Condition(single.left.xreplace(found), "=", single.right.xreplace(found)))
        after = equation(from_sympy(symbol), _line(known[symbol]) or Text("…"))
        found[symbol] = known[symbol]
        if before and before != after and _line(known[symbol]):
            yield Step(Reason.SOLVE_FOR, before, after, Listing((from_sympy(symbol), before)), _working(before, symbol))
    used = set().union(*(each.gap.free_symbols for each in equations))
    if (rest := _listed({symbol: value for symbol, value in known.items() if symbol in used - set(found)})).items:
        before = Listing(tuple(filter(None, map(_relation, equations))))
        yield Step(Reason.SOLVE_TOGETHER, before, rest, _listed(found))


def _is_single(condition: Condition, found: Known, known: Known) -> bool:
    left = condition.gap.free_symbols - set(found)
    return len(left) == 1 and left <= set(known) and bool(tidied(condition.gap.xreplace(found)).free_symbols)


def _working(relation: Relation, symbol: sp.Symbol) -> tuple[Step, ...]:
    """The step solver's own working, for a linear or quadratic equation."""
    gap = to_sympy(relation.sides[0]) - to_sympy(relation.sides[1])
    polynomial = gap.as_poly(sp.Symbol(symbol.name))
    if not polynomial or polynomial.degree() > 2 or not polynomial.domain.is_Numerical:
        return ()
    try:
        outcome, working = solved(relation, letter=symbol.name)
    except (Stuck, NoSteps):
        return ()
    return (
        tuple(working) if outcome.verdict is Verdict.SOLVED and len(working) > 1 and all(map(is_sound, working)) else ()
    )


def _extreme(quantity: sp.Expr, sign: int, known: Known) -> Iterator[Step]:
    value = tidied(quantity.xreplace(known))
    if not known or not value.is_number or not (shown := _line(value)):
        return
    written = _line(tidied(quantity))
    line = Relation((">=" if sign > 0 else "<=",), (written, shown)) if written else shown
    yield Step(Reason.LEAST if sign > 0 else Reason.GREATEST, line, line, _listed(known))


def _conclusion(parts: Sequence[sp.Expr], value: Value, known: Known) -> Step:
    part = sp.S(parts[0]) if len(parts) == 1 and isinstance(value.exact, sp.Expr) else None
    if part is not None and part.free_symbols and not part.is_Symbol and part.free_symbols <= set(known):
        used = _listed({symbol: known[symbol] for symbol in known if symbol in part.free_symbols})
        written = _line(tidied(part))
        if written and is_sound(step := Step(Reason.EVALUATE, written, equation(written, value.shown), used)):
            return step
    return Step(Reason.CONCLUDE, value.shown, value.shown)


def _values(*lines: Node | None) -> dict[sp.Symbol, sp.Expr]:
    items = [item for line in lines if line for item in (line.items if isinstance(line, Listing) else (line,))]
    return {to_sympy(letter): to_sympy(value) for letter, value in map(children, items)}


def _is_met(relation: Node, values: dict[sp.Symbol, sp.Expr]) -> bool:
    """An equation that still has a letter in it is not judged."""
    left, right = (to_sympy(side).xreplace(values) for side in children(relation))
    return bool(
        (left - right).free_symbols or abs(complex(left.evalf(30) - right.evalf(30))) < 1e-15 * (1 + abs(complex(left)))
    )


@checks(Reason.SOLVE_FOR)
def _solves_it(step: Step) -> bool:
    return _is_met(step.before, _values(step.after))


@checks(Reason.SOLVE_TOGETHER)
def _solves_them(step: Step) -> bool:
    return all(_is_met(each, _values(step.operand, step.after)) for each in children(step.before))


@checks(Reason.EVALUATE, Reason.LEAST, Reason.GREATEST)
def _has_that_value(step: Step) -> bool:
    return not isinstance(step.after, Relation) or _is_met(step.after, _values(step.operand))
