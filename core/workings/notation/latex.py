"""Trees as LaTeX, within what ziamath can draw."""

from workings.languages import _, in_chinese
from workings.notation.brackets import bracketed, derivative_parts
from workings.notation.exams.writing import LATEX, written
from workings.notation.names import GREEK, TRIGONOMETRIC
from workings.notation.printer import raised_function
from workings.notation.tree import (
    BLANK,
    INTERVALS,
    Call,
    Constant,
    Group,
    Letter,
    Listing,
    Negative,
    Node,
    Number,
    Operation,
    Relation,
    Text,
    children,
)

# Calls that only colour their one argument: all of it, the last term of a sum with its sign, or a relation's signs.
MARKED, MARKED_TERM, MARKED_SIGNS = "marked", "marked term", "marked signs"
MARK = r"\textcolor{blue}"

_SIGNS = {"<=": r"\le", ">=": r"\ge", "!=": r"\ne", "*": r"\cdot", "÷": r"\div", "≈": r"\approx"}
_SIGNS |= {"⊥": r"\perp", "∥": r"\parallel", "∈": r"\in", "∉": r"\notin", "⊆": r"\subseteq", "⊂": r"\subset"}
_CONSTANTS = {"pi": r"\pi", "infinity": r"\infty", "ellipsis": r"\ldots"}
_CONSTANTS |= {"reals": r"\mathbb{R}", "integers": r"\mathbb{Z}", "naturals": r"\mathbb{N}", "empty": r"\varnothing"}
_CONSTANTS |= {"positive_integers": r"\mathbb{N}^{*}", "rationals": r"\mathbb{Q}"}
_COMMANDS = {*TRIGONOMETRIC, "arcsin", "arccos", "arctan", "sinh", "cosh", "tanh", "log", "ln", "exp", "det"}
_TEMPLATES = {
    ("sqrt", 1): r"\sqrt{{{0}}}",
    ("root", 2): r"\sqrt[{1}]{{{0}}}",
    ("abs", 1): r"\left|{0}\right|",
    ("ceil", 1): r"\left\lceil {0}\right\rceil ",
    ("floor", 1): r"\left\lfloor {0}\right\rfloor ",
    ("log", 2): r"\log_{{{1}}}\left({0}\right)",
    ("mixed", 3): r"{0}\frac{{{1}}}{{{2}}}",
    ("binomial", 2): r"\binom{{{0}}}{{{1}}}",
    ("permutations", 2): r"P\left({0}, {1}\right)",
    ("combined", 2): r"\left({0}\right)\left({1}\right)",
    ("term", 2): "{0}_{{{1}}}",
    ("evaluated", 4): r"\left[{0}\right]_{{{2}}}^{{{3}}}",
    **{(name, 2): rf"\left{name[-2]}{{0}}, {{1}}\right{name[-1]}" for name in INTERVALS},
}
_KEEPING_BRACKETS = {
    ("plusminus", 1): r"\pm {0}",
    ("plusminus", 2): r"{0} \pm {1}",
    ("sum", 4): r"\sum_{{{1}={2}}}^{{{3}}} {0}",
    ("limit", 3): r"\lim_{{{1} \to {2}}} {0}",
    ("limit-", 3): r"\lim_{{{1} \to {2}^{{-}}}} {0}",
    ("limit+", 3): r"\lim_{{{1} \to {2}^{{+}}}} {0}",
    ("integral", 2): r"\int {0}\,d{1}",
    ("integral", 4): r"\int_{{{2}}}^{{{3}}} {0}\,d{1}",
}
_JOINED = {"ratio": " : ", "union": r" \cup ", "intersection": r" \cap ", "row": " & "}
_TEXT_SAFE = str.maketrans({"{": "(", "}": ")", "\\": "∖", "&": "＆", "<": "＜", ">": "＞"})
_SUFFIXES = {"percent": r"\%", "factorial": "!", "degrees": r"^{\circ}"}
_SUFFIXES |= {parity: rf"\text{{ is {parity}}}" for parity in ("odd", "even")}


def latex(node: Node) -> str:
    return _show(bracketed(node, stacked=True))


def marked_latex(node: Node) -> str:
    """For a tree that was given its brackets first, and then its marks."""
    return _show(node)


def _show(node: Node) -> str:
    match node:
        case Number(digits):
            return digits
        case Text(words):
            return rf"\text{{{words.translate(_TEXT_SAFE)}}}" if words else "{}"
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
            return _coloured(node) or written(node, LATEX, _show) or _call(node)
        case Relation(operators, (first, *rest)):
            pairs = zip(operators, rest, strict=True)
            return _side(first) + "".join(f" {_SIGNS.get(sign, sign)} {_side(side)}" for sign, side in pairs)
        case Listing(items) if len(items) > 1 and all(map(_is_relation, items)):
            return r"\begin{cases} " + r" \\ ".join(map(_show, items)) + r" \end{cases}"
        case Listing(items):
            return r",\ ".join(map(_show, items))
    raise TypeError(f"cannot print {node!r}")


