"""The words and numbers of Chinese prose. Words are kept short, so that a thing is cut alike at each mention."""

import re
from collections.abc import Iterator
from functools import lru_cache

from workings.notation.chinese_numbers import AMOUNT, CLASSIFIERS, NUMBER, number, read_number, value
from workings.notation.pieces import HAN, SMALL_COMMA
from workings.notation.printer import plain
from workings.notation.tokens import Kind, Token
from workings.notation.tree import placed

_HAN = re.compile(f"[{HAN}]+")
_STOP = re.compile(rf"(?<!\d)．|(?<=[：/^]\d)．|．(?!\d)|(?<=[{HAN}%)])\.|｡")
_NUMERAL = "[一二三四五六七八九十]"
_NAMES_WITH_NUMERALS = (
    rf"(?:{_NUMERAL}|\d)年级|(?:{_NUMERAL}|\d)?\((?:{_NUMERAL}|\d+)\)班|{_NUMERAL}(?:班|等奖)"
    rf"|(?:{_NUMERAL}{{1,2}}|(?<![\d.])\d\d?)月份|{_NUMERAL}{{1,2}}月|(?:星期|初){_NUMERAL}(?![{CLASSIFIERS}])"
    rf"|(?<![\d一两每])周{_NUMERAL}(?!共)|(?:[一两三四五六]|(?<![\d.])\d)位数|[十百千]位|三角[形板尺]|{_NUMERAL}边形"
    r"|[同统唯另]一|进一步|一次性|一部分|[六五]一(?![百千折])|十分(?![钟之])|一边(?=[一-鿿]{1,2}一边)"
)
_UNITS = r"[平立]方(?:[千分厘毫]?米|公里)|千瓦时|千[米克瓦]|[分厘毫]米|毫[升克]|公[里斤顷]|小时|分钟|星期"
_SYMBOLS = (
    r"(?<![A-Za-z\\])(?:[kcdm]m|[km]g|m[lL]|min|kWh?|m(?=\^[23]|[²³])(?!..?[-+])"
    r"|(?:(?<=[\d)少几每])|(?<=[a-z一-鿿]/))[mghtsL](?![-+*^<>≤≥]|=[^多几]))(?:\^[23]|[²³])?(?![A-Za-z])|[㎡㎏㎞㎝]"
)
_GIVEN_NAMES = "小[明红华刚丽芳军亮强东林英兰玲李王张刘陈杰敏丁云伟青雪宇莉颖燕美平波涛勇娟梅芬磊兵龙欣慧静聪巧胖亚]"
_FIXED = re.compile(
    rf"(?P<blank>\(\(\(\)\)/\(\(\)\)\)|\( *\))|"
    rf"(?P<mark>(?<![\w^*/+-](?<![{HAN}]))\(\d\)(?=[{HAN}\d(])|(?<=\d)-(?=[\d.]+[{CLASSIFIERS}千])|(?<=%)-(?=[\d.]+%[,。]))"
    rf"|第(?P<rank>{AMOUNT})|(?P<name>{_NAMES_WITH_NUMERALS})|{NUMBER}"
    rf"|(?P<word>{_UNITS}|{_SYMBOLS}|{_GIVEN_NAMES}|百分之几|几分之几|多少|那么|[园布]丁|丁丁|甲[板鱼]|[甲乙丙丁每这那某几]"
    rf"|(?:(?<=[\d)每这那几两半万亿一二三四五六七八九十百千])|(?<=多少))"
    rf"(?!分[别给成配数]|时[间候]|面[积粉包]|[周边]长|年[级龄利]|人[数均民]|[组排]成|行[驶走]|数[学量字]|地[面球图]|车间|个位|月份)"
    rf"[{CLASSIFIERS}万亿])"
)
_WHOLE = frozenset({"比赛", "比例", "比值", "为了", "除了", "共同", "目的"})
_PARTICLES = re.compile(r"^[共各该比]|[比的了]$")


def is_chinese(text: str) -> bool:
    return bool(_HAN.search(text))


def with_clear_marks(text: str) -> str:
    """Keep full-width stops and commas from being taken for parts of a number. One character for one."""
    return re.sub(r"(?<=\d)，(?=\d{3})", SMALL_COMMA, _STOP.sub("。", text)).replace("﹖", "?")


def chinese_tokens(text: str, start: int, end: int) -> Iterator[Token]:
    """In order. What lies between them is digits, letters, signs and punctuation."""
    at = start
    while match := _FIXED.search(text, at, end):
        yield from _words(text, at, match.start())
        token = _fixed(match, text)
        yield token
        at = token.end
    yield from _words(text, at, end)


def _fixed(match: re.Match[str], text: str) -> Token:
    written, (start, end) = match[0], match.span()
    if match["blank"] or match["mark"]:
        return Token(Kind.MARK, written, start, end, "()" if match["blank"] else written)
    if match["rank"]:
        rank = number(value(match["rank"]))
        return Token(Kind.WORD, written, start, end, f"第{rank.digits}", placed(rank, (start, end)))
    if match["name"] or match["word"]:
        return Token(Kind.WORD, written, start, end, written.replace("^2", "²").replace("^3", "³"))
    if match["scaled"] and _is_unit(match["scale"], text, end):
        tree, end = number(value(match["scaled"])), match.end("scaled")
        return Token(Kind.NUMBER, match["scaled"], start, end, tree.digits, placed(tree, (start, end)))
    read = placed(read_number(match), (start, end))
    return Token(Kind.NUMBER, written, start, end, plain(read), read)


def _is_unit(scale: str, text: str, after: int) -> bool:
    """The 万 of 48万吨 is part of the unit if the answer is wanted in it, or if all the money is counted in it."""
    if re.search(f"(?:多少|几){scale}", text):
        return True
    return text.startswith("元", after) and set(re.findall("(.)元(?!旦)", text)) == {scale}


def _words(text: str, start: int, end: int) -> Iterator[Token]:
    for stretch in _HAN.finditer(text, start, end):
        at = stretch.start()
        for word in _cut(stretch[0]):
            yield Token(Kind.WORD, word, at, at + len(word), word)
            at += len(word)


def load_dictionary() -> None:
    """Now, rather than for the first Chinese word. No other thread runs meanwhile, so a window would stall."""
    _cut("数")


@lru_cache(maxsize=20_000)
def _cut(stretch: str) -> tuple[str, ...]:
    import rjieba  # loads its dictionary, which English text need not wait for

    return tuple(part for word in rjieba.cut(stretch, hmm=False) for part in _shortened(word))


def _shortened(word: str) -> tuple[str, ...]:
    """故事书 becomes 故事 and 书, as 科技书 does, which is not in the dictionary."""
    import rjieba

    if len(word) > 1 and word not in _WHOLE and _PARTICLES.search(word):
        cut = 1 if _PARTICLES.match(word) else len(word) - 1
        return (*_shortened(word[:cut]), *_shortened(word[cut:]))
    if len(word) < 3 or (len(word) == 3 and word[-1] in "形体率"):
        return (word,)
    halves = [(word[:cut], word[cut:]) for cut in range(len(word) - 1, 0, -1)]
    known = [pair for pair in halves if all(len(half) == 1 or rjieba.has_word(half) for half in pair)]
    if not known:
        return (word,)
    best = max(known, key=lambda pair: min(rjieba.suggest_freq(half) for half in pair if len(half) > 1))
    return (*_shortened(best[0]), *_shortened(best[1]))
