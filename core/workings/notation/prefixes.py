"""Brings the many ways to write lim, Σ, d/dx and ∫ to the one order of parts that the grammar has."""

import re

from lark import Token

from workings.languages import N_, _
from workings.notation.doubts import Doubts
from workings.notation.symbols import VALUE_ENDS, Symbols, after, braced, next_outside, place, shape, symbol, touch
from workings.notation.tokens import NotationError
from workings.notation.tree import BLANK

_ORDER = r"(?:²|\^1|\^\{1\}|\^\(1\))?"
_TOP, _BOTTOM = rf"d(?P<order>{_ORDER})(?P<body>x|x?\(.*?\))?", rf"d(?P<letter>x)(?P<again>{_ORDER})"
_DERIVATIVES = [re.compile(rf"S\{{{_TOP}\}}\{{{_BOTTOM}\}}"), re.compile(rf"{_TOP}/{_BOTTOM}")]
_USUAL_VARIABLES = {*"rstuvwxyz", "theta"}
_APPROACH = re.compile(r"_?(?P<open>[({])?w?(?P<letter>[xdc])[>w]")
_SIDE = re.compile(r"(?:\^?[-+]|²|\^[({][-+][)}])$")
_TYPED_BOUND = re.compile(r"[-+]?(?:S\{[^{}]*\}\{[^{}]*\}|R?(?:1p|[1xdcp]))(?:/[1p])?")
_EXAMPLES = {
    "LIMIT": N_("Write a limit as lim x->0 sin(x)/x."),
    "SIGMA": N_("Write a sum as sum_(k=1)^5 k^2."),
    "INTEGRAL": N_("Write an integral as ∫ x dx or ∫_0^1 x dx."),
}


def ordered(symbols: Symbols, doubts: Doubts) -> Symbols:
    """From the right, so that an inner integral takes the first dx."""
    symbols = _derivatives(_lone_approach(symbols))
    for at in reversed(range(len(symbols))):
        head = symbols[at]
        if head.type == "LIMIT":
            symbols = symbols[:at] + _limit(head, symbols[at + 1 :])
        elif head.type == "SIGMA":
            symbols = symbols[:at] + _sum(head, symbols[at + 1 :], doubts)
        elif head.type == "INTEGRAL":
            symbols = symbols[:at] + _integral(head, symbols[at + 1 :], doubts)
    return symbols


def _lone_approach(symbols: Symbols) -> Symbols:
    """x → 2 alone, as in “the limit as x → 2”, is a limit whose body is left blank."""
    if shape(symbols[:2]) != "x>" or len(symbols) < 3:
        return symbols
    head, blank = symbol("LIMIT", "limit", place(symbols[0])), symbol("LETTER", BLANK, after(symbols[-1]))
    return [head, *braced(symbols), blank]


def _derivatives(symbols: Symbols) -> Symbols:
    for pattern in _DERIVATIVES:
        at = 0
        while match := pattern.search(shape(symbols), at):
            at = match.start() + 1
            if parts := _derivative(symbols, match):
                start, end = match.span()
                if not match["body"] and start and shape([symbols[start - 1], *symbols[end : end + 1]]) == "()":
                    start, end = start - 1, end + 1  # (d/dx)(x^2)
                symbols = symbols[:start] + parts + symbols[end:]
    return symbols


def _derivative(symbols: Symbols, match: re.Match[str]) -> Symbols | None:
    letter, body = symbols[match.start("letter")].value, symbols[slice(*match.span("body"))]
    order, again = (
        next((each.value for each in symbols[slice(*match.span(name))] if each.value.isdigit()), "1")
        for name in ("order", "again")
    )
    is_whole = next_outside(body, 0) == len(body)
    if order != again or not 0 < int(order) < 10 or not is_whole or (body and letter not in _USUAL_VARIABLES):
        return None
    span = place(symbols[match.start()], symbols[match.end() - 1])
    head = symbol("DERIVATIVE", f"{letter} {order}", span)
    return [*braced([head])[:1], head, *body, *braced([head])[2:]] if body else [head]


def _limit(head: Token, rest: Symbols) -> Symbols:
    match = _APPROACH.match(shape(rest))
    if not match:
        raise _unclear(head)
    letter, rest = rest[match.start("letter")], rest[match.end() :]
    end = next_outside(rest, 0) if match["open"] else _typed_target(head, rest)
    target, body, side = rest[:end], rest[end + bool(match["open"]) :], ""
    if mark := _SIDE.search(shape(target)):
        side = next((each.value for each in target[mark.start() :] if each.value in ("+", "-")), "")
        target = target[: mark.start()] if side else target
    if not target:
        raise _unclear(head)
    return [symbol("LIMIT", "limit" + side, place(head)), _as_letter(letter), *braced(target), *_body(body)]


def _typed_target(head: Token, rest: Symbols) -> int:
    """A sign that touches the target and not what follows is a side: x->0+ 1/x, but x->0 -x."""
    end = _bound_end(head, rest)
    side = re.match(r"\^[({][-+][)}]|\^[-+]|²|(?P<bare>[-+])", shape(rest[end:]))
    if not side or not touch(rest[end - 1], rest[end]):
        return end
    if side["bare"] and end + 1 < len(rest) and touch(rest[end], rest[end + 1]):
        raise NotationError(_("Leave a space after the value that is approached."), place(rest[end]))
    return end + side.end()


