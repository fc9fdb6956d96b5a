"""Periods and amplitudes of trigonometric functions."""

import numpy as np
import sympy as sp
from sympy.simplify.fu import TR8

from workings.solver.exams.analysis.cutting import edges, is_wavy, marks
from workings.solver.exams.analysis.naming import tidy
from workings.solver.exams.analysis.numeric import X, generic, is_always_zero, is_true, value
from workings.solver.exams.analysis.profiles import Function
from workings.solver.roots import Stuck

_TRIALS = np.linspace(-19.3, 21.7, 61)


def period(function: Function) -> sp.Expr:
    """The least whole fraction of the parts' common period after which the graph, gaps included, repeats."""
    waves = [each for each in function.body.atoms(sp.sin, sp.cos, sp.tan, sp.cot) if each.has(X)]
    speeds = sorted((each.args[0].diff(X) for each in waves), key=sp.default_sort_key)
    if not speeds or speeds[0].has(X) or not all((each / speeds[0]).is_Rational for each in speeds):
        raise Stuck
    common = 2 * sp.pi * sp.ilcm(1, *((each / speeds[0]).q for each in speeds)) / sp.Abs(speeds[0])
    env = generic(function.symbols)
    gaps = [at for each in (*edges(function.inputs), *edges(function.body)) for at in marks(each, env, (-7, 7))]
    places = np.concatenate([_TRIALS, gaps])

    def graph(shift: float) -> np.ndarray:
        moved = {**env, X: places + shift}
        return np.where(is_true(function.inputs, moved), value(function.body, moved), np.nan)

    start, length = graph(0), float(value(common, env))
    parts = [n for n in range(1, 25) if np.allclose(start, graph(length / n), atol=1e-7, equal_nan=True)]
    if not parts or parts[-1] == 24:
        raise Stuck
    return common / parts[-1]


def single_wave(function: Function) -> tuple[sp.Expr, sp.Expr, sp.Expr] | None:
    """The same function as a sin ωx + b cos ωx + c, then its amplitude and c."""
    if function.inputs != sp.true or not is_wavy(function.body):
        return None
    middle, waves = sp.expand(TR8(sp.expand(TR8(sp.expand(function.body))))).as_independent(X, as_Add=True)
    parts: dict[sp.Expr, sp.Matrix] = {}
    for term in sp.Add.make_args(waves):
        size, wave = term.as_independent(X, as_Add=False)
        if not isinstance(wave, sp.sin | sp.cos) or (speed := wave.args[0].diff(X)).has(X):
            return None
        side = -1 if speed.could_extract_minus_sign() else 1
        own = sp.Matrix([side * wave.diff(X) / speed, wave]).xreplace({X: sp.S.Zero}) * size
        parts[side * speed] = parts.get(side * speed, sp.zeros(2, 1)) + own
    left = [(speed, *pair) for speed, pair in parts.items() if not all(map(is_always_zero, pair))]
    if len(left) != 1:
        return None
    speed, a, b = left[0]
    square = sp.trigsimp(sp.expand(a**2 + b**2)) if (a**2 + b**2).free_symbols else tidy(a**2 + b**2)
    return tidy(a) * sp.sin(speed * X) + tidy(b) * sp.cos(speed * X) + middle, tidy(sp.sqrt(square)), middle
