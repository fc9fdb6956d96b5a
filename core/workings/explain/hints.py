"""The ladder of help, derived from the steps: for each one a nudge, then the move, then the step itself."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from workings.explain.lines import CONCLUSION, FACT, GIVEN, LETTER, QUESTION, Line
from workings.explain.nudges import ARITHMETIC, nudge
from workings.languages import _

_ENDS_IN_ITS_RESULT = (*ARITHMETIC.split(), "Move.REDUCE_FRACTION", "Move.FIND_VALUE", "Move.ROUND")
_NAMES_THE_FACTORS = ("Move.TRINOMIAL", "Move.SPLIT_MIDDLE_TERM")
_ALL_RESULT = (QUESTION, CONCLUSION, "Rewrite.DIVIDE_LEADING")
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_RELATION = re.compile(r" [=≈<>≤≥] ")
_CONJUNCTION = re.compile(r" [a-z]{2,} |[\u4e00-\u9fff，、]|, (?=\w+ = )")
_NAME = re.compile(r"[^\W\d]\w*(\(.*\))?")


@dataclass(frozen=True)
class Rung:
    """What the student sees: the steps so far, and any hints for the next one."""

    lines: tuple[Line, ...]
    nudge: str = ""
    move: str = ""


def ladder(steps: Sequence[Line], withholds_answer: bool = False) -> tuple[Rung, ...]:
    """Each rung tells more than the one before. The last has every step, unless the answer is withheld.

    Then each part of the problem ends with the hints for the first step that would give its answer away.
    """
    rungs = [Rung(())]
    for part in _parts(steps):
        _climb(rungs, part, withholds_answer)
    return tuple(rungs)


def _parts(steps: Sequence[Line]) -> Iterator[Sequence[Line]]:
    """Each ends with its conclusion."""
    start = 0
    for end, line in enumerate(steps, 1):
        if line.kind == CONCLUSION or end == len(steps):
            yield steps[start:end]
            start = end


def _climb(rungs: list[Rung], part: Sequence[Line], withholds_answer: bool) -> None:
    *working, conclusion = part
    if not any(map(_is_work, working)):  # the conclusion is itself the one step to take
        working.append(conclusion)
    answer = f"{conclusion.text} {conclusion.latex}"
    work = [at for at, line in enumerate(working) if _is_work(line) or line is conclusion]
    last = max((at for at in work if working[at].latex), default=work[-1])
    for at, line in enumerate(working):
        if at not in work or (at and line.kind == working[at - 1].kind == LETTER):
            _show_at_once(rungs, line)
            continue
        shown = rungs[-1].lines
        rungs.append(Rung(shown, nudge(line.kind)))
        if move := _move(line, shown, answer):
            rungs.append(Rung(shown, nudge(line.kind), move))
        if withholds_answer and (at == last or _tells(line, answer)):
            return
        rungs.append(Rung((*shown, line)))
    if working[-1] is not conclusion:
        _show_at_once(rungs, conclusion)


def _show_at_once(rungs: list[Rung], line: Line) -> None:
    """There is nothing to find out about this line, so it comes with the one before, but never in place of a hint."""
    rung = Rung((*rungs[-1].lines, line))
    rungs[-1:] = [rungs[-1], rung] if rungs[-1].nudge else [rung]


def _is_work(line: Line) -> bool:
    return line.kind not in (GIVEN, CONCLUSION) and bool(line.kind or line.latex)


def _move(line: Line, shown: Sequence[Line], answer: str) -> str:
    """The step's sentence without its result. Nothing, where the two cannot be parted."""
    if line.kind == FACT:
        side, *others = line.written.split(" = ")
        return _("{0} {1} = ?").format(line.text, side) if others else ""
    if line.kind in _NAMES_THE_FACTORS:
        return _(
            "Look for two numbers whose sum is the middle coefficient and whose product is the first times the last."
        )
    if line.kind in _ENDS_IN_ITS_RESULT:
        start, equals, _result = line.text.rpartition(" = ")
        return f"{start} = ?" if equals else ""
    if not line.latex or line.kind in _ALL_RESULT:
        return ""
    return "" if _says_too_much(line, " ".join(each.written for each in shown), answer) else line.text


def _says_too_much(line: Line, known: str, answer: str) -> bool:
    wanted = set(_NUMBER.findall(answer))
    if wanted <= set(_NUMBER.findall(line.text)) and wanted - set(_NUMBER.findall(known)):
        return True
    return any(_holds(line.text, value) and not _holds(known, value) for value in _values(line))


def _tells(line: Line, answer: str) -> bool:
    if line.kind in (LETTER, FACT):
        return False
    return any(_holds(answer, value) for value in _values(line)) or any(_tells(each, answer) for each in line.substeps)


def _values(line: Line) -> Iterator[str]:
    """2 and 3 for "x = 2 or x = 3", the whole of an expression, and nothing for "2x = 6"."""
    for statement in _CONJUNCTION.split(line.written):
        sides = _RELATION.split(statement.strip())
        if len(sides) == 1 or _NAME.fullmatch(sides[0]):
            yield from filter(None, sides[-1:])
        elif len(sides) == 3 and _NAME.fullmatch(sides[1]):
            yield statement.strip()


def _holds(text: str, value: str) -> bool:
    """As a whole, so that 17 and 7.5 do not hold 7."""
    return re.search(rf"(?<![\w./]){re.escape(value)}(?![\w/]|\.\d)", text, re.ASCII) is not None
