"""Finds the formulas in text that has no dollar signs to mark them."""

import re
from collections.abc import Iterator

from workings.notation.pieces import Piece, Role

Run = list[Piece]

UNIT_LETTERS = frozenset("mgshlLkFC")
_COMPARISONS = frozenset({"=", "==", "<", ">", "<=", ">=", "!=", "≤", "≥", "≠", "⩽", "⩾"})
_CONDITION = re.compile(r"\([^()]*[<>≤≥][^()]*\)")  # x(0 < x < 1)
_POINT = re.compile(r"\((?!\d+,\d{3}\)) ?-?[\d./]+(?: ?, ?-?[\d./]+)+ ?\)")
_APPROACHED = re.compile(r"(?:->|→|approaches) ?-?[\d./]+\^?$")  # what stands before the sign in x→0+
_LOG_AND_BASE = re.compile(r"(?i:log)_(?:[\d.]+|[a-z]|\{[^{}]*\}|\([^()]*\))$")
_BEFORE_A_SIGN = re.compile(r"(?:\b(?:is|are|be|was|equals?|of|and|to|by|than|from|times|gives|get)|[,:])\s*$")


def runs(found: list[Piece], text: str) -> Iterator[Run]:
    """All the pieces in order: those of one formula together, and the others singly."""
    inner_commas = _settle_brackets(found, text)
    current: Run = []
    for run in _tight_runs(found, inner_commas, text):
        if current and _continues(current, run, text):
            current += run
        else:
            yield from _trimmed(current, text)
            current = run
    yield from _trimmed(current, text)


def is_algebra(run: Run) -> bool:
    """Whether the run is so plainly a formula that failing to read it must be reported."""
    has_sign = any(piece.role in (Role.OPERATOR, Role.FUNCTION, Role.CALCULUS) for piece in run)
    return has_sign and any(piece.role in (Role.NUMBER, Role.LETTER) or piece.text[0] == "\\" for piece in run)


def _settle_brackets(found: list[Piece], text: str) -> set[int]:
    """Brackets around prose become marks. Returns the places of the commas between a formula's brackets."""
    commas: set[int] = set()
    opened: list[int] = []
    for at, piece in enumerate(found):
        if piece.role is Role.OPEN:
            opened.append(at)
        elif piece.role is Role.CLOSE and opened:
            inside = found[opened[-1] + 1 : at]
            opening = found[opened.pop()]
            if inside and all(not each.is_prose or each.text == "," for each in inside):
                commas.update(each.start for each in inside if each.text == ",")
            else:
                opening.role = piece.role = Role.MARK
        elif piece.role is Role.CLOSE and text.count("(", 0, piece.start) > text.count(")", 0, piece.start):
            piece.role = Role.MARK
    for at in opened:
        if text.count(")", found[at].end) > text.count("(", found[at].end):
            found[at].role = Role.MARK
    return commas


def _tight_runs(found: list[Piece], inner_commas: set[int], text: str) -> Iterator[Run]:
    run: Run = []
    depth = 0
    for piece in found:
        if run and not _binds(run[-1], piece, depth, inner_commas, text):
            yield run
            run, depth = [], 0
        run.append(piece)
        depth += (piece.role is Role.OPEN) - (piece.role is Role.CLOSE)
    if run:
        yield run


def _binds(left: Piece, right: Piece, depth: int, inner_commas: set[int], text: str) -> bool:
    if any(piece.is_prose and piece.start not in inner_commas for piece in (left, right)):
        return False
    gap = text[left.end : right.start]
    if _CONDITION.match(text, right.start) and left.role is not Role.OPERATOR:
        return False
    if _is_a_point_apart(left, right, text):
        return False
    if not gap or left.role in (Role.OPERATOR, Role.FUNCTION, Role.CALCULUS, Role.OPEN):
        return not (left.role is right.role is Role.NUMBER)
    if "\n" in gap:
        return _runs_on(left, right, text)
    if right.text == "-" and left.text in ("a", "A") and text[right.end : right.end + 1].isdigit():  # a -4 charge
        return False
    return depth > 0 or right.role in (Role.OPERATOR, Role.SUFFIX, Role.CLOSE)


