"""Trees as one line of text."""

import re

from workings.notation.brackets import SUFFIXES, bracketed
from workings.notation.names import GREEK, SPELLED, SUPERSCRIPTS
from workings.notation.tree import Call, Constant, Group, Letter, Listing, Negative, Node, Number, Operation, Relation

_NAME = re.compile("|".join(SPELLED), re.IGNORECASE)
_ENDS_IN_SCRIPT = re.compile(r"[_^][A-Za-z]$|[eπ\d]\^[\d.]+$")


def plain(node: Node) -> str:
    """Keyboard text that reads back to the same tree, but for added brackets. Only ÷ and ° are not ASCII."""
    return _Plain().show(bracketed(node))


def pretty(node: Node) -> str:
    """For use inside a sentence: 2x² − √3."""
    return _Pretty().show(bracketed(node))


class _Plain:
    def show(self, node: Node) -> str:
        match node:
            case Number(digits):
                return digits
            case Letter(name) | Constant(name):
                return self.symbol(name)
            case Negative(operand):
                return self.symbol("-") + self.show(operand)
            case Group(inner):
                return f"({self.show(inner)})"
            case Operation():
                return self.operation(node)
            case Call():
                return self.call(node)
            case Relation(operators, (first, *rest)):
                pairs = zip(operators, rest, strict=True)
                return self.show(first) + "".join(f" {self.symbol(sign)} {self.show(side)}" for sign, side in pairs)
            case Listing(items):
                return ", ".join(map(self.show, items))
        raise TypeError(f"cannot print {node!r}")

    def symbol(self, name: str) -> str:
        return name

    def operation(self, node: Operation) -> str:
        left, right = self.show(node.left), self.show(node.right)
        if node.operator == "·":
            return f"{left} {right}" if _would_merge(left, right) else left + right
        sign = self.symbol(node.operator)
        return left + sign + right if sign in "*/^" else f"{left} {sign} {right}"

    def call(self, node: Call) -> str:
        arguments = [self.show(argument) for argument in node.arguments]
        if node.function in SUFFIXES:
            return arguments[0] + SUFFIXES[node.function]
        if node.function == "mixed":
            return "{} {}/{}".format(*arguments)
        return f"{node.function}({', '.join(arguments)})"


_SYMBOLS = {"-": "−", "*": "×", "<=": "≤", ">=": "≥", "!=": "≠", "pi": "π", "infinity": "∞", **GREEK}


class _Pretty(_Plain):
    def symbol(self, name: str) -> str:
        return _SYMBOLS.get(name, name)

    def operation(self, node: Operation) -> str:
        if node.operator == "^":
            exponent = _Plain().show(node.right.inner if isinstance(node.right, Group) else node.right)
            if re.fullmatch(r"-?(\d+|[nx])", exponent):
                return self.show(node.left) + "".join(SUPERSCRIPTS[character] for character in exponent)
        if node.operator == "·" and re.search(r"[√∛][\w.]+$", left := self.show(node.left)):
            return f"{left} × {self.show(node.right)}"  # √2x would look like the root of 2x
        return super().operation(node)

    def call(self, node: Call) -> str:
        match node:
            case Call("sqrt", (radicand,)):
                return "√" + self.radicand(radicand)
            case Call("root", (radicand, Number("3"))):
                return "∛" + self.radicand(radicand)
            case Call("abs", (inner,)):
                return f"|{self.show(inner)}|"
        return super().call(node)

    def radicand(self, node: Node) -> str:
        return self.show(node if isinstance(node, Number | Letter | Constant | Group) else Group(node))


def _would_merge(left: str, right: str) -> bool:
    """Whether two factors need a space between them: p times i is not pi."""
    if not right[0].isalpha():
        return False
    before, after = re.split("[^A-Za-z]", left)[-1], re.split("[^A-Za-z]", right)[0]
    return bool(_ENDS_IN_SCRIPT.search(left) or (before and after and _NAME.search(before + after)))
