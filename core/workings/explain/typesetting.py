"""The lines of a derivation as LaTeX and as plain text, with "or" and ± where they belong."""

from collections.abc import Callable
from itertools import zip_longest

from workings.explain.changes import with_changes_marked
from workings.languages import _, in_chinese
from workings.notation.latex import latex, marked_latex
from workings.notation.printer import pretty
from workings.notation.tree import Call, Listing, Node, Relation, children, walk
from workings.solver.derivation import Alternatives


def typeset(state: Node) -> str:
    if not isinstance(state, Alternatives):
        return latex(state)
    return _as_pair(state, latex, "-", r"\pm ") or _or().join(map(latex, state.items))


def typeset_changes(before: Node, after: Node) -> str:
    """`after` as `typeset` gives it, with what is new in colour; empty if nothing is worth marking."""
    marked = with_changes_marked(before, after)
    if marked is None:
        return ""
    if not isinstance(after, Alternatives):
        return marked_latex(marked)
    return "" if _as_pair(after, latex, "-", r"\pm ") else _or().join(map(marked_latex, children(marked)))


def written_out(state: Node) -> str:
    """Plain text for a line of its own, where a table can have its columns."""
    if not (isinstance(state, Call) and state.function == "table"):
        return in_words(state)
    rows = [[pretty(cell) for cell in children(row)] for row in state.arguments]
    widths = [max(map(len, column)) for column in zip_longest(*rows, fillvalue="")]
    return "\n".join("   ".join(map(str.rjust, row, widths)).rstrip() for row in rows)


def in_words(state: Node) -> str:
    if isinstance(state, Alternatives):
        return _as_pair(state, pretty, "−", "±") or either([pretty(each) for each in state.items])
    if not isinstance(state, Listing):
        return pretty(state)
    join = all_of if any(isinstance(each, Relation) for each in state.items) else together
    return join([pretty(each) for each in state.items])


def all_of(statements: list[str]) -> str:
    """Chinese has no "and" between statements."""
    return "，".join(statements) if in_chinese() else together(statements)


def together(items: list[str]) -> str:
    return _("{0} and {1}").format(_(", ").join(items[:-1]), items[-1]) if len(items) > 1 else "".join(items)


def either(items: list[str]) -> str:
    return _("{0} or {1}").format(_(", ").join(items[:-1]), items[-1]) if len(items) > 1 else "".join(items)


def _or() -> str:
    return r" \quad \text{" + _("or") + r"} \quad "


def _as_pair(state: Alternatives, show: Callable[[Node], str], minus: str, both: str) -> str:
    """Two roots that differ only in the sign before a radical are written as one."""
    if len(state.items) != 2 or not any(isinstance(each, Call) and each.function == "sqrt" for each in walk(state)):
        return ""
    if len({each.sides[0] for each in state.items if isinstance(each, Relation)}) > 1:
        return ""
    first, second = map(show, state.items)
    for plus, other in ((first, second), (second, first)):
        for at in (at for at, character in enumerate(other) if character == minus):
            if plus in (other[:at] + "+" + other[at + 1 :], other[:at] + other[at + 1 :]):
                return other[:at] + both + other[at + 1 :]
    return ""
