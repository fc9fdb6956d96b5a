"""The functions that a problem defines, and what the notation for them stands for."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

import sympy as sp

from workings.logic.topics import functions as goals
from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tree import (
    Call,
    Constant,
    Group,
    Letter,
    Listing,
    Node,
    Operation,
    Relation,
    children,
    equation,
    is_own_function,
    letters,
    map_children,
    substitute,
    walk,
)
from workings.solver.problem import Problem
from workings.solver.roots import Stuck, solution_set
from workings.solver.steps.terms import bare
from workings.solver.topics.functions.findings import filled, only, told

X, Y = Letter("x"), Letter("y")
LINE = sp.Interval(-sp.oo, sp.oo)
_DEEPEST = 12


@dataclass(frozen=True)
class Definition:
    """f(x) = body, or f⁻¹(x) = body, or y = body."""

    head: Node
    letter: Letter
    body: Node

    @property
    def line(self) -> Relation:
        return equation(self.head, self.body)

    @property
    def symbol(self) -> sp.Symbol:
        return sp.Symbol(self.letter.name)

    def at(self, argument: Node) -> Node:
        return filled(self.body, {self.letter.name: bare(argument)})

    def named(self, argument: Node) -> Node:
        return substitute(self.head, {self.letter.name: argument})


Definitions = dict[str, Definition]


def applied(node: Node) -> tuple[str, Node] | None:
    """The name and the argument of f(2) or f⁻¹(2)."""
    match node:
        case Call("inverse", (inner,)) if found := applied(inner):
            return found[0] + "⁻¹", found[1]
        case Call(name, (argument,)) if is_own_function(node):
            return name, bare(argument)
    return None


def defined_by(lines: Sequence[Node]) -> Definitions:
    """The first f(x) = … defines f. A later one, such as f(x) = 2, is an equation to solve."""
    found: Definitions = {}
    equations = [each for each in lines if isinstance(each, Relation) and set(each.operators) == {"="}]
    for line in sorted(equations, key=lambda each: (not letters(each.sides[-1]), has_calls(each.sides[-1]))):
        name, letter = applied(line.sides[0]) or ("", line)
        is_circular = any(isinstance(each, Call) and each.function == name for each in walk(line.sides[-1]))
        if isinstance(letter, Letter) and name not in found and not is_circular and len(line.sides) == 2:
            found[name] = Definition(line.sides[0], letter, line.sides[1])
    return found


def has_calls(tree: Node) -> bool:
    return any(is_own_function(each) or _is_notation(each) for each in walk(tree))


def _is_notation(node: Node) -> bool:
    return isinstance(node, Call) and node.function in ("compose", "combined")


def spelled_out(tree: Node, definitions: Definitions) -> Node:
    """(f∘g)(x) becomes f(g(x)); (f + g)(x) and a bare f + g become f(x) + g(x)."""
    match tree:
        case Call("compose", (*names, last)):
            is_bare = isinstance(last, Letter) and last.name in definitions
            inner = spelled_out(last, definitions)
            chain = [letters(each)[0] for each in reversed(names)]
            return reduce(lambda argument, name: Call(name, (argument,)), chain, inner) if names or is_bare else tree
        case Call("combined", (operation, argument)):
            return substitute(bare(operation), {name: Call(name, (argument,)) for name in letters(operation)})
        case Operation() if set(letters(tree)) <= set(definitions) and letters(tree) and not has_calls(tree):
            return substitute(tree, {name: definitions[name].head for name in letters(tree)})
        case Letter(name) if name in definitions and name != "h":  # h is also the step of a difference quotient
            return definitions[name].head
    return map_children(tree, lambda child: spelled_out(child, definitions))


def resolved(tree: Node, definitions: Definitions, depth: int = 0) -> Node:
    """With every use of a function replaced by its formula."""
    if depth > _DEEPEST:
        raise Stuck
    tree = spelled_out(tree, definitions) if depth == 0 else tree
    if not (call := applied(tree)):
        return map_children(tree, lambda child: _resolved_part(child, definitions, depth or 1))
    if call[0] not in definitions:
        raise Stuck
    argument = resolved(call[1], definitions, depth + 1)
    return resolved(piece_for(definitions[call[0]], argument)[0], definitions, depth + 1)


def _resolved_part(tree: Node, definitions: Definitions, depth: int) -> Node:
    result = resolved(tree, definitions, depth)
    return Group(result) if applied(tree) and isinstance(result, Operation) else result


def pieces(body: Node) -> list[tuple[Node, Node | None]]:
    """Each formula with its condition, if it has one."""
    if not (isinstance(body, Call) and body.function == "piecewise"):
        return [(body, None)]
    parts: list[Node | None] = [*body.arguments[1::2], None]
    return list(zip(body.arguments[::2], parts, strict=False))


def piece_for(definition: Definition, argument: Node) -> tuple[Node, Node | None]:
    """The formula with the argument in it, and the condition that chose the formula."""
    if bare(argument) == definition.letter:
        return definition.body, None
    for formula, condition in pieces(definition.body):
        truth = is_true(substitute(condition, {definition.letter.name: argument})) if condition else True
        if truth:
            return filled(formula, {definition.letter.name: bare(argument)}), condition
    raise Stuck


def is_true(condition: Node) -> bool:
    if not isinstance(condition, Relation) or letters(condition):
        raise Stuck
    links = zip(condition.operators, condition.sides, condition.sides[1:], strict=False)
    return all(to_sympy(Relation((sign,), (left, right))).doit() == sp.true for sign, left, right in links)


def is_real(tree: Node) -> bool:
    """Whether a formula with no letters has a real value as it is written, part by part."""
    if isinstance(tree, Operation) and tree.operator == "^" and to_sympy(tree.left) == 0 == to_sympy(tree.right):
        return False
    if not all(map(is_real, children(tree))):
        return False
    value = to_sympy(tree)
    return bool(value.is_Rational or (value.is_finite and value.evalf(30).is_real))


def value_at(function: Definition, where: sp.Expr) -> sp.Expr | None:
    """None where the function is undefined."""
    argument = from_sympy(where)
    try:
        formula = piece_for(function, argument)[0]
    except Stuck:
        return None
    if letters(formula):
        raise Stuck
    return to_sympy(formula) if is_real(formula) else None


def multiple_of(part: sp.Expr, formula: sp.Expr) -> sp.Expr:
    """3 for sin x in 3 sin x + 1. It is a number only if the formula is linear in the part."""
    mark = sp.Dummy()
    marked = formula.xreplace({part: mark})
    return marked.diff(mark) if marked.free_symbols == {mark} else mark


def facts_of(problem: Problem) -> list[Relation]:
    return [fact.relation for fact in problem.facts]


def bounds(lines: Sequence[Relation], letter: Letter) -> list[Relation]:
    """Restrictions such as x ≥ 2."""
    return [each for each in lines if "=" not in each.operators and letter in each.sides and not has_calls(each)]


def allowed_inputs(problem: Problem, function: Definition) -> sp.Set:
    limits = [solution_set(to_sympy(each), function.symbol) for each in bounds(facts_of(problem), function.letter)]
    return sp.Intersection(LINE, *limits, *map(interval, told(problem, goals.ON_INTERVAL)))


def interval(tree: Node) -> sp.Set:
    """A point stands for an open interval, and "from 1 to 3" for a closed one."""
    value = to_sympy(tree)
    if isinstance(value, sp.Set):
        return value
    if not isinstance(value, sp.Tuple) or len(value) != 2:
        raise Stuck
    return sp.Interval(*value) if isinstance(tree, Listing) else sp.Interval.open(*value)


def formula_in(lines: Sequence[Relation]) -> Definition | None:
    """y = x² + 1, or h = −16t² + 48t."""
    for line in lines:
        head, body = line.sides[0], line.sides[-1]
        if line.operators == ("=",) and isinstance(head, Letter) and letters(body) and head.name not in letters(body):
            return Definition(head, _input_of(body), body)
    return None


def _input_of(body: Node) -> Letter:
    names = letters(body)
    if len(names) > 1 and "x" not in names:
        raise Stuck
    return Letter(names[0]) if len(names) == 1 else X


def subject(problem: Problem, *others: Relation) -> Definition:
    """The one function that a goal is about. Every fact must be a definition, a restriction or one of `others`."""
    lines = [each for each in facts_of(problem) if each not in others]
    definitions = defined_by(lines)
    used = [each.line for each in definitions.values()]
    if named := told(problem, goals.FUNCTION):
        function = _named(only(named), definitions)
    elif definitions:
        last = list(definitions.values())[-1]
        if len(definitions) > 1 and not has_calls(last.body):
            raise Stuck
        function = Definition(last.head, last.letter, resolved(last.body, definitions))
    elif formula := formula_in(lines):
        function, used = formula, [formula.line]
    else:
        raise Stuck
    if set(lines) - {*used, *bounds(lines, function.letter)} or Constant("i") in walk(function.body):
        raise Stuck
    return function


def _named(tree: Node, definitions: Definitions) -> Definition:
    if isinstance(tree, Relation):
        found = next(iter(defined_by([tree]).values()), None) or formula_in([tree])
        if found is None:
            raise Stuck
        return found
    head, body = spelled_out(tree, definitions), resolved(tree, definitions)
    letter = _input_of(body)
    return Definition(head if has_calls(head) else Call("f", (letter,)), letter, body)


def pairs_in(problem: Problem) -> list[tuple[Node, ...]]:
    """The function as a set of ordered pairs, if it is given so."""
    nodes = (node for tree in told(problem, goals.FUNCTION) for node in walk(tree))
    return [each.arguments for each in nodes if isinstance(each, Call) and each.function == "point"]
