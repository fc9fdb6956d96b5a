import pytest
from PySide6.QtCore import QPoint, Qt

from workings.logic.printer import Piece
from workings.tutoring.solution import Attention, SentenceReading, Solution
from workings_app.panels.reading import ReadingPanel
from workings_app.theme import THEME
from workings_app.typesetting import typeset_solution

FIRST, SECOND, THIRD = "Zoë 😀 has <em>red</em> pens.", r"She 😀 knows $\frac{x}{2} = 4$ well.", "It rains."
TEXT = f"{FIRST} {SECOND} {THIRD}"
FORMULA = r"$\frac{x}{2} = 4$"
DRAWN = "\ufffc"


def span(part):
    return TEXT.index(part), TEXT.index(part) + len(part)


def solution():
    source, context = ("She", "knows", FORMULA, "x"), ("Zoë", "pens")
    attention = Attention(
        output=("Count", "pens"),
        source=source,
        context=context,
        source_weights=((0.1, 0.2, 0.3, 0.4), (0.7, 0.1, 0.1, 0.1)),
        context_weights=((0.6, 0.4), (0.2, 0.8)),
        gate=(0.5, 0.5),
        copy=(0.1, 0.95),
    )
    form = (Piece("Count", 0), Piece("("), Piece("pens", 1), Piece(")"))
    sentences = (
        SentenceReading(FIRST, span(FIRST), (), "Nothing to use."),
        SentenceReading(
            SECOND, span(SECOND), (form,), "Pens.", attention, tuple(map(span, source)), tuple(map(span, context))
        ),
        SentenceReading(THIRD, span(THIRD), ((Piece("x = 1", 0),),), "No model read this."),
    )
    return Solution("solved", sentences=sentences)


@pytest.fixture
def panel(qapp, show):
    panel = ReadingPanel()
    panel.present(typeset_solution(solution()))
    return show(panel, 460, 500)


@pytest.fixture
def tints(panel, marks):
    return lambda: [
        [(text, colour.name(), round(colour.alphaF(), 2)) for text, colour in marks(row.sentence)] for row in panel.rows
    ]


def test_text_is_not_markup_and_formulas_are_drawn(panel):
    assert [row.sentence.toPlainText() for row in panel.rows] == [FIRST, f"She 😀 knows {DRAWN} well.", THIRD]
    assert [row.forms.isVisible() for row in panel.rows] == [False, True, True]


@pytest.mark.parametrize(
    ("token", "earlier", "own", "origin"),
    [
        ("Count", {"Zoë": 0.6, "pens": 0.4}, {"She": 0.1, "knows": 0.2, DRAWN: 0.7}, "generated, not copied (90%)"),
        ("pens", {"Zoë": 0.2, "pens": 0.8}, {"She": 0.7, "knows": 0.1, DRAWN: 0.2}, "copied from the problem (95%)"),
    ],
)
def test_pointing_tints_words_by_their_weights(panel, hover, tints, token, earlier, own, origin):
    hover(panel.rows[1].forms, token)
    assert tints() == [
        [(word, THEME.context_tint, weight) for word, weight in earlier.items()],
        [(word, THEME.sentence_tint, weight) for word, weight in own.items()],
        [],
    ]
    assert panel.legend.origin.text() == f"“{token}” was {origin}."


@pytest.mark.parametrize(("row", "text"), [(1, "("), (2, "x")])
def test_brackets_and_forms_without_attention_tint_nothing(panel, hover, tints, row, text):
    hover(panel.rows[1].forms, "pens")
    assert any(tints())
    hover(panel.rows[row].forms, text)
    assert not any(tints())


def test_the_keyboard_reaches_every_token(qtbot, panel, marks, tints):
    forms = panel.rows[1].forms
    qtbot.keyClick(panel.focusWidget(), Qt.Key.Key_Tab)
    assert forms.hasFocus()
    seen = []
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Left):
        qtbot.keyClick(forms, key)
        seen.append((marks(forms)[0][0], tints()[0][1][2]))
    assert seen == [("pens", 0.8), ("Count", 0.4), ("pens", 0.8)]


def test_a_click_keeps_the_tint_when_the_mouse_moves_away(qtbot, panel, hover, tints):
    forms = panel.rows[1].forms
    hover(forms, "pens")
    pointed = tints()
    cursor = forms.document().find("pe")
    qtbot.mouseClick(forms.viewport(), Qt.MouseButton.LeftButton, pos=forms.cursorRect(cursor).center())
    qtbot.mouseMove(panel.windowHandle(), QPoint(2, 2))
    assert any(pointed)
    assert tints() == pointed


def test_a_long_form_wraps(qtbot, panel):
    form = tuple(Piece(text) for text in ("Amount(Ann stamps)", " + ") * 8)
    panel.present(typeset_solution(Solution("solved", sentences=(SentenceReading("A.", (0, 2), (form,), ""),))))
    forms = panel.rows[0].forms
    qtbot.waitUntil(lambda: forms.isVisible() and forms.viewport().height() >= forms.document().size().height())
    assert forms.document().firstBlock().layout().lineCount() > 1
    assert forms.horizontalScrollBar().maximum() == 0
