"""Reads a problem's forms in order and states the result in algebra, as a teacher would set it up."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from workings.logic import predicates as p
from workings.logic.declaring import TOPICAL
from workings.logic.terms import Apply, Forms
from workings.notation.tree import Letter, Node, Number, Operation, Relation, letters, map_children, substitute
from workings.solver.meaning import ages, amounts, cases, comparing, figures, general, goods, motion, numbers, wholes  # noqa: F401

from workings.solver.meaning import budgets, growth, phrases, trade, units, variation  # noqa: F401  # isort: skip
from workings.solver.meaning.aliases import merge_aliases
from workings.solver.meaning.degrees import drop_degree_signs
from workings.solver.meaning.spelling import with_plurals
from workings.solver.meaning.world import CLOSINGS, MEANINGS, Choices, World
from workings.solver.problem import Fact, Law, Problem, Question, Task

# Statements that state no equation themselves: other meanings look them up.
DECLARATIONS = (
    *cases.DECLARATIONS,
    *numbers.DECLARATIONS,
    *amounts.DECLARATIONS,
    *motion.DECLARATIONS,
    *figures.DECLARATIONS,
    *budgets.DECLARATIONS,
    *growth.DECLARATIONS,
    *phrases.DECLARATIONS,
    *variation.DECLARATIONS,
)
_SPARE_LETTERS = "xyzabcdfghkmnpqrstuvw"  # e, i, l and o are too easily misread


def assemble(sentences: Sequence[Forms], choices: Choices) -> Problem:
    world = World(with_plurals(sentences), choices)
    for moment, (_, form) in enumerate(world.forms):
        world.moment, world.case = moment, world.cases.at(moment)
        for each in [form] if form.predicate in (p.FIND, p.SAME) else general.for_each(world, form):
            if isinstance(each, Apply) and each.predicate in TOPICAL:
                world.details.append(general.detail(world, each))
            elif isinstance(each, Apply) and each.predicate not in DECLARATIONS:
                MEANINGS[each.predicate](world, *each.arguments)
    world.moment = len(world.forms)
    for case in range(world.cases.count):
        world.case = case
        for closing in CLOSINGS:
            closing(world)
    merge_aliases(world)
    drop_degree_signs(world)
    return _stated(world)


def _stated(world: World) -> Problem:
    givens, facts = _givens(world)
    values = {letter: fact.relation.sides[1] for letter, fact in givens.items()}
    trees = [fact.relation for fact in facts] + [each.expression for each in world.questions if each.expression]
    used = {letter for tree in trees for letter in letters(substitute(tree, values))}
    names = _letters(world, used)
    values |= {old: Letter(new) for old, new in names.items()}

    def stated(tree: Node) -> Node:
        return _juxtaposed(substitute(tree, values))

    def laws(tree: Node, own: tuple[Law, ...]) -> tuple[Law, ...]:
        borrowed = [law for letter in letters(tree) if letter in givens for law in givens[letter].laws]
        return tuple(dict.fromkeys([*own, *borrowed]))

    unknowns = tuple(
        replace(each, letter=names[each.letter]) for each in world.unknowns.values() if each.letter in used
    )
    facts = [Fact(cast(Relation, stated(f.relation)), f.sentence, laws(f.relation, f.laws)) for f in facts]
    questions = [
        replace(each, expression=stated(each.expression), laws=laws(each.expression, each.laws))
        if each.expression
        else each
        for each in world.questions
    ]
    implied = [Question(Task.VALUE, Letter(each.letter), each.meaning) for each in unknowns] or [
        Question(Task.UNKNOWNS)
    ]
    orderings = tuple(dict.fromkeys(cast(Relation, stated(each)) for each in world.orderings))
    asked, details = tuple(dict.fromkeys(questions or implied)), tuple(dict.fromkeys(world.details))
    return Problem(unknowns, _distinct(facts), asked, world.places, orderings, details)


def _givens(world: World) -> tuple[dict[str, Fact], list[Fact]]:
    """Sets apart the facts that give a quantity outright, such as a price, so that they can be filled in."""
    asked = {each.expression for each in world.questions}
    givens: dict[str, Fact] = {}
    rest = []
    for fact in world.facts:
        left, right = fact.relation.sides[0], fact.relation.sides[-1]
        is_outright = fact.relation.operators == ("=",) and not letters(right) and left not in asked
        if is_outright and isinstance(left, Letter) and left.name in world.hints and left.name not in givens:
            givens[left.name] = fact
        else:
            rest.append(fact)
    return givens, rest


def _letters(world: World, used: set[str]) -> dict[str, str]:
    taken = used - set(world.hints)
    names: dict[str, str] = {}
    for old, hint in world.hints.items():
        if old in used:
            wishes = [each for each in hint if each in _SPARE_LETTERS or each in "LABC"]
            names[old] = next((each for each in (*wishes, *_SPARE_LETTERS) if each not in taken), f"x_{len(names)}")
            taken.add(names[old])
    return names


def _distinct(facts: list[Fact]) -> tuple[Fact, ...]:
    """Drops what is said twice, and what says nothing, such as 5 = 5, unless the student wrote it."""
    first: dict[Relation, Fact] = {}
    for fact in facts:
        left, *_, right = fact.relation.sides
        if fact.relation.span or fact.relation.operators != ("=",) or left != right:
            first.setdefault(fact.relation, fact)
    return tuple(first.values())


def _juxtaposed(tree: Node) -> Node:
    """2 × x becomes 2x, and t × 5 becomes 5t; what the student wrote stays as it was."""
    if tree.span is not None:
        return tree
    tree = map_children(tree, _juxtaposed)
    if isinstance(tree, Operation) and tree.operator == "*" and tree.right == Number("1") and not tree.right.span:
        return tree.left  # 2/5 of the whole job
    if not isinstance(tree, Operation) or tree.operator != "*" or not letters(tree):
        return tree
    left, right = (tree.left, tree.right) if letters(tree.right) else (tree.right, tree.left)
    starts_with_a_number = isinstance(right, Operation) and right.operator in "·*/"
    return Operation("·" if isinstance(left, Number | Letter) and not starts_with_a_number else "*", left, right)
