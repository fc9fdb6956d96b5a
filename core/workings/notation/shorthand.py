"""What students leave out or type loosely: x2, 3 x -2, a missing bracket, fog, U for a union, e as a letter."""

import re
from itertools import pairwise

from lark import Token

from workings.languages import _
from workings.notation.doubts import Doubts, Edits, wrap
from workings.notation.symbols import (
    GUESSED,
    VALUE_ENDS,
    Symbols,
    after,
    nesting,
    next_outside,
    place,
    shape,
    symbol,
    touch,
)
from workings.notation.tokens import NotationError
from workings.notation.tree import BLANK

_ELLIPSIS = ("CONSTANT", "ellipsis")


def spelled_out(symbols: Symbols, functions: frozenset[str], doubts: Doubts, *, is_exam: bool) -> Symbols:
    _check_blanks(symbols)
    symbols = _compositions(_unions(_ellipses(symbols)), functions)
    guesses = (_flattened_scripts,) if is_exam else (_times_signs, _flattened_scripts, _letter_e)
    for guess in (*guesses, _approximations):
        symbols = guess(symbols, doubts)
    _doubt_earlier_term(symbols, doubts)
    _doubt_later_term(symbols, doubts)
    return symbols


def balanced(symbols: Symbols, doubts: Doubts) -> Symbols:
    """One round bracket that was left open is closed where its side of the equation ends."""
    unclosed: list[int] = []
    for at, each in enumerate(symbols):
        if nesting(each) > 0:
            unclosed.append(at)
        elif nesting(each) < 0:
            if not unclosed:
                raise NotationError(_("This bracket was never opened."), place(each))
            unclosed.pop()
    if not unclosed:
        return symbols
    at = unclosed[-1]
    end = next_outside(symbols, at + 1, ("COMPARE",))
    if len(unclosed) > 1 or end < at + 3 or symbols[at].value != "(" or symbols[end - 1].type not in VALUE_ENDS:
        raise NotationError(_("This bracket is never closed."), place(symbols[at]))
    if end == len(symbols):
        taken = _("I read the open bracket as closing at the end.")
    else:
        taken = _("I read the open bracket as closing before the {0} sign.").format(symbols[end].value)
    doubts.doubt(taken, _("Close it where you meant."), _earlier_close(symbols, at, end))
    return [*symbols[:end], symbol("CLOSE", ")", after(symbols[end - 1])), *symbols[end:]]


def _earlier_close(symbols: Symbols, opening: int, end: int) -> Edits:
    """Before the next bracket, as in (x + 2(x - 7), or else before the last term or divisor."""
    depth, brackets, signs = 0, [], []
    for before, each in pairwise(symbols[opening + 1 : end]):
        depth += nesting(before)
        if depth == 0 and before.type in VALUE_ENDS and each.type == "OPEN":
            brackets.append(before)
        elif depth == 0 and before.type in VALUE_ENDS and each.type in ("PLUS", "MINUS", "SLASH", "DIVIDE", "TIMES"):
            signs.append(before)
    return [(after(last), ")") for last in brackets[:1] or signs[-1:]]


def _check_blanks(symbols: Symbols) -> None:
    """A gap is an unknown where a number could stand. In 3 □ 5 it is a sign, and two gaps need not be equal."""
    gaps = [at for at, each in enumerate(symbols) if each.value == BLANK and each.start_pos != each.end_pos]
    if len(gaps) > 1:
        raise NotationError(_("I can fill only one gap. Use a letter for each."), place(symbols[gaps[1]]))
    if gaps and (len(symbols) == 1 or (gaps[0] > 0 and symbols[gaps[0] - 1].type in VALUE_ENDS)):
        raise NotationError(_("I cannot tell what belongs in this gap."), place(symbols[gaps[0]]))


def _ellipses(symbols: Symbols) -> Symbols:
    """1, 2, 3... and 1 + 2 + 3... + 9 lack a separator next to the dots."""
    result = symbols[:1]
    for at, (before, each) in enumerate(pairwise(symbols), 1):
        leads = (each.type, each.value) == _ELLIPSIS and before.type in VALUE_ENDS
        if _is_among_factors(symbols, at) or _is_among_factors(symbols, at - 1):
            result.append(symbol("TIMES", "*", after(before)))
        elif leads or ((before.type, before.value) == _ELLIPSIS and each.type in ("NUMBER", "LETTER")):
            kinds = {earlier.type for earlier in symbols[:at]}
            if not kinds & {"COMMA", "PLUS"}:
                raise NotationError(_("I cannot tell how this goes on."), place(each if leads else before))
            kind, value = ("COMMA", ",") if "COMMA" in kinds else ("PLUS", "+")
            result.append(symbol(kind, value, after(before)))
        result.append(each)
    return result


