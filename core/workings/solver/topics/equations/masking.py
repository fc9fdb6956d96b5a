"""Parts such as √(x + 1), 2ˣ and ln 3 stand behind letters for a while, so that plain algebra can move them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Group, Letter, Node, Operation, children, letters, map_children, substitute
from workings.solver.derivation import Step
from workings.solver.steps.terms import bare, holds
from workings.solver.topics.writing import Tree, swapped

_UNWORKED = ("log", "lg", "ln", "arcsin", "arccos", "arctan")


def kernels(node: Node, unknown: str) -> list[Node]:
    """The outermost parts that keep a line from being rational in the unknown."""
    return list(dict.fromkeys(_outermost(node, lambda part: holds(part, unknown) and _is_opaque(part))))


def unworked(node: Node) -> list[Node]:
    """Logarithms and inverse functions, which are left as they are written."""
    return list(dict.fromkeys(_outermost(node, lambda part: isinstance(part, Call) and part.function in _UNWORKED)))


def _is_opaque(part: Node) -> bool:
    if isinstance(part, Operation) and part.operator == "^":
        return bool(letters(part.right)) or not to_sympy(part.right).is_Integer
    return isinstance(part, Call)


def _outermost(node: Node, is_wanted: Callable[[Node], bool]) -> Iterator[Node]:
    if is_wanted(node):
        yield node
    else:
        yield from (found for child in children(node) for found in _outermost(child, is_wanted))


def call(node: Node, *names: str) -> Call | None:
    inner = bare(node)
    return inner if isinstance(inner, Call) and inner.function in names else None


class Mask:
    def __init__(self, parts: Iterable[Node]) -> None:
        """The names sort before every real letter, so that a hidden part is written first in a sum."""
        self.names = {part: f"#{place}" for place, part in enumerate(dict.fromkeys(parts))}

    def hide(self, node: Tree) -> Tree:
        changes: dict[Node, Node] = {part: Letter(name) for part, name in self.names.items()}
        return swapped(node, changes | {Group(part): letter for part, letter in changes.items()})

    def show(self, node: Node) -> Node:
        return _letters_first(substitute(node, {name: part for part, name in self.names.items()}))

    def shown(self, steps: Iterable[Step]) -> list[Step]:
        return [
            replace(
                step,
                before=self.show(step.before),
                after=self.show(step.after),
                operand=step.operand and self.show(step.operand),
                substeps=tuple(self.shown(step.substeps)),
            )
            for step in steps
        ]


def _letters_first(node: Node) -> Node:
    """3 ln(2) x becomes 3x ln(2)."""
    match node := map_children(node, _letters_first):
        case Operation("·", Call() as part, Letter() as letter):
            return Operation("·", letter, part)
        case Operation("·", Operation("·", front, Call() as part), Letter() as letter):
            return Operation("·", Operation("·", front, letter), part)
    return node
