"""The state that builds up while a problem's forms are read in order, and the registry of meanings."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import reduce
from typing import Literal, TypeVar

from workings.languages import _
from workings.logic import predicates as p
from workings.logic.gloss import phrase
from workings.logic.terms import Apply, FormError, Forms, Pointer, Predicate, Term, subterms
from workings.notation.tree import Letter, Node, Number, Operation, Relation, equation
from workings.solver.meaning.cases import Cases
from workings.solver.meaning.telling import in_order
from workings.solver.meaning.things import parts, words
from workings.solver.problem import Detail, Domain, Fact, Law, Question, Unknown

# A meaning is called with the world and the predicate's arguments. A quantity's gives a tree; a statement's gives None.
MEANINGS: dict[Predicate, Callable[..., Node | None]] = {}
# Called once all the forms are read, for laws that need the whole story.
CLOSINGS: list[Callable[[World], None]] = []
# For a quantity that takes a thing: the things that `All` and `Each` range over.
RANGES: dict[Predicate, Callable[[World], list[Term]]] = {}
# For a quantity that takes a group: the members that a question about the whole group asks for.
SPREADS: dict[Predicate, Callable[[World, Term], list[Term]]] = {}
# For a quantity whose name depends on the rest of the problem: a better one than its gloss, or an empty string.
WORDINGS: dict[Predicate, Callable[..., str]] = {}

Meaning = TypeVar("Meaning", bound=Callable[..., Node | None])


def meaning(predicate: Predicate) -> Callable[[Meaning], Meaning]:
    def register(function: Meaning) -> Meaning:
        MEANINGS[predicate] = function
        return function

    return register


@dataclass(frozen=True)
class Choices:
    """What the text leaves unsaid. The plain reading is tried first."""

    assume: bool = False  # use the usual assumptions: nothing at the start, equally long trips
    first_is_largest: bool = False


@dataclass(frozen=True)
class Event:
    thing: Term
    size: Node
    sign: Literal["+", "-"]
    moment: int


class World:
    def __init__(self, sentences: Sequence[Forms], choices: Choices) -> None:
        self.choices = choices
        self.forms = in_order(sentences)
        self.moment = 0  # the place in `forms` that is being read
        self.cases = Cases([form for _number, form in self.forms])
        self.case = 0  # the stage or alternative that is being read
        self.unknowns: dict[Hashable, Unknown] = {}
        self.hints: dict[str, str] = {}  # the letters that would suit each unknown
        self.wordings: dict[str, Callable[[], str]] = {}  # each unknown's meaning, in whatever language is spoken
        self.aliases: dict[str, Node] = {}  # unknowns that are said to be the same share a letter
        self.facts: list[Fact] = []
        self.questions: list[Question] = []
        self.details: list[Detail] = []
        self.orderings: list[Relation] = []
        self.events: list[Event] = []
        self.places: int | None = None
        self._laws: list[Law] = []
        self._mentions: dict[tuple[str, ...], list[tuple[int, Apply]]] = {}
        self._applied = [
            (moment, term)
            for moment, (_number, form) in enumerate(self.forms)
            for term in subterms(form)
            if isinstance(term, Apply)
        ]

    @contextmanager
    def in_case(self, case: int) -> Iterator[None]:
        current, self.case = self.case, case
        yield
        self.case = current

    def has_happened(self, moment: int) -> bool:
        return self.cases.at(moment) in self.cases.stages(self.case)

    def mentions(self, *predicates: Predicate) -> list[Apply]:
        """Every use of these predicates, anywhere in the problem."""
        return [term for _, term in self.timed_mentions(*predicates)]

    def timed_mentions(self, *predicates: Predicate) -> list[tuple[int, Apply]]:
        names = tuple(each.name for each in predicates)
        if names not in self._mentions:
            self._mentions[names] = [(moment, term) for moment, term in self._applied if term.predicate.name in names]
        return list(self._mentions[names])

    def subjects(self, *predicates: Predicate) -> list[Term]:
        return [term.arguments[0] for term in self.mentions(*predicates)]

    def says(self, predicate: Predicate, name: Term) -> Apply | None:
        return next((term for term in self.mentions(predicate) if words(term.arguments[0]) == words(name)), None)

    def parts(self, attribute: Predicate, name: Term) -> list[Term]:
        return parts(name, RANGES[attribute](self))

    def value(self, term: Term) -> Node:
        found = term.token.tree if isinstance(term, Pointer) else MEANINGS[term.predicate](self, *term.arguments)
        if found is None:
            raise FormError(f"{phrase(term)} is not a quantity")
        return found

    def describe(self, term: Apply) -> str:
        wording = WORDINGS.get(term.predicate)
        return (wording and wording(self, *term.arguments)) or phrase(term)

    def count(self, term: Term, most: int) -> int:
        tree = self.value(term)
        if not isinstance(tree, Number) or tree.value.denominator != 1 or tree.value > most:
            raise FormError(f"{phrase(term)} is not a whole number up to {most}")
        return int(tree.value)

    def unknown(
        self,
        term: Apply,
        domain: Domain = Domain.NOT_NEGATIVE,
        hint: str = "",
        key: Hashable = None,
        wording: Callable[[], str] | None = None,
    ) -> Letter:
        """The letter for a quantity. Letters are provisional until the problem is assembled."""
        case = self.cases.last_set(term, self.case)
        key = (term.predicate, case, key if key is not None else tuple(map(words, term.arguments)))

        def worded() -> str:
            text = wording() if wording else self.describe(term)
            return _("{0} in case {1}").format(text, case + 1) if case else text

        if key not in self.unknowns:
            self.unknowns[key] = Unknown(f"?{len(self.unknowns)}", worded(), domain, term)
            self.wordings[self.unknowns[key].letter] = worded
            initials = [each.key[0] for each in subterms(term) if isinstance(each, Pointer)]
            self.hints[self.unknowns[key].letter] = hint or "".join(initials)
        return Letter(self.unknowns[key].letter)

    def by(self, law: Law, tree: Node) -> Node:
        """Credits a law to the fact or question that is being built."""
        self._laws.append(law)
        return tree

    def take_laws(self) -> tuple[Law, ...]:
        laws, self._laws = tuple(dict.fromkeys(self._laws)), []
        return laws

    def state(self, relation: Relation) -> None:
        sentence = self.forms[self.moment][0] if self.moment < len(self.forms) else None
        self.facts.append(Fact(relation, sentence, self.take_laws()))

    def equate(self, left: Node, right: Node) -> None:
        self.state(equation(left, right))

    def require(self, relation: Relation) -> None:
        """A condition, such as x > 0, that only picks among the solutions."""
        self.take_laws()
        self.state(relation)


def total(trees: Sequence[Node]) -> Node:
    return reduce(lambda left, right: Operation("+", left, right), trees)


def times(left: Node, right: Node) -> Node:
    return Operation("*", left, right)


def whole(number: int) -> Node:
    return Number(str(number))


def is_all(name: Term) -> bool:
    return name == p.ALL()
