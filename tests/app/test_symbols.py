import pytest
from PySide6.QtWidgets import QPlainTextEdit

from workings.notation.preview import preview
from workings_app.panels.symbols import HOLE, SYMBOLS, SymbolPalette


def key(palette, face):
    return next(each for each in palette.keys if each.text() == face)


@pytest.mark.parametrize(("face", "template", "name"), SYMBOLS)
def test_every_symbol_can_be_read(face, template, name):
    before = "3" if template[0] in "²^°×÷±≤≥≠" else ""
    after = " 2" if template in "×÷±≤≥≠" else ""
    [segment] = preview(f"y + {before}{template.replace(HOLE, '3')}{after}")
    assert segment.latex


@pytest.mark.parametrize(
    ("selected", "face", "result"),
    [
        ("", "√", "√(7)"),
        ("", "a/b", "(7)/()"),
        ("x + 1", "a/b", "(x + 1)/(7)"),
        ("x + 1", "xⁿ", "(x + 1)^(7)"),
        ("x", "x²", "x²7"),
        ("x", "√", "√(x)7"),
    ],
)
def test_a_symbol_wraps_the_selection_and_leaves_the_cursor_in_its_gap(themed, selected, face, result):
    editor = QPlainTextEdit(selected)
    editor.selectAll()
    palette = SymbolPalette(editor)
    key(palette, face).click()
    editor.insertPlainText("7")
    assert editor.toPlainText() == result


def test_the_palette_by_keyboard(qtbot, window, press):
    press("Ctrl+M")
    for _ in range(4):
        if not window.problem.symbols.keys[0].hasFocus():
            press("Tab")
    press("Right", "Right", "Right", "Return")
    qtbot.keyClicks(window.focusWidget(), "49")
    assert window.problem.text == "√(49)"
