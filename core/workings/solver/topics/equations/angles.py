"""Rules for trigonometric equations."""

from collections.abc import Iterator

import sympy as sp

from workings.notation.names import TRIGONOMETRIC
from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Letter, Listing, Node, Operation, Relation, equation, walk
from workings.solver.derivation import Alternatives, Step
from workings.solver.steps.sides import difference
from workings.solver.steps.terms import ONE, TWO, ZERO, add_up, bare, bracketed, holds, multiply, write
from workings.solver.steps.tidying import NoSteps
from workings.solver.topics.equations.exercise import Setting
from workings.solver.topics.equations.masking import Mask, call, kernels
from workings.solver.topics.equations.rules import Solving
from workings.solver.topics.equations.writing import angle, either, number
from workings.solver.topics.writing import swapped

_RECIPROCALS = {"sec": "cos", "csc": "sin", "cot": "tan"}
# The square of each function is ± the square of its partner, plus a number.
_PYTHAGOREAN = {
    **{"sin": ("cos", -1, 1), "cos": ("sin", -1, 1), "tan": ("sec", 1, -1)},
    **{"sec": ("tan", 1, 1), "cot": ("csc", 1, -1), "csc": ("cot", 1, 1)},
}
_INVERSES = {"arcsin": "sin", "arccos": "cos", "arctan": "tan"}


def undo_function(line: Relation, setting: Setting) -> list[Step]:
    """sin 2x = 1/2 becomes 2x = π/6 + 2πk or 2x = 5π/6 + 2πk."""
    left, value = call(line.sides[0], *TRIGONOMETRIC), to_sympy(line.sides[1])
    if left is None or not value.is_number:
        return []
    name, inside = left.function, bare(left.arguments[0])
    if (name in ("sin", "cos") and abs(value) > 1) or (name in ("sec", "csc") and abs(value) < 1):
        return [Step(Solving.OUT_OF_RANGE if name in ("sin", "cos") else Solving.INSIDE_GAP, line, Alternatives(()))]
    if name in _RECIPROCALS and value != 0:
        other = Call(_RECIPROCALS[name], left.arguments)
        identity = equation(left, Operation("/", ONE, other))
        return [Step(Solving.RECIPROCAL, line, equation(other, number(sp.radsimp(1 / value))), identity)]
    starts, period = _angles(name, sp.radsimp(value))
    lines = (equation(inside, family(each, period, setting)) for each in starts)
    return [
        Step(Solving.ANGLES, line, either(lines), Listing((angle(period, setting.in_degrees), Letter(setting.turns))))
    ]


def undo_inverse(line: Relation, setting: Setting) -> list[Step]:
    """arcsin x = π/6 becomes x = sin(π/6)."""
    left = call(line.sides[0], *_INVERSES)
    if left is None or holds(line.sides[1], setting.unknown):
        return []
    after = equation(bare(left.arguments[0]), Call(_INVERSES[left.function], (bare(line.sides[1]),)))
    return [Step(Solving.APPLY_FUNCTION, line, after, Letter(_INVERSES[left.function]))]


def _angles(name: str, value: sp.Expr) -> tuple[list[sp.Expr], sp.Expr]:
    if name in ("tan", "cot"):
        start = sp.atan(value) if name == "tan" else sp.pi / 2
        return [start + sp.pi if start.is_negative else start], sp.pi
    start = sp.asin(value) if name == "sin" else sp.acos(value)
    if value == 0:
        return [start], sp.pi
    pair = (start, sp.pi - start if name == "sin" else 2 * sp.pi - start)
    return sorted(
        {each % (2 * sp.pi) if (each / sp.pi).is_Rational else _turned(each) for each in pair}, key=float
    ), 2 * sp.pi


def _turned(start: sp.Expr) -> sp.Expr:
    return start + 2 * sp.pi if start.is_negative else start


def family(start: sp.Expr, period: sp.Expr, setting: Setting) -> Node:
    turns = Letter(setting.turns)
    steps = multiply([angle(period, True), turns]) if setting.in_degrees else write(period * to_sympy(turns))
    return steps if start == 0 else add_up([angle(start, setting.in_degrees), steps])


def free_angle(line: Relation, setting: Setting) -> list[Step]:
    """2x = π/6 + 2πk becomes x = π/12 + πk."""
    x, k = sp.Symbol(setting.unknown), sp.Symbol(setting.turns)
    slope = difference(line).diff(x)
    if not slope.is_number or slope == 0:
        raise NoSteps
    value = sp.expand(x - difference(line) / slope)
    after = equation(Letter(setting.unknown), family(value.subs(k, 0), value.coeff(k), setting))
    return [Step(Solving.FREE_ANGLE, line, after, Letter(setting.unknown))]


def _calls(line: Relation, unknown: str) -> list[Call]:
    """Empty unless every opaque part is a trigonometric function."""
    parts = kernels(line, unknown)
    found = [each for part in parts if (each := call(part, *TRIGONOMETRIC))]
    return found if len(found) == len(parts) else []


def _square(node: Node) -> Node:
    return Operation("^", node, TWO)


