"""Word's automatic numbers, which are not in the text but counted out from a list's definition."""

import re
from xml.etree.ElementTree import Element

from workings.worksheets.word_xml import child, children, setting

_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")
_LETTERS, _CHINESE = "abcdefghijklmnopqrstuvwxyz", "一二三四五六七八九十"
_SERIES = {
    "lowerLetter": _LETTERS,
    "upperLetter": _LETTERS.upper(),
    "lowerRoman": _ROMAN,
    "upperRoman": tuple(map(str.upper, _ROMAN)),
    "chineseCounting": _CHINESE,
    "chineseCountingThousand": _CHINESE,
    "japaneseCounting": _CHINESE,
    "decimalEnclosedCircle": "①②③④⑤⑥⑦⑧⑨⑩",
    "decimalEnclosedCircleChinese": "①②③④⑤⑥⑦⑧⑨⑩",
}
_DEEPEST_STYLE = 10


class Numbering:
    def __init__(self, numbering: Element, styles: Element) -> None:
        self._lists = _by(numbering, "num", "numId")
        self._definitions = _by(numbering, "abstractNum", "abstractNumId")
        self._styles = _by(styles, "style", "styleId")
        self._counts: dict[str, dict[int, int]] = {}  # lists with one definition count together
        self._begun: set[tuple[str, int]] = set()

    def style_name(self, paragraph: Element) -> str:
        style = setting(paragraph, "pPr", "pStyle")
        return setting(self._styles[style], "name") if style in self._styles else style

    def next_label(self, paragraph: Element) -> str:
        identity, depth = self._inherited(paragraph, "numId"), int(self._inherited(paragraph, "ilvl") or 0)
        if identity not in self._lists or (level := self._level(identity, depth)) is None:
            return ""
        if setting(level, "numFmt") == "bullet":
            return "•"
        counts = self._count(identity, depth)
        return re.sub(
            r"%(\d)", lambda slot: self._written(identity, int(slot[1]) - 1, counts), setting(level, "lvlText")
        )

    def _inherited(self, paragraph: Element, key: str) -> str:
        value, style = setting(paragraph, "pPr", "numPr", key), setting(paragraph, "pPr", "pStyle")
        for _ in range(_DEEPEST_STYLE):
            if value or style not in self._styles:
                break
            value, style = setting(self._styles[style], "pPr", "numPr", key), setting(self._styles[style], "basedOn")
        return value

    def _override(self, identity: str, depth: int) -> Element:
        return _by(self._lists[identity], "lvlOverride", "ilvl").get(str(depth), Element(""))

    def _level(self, identity: str, depth: int) -> Element | None:
        own = child(self._override(identity, depth), "lvl")
        definition = self._definitions.get(setting(self._lists[identity], "abstractNumId"), Element(""))
        return own if own is not None else _by(definition, "lvl", "ilvl").get(str(depth))

    def _setting(self, identity: str, depth: int, key: str) -> str:
        level = self._level(identity, depth)
        return "" if level is None else setting(level, key)

    def _count(self, identity: str, depth: int) -> dict[int, int]:
        counts = self._counts.setdefault(setting(self._lists[identity], "abstractNumId"), {})
        restart = setting(self._override(identity, depth), "startOverride")
        if depth in counts and not (restart and (identity, depth) not in self._begun):
            counts[depth] += 1
        else:
            counts[depth] = int(restart or self._setting(identity, depth, "start") or 1)
        self._begun.add((identity, depth))
        for deeper in [each for each in counts if each > depth]:
            del counts[deeper]
        return counts

    def _written(self, identity: str, depth: int, counts: dict[int, int]) -> str:
        count, series = counts.get(depth, 1), _SERIES.get(self._setting(identity, depth, "numFmt"), "")
        return series[count - 1] if 0 < count <= len(series) else str(count)


def _by(parent: Element, kind: str, key: str) -> dict[str, Element]:
    return {setting(each, attribute=key): each for each in children(parent, kind)}
