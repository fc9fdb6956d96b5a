"""The log of unexpected errors, a small file that never leaves the machine."""

import logging
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

import platformdirs

MOST_BYTES = 500_000
_OLDER_FILES = 2
_FORMAT = "%(asctime)s %(levelname)s %(name)s: %(message)s"


def log_file() -> Path:
    folder = os.environ.get("WORKINGS_LOGS") or platformdirs.user_log_path("Workings", appauthor=False)
    return Path(folder) / "workings.log"


@contextmanager
def logging_to(handler: logging.Handler, name: str = "") -> Iterator[None]:
    logging.getLogger(name).addHandler(handler)
    try:
        yield
    finally:
        logging.getLogger(name).removeHandler(handler)


class LogFile(logging.Handler):
    """The file is open only while a record is written, since Windows cannot rotate one that another window holds."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.setFormatter(logging.Formatter(_FORMAT))

    def emit(self, record: logging.LogRecord) -> None:
        path = log_file()
        with suppress(OSError):  # a full or read-only disk must not turn one error into two
            path.parent.mkdir(parents=True, exist_ok=True)
            with closing(_Quiet(path, "a", MOST_BYTES, _OLDER_FILES, "utf-8", errors="backslashreplace")) as file:
                file.setFormatter(self.formatter)
                file.emit(record)


class _Quiet(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        """The library would print a traceback."""