def _sum(head: Token, rest: Symbols, doubts: Doubts) -> Symbols:
    match = re.match(r"[_w]?(?P<open>[({])?(?P<letter>[xdc])=", shape(rest))
    if not match or rest[match.end() - 1].value != "=":
        raise _unclear(head)
    letter, rest = rest[match.start("letter")], rest[match.end() :]
    end = next_outside(rest, 0, ("WORD",)) if match["open"] else _bound_end(head, rest)
    if match["open"] and shape(rest[end : end + 1]) == "w":  # Σ(k=1 to 5)
        close = next_outside(rest, 0)
        high, body = rest[end + 1 : close], rest[close + 1 :]
    else:
        high, body = _upper(head, rest[end + bool(match["open"]) :], doubts)
    if not end or not high:
        raise _unclear(head)
    return [head, _as_letter(letter), *braced(rest[:end]), *braced(high), *_body(body)]


def _integral(head: Token, rest: Symbols, doubts: Doubts) -> Symbols:
    if shape(rest[:1]) != "_" and [each.value for each in rest[:1]] != ["from"]:
        return [head, *_with_differential(head, _body(rest), doubts)]
    end = 1 + _bound_end(head, rest[1:])
    high, body = _upper(head, rest[end:], doubts)
    definite = symbol("DEFINITE", head.value, place(head))
    return [definite, *braced(rest[1:end]), *braced(high), *_with_differential(head, _body(body), doubts)]


def _upper(head: Token, rest: Symbols, doubts: Doubts) -> tuple[Symbols, Symbols]:
    """The upper bound, and what follows it."""
    if shape(rest[:1]) == "²" and rest[0].value.isalnum():
        return [symbol("NUMBER" if rest[0].value.isdigit() else "LETTER", rest[0].value, place(rest[0]))], rest[1:]
    if shape(rest[:1]) not in ("^", "w"):
        raise _unclear(head)
    end = 1 + _bound_end(head, rest[1:])
    last, (start, _end) = rest[end - 1], place(rest[1])
    if last.type == "NUMBER" and len(last.value) > 1 and shape(rest[end : end + 1]) == "x" and touch(last, rest[end]):
        doubts.doubt(
            _("I read the upper bound as {0}.").format(last.value),
            _("Leave a space after it."),
            [((start + 1, start + 1), " ")],
        )
    return rest[1:end], rest[end:]


def _bound_end(head: Token, rest: Symbols) -> int:
    """A bound is a bracket, or a short value without spaces such as -pi/2."""
    if shape(rest[:1]) in ("(", "{"):
        return next_outside(rest, 1) + 1
    tight = next((at for at in range(2, len(rest)) if not touch(rest[at - 1], rest[at])), len(rest))
    if len(rest) > 1 and rest[0].type in VALUE_ENDS and not touch(rest[0], rest[1]):
        tight = 1
    if match := _TYPED_BOUND.match(shape(rest[:tight])):
        return match.end()
    raise _unclear(head)


def _with_differential(head: Token, rest: Symbols, doubts: Doubts) -> Symbols:
    """The dx goes to the end of the integrand, also from the top of a fraction."""
    end = next_outside(rest, 0, ("COMPARE", "COMMA"))
    at = shape(rest[:end]).find("dx")
    if at < 0:
        return [*rest[:end], _missing_differential(head, rest[:end], doubts), *rest[end:]]
    letter, span, before = rest[at + 1].value, place(rest[at], rest[at + 1]), rest[:at]
    if before and before[-1].type == "TIMES":
        before.pop()
    if not before or before[-1].type not in VALUE_ENDS:
        before.append(symbol("NUMBER", "1", span))
    body, end = before + rest[at + 2 :], len(before)
    if next_outside([*before, head], 0, (head.type,)) > end or shape(body[end : end + 1]) == "/":
        end = _end_of_term(body, end)
    return [*body[:end], symbol("DIFFERENTIAL", letter, (span[0], max(span[1], place(body[end - 1])[1]))), *body[end:]]


def _end_of_term(symbols: Symbols, inside: int) -> int:
    end = -1
    while end < inside:
        end = next_outside(symbols, end + 1, ("PLUS", "MINUS", "COMPARE", "COMMA"))
    return end


def _missing_differential(head: Token, body: Symbols, doubts: Doubts) -> Token:
    names = list(dict.fromkeys(each.value for each in body if each.type == "LETTER"))
    if not body or any(each.type in ("INTEGRAL", "DEFINITE") for each in body):
        raise _unclear(head)
    letter = "x" if "x" in names or not names else names[0]
    if len(names) > 1:
        others = ([(after(body[-1]), f" d{name}")] for name in names if name != letter)
        doubts.doubt(
            _("I read this as an integral in {0}.").format(letter),
            _("End it with d{0} to say so.").format(letter),
            *others,
        )
    return symbol("DIFFERENTIAL", letter, after(body[-1]))


def _body(rest: Symbols) -> Symbols:
    return rest[1:] if rest and rest[0].value == "of" else rest


def _as_letter(index: Token) -> Token:
    return symbol("LETTER", index.value, place(index))


def _unclear(head: Token) -> NotationError:
    return NotationError(_("I cannot tell the parts of this. {0}").format(_(_EXAMPLES[head.type])), place(head))
