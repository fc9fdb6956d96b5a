"""Turns a parse into a tree, and notes where the writing allowed another reading."""

from dataclasses import replace
from typing import Any

from lark import Token, Transformer_NonRecursive, v_args

from workings.languages import _
from workings.notation import groups
from workings.notation.doubts import Doubts, wrap
from workings.notation.groups import bare
from workings.notation.names import TRIGONOMETRIC
from workings.notation.products import Products, factors
from workings.notation.reach import extended, indexed
from workings.notation.symbols import after, place, touch
from workings.notation.tokens import NotationError
from workings.notation.tree import (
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
    Span,
    Text,
    is_own_function,
    letters,
)

_ARGUMENT_COUNTS = {"log": (1, 2), "root": (2,), "binomial": (2,), "permutations": (2,)}
_JOINED = {"ratio": "ratio", "∪": "union", "∩": "intersection", "or": "or"}
_ANY_COUNT = {"gcd", "lcm", "min", "max"}
Head = tuple[Token, Node | None, Node | None]  # a function's name, base and power


@v_args(inline=True)
class Builder(Transformer_NonRecursive[Token, Node]):
    """One method for each rule of the grammar."""

    def __init__(self, functions: frozenset[str], doubts: Doubts, *, may_count: bool) -> None:
        super().__init__()
        self._doubts = doubts
        self._braced: set[Span] = set()
        self._rows: dict[Span | None, tuple[Node, ...]] = {}  # what each square bracket holds
        self._bare_arguments: dict[Span | None, Node] = {}  # the x of sin x
        self._open_radicands: dict[Span | None, Node] = {}  # the x of √x, which has no bar to show where it ends
        self._products = Products(functions, doubts, self._braced, may_count=may_count)

    def listing(self, *parts: Any) -> Node:
        span = place(parts[0], parts[-1])
        has_conditions = any(sign.type == "IF" for sign in parts[1::2])
        return groups.cases(parts[::2], span) if has_conditions else Listing(parts[::2], span=span)

    def otherwise(self, word: Token) -> Node:
        return Text(word.value, span=place(word))

    def joined(self, *parts: Any) -> Node:
        if len({sign.value for sign in parts[1::2]}) > 1:
            raise NotationError(_("Use brackets to show whether ∩ or ∪ comes first."), place(parts[0], parts[-1]))
        return Call(_JOINED[parts[1].value], parts[::2], span=place(parts[0], parts[-1]))

    either = joined

    def named(self, sign: Token, name: Node) -> Node:
        return Call(sign.value, (bare(name),), span=place(sign, name))

    def complement(self, sign: Token, whole: Node, part: Node) -> Node:
        return Call("complement", (bare(part), bare(whole)), span=place(sign, part))

    def between(self, *parts: Any) -> Node:
        return Call("between", parts[1::2], span=place(parts[0], parts[-1]))

    def listed_set(self, opening: Token, inner: Node, closing: Token) -> Node:
        return Call("set", inner.items if isinstance(inner, Listing) else (inner,), span=place(opening, closing))

    def described_set(self, *parts: Any) -> Node:
        return Call("set_of", parts[1::2], span=place(parts[0], parts[-1]))

    def relation(self, *parts: Any) -> Node:
        return Relation(tuple(sign.value for sign in parts[1::2]), parts[::2], span=place(parts[0], parts[-1]))

    def operation(self, left: Node, sign: Token, right: Node) -> Node:
        node = Operation(sign.value, left, right, span=place(left, right))
        if sign.value in "/÷" and self._products.is_loose(right):
            return self._products.quotient(left, sign.value, right)
        if sign.value == "/":
            self._check_slash(node)
        if sign.value == "/" and touch(left, sign) and touch(sign, right):
            self._check_tight_slash(node)
        if sign.value == "^":
            self._check_power(node)
        return (sign.value in "+-*÷" and extended(node, self._braced, self._doubts)) or node

    def _check_slash(self, node: Operation) -> None:
        last = factors(node.left)[-1]
        argument = self._bare_arguments.get(last.span)
        match last, node.right:
            case Operation("^", _, Number("1") as one), Number() if one.span not in self._braced:
                advice = _("Put a fractional power in brackets, as in x^(1/2).")
                self._doubts.doubt(node, advice, wrap(place(one, node)))
            case _, Number() | Constant() if argument:
                self._doubts.doubt(
                    node, _("Use brackets to show what the function is of."), wrap(place(argument, node))
                )

    def _check_tight_slash(self, node: Operation) -> None:
        """8^2/3, √9/16 and 1/2% may each hold a fraction, but x^2/4 and √3/2 are meant as they are read."""
        last, doubt = factors(node.left)[-1], self._doubts.doubt
        if last.span in self._braced or node.right.span in self._braced:
            return
        match last, node.right:
            case Operation("^", base, Number() | Negative(Number()) as power), Number():
                # A power of 1 is doubted already, however it is spaced.
                may_be_a_root = power != Number("1") if isinstance(base, Number) else power == Negative(Number("1"))
                if may_be_a_root and power.span not in self._braced and not touch(base, power):
                    doubt(node, _("Put a fractional power in brackets, as in x^(1/2)."), wrap(place(power, node)))
            case Call() as root, Number() if isinstance(self._open_radicands.get(root.span), Number) and _is_exact(
                root
            ):
                doubt(node, _("Use brackets to show where the root ends."), wrap(place(root.arguments[0], node)))
            case Number(), Call("percent", (Number() as bottom,)) if bottom.span not in self._braced:
                doubt(node, _("Use brackets to show what you are dividing by."), wrap(place(last, bottom)))

    def _check_power(self, node: Operation) -> Operation:
        if radicand := self._open_radicands.get(node.left.span):
            self._doubts.doubt(node, _("Use brackets to show where the root ends."), wrap(place(radicand, node)))
        return node

    def plus_minus(self, left: Node, _sign: Token, right: Node) -> Node:
        return Call("plusminus", (left, right), span=place(left, right))

    def sign(self, sign: Token, operand: Node) -> Node:
        span = place(sign, operand)
        if sign.type == "PLUS_MINUS":
            return Call("plusminus", (operand,), span=span)
        return Negative(operand, span=span) if sign.value == "-" else replace(operand, span=span)

    def product(self, *parts: Node | list[Node]) -> Node:
        return self._products.product([each for part in parts for each in (part if isinstance(part, list) else [part])])

    def prefixed(self, head: Token, letter: Token, *parts: Node) -> Node:
        *bounds, body = parts
        arguments = (indexed(body, letter.value), self.letter(letter), *map(bare, bounds))
        return Call(head.value, arguments, span=place(head, body))

    def derivative(self, head: Token, body: Node) -> Node:
        name, order = head.value.split()
        span = (place(head)[0], max(place(head)[1], place(body)[1]))
        for _step in range(int(order)):
            body = Call("derivative", (body, Letter(name, span=place(head))), span=span)
        return body

    def integral(self, head: Token, *parts: Any) -> Node:
        *bounds, body, differential = parts
        return Call("integral", (body, self.letter(differential), *map(bare, bounds)), span=place(head, differential))

    def head(self, name: Token, _underscore: Token | None, base: Node | None, *raised: Any) -> Head:
        power = next((part for part in reversed(raised) if part is not None), None)
        if base is not None and name.value != "log":
            raise NotationError(_("I cannot read a subscript on {0}.").format(name), place(base))
        return name, bare(base) if base else None, _raised(power) if isinstance(power, Token) else power

    def application(self, head: Head, *operands: Any) -> list[Node]:
        """sin 2x takes the whole product, and sin(2)x only the bracket."""
        first, *rest = operands[0] if isinstance(operands[0], list) else operands
        name, base, power = head
        match first, rest:
            case Number("2" | "10"), [Group(), *_] if name.value == "log" and base is None and touch(name, first):
                advice = _("Write log_2 for a base, and brackets around a product.")
                self._doubts.doubt(
                    _("I read {0} as the base.").format(first.digits), advice, wrap(place(first, rest[0]), "(", ")")
                )
                return [self._applied((name, first, power), rest[0]), *rest[1:]]
            case Group(), _:
                return [self._applied(head, first), *rest]
            case Operation("^", Group() as bracket, exponent), _:
                raised = Operation("^", self._applied(head, bracket), exponent, span=place(name, first))
                self._doubts.doubt(
                    raised, _("Put the power inside the bracket if it belongs there."), wrap(place(first))
                )
                return [raised, *rest]
        argument = self.product(first, *rest)
        node = self._applied(head, argument)
        if argument.span not in self._braced:
            self._bare_arguments[node.span] = argument
        return [node]

    def _applied(self, head: Head, argument: Node) -> Node:
        name, base, power = head
        inner = bare(argument)
        if name.value == "log" and base is None and not isinstance(inner, Listing):
            self._doubts.remark(_("log with no base is to base 10."), [((place(name)[1] - 3, place(name)[1]), "ln")])
        elif name.value in TRIGONOMETRIC and isinstance(inner, Number) and inner.value > 6 and power is None:
            self._doubts.remark(_("An angle with no ° is in radians."), [(after(inner), "°")])
        return _apply(head, argument)

    def call(self, name: Token, mark: Token | None, _open: Token, inner: Node, close: Token) -> Node:
        node = _apply((name, None, None), Group(inner, span=place(name, close)))
        if mark is not None and mark.type == "INVERSE":
            return Call("inverse", (node,), span=node.span)
        return node if mark is None else _primed(node, mark, place(node))

    def compose(self, names: Token, _open: Token, argument: Node, close: Token) -> Node:
        functions = (Letter(name, span=place(names)) for name in names.split())
        return Call("compose", (*functions, argument), span=place(names, close))

    def primed(self, operand: Node, primes: Token) -> Node:
        if not (
            isinstance(operand, Letter) or is_own_function(operand) or (isinstance(operand, Group) and letters(operand))
        ):
            raise NotationError(_("I can read ' only after a function."), place(primes))
        return _primed(operand, primes, place(operand, primes))

    def subscripted(self, name: Token, _underscore: Token, index: Node) -> Node:
        span = place(name, index)
        match bare(index):
            case Number(written) | Letter(written) if written.isdigit() or len(written) == 1:
                return Letter(f"{name.value}_{written}", span=span)
        return Call("term", (self.letter(name), bare(index)), span=span)

    def repeating(self, written: Token) -> Node:
        span = place(written)
        return Call("repeating", tuple(Number(digits, span=span) for digits in written.split()), span=span)

    def count(self, written: Token) -> Node:
        (total, kind, chosen), span = written.split(), place(written)
        sizes = tuple((Number if size.isdigit() else Letter)(size, span=span) for size in (total, chosen))
        return Call("binomial" if kind == "C" else "permutations", sizes, span=span)

    def row(self, *parts: Any) -> tuple[Node, ...]:
        return parts[::2]

    def matrix(self, opening: Token, *parts: Any) -> Node:
        return groups.matrix(opening.value, list(parts[::2]), place(opening, parts[-1]))

    def suffix(self, operand: Node, sign: Token) -> Node:
        if sign.value == "factorial" and isinstance(operand, Call) and operand.function == "factorial":
            raise NotationError(_("I cannot read double factorials yet."), place(operand, sign))
        return Call(sign.value, (operand,), span=place(operand, sign))

    def superscript(self, base: Node, raised: Token) -> Node:
        return self._check_power(Operation("^", base, _raised(raised), span=place(base, raised)))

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
        span, brackets = place(opening, closing), opening + closing
        items = inner.items if isinstance(inner, Listing) else (inner,)
        if brackets == "[]":
            rows = [self._rows.get(item.span, ()) for item in items]
            if all(rows) and len(rows) + len(rows[0]) > 2:
                return groups.matrix("matrix", rows, span)
            self._rows[span] = items
        if len(items) == 2 and "interval" + brackets in INTERVALS:
            return Call("interval" + brackets, items, span=span)
        if brackets not in ("()", "[]", "{}"):
            raise NotationError(_("These brackets do not match."), span)
        if brackets != "()" and (
            isinstance(inner, Listing) or (isinstance(inner, Call) and inner.function == "piecewise")
        ):
            return groups.piecewise(items, span) or replace(inner, span=span)
        return Group(inner, span=span)

    def braces(self, opening: Token, inner: Node, closing: Token) -> Node:
        span = place(opening, closing)
        self._braced.add(span)
        return (isinstance(inner, Listing) and groups.piecewise(inner.items, span)) or replace(inner, span=span)

    def bars(self, opening: Token, inner: Node, closing: Token) -> Node:
        return Call("abs", (inner,), span=place(opening, closing))

    def stack(self, command: Token, top: Node, bottom: Node) -> Node:
        span = place(command, bottom)
        if command.value == "binomial":
            return Call("binomial", (top, bottom), span=span)
        return Operation("/", top, bottom, span=span)

    def root(self, sign: Token, _open: Token | None, index: Node | None, _close: Token | None, radicand: Node) -> Node:
        span = place(sign, radicand)
        if place(sign)[1] - place(sign)[0] == 1 and radicand.span not in self._braced:  # √, and not sqrt
            self._open_radicands[span] = radicand
        if index is None and sign.value == "2":
            return Call("sqrt", (bare(radicand),), span=span)
        return Call("root", (bare(radicand), index or Number(sign.value, span=place(sign))), span=span)


