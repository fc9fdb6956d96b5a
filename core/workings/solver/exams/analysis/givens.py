"""Sorts a question's facts into definitions, names and statements, and gives each quantifier its claim."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import reduce
from itertools import groupby

from workings.notation.tree import (
    INTERVALS,
    Call,
    Constant,
    Letter,
    Listing,
    Node,
    Operation,
    Relation,
    children,
    is_own_function,
    letters,
    walk,
)
from workings.solver.exams.analysis.forms import explicit_curve, is_predicate
from workings.solver.roots import Stuck

MOVES = ("MoveLeft", "MoveRight", "MoveUp", "MoveDown", "Stretch")
SETS = (
    *(*INTERVALS, "point", "set", "set_of", "union", "intersection", "complement"),
    *("DomainOf", "RangeOf", "SolutionSet", "Roots", "WhereIncreasing", "WhereDecreasing"),
)
_NAMEABLE = (*SETS, "TangentAt", "TangentFrom", "TheImage")
_MEASURES = ("MaxOf", "MinOf", "LocalMax", "LocalMin")
_QUANTIFIERS = ("Whenever", "ForSome", "ForAll", "Exists")


@dataclass(frozen=True)
class Piece:
    """f(argument) = body, where the conditions hold."""

    argument: Node
    body: Node
    letter: str
    conditions: list[Node]


@dataclass(frozen=True)
class Statement:
    node: Node
    under: tuple[Node, ...] = ()  # what confines the variable
    is_for_some: bool = False


@dataclass
class Givens:
    variable: str = "x"
    asked: Node = field(default_factory=lambda: Listing(()))
    pieces: dict[str, list[Piece]] = field(default_factory=dict)
    names: dict[str, Node] = field(default_factory=dict)
    domains: dict[str, Node] = field(default_factory=dict)
    functions: list[Node] = field(default_factory=list)  # in order of mention
    moves: list[Call] = field(default_factory=list)
    statements: list[Statement] = field(default_factory=list)
    everywhere: list[Node] = field(default_factory=list)  # conditions on the variable that hold throughout
    for_the_question: list[Node] = field(default_factory=list)
    universe: Node | None = None
    touchings: dict[tuple[Node, ...], int] = field(default_factory=dict)  # numbers the unknown points of contact

    def is_fully_defined(self, name: str) -> bool:
        return any(not each.conditions for each in self.pieces.get(name, ()))


def free_letters(node: Node) -> set[str]:
    """Not those that a definition, a set builder or a predicate has for its own use."""
    if (
        is_predicate(node)
        and isinstance(node, Call)
        and node.function not in ("And", "Or", "Not", "Implies", "IsInteger")
    ):
        return set()
    if isinstance(node, Call) and node.function in ("set_of", "sum", "integral"):
        return set()
    if _is_membership(node) and isinstance(element := children(node)[0], Relation):
        return free_letters(element.sides[-1])
    return {node.name} if isinstance(node, Letter) else set().union(*map(free_letters, children(node)))


def sort_out(facts: list[tuple[int, Node]], asked: Node) -> Givens:
    """Each fact comes with the number of its sentence."""
    flat = [(n, each) for n, node in sorted(facts, key=lambda each: each[0]) for each in _parts(node)]
    whole = Listing((*(node for _, node in flat), asked))
    sorter = _Sorter(Givens(_variable(whole, asked), asked), whole)
    for _, sentence in groupby(flat, key=lambda each: each[0]):
        sorter.read([node for _, node in sentence])
    return sorter.finished()


def _parts(node: Node) -> Iterator[Node]:
    if isinstance(node, Listing) or (isinstance(node, Call) and node.function == "And"):
        return (each for part in children(node) for each in _parts(part))
    return iter((node,))


def _sought(asked: Node) -> str | None:
    match asked:
        case Letter(name) | Call("RangeOf" | "MinOf" | "MaxOf", (Letter(name),)):
            return name
    return None


def _variable(whole: Listing, asked: Node) -> str:
    calls = [each for each in walk(whole) if isinstance(each, Call)]
    if _sought(asked) == "x" or "x" not in letters(whole):
        quantified = (letters(each.arguments[0]) for each in calls if each.function in _QUANTIFIERS)
        if found := next((names[0] for names in quantified if names and names[0] != _sought(asked)), None):
            return found
    if any(each.function == "set" and "x" in letters(each) for each in calls):
        return "t"
    if "x" in letters(whole):
        return "x"
    defined = (_head(each) for each in walk(whole) if isinstance(each, Relation))
    return next((letters(head)[0] for head in defined if head), "x")


def _head(relation: Relation) -> Call | None:
    """The f(x) of what looks like a definition."""
    left, right = relation.sides[0], relation.sides[-1]
    if relation.operators != ("=",) or not isinstance(left, Call) or not is_own_function(left):
        return None
    names = letters(left)
    return left if len(left.arguments) == len(names) == 1 and (names[0] == "x" or names[0] in letters(right)) else None


def _refers_to_itself(head: Call, body: Node) -> bool:
    calls = (each for each in walk(body) if isinstance(each, Call) and each.function == head.function)
    is_piecewise = isinstance(body, Call) and body.function == "piecewise"
    return not is_piecewise and any(letters(head)[0] in letters(each) for each in calls)


class _Sorter:
    def __init__(self, givens: Givens, whole: Listing) -> None:
        self.givens, self.whole = givens, whole
        self.pending: list[Node] = []
        self.is_for_some = False
        self.latest: Piece | None = None  # a bare condition on x after a definition is its domain
        users = (each for each in walk(whole) if is_predicate(each) or _is_membership(each))
        spoken_of = (part for each in users if not _is_quantifier_alone(each) for part in children(each))
        self.spoken_of = {each for each in spoken_of if isinstance(each, Relation)}
        self.elements = {children(each)[0] for each in walk(whole) if _is_membership(each)}

    def read(self, sentence: list[Node]) -> None:
        for node in sentence:
            if _is_quantifier_alone(node) and children(node)[0] not in self.elements:
                self.pending += _parts(children(node)[0])
                self.is_for_some |= isinstance(node, Call) and node.function == "ForSome"
        for node in sentence:
            self._harvest(node)
        used = [self._place(node) for node in sentence if not _is_quantifier_alone(node)]
        if any(used):
            self.pending, self.is_for_some = [], False

    def _harvest(self, node: Node) -> None:
        """A function is often defined inside what is said of it."""
        for user in walk(node):
            if not is_predicate(user) or (isinstance(user, Call) and user.function in (*_QUANTIFIERS, "SolutionSet")):
                continue
            for part in children(user):
                if isinstance(part, Relation) and (head := _head(part)) and head.function not in self.givens.pieces:
                    if letters(head)[0] in letters(part.sides[1]):
                        self._define(part, [])
                elif isinstance(part, Relation) and explicit_curve(part):
                    self.givens.functions.append(part)

    def _define(self, node: Node, conditions: list[Node]) -> bool:
        head = _head(node) if isinstance(node, Relation) else None
        if not head or _refers_to_itself(head, body := children(node)[1]):
            return False
        known = self.givens.pieces.setdefault(head.function, [])
        if known and known[-1].body == body:
            known[-1].conditions.extend(conditions)
            return True
        if known and (not conditions or self.givens.is_fully_defined(head.function)):
            return False
        self.latest = Piece(head.arguments[0], body, letters(head)[0], conditions)
        known.append(self.latest)
        self.givens.functions.append(Call(head.function, (Letter(self.givens.variable),)))
        return True

    def _place(self, node: Node) -> bool:
        """Whether it takes up the quantifier before it."""
        givens = self.givens
        match node:
            case Call("ForAll", (_, Call("Implies", (condition, inner)))) if self._define(inner, [condition]):
                return True
            case _ if not self.is_for_some and self._define(node, list(self.pending)):
                return True
            case _ if self._name(node) or node in self.spoken_of:
                return False
            case Call(name, _) if name in MOVES:
                givens.moves.append(node)
            case _ if explicit_curve(node) and givens.variable in letters(node):
                givens.functions.append(node)
            case _ if self._only_confines(node):
                self._confine(node)
            case _:
                return self._state(node)
        return False

    def _name(self, node: Node) -> bool:
        names = self.givens.names
        match node:
            case Call("IsLine", _) | Call("IsReal", (Letter(),)):
                return True
            case Call("IsOrigin", (Letter(name),)):
                names[name] = Call("TheOrigin", ())
            case Call("IsUniverse", (Relation(("=",), (Letter(name) as letter, meaning)),)):
                names[name], self.givens.universe = meaning, letter
            case Call("IsUniverse", (meaning,)):
                self.givens.universe = meaning
            case Call("EquationOf", (Letter(name), meaning)) if name not in names:
                names[name] = meaning
            case Call("SameGraph", (meaning, Letter(name))) if name not in names:
                names[name] = meaning
            case Relation(("=",), (Letter(name), meaning)) | Relation(("=",), (meaning, Letter(name))):
                return self._name_set(name, meaning) or self._name_set(*_reversed(node))
            case _:
                return False
        return True

    def _name_set(self, name: str, meaning: Node) -> bool:
        is_numbers = isinstance(meaning, Constant) and meaning.name not in ("pi", "e", "i", "infinity")
        is_nameable = isinstance(meaning, Call) and meaning.function in _NAMEABLE
        is_nameable |= isinstance(meaning, Call) and meaning.function in _MEASURES and not self._is_in_a_formula(name)
        is_reals = meaning == Letter("R") and name in "UI" and "R" not in self.givens.names
        if name in self.givens.names or name in ("R", "") or not (is_numbers or is_nameable or is_reals):
            return False
        self.givens.names[name] = meaning
        return True

    def _is_in_a_formula(self, name: str) -> bool:
        formulas = (each for each in walk(self.whole) if free_letters(each) >= {name, self.givens.variable})
        intervals = (each for each in walk(self.whole) if isinstance(each, Call) and each.function in SETS[:4])
        return any(not isinstance(each, Listing) and name in letters(each) for each in (*formulas, *intervals))

    def _only_confines(self, node: Node) -> bool:
        """x > 0 and x ∈ [0, a] do; x² + a > 0 is a claim."""
        variable = self.givens.variable
        if not isinstance(node, Relation) or variable not in free_letters(node) or "=" in node.operators:
            return False
        is_plain = letters(node) == (variable,) and not any(map(is_own_function, walk(node)))
        return Letter(variable) in node.sides and (is_plain or len(node.sides) == 3 or _is_membership(node))

    def _confine(self, node: Node) -> None:
        if self.pending:
            self.pending.append(node)
        elif self.latest and self.latest.letter == self.givens.variable:
            self.latest.conditions.append(node)
        else:
            self.givens.everywhere.append(node)

    def _state(self, node: Node) -> bool:
        confined = {letters(each)[0] for each in self.pending if letters(each)}
        is_about_a_function = any(isinstance(each, Call) and each.function == "TheFunction" for each in walk(node))
        takes = bool(confined & set(letters(node))) or (bool(confined) and is_about_a_function)
        self.givens.statements.append(
            Statement(node, tuple(self.pending), self.is_for_some) if takes else Statement(node)
        )
        if is_predicate(node) or self.givens.variable in letters(node):
            self.latest = None
        return takes

    def finished(self) -> Givens:
        givens = self.givens
        self._harvest(givens.asked)
        if self.is_for_some:
            raise Stuck
        for each in self.pending:
            if givens.variable in letters(each):
                givens.for_the_question.append(each)
            else:
                givens.statements.append(Statement(each))
        calls = (each for each in walk(self.whole) if isinstance(each, Call) and is_own_function(each))
        givens.functions += (Call(each.function, (Letter(givens.variable),)) for each in calls)
        _confine_domains(givens)
        if _sought(givens.asked) == givens.variable:
            _ask_for_solutions(givens)
        return givens


def _reversed(node: Node) -> tuple[str, Node]:
    first, second = children(node)
    return second.name if isinstance(second, Letter) else "", first


def _is_membership(node: Node) -> bool:
    return isinstance(node, Relation) and node.operators == ("∈",)


def _is_quantifier_alone(node: Node) -> bool:
    return isinstance(node, Call) and node.function in ("Whenever", "ForSome")


def _ask_for_solutions(givens: Givens) -> None:
    """Asked about x itself, the latest claim about x is an inequality to solve. Laws such as f(−x) = f(x) stay."""
    about = [
        each for each in givens.statements if givens.variable in free_letters(each.node) and not _is_a_law(each.node)
    ]
    claims = [
        *givens.everywhere,
        *givens.for_the_question,
        *(part for each in about for part in (*each.under, each.node)),
    ]
    if not claims or any(each.is_for_some for each in about):
        raise Stuck
    givens.statements = [each for each in givens.statements if each not in about]
    solutions = Call("SolutionSet", (reduce(lambda first, second: Call("And", (first, second)), claims),))
    kind = givens.asked.function if isinstance(givens.asked, Call) else "OneOf"
    givens.asked = solutions if kind == "RangeOf" else Call(kind, (solutions,))


def _is_a_law(node: Node) -> bool:
    calls = {each for each in walk(node) if is_own_function(each) and letters(each)}
    return isinstance(node, Relation) and node.operators == ("=",) and len(calls) == 2 and letters(node) == ("x",)


def _confine_domains(givens: Givens) -> None:
    """“Defined on [−1, 1]” confines a function. With a root, a logarithm or a quotient it may instead be a claim."""
    for statement in list(givens.statements):
        match statement.node:
            case Relation(("=",), (Call("DomainOf", (function,)), whole) | (whole, Call("DomainOf", (function,)))):
                call = next((each for each in walk(function) if is_own_function(each)), None)
                pieces = givens.pieces.get(call.function, []) if isinstance(call, Call) else []
                formula = Listing(tuple(each.body for each in pieces)) if call else function
                if _can_be_undefined(formula, givens.variable) or function == Call("TheFunction", ()):
                    continue
                is_everything = whole in (Letter("R"), Constant("reals"))
                if is_everything or (isinstance(call, Call) and call.arguments == (Letter(givens.variable),)):
                    givens.statements.remove(statement)
                    givens.domains |= {call.function: whole} if isinstance(call, Call) else {}


def _can_be_undefined(formula: Node, variable: str) -> bool:
    """For some values of a parameter only."""
    risky = (each for each in walk(formula) if getattr(each, "function", "") in ("sqrt", "log", "ln", "lg"))
    divisors = (each.right for each in walk(formula) if isinstance(each, Operation) and each.operator == "/")
    return any(variable in letters(each) and len(letters(each)) > 1 for each in (*risky, *divisors))