def _is_among_factors(symbols: Symbols, at: int) -> bool:
    """The dots of a₁a₂⋯aₙ and of (1 + a)(1 + b)⋯(1 + z)."""
    if (symbols[at].type, symbols[at].value) != _ELLIPSIS:
        return False
    outline = "".join("t" if each.type == "LETTER" and "_" in each.value else shape([each]) for each in symbols)
    before, following = outline[:at], outline[at + 1 :]
    are_terms = before.endswith("tt") and following.startswith(("t", "x_"))
    return are_terms or (following.startswith("(") and bool(re.search(r"\)\([^()]*\)$", before)))


def _unions(symbols: Symbols) -> Symbols:
    result = list(symbols)
    for match in re.finditer(r"(?<=\))x(?=\()", shape(symbols)):
        at = match.start()
        following = next_outside(symbols, at + 2, ("COMMA",))
        if symbols[at].value in "Uu" and shape(symbols[following : following + 1]) == ",":
            result[at] = symbol("UNION", "∪", place(symbols[at]))
    return result


def _compositions(symbols: Symbols, functions: frozenset[str]) -> Symbols:
    """(f∘g)(2), fog(2) and f∘g alone, which is taken at x."""
    outline = "".join(_in_composition(each, functions) for each in symbols)
    for match in reversed(list(re.finditer(r"(\()?(?P<names>[fx](?:∘[fx])+|f(?:of)+)(?(1)\))", outline))):
        start, end = match.span()
        names = " ".join(each.value for each in symbols[match.start("names") : match.end("names") : 2])
        parts = [symbol("COMPOSE", names, place(symbols[start], symbols[end - 1]))]
        if end < len(symbols) and symbols[end].type not in ("OPEN", "COMMA", "COMPARE"):
            raise NotationError(_("Write a composition as (f∘g)(x)."), place(parts[0]))
        if outline[end : end + 1] != "(":
            parts += [symbol(*part, after(parts[0])) for part in (("OPEN", "("), ("LETTER", "x"), ("CLOSE", ")"))]
        symbols = symbols[:start] + parts + symbols[end:]
    return symbols


def _in_composition(each: Token, functions: frozenset[str]) -> str:
    if each.value in ("o", "degrees"):
        return "o"
    return "∘" if each.type == "RING" else "f" if each.value in functions else shape([each])


def _times_signs(symbols: Symbols, doubts: Doubts) -> Symbols:
    """Where there is no algebra, an x between two numbers multiplies them: 3 x -2, 3 x (1 + 2), 12x5."""
    outline = shape(symbols)
    found = [at for at, each in enumerate(symbols) if each.type in ("LETTER", "FUNCTION_LETTER", "COMPARE")]
    if not found or not all(symbols[at].value == "x" and _is_between_numbers(symbols, outline, at) for at in found):
        return symbols
    for at in found:
        gap = (place(symbols[at - 1])[1], place(symbols[at + 1])[0])
        if outline[at + 1] == "-":
            doubts.doubt(_("I read x as a times sign."), _("For the letter, leave no space before it."), [(gap, "x ")])
        elif touch(symbols[at], symbols[at + 1]):
            doubts.doubt(_("I read x as a times sign."), _("For a power of x, write ^."), [(gap, "x^")])
    return [symbol("TIMES", "*", place(each)) if at in found else each for at, each in enumerate(symbols)]


def _is_between_numbers(symbols: Symbols, outline: str, at: int) -> bool:
    if not at or not re.match(r"[1)]x-?[1(]", outline[at - 1 :]):
        return False
    before, letter, following = symbols[at - 1 : at + 2]
    if touch(before, letter):  # 3x2 and 3x3 are more often powers that were pasted flat
        return touch(letter, following) and following.type == "NUMBER" and following.value not in ("2", "3")
    return not touch(letter, following) and (following.type != "MINUS" or touch(following, symbols[at + 2]))


