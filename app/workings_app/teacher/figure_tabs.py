"""The four figures of one reading."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget

from workings.logic.printer import show
from workings.logic.terms import Forms
from workings.notation.tokens import Sentence
from workings.tutoring.solution import Attention
from workings_app.teacher import figures
from workings_app.teacher.figure_view import FigurePage
from workings_app.teacher.files import ask_to_save


class FigureTabs(QTabWidget):
    told = Signal(str, bool)  # a message, and whether it is a warning

    def __init__(self) -> None:
        super().__init__()
        names = (self.tr("Attention"), self.tr("Gate"), self.tr("Copied"), self.tr("Tree"))
        self.heat_map, self.gate, self.copying, self.tree = self._pages = [FigurePage(name) for name in names]
        for page, name in zip(self._pages, names, strict=True):
            self.addTab(page, name)

    @property
    def page(self) -> FigurePage:
        return self._pages[self.currentIndex()]

    def present(self, forms: Forms, sentence: Sentence, attention: Attention | None) -> None:
        if not forms:
            for page in self._pages:
                page.present(
                    None, self.tr("This reading takes no fact from the sentence, so there is nothing to draw.")
                )
            return
        note = self.tr("Each predicate stands above its arguments.")
        self.tree.present(partial(figures.tree, forms=forms, sentence=sentence), note, show(forms))
        if attention:
            self._present_attention(attention)
            return
        note = self.tr(
            "A person wrote these forms, so they have no attention. Pick one of the model's readings to see its own."
        )
        for page in (self.heat_map, self.gate, self.copying):
            page.present(None, note)

    def ask_to_save(self) -> None:
        kinds = [self.tr("PNG image (*.png)"), self.tr("SVG drawing (*.svg)"), self.tr("PDF document (*.pdf)")]
        ask_to_save(self, self.tr("Save the figure"), self.tabText(self.currentIndex()).lower(), kinds, self.save)

    def save(self, path: Path) -> None:
        try:
            self.page.save(path)
            self.told.emit(self.tr("Saved {0}.").format(path.name), False)
        except OSError as error:
            self.told.emit(self.tr("I could not save {0}: {1}.").format(path.name, error.strerror), True)

    def _present_attention(self, attention: Attention) -> None:
        note = self.tr("Where the model looked as it wrote each token. In a row, each colour adds up to 100%.")
        rows = zip(attention.output, attention.source_weights, strict=True)
        peaks = "; ".join(f"{word}: {max(zip(row, attention.source, strict=True))[1]}" for word, row in rows)
        self.heat_map.present(partial(figures.heat_map, attention=attention), note, peaks)
        note = self.tr("For each token, the probability that the model gave to copying it.")
        self.copying.present(
            partial(figures.copying, attention=attention), note, _shares(attention.output, attention.copy)
        )
        if attention.context:
            note = self.tr("How far the gate let each word of the earlier sentences through.")
            self.gate.present(
                partial(figures.gate, attention=attention), note, _shares(attention.context, attention.gate)
            )
        else:
            self.gate.present(None, self.tr("The first sentence has no earlier words for the gate to let through."))


def _shares(words: tuple[str, ...], shares: tuple[float, ...]) -> str:
    return "; ".join(f"{word}: {share:.0%}" for word, share in zip(words, shares, strict=True))