def _is_a_point_apart(left: Piece, right: Piece, text: str) -> bool:
    """(1, 2) (3, 4) is two points, not a product."""
    is_name = left.role is Role.LETTER and left.text in ("a", "b", "c", "p", "q")
    return (is_name or left.role is Role.CLOSE) and bool(_POINT.match(text, right.start))


def _runs_on(left: Piece, right: Piece, text: str) -> bool:
    """Whether a new line carries on the formula of the line above, rather than starting another equation."""
    above = text[: left.end].rpartition("\n")[2]
    is_open = not any(sign in above for sign in _COMPARISONS) and text.count("\n", left.end, right.start) == 1
    return right.text == "=" or (is_open and right.text in "+-" and text.startswith(" ", right.end))


def _continues(left: Run, right: Run, text: str) -> bool:
    """Whether a space is only a gap in one formula, as in 2 (x + 1) and 3 x = 6."""
    last, first = left[-1], right[0]
    if last.is_prose or first.is_prose or "\n" in text[last.end : first.start] or _is_label(left):
        return False
    if _is_a_point_apart(last, first, text):
        return False
    if first.role is Role.BAR or sum(piece.role is Role.BAR for piece in left) % 2:
        return True
    if _compares(right) and (_compares(left) or (first.role is Role.OPEN and _is_bracketed(right))):
        return False
    if _is_times(left, right, text) or _LOG_AND_BASE.search(text, left[0].start, last.end):
        return True
    if any(piece.role is Role.CALCULUS for piece in left) and first.text not in ("a", "A", "I"):
        return True
    if first.role in (Role.FUNCTION, Role.CALCULUS) or first.text in ("pi", "π"):
        return last.text not in ("a", "A", "I")
    if first.role is Role.OPEN:
        return not _is_label(right) and (is_algebra(left) or is_algebra(right))
    if first.role is not Role.LETTER or (last.role is Role.LETTER and last.text in "aAI"):
        return False
    if (
        len(right) == 1
        or right[1].text in ("²", "³")
        or [piece.text for piece in right[1:]] in (["^", "2"], ["^", "3"])
    ):
        return _has_letter(left) and is_algebra(left) and first.text not in {*UNIT_LETTERS, "a", "A", "I"}
    return is_algebra(right) and (right[-1].role is not Role.OPERATOR or _compares(right))


def _is_times(left: Run, right: Run, text: str) -> bool:
    """The x of 3 x 4."""
    middle = right[0] if right[0].text == "x" else left[-1]
    return middle.start > 1 and bool(re.match(r"\d x \d", text[middle.start - 2 : middle.end + 2]))


def _is_label(run: Run) -> bool:
    return run[-1].role is Role.CLOSE and (len(run) == 2 or (len(run) == 3 and run[0].role is Role.OPEN))


def _is_bracketed(run: Run) -> bool:
    return next((piece for piece in run if piece.role is Role.CLOSE), None) is run[-1]


def _compares(run: Run) -> bool:
    return any(piece.text in _COMPARISONS for piece in run)


def _has_letter(run: Run) -> bool:
    return any(piece.role is Role.LETTER for piece in run)


def _trimmed(run: Run, text: str) -> Iterator[Run]:
    """Signs that join a formula to words, as in 5-year-old or 3 + 4 = ?, are not part of it."""
    first, last = 0, len(run)
    while first < last and run[first].role in (Role.OPERATOR, Role.SUFFIX) and not _is_sign(run[first:], text):
        first += 1
    while first < last and run[last - 1].role is Role.OPERATOR and not _dangles(run[last - 1], text):
        last -= 1
    yield from ([piece] for piece in run[:first])
    if first < last:
        yield run[first:last]
    yield from ([piece] for piece in run[last:])


def _is_sign(run: Run, text: str) -> bool:
    sign = run[0]
    if sign.text not in "-±" or len(run) == 1 or re.match(r"[A-Za-z]", text[sign.start - 1 : sign.start]):
        return False
    before = text[max(sign.start - 12, 0) : sign.start]
    return sign.end == run[1].start or not before.strip() or is_algebra(run[1:]) or bool(_BEFORE_A_SIGN.search(before))


def _dangles(operator: Piece, text: str) -> bool:
    is_side = _APPROACHED.search(text[: operator.start])
    return operator.text not in ("=", "_") and not is_side and not text[operator.end :].strip(" .\n")
