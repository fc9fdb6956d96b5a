"""A transcript on paper or in a PDF."""

from PySide6.QtGui import QPagedPaintDevice

from workings_app.paper import INDENT, PAPER, Pages, look
from workings_app.transcript import Transcript
from workings_app.typesetting import Run


def print_transcript(transcript: Transcript, device: QPagedPaintDevice) -> None:
    _pages(transcript).print_on(device)


def as_pdf(transcript: Transcript) -> bytes:
    return _pages(transcript).as_pdf()


def _pages(transcript: Transcript) -> Pages:
    pages = Pages()
    pages.write(transcript.typeset.problem or (Run(transcript.problem),), look())
    if transcript.caveat:
        pages.write([Run(transcript.caveat)], look(PAPER.doubt), gap=12)
    for number, line in enumerate(transcript.steps, 1):
        pages.write([Run(f"{number}.\t{line.text}")], look(), 24 if number == 1 else 10, INDENT, hangs=True)
        if line.latex:
            pages.write([transcript.typeset.formula(line)], look(), 4, INDENT)
    return pages
