"""How a predicate is declared. The type checker, the decoder's grammar, glosses and docs/predicates.md follow."""

from workings.logic.terms import Predicate, Sort

PREDICATES: dict[str, Predicate] = {}
# These mean nothing until a topic of the solver takes the problem up: see `Problem.details` and `Question.goal`.
TOPICAL: set[Predicate] = set()
# A problem that uses one of these is solved as an exam problem: see `solver.exams`.
OF_EXAMS: set[Predicate] = set()


def declare(name: str, gives: Sort, gloss: str, *takes: Sort) -> Predicate:
    if name in PREDICATES:
        raise ValueError(f"{name} is declared twice")
    PREDICATES[name] = Predicate(name, takes, gives, gloss)
    return PREDICATES[name]


def statement(name: str, gloss: str, *takes: Sort) -> Predicate:
    return declare(name, Sort.STATEMENT, gloss, *takes)


def quantity(name: str, gloss: str, *takes: Sort) -> Predicate:
    return declare(name, Sort.QUANTITY, gloss, *takes)


def units(names: str) -> None:
    """Those that read as their own names."""
    for name in names.split():
        declare(name, Sort.UNIT, name.lower())


def goal(name: str, gloss: str, *takes: Sort) -> Predicate:
    """What an exercise can ask for: the slope, the domain."""
    TOPICAL.add(declare(name, Sort.GOAL, gloss, *takes))
    return PREDICATES[name]


def detail(name: str, gloss: str, *takes: Sort) -> Predicate:
    """What an exercise can say besides its equations: a point on the line, the method to use."""
    TOPICAL.add(declare(name, Sort.STATEMENT, gloss, *takes))
    return PREDICATES[name]


def method(name: str, gloss: str) -> Predicate:
    return declare(name, Sort.METHOD, gloss)


def form(name: str, gloss: str) -> Predicate:
    return declare(name, Sort.FORM, gloss)


def exam_statement(name: str, gloss: str, *takes: Sort) -> Predicate:
    OF_EXAMS.add(declare(name, Sort.STATEMENT, gloss, *takes))
    return PREDICATES[name]


def exam_object(name: str, gloss: str, *takes: Sort) -> Predicate:
    """Anything that can be asked for or said to equal another: a length, a focus, a set, an equation."""
    OF_EXAMS.add(declare(name, Sort.QUANTITY, gloss, *takes))
    return PREDICATES[name]
