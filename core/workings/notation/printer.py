"""Trees as one line of text."""

import re

from workings.notation.brackets import SUFFIXES, bracketed, derivative_parts
from workings.notation.exams.writing import PLAIN, PRETTY, written
from workings.notation.names import GREEK, SPELLED, SUPERSCRIPTS, TRIGONOMETRIC
from workings.notation.tree import (
    INTERVALS,
    LIMITS,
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
    walk,
)

_NAME = re.compile("|".join((*SPELLED, "^(?-i:if|int|inf|lim|sum|oo|for)$")), re.IGNORECASE)
_ENDS_IN_SCRIPT = re.compile(r"[_^][A-Za-z]$|[eπ\d]\^[\d.]+$")
_STARTS_WITH_OPERATOR = re.compile(r"lim|sum_|[Σ∫]|d(?:\^\d+|[²³⁴-⁹])?\w?/d")
_JOINED = {"ratio": ":", "union": " ∪ ", "intersection": " ∩ "}
_SIGNS = {"ellipsis": "...", "empty": "∅"}
_SIGNS |= {"reals": "ℝ", "integers": "ℤ", "naturals": "ℕ", "positive_integers": "ℕ*", "rationals": "ℚ"}
_TEMPLATES = {
    ("mixed", 3): "{} {}/{}",
    ("plusminus", 1): "±{}",
    ("plusminus", 2): "{} ± {}",
    ("permutations", 2): "nPr({}, {})",
    ("combined", 2): "({})({})",
    ("integral", 2): "∫ {} d{}",
    **{(name, 2): name[-2] + "{}, {}" + name[-1] for name in INTERVALS},
}


def plain(node: Node) -> str:
    """Keyboard text that reads back to the same tree, but for added brackets. Signs with no key, such as ÷, stay."""
    return _Plain().show(bracketed(node))


def pretty(node: Node) -> str:
    """For use inside a sentence: 2x² − √3."""
    return _Pretty().show(bracketed(node))


def raised_function(node: Node) -> tuple[Call, str] | None:
    """The function and the power, if this bracketed tree is written like sin²(x). A power of −1 is not."""
    match node:
        case Operation("^", Group(Call(name, (_,)) as call), Number(power) | Group(Number(power))):
            return (call, power) if name in TRIGONOMETRIC and re.fullmatch("[0-9]+", power) else None
    return None


class _Plain:
    style = PLAIN

    def __init__(self) -> None:
        self._shown: dict[int, tuple[Node, str]] = {}  # the node is kept, so that its id is not used again

    def show(self, node: Node) -> str:
        """Some rules ask for a part twice, which would double the work at every level."""
        if id(node) not in self._shown:
            self._shown[id(node)] = node, self._written(node)
        return self._shown[id(node)][1]

    def _written(self, node: Node) -> str:
        match node:
            case Number(digits):
                return digits
            case Text(words):
                return words
            case Letter(name) | Constant(name):
                return self.symbol(name)
            case Negative(operand):
                return self.symbol("-") + self.show(operand)
            case Group(inner):
                return f"({self.show(inner)})"
            case Operation():
                return self.operation(node)
            case Call():
                return written(node, self.style, self.show) or self.call(node)
            case Relation(operators, (first, *rest)):
                pairs = zip(operators, rest, strict=True)
                return self.side(first) + "".join(f" {self.symbol(sign)} {self.side(side)}" for sign, side in pairs)
            case Listing(items):
                return ", ".join(map(self.show, items))
        raise TypeError(f"cannot print {node!r}")

    def side(self, node: Node) -> str:
        return "{" + self.show(node) + "}" if isinstance(node, Listing) else self.show(node)

    def symbol(self, name: str) -> str:
        return _SIGNS.get(name, name)

    def operation(self, node: Operation) -> str:
        left, right = self.show(node.left), self.show(node.right)
        if node.operator == "·":
            return self.side_by_side(left, right)
        sign = self.symbol(node.operator)
        return left + sign + right if sign in "*/^" else f"{left} {sign} {right}"

    def side_by_side(self, left: str, right: str) -> str:
        return f"{left} {right}" if _would_merge(left, right) else left + right

    def call(self, node: Call) -> str:
        arguments = [self.show(argument) for argument in node.arguments]
        if node.function in SUFFIXES:
            return arguments[0] + SUFFIXES[node.function]
        if node.function == "permutations" and all(map(str.isdigit, arguments)):
            total, chosen = map(int, arguments)
            if total >= chosen:
                return f"P({total}, {chosen})"
        if template := _TEMPLATES.get((node.function, len(arguments))):
            return template.format(*arguments)
        if node.function in _JOINED:
            return _JOINED[node.function].join(map(self.side, node.arguments))
        return self.calculus(node) or self.marked(node, arguments) or _listed(node.function, arguments)

    def marked(self, node: Call, arguments: list[str]) -> str | None:
        match node:
            case Call("inverse", (Call(name, inner),)):
                return f"{self.show(Operation('^', Letter(name), Group(Negative(Number('1')))))}({self.listed(inner)})"
            case Call("prime", (Group(),)):
                return arguments[0] + "'"
            case Call("prime"):
                return re.sub(r"^[^(]+|(?<=\))'+$", r"\g<0>'", arguments[0], count=1)
            case Call("term", (_, index)):
                return f"{arguments[0]}_{self.script(index)}"
            case Call("repeating", (Number(fixed), Number(digits))):
                return fixed + "." * ("." not in fixed) + "".join(digit + "\u0305" for digit in digits)
        return None

    def calculus(self, node: Call) -> str | None:
        match node:
            case Call("sum", (body, index, low, high)):
                bounds = f"_({self.show(index)}={self.show(low)})^{self.script(high)}"
                return f"{self.symbol('sum')}{bounds} {self.show(body)}"
            case Call(function, (body, letter, target)) if function in LIMITS:
                side = self.symbol("^" + function[-1]) if function != "limit" else ""
                return f"lim_({self.show(letter)}{self.symbol('->')}{self.show(target)}{side}) {self.show(body)}"
            case Call("integral", (body, letter, low, high)):
                return f"∫_{self.script(low)}^{self.script(high)} {self.show(body)} d{self.show(letter)}"
            case Call("evaluated", (body, _, low, high)):
                return f"[{self.show(body)}]_{self.script(low)}^{self.script(high)}"
            case Call("derivative"):
                body, letter, order = derivative_parts(node)
                power = self.show(Operation("^", Letter("d"), Number(str(order))))[1:] if order > 1 else ""
                under = f"/d{self.show(letter)}{power}"
                if isinstance(body, Letter):
                    return f"d{power}{self.show(body)}{under}"
                return f"d{power}{under} {self.show(body)}"
        return None

    def script(self, node: Node) -> str:
        return self.show(node if isinstance(node, Number | Letter | Constant | Group) else Group(node))

    def listed(self, nodes: tuple[Node, ...]) -> str:
        return ", ".join(map(self.show, nodes))