def _coloured(node: Call) -> str | None:
    """The empty braces keep the space around a sign that now begins or ends its group."""
    match node.arguments:
        case (inner,) if node.function == MARKED:
            return f"{MARK}{{{_show(inner)}}}"
        case (Operation(sign, left, right),) if node.function == MARKED_TERM:
            return f"{_show(left)} {MARK}{{{{}} {sign} {_show(right)}}}"
        case (Relation(operators, (first, *rest)),) if node.function == MARKED_SIGNS:
            signs = (f" {MARK}{{{{}} {_SIGNS.get(sign, sign)} {{}}}} " for sign in operators)
            return _side(first) + "".join(sign + _side(side) for sign, side in zip(signs, rest, strict=True))
    return None


def _is_relation(node: Node) -> bool:
    return isinstance(node, Relation) or (isinstance(node, Call) and node.function == MARKED_SIGNS)


def _side(node: Node) -> str:
    is_set = isinstance(node, Listing) and not any(map(_is_relation, node.items))
    return rf"\left\{{{_show(node)}\right\}}" if is_set else _show(node)


def _bare(node: Node) -> str:
    """Where a bar, a root sign or raising does the grouping, brackets are clutter."""
    return _show(node.inner if isinstance(node, Group) else node)


def _letter(name: str) -> str:
    if name == BLANK:
        return r"\square"
    if name.endswith("'"):
        return _letter(name[:-1]) + "'"
    stem, _, subscript = name.partition("_")
    if stem in GREEK:
        stem = "\\" + stem
    elif len(stem) > 1:
        stem = rf"\mathrm{{{stem}}}"
    return f"{stem}_{{{subscript.strip('{}')}}}" if subscript else stem


def _operation(node: Operation) -> str:
    if node.operator == "/":
        return rf"\frac{{{_bare(node.left)}}}{{{_bare(node.right)}}}"
    if raised := raised_function(node):
        call, power = raised
        return _show(call).replace(r"\left(", rf"^{{{power}}}\left(", 1)
    if node.operator == "^":
        return f"{_show(node.left)}^{{{_bare(node.right)}}}"
    left, right = _show(node.left), _show(node.right)
    if node.operator == "·":
        return f"{left} {right}" if left[-1].isalpha() and right[0].isalpha() else left + right
    return f"{left} {_SIGNS.get(node.operator, node.operator)} {right}"


def _call(node: Call) -> str:
    if node.function in _SUFFIXES:
        return _show(node.arguments[0]) + _SUFFIXES[node.function]
    if template := _KEEPING_BRACKETS.get((node.function, len(node.arguments))):
        return template.format(*map(_show, node.arguments))
    if node.function in _JOINED:
        return _JOINED[node.function].join(map(_side, node.arguments))
    if special := _marked(node) or _array(node):
        return special
    arguments = [_bare(argument) for argument in node.arguments]
    if template := _TEMPLATES.get((node.function, len(arguments))):
        return template.format(*arguments)
    name = "\\" + node.function if node.function in _COMMANDS else _letter(node.function)
    return rf"{name}\left({', '.join(arguments)}\right)"


def _marked(node: Call) -> str | None:
    match node:
        case Call("point", coordinates):
            return _show(Group(Listing(coordinates))).replace(r",\ ", ", ")
        case Call("inverse", (Call(name, arguments),)):
            return _letter(name) + "^{-1}" + _show(Group(Listing(arguments)))
        case Call("prime", (inner,)):
            return _show(inner).replace(r"\left(", r"'\left(", 1) if _is_applied(inner) else _show(inner) + "'"
        case Call("compose", (*names, argument)):
            return r"\left(" + r" \circ ".join(map(_show, names)) + rf"\right)\left({_bare(argument)}\right)"
        case Call("repeating", (Number(fixed), Number(digits))):
            return fixed + "." * ("." not in fixed) + rf"\overline{{{digits}}}"
        case Call("derivative"):
            body, letter, order = derivative_parts(node)
            power = f"^{{{order}}}" if order > 1 else ""
            top, after = (_show(body), "") if isinstance(body, Letter) else ("", _show(body))
            return rf"\frac{{d{power}{top}}}{{d{_show(letter)}{power}}}{after}"
    return None


def _is_applied(node: Node) -> bool:
    """Whether a prime goes before an argument, as in f'(x), or at the end, as in y'."""
    return isinstance(node, Call) and (node.function != "prime" or _is_applied(node.arguments[0]))


def _array(node: Call) -> str | None:
    match node:
        case Call("matrix", rows):
            return _environment("bmatrix", [_show(row) for row in rows])
        case Call("det", (Call("matrix", rows),)):
            return _environment("vmatrix", [_show(row) for row in rows])
        case Call("augmented", rows):  # ziamath draws no rules in an array
            barred = [r" & \mid & ".join(_show(row).rsplit(" & ", 1)) for row in rows]
            return _environment("bmatrix", barred)
        case Call("table", rows):
            width = max(len(children(row)) for row in rows)
            return _environment("matrix", [_show(row) + " & {}" * (width - len(children(row))) for row in rows])
        case Call("piecewise", parts):
            word = "" if in_chinese() else r"\text{if } "
            conditions = [word + _show(condition) for condition in parts[1::2]] + [rf"\text{{{_('otherwise')}}}"]
            pairs = zip(parts[::2], conditions, strict=False)
            return _environment("cases", [f"{_show(value)} & {condition}" for value, condition in pairs])
    return None


def _environment(name: str, rows: list[str]) -> str:
    return rf"\begin{{{name}}} " + r" \\ ".join(rows) + rf" \end{{{name}}}"
