"""The worked solution: why each equation holds, what the equations give, and then what was asked."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from workings.notation.symbolic import from_sympy
from workings.notation.tree import Listing, Relation, Text
from workings.solver.derivation import Step
from workings.solver.exams.constraints import working
from workings.solver.exams.constraints.cases import Case
from workings.solver.exams.constraints.conditions import Condition, Reason, Remark
from workings.solver.exams.constraints.examples import example
from workings.solver.exams.constraints.settling import Finding
from workings.solver.exams.constraints.tidying import tidied
from workings.solver.exams.constraints.writing import line, relation, stated
from workings.solver.exams.exam import Value


def steps(found: Sequence[Finding], sign: int = 0) -> list[Step]:
    """`sign` is 1 or -1 if a least or a greatest value was asked for. Further cases are folded away."""
    firsts = {each.values: each for each in reversed(found)}
    first, *others = (firsts[values] for values in dict.fromkeys(each.values for each in found))
    told = list(filter(None, _steps_to(first, sign))) or [stated(Reason.CONCLUDE, first.values[0].shown)]
    for finding in others:
        new = tuple(step for step in _steps_to(finding, sign) if step and step not in told)
        result = Listing(tuple(value.shown for value in finding.values))
        told.append(replace(stated(Reason.ANOTHER_CASE, result), substeps=new))
    return told


def counted(found: Sequence[Finding], values: Sequence[Value]) -> list[Step]:
    shown = Listing(tuple(value.shown for value in values))
    return [*_story(found[0].case), stated(Reason.COUNT, shown, Listing((from_sympy(len(values)),)))]


def fitted(case: Case, values: Sequence[Value]) -> list[Step]:
    return [*_story(case), *(stated(Reason.FIT, value.shown) for value in values)]


def ranged(case: Case, value: Value) -> list[Step]:
    quantity = line(tidied(case.parts[0]))
    said = Relation(("∈",), (quantity, value.shown)) if quantity and case.parts[0].free_symbols else value.shown
    return [*_story(case, with_bounds=True), stated(Reason.RANGE, said)]


def _steps_to(finding: Finding, sign: int) -> Iterator[Step | None]:
    case, scene = finding.case, finding.case.scene
    yield from _story(case, with_bounds=bool(sign))
    if sign:
        known = example(finding, sign)[0]
        yield working.extreme(case.parts[0], sign, known) or stated(Reason.EXTREME, finding.values[0].shown)
        return
    if all(part.is_number for part in case.parts):
        return
    aim = (scene.bound[0], scene.bound[2]) if scene.bound and finding.is_at_extreme else scene.aim
    known, chosen = example(finding, aim[1] if aim else 0)
    if aim:
        yield working.extreme(*aim, known)
    else:
        equations = [each for each in dict.fromkeys((*scene.conditions, *case.further)) if each.operator == "="]
        yield from working.solving(equations, known, chosen, set().union(*(part.free_symbols for part in case.parts)))
    for asked, value in zip(case.asked, finding.values, strict=True):
        yield working.evaluating(asked.parts, value, known)


def _story(case: Case, with_bounds: bool = False) -> list[Step]:
    told: list[Step] = []
    for each in case.scene.story:
        if isinstance(each, Remark | Condition):
            told += _statement(each, with_bounds)
        else:
            told += [each] if isinstance(each, Step) else each()
    return list(dict.fromkeys(told))


def _statement(said: Remark | Condition, with_bounds: bool) -> list[Step]:
    """Plain bounds, such as a > 0, are shown only `with_bounds`, where the answer turns on them."""
    is_bound = isinstance(said, Condition) and said.why is Reason.GIVEN and said.operator != "="
    if not said.why or (is_bound and not with_bounds):
        return []
    shown = line(said.line) if isinstance(said, Remark) else relation(said)
    about = tuple(line(part) or Text("…") for part in said.about)
    return [stated(said.why, shown, Listing(about) if about else None)] if shown else []
