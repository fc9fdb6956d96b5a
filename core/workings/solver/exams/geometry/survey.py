"""What the forms say of each name, looked up before anything is given coordinates."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import pairwise

from workings.logic import predicates as p
from workings.logic.exams import general
from workings.logic.exams import geometry as g
from workings.logic.terms import Apply, Pointer, Predicate, Term, subterms
from workings.notation.tree import Call, Letter, Listing, Node, Number, Operation, Relation, letters, walk
from workings.solver.exams.constraints.naming import is_placed_point, key_of
from workings.solver.exams.exam import Exam

KINDS = (g.ELLIPSE, g.HYPERBOLA, g.PARABOLA, g.IS_CIRCLE, g.IS_LINE, g.IS_CONIC)
_GEOMETRIC = {each for each in vars(g).values() if isinstance(each, Predicate)}
_NUMERIC = {
    *(g.ECCENTRICITY, g.FOCAL_DISTANCE, g.HALF_FOCAL_DISTANCE, g.RADIUS_OF, g.DIAMETER_OF, g.X_OF, g.Y_OF),
    *(g.SLOPE_OF, g.INCLINATION, g.INTERCEPT_ON, g.LENGTH_OF, g.AREA_OF, g.PERIMETER_OF, g.DISTANCE_BETWEEN),
    *(g.ANGLE_AT, general.MIN_OF, general.MAX_OF, general.COUNT_OF, general.ABS, p.PLUS, p.MINUS, p.TIMES, p.OVER),
}
_SIDED = {
    *(g.LEFT_FOCUS, g.RIGHT_FOCUS, g.UPPER_FOCUS, g.LOWER_FOCUS, g.LEFT_VERTEX, g.RIGHT_VERTEX, g.UPPER_VERTEX),
    *(g.LOWER_VERTEX, g.LEFT_DIRECTRIX, g.RIGHT_DIRECTRIX, g.LEFT_BRANCH, g.RIGHT_BRANCH, g.QUADRANT_OF),
    *(g.X_OF, g.Y_OF, g.SLOPE_OF, g.INCLINATION, g.INTERCEPT_ON),
}


def bare(term: Term) -> Term:
    """Without the wrappers that only make it fit its slot."""
    if isinstance(term, Apply) and term.predicate in (p.VALUE, g.GRAPH_OF):
        return bare(term.arguments[0])
    return term


def tree_of(term: Term) -> Node | None:
    inner = bare(term)
    return inner.token.tree if isinstance(inner, Pointer) else None


def is_a(term: Term, *predicates: Predicate) -> bool:
    return isinstance(term, Apply) and term.predicate in predicates


def is_geometric(term: Term) -> bool:
    return isinstance(term, Apply) and term.predicate in _GEOMETRIC


def parts(term: Term) -> tuple[Term, ...]:
    return term.arguments if isinstance(term, Apply) else ()


def name_of(term: Term) -> str | None:
    """Also the A of A(1, 2)."""
    tree = tree_of(term)
    return key_of(tree.sides[0]) if isinstance(tree, Relation) and is_placed_point(tree) else key_of(term)


def listed(term: Term) -> tuple[str | None, ...]:
    """The names in a list, with None for an item that is not a name."""
    if is_a(term, p.LIST):
        return tuple(key for each in parts(term) for key in listed(each))
    tree = tree_of(term)
    return tuple(map(key_of, tree.items)) if isinstance(tree, Listing) else (key_of(term),)


def ends_of(term: Term) -> tuple[str | None, ...]:
    """The names at the ends of AB, or nothing."""
    if is_a(term, g.SEGMENT):
        return ends_of(parts(term)[0])
    if is_a(term, g.JOIN):
        return tuple(map(name_of, parts(term)))
    match tree_of(term):
        case Operation("·", Letter(first), Letter(second)):
            return first, second
    return ()


def names_in(term: Term) -> set[str]:
    pointers = [each for each in subterms(term) if isinstance(each, Pointer)]
    written = {name for each in pointers if each.token.tree for name in letters(each.token.tree)}
    return written | set(filter(None, map(key_of, pointers)))


class Survey:
    def __init__(self, exam: Exam) -> None:
        self.exam = exam
        self.forms = [said.form for said in exam.givens]
        self.terms = list(dict.fromkeys(exam.terms()))
        self.trees = [each.token.tree for each in self.terms if isinstance(each, Pointer) and each.token.tree]
        self.nodes = [node for tree in self.trees for node in walk(tree)]
        self.predicates = exam.predicates
        self.placed = {
            key_of(each.sides[0]) for each in self.nodes if isinstance(each, Relation) and is_placed_point(each)
        }

    def facts(self, *predicates: Predicate) -> list[tuple[Term, ...]]:
        return [form.arguments for form in self.forms if form.predicate in predicates]

    def both_ways(self, *predicates: Predicate) -> Iterator[tuple[Term, Term]]:
        for one, other in self.facts(*predicates):
            yield from ((one, other), (other, one))

    def equals(self, term: Term) -> list[Term]:
        return [other for one, other in self.both_ways(p.EQUALS) if one == term]

    def picks(self, term: Term) -> list[str]:
        """The names that are each said to be one of the term's values."""
        return list(dict.fromkeys(filter(None, map(key_of, self.equals(general.ONE_OF(term))))))

    def property_of(self, key: str, predicate: Predicate) -> Term | None:
        """What a fact gives as the slope or the center of the named thing, if that can be had without the thing."""
        for one, other in self.both_ways(p.EQUALS):
            if is_a(one, predicate) and key_of(parts(one)[0]) == key and not self.needs(other, key):
                return other
        return None

    def definition(self, key: str) -> Term | None:
        if key in self.placed:
            return None
        sides = self.both_ways(p.EQUALS)
        return next((other for one, other in sides if key in listed(one) and None not in listed(one)), None)

    def definitions(self, key: str | None) -> int:
        """How many facts say what the name is."""
        return (key in self.placed) + sum(key in listed(one) for one, _other in self.both_ways(p.EQUALS))

    def needs(self, term: Term, key: str) -> bool:
        """Whether the term is defined by way of the name."""
        seen: set[str] = set()
        waiting = names_in(term)
        while waiting and key not in waiting:
            seen.add(name := waiting.pop())
            if (definition := self.definition(name)) is not None:
                waiting |= names_in(definition) - seen
        return key in waiting

    def kind_of(self, subject: str | Node) -> Predicate | None:
        """Of a name, or of a curve's equation."""
        same: set[str | Node | None] = {subject}
        same |= {key_of(name) for name, equation in self.facts(g.EQUATION_OF) if tree_of(equation) == subject}
        same.discard(None)
        return next((kind for kind in KINDS for (it,) in self.facts(kind) if {key_of(it), tree_of(it)} & same), None)

    def equation_of(self, key: str) -> Term | None:
        return next((equation for name, equation in self.facts(g.EQUATION_OF) if key_of(name) == key), None)

    @cached_property
    def figures(self) -> set[str]:
        """The names that stand where a point or a curve is needed."""
        found = [each for term in self.terms if is_geometric(term) for each in parts(term)]
        return {key for each in found for key in listed(each) if key}

    @cached_property
    def numbers(self) -> set[str | None]:
        """Names such as S, which are said to be a measure."""
        named = {key_of(one) for one, other in self.both_ways(p.EQUALS) if is_a(other, *_NUMERIC)}
        relations = (each for each in self.nodes if isinstance(each, Relation) and not is_placed_point(each))
        compared = (each for each in relations if set(each.operators) <= {"=", "<", "<=", ">", ">="})
        return (named | {key_of(side) for each in compared for side in each.sides}) - self.figures - self.placed

    @cached_property
    def coordinates(self) -> set[str]:
        """The letters in the coordinates of points."""
        points = (each for each in self.nodes if isinstance(each, Call) and each.function == "point")
        return {name for each in points for name in letters(each)}

    @cached_property
    def has_coordinates(self) -> bool:
        curves = (g.ELLIPSE, g.HYPERBOLA, g.PARABOLA, g.EQUATION_OF, g.AXIS_X, g.AXIS_Y, g.GRAPH_OF)
        slots = (tree_of(each) for term in self.terms if is_geometric(term) for each in parts(term))
        return any(key and key[0].isupper() for key in self.placed) or bool(
            self.predicates.intersection(curves) or any(isinstance(each, Relation) for each in slots)
        )

    @cached_property
    def tells_sides_apart(self) -> bool:
        """Whether the figure may differ from its mirror image. One conic about the origin does not."""
        curves = [each for each in self.nodes if isinstance(each, Relation) and {"x", "y"} & set(letters(each))]
        pairs = (each for each in self.nodes if isinstance(each, Call) and each.function in ("point", "slope"))
        nodes = [node for each in curves for node in walk(each)]
        squared = [each.left for each in nodes if isinstance(each, Operation) and each.operator == "^"]
        is_even = all(nodes.count(Letter(name)) == squared.count(Letter(name)) for name in "xy")
        return bool(self.predicates & _SIDED or any(pairs) or not is_even)

    @cached_property
    def order(self) -> set[tuple[Node, Node]]:
        """The pairs (smaller, larger) that the written inequalities give, such as (0, a) from a > b > 0."""
        trees = (tree_of(claim) for (claim,) in self.facts(p.HOLDS))
        pairs: set[tuple[Node, Node]] = set()
        for tree in trees:
            for each in tree.items if isinstance(tree, Listing) else (tree,):
                if isinstance(each, Relation) and set(each.operators) in ({"<"}, {">"}):
                    pairs.update(pairwise(each.sides[:: 1 if "<" in each.operators else -1]))
        return pairs | {(low, high) for low, middle in pairs for other, high in pairs if middle == other}

    @cached_property
    def positives(self) -> set[str]:
        return {high.name for low, high in self.order if isinstance(low, Number) and isinstance(high, Letter)}

    def owners(self, name: Node, *measures: Predicate) -> list[Term]:
        """The curves whose measure is said to be the letter or a multiple of it, as in "the focal distance is 2c"."""
        said = ((one, tree_of(other)) for one, other in self.both_ways(p.EQUALS) if is_a(one, *measures))
        return [parts(one)[0] for one, tree in said if tree and name in walk(tree)]


@lru_cache(maxsize=8)
def survey(exam: Exam) -> Survey:
    return Survey(exam)