def _flattened_scripts(symbols: Symbols, doubts: Doubts) -> Symbols:
    """x2 is x², but nobody writes a first power, so x1 + x2 has subscripts."""
    found = [
        at
        for match in re.finditer(r"(?<![_^])[xd](?=1(?![\^²]))", shape(symbols))
        if _is_script(*symbols[(at := match.start()) : at + 3])
    ]
    is_lowered = any(symbols[at + 1].value in ("0", "1") for at in found)
    kind, sign, other = ("UNDERSCORE", "_", "^") if is_lowered else ("CARET", "^", "_")
    for at in found:
        letter, digits = symbols[at : at + 2]
        taken = f"{letter.value}{digits.value} as {letter.value}{sign}{digits.value}"
        advice = _("Write ^ for a power, _ for a subscript and * for a product.")
        doubts.doubt(taken, advice, [(after(letter), "*")], [(after(letter), other)])
    for at in reversed(found):
        symbols = [*symbols[: at + 1], symbol(kind, sign, after(symbols[at])), *symbols[at + 1 :]]
    return symbols


def _is_script(letter: Token, digits: Token, following: Token | None = None) -> bool:
    if following is not None and following.type == "SUFFIX":  # A50°
        return False
    is_plain = letter.value.isalpha() and place(letter)[1] - place(letter)[0] == 1
    return is_plain and touch(letter, digits) and digits.value.isdigit() and len(digits.value) < 3


def _letter_e(symbols: Symbols, doubts: Doubts) -> Symbols:
    """e is the constant, unless an equation would be left with nothing to solve for."""
    outline = shape(symbols)
    found = [at for at, each in enumerate(symbols) if (each.type, each.value) == ("CONSTANT", "e") and _is_bare(each)]
    lacks_unknown = "=" in outline and not re.search("[xd]", outline)
    powers = [at for at in found if _is_calculator_power(symbols, outline, at)]
    if powers and not lacks_unknown:
        for at in powers:
            last = symbols[at + 1 + (outline[at + 1] != "1")]
            edits = [(place(symbols[at]), "*10^"), *wrap(place(symbols[at + 1], last))]
            doubts.doubt(_("I read e as the constant 2.718…."), _("For a power of ten, write 2.5 * 10^-3."), edits)
        return symbols
    is_analysis = any(each.type in ("FUNCTION", "LIMIT", "DEFINITE") for each in symbols)
    if not found or is_analysis or len(symbols) == 1 or any(outline[at + 1 : at + 2] in ("^", "²") for at in found):
        return symbols
    if lacks_unknown:
        edits = [(place(symbols[at]), r"\mathrm{e}") for at in found]
        doubts.doubt(_("I read e as the unknown."), _("It can also be the constant 2.718…."), edits)
        return [symbol("LETTER", "e", place(each)) if at in found else each for at, each in enumerate(symbols)]
    edits = [(place(symbols[at]), r"\mathit{e}") for at in found]
    if "d" in outline or len(found) > 1:
        doubts.doubt(_("I read e as the constant 2.718…."), _("It can also be a letter like any other."), edits)
    else:
        doubts.remark(_("e is the constant 2.718…."), edits)
    return symbols


def _is_bare(letter: Token) -> bool:
    return place(letter)[1] - place(letter)[0] == 1


def _is_calculator_power(symbols: Symbols, outline: str, at: int) -> bool:
    match = re.match(r"1c[-+]?1", outline[at - 1 :]) if at else None
    return bool(match and all(touch(*pair) for pair in pairwise(symbols[at - 1 : at - 1 + match.end()])))


def _approximations(symbols: Symbols, doubts: Doubts) -> Symbols:
    if any(each.value == "≈" for each in symbols):
        doubts.doubt(_("I read ≈ as =."), _("The answer is only as exact as the number given."))
    return [symbol("COMPARE", "=", place(each)) if each.value == "≈" else each for each in symbols]


def _doubt_later_term(symbols: Symbols, doubts: Doubts) -> None:
    """an+1 = 2an."""
    for at, each in enumerate(symbols):
        if (each.type, each.value) == ("UNDERSCORE", GUESSED):
            taken = _("I read +{0} as part of the subscript.").format(symbols[at + 4].value)
            doubts.doubt(taken, _("Write a_(n+1) for the next term, or a_n + 1 to add."), [(place(each), "_")])


def _doubt_earlier_term(symbols: Symbols, doubts: Doubts) -> None:
    """a_n = a_n-1 + 3."""
    for match in re.finditer(r"x(?=[-+]1)", shape(symbols)):
        term, sign, step = symbols[match.start() : match.start() + 3]
        is_repeated = sum(each.value == term.value for each in symbols) > 1
        if term.value[1:] in ("_n", "_k") and is_repeated and touch(term, sign) and touch(sign, step):
            index = (place(term)[1] - 1, place(step)[1])
            if place(term)[1] - place(term)[0] <= len(term.value):
                taken = _("I read {0}{1} as outside the subscript.").format(sign.value, step.value)
                doubts.doubt(taken, _("For another term, write a_(n-1)."), wrap(index))
