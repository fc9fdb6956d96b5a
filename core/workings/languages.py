"""The language of everything that Workings says. Source text is English; docs/translating.md has the rest."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, reduce
from importlib.resources import files
from pathlib import Path
from string import Formatter

ENGLISH, CHINESE = "en", "zh"
_HAN, _WIDE_MARKS = "\u4e00-\u9fff", "，。、；：？！（）"
_LATIN = rf"[^\s{_HAN}{_WIDE_MARKS}“”‹›…]"
_NEEDS_SPACE = re.compile(rf"[{_HAN}]{_LATIN}|{_LATIN}[{_HAN}]")

_interface = ENGLISH
_spoken: ContextVar[str | None] = ContextVar("language", default=None)


@contextmanager
def interface_in(language: str) -> Iterator[None]:
    """The language of every thread that is not `speaking` another."""
    global _interface
    before, _interface = _interface, language
    try:
        yield
    finally:
        _interface = before


@contextmanager
def speaking(language: str) -> Iterator[None]:
    before = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(before)


def current_language() -> str:
    return _spoken.get() or _interface


def in_chinese() -> bool:
    return current_language() == CHINESE


def language_for(problem: str) -> str:
    """A Chinese problem is answered in Chinese. An English one with a Chinese name in it is not one."""
    characters, words = len(re.findall(f"[{_HAN}]", problem)), len(re.findall(r"(?<!\S)[A-Za-z]{2,} ", problem))
    return CHINESE if characters > words else current_language()


def _(text: str) -> str:
    return catalog(CHINESE).get(text, text) if in_chinese() else text


def N_(text: str) -> str:
    """Marks text in a table. The translation happens when the text is used."""
    return text


def capitalised(text: str) -> str:
    """Chinese has no capitals, and the x that may open its sentence must stay small."""
    return text if in_chinese() else text[:1].upper() + text[1:]


def paragraph(sentences: Iterable[str]) -> str:
    """A full-width mark has its own space."""
    return reduce(lambda text, more: text + " " * (text[-1:] not in _WIDE_MARKS) + more, sentences, "")


def catalog_folder(language: str) -> Path:
    return Path(str(files("workings_resources") / "translations" / language))


@cache
def catalog(language: str) -> dict[str, str]:
    import polib

    entries = (entry for path in sorted(catalog_folder(language).glob("*.po")) for entry in polib.pofile(str(path)))
    return {entry.msgid: _Spaced(entry.msgstr) for entry in entries if entry.translated()}


class _Spaced(str):
    """Chinese, which sets a formula or an English word off with spaces: 把 x = 3 代入, but 求甲的速度."""

    def format(self, *values: object, **named: object) -> str:
        pieces = []
        for words, slot, style, _conversion in Formatter().parse(self):
            pieces += [words, "" if slot is None else f"{{{slot}:{style}}}".format(*values, **named)]
        return reduce(lambda text, more: text + " " * bool(_NEEDS_SPACE.match(text[-1:] + more[:1])) + more, pieces, "")
