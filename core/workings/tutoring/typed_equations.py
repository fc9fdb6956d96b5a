"""Turns an equation that is typed with the solution's letters into forms. This runs in the solver's process."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import pairwise

from workings.languages import _, speaking
from workings.logic import predicates as p
from workings.logic.declaring import TOPICAL
from workings.logic.reader import pointable
from workings.logic.terms import Apply, FormError, Forms, Pointer, Term, pointer
from workings.notation.formula_tokens import kind_of
from workings.notation.printer import plain, pretty
from workings.notation.reader import read
from workings.notation.tokens import Kind, NotationError, Token
from workings.notation.tree import (
    Call,
    Group,
    Letter,
    Listing,
    Negative,
    Node,
    Number,
    Operation,
    Relation,
    letters,
    map_children,
    placed,
)
from workings.solver.meaning.assembly import DECLARATIONS, assemble
from workings.solver.meaning.world import Choices
from workings.tutoring.naming import Names
from workings.tutoring.solution import Edit, Quantity, Scope

_OPERATIONS = {"+": p.PLUS, "-": p.MINUS, "*": p.TIMES, "·": p.TIMES, "/": p.OVER, "÷": p.OVER, "^": p.POWER}
_COMPARISONS = {"=": p.EQUALS, "<": p.LESS, ">": p.GREATER, "<=": p.AT_MOST, ">=": p.AT_LEAST}
_NOT_FACTS = {p.FIND, p.ROUND_TO, *DECLARATIONS, *TOPICAL}
_PROBE = Number("0123456789")  # no text writes a number so


def typed_edit(scope: Scope, quantities: Sequence[Quantity], typed: str) -> Edit | str:
    """Equations take the place of the sentence's facts, and a bare expression that of its question.

    A string says what is wrong.
    """
    try:
        with speaking(scope.language):
            new = _Translation(scope, quantities).forms(read(typed))
    except (NotationError, FormError) as error:
        return str(error)
    asks, tells = any(each.predicate == p.FIND for each in new), any(each.predicate != p.FIND for each in new)
    kept = [
        form
        for form in scope.forms[scope.number]
        if not (asks if form.predicate == p.FIND else tells and form.predicate not in _NOT_FACTS)
    ]
    forms = tuple(sorted([*kept, *new], key=lambda form: form.predicate == p.FIND))
    return Edit(scope.sentence, forms, typed)


class _Translation:
    def __init__(self, scope: Scope, quantities: Sequence[Quantity]) -> None:
        self._scope = scope
        self._quantities = {each.letter: each for each in quantities}
        told = reversed(scope.sentences[: scope.number + 1])
        self._tokens = [token for sentence in told for token in pointable(sentence) if token.tree]
        trees = (token.tree for sentence in scope.sentences for token in sentence.tokens)
        self._written = {letter for tree in trees if tree for letter in letters(tree)}

    def forms(self, tree: Node) -> Forms:
        tree = self._with_products(tree)
        for letter in letters(tree):
            self._check(letter)
        items = tree.items if isinstance(tree, Listing) else (tree,)
        return tuple(form for item in items for form in self._statements(item))

    def _with_products(self, tree: Node) -> Node:
        """A quantity's letter names no function: t(2) is t × 2."""
        tree = map_children(tree, self._with_products)
        if isinstance(tree, Call) and tree.function in self._quantities:
            return reduce(lambda left, right: Operation("*", left, right), (Letter(tree.function), *tree.arguments))
        return tree

    def _check(self, letter: str) -> None:
        if letter in self._quantities:
            if not _can_be_named(self._scope, self._quantities[letter]):
                raise FormError(_("I cannot use {0} in this sentence. Try another letter.").format(letter))
        elif self._quantities and letter not in self._written:
            message = _("I do not know what {0} stands for. Use the letters in the list: {1}.")
            raise FormError(message.format(letter, ", ".join(self._quantities)))

    def _statements(self, item: Node) -> Iterator[Apply]:
        if not isinstance(item, Relation):
            yield p.FIND(self._term(item))
        elif self._quantities.keys().isdisjoint(letters(item)):
            yield p.HOLDS(self._copied(item))
        elif not _COMPARISONS.keys() >= set(item.operators):
            raise FormError(_("Compare the sides with =, <, >, ≤ or ≥."))
        else:
            for operator, sides in zip(item.operators, pairwise(item.sides), strict=True):
                yield _COMPARISONS[operator](*map(self._term, sides))

    def _term(self, node: Node) -> Term:
        is_known = self._quantities.keys().isdisjoint(letters(node))
        if is_known and any(token.key == plain(node) for token in self._tokens):
            return self._copied(node)
        match node:
            case Letter(name) if name in self._quantities:
                return self._quantities[name].term
            case Group(inner):
                return self._term(inner)
            case Operation(operator, left, right):
                return _OPERATIONS[operator](self._term(left), self._term(right))
            case Negative(inner) if not is_known:
                return p.OPPOSITE(self._term(inner))
            case Call("sqrt", (inner,)) if not is_known:
                return p.ROOT(self._term(inner))
        if not is_known:
            raise FormError(
                _("I cannot use {0} here. Keep to +, −, ×, ÷, powers and square roots.").format(pretty(node))
            )
        return self._copied(node)

    def _copied(self, node: Node) -> Pointer:
        """The text's own token if it has one, since the answer's unit is found beside it."""
        key, span = plain(node), (self._scope.sentence.start, self._scope.sentence.end)
        made = Token(kind_of(node), key, *span, key, placed(node, span))
        return pointer(next((token for token in self._tokens if token.key == key and token.tree == node), made))


def _can_be_named(scope: Scope, quantity: Quantity) -> bool:
    """Whether its term, said in this sentence, stands for its letter. It may belong to another stage of the story."""
    if not quantity.is_introduced:
        return True
    forms = list(map(Names(scope.sentences).spelled_out, scope.forms))
    forms[scope.number] += (p.LESS(quantity.term, pointer(Token(Kind.NUMBER, "", 0, 0, "", _PROBE))),)
    problem = assemble(forms, Choices())
    named = [fact.relation.sides[0] for fact in problem.facts if fact.relation.sides[-1] == _PROBE]
    has_namesakes = sum(each.term == quantity.term for each in scope.letters) > 1
    return any(
        named == [Letter(each.letter)] and (each.meaning == quantity.meaning or not has_namesakes)
        for each in problem.unknowns
    )
