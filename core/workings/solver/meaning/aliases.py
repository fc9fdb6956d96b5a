"""Unknowns that are one quantity under two names share a letter, so that no line says only y = w."""

from dataclasses import replace
from typing import cast

from workings.languages import ENGLISH, speaking
from workings.logic import predicates as p
from workings.notation.tree import Letter, Node, Relation, letters, substitute
from workings.solver.meaning.world import World
from workings.solver.problem import Fact, Law


def merge_aliases(world: World) -> None:
    _rename(world, world.aliases)
    while found := next(((fact, pair) for fact in world.facts if (pair := _pair(world, fact))), None):
        fact, (kept, dropped) = found
        world.facts.remove(fact)
        _rename(world, {dropped.name: kept})
        _credit(world, kept, fact.laws)


def _rename(world: World, names: dict[str, Node]) -> None:
    def renamed(tree: Node) -> Relation:
        return cast(Relation, substitute(tree, names))

    world.facts = [replace(each, relation=renamed(each.relation)) for each in world.facts]
    world.orderings = [renamed(each) for each in world.orderings]
    world.questions = [replace(q, expression=q.expression and renamed(q.expression)) for q in world.questions]


def _pair(world: World, fact: Fact) -> tuple[Letter, Letter] | None:
    """The letter to keep and the one to drop. What a sentence says outright stays an equation."""
    left, *_, right = fact.relation.sides
    if fact.sentence is not None or fact.relation.operators != ("=",) or left == right or world.details:
        return None
    if not (isinstance(left, Letter) and isinstance(right, Letter)):
        return None
    domains = {each.letter: each.domain for each in world.unknowns.values()}
    asked = [each.expression for each in world.questions]
    if left.name not in domains or domains[left.name] != domains.get(right.name) or (left in asked and right in asked):
        return None
    with speaking(ENGLISH):  # which letter stays decides the order of the values, and that must be the same in Chinese
        meanings = {each.name: world.wordings[each.name]() for each in (left, right)}

    def clumsiness(letter: Letter) -> tuple[bool, bool, int]:
        return letter not in asked, meanings[letter.name] == p.WHOLE.gloss, len(meanings[letter.name])

    return (right, left) if clumsiness(right) < clumsiness(left) else (left, right)


def _credit(world: World, letter: Letter, laws: tuple[Law, ...]) -> None:
    """The reason for the merging is told with the last fact that depends on it, or else with the question."""
    places = [at for at, each in enumerate(world.facts) if letter.name in letters(each.relation)]
    if places:
        fact = world.facts[places[-1]]
        world.facts[places[-1]] = replace(fact, laws=(*fact.laws, *laws))
    else:
        world.questions = [replace(each, laws=(*laws, *each.laws)) for each in world.questions]
