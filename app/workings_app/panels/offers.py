"""What the student can switch to or confirm: another notation, another reading, another method."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from workings.tutoring.solution import Offer, Solution
from workings_app.typesetting import TypesetSentence, TypesetSolution
from workings_app.widgets.choice import Choice
from workings_app.widgets.flow import FlowLayout
from workings_app.widgets.math_text import MathText
from workings_app.widgets.plain import column, label


def offered(solution: Solution, kind: str) -> list[Offer]:
    return [offer for offer in solution.offers if offer.kind == kind]


def doubtful_sentence(typeset: TypesetSolution) -> TypesetSentence | None:
    """None for a sure result, and for a doubt that is about the mathematics rather than the reading."""
    solution = typeset.solution
    places = [solution.place, *(offer.place for offer in offered(solution, "reading"))]
    place = next(filter(None, places), None)
    return typeset.sentence_at(place) if place and not solution.sure else None


class Offers(QWidget):
    taken = Signal(object)  # an Offer

    def _choice(self, words: str, offer: Offer) -> Choice:
        button = Choice(words)
        button.clicked.connect(partial(self.taken.emit, offer))
        return button


class NotationOffers(Offers):
    def __init__(self, typeset: TypesetSolution) -> None:
        super().__init__()
        offers = offered(typeset.solution, "notation")
        column(self, *(self._choice(self._question(offer, typeset), offer) for offer in offers), spacing=6)

    def _question(self, offer: Offer, typeset: TypesetSolution) -> str:
        """Where the message above has just said how this formula was read, it is not named again."""
        written = typeset.written_at(offer.place) if offer.place and offer.place != typeset.solution.place else ""
        if written:
            return self.tr("You wrote {0}. Did you mean {1}?").format(written, offer.label)
        return self.tr("Did you mean {0}?").format(offer.label)


class ReadingCheck(Offers):
    """The doubtful sentence and how it was read, to confirm or to exchange for another reading."""

    confirmed = Signal()

    def __init__(self, typeset: TypesetSolution, sentence: TypesetSentence, is_confirmed: bool) -> None:
        super().__init__()
        solution = typeset.solution
        self.confirm = Choice(self.tr("Yes, that is what it says"))
        self.note = label(self.tr("✓ You confirmed this reading. It is still worth checking the steps."), "confirmed")
        others = (self._choice(self._wording(each, typeset, sentence), each) for each in offered(solution, "reading"))
        column(self, self._quotation(sentence), self.confirm, self.note, *others, spacing=6)
        self.note.hide()
        self.confirm.clicked.connect(self._confirm)
        if solution.status == "unsolved":  # there is no answer for a confirmation to support
            self.confirm.hide()
        elif is_confirmed:
            self._confirm()

    def _quotation(self, sentence: TypesetSentence) -> QFrame:
        frame = QFrame()
        frame.setObjectName("quotation")
        reading = label(self.tr("I read it as: {0}").format(sentence.reading.gloss), "muted")
        column(frame, MathText(sentence.runs), reading, spacing=2).setContentsMargins(10, 0, 0, 0)
        return frame

    def _wording(self, offer: Offer, typeset: TypesetSolution, sentence: TypesetSentence) -> str:
        numbers = {each.reading.span: number for number, each in enumerate(typeset.sentences, 1)}
        if offer.place == sentence.reading.span:
            return self.tr("No, it says: {0}").format(offer.label)
        if offer.place in numbers:
            return self.tr("Read sentence {0} as: {1}").format(numbers[offer.place], offer.label)
        return self.tr("Another reading: {0}").format(offer.label)

    def _confirm(self) -> None:
        self.confirm.hide()
        self.note.show()
        self.confirmed.emit()


class MethodRow(Offers):
    """While no method is named, the tutor's own choice stands first and is the one marked."""

    def __init__(self, offers: Sequence[Offer]) -> None:
        super().__init__()
        layout = FlowLayout(self, spacing=4)
        layout.addWidget(label(self.tr("Method:"), "small", wrap=False))
        if not any(offer.is_taken for offer in offers):
            offers = [Offer("method", self.tr("the simplest"), is_taken=True), *offers]
        self.buttons = [self._button(offer) for offer in offers]
        for button in self.buttons:
            layout.addWidget(button)

    def focus_taken(self) -> None:
        next(button for button in self.buttons if button.isChecked()).setFocus()

    def _button(self, offer: Offer) -> QPushButton:
        button = QPushButton(offer.label[:1].upper() + offer.label[1:])
        button.setObjectName("method")
        button.setCheckable(True)
        button.setChecked(offer.is_taken)
        button.setAutoDefault(True)  # Enter presses it, as well as Space
        button.setCursor(Qt.CursorShape.PointingHandCursor)
        button.clicked.connect(partial(self._press, button, offer))
        return button

    def _press(self, button: QPushButton, offer: Offer) -> None:
        button.setChecked(offer.is_taken)  # the mark moves only when the new steps arrive
        if not offer.is_taken:
            self.taken.emit(offer)
