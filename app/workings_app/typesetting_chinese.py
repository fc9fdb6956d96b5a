"""Chinese words inside a formula, such as the 或 between two roots.

ziamath's font has none. So each character is laid out as an M of a telltale colour, and Qt writes it in that place.
"""

import re

_TELLTALE = "#010203"
_WORDS = re.compile(r"\\text\{([\u4e00-\u9fff]+)\}")
_STAND_IN = re.compile(rf'<path d="([^"]*)"[^>]*fill="{_TELLTALE}"[^>]*/>')
_NUMBER = re.compile(r"-?[\d.]+")


def with_stand_ins(latex: str) -> str:
    return _WORDS.sub(lambda words: rf"\textcolor{{{_TELLTALE}}}{{\text{{{'M' * len(words[1])}}}}}", latex)


def with_characters(svg: str, latex: str, colour: str) -> str:
    """`svg` was drawn from the stand-ins for `latex`."""
    characters = iter("".join(_WORDS.findall(latex)))

    def written(outline: re.Match[str]) -> str:
        points = [float(each) for each in _NUMBER.findall(outline[1])]
        left, right, baseline = min(points[::2]), max(points[::2]), max(points[1::2])
        place = f'x="{left:.1f}" y="{baseline:.1f}" font-size="{right - left:.1f}"'
        return f'<text {place} fill="{colour}">{next(characters, "")}</text>'

    return _STAND_IN.sub(written, svg)
