"""Finds the column of problems in a table, whether from CSV, Excel, Word or Markdown."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from workings.languages import _
from workings.worksheets import cues
from workings.worksheets.sheet import PICTURE, Paragraph

Rows = Sequence[Sequence[str]]
_PROBLEM = re.compile(
    r"(?:(?:word |maths? )?(?:problem|question|exercise|task|equation|expression|prompt)s?(?:[ _](?:text|statement))?"
    r"|text|题目|问题|题干|试题|习题|算式|(?:题目|试题)内容):?",
    re.IGNORECASE,
)
_ANSWER = re.compile(r"(?:answer|solution)s?:?|(?:参考)?答案", re.IGNORECASE)
_INSTRUCTION = re.compile(r"(?:instruction|direction)s?|(?:题目)?要求", re.IGNORECASE)
_OPTION = re.compile(r"(?:option|choice|选项)? ?([A-E])", re.IGNORECASE)
_NUMBER = re.compile(r"#|no\.?|nr\.?|number|id|q|item|.* (?:no\.?|number|#)|题号|序号|编号", re.IGNORECASE)
_LABEL = re.compile(r"[Q#(]?(\d{1,4}[a-z]?)(?:\.0|[.)、])?")
_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
_DATE = re.compile(
    rf"\d\d?[-. ]{_MONTH}(?:-\d+)?|{_MONTH}-\d+|\d\d?月\d\d?日|(?:19|20)\d\d([-/])\d\d?\1\d\d?(?: [\d:]+)?"
    r"|\d\d?([/.])\d\d?\2(?:19|20)\d\d|\d\d?:\d\d:00(?: [AP]M)?"
)
_SPOILT = re.compile(r"#(?:NAME\?|VALUE!|DIV/0!|REF!|NUM!|N/A|ERROR!)|TRUE|FALSE|Err:\d+")
_HEADER_ROWS = 20


@dataclass(frozen=True)
class _Columns:
    problem: int
    number: int | None = None
    instruction: int | None = None
    options: tuple[tuple[str, int], ...] = ()
    width: int = 0  # of the header, if there is one


def has_header(rows: Rows) -> bool:
    at = _header_row(rows)
    return at is not None and len(rows[at]) > 1


def is_lone_header(line: str) -> bool:
    return bool(_PROBLEM.fullmatch(line.strip('" ')))


def paragraphs(rows: Rows) -> Iterator[Paragraph]:
    """For a file that is one table."""
    at = _header_row(rows)
    if at is None and _is_grid(rows):
        yield from _flattened(rows)
        return
    if at is None and _holds_only_answers(rows):
        yield from (Paragraph(_whole(row), is_aside=True) for row in rows if _whole(row))
        return
    start = 0 if at is None else at + 1
    columns = _guessed(rows) if at is None else _named(rows[at], rows[start:])
    for row in rows[: at or 0]:
        yield Paragraph(_whole(row), is_heading=True)
    for number, row in enumerate(rows[start:], start + 1):
        if _whole(row) and (at is None or row != rows[at]):
            yield from _row(row, number, columns)


def embedded(rows: Rows) -> Iterator[Paragraph]:
    """A table in a document may list problems, lay out the page, or hold one problem's data."""
    cells = [cell.strip() for row in rows for cell in row if cell.strip()]
    if has_header(rows):
        yield from paragraphs(rows)
    elif any(cues.is_problem(cell) or cues.number(cell) for cell in cells if len(cell) > 6):
        yield from _flattened(rows)
    elif any(re.search(r"\d", cell) for cell in cells) and not cues.is_form(_whole(cells)):
        yield Paragraph(PICTURE)
    else:
        yield Paragraph(_whole(cells), is_aside=True)


def _header_row(rows: Rows) -> int | None:
    filled = [at for at, row in enumerate(rows) if any(row)][:_HEADER_ROWS]
    for at in filled:
        if any(_PROBLEM.fullmatch(cell.strip()) for cell in rows[at]):
            return at
        if any(map(cues.has_formula, rows[at])):
            break
    return None


def _named(header: Sequence[str], rows: Rows) -> _Columns:
    def named(pattern: re.Pattern[str]) -> list[int]:
        return [at for at, name in enumerate(header) if pattern.fullmatch(name.strip())]

    problem = max(named(_PROBLEM), key=lambda at: _merit(rows, at))
    number = next((at for at in (*named(_NUMBER), 0) if at != problem and _holds_labels(rows, at)), None)
    options = tuple((header[at].strip()[-1].upper(), at) for at in named(_OPTION))
    return _Columns(problem, number, next(iter(named(_INSTRUCTION)), None), options, len(header))