def _is_exact(root: Call) -> bool:
    """√9 and ∛8, which are seldom written for their own sake."""
    match (*root.arguments, Number("2")):
        case Number(digits), Number("2" | "3" | "4" as index), *_rest if digits.isdigit() and len(digits) < 16:
            return bool(round(int(digits) ** (1 / int(index))) ** int(index) == int(digits))
    return False


def _primed(node: Node, primes: Token, span: Span) -> Node:
    for _prime in primes.value:
        node = Call("prime", (node,), span=span)
    return node


def _raised(written: Token) -> Node:
    span, unsigned = place(written), written.value.removeprefix("-")
    if not unsigned.isdigit() and unsigned not in ("n", "x"):
        raise NotationError(_("I cannot read this power. Write it with ^ and brackets."), span)
    power = Number(unsigned, span=span) if unsigned.isdigit() else Letter(unsigned, span=span)
    return power if unsigned == written.value else Negative(power, span=span)


def _apply(head: Head, argument: Node) -> Node:
    token, base, power = head
    name, inner, span = token.value, bare(argument), place(token, argument)
    arguments = (inner.items if isinstance(inner, Listing) else (inner,)) + ((base,) if base else ())
    if token.type == "FUNCTION" and name not in _ANY_COUNT and len(arguments) not in _ARGUMENT_COUNTS.get(name, (1,)):
        raise NotationError(_("{0} cannot take {1} values.").format(name, len(arguments)), span)
    if power is not None and bare(power) == Negative(Number("1")):
        if name not in TRIGONOMETRIC:
            raise NotationError(_("I cannot read the inverse of {0} yet.").format(name), span)
        return Call("arc" + name, arguments, span=span)
    call = Call(name, arguments, span=span)
    return call if power is None else Operation("^", call, power, span=span)
