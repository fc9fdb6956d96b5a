"""What an exercise of calculus is about: its function, its variable and its place."""

from dataclasses import dataclass

from workings.logic.terms import Predicate
from workings.logic.topics import calculus as c
from workings.logic.topics import functions as f
from workings.notation.tree import (
    INTERVALS,
    LIMITS,
    Call,
    Constant,
    Letter,
    Listing,
    Negative,
    Node,
    Relation,
    children,
    equation,
    is_own_function,
    letters,
    map_children,
    walk,
)
from workings.solver.problem import Problem
from workings.solver.roots import Stuck
from workings.solver.steps.terms import bare, fill
from workings.solver.topics.stepwise import Unsettled

_USUAL = ("x", "t", "theta", "u", "z", "y")
_MOST_DEPTH = 6
_INFINITY = Constant("infinity")


def told(problem: Problem, predicate: Predicate) -> Node | None:
    """Raises Stuck if it is said twice."""
    found = [tree for each in problem.told(predicate) for tree in each.trees]
    if len(found) > 1:
        raise Stuck
    return found[0] if found else None


@dataclass(frozen=True)
class Givens:
    formulas: dict[Node, Node]  # f(x) or y, and what it equals
    values: dict[str, Node]  # x = 2
    limits: dict[Node, Node]

    @staticmethod
    def of(problem: Problem) -> "Givens":
        givens = Givens({}, {}, {})
        for fact in problem.facts:
            givens._take(fact.relation)
        return givens

    def _take(self, relation: Relation) -> None:
        if relation.operators != ("=",):
            raise Stuck
        left, right = relation.sides
        if left in (*self.formulas, *self.limits, *map(Letter, self.values)) or left in walk(right):
            raise Stuck
        match left:
            case Call(name) if name in LIMITS:
                self.limits[left] = right
            case Call(_, (Letter(),)) if is_own_function(left):
                self.formulas[left] = right
            case Letter(name) if name != "y" and (name in self.inputs or not letters(right)):
                self.values[name] = right
            case Letter():
                self.formulas[left] = right
            case _:
                raise Stuck

    @property
    def inputs(self) -> set[str]:
        return {
            name
            for left, right in self.formulas.items()
            for name in letters(right if isinstance(left, Letter) else left)
        }

    @property
    def definitions(self) -> Listing:
        return Listing(tuple(equation(*each) for each in self.formulas.items()))

    def expanded(self, node: Node, depth: int = _MOST_DEPTH) -> Node:
        """With each defined function replaced by its formula."""
        if not depth:
            raise Stuck
        if isinstance(node, Call) and node.function in (*LIMITS, "derivative", "integral"):
            body, letter, *ends = node.arguments
            return Call(node.function, (self.expanded(body, depth), letter, *ends))
        node = map_children(node, lambda child: self.expanded(child, depth))
        for name, formula in self.formulas.items():
            if isinstance(name, Letter) and node == name:
                return self.expanded(formula, depth - 1)
            if isinstance(name, Call) and isinstance(node, Call) and node.function == name.function:
                filled = formula if node == name else fill(formula, {letters(name)[0]: bare(node.arguments[0])})
                return self.expanded(filled, depth - 1)
        return node


def subject(problem: Problem, givens: Givens) -> Node:
    """f(x), y, or a bare expression."""
    if named := told(problem, f.FUNCTION):
        return next(
            (each for each in givens.formulas if isinstance(each, Call) and Letter(each.function) == named), named
        )
    if len(givens.formulas) != 1:
        raise Unsettled
    return next(iter(givens.formulas))


def variable(problem: Problem, name: Node, body: Node) -> tuple[Letter, bool]:
    """The letter that varies, and whether that is beyond doubt."""
    chosen = told(problem, c.WITH_RESPECT_TO) or (children(name)[0] if is_own_function(name) else None)
    if isinstance(chosen, Letter):
        return chosen, True
    names = letters(body) or ("x",)
    usual = [each for each in _USUAL if each in names]
    return Letter((usual or names)[0]), len(names) == 1 or len(usual) == 1


def place(problem: Problem, givens: Givens, letter: Letter) -> Node | None:
    """In "at x = a, where a = 2" it is 2; a value for a letter that is not in the function also names the place."""
    spare = [value for name, value in givens.values.items() if name != letter.name]
    named = told(problem, c.APPROACHES) or told(problem, f.AT_INPUT) or givens.values.get(letter.name)
    if isinstance(named, Letter) and named.name in givens.values:
        return givens.values[named.name]
    if len(spare) > (named is None):
        raise Stuck
    return named or next(iter(spare), None)


def infinity(problem: Problem) -> Node | None:
    if problem.told(c.TO_MINUS_INFINITY):
        return Negative(_INFINITY)
    return _INFINITY if problem.told(c.TO_INFINITY) else None


def bounds(problem: Problem, givens: Givens) -> tuple[Node, ...]:
    """Of an integral; none if it is indefinite. An end that is ∞ in words is told apart from the other."""
    interval = told(problem, f.ON_INTERVAL)
    is_pair = isinstance(interval, Call) and interval.function in (*INTERVALS, "point")
    ends = (
        children(interval)
        if interval and (is_pair or isinstance(interval, Listing))
        else (interval,)
        if interval
        else ()
    )
    ends = (
        (Negative(_INFINITY),) * len(problem.told(c.TO_MINUS_INFINITY))
        + ends
        + (_INFINITY,) * len(problem.told(c.TO_INFINITY))
    )
    if len(ends) not in (0, 2) or givens.values:
        raise Stuck
    return ends
