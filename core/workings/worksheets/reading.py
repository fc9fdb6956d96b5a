"""Opens a worksheet. The kind of file is told from its contents, since names are often wrong."""

import io
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from workings.languages import N_, _
from workings.worksheets import pdf, sheet, spreadsheets, texts, word
from workings.worksheets.sheet import Paragraph, Worksheet, WorksheetError
from workings.worksheets.splitting import split

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_PICTURE = N_("It is a picture. I read only files with text in them.")
_REFUSED = {
    _OLD_OFFICE: N_("It is an old Word or Excel file (.doc or .xls). Save it as .docx or .xlsx."),
    b"{\\rtf": N_("It is in Rich Text Format. Save it as .docx."),
    b"\x89PNG": _PICTURE,
    b"\xff\xd8\xff": _PICTURE,
    b"GIF8": _PICTURE,
}
_MOST_MEMBERS = 5000


def worksheet_or_refusal(path: Path) -> Worksheet | str:
    """For a call from another process, which an exception would not reach."""
    try:
        return read_worksheet(path)
    except WorksheetError as error:
        return str(error)


def read_worksheet(path: Path) -> Worksheet:
    data = _contents(path)
    try:
        paragraphs = list(_bounded(_paragraphs(data, path.suffix.lower())))
    except WorksheetError:
        raise
    except Exception as error:  # the libraries for zip, XML, xlsx and PDF share no error class
        raise WorksheetError(_("It is damaged. Open it in the program that made it, and save it again.")) from error
    problems, left_out = split(paragraphs)
    if not problems:
        raise WorksheetError(_("I found no problems in it."))
    return Worksheet(path.name, problems, left_out)


def _contents(path: Path) -> bytes:
    most = sheet.MOST_MEGABYTES * sheet.MEGABYTE
    try:
        if path.exists() and not path.is_file():
            raise WorksheetError(_("It is a folder or a device, not a file."))
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise WorksheetError(_("It cannot be read: {0}.").format(error.strerror)) from error
    if len(data) > most:
        raise WorksheetError(_("It is larger than {0} MB, the limit for a worksheet.").format(sheet.MOST_MEGABYTES))
    if not data:
        raise WorksheetError(_("It is empty."))
    return data


def _paragraphs(data: bytes, suffix: str) -> Iterable[Paragraph]:
    if data.startswith(_OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise WorksheetError(_("It is locked with a password. Save a copy without one."))
    for signature, refusal in _REFUSED.items():
        if data.startswith(signature):
            raise WorksheetError(_(refusal))
    if data.startswith(b"PK\x03\x04"):
        return _office(data)
    if b"%PDF-" in data[:1024]:
        return pdf.paragraphs(data)
    return texts.paragraphs(data, suffix)


def _office(data: bytes) -> Iterator[Paragraph]:
    """zipfile reads no more of a member than its stated size, so the sizes can be trusted."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members, most = archive.infolist(), sheet.MOST_UNPACKED_MEGABYTES
        if len(members) > _MOST_MEMBERS or sum(each.file_size for each in members) > most * sheet.MEGABYTE:
            raise WorksheetError(_("It unpacks to more than {0} MB, the limit for a worksheet.").format(most))
        names = archive.namelist()
        if body := next((name for name in names if name.startswith("word/document")), None):
            yield from word.paragraphs(archive, body)
        elif "xl/workbook.xml" in names:
            yield from spreadsheets.paragraphs(data)
        else:
            raise WorksheetError(_("It is not a Word or Excel file. Save it as .docx, .xlsx or PDF."))


def _bounded(paragraphs: Iterable[Paragraph]) -> Iterator[Paragraph]:
    characters = 0
    for paragraph in paragraphs:
        characters += len(paragraph.text) + 1
        sheet.check_length(characters)
        yield paragraph
