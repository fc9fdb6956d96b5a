"""Where ° is only a unit, as in (9/5)c + 32 with c = 65°, and must not be turned into radians."""

from dataclasses import replace
from typing import cast

from workings.notation.tree import Call, Constant, Letter, Listing, Node, Number, Relation, letters, map_children, walk
from workings.solver.meaning.world import World
from workings.solver.steps.terms import terms


def _is_in_degrees(node: Node) -> bool:
    return isinstance(node, Call) and node.function == "degrees"


def _without_degrees(node: Node) -> Node:
    if isinstance(node, Call) and _is_in_degrees(node):
        return node.arguments[0]
    return map_children(node, _without_degrees)


def _is_plain_number(term: Node) -> bool:
    parts = list(walk(term))
    return not letters(term) and not any(map(_is_in_degrees, parts)) and any(isinstance(n, Number) for n in parts)


def _is_a_unit(everything: Node) -> bool:
    """Nothing calls for an angle, and a letter that is given in degrees is added to a plain number."""
    parts = list(walk(everything))
    if any(each == Constant("pi") or (isinstance(each, Call) and not _is_in_degrees(each)) for each in parts):
        return False
    told = (each.sides for each in parts if isinstance(each, Relation))
    names = {a.name for a, *_, b in told if isinstance(a, Letter) and any(map(_is_in_degrees, walk(b)))}
    sums = (terms(each) for each in parts if not isinstance(each, Relation | Listing) and names & {*letters(each)})
    return any(any(map(_is_plain_number, each)) for each in sums)


def drop_degree_signs(world: World) -> None:
    asked = (each.expression for each in world.questions if each.expression)
    if world.details or any(each.goal for each in world.questions):
        return
    if _is_a_unit(Listing((*(each.relation for each in world.facts), *asked))):
        world.facts = [replace(f, relation=cast(Relation, _without_degrees(f.relation))) for f in world.facts]
        world.questions = [
            replace(each, expression=each.expression and _without_degrees(each.expression)) for each in world.questions
        ]
