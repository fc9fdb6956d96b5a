"""Typed problems often leave the arrows off vectors. AB is read as a length, so some formulas are in doubt."""

from collections.abc import Iterator
from itertools import groupby

from workings.notation.tree import Call, Group, Letter, Negative, Node, Number, Operation, Relation, walk
from workings.solver.exams.constraints.hooks import finishes
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.geometry.notation import factors
from workings.solver.exams.geometry.survey import survey


@finishes
def _doubt_missing_arrows(scene: Scene) -> None:
    """Whoever writes an arrow in one place means a length where there is none."""
    facts = survey(scene.exam)
    if any(isinstance(each, Call) and each.function == "vector" for each in facts.nodes):
        return
    nodes = (node for tree in facts.trees if not _is_right_angle(tree) for node in walk(tree))
    if any(_may_mean_vectors(node, facts.has_coordinates) for node in nodes):
        scene.doubt()


def _is_right_angle(tree: Node) -> bool:
    match tree:
        case Relation(("=",), (product, Number("0"))):
            return len(_segments(product)) == 2
    return False


def _may_mean_vectors(node: Node, has_coordinates: bool) -> bool:
    """PA·PB, |OA + OB|, OP = OA + OB, and among coordinates AP = 2PB."""
    match node:
        case Call("abs", (inner,)):
            return sum(len(_segments(each)) for each in _terms(inner)) > 1
        case Relation(("=",), sides):
            terms = [each for side in sides for each in _terms(side)]
            segments = [each for term in terms for each in _segments(term)]
            is_divided = len(segments) == 2 and segments[0][1] == segments[1][0]
            is_scaled = any(len(list(factors(each))) > 2 for each in terms)
            return len(segments) > 2 or (has_coordinates and is_divided and is_scaled)
    return len(_segments(node)) > 1


def _terms(node: Node) -> Iterator[Node]:
    match node:
        case Operation("+" | "-", left, right):
            yield from (*_terms(left), *_terms(right))
        case Group(inner) | Negative(inner):
            yield from _terms(inner)
        case _:
            yield node


def _segments(product: Node) -> list[tuple[Node | None, ...]]:
    runs = groupby(factors(product), lambda each: isinstance(each, Letter) and each.name[0].isupper())
    return [ends for are_points, run in runs if are_points and len(ends := tuple(run)) == 2]
