"""Answers one question, from the solutions of all its cases."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import sympy as sp

from workings.logic import predicates as p
from workings.logic.exams import general as g
from workings.logic.terms import Apply, Pointer, Predicate, Term, subterms
from workings.notation.tokens import NotationError
from workings.notation.tree import letters
from workings.solver.exams.constraints import telling
from workings.solver.exams.constraints.cases import Case, cases, written
from workings.solver.exams.constraints.conventions import Convention, Conventions
from workings.solver.exams.constraints.effort import limited_effort
from workings.solver.exams.constraints.extremes import fixed_by_given_extreme, utmost, where_utmost, with_given_extreme
from workings.solver.exams.constraints.fitting import in_letters
from workings.solver.exams.constraints.hooks import means
from workings.solver.exams.constraints.naming import key_of
from workings.solver.exams.constraints.ranges import spans
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.constraints.settling import Finding, Unsettled, findings
from workings.solver.exams.constraints.values import Impossible, Several, members
from workings.solver.exams.exam import Exam, Value, Worked
from workings.solver.outcome import Verdict
from workings.solver.roots import Stuck

_SIGNS = {g.MIN_OF: 1, g.MAX_OF: -1}


def answer(exam: Exam) -> Worked:
    with limited_effort():
        try:
            return _by_convention(exam)
        except Unsettled:
            return Worked(Verdict.OPEN)
        except (np.linalg.LinAlgError, OverflowError, ZeroDivisionError, NotationError) as error:
            raise Stuck("the numbers cannot be worked with") from error


def _by_convention(exam: Exam) -> Worked:
    """A convention gives way to facts that contradict it. An answer that turns on an order is not checked."""
    worked = _answer(exam, conventions := Conventions())
    for convention in Convention:
        if worked.verdict is Verdict.NO_SOLUTION and convention in conventions.relied_on:
            worked = _answer(exam, conventions := conventions.without(convention))
    if worked.checked and Convention.ORDER in conventions.relied_on - conventions.waived:
        return replace(worked, checked=_has_no_other(exam, conventions.without(Convention.ORDER), worked))
    return worked


def _has_no_other(exam: Exam, conventions: Conventions, worked: Worked) -> bool:
    try:
        return {each.exact for each in _answer(exam, conventions).values} <= {each.exact for each in worked.values}
    except (Stuck, Unsettled):
        return False


def _answer(exam: Exam, conventions: Conventions) -> Worked:
    every = list(cases(exam, conventions))
    goal = every[0].scene.goal if every else None
    if goal in (g.RANGE_OF, *_SIGNS):
        every = [each for case in every for each in _free_to_move(case)]
    if goal == g.RANGE_OF:
        return _range(every)
    try:
        found = utmost(every, _SIGNS[goal]) if goal in _SIGNS else _findings(every)
    except Unsettled:
        if goal:
            raise
        return _in_letters(every)
    if not found:
        return Worked(Verdict.NO_SOLUTION)
    values = _values(found, in_order=isinstance(exam.asked, Apply) and exam.asked.predicate == p.LIST)
    is_sure = all(each.is_sure and not each.case.scene.is_doubtful for each in found)
    if goal == g.COUNT_OF:
        return Worked(
            Verdict.SOLVED, (written(sp.Integer(len(values))),), is_sure, partial(telling.counted, found, values)
        )
    steps = partial(telling.steps, found, _SIGNS.get(goal, 0) if goal else 0)
    return Worked(Verdict.SOLVED, values, is_sure, steps, at_once=len(values) == len(found[0].values))


def _in_letters(every: Sequence[Case]) -> Worked:
    """Never checked, since a fact that was missed would leave a letter free too."""
    found = [(case, values) for case in every if (values := in_letters(case))]
    values = tuple(dict.fromkeys(value for _case, values in found for value in values))
    if not values:
        raise Unsettled
    return Worked(Verdict.SOLVED, values, False, partial(telling.fitted, found[0][0], values))


def _free_to_move(case: Case) -> list[Case]:
    """A case for each number whose range or extreme is asked for."""
    scene = case.scene
    if scene.aim and scene.aim != (case.parts[0], _SIGNS.get(scene.goal or g.RANGE_OF)):
        raise Stuck("one extreme is asked for at another")
    fixed = fixed_by_given_extreme(case) if scene.bound else [case]
    return [replace(each, asked=(asked,)) for each in fixed for asked in case.asked]


def _findings(every: Sequence[Case]) -> list[Finding]:
    if any(case.scene.aim for case in every):
        return where_utmost(every)
    if any(case.scene.bound for case in every):
        return [each for case in every for each in with_given_extreme(case)]
    return _plain_findings(every)


def _plain_findings(every: Sequence[Case]) -> list[Finding]:
    count = 56 if len(every) <= 8 else 28
    found = [each for case in every for each in findings(case, count)]
    return found or [each for case in every[:8] for each in findings(case, 160)]


def _values(found: Sequence[Finding], in_order: bool) -> tuple[Value, ...]:
    """Each once. But asked for a and b, both are given even if they are equal."""
    if in_order:
        return tuple(value for values in dict.fromkeys(each.values for each in found) for value in values)
    values = list({value.exact: value for each in found for value in each.values}.values())
    return tuple(
        sorted(values, key=lambda value: float(value.exact) if getattr(value.exact, "is_comparable", 0) else 0)
    )


def _range(every: Sequence[Case]) -> Worked:
    try:
        found = _plain_findings(every)
    except Unsettled:
        return _intervals(every)
    if not found:
        return Worked(Verdict.NO_SOLUTION)
    # A range that is only a few values is more often a sign of a misreading.
    return Worked(Verdict.SOLVED, _values(found, in_order=False), False, partial(telling.steps, found))


def _intervals(every: Sequence[Case]) -> Worked:
    if any(case.scene.integers for case in every):
        raise Stuck("a range over whole numbers")
    pieces = [(case, span) for case in every for span in spans(case.scene, case.parts[0], case.further)]
    if not (taken := sp.Union(*(span.values for _case, span in pieces))):
        raise Stuck("the range cannot be followed")
    is_sure = all(span.low.is_sure and span.high.is_sure and not case.scene.is_doubtful for case, span in pieces)
    steps = partial(telling.ranged, pieces[0][0], written(taken))
    return Worked(Verdict.SOLVED, (written(taken),), is_sure and not _says_nothing(taken), steps)


def _says_nothing(taken: sp.Set) -> bool:
    """Every positive number, say. That is what comes of a condition that was meant for all values, not for some."""
    return isinstance(taken.closure, sp.Interval) and all(
        end in (-sp.oo, 0, 1, sp.oo) and end not in taken for end in (taken.inf, taken.sup)
    )


def _is_asked(scene: Scene, term: Term) -> bool:
    return term == scene.exam.asked and not any(term in subterms(said.form) for said in scene.exam.givens)


@means(g.RANGE_OF, raw=True)
def _range_of(scene: Scene, term: Term) -> Any:
    if not _is_asked(scene, g.RANGE_OF(term)):
        raise Stuck("a range is given")
    scene.goal = g.RANGE_OF
    return _numbers(scene, term)


def _numbers(scene: Scene, term: Term) -> Several:
    """An angle, for one, would otherwise be presented by its cosine."""
    return Several(tuple(map(scene.number, members(scene.value(term)))))


@means(g.COUNT_OF, raw=True)
def _count_of(scene: Scene, term: Term) -> Any:
    if not _is_asked(scene, g.COUNT_OF(term)):
        raise Stuck("a count is given")
    scene.goal = g.COUNT_OF
    return scene.value(term)


def _extreme_of(predicate: Predicate, scene: Scene, term: Term) -> Any:
    whole = predicate(term)
    if _is_asked(scene, whole):
        scene.goal = predicate
        return _numbers(scene, term)
    telling_of = [said for said in scene.exam.givens if any(_is_extreme(each) for each in subterms(said.form))]
    rest = tuple(said for said in scene.exam.givens if said not in telling_of)
    taken = {name for said in rest for name in _names(said.form)} | _names(term)
    if all(_only_names(said.form, taken) for said in telling_of):
        return _worked_out(scene, Exam(rest, whole))
    if scene.bound:
        raise Stuck("two extremes are given")
    level = scene.unknown("m")
    scene.bound = (scene.number(scene.value(term)), level, _SIGNS[predicate])
    return level


for _predicate in _SIGNS:
    means(_predicate, raw=True)(lambda scene, term, predicate=_predicate: _extreme_of(predicate, scene, term))


def _is_extreme(term: Term) -> bool:
    return isinstance(term, Apply) and term.predicate in _SIGNS


def _names(term: Term) -> set[str]:
    pointers = (each for each in subterms(term) if isinstance(each, Pointer))
    return {name for each in pointers for name in (letters(each.token.tree) if each.token.tree else (each.key,))}


def _only_names(fact: Apply, taken: set[str]) -> bool:
    """Whether it does no more than give an extreme a new name: the greatest value is M."""
    return fact.predicate == p.EQUALS and any(key_of(side) not in (None, *taken) for side in fact.arguments)


def _worked_out(scene: Scene, exam: Exam) -> sp.Basic:
    worked = _answer(exam, scene.conventions)
    if not worked.values:
        raise Impossible
    if not worked.checked:
        scene.doubt()
    scene.story.append(worked.steps)
    return worked.values[0].exact
