"""Direct, inverse and joint variation: one case gives the constant, and the question is about the other."""

from typing import cast

from workings.logic import measures as m
from workings.logic import predicates as p
from workings.logic.terms import FormError, Term
from workings.notation.tree import Letter, Listing, Node, Number, Operation, Relation, equation, letters, substitute
from workings.solver.meaning.world import CLOSINGS, World, meaning, times
from workings.solver.problem import Domain, Fact, Law

DECLARATIONS = (m.NEW_CASE,)


@meaning(m.VARIATION_CONSTANT)
def constant(world: World) -> Node:
    return world.unknown(m.VARIATION_CONSTANT(), Domain.REAL, hint="k")


def _law(world: World, subject: Term, rule: Term) -> Relation:
    tree, k = world.value(rule), constant(world)
    if isinstance(tree, Operation) and tree.operator == "/":
        return equation(
            world.value(subject), Operation("/", k if tree.left == Number("1") else times(k, tree.left), tree.right)
        )
    return equation(world.value(subject), times(k, tree))


@meaning(m.VARIES)
def varies(world: World, subject: Term, rule: Term) -> None:
    law = _law(world, subject, rule)
    world.by(Law.VARIATION, law)
    world.state(law)


def _cases(world: World, variables: set[str]) -> list[list[Relation]]:
    """The values that each case gives to the variables."""
    cases: list[list[Relation]] = [[]]
    for _, form in world.forms:
        told: tuple[Node, ...] = ()
        if form.predicate == m.NEW_CASE:
            cases.append([])
        elif form.predicate == p.EQUALS:
            told = (equation(*map(world.value, form.arguments)),)
        elif form.predicate == p.HOLDS:
            tree = world.value(form.arguments[0])
            told = tree.items if isinstance(tree, Listing) else (tree,)
        cases[-1] += [each for each in told if isinstance(each, Relation) and _variable(each) in variables]
    world.take_laws()
    return cases


def _variable(told: Relation) -> str | None:
    left, *_, right = told.sides
    return left.name if isinstance(left, Letter) and told.operators == ("=",) and not letters(right) else None


def _known_case(world: World) -> None:
    for statement in [] if world.case else world.mentions(m.VARIES):
        law = _law(world, *statement.arguments)
        variables = set(letters(law)) - set(letters(constant(world)))
        cases = _cases(world, variables)
        known = next((case for case in cases if {*map(_variable, case)} == variables), None)
        if known is None:
            continue
        values = {_variable(each) or "": each.sides[1] for each in known}
        if len(values) < len(known):
            raise FormError("a variable has two values in one case")
        for each in known:
            world.facts = _without(world.facts, each)
        after_law = next((at + 1 for at, each in enumerate(world.facts) if each.relation == law), len(world.facts))
        world.facts.insert(after_law, Fact(cast(Relation, substitute(law, values)), None, (Law.KNOWN_CASE,)))
        _keep_positive(world, law, variables)


def _without(facts: list[Fact], relation: Relation) -> list[Fact]:
    """The other case may give the same value."""
    first = next((each for each in facts if each.relation == relation), None)
    return [each for each in facts if each is not first]


def _keep_positive(world: World, law: Relation, variables: set[str]) -> None:
    """Where a letter is raised to a power, the positive root is meant: these are lengths, times and speeds."""
    asked = [each.expression for each in world.questions if isinstance(each.expression, Letter)]
    for letter in (each for each in asked if each.name in variables and each != law.sides[0]):
        world.orderings.append(Relation((">=",), (letter, Number("0"))))


CLOSINGS.append(_known_case)
