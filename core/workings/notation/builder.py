"""Turns a parse into a tree, and notes where the writing allowed another reading."""

from dataclasses import replace
from functools import reduce
from typing import Any

from lark import Token, Transformer_NonRecursive, v_args

from workings.notation.names import FUNCTION_LETTERS, TRIGONOMETRIC
from workings.notation.printer import pretty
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
    Relation,
    Span,
    letters,
)

_ARGUMENT_COUNTS = {"log": (1, 2), "root": (2,), "binomial": (2,)}
_ANY_COUNT = {"gcd", "lcm", "min", "max", *FUNCTION_LETTERS}
Head = tuple[Token, Node | None, Node | None]  # a function's name, base and power


def place(first: Node | Token, last: Node | Token | None = None) -> Span:
    last = first if last is None else last
    start = first.start_pos if isinstance(first, Token) else first.span and first.span[0]
    end = last.end_pos if isinstance(last, Token) else last.span and last.span[1]
    return start or 0, end or 0


@v_args(inline=True)
class Builder(Transformer_NonRecursive[Token, Node]):
    """One method for each rule of the grammar."""

    def __init__(self) -> None:
        super().__init__()
        self.doubts: list[str] = []
        self._braced: set[Span] = set()

    def listing(self, *parts: Any) -> Node:
        return Listing(parts[::2], span=place(parts[0], parts[-1]))

    def relation(self, *parts: Any) -> Node:
        return Relation(tuple(sign.value for sign in parts[1::2]), parts[::2], span=place(parts[0], parts[-1]))

    def operation(self, left: Node, sign: Token, right: Node) -> Node:
        if sign.value in "/÷" and self._is_loose_product(right):
            return self._divide_by_product(left, sign, right)
        node = Operation(sign.value, left, right, span=place(left, right))
        match node:
            case Operation("/", Operation("^", _, Number("1") as one), Number()) if one.span not in self._braced:
                self._doubt(node, "Put a fractional power in brackets, as in x^(1/2).")
        return node

    def _is_loose_product(self, node: Node) -> bool:
        node = node.operand if isinstance(node, Negative) else node
        return len(_factors(node)) > 1 and node.span not in self._braced

    def _divide_by_product(self, left: Node, sign: Token, right: Node) -> Node:
        """1/2x is half of x and 6 ÷ 2(3) goes from left to right, but 8x^3/2x divides by 2x."""
        first, *rest = _factors(right)
        numeric = not letters(left) and isinstance(first, Number) and (sign.value == "/" or not letters(right))
        if numeric:
            node = _multiply([Operation(sign.value, left, first, span=place(left, first)), *rest])
        else:
            node = Operation(sign.value, left, right, span=place(left, right))
        self._doubt(node, "Use brackets to show what you are dividing by.")
        return node

    def sign(self, sign: Token, operand: Node) -> Node:
        span = place(sign, operand)
        return Negative(operand, span=span) if sign.value == "-" else replace(operand, span=span)

    def product(self, *parts: Node | list[Node]) -> Node:
        factors: list[Node] = []
        for factor in (each for part in parts for each in (part if isinstance(part, list) else [part])):
            if factors and (mixed := _mixed_number(factors[-1], factor)):
                factors[-1] = mixed
                continue
            if factors:
                self._check_neighbours(factors[-1], factor)
            factors.append(factor)
        return _multiply(factors)

    def _check_neighbours(self, left: Node, right: Node) -> None:
        both = Operation("·", left, right)
        match left, right:
            case Number() | Call("mixed"), Number() | Call("mixed") | Operation("^", Number()):
                raise NotationError("There is no sign between these two numbers.", place(left, right))
            case Letter(), Number() | Operation("^", Number()):
                self._doubt(both, "For a power write ^, and for a subscript write _.")
            case (Letter() | Group(), Group(Letter())) | (Letter(), Group(Number() | Negative(Number()))):
                self._doubt(both, "Only f, g and h are read as functions.")
            case Call("sqrt", (inner,)), Letter() if self._runs_on(inner, right):
                self._doubt(both, "Use brackets to show where the root ends.")
            case Operation("^", Letter(name), Negative()), Group() if name in FUNCTION_LETTERS:
                raise NotationError("I cannot read inverse functions yet.", place(left, right))
            case Operation("^", Number() | Constant(), Number() | Negative() as power), Letter():
                if self._runs_on(power, right):
                    self._doubt(both, "Put a longer power in brackets, as in e^(2x).")

    def _runs_on(self, left: Node, right: Node) -> bool:
        return left.span not in self._braced and place(left)[1] == place(right)[0]

    def head(self, name: Token, _underscore: Token | None, base: Node | None, *raised: Any) -> Head:
        power = next((part for part in reversed(raised) if part is not None), None)
        if base is not None and name.value != "log":
            raise NotationError(f"I cannot read a subscript on {name}.", place(base))
        return name, _bare(base) if base else None, _raised(power) if isinstance(power, Token) else power

    def application(self, head: Head, *operands: Any) -> list[Node]:
        """sin 2x takes the whole product, and sin(2)x only the bracket."""
        first, *rest = operands[0] if isinstance(operands[0], list) else operands
        match first:
            case Group():
                return [_apply(head, first), *rest]
            case Operation("^", Group() as argument, power):
                node = Operation("^", _apply(head, argument), power, span=place(head[0], first))
                self._doubt(node, "Put the power inside the bracket if it belongs there.")
                return [node, *rest]
        return [_apply(head, self.product(first, *rest))]

    def call(self, name: Token, _open: Token, inner: Node, close: Token) -> Node:
        return _apply((name, None, None), Group(inner, span=place(name, close)))

    def suffix(self, operand: Node, sign: Token) -> Node:
        if sign.value == "factorial" and isinstance(operand, Call) and operand.function == "factorial":
            raise NotationError("I cannot read double factorials yet.", place(operand, sign))
        return Call(sign.value, (operand,), span=place(operand, sign))

    def superscript(self, base: Node, raised: Token) -> Node:
        return Operation("^", base, _raised(raised), span=place(base, raised))

    def number(self, digits: Token) -> Node:
        return Number(digits.value, span=place(digits))

    def mixed(self, written: Token) -> Node:
        span = place(written)
        parts = tuple(Number(digits, span=span) for digits in written.split())
        return Call("mixed", parts, span=span) if len(parts) == 3 else Operation("/", parts[0], parts[1], span=span)

    def letter(self, name: Token) -> Node:
        return Letter(name.value, span=place(name))

    def constant(self, name: Token) -> Node:
        return Constant(name.value, span=place(name))

    def group(self, opening: Token, inner: Node, closing: Token) -> Node:
        span = place(opening, closing)
        if opening + closing not in ("()", "[]", "{}") and not isinstance(inner, Listing):
            raise NotationError("These brackets do not match.", span)
        if isinstance(inner, Listing) and opening + closing != "()":
            if opening + closing != "{}":
                raise NotationError("I cannot read intervals yet.", span)
            return replace(inner, span=span)
        return Group(inner, span=span)

    def braces(self, opening: Token, inner: Node, closing: Token) -> Node:
        self._braced.add(place(opening, closing))
        return replace(inner, span=place(opening, closing))

    def bars(self, opening: Token, inner: Node, closing: Token) -> Node:
        return Call("abs", (inner,), span=place(opening, closing))

    def stack(self, command: Token, top: Node, bottom: Node) -> Node:
        span = place(command, bottom)
        if command.value == "binomial":
            return Call("binomial", (top, bottom), span=span)
        if isinstance(top, Letter) and top.name == "d" and _factors(bottom)[:-1] == [top]:
            raise NotationError("I cannot read derivatives yet.", span)
        return Operation("/", top, bottom, span=span)

    def root(self, sign: Token, _open: Token | None, index: Node | None, _close: Token | None, radicand: Node) -> Node:
        span = place(sign, radicand)
        if index is None and sign.value == "2":
            return Call("sqrt", (_bare(radicand),), span=span)
        return Call("root", (_bare(radicand), index or Number(sign.value, span=place(sign))), span=span)

    def _doubt(self, reading: Node, advice: str) -> None:
        if isinstance(reading, Operation) and reading.operator == "·":
            reading = replace(reading, operator="*")
        self.doubts.append(f"I read this as {pretty(reading)}. {advice}")


