"""The teacher's flows and the fixing of a sentence, with the real model."""

import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest
from PySide6.QtCore import QProcess, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog, QGraphicsSimpleTextItem, QLabel, QWidget

from workings.tutoring.solution import Request
from workings.tutoring.tutor import Tutor
from workings_app.teacher.desk import TeacherDesk

STAMPS = "Ann has 3 more stamps than Tom. Together they have 17. How many does Tom have?"
FEWER = "Equals(Amount(Ann stamps), Amount(Tom stamps) - 3)"
PATIENCE_MS = 600_000


class Room(QWidget):
    """Does the window's part, without its threads."""

    def __init__(self, tutor, store):
        super().__init__()
        self.tutor, self.notices = tutor, []
        self.desk = TeacherDesk(tutor, store, self)
        self.desk.requested.connect(lambda request: self.solve(self.text, request))
        self.desk.notified.connect(self.notices.append)

    def solve(self, text, request=None):
        self.text, self.request = text, request or Request()
        self.solution = self.tutor.solve(text, self.desk.prepared(self.request))
        self.desk.present(text, self.request, self.solution)
        return self.solution

    def closeEvent(self, event):
        self.desk.close()


@pytest.fixture
def room(tutor, store, show):
    return show(Room(tutor, store))


def correct(room, text=STAMPS, forms=FEWER):
    room.solve(text)
    inspector = room.desk.inspect(0)
    inspector.editor.setPlainText(forms)
    inspector.save_button.click()
    return inspector


def words(page):
    return [each.text() for each in page.view.scene().items() if isinstance(each, QGraphicsSimpleTextItem)]


def choose_file(dialog, path):
    (chooser,) = [each for each in dialog.findChildren(QFileDialog) if each.isVisible()]
    chooser.findChild(QWidget, "fileNameEdit").setText(str(path))
    chooser.accept()


def test_the_window_loads_neither_torch_nor_sympy():
    code = "import sys, workings_app.teacher.desk; print({'torch', 'sympy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_a_student_types_an_equation_and_undoes_it(qtbot, room):
    room.solve(STAMPS)
    dialog = room.desk.fix(0)
    assert dialog.letters.item(1).text() == room.solution.steps[1].text == "Let t be the number of Tom's stamps."
    qtbot.keyClicks(dialog.equation, "a = q + 5\r")
    qtbot.waitUntil(lambda: "what q stands for" in dialog.remark.text(), timeout=PATIENCE_MS)
    dialog.equation.setText("a = t + 5")
    with qtbot.waitSignal(room.desk.requested, timeout=PATIENCE_MS):
        dialog.equation_button.click()
    assert (room.solution.answers, room.solution.sentences[0].origin) == (("6",), "edit")
    again = room.desk.fix(0)
    assert again.equation.text() == "a = t + 5"
    again.undo_button.click()
    assert room.solution.answers == ("7",)


def test_choosing_a_reading_changes_that_sentence_alone(room):
    before = room.solve(STAMPS).sentences
    dialog = room.desk.fix(1)
    dialog.readings.setCurrentRow(1)
    chosen = dialog.readings.currentItem().text()
    dialog.choose_button.click()
    after = room.solution.sentences
    assert (after[0], after[1].gloss, after[2]) == (before[0], chosen, before[2])
    assert after[1].attention not in (None, before[1].attention)


def test_a_bare_formula_has_nothing_to_fix_or_inspect(room):
    room.solve("2x = 6")
    assert (room.desk.fix(0), room.desk.inspect(), len(room.notices)) == (None, None, 2)


def test_the_inspector_draws_the_models_own_attention(room):
    attention = room.solve(STAMPS).sentences[2].attention
    inspector = room.desk.inspect(2)
    figures = inspector.figures
    assert {"Ann", "many", "Find"} <= set(words(figures.heat_map))
    assert {f"{each:.0%}" for each in attention.gate} <= set(words(figures.gate))
    assert {f"{each:.0%}" for each in attention.copy} <= set(words(figures.copying))
    assert set(attention.output) <= set(words(figures.tree))
    inspector.readings.setCurrentRow(1)
    assert inspector.readings.currentItem().text().endswith(inspector.editor.toPlainText().replace("\n", "; "))


