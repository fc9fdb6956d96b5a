from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from workings.notation.layout import parts
from workings.tutoring.solution import Offer, Request, SentenceReading, Solution
from workings_app.panels.offers import MethodRow, ReadingCheck
from workings_app.panels.solution import AnswerCard, SolutionPanel
from workings_app.typesetting import typeset_solution
from workings_app.widgets.choice import Choice
from workings_app.widgets.math_text import MathText


def readings(text):
    sentences = {each.start + each.end: each for part in parts(text) for each in part.sentences}.values()
    return tuple(SentenceReading(s.text, (s.start, s.end), (), f"Gloss {n}.") for n, s in enumerate(sentences, 1))


FIRST, SECOND = SENTENCES = readings("Ann has 3 pens. Tom has twice that.")
OTHERS = (
    Offer("reading", "<b>R&D</b>", Request(readings=(0, 1)), SECOND.span),
    Offer("reading", "Ann lost 3.", Request(readings=(1, 0)), FIRST.span),
    Offer("reading", "Both differ.", Request(readings=(1, 1)), (FIRST.span[0], SECOND.span[1])),
)
GUESS = Solution("solved", answer_text="6.", place=SECOND.span, sentences=SENTENCES, offers=OTHERS)


@pytest.fixture
def present(qapp, show):
    panel = show(SolutionPanel(), 400, 600)

    def present(solution):
        panel.present(typeset_solution(solution))
        qapp.processEvents()
        return panel

    return present


def choices(panel):
    return {each.accessibleName(): each for each in panel.findChildren(Choice) if each.isVisible()}


def test_a_guess_shows_its_doubtful_sentence_and_the_other_readings(qtbot, present):
    panel = present(GUESS)
    check = panel.findChild(ReadingCheck)
    assert check.findChild(MathText).toPlainText() == "Tom has twice that."
    assert "I read it as: Gloss 2." in [each.text() for each in check.findChildren(QLabel)]
    assert list(choices(panel)) == [
        "Yes, that is what it says",
        "No, it says: <b>R&D</b>",
        "Read sentence 1 as: Ann lost 3.",
        "Another reading: Both differ.",
    ]
    assert {each.textFormat() for each in panel.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
    with qtbot.waitSignal(panel.taken) as taken:
        qtbot.keyClick(choices(panel)["Read sentence 1 as: Ann lost 3."], Qt.Key.Key_Return)
    assert taken.args == [OTHERS[1]]


def test_a_confirmed_reading_is_noted_and_remembered_but_never_sure(qtbot, present):
    panel = present(GUESS)
    qtbot.mouseClick(panel.findChild(ReadingCheck).confirm, Qt.MouseButton.LeftButton)
    assert panel.findChild(ReadingCheck).note.isVisible()
    assert panel.findChild(AnswerCard).property("tone") == "doubt"
    assert present(replace(GUESS, steps=())).findChild(ReadingCheck).note.isVisible()
    reread = replace(GUESS, sentences=(FIRST, replace(SECOND, gloss="Otherwise.")))
    assert not present(reread).findChild(ReadingCheck).note.isVisible()


def test_an_unsolved_problem_offers_readings_but_no_confirmation(present):
    panel = present(Solution("unsolved", sentences=SENTENCES, offers=OTHERS[:1]))
    assert list(choices(panel)) == ["No, it says: <b>R&D</b>"]


@pytest.mark.parametrize("solution", [replace(GUESS, sure=True, offers=()), replace(GUESS, place=None, offers=())])
def test_nothing_is_asked_unless_a_sentence_is_in_doubt(present, solution):
    assert choices(present(solution)) == {}


@pytest.mark.parametrize(("taken", "marked"), [(None, "The simplest"), (3, "Long method 3")])
def test_methods_wrap_and_the_one_in_use_is_marked(present, taken, marked):
    offers = tuple(Offer("method", f"long method {n}", Request(str(n)), is_taken=n == taken) for n in range(6))
    row = present(Solution("solved", True, offers=offers)).findChild(MethodRow)
    assert [button.text() for button in row.buttons if button.isChecked()] == [marked]
    assert row.width() <= 400
    assert all(row.rect().contains(button.geometry()) for button in row.buttons)


@pytest.mark.parametrize(
    ("text", "word", "shown"),
    [
        ("Find (a) half of ten (b) half of six", "six", "Find half of six"),
        ("求：(1) 十的一半 (2) 六的两倍", "两倍", "求： 六的两倍"),
        ("3. Which  is\nlarger? A) 2 B) 4 C) 7", "larger", "Which is larger?"),
    ],
)
def test_blanks_are_collapsed_and_tints_stay_on_their_words(qapp, marks, text, word, shown):
    place = (text.index(word), text.index(word) + len(word))
    sentence = typeset_solution(Solution("solved", sentences=readings(text))).sentence_at(place)
    view = MathText(sentence.runs)
    view.tint([(sentence.characters(place), 1.0)], "#ff0000")
    assert view.toPlainText() == shown
    assert [marked for marked, _ in marks(view)] == [word]
