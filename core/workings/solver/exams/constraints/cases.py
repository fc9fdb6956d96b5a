"""A scene for each combination of choices, with what is asked in it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import sympy as sp

from workings.notation.symbolic import from_sympy
from workings.solver.exams.constraints import hooks
from workings.solver.exams.constraints.conditions import Condition
from workings.solver.exams.constraints.conventions import Conventions
from workings.solver.exams.constraints.effort import carry_on
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.constraints.values import Asked, Impossible, members
from workings.solver.exams.exam import Exam, Value
from workings.solver.roots import Stuck

_MOST_CASES = 512  # the impossible ones too


@dataclass(frozen=True)
class Case:
    scene: Scene
    asked: tuple[Asked, ...]  # several, if the question has several answers at once
    further: tuple[Condition, ...] = ()

    @cached_property
    def parts(self) -> list[sp.Expr]:
        """Proportional parts are divided by a combination of them that is 0 only by a freak."""
        found: list[sp.Expr] = []
        for each in self.asked:
            parts = [sp.S(part) for part in each.parts]
            mixed = (sp.Rational(1009 + 313 * at**2 + 97 * at, 1013) * part for at, part in enumerate(parts))
            scale = sp.Add(*mixed) if each.proportional else 1
            found += [part / scale for part in parts]
        return found

    def given(self, *further: Condition) -> "Case":
        return replace(self, further=(*self.further, *further))


def cases(exam: Exam, conventions: Conventions | None = None) -> Iterator[Case]:
    script: list[int] = []
    for _ in range(_MOST_CASES):
        carry_on()
        scene = Scene(exam, script, conventions)
        try:
            case = _read(scene)
        except Impossible:
            pass
        else:
            yield case
        open_choices = [at for at, (taken, count) in enumerate(scene.choices) if taken + 1 < count]
        if not open_choices:
            return
        script = [taken for taken, _count in scene.choices[: open_choices[-1] + 1]]
        script[-1] += 1
    raise Stuck("there are too many cases")


def _read(scene: Scene) -> Case:
    for hook in hooks.HOOKS["prepares"]:
        hook(scene)
    for said in scene.exam.givens:
        scene.state(said.form)
    asked = tuple(_presented(scene, each) for each in members(scene.value(scene.exam.asked)))
    for hook in hooks.HOOKS["finishes"]:
        hook(scene)
    if not asked or any(sp.S(part).has(sp.nan, sp.zoo) for each in asked for part in each.parts):
        raise Impossible
    return Case(scene, asked)


def _presented(scene: Scene, value: Any) -> Asked:
    if isinstance(value, Asked):
        return value
    if (found := hooks.first("presents", scene, value)) is not NotImplemented:
        return found
    return Asked((scene.number(value),), lambda numbers: written(numbers[0]))


def written(exact: sp.Basic) -> Value:
    return Value(exact, from_sympy(exact))