def _identities(line: Relation, unknown: str) -> Iterator[tuple[Node, Node]]:
    calls = _calls(line, unknown)
    for part in calls:
        partner, sign, constant = _PYTHAGOREAN[part.function]
        if _square(part) in walk(line):
            square = _square(Call(partner, part.arguments))
            yield _square(part), Operation("-", ONE, square) if sign < 0 else add_up([square, write(sp.S(constant))])
        half = write(to_sympy(part.arguments[0]) / 2)
        half = next((each.arguments[0] for each in calls if to_sympy(each.arguments[0]) == to_sympy(half)), ZERO)
        sine, cosine = Call("sin", (half,)), Call("cos", (half,))
        if half != ZERO and part.function == "sin":
            yield part, multiply([TWO, sine, cosine])
        if half != ZERO and part.function == "cos":
            yield part, Operation("-", multiply([TWO, _square(cosine)]), ONE)
            yield part, Operation("-", ONE, multiply([TWO, _square(sine)]))


def use_identity(line: Relation, setting: Setting) -> list[Step]:
    """The identity that leaves the fewest different functions, if it is progress."""

    def merit(node: Relation) -> tuple[int, int]:
        calls = _calls(node, setting.unknown)
        return len({each.arguments for each in calls}), len(calls)

    options = [
        (swapped(line, {old: bracketed(new)}), equation(old, new)) for old, new in _identities(line, setting.unknown)
    ]
    best = min(options, key=lambda each: merit(each[0]), default=None)
    return [Step(Solving.IDENTITY, line, *best)] if best and merit(best[0]) < merit(line) else []


def to_tangent(line: Relation, setting: Setting) -> list[Step]:
    """sin x = √3 cos x becomes tan x = √3."""
    calls = sorted(_calls(line, setting.unknown), key=lambda each: each.function)
    if [each.function for each in calls] != ["cos", "sin"] or calls[0].arguments != calls[1].arguments:
        return []
    mask, tangent = Mask(calls), Mask([Call("tan", calls[0].arguments)])
    cosine, sine = map(sp.Symbol, mask.names.values())
    found = difference(mask.hide(line)).as_poly(cosine, sine)
    if not found or not found.is_homogeneous or found.degree(sine) != found.total_degree():
        return []
    after = tangent.show(equation(write(found.as_expr().subs(cosine, 1).subs(sine, cosine)), ZERO))
    divisor = calls[0] if found.total_degree() == 1 else Operation("^", calls[0], write(sp.S(found.total_degree())))
    return [Step(Solving.DIVIDE_BY_COSINE, line, after, divisor)]


def sum_to_product(line: Relation, setting: Setting) -> list[Step]:
    """sin 3x − sin x = 0 becomes 2 cos 2x sin x = 0."""
    calls = _calls(line, setting.unknown)
    if len(calls) != 2 or {each.function for each in calls} not in ({"sin"}, {"cos"}):
        return []
    mask = Mask(calls)
    u, v = map(sp.Symbol, mask.names.values())
    gap = sp.expand(difference(mask.hide(line)))
    sign = next((sign for sign in (1, -1) if gap.has(u) and sp.cancel(gap / (u + sign * v)).is_number), None)
    if sign is None:
        return []
    a, b = (to_sympy(each.arguments[0]) for each in calls)
    names = {("sin", 1): ("sin", "cos"), ("sin", -1): ("cos", "sin"), ("cos", 1): ("cos", "cos")}
    first, second = names.get((calls[0].function, sign), ("sin", "sin"))
    spread = sp.expand((a - b) / 2)
    spread = -spread if spread.could_extract_minus_sign() else spread
    product = multiply([TWO, Call(first, (write(sp.expand((a + b) / 2)),)), Call(second, (write(spread),))])
    return [Step(Solving.SUM_TO_PRODUCT, line, equation(product, ZERO))]


def sines_and_cosines(line: Relation, setting: Setting) -> list[Step]:
    """tan x = 2 sin x becomes sin x / cos x = 2 sin x."""
    changes: dict[Node, Node] = {}
    for part in _calls(line, setting.unknown):
        sine, cosine = Call("sin", part.arguments), Call("cos", part.arguments)
        quotients = {"tan": (sine, cosine), "cot": (cosine, sine), "sec": (ONE, cosine), "csc": (ONE, sine)}
        if part.function in quotients:
            top, bottom = quotients[part.function]
            changes[part] = Operation("/", top, bottom)
            changes[_square(part)] = Operation("/", top if top == ONE else _square(top), _square(bottom))
    return [Step(Solving.SINES_AND_COSINES, line, swapped(line, changes))] if changes else []


def one_sine(line: Relation, setting: Setting) -> list[Step]:
    """sin x + cos x = 1 becomes √2 sin(x + π/4) = 1."""
    calls = sorted(_calls(line, setting.unknown), key=lambda each: each.function)
    if [each.function for each in calls] != ["cos", "sin"] or calls[0].arguments != calls[1].arguments:
        return []
    mask = Mask(calls)
    cosine, sine = map(sp.Symbol, mask.names.values())
    found = difference(mask.hide(line)).as_poly(cosine, sine)
    if not found or not found.is_linear or not all(each.is_number for each in found.coeffs()):
        return []
    found *= sp.sign(found.coeff_monomial(sine))
    a, b, c = (found.coeff_monomial(each) for each in (sine, cosine, 1))
    shifted = Call("sin", (add_up([bare(calls[0].arguments[0]), angle(sp.atan(b / a), setting.in_degrees)]),))
    return [Step(Solving.ONE_SINE, line, equation(multiply([write(sp.sqrt(a**2 + b**2)), shifted]), write(-c)))]
