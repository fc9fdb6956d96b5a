"""What the exam head is told about a formula: the kinds of thing in it, and never its numbers."""

from workings.notation.tokens import Token
from workings.notation.tree import Call, Constant, Letter, Node, Number, Operation, Relation, is_own_function, walk

_MOST_POINTS = 4
_FAMILIES = {"cos": "sin", "tan": "sin", "ln": "log", "sqrt": "", "root": "", "<=": "<", ">": "<", ">=": "<"}


def outline(token: Token) -> tuple[str, str]:
    """Its notation, such as `= abs`, and its letters, such as `x² y²` or `3 points`. A lone letter is itself."""
    tree = token.tree
    if isinstance(tree, Letter):
        return f"letter:{tree.name}", f"letters:{_class_of(tree.name)}:{'_' in tree.name}"
    nodes = list(walk(tree)) if tree else []
    notation = {_FAMILIES.get(each, each) for node in nodes for each in _notation(node)}
    names = {node.name for node in nodes if isinstance(node, Letter)}
    squared = {name for name in names & {"x", "y"} if Operation("^", Letter(name), Number("2")) in nodes}
    classes = {f"{name}²" if name in squared else _class_of(name) for name in names}
    points = min(sum(_class_of(name) == "capital" for name in names), _MOST_POINTS)
    return f"outline:{' '.join(sorted(notation))}", f"letters:{' '.join(sorted(classes))}:{points}"


def _notation(node: Node) -> tuple[str, ...]:
    match node:
        case Call(function, _):
            return ("f" if is_own_function(node) else function.partition("[")[0].partition("(")[0],)
        case Relation(operators, _):
            return operators
        case Constant(name) if name != "pi":
            return (name,)
    return ()


def _class_of(name: str) -> str:
    if name in ("x", "y", "z"):
        return name
    if name[:2] in ("a_", "b_", "S_", "T_"):
        return "term"
    return "capital" if name[0].isupper() else "small"