def _bare(node: Node) -> Node:
    return node.inner if isinstance(node, Group) else node


def _factors(node: Node) -> list[Node]:
    if isinstance(node, Operation) and node.operator == "·":
        return [*_factors(node.left), node.right]
    return [node]


def _multiply(factors: list[Node]) -> Node:
    return reduce(lambda left, right: Operation("·", left, right, span=place(left, right)), factors)


def _mixed_number(whole: Node, fraction: Node) -> Node | None:
    match whole, fraction:
        case Number(), Operation("/", Number() as top, Number() as bottom):
            if (whole.digits + top.digits + bottom.digits).isdigit():
                return Call("mixed", (whole, top, bottom), span=place(whole, fraction))
        case Number(), Call("percent", (inner,)):
            if mixed := _mixed_number(whole, inner):
                return Call("percent", (mixed,), span=place(whole, fraction))
    return None


def _raised(written: Token) -> Node:
    span, unsigned = place(written), written.value.removeprefix("-")
    if not unsigned.isdigit() and unsigned not in ("n", "x"):
        raise NotationError("I cannot read this power. Write it with ^ and brackets.", span)
    power = Number(unsigned, span=span) if unsigned.isdigit() else Letter(unsigned, span=span)
    return power if unsigned == written.value else Negative(power, span=span)


def _apply(head: Head, argument: Node) -> Node:
    token, base, power = head
    name, inner, span = token.value, _bare(argument), place(token, argument)
    arguments = (inner.items if isinstance(inner, Listing) else (inner,)) + ((base,) if base else ())
    if name not in _ANY_COUNT and len(arguments) not in _ARGUMENT_COUNTS.get(name, (1,)):
        raise NotationError(f"{name} cannot take {len(arguments)} values.", span)
    if power is not None and _bare(power) == Negative(Number("1")):
        if name not in TRIGONOMETRIC[:3]:
            raise NotationError(f"I cannot read the inverse of {name} yet.", span)
        return Call("arc" + name, arguments, span=span)
    call = Call(name, arguments, span=span)
    return call if power is None else Operation("^", call, power, span=span)