@pytest.mark.parametrize(("name", "start"), [("a.png", b"\x89PNG"), ("b.svg", b"<?xml"), ("c.pdf", b"%PDF")])
def test_a_figure_is_saved(room, tmp_path, name, start):
    room.solve(STAMPS)
    inspector = room.desk.inspect(1)
    inspector.figure_button.click()
    choose_file(inspector, tmp_path / name)
    assert (tmp_path / name).read_bytes().startswith(start)
    if name == "a.png":
        image = QImage(str(tmp_path / name))
        assert len({image.pixel(x, image.height() // 2) for x in range(image.width())}) > 5
    inspector.figures.save(tmp_path / "no folder" / name)
    assert "could not save" in inspector.remark.text()


def test_the_editor_completes_marks_errors_and_undoes(qtbot, room, marks):
    room.solve(STAMPS)
    inspector = room.desk.inspect(2)
    editor, before = inspector.editor, inspector.editor.toPlainText()
    editor.selectAll()
    for typed in ("fin", "amo", "an"):
        qtbot.keyClicks(editor, typed)
        qtbot.keyClick(editor.completer.popup(), Qt.Key.Key_Return)
    qtbot.keyClicks(editor, "))")
    assert (editor.toPlainText(), inspector.save_button.isEnabled()) == ("Find(Amount(Ann))", True)
    editor.insertPlainText("\nEquals(17, Tom)")
    assert [text for text, _ in marks(editor)] == ["Tom"]
    assert "no Quantity" in inspector.meaning.text() and not inspector.save_button.isEnabled()
    while inspector.undo_button.isEnabled():
        inspector.undo_button.click()
    assert (editor.toPlainText(), marks(editor)) == (before, [])


def test_a_correction_is_marked_reused_and_removed(room, tutor):
    inspector = correct(room)
    assert (room.solution.answers, room.solution.sentences[0].origin) == (("10",), "correction")
    assert (inspector.figures.heat_map.drawing, room.solution.sentences[0].attention) == (None, None)
    other = STAMPS.replace("3", "8").replace("17", "30")
    assert (room.solve(other).answers, tutor.solve(other).answers) == (("19",), ("11",))
    inspector.remove_button.click()
    assert (room.solution.answers, room.solution.sentences[0].origin) == (("11",), "model")
    assert inspector.figures.heat_map.drawing


def test_corrections_are_exported_deleted_and_imported(qtbot, room, tmp_path):
    correct(room)
    dialog = room.desk.list_corrections()
    assert dialog.listed.item(0).text() == f"Ann has 3 more stamps than Tom.\n→ {FEWER}"
    dialog.export_button.click()
    choose_file(dialog, tmp_path / "class")
    qtbot.waitUntil(lambda: dialog.remark.text() == "Saved class.jsonl.", timeout=PATIENCE_MS)
    for button, answer in ((dialog.delete_button, "7"), (dialog.restore_button, "10"), (dialog.delete_button, "7")):
        dialog.listed.selectAll()
        button.click()
        assert room.solution.answers == (answer,)
    dialog.import_button.click()
    with qtbot.waitSignal(dialog.changed, timeout=PATIENCE_MS):
        choose_file(dialog, tmp_path / "class.jsonl")
    assert room.solution.answers == ("10",)
    dialog.import_from(tmp_path / "missing")
    qtbot.waitUntil(lambda: "could not open missing" in dialog.remark.text(), timeout=PATIENCE_MS)


def test_class_settings_change_the_solution_on_show(qtbot, room, store):
    assert room.solve("Solve x^2 + 4 = 0.").status == "no_solution"
    dialog = room.desk.choose_settings()
    dialog.numbers["complex"].click()
    assert set(room.solution.answers) == {"2*I", "-2*I"}
    room.solve("Solve log(x) = 3.")
    dialog.log_bases["2"].click()
    assert room.solution.answers == ("8",)
    with qtbot.waitSignal(room.desk.settings_changed):
        dialog.hints_only.click()
    assert store.settings.load().hints_only


def test_parts_of_a_problem_have_offers(room):
    offers = room.solve("(a) x^2 - 4 = 0 (b) x^2 + 5x + 6 = 0").offers
    offer = next(each for each in offers if each.request.method == "QuadraticFormula")
    after = room.solve(room.text, Request().taking(offer))
    assert [each.request.method for each in after.offers if each.is_taken] == ["QuadraticFormula"]


def test_no_label_reads_markup(room):
    room.solve(STAMPS)
    dialogs = (room.desk.inspect(), room.desk.list_corrections(), room.desk.learn(), room.desk.fix(0))
    assert {each.textFormat() for one in dialogs for each in one.findChildren(QLabel)} == {Qt.TextFormat.PlainText}


def test_learning_can_be_cancelled(room, store):
    assert not room.desk.learn().start_button.isEnabled()
    correct(room)
    dialog = room.desk.learn()
    dialog.start_button.click()
    scratch = dialog.tuning.model.parent
    dialog.cancel_button.click()
    assert dialog.tuning.process.state() == QProcess.ProcessState.NotRunning
    assert dialog.start_button.isVisible() and not scratch.exists() and not store.learned_model.exists()


@pytest.fixture
def own_room(store, show):
    """For changing the model, which the shared tutor must not see."""
    with closing(Tutor("cpu", learned=store.learned_model)) as tutor:
        yield show(Room(tutor, store))


def test_a_model_learns_is_adopted_falls_back_when_damaged_and_is_reverted(qtbot, own_room, store):
    room, tutor = own_room, own_room.tutor
    text = "Ann lags Tom by 3 stamps. Together they have 17. How many does Tom have?"
    before = tutor.solve(text).sentences[0].printed_forms
    assert before != [FEWER]
    correct(room, text)
    dialog = room.desk.learn()
    with qtbot.waitSignals([dialog.tuning.progressed, dialog.learned], timeout=PATIENCE_MS):
        dialog.start_button.click()
    assert "your way: 1 of 1" in dialog.report.text() and not store.learned_model.exists()
    with qtbot.waitSignal(dialog.model_changed, timeout=PATIENCE_MS):
        dialog.adopt_button.click()
    assert (tutor.has_learned, tutor.solve(text).sentences[0].printed_forms) == (True, [FEWER])
    (store.learned_model / "weights.safetensors").write_bytes(b"scrambled")
    tutor.reload(store.learned_model)
    assert "damaged" in room.desk.learn().remark.text()
    assert tutor.solve(text).sentences[0].printed_forms == before
    with qtbot.waitSignal(dialog.model_changed, timeout=PATIENCE_MS):
        dialog.revert_button.click()
    assert (store.learned_model.exists(), tutor.has_learned, tutor.notice) == (False, False, "")


def test_the_inspector_opens_each_problem_at_its_doubtful_sentence(room):
    solution = room.solve(STAMPS)
    inspector = room.desk.inspect(2)
    room.solve(STAMPS)
    assert inspector.sentences.currentIndex() == 2
    other = room.solve(STAMPS.replace("17", "19"))
    assert other.sure and inspector.sentences.currentIndex() == 0
    room.desk.present(STAMPS, Request(), replace(solution, sure=False, place=solution.sentences[1].span))
    assert inspector.sentences.currentIndex() == 1
    assert solution.sentences[1].gloss in inspector.readings.currentItem().text()


def test_the_inspector_shows_the_corrected_answer_unless_hints_only(room):
    inspector = correct(room)
    assert "10" in inspector.outcome.text() and inspector.focusWidget() is inspector.editor
    room.desk.choose_settings().chosen.emit("hints_only", True)
    assert inspector.outcome.text() == ""
