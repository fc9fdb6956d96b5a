import logging
import os
import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import QTimer

from workings_app.crashes import errors_logged
from workings_app.crashes_window import errors_shown
from workings_app.logs import MOST_BYTES, log_file


@pytest.fixture(autouse=True)
def _own_log(tmp_path, monkeypatch):
    monkeypatch.setenv("WORKINGS_LOGS", str(tmp_path / "logs"))


def fail():
    raise LookupError("a slip of ours")


@pytest.mark.qt_no_exception_capture
@pytest.mark.parametrize(
    "start",
    [
        lambda window: QTimer.singleShot(0, fail),
        lambda window: window.desk.typesetting_job().start(fail),
        lambda window: threading.Thread(target=fail).start(),
    ],
    ids=["slot", "job", "thread"],
)
def test_the_window_apologises_and_logs(qtbot, window, solve, start):
    with errors_logged(), errors_shown(window.banner.warn):
        start(window)
        qtbot.waitUntil(window.banner.isVisible)
    assert str(log_file()) in window.banner.words.text() and "slip" not in window.banner.words.text()
    assert "LookupError: a slip of ours" in log_file().read_text()
    assert solve(window, "2x = 8").answers == ("4",)


def test_the_command_line_apologises_and_logs():
    code = "from workings_app import cli; cli._solve = lambda options: 1 / 0; exit(cli.main(['solve', '1']))"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=120)
    assert done.returncode == 3 and str(log_file()) in done.stderr and "Traceback" not in done.stderr
    assert "ZeroDivisionError" in log_file().read_text()


def test_the_log_is_made_on_need_and_stays_small():
    with errors_logged():
        assert not log_file().parent.exists()
        for _ in range(20):
            logging.getLogger("workings").warning("x" * (MOST_BYTES // 3))
    sizes = [each.stat().st_size for each in log_file().parent.iterdir()]
    assert len(sizes) == 3 and max(sizes) <= MOST_BYTES


@pytest.mark.skipif(sys.platform != "linux", reason="needs the device that is always full")
@pytest.mark.parametrize("place", ["logs", "logs/workings.log"], ids=["no folder", "full disk"])
def test_a_log_that_cannot_be_written_is_passed_over(tmp_path, capsys, place):
    (tmp_path / place).parent.mkdir(exist_ok=True)
    (tmp_path / place).symlink_to("/dev/full")
    with errors_logged():
        logging.getLogger("workings").error("lost")
    assert capsys.readouterr().err == ""


WATCHER = """
import os, sys

def watch(event, arguments):
    if event.startswith("socket.") or event in ("pickle.find_class", "watching"):
        caller = sys._getframe(1)
        while "importlib" in caller.f_code.co_filename:
            caller = caller.f_back
        with open(os.environ["SEEN"], "a") as seen:
            print(os.getpid(), event, os.path.basename(caller.f_code.co_filename), file=seen)

sys.addaudithook(watch)
sys.audit("watching")
"""
SITTING = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from workings_app.launch import open_window
from workings_app.window import MainWindow

def begin():
    [window] = [widget for widget in QApplication.topLevelWidgets() if isinstance(widget, MainWindow)]
    window.worksheets.refused.connect(lambda message: window.problem.enter("Solve 2x = 8"))
    window.background.answered.connect(lambda typeset: (print(*typeset.solution.answers), window.close()))
    window.file_dropped.emit(Path(sys.argv[1]) / "pickled.docx")

application = QApplication([])
QTimer.singleShot(0, begin)
open_window("cpu", Path(sys.argv[1]))
print("PySide6.QtNetwork" in sys.modules)
"""


def test_no_process_opens_a_socket_or_unpickles_a_file(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(WATCHER)
    (tmp_path / "pickled.docx").write_bytes(b"\x80\x02cbuiltins\nint\n)R.\0")
    watched = {**os.environ, "PYTHONPATH": str(tmp_path), "SEEN": str(tmp_path / "seen")}
    command = [sys.executable, "-c", SITTING, tmp_path]
    done = subprocess.run(command, env=watched, capture_output=True, text=True, timeout=120)
    assert done.stdout.split() == ["4", "False"], done.stderr
    seen = [line.split() for line in (tmp_path / "seen").read_text().splitlines()]
    assert len({process for process, _, _ in seen}) == 3
    assert {(event, by) for _, event, by in seen} == {
        ("watching", "sitecustomize.py"),
        ("pickle.find_class", "worker.py"),
    }
