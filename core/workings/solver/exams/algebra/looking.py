"""What a question has in it, for hooks that must first tell whether it is theirs."""

from collections.abc import Iterator
from functools import lru_cache

from workings.logic import predicates as p
from workings.logic.terms import Apply, Pointer, Predicate, Term, subterms
from workings.notation.tree import Call, Letter, Listing, Node, Relation, walk
from workings.solver.exams.exam import Exam


def tree_of(term: Term) -> Node | None:
    return term.token.tree if isinstance(term, Pointer) else None


@lru_cache(maxsize=8)
def nodes(exam: Exam) -> tuple[Node, ...]:
    return tuple(node for tree in map(tree_of, exam.terms()) if tree for node in walk(tree))


def calls_in(exam: Exam, *functions: str) -> list[Call]:
    return [each for each in nodes(exam) if isinstance(each, Call) and each.function in functions]


def uses_of(exam: Exam, *predicates: Predicate) -> list[Apply]:
    return [each for each in exam.terms() if isinstance(each, Apply) and each.predicate in predicates]


def named_by(exam: Exam, *predicates: Predicate) -> set[str]:
    """The letters that stand alone in these predicates, or on the left of an equation there."""
    trees = (tree_of(term) for use in uses_of(exam, *predicates) for term in subterms(use))
    items = (item for tree in trees for item in (tree.items if isinstance(tree, Listing) else (tree,)))
    lefts = (each.sides[0] if isinstance(each, Relation) else each for each in items)
    return {each.name for each in lefts if isinstance(each, Letter)}


def equations(exam: Exam) -> Iterator[tuple[Node, Node]]:
    """The written equations that hold outright."""
    for tree in (tree_of(said.form.arguments[0]) for said in exam.givens if said.form.predicate == p.HOLDS):
        for item in tree.items if isinstance(tree, Listing) else (tree,):
            if isinstance(item, Relation) and item.operators == ("=",):
                yield item.sides[0], item.sides[1]
