"""An angle whose size does not matter is known by its sine and cosine, as in “given tan α, find sin 2α”."""

from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

import sympy as sp

from workings.logic import predicates as p
from workings.logic.exams import algebra as a
from workings.logic.exams import geometry
from workings.logic.terms import subterms
from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tokens import NotationError
from workings.notation.tree import Call, Letter, Listing, Node, Relation, children, equation, letters
from workings.solver.exams.algebra.looking import calls_in, tree_of, uses_of
from workings.solver.exams.algebra.rules import Algebra
from workings.solver.exams.constraints.hooks import prepares, reads, states
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.exam import Exam

RATIOS = ("sin", "cos", "tan")
_OF_DIRECTIONS = (geometry.QUADRANT_OF, a.IS_ACUTE, a.IS_OBTUSE, a.TERMINAL_SIDE)
_PLAIN = {p.HOLDS, p.EQUALS, p.LIST, geometry.ON, *_OF_DIRECTIONS}
_HIGHEST_MULTIPLE = 3


@dataclass(frozen=True)
class Direction:
    cosine: sp.Expr
    sine: sp.Expr

    def keep_between(self, scene: Scene, low: sp.Expr, high: sp.Expr) -> None:
        """It is nearer to the middle than the ends are."""
        middle = (low + high) / 2
        scene.require(self.cosine * sp.cos(middle) + self.sine * sp.sin(middle), ">", sp.cos(high - middle))


@lru_cache(maxsize=8)
def _directions(exam: Exam) -> tuple[str, ...]:
    """The angles, if none of them is used in any way that a whole turn would change."""
    names = tuple(dict.fromkeys(name for call in calls_in(exam, *RATIOS) for name in letters(call)))
    if not exam.predicates <= _PLAIN or not all(name.islower() for name in names):
        return ()
    trees = [tree for tree in map(tree_of, exam.terms()) if tree]
    for tree in (tree_of(term) for use in uses_of(exam, *_OF_DIRECTIONS) for term in subterms(use)):
        if isinstance(tree, Letter):
            trees.remove(tree)
    return names if all(_is_periodic(tree, names) for tree in trees) else ()


def _is_periodic(node: Node, names: tuple[str, ...]) -> bool:
    if isinstance(node, Call) and node.function in RATIOS:
        return not letters(node) or _is_whole_multiple(node.arguments[0])
    if isinstance(node, Letter):
        return node.name not in names
    return bool(_ends(node)) or all(_is_periodic(each, names) for each in children(node))


def _is_whole_multiple(angle: Node) -> bool:
    try:
        value = to_sympy(angle)
    except (NotationError, KeyError):
        return False
    multiples = (value.diff(letter) for letter in value.free_symbols)
    return all(each.is_Integer and abs(each) <= _HIGHEST_MULTIPLE for each in multiples)


def _ends(node: Node) -> tuple[str, sp.Expr, sp.Expr] | None:
    """Those of an open interval that is no more than a turn long."""
    match node:
        case Relation(("∈",), (Letter(name), Call("point", (low, high)))) | Relation(
            ("<", "<"), (low, Letter(name), high)
        ) if not letters(low) and not letters(high):
            start, end = to_sympy(low), to_sympy(high)
            return (name, start, end) if 0 < end - start <= 2 * sp.pi else None
    return None


@prepares
def _introduce(scene: Scene) -> None:
    names = _directions(scene.exam)
    for number, name in enumerate(names, 1):
        scene.define(name, partial(_direction, scene, name, f"_{number}" * (len(names) > 1)))


def _direction(scene: Scene, name: str, subscript: str) -> Direction:
    sine, cosine = (scene.unknown(letter + subscript, near=(-1, 1)) for letter in "sc")
    ratios = zip((sine, cosine), RATIOS, strict=False)
    meanings = Listing(tuple(equation(from_sympy(letter), Call(ratio, (Letter(name),))) for letter, ratio in ratios))
    scene.equal(sine**2 + cosine**2, 1, Algebra.UNIT_CIRCLE, *meanings.items)
    return Direction(cosine, sine)


@reads
def _ratio(scene: Scene, node: Node) -> Any:
    if not (isinstance(node, Call) and node.function in RATIOS and letters(node) and _directions(scene.exam)):
        return NotImplemented
    known: dict[sp.Expr, sp.Expr] = {}
    for name in letters(node):
        direction = scene.named(name)
        known |= {sp.sin(sp.Symbol(name)): direction.sine, sp.cos(sp.Symbol(name)): direction.cosine}
    angle = sp.expand(to_sympy(node.arguments[0]))
    sine, cosine = (sp.expand_trig(ratio(angle)).xreplace(known) for ratio in (sp.sin, sp.cos))
    return {"sin": sine, "cos": cosine, "tan": sine / cosine}[node.function]


@states
def _within(scene: Scene, node: Node) -> Any:
    if not _directions(scene.exam) or not (ends := _ends(node)) or ends[0] not in _directions(scene.exam):
        return NotImplemented
    return scene.named(ends[0]).keep_between(scene, *ends[1:])
