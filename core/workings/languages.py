"""The language of everything that Workings says. Source text is English."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

ENGLISH, CHINESE = "en", "zh"
_language = ContextVar("language", default=ENGLISH)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    before = _language.set(language)
    try:
        yield
    finally:
        _language.reset(before)


def current_language() -> str:
    return _language.get()


def _(text: str) -> str:
    return gettext.gettext(text)


def N_(text: str) -> str:
    """Marks text in a table. The translation happens when the text is used."""
    return text
