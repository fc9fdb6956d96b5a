"""Checks of the steps that rewrite an equation or work out a number."""

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Relation, letters
from workings.solver.derivation import Step
from workings.solver.exams.constraints.writing import gap_of
from workings.solver.exams.geometry.rules import Geometry
from workings.solver.steps.checks import checks


@checks(Geometry.STANDARD_FORM)
def _is_same_curve(step: Step) -> bool:
    ratio = sp.cancel(sp.expand(gap_of(step.before)) / sp.expand(gap_of(step.after)), extension=True)
    return ratio != 0 and not ratio.has(*sp.symbols("x y"))


@checks(Geometry.ELLIPSE_C, Geometry.HYPERBOLA_C)
def _is_worked_out(step: Step) -> bool:
    """In c = √(16 − 4) = 2√3, the sides without letters agree."""
    sides = step.after.sides if isinstance(step.after, Relation) else ()
    values = [to_sympy(each) for each in sides if not letters(each)]
    return all(abs(complex(each - values[0])) < 1e-9 for each in values)