def _guessed(rows: Rows) -> _Columns:
    used = sorted({at for row in rows for at, cell in enumerate(row) if cell.strip()})
    problem = max(used, key=lambda at: _merit(rows, at), default=0)
    before = [at for at in used if at < problem]
    number = next((at for at in before if _holds_labels(rows, at)), None)
    instruction = next((at for at in before if all(map(cues.is_instruction, _column(rows, at)))), None)
    return _Columns(problem, number, instruction)


def _column(rows: Rows, at: int) -> list[str]:
    return [cell for row in rows if (cell := _cell(row, at))]


def _merit(rows: Rows, at: int) -> tuple[int, int]:
    cells = _column(rows, at)
    return sum(cues.is_problem(cell) and not cues.is_answer(cell) for cell in cells), sum(map(len, cells))


def _holds_labels(rows: Rows, at: int) -> bool:
    cells = _column([row for row in rows if sum(map(bool, row)) > 1], at)
    return sum(bool(_LABEL.fullmatch(cell)) for cell in cells) > len(cells) / 2


def _holds_only_answers(rows: Rows) -> bool:
    """A column is headed Answer, and no other has a problem in it."""
    top = next((at for at, row in enumerate(rows) if sum(map(bool, row)) > 1), None)
    if top is None:
        return False
    others = [at for at, name in enumerate(rows[top]) if not _ANSWER.fullmatch(name.strip())]
    return len(others) < len(rows[top]) and not any(_merit(rows, at)[0] for at in others)


def _is_grid(rows: Rows) -> bool:
    """Numbered problems side by side."""
    return any(sum(bool(cues.number(cell)) for cell in row) > 1 for row in rows)


def _flattened(rows: Rows) -> Iterator[Paragraph]:
    for row in rows:
        label = ""
        for cell in filter(None, map(str.strip, row)):
            if found := _LABEL.fullmatch(cell):
                label = found[1]
                continue
            yield from map(Paragraph, (f"{label}. {cell}" if label else cell).split("\n"))
            label = ""


def _row(row: Sequence[str], number: int, columns: _Columns) -> Iterator[Paragraph]:
    text, label = _cell(row, columns.problem), _LABEL.fullmatch(_cell(row, columns.number))
    if not text:
        yield Paragraph(_whole(row), is_aside=bool(label), is_row=True)
        return
    flaw = _flaw(text, number, is_too_wide=bool(columns.width) and any(map(str.strip, row[columns.width :])))
    options = [f"{letter}. {cell}" for letter, at in columns.options if (cell := _cell(row, at))]
    text = "\n".join([f"{_cell(row, columns.instruction)} {_unguarded(text)}".strip(), *options])
    used = (columns.problem, columns.number, columns.instruction)
    rest = "" if columns.width else _whole([cell for at, cell in enumerate(row) if at not in used])
    doubt = _("Row {0} goes on with “{1}”, which I left out. Give the columns a header, such as Problem and Answer.")
    yield Paragraph(
        text, is_row=True, label=label[1] if label else "", flaw=flaw, doubt=rest and doubt.format(number, rest[:60])
    )


def _flaw(text: str, row: int, is_too_wide: bool) -> str:
    if _DATE.fullmatch(text):
        message = _("The spreadsheet turned row {0} into the date or time {1}. Format the cell as text and retype it.")
    elif _SPOILT.fullmatch(text):
        message = _("The spreadsheet took row {0} for a formula and left {1}. Format the cell as text and retype it.")
    elif is_too_wide:
        message = _("Row {0} has more cells than the header, so “{1}” may be cut short. Put the problem in quotes.")
    else:
        return ""
    return message.format(row, text[:60])


def _unguarded(text: str) -> str:
    """People write '1/2, ="1/2" or =1/2 to get a problem past a spreadsheet."""
    if quoted := re.fullmatch(r'="(.*)"', text):
        return quoted[1]
    return re.sub(r"^'?=\+?|^'", "", text)


def _cell(row: Sequence[str], at: int | None) -> str:
    return row[at].strip() if at is not None and at < len(row) else ""


def _whole(row: Sequence[str]) -> str:
    return "  ".join(filter(None, map(str.strip, row)))
