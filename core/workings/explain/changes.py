"""What a step changed: the smallest parts of the line after it that the line before it does not have."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from workings.notation.brackets import bracketed
from workings.notation.latex import MARKED, MARKED_SIGNS, MARKED_TERM
from workings.notation.printer import raised_function
from workings.notation.tree import Call, Group, Listing, Negative, Node, Operation, Relation, children, map_children

_NEARLY_ALL = 0.75
_SUM, _PRODUCT = ("+", "-"), ("*", "·")
# How these are printed depends on what their parts are, so a mark goes around them and never inside.
_INDIVISIBLE = ("binomial", "repeating", "mixed", "inverse", "prime", "compose", "term", "det", "derivative", "table")

_Part = tuple[bool, Node]  # a term or a factor, and whether it is subtracted


def with_changes_marked(before: Node, after: Node) -> Node | None:
    """`after`, bracketed for LaTeX. None when nothing in it is new, or so much that marks would not help."""
    plain = bracketed(after, stacked=True)
    marked = _compared(bracketed(before, stacked=True), plain)
    return marked if marked != plain and _marked_size(marked) <= _NEARLY_ALL * _size(plain) else None


def _compared(before: Node, after: Node) -> Node:
    before = _ungrouped(before)
    if isinstance(after, Group):
        return Group(_compared(before, after.inner))
    if before == after:
        return after
    if isinstance(after, Listing):
        return Listing(tuple(_against_nearest(before, item) for item in after.items))
    if isinstance(before, Listing):
        return _against_nearest(before, after)
    if isinstance(before, Negative) and not isinstance(after, Negative) and not _is_chain(after, _SUM):
        return _compared(before.operand, after)
    marked = _by_parts(before, after)
    is_all_new = _marked_size(marked) == _size(after) and not isinstance(after, Call)
    return _whole(after) if is_all_new else marked


def _by_parts(before: Node, after: Node) -> Node:
    if isinstance(after, Relation):
        return _relation(before, after)
    for operators in (_SUM, _PRODUCT):
        if _is_chain(after, operators) or _is_chain(before, operators):
            return _chain(before, after, operators)
    if _shape(before) != _shape(after) or not _is_divisible(after):
        return _whole(after)
    earlier = iter(children(before))
    return map_children(after, lambda child: _compared(next(earlier), child))


def _against_nearest(before: Node, after: Node) -> Node:
    earlier = before.items if isinstance(before, Listing) else (before,)
    return min((_compared(each, after) for each in earlier), key=_marked_size, default=_whole(after))


def _relation(before: Node, after: Relation) -> Node:
    if not isinstance(before, Relation) or len(before.sides) != len(after.sides):
        return _whole(after)
    if before.sides == after.sides[::-1]:
        return after
    marked = replace(after, sides=tuple(map(_compared, before.sides, after.sides)))
    is_reversed = before.operators != after.operators and not {"=", "≈"} & {*before.operators, *after.operators}
    return Call(MARKED_SIGNS, (marked,)) if is_reversed else marked


def _chain(before: Node, after: Node, operators: Sequence[str]) -> Node:
    """Terms or factors that only moved are not new. The rest are paired off if there are as many as there were."""
    parts = list(_parts(after, operators))
    gone = [piece for part in _parts(before, operators) for piece in _opened(part, operators, parts)]
    new = []
    for at, part in enumerate(parts):
        if part in gone:
            gone.remove(part)
        else:
            new.append(at)
    origins: dict[int, _Part | None] = dict(zip(new, gone, strict=True) if len(new) == len(gone) else ())
    return _rebuilt(after, operators, [origins.get(at) if at in new else part for at, part in enumerate(parts)])


def _opened(part: _Part, operators: Sequence[str], kept: list[_Part]) -> list[_Part]:
    """When (ab)c becomes abc, the parts inside the brackets are not new."""
    pieces = list(_parts(part[1], operators))
    return pieces if not part[0] and part not in kept and any(piece in kept for piece in pieces) else [part]


def _rebuilt(node: Node, operators: Sequence[str], origins: list[_Part | None]) -> Node:
    """`origins` has, for each part of the chain, the part that it came from."""
    origin = origins[-1]
    if isinstance(node, Operation) and node.operator in operators:
        left = _rebuilt(node.left, operators, origins[:-1])
        if origin and origin[0] == (node.operator == "-"):
            return replace(node, left=left, right=_compared(origin[1], node.right))
        if operators == _SUM:
            return Call(MARKED_TERM, (replace(node, left=left),))
        return replace(node, left=left, right=_whole(node.right))
    is_subtracted = operators == _SUM and isinstance(node, Negative)
    if origin is None or origin[0] != is_subtracted:
        return _whole(node)
    return map_children(node, lambda term: _compared(origin[1], term)) if is_subtracted else _compared(origin[1], node)


def _parts(node: Node, operators: Sequence[str]) -> Iterator[_Part]:
    if isinstance(node, Operation) and node.operator in operators:
        yield from _parts(node.left, operators)
        yield node.operator == "-", _ungrouped(node.right)
    elif operators == _SUM and isinstance(node, Negative):
        yield True, _ungrouped(node.operand)
    else:
        yield False, _ungrouped(node)


def _is_chain(node: Node, operators: Sequence[str]) -> bool:
    return isinstance(node, Operation) and node.operator in operators


def _shape(node: Node) -> object:
    if isinstance(node, Call):
        return node.function, [len(children(each)) if _is_call(each, "row") else 0 for each in node.arguments]
    return node.operator if isinstance(node, Operation) else type(node)


def _is_divisible(node: Node) -> bool:
    return bool(children(node)) and not _is_call(node, *_INDIVISIBLE) and not raised_function(node)


def _whole(node: Node) -> Node:
    """Printers look for brackets, relations and lists, so the mark goes just inside those."""
    return map_children(node, _whole) if isinstance(node, Group | Relation | Listing) else Call(MARKED, (node,))


def _ungrouped(node: Node) -> Node:
    return _ungrouped(node.inner) if isinstance(node, Group) else node


def _is_call(node: Node, *functions: str) -> bool:
    return isinstance(node, Call) and node.function in functions


def _size(node: Node) -> int:
    return sum(map(_size, children(node))) or 1


def _marked_size(node: Node) -> int:
    if _is_call(node, MARKED):
        return _size(node)
    if _is_call(node, MARKED_TERM):
        left, right = children(children(node)[0])
        return _marked_size(left) + _size(right)
    return sum(map(_marked_size, children(node)))
