"""Excel workbooks. A cell is read as it was typed, where Excel has kept enough to tell."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, time, timedelta
from decimal import Decimal
from fractions import Fraction
from typing import Any

from workings.worksheets import cues, tables
from workings.worksheets.scripts import scripted
from workings.worksheets.sheet import Paragraph, check_length

_REFERENCE = re.compile(r'\$?\b[A-Z]{1,3}\$?\d+\b(?!\()|"|RAND')


def paragraphs(data: bytes) -> Iterator[Paragraph]:
    import openpyxl  # a third of a second, which other files need not wait for

    with warnings.catch_warnings(action="ignore"):  # about features that it would drop on saving
        typed, shown = (
            openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=worked_out, rich_text=True)
            for worked_out in (False, True)
        )
        with closing(typed), closing(shown):
            pages = {page.title: _rows(page, shown[page.title]) for page in typed if page.sheet_state == "visible"}
    filled = {title: rows for title, rows in pages.items() if any(map(any, rows))}
    for title, rows in filled.items():
        if len(filled) > 1 and cues.starts_answers(title):
            yield Paragraph(title, is_aside=True)
            continue
        if len(filled) > 1:
            yield Paragraph(title, is_heading=True)
        yield from tables.paragraphs(rows)


def _rows(typed: Any, shown: Any) -> list[list[str]]:
    typed.reset_dimensions()  # the stated size is often that of the whole grid
    shown.reset_dimensions()
    rows, characters = [], 0
    for own, results in zip(typed.iter_rows(), shown.iter_rows(), strict=True):
        rows.append([_text(cell, result) for cell, result in zip(own, results, strict=True)])
        check_length(characters := characters + sum(len(cell) + 1 for cell in rows[-1]))
    return rows


def _text(cell: Any, result: Any) -> str:
    """=2+3*4 is the problem itself, but =A1&"+"&B1 makes one."""
    if cell.data_type != "f":
        return _shown(cell)
    if isinstance(cell.value, str) and not _REFERENCE.search(cell.value):
        return cell.value
    return "#REF!" if result.value is None and result.data_type != "str" else _shown(result)


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, cell.number_format or "")
    if isinstance(value, datetime):
        return value.date().isoformat()
    if isinstance(value, timedelta):
        value = (datetime.min + value).time()
    if isinstance(value, time):
        return value.strftime("%H:%M:00")
    if isinstance(value, list):
        return scripted((str(run), run.font.vertAlign if hasattr(run, "font") else "") for run in value)
    return "" if value is None else str(value)


def _number(value: float, form: str) -> str:
    if "?/" in form:
        return str(Fraction(value).limit_denominator(1000))
    digits = Decimal(f"{value:.15g}")
    return f"{(digits * 100).normalize():f}%" if "%" in form else f"{digits:f}"
