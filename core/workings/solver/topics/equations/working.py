"""One equation, worked down to its candidates. Squaring and the laws of logarithms may bring in false ones."""

from functools import lru_cache

import sympy as sp

from workings.notation.names import TRIGONOMETRIC
from workings.notation.symbolic import to_sympy
from workings.notation.tree import Letter, Node, Relation, equation, letters
from workings.solver.derivation import Alternatives, Move, Step
from workings.solver.roots import plainest
from workings.solver.steps import quadratics, sides
from workings.solver.steps.equations import cases, decide, is_isolated, simplify_value
from workings.solver.steps.terms import ZERO, holds, same_form, write
from workings.solver.steps.tidying import STEP_LIMIT, NoSteps, end_of
from workings.solver.topics.equations import angles, logarithms, polynomials, radicals
from workings.solver.topics.equations.exercise import Setting
from workings.solver.topics.equations.masking import Mask, call, kernels, unworked
from workings.solver.topics.equations.polynomials import Rule, first_of, plain
from workings.solver.topics.equations.rules import Solving
from workings.solver.topics.equations.writing import either, number

_DEEPEST = 6  # cases within cases


@lru_cache(maxsize=64)
def work(line: Relation, setting: Setting, depth: int = 0) -> tuple[Step, ...]:
    """The last line has the unknown alone, or lists such lines, or is always true. Raises NoSteps otherwise."""
    steps: list[Step] = []
    state: Node = line
    while isinstance(state, Relation):
        is_solved = is_isolated(state, setting.unknown)
        found = _simplified(state) if is_solved else _advance(state, setting)
        if is_solved and not found:
            return tuple(steps)
        if not found or len(steps) > STEP_LIMIT or depth > _DEEPEST:
            raise NoSteps
        steps += found
        if steps[-1].move is Move.ALWAYS_TRUE:
            return tuple(steps)
        state = steps[-1].after
    return (*steps, *_solve_cases(state, setting, depth + 1))


def _solve_cases(state: Node, setting: Setting, depth: int) -> list[Step]:
    worked = [(case, list(work(case, setting, depth))) for case in cases(state)]
    substeps = tuple(step for _, steps in worked for step in steps)
    if any(step.move is Move.ALWAYS_TRUE for step in substeps):
        raise NoSteps
    after = either(end for case, steps in worked for end in cases(end_of(steps, case)))
    return [Step(Solving.SOLVE_CASES, state, after, substeps=substeps)] if substeps else []


def _simplified(line: Relation) -> list[Step]:
    """A value with a logarithm in it stays as the rules wrote it, unless it is rational."""
    written, value = line.sides[1], to_sympy(line.sides[1])
    if letters(written):
        mask = Mask(unworked(line))
        return [] if value.has(sp.pi) else mask.shown(filter(None, [simplify_value(mask.hide(line))]))
    if not unworked(written) and not value.has(sp.I):
        return list(filter(None, [simplify_value(line)]))
    simplest = number(plainest(value)) if plainest(value).is_Rational or value.has(sp.I) else written
    return [] if same_form(written, simplest) else [Step(Move.CALCULATE, line, equation(line.sides[0], simplest))]


def _advance(line: Relation, setting: Setting) -> list[Step]:
    if holds(line, setting.turns):
        return angles.free_angle(line, setting)
    if kernels(line, setting.unknown):
        return first_of(_RULES, line, setting)
    mask = Mask(unworked(line) if holds(line, setting.unknown) else ())
    return mask.shown(polynomials.advance(mask.hide(line), setting))


def masked(rule: Rule, line: Relation, setting: Setting, part: Node) -> list[Step]:
    """Apply a rule of plain algebra with one opaque part in the role of the unknown."""
    mask = Mask([*kernels(line, setting.unknown), *unworked(line)])
    return mask.shown(rule(mask.hide(line), Setting(mask.names[part], setting.method)))


def _in_one_part(line: Relation, setting: Setting) -> list[Step]:
    """2 sin²x + sin x = 1 is solved for sin x."""
    parts = kernels(line, setting.unknown)
    if len(parts) > 1 or holds(Mask(parts).hide(line), setting.unknown):
        return []
    return masked(polynomials.advance, line, setting, parts[0])


def _isolate_part(line: Relation, setting: Setting) -> list[Step]:
    """x − √(x + 7) = 5 becomes −√(x + 7) = 5 − x."""
    part = kernels(line, setting.unknown)[0]
    mask = Mask(kernels(line, setting.unknown))
    is_wanted = radicals.radical(part) or call(part, "abs") or not holds(mask.hide(line), setting.unknown)
    is_linear = sp.degree(sides.difference(mask.hide(line)).as_numer_denom()[0], sp.Symbol(mask.names[part])) <= 1
    if call(part, *TRIGONOMETRIC) or not is_wanted or not is_linear:
        return []
    return masked(polynomials.isolate, line, setting, part)


def _clear_fractions(line: Relation, setting: Setting) -> list[Step]:
    found = (masked(plain(sides.clear_fractions), line, setting, each) for each in kernels(line, setting.unknown))
    return next(filter(None, found), [])


def _factor_parts(line: Relation, setting: Setting) -> list[Step]:
    """2 sin x cos x = sin x becomes 2 sin x cos x − sin x = 0, and then sin x (2 cos x − 1) = 0."""
    mask = Mask([*kernels(line, setting.unknown), *unworked(line)])
    gap = sp.expand(sides.difference(mask.hide(line)))
    if not gap.is_polynomial():
        return []
    product = equation(mask.show(write(sp.factor(gap))), ZERO)
    if not quadratics.zero_product(product, setting.unknown):
        return []
    steps = [] if line.sides[1] == ZERO else [Step(Move.STANDARD_FORM, line, equation(mask.show(write(gap)), ZERO))]
    return [*steps, Step(Move.FACTOR, end_of(steps, line), product)]


def _tidy(line: Relation, setting: Setting) -> list[Step]:
    return masked(polynomials.tidy, line, setting, kernels(line, setting.unknown)[0])


def _cancel_parts(line: Relation, setting: Setting) -> list[Step]:
    """Drops a part that is the same on both sides."""
    mask = Mask(kernels(line, setting.unknown))
    hidden = mask.hide(line)
    gap = sp.expand(sides.difference(hidden))
    gone = [Letter(name) for name in mask.names.values() if not gap.has(sp.Symbol(name))]
    return [Step(Move.STANDARD_FORM, line, equation(mask.show(write(gap)), ZERO))] if gone else []


_RULES: tuple[Rule, ...] = (
    plain(decide),
    plain(sides.swap_sides),
    plain(quadratics.zero_product),
    radicals.undo_radical,
    radicals.split_absolute,
    logarithms.like_bases,
    logarithms.take_logarithms,
    logarithms.undo_logarithm,
    logarithms.combine_logarithms,
    angles.undo_function,
    angles.undo_inverse,
    _in_one_part,
    radicals.in_powers,
    logarithms.in_powers,
    radicals.raise_sides,
    _clear_fractions,
    _tidy,
    _cancel_parts,
    _factor_parts,
    angles.use_identity,
    angles.to_tangent,
    angles.sum_to_product,
    angles.one_sine,
    angles.sines_and_cosines,
    _isolate_part,
)


def candidates(line: Relation, setting: Setting) -> list[Relation]:
    """The lines that the rules end with. Raises NoSteps if the equation is always true."""
    steps = list(work(line, setting))
    if steps and steps[-1].move is Move.ALWAYS_TRUE:
        raise NoSteps
    return cases(end_of(steps, line)) if end_of(steps, line) != Alternatives(()) else []