def _listed(function: str, arguments: list[str]) -> str:
    match function:
        case "point":
            return f"({', '.join(arguments)})"
        case "matrix" | "row" | "table":
            return f"[{', '.join(arguments)}]"
        case "augmented":
            return f"[{', '.join(' | '.join(row.rsplit(', ', 1)) for row in arguments)}]"
        case "compose":
            return f"({'∘'.join(arguments[:-1])})({arguments[-1]})"
        case "piecewise":
            cases = (
                f"{value} if {condition}" for value, condition in zip(arguments[::2], arguments[1::2], strict=False)
            )
            rest = [f"{arguments[-1]} otherwise"] * (len(arguments) % 2)
            return "{" + "; ".join([*cases, *rest]) + "}"
    return f"{function}({', '.join(arguments)})"


_SUBSCRIPTS = dict(zip("0123456789+-nk", "₀₁₂₃₄₅₆₇₈₉₊₋ₙₖ", strict=True))
_SYMBOLS = _SIGNS | {"-": "−", "*": "×", "<=": "≤", ">=": "≥", "!=": "≠", "pi": "π", "infinity": "∞", **GREEK}
_SYMBOLS |= {"ellipsis": "…", "sum": "Σ", "->": "→", "^+": "⁺", "^-": "⁻"}


class _Pretty(_Plain):
    style = PRETTY

    def symbol(self, name: str) -> str:
        stem, _, subscript = name.rstrip("'").partition("_")
        if subscript and (lowered := _lowered(subscript)):
            return _SYMBOLS.get(stem, stem) + lowered + "'" * name.count("'")
        return _SYMBOLS.get(name, name)

    def operation(self, node: Operation) -> str:
        if raised := raised_function(node):
            call, power = raised
            return self.show(call).replace("(", "".join(SUPERSCRIPTS[digit] for digit in power) + "(", 1)
        if node.operator == "^":
            exponent = _Plain().show(node.right.inner if isinstance(node.right, Group) else node.right)
            if re.fullmatch(r"-?([0-9]+|[nx])", exponent):
                return self.show(node.left) + "".join(SUPERSCRIPTS[character] for character in exponent)
        if any(isinstance(each, Call) and each.function == "vector" for each in walk(node)):
            return super().operation(node).replace("×", "·")  # × would be the cross product
        return super().operation(node)

    def side_by_side(self, left: str, right: str) -> str:
        is_root = re.search(r"[√∛][\w.]+$", left)  # √2x would look like the root of 2x
        return f"{left} × {right}" if is_root else super().side_by_side(left, right)

    def call(self, node: Call) -> str:
        match node:
            case Call("sqrt", (radicand,)):
                return "√" + self.script(radicand)
            case Call("root", (radicand, Number("3"))):
                return "∛" + self.script(radicand)
            case Call("abs", (inner,)):
                return f"|{self.show(inner)}|"
            case Call("term", (name, index)) if lowered := _lowered(_Plain().show(index)):
                return self.show(name) + lowered
            case Call("ceil", (inner,)):
                return f"⌈{self.show(inner)}⌉"
            case Call("floor", (inner,)):
                return f"⌊{self.show(inner)}⌋"
            case Call("log", (argument, base)):
                return f"log{_lowered(_Plain().show(base)) or '_' + self.script(base)}({self.show(argument)})"
            case Call("binomial", arguments):
                return f"C({self.listed(arguments)})"
        return super().call(node)


def _lowered(index: str) -> str:
    """Empty unless every character has a subscript form."""
    tight = index.replace(" ", "")
    return "".join(_SUBSCRIPTS[each] for each in tight) if set(tight) <= set(_SUBSCRIPTS) else ""


def _would_merge(left: str, right: str) -> bool:
    """Whether two factors need a space between them: p times i is not pi."""
    if _STARTS_WITH_OPERATOR.match(right) or (
        re.search(r"/d\w+(?:\^\d+)?$| d\w+$", left) and ("∫" in left or "/d" in left)
    ):
        return True
    if not right[0].isalpha():
        return False
    before, after = re.split("[^A-Za-z]", left)[-1], re.split("[^A-Za-z]", right)[0]
    return bool(_ENDS_IN_SCRIPT.search(left) or (before and after and _NAME.search(before + after)))
