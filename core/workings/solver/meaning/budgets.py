"""The most or least that an inequality allows, and the choice that makes a quadratic largest or smallest."""

from dataclasses import replace

import sympy as sp

from workings.languages import _
from workings.logic import measures as m
from workings.logic import predicates as p
from workings.logic.gloss import phrase, plural
from workings.logic.terms import Apply, FormError, Pointer, Predicate, Term, subterms
from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tree import Call, Letter, Listing, Negative, Node, Operation, equation, letters, walk
from workings.solver.meaning import amounts, goods, wholes  # noqa: F401  (their closings must come first)
from workings.solver.meaning.world import CLOSINGS, MEANINGS, World, meaning, times, total, whole
from workings.solver.problem import Domain, Fact, Law, Question, Task

DECLARATIONS = (m.EXPENSE, m.MAXIMIZED, m.MINIMIZED)
_LIMITS = (m.MOST, m.LEAST, m.MOST_WHOLE, m.LEAST_WHOLE)


@meaning(m.EXPENSES)
def expenses(world: World) -> Node:
    told = world.subjects(m.EXPENSE)
    if not told or any(part in (m.EXPENSES(), m.PROFIT()) for each in told for part in subterms(each)):
        raise FormError("the expenses are not given")
    return total([world.value(each) for each in told])


def _in_terms_of(world: World, tree: Node, letter: sp.Symbol) -> sp.Poly:
    """Each equation in turn takes out one of the other letters."""
    if any(isinstance(part, Listing) for each in (tree, *(f.relation for f in world.facts)) for part in walk(each)):
        raise FormError("a list is not one quantity")
    pending = [to_sympy(f.relation.sides[0]) - to_sympy(f.relation.sides[1]) for f in world.facts if _is_equation(f)]
    expression = to_sympy(tree)
    for _round in range(len(pending)):
        pending.sort(key=lambda each: len(each.free_symbols) or 99)
        line = sp.expand(pending.pop(0))
        others = sorted(line.free_symbols - {letter}, key=str)
        if other := next((each for each in others if line.diff(each).is_number), None):
            value = {other: sp.expand(other - line / line.diff(other))}
            expression, pending = expression.xreplace(value), [each.xreplace(value) for each in pending]
    expression = sp.expand(expression)
    if expression.free_symbols != {letter} or not expression.is_polynomial(letter):
        raise FormError("it does not depend on one quantity alone")
    return sp.Poly(expression, letter)


def _is_equation(fact: Fact) -> bool:
    return fact.relation.operators == ("=",)


def _binding(world: World, letter: Letter, is_most: bool) -> Fact:
    """The one inequality that bounds the letter on the side that is asked about."""
    found = []
    for fact in (each for each in world.facts if len(each.relation.sides) == 2 and not _is_equation(each)):
        gap = _in_terms_of(world, Operation("-", *fact.relation.sides), sp.Symbol(letter.name))
        if gap.degree() != 1:
            raise FormError("the inequality is not linear")
        if (bool(gap.LC() > 0) == fact.relation.operators[0].startswith("<")) == is_most:
            found.append(fact)
    if len(found) != 1:
        raise FormError("one inequality must set the limit")
    return found[0]


def _limit(goal: Predicate, world: World, quantity: Term) -> None:
    letter, is_most = world.value(quantity), goal in (m.MOST, m.MOST_WHOLE)
    if not isinstance(letter, Letter):
        raise FormError("a limit is found for a single quantity")
    world.take_laws()
    fact = _binding(world, letter, is_most)
    is_strict = fact.relation.operators[0] in "<>"
    boundary = Fact(equation(*fact.relation.sides), None, (Law.BOUNDARY,))
    if is_strict:  # the limit itself would break it
        world.facts[world.facts.index(fact)] = replace(
            boundary, sentence=fact.sentence, laws=(*fact.laws, Law.BOUNDARY)
        )
    else:
        world.facts.append(boundary)
    named = world.describe(quantity) if isinstance(quantity, Apply) else letter.name
    if goal in (m.MOST, m.LEAST):
        world.questions.append(Question(Task.VALUE, letter, _named_limit(named, is_most, is_strict), source=quantity))
        return
    if isinstance(quantity, Apply) and quantity.predicate == p.AMOUNT and isinstance(quantity.arguments[0], Pointer):
        world.wordings[letter.name] = lambda: _("the number of {0}").format(
            plural(phrase(quantity.arguments[0]).lower())
        )
        named = world.wordings[letter.name]()
        world.unknowns = {
            key: replace(each, meaning=named) if each.letter == letter.name else each
            for key, each in world.unknowns.items()
        }
    laws = (Law.WHOLE_BELOW if is_most else Law.WHOLE_ABOVE,)
    tree, wording = _whole(letter, is_most, is_strict), _named_limit(named, is_most, is_strict=False)
    world.questions.append(Question(Task.VALUE, tree, wording, laws, domain=Domain.NOT_NEGATIVE, source=quantity))


def _whole(limit: Node, is_most: bool, is_strict: bool) -> Node:
    if not is_strict:
        return Call("floor" if is_most else "ceil", (limit,))
    return Operation("-" if is_most else "+", Call("ceil" if is_most else "floor", (limit,)), whole(1))


def _named_limit(named: str, is_most: bool, is_strict: bool) -> str:
    if is_strict:
        return (_("the level that {0} must stay under") if is_most else _("the level that {0} must exceed")).format(
            named
        )
    if named.startswith("the "):
        return (_("the greatest {0}") if is_most else _("the least {0}")).format(named.removeprefix("the "))
    return (_("the most that {0} can be") if is_most else _("the least that {0} can be")).format(named)


def _limits(world: World) -> None:
    """These wait for the laws of the story, which link the quantity to the inequality."""
    for goal in world.mentions(*_LIMITS) if world.case == world.cases.count - 1 else []:
        _limit(goal.predicate, world, goal.arguments[0])


MEANINGS.update(dict.fromkeys(_LIMITS, World.value))


def _at_the_vertex(world: World) -> None:
    for statement in world.mentions(m.MAXIMIZED, m.MINIMIZED):
        tree = world.value(statement.arguments[0])
        letter, quadratic = _as_quadratic(world, tree)
        a, b, _c = quadratic.all_coeffs()
        if bool(a < 0) != (statement.predicate == m.MAXIMIZED):
            raise FormError("it has no such extreme")
        world.equate(
            letter, world.by(Law.VERTEX, Operation("/", Negative(from_sympy(b)), times(whole(2), from_sympy(a))))
        )


def _as_quadratic(world: World, tree: Node) -> tuple[Letter, sp.Poly]:
    others = [name for fact in world.facts for name in letters(fact.relation)]
    for name in dict.fromkeys([*letters(tree), *others]):
        try:
            if (found := _in_terms_of(world, tree, sp.Symbol(name))).degree() == 2:
                return Letter(name), found
        except FormError:
            continue
    raise FormError("only a quadratic can be made largest or smallest")


CLOSINGS += [_limits, _at_the_vertex]
