"""Trees as LaTeX, within what ziamath can draw."""

from workings.notation.brackets import bracketed
from workings.notation.names import GREEK, TRIGONOMETRIC
from workings.notation.tree import Call, Constant, Group, Letter, Listing, Negative, Node, Number, Operation, Relation

_SIGNS = {"<=": r"\le", ">=": r"\ge", "!=": r"\ne", "*": r"\cdot", "÷": r"\div"}
_CONSTANTS = {"pi": r"\pi", "infinity": r"\infty"}
_COMMANDS = {*TRIGONOMETRIC, "arcsin", "arccos", "arctan", "sinh", "cosh", "tanh", "log", "ln", "exp"}
_TEMPLATES = {
    ("sqrt", 1): r"\sqrt{{{0}}}",
    ("root", 2): r"\sqrt[{1}]{{{0}}}",
    ("abs", 1): r"\left|{0}\right|",
    ("log", 2): r"\log_{{{1}}}\left({0}\right)",
    ("mixed", 3): r"{0}\frac{{{1}}}{{{2}}}",
    ("binomial", 2): r"\binom{{{0}}}{{{1}}}",
}
_SUFFIXES = {"percent": r"\%", "factorial": "!", "degrees": r"^{\circ}"}


def latex(node: Node) -> str:
    return _show(bracketed(node, stacked=True))


def _show(node: Node) -> str:
    match node:
        case Number(digits):
            return digits
        case Letter(name):
            return _letter(name)
        case Constant(name):
            return _CONSTANTS.get(name, name)
        case Negative(operand):
            return "-" + _show(operand)
        case Group(inner):
            return rf"\left({_show(inner)}\right)"
        case Operation():
            return _operation(node)
        case Call():
            return _call(node)
        case Relation(operators, (first, *rest)):
            pairs = zip(operators, rest, strict=True)
            return _show(first) + "".join(f" {_SIGNS.get(sign, sign)} {_show(side)}" for sign, side in pairs)
        case Listing(items) if len(items) > 1 and all(isinstance(item, Relation) for item in items):
            return r"\begin{cases} " + r" \\ ".join(map(_show, items)) + r" \end{cases}"
        case Listing(items):
            return r",\ ".join(map(_show, items))
    raise TypeError(f"cannot print {node!r}")


def _bare(node: Node) -> str:
    """Where a bar, a root sign or raising does the grouping, brackets are clutter."""
    return _show(node.inner if isinstance(node, Group) else node)


def _letter(name: str) -> str:
    stem, _, subscript = name.partition("_")
    if stem in GREEK:
        stem = "\\" + stem
    elif len(stem) > 1:
        stem = rf"\mathrm{{{stem}}}"
    return f"{stem}_{{{subscript.strip('{}')}}}" if subscript else stem


def _operation(node: Operation) -> str:
    if node.operator == "/":
        return rf"\frac{{{_bare(node.left)}}}{{{_bare(node.right)}}}"
    if node.operator == "^":
        return f"{_show(node.left)}^{{{_bare(node.right)}}}"
    left, right = _show(node.left), _show(node.right)
    if node.operator == "·":
        return f"{left} {right}" if left[-1].isalpha() and right[0].isalpha() else left + right
    return f"{left} {_SIGNS.get(node.operator, node.operator)} {right}"


def _call(node: Call) -> str:
    if node.function in _SUFFIXES:
        return _show(node.arguments[0]) + _SUFFIXES[node.function]
    arguments = [_bare(argument) for argument in node.arguments]
    if template := _TEMPLATES.get((node.function, len(arguments))):
        return template.format(*arguments)
    name = "\\" + node.function if node.function in _COMMANDS else _letter(node.function)
    return rf"{name}\left({', '.join(arguments)}\right)"
