"""Plain text, Markdown and CSV."""

import csv
import html
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, groupby

from charset_normalizer import CharsetMatch, from_bytes

from workings.languages import _
from workings.notation.pieces import HAN
from workings.worksheets import tables
from workings.worksheets.sheet import MOST_CHARACTERS, PICTURE, Paragraph, WorksheetError, check_length

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_32", "cp1252", "gb18030"]
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_DELIMITERS = "\t;,|"
_MARKUP = (  # a Markdown library would take the stars of 2*x*y for emphasis and eat LaTeX's backslashes
    (r"^\s*(?:>\s+)+(?=\D|\d+[.)] )|^\s*(?:```|~~~).*|^\s*(?:[-*=]\s*){3,}$|<!--.*?-->|`", ""),
    (r"(?<![\w)*])(\*{1,3})(?=[^\s*])(.+?)(?<=[^\s*])\1(?![\w(*])", r"\2"),
    (r"(?<!\w)(_{1,2})(?=[^\W_])([^_]+)\1(?!\w)", r"\2"),
    (r"!\[[^\]]*\]\([^)]*\)|<img [^>]*>", PICTURE),
    (r"<sup>(.*?)</sup>", r"^(\1)"),
    (r"<sub>(.*?)</sub>", r"_(\1)"),
    (r"<br ?/?>", "\n"),
    (r"</?(?:b|i|u|em|strong) ?/?>|(?<!\\)\\$", ""),
    (r"\\([.*_#<>])", r"\1"),
    (r"^(\s*)[-*+] +(?:\[[ x]\] )?", r"\1• "),
)


def paragraphs(data: bytes, suffix: str) -> Iterator[Paragraph]:
    text = _decoded(data)
    if suffix in (".md", ".markdown"):
        return _markdown(text)
    rows = _rows(text)
    if suffix in (".csv", ".tsv") or (rows and tables.has_header(rows) and "\t" in text):
        return tables.paragraphs(rows or _lone_column(text))
    return map(Paragraph, text.split("\n"))


def _decoded(data: bytes) -> str:
    """Formulas look like noise to the detector, so it may give up on no encoding for that."""
    check_length(len(data) // 4)
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=10, preemptive_behaviour=False)
    found = min(matches, key=_implausibility, default=None)
    if found is None or _CONTROL.search(text := str(found)):
        raise WorksheetError(
            _("It has binary data or control codes in it, so it is not a text file, or it is damaged.")
        )
    check_length(len(text))
    if re.match(r"\s*<(?:!doctype html|html|\?xml)", text, re.IGNORECASE):
        raise WorksheetError(_("It is a web page or XML. Save it as .docx, .xlsx or PDF."))
    return "\n".join(text.lstrip("\ufeff").rstrip("\x1a").splitlines())


def _implausibility(match: CharsetMatch) -> tuple[bool, bool]:
    """With so few signs to go on, the detector would take 6×7 for the GBK 6脳7."""
    text = str(match)
    has_stray_han = bool(re.search(f"[{HAN}]", text)) and not re.search(f"[{HAN}]{{2}}", text)
    return match.encoding != "utf_8" or "\0" in text, has_stray_han


def _rows(text: str) -> list[list[str]]:
    """No rows if there is one column. A comma may be a problem's own, so it takes a header or rows of one width."""
    if stated := re.match(r'"?sep=(.)"?\n', text):
        return _cut(text[stated.end() - 1 :], stated[1])
    cuts = [(each, _cut(text, each)) for each in _DELIMITERS if each in text]
    headed = (rows for _delimiter, rows in cuts if tables.has_header(rows))
    even = (rows for delimiter, rows in cuts if delimiter != "|" and _are_columns(rows))
    return [] if tables.is_lone_header(text.partition("\n")[0]) else next(chain(headed, even), [])


def _cut(text: str, delimiter: str, keeps_spaces: bool = False) -> list[list[str]]:
    csv.field_size_limit(MOST_CHARACTERS)
    return list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=not keeps_spaces))


def _are_columns(rows: list[list[str]]) -> bool:
    filled = [row for row in rows if any(row)]
    if not filled:
        return False
    width, count = Counter(map(len, filled)).most_common(1)[0]
    is_cut_bracket = any(row[0].count("(") > row[0].count(")") for row in filled)
    is_numbered = sum(row[0].strip(". ").isdigit() for row in filled if len(row) > 1) > len(filled) / 2
    return is_numbered or (width > 1 and count > max(1, 0.7 * len(filled)) and not is_cut_bracket)


def _lone_column(text: str) -> list[list[str]]:
    return [[",".join(row).rstrip(",;\t")] for row in _cut(text, ",", keeps_spaces=True)]


def _markdown(text: str) -> Iterator[Paragraph]:
    text = re.sub(r"\A---\n(?:\w+:.*\n)+---\n", "", text)
    text = re.sub(r"\$\$[^$]+\$\$", lambda formula: " ".join(formula[0].split()), text)
    for has_bars, group in groupby(text.split("\n"), key=lambda line: line.lstrip().startswith("|")):
        lines = list(group)
        if has_bars and len(lines) > 1 and re.fullmatch(r"[-|: ]+", lines[1]):
            yield from tables.embedded([_cells(line) for line in (lines[0], *lines[2:])])
        else:
            yield from chain.from_iterable(map(_markdown_line, lines))


def _cells(line: str) -> list[str]:
    return [_unmarked(cell.strip().replace("\\|", "|")) for cell in re.split(r"(?<!\\)\|", line.strip().strip("|"))]


def _markdown_line(line: str) -> list[Paragraph]:
    heading = re.match(r"#{1,6} +", line)
    text = _unmarked(line[heading.end() :] if heading else line).rstrip("\n")
    return [Paragraph(each, is_heading=bool(heading)) for each in text.split("\n")]


def _unmarked(line: str) -> str:
    for pattern, plain in _MARKUP:
        line = re.sub(pattern, plain, line)
    return re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), line)
