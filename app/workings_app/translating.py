"""Puts Qt, and with it the whole interface, into a language."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from workings.languages import CHINESE, catalog, interface_in


class CatalogTranslator(QTranslator):
    """Answers `tr` from the catalog that core uses, where a message has one translation whatever its class."""

    def translate(self, context: str, source: str, disambiguation: str | None = None, n: int = -1) -> str | None:
        """None leaves the message to Qt, as it must those of Qt's own classes."""
        return None if context[:1] == "Q" and context[1:2].isupper() else catalog(CHINESE).get(source)

    def isEmpty(self) -> bool:
        return False


@contextmanager
def translated_into(language: str) -> Iterator[None]:
    with ExitStack() as undoing:
        undoing.enter_context(interface_in(language))
        undoing.callback(QLocale.setDefault, QLocale())
        if language == CHINESE:
            QLocale.setDefault(QLocale("zh_CN"))
            for translator in (_of_standard_dialogs(), CatalogTranslator()):
                QCoreApplication.installTranslator(translator)
                undoing.callback(QCoreApplication.removeTranslator, translator)
        elif QLocale().language() == QLocale.Language.Chinese:
            QLocale.setDefault(QLocale("en_US"))
        yield


def _of_standard_dialogs() -> QTranslator:
    translator = QTranslator()
    translator.load("qtbase_zh_CN", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    return translator
