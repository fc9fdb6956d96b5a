"""Things written side by side: usually factors, but also 2½, C(5, 2) and (f + g)(x)."""

from functools import reduce
from typing import Literal

from workings.languages import _
from workings.notation.doubts import Doubts, wrap
from workings.notation.groups import bare, lettered_pair
from workings.notation.symbols import after, place, touch
from workings.notation.tokens import NotationError
from workings.notation.tree import (
    Call,
    Constant,
    Group,
    Letter,
    Listing,
    Negative,
    Node,
    Number,
    Operation,
    Span,
    letters,
)


def factors(node: Node) -> list[Node]:
    if isinstance(node, Operation) and node.operator == "·":
        return [*factors(node.left), node.right]
    return [node]


def multiply(parts: list[Node]) -> Node:
    return reduce(lambda left, right: Operation("·", left, right, span=place(left, right)), parts)


class Products:
    """`braced` holds the places of LaTeX groups, whose ends are never in doubt."""

    def __init__(self, functions: frozenset[str], doubts: Doubts, braced: set[Span], *, may_count: bool) -> None:
        self._functions, self._doubts, self._braced = functions, doubts, braced
        self._may_count = may_count

    def product(self, parts: list[Node]) -> Node:
        joined = parts[:1]
        for part in parts[1:]:
            if one := _mixed_number(joined[-1], part) or self._applied(joined[-1], part):
                joined[-1] = one
            else:
                self._check_neighbours(joined[-1], part)
                joined.append(part)
        return multiply(joined)

    def is_loose(self, node: Node) -> bool:
        node = node.operand if isinstance(node, Negative) else node
        return len(factors(node)) > 1 and node.span not in self._braced

    def quotient(self, left: Node, sign: str, right: Node) -> Node:
        """1/2x is half of x and 6 ÷ 2(3) goes from left to right, but 8x^3/2x divides by 2x."""
        first, *rest = factors(right)
        operator: Literal["/", "÷"] = "/" if sign == "/" else "÷"
        if not letters(left) and isinstance(first, Number) and (sign == "/" or not letters(right)):
            node = multiply([Operation(operator, left, first, span=place(left, first)), *rest])
            other = wrap(place(right))
        else:
            node = Operation(operator, left, right, span=place(left, right))
            other = wrap(place(left, factors(right.operand)[0] if isinstance(right, Negative) else first), "(", ")*")
        self._doubts.doubt(node, _("Use brackets to show what you are dividing by."), other)
        return node

    def _applied(self, left: Node, right: Node) -> Node | None:
        if isinstance(right, Operation) and right.operator == "^":  # C(5, 2)^2
            base = self._applied(left, right.left)
            return base and Operation("^", base, right.right, span=place(left, right))
        return self._combined(left, right) or self._pair(left, right)

    def _combined(self, left: Node, right: Node) -> Node | None:
        match left, right:
            case Group(Operation(operator, Letter(first), Letter(second)) as inner), Group(argument) if (
                operator != "^" and first != second
            ):
                if {first, second} <= self._functions - set(letters(argument)) and not isinstance(argument, Listing):
                    return Call("combined", (inner, argument), span=place(left, right))
        return None

    def _pair(self, left: Node, right: Node) -> Node | None:
        node = lettered_pair(left, right, may_count=self._may_count)
        if isinstance(node, Call):
            self._doubts.remark(_("C(n, r) and P(n, r) count selections."), [(after(left), " = ")])
        elif node:
            self._may_count = False
        return node

    def _check_neighbours(self, left: Node, right: Node) -> None:
        both, doubt = Operation("·", left, right), self._doubts.doubt
        gap = (place(left)[1], place(right)[0])
        match left, right:
            case Number() | Call("mixed" | "repeating"), Number() | Call("mixed" | "repeating") | Operation(
                "^", Number()
            ):
                raise NotationError(_("There is no sign between these two numbers."), place(left, right))
            case Letter(), Number() | Operation("^", Number()):
                doubt(both, _("For a power write ^, and for a subscript write _."), [(gap, "^")])
            case Group(inner), Number("2" | "3") if touch(left, right) and letters(inner):
                doubt(both, _("For a power, write ^."), [(gap, "^")])
            case (Letter(), Group(Letter() | Number() | Negative(Number()))):
                advice = _("A letter other than f, g or h is a function only if the problem defines it.")
                doubt(both, advice, wrap(place(left), r"\operatorname{", "}"))
            case Group(), Group(Letter()):
                doubt(both, _("For a product, write *."))
            case Operation("^", Letter(name)), Group(Letter()) if name in self._functions:
                doubt(both, _("For a power of a function, write f(x)^2."))
            case Letter("a"), Call("sin" | "cos" | "tan") if touch(left, right):
                self._doubts.remark(_("asin is a times sin."), [(place(left), "arc")])
            case Call("sqrt" | "root", (inner, *_rest)), Letter() | Operation("^", Letter()) if self._runs_on(
                inner, right
            ):
                doubt(both, _("Use brackets to show where the root ends."), wrap(place(inner, right)))
            case Operation("^", Number() | Constant() as base, Number() | Negative() as power), Letter() | Operation(
                "^", Letter()
            ):
                is_raised = touch(base, power) and isinstance(right, Operation)  # 2³x³
                if self._runs_on(power, right) and not is_raised:
                    doubt(both, _("Put a longer power in brackets, as in e^(2x)."), wrap(place(power, right)))

    def _runs_on(self, left: Node, right: Node) -> bool:
        return bare(left).span not in self._braced and touch(left, right)


def _mixed_number(whole: Node, fraction: Node) -> Node | None:
    match whole, fraction:
        case Number(), Operation("/", Number() as top, Number() as bottom):
            if (whole.digits + top.digits + bottom.digits).isdigit():
                return Call("mixed", (whole, top, bottom), span=place(whole, fraction))
        case Number(), Call("percent", (inner,)):
            if mixed := _mixed_number(whole, inner):
                return Call("percent", (mixed,), span=place(whole, fraction))
    return None
