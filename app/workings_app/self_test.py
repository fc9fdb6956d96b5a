"""`workings --self-test`: solves problems through the real window, model and workers, in a temporary data folder."""

import os
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from types import TracebackType

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication

from workings.storage.store import Store
from workings_app.frozen_fonts import application_with_fonts
from workings_app.launch import open_window
from workings_app.typesetting import TypesetSolution
from workings_app.window import MainWindow

Problem = tuple[str, str]  # a text and its answer
PROBLEMS = (
    ("Ann has 3 more stamps than Tom. Together they have 17 stamps. How many stamps does Tom have?", "7"),
    ("小明有12个苹果，小红比小明多5个。小红有多少个苹果？", "17"),
    ("Solve 3x + 4 = 19", "5"),
)
_PATIENCE_MS = 300_000
_GLANCE_MS = 300


def self_test(device: str, problems: Sequence[Problem] = PROBLEMS) -> int:
    """Prints a line for each problem, and returns the exit status."""
    with TemporaryDirectory(prefix="workings-", ignore_cleanup_errors=True) as scratch:
        os.environ.update(MPLCONFIGDIR=scratch, WORKINGS_LOGS=scratch)
        with closing(Store(Path(scratch))) as store:
            store.settings.change(show_all_steps=True)
        driver = _Driver(application_with_fonts(), problems)
        open_window(device, Path(scratch))
    print("The self-test passed." if driver.has_passed else "The self-test failed.", flush=True)
    return 0 if driver.has_passed else 1


class _Driver(QObject):
    """Takes the next step of `_course` whenever the window has answered, or has had time to draw."""

    def __init__(self, application: QApplication, problems: Sequence[Problem]) -> None:
        super().__init__(application)
        self._problems, self._steps = problems, self._course()
        self._answer: TypesetSolution | None = None
        self._is_finished = self._has_failed = False
        QTimer.singleShot(0, self._advance)
        QTimer.singleShot(_PATIENCE_MS, self._give_up)

    @property
    def has_passed(self) -> bool:
        return self._is_finished and not self._has_failed

    def _course(self) -> Iterator[None]:
        sys.excepthook = self._crashed  # where Qt sends the errors of slots
        (window,) = (each for each in QApplication.topLevelWidgets() if isinstance(each, MainWindow))
        window.background.answered.connect(self._answered)
        if getattr(sys, "frozen", False):
            has_font = bool(QFontDatabase.applicationFontFamilies(0))
            self._report(has_font, f"the bundled font is {'' if has_font else 'not '}loaded")
        for text, expected in self._problems:
            window.problem.enter(text)
            yield
            self._judge(text, expected)
            for index in range(window.results.tabs.count()):
                window.results.tabs.setCurrentIndex(index)
                QTimer.singleShot(_GLANCE_MS, self._advance)
                yield
        tutor = window.desk.tutor
        self._report(bool(tutor.device), f"the model's device: {tutor.device or 'none'} {tutor.notice}".strip())
        self._is_finished = True
        window.close()

    def _judge(self, text: str, expected: str) -> None:
        assert self._answer
        solution = self._answer.solution
        outcome = ", ".join(solution.answers) or solution.message
        self._report(list(solution.answers) == [expected], f"{text} -> {outcome}")
        if solution.answers and not any(run.drawing for run in self._answer.formulas.values()):
            self._report(False, "no formula was typeset")

    def _answered(self, answer: TypesetSolution) -> None:
        self._answer = answer
        self._advance()

    def _advance(self) -> None:
        next(self._steps, None)

    def _report(self, is_good: bool, message: str) -> None:
        self._has_failed |= not is_good
        print(f"{'ok' if is_good else 'FAILED'}: {message}", flush=True)

    def _crashed(self, _kind: type[BaseException], error: BaseException, _trace: TracebackType | None) -> None:
        self._report(False, "".join(traceback.format_exception(error)))
        QApplication.closeAllWindows()

    def _give_up(self) -> None:
        self._report(False, f"it did not finish in {_PATIENCE_MS // 1000} seconds")
        QApplication.closeAllWindows()
