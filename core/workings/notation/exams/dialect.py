"""Tells whether a text is written as exam papers are, where P(2, 1) is a point, F1 is F₁ and {1, 2} is a set."""

import re
from dataclasses import dataclass
from functools import lru_cache

_SIGNS = (
    r"[∠⊥∥∈∉⊆⊂⊊⫋⊇⊃∩∁∅⟨ℝℤℕℚ\u20d7]|[△Δ] ?[A-Z]\w?[A-Z]|[z\d]\u0304(?<!\d.)|\b(?:vec|conj)\("
    r"|\\(?:angle|perp|parallel|in|notin|su[bp]set\w*|cap|complement|varnothing|emptyset|langle|mid)(?![a-z])"
    r"|\\(?:overrightarrow|vec|boldsymbol|mathbb|triangle ?[A-Z{\\]|Delta ?[A-Z] ?\S* ?[A-Z]|(?:bar|overline)[ {]+z)"
    r"|\{ ?(?:[a-z]|\([a-z], ?[a-z]\)) ?\|[^|{}]*(?:[<>=≤≥]|\\[lg]e)|\| ?[A-Z][_\d₀-₉{} ]*[A-Z][_\d₀-₉{} ]*\|"
    r"|(?<![\w}^])\{[a-z](?:_?n|ₙ)\}|\b[kS]_\{[A-Z ]{2,}\}|=\s*\(\s*\\q?quad\s*\)"
)
_CHINESE = (
    r"椭圆|双曲线|抛物线|[曲直]线[ $]*[A-Za-z]|圆[ $]*[A-Z(x]|焦点|离心率|渐近线|倾斜角|向量"
    r"|复数|虚数|集合[ $]*[A-Z\\]|全集|坐标系|约束条件|[奇偶]函数|展开式[中的]|母线|棱[锥雉柱台]|外接球"
    r"|内角[ $]*[A-Z]|[A-Z]\d?\([^(),]+,|\\mathrm|\\q?quad|\\[lg]eqslant"
    r"|/ ?/|圆的方程|轨迹|\{ ?[a-z]_\{?n"
)
_TOPIC = r"\$[^$\u3400-\u9fff]*[A-Za-z]|[a-z]\(x\)|sin|cos|tan|l[gn]|log"
_TOPIC += r"|函数|不等式|实数|等[差比]数列|通项|直线|曲线|最[大小]值|取值范围"
# A bare instruction, such as 解方程 or 化简, has a topic but no frame.
_FRAME = r"已知|[设若则记且]|满足|图象|(?:[为是=]|等于)[\s$?_()）]*(?:$|A\.)"
_ENGLISH = (
    r"\b(?:ellipse|hyperbola|foci|directrix|eccentricity|vectors|vector(?= \$| [a-z]\b| [A-Z]{2})"
    r"|complex number \$?z|conjugate of \$?z)\b"
    r"|\b(?:[pP]arabola|[cC]ircle|[cC]urve|[lL]ine) \$?(?:[A-Z]|l)(?:_?\{?\d\}?|[₀-₉])?\$? ?:"
    r"|\b(?:[lL]ine|[sS]egment|[tT]riangle|[cC]hord|[aA]ngle|[qQ]uadrilateral|midpoint of) \$?(?:[A-Z][_\d{} ]*){2,4}\b"
    r"|\b[sS]ets? \$?[A-Z] ?=|\bfocus (?:of|\$?F)|\bparabola\b.*\bfocus|\bsequence \$?(?:\\left)?\\?\{[a-z]"
    r"|\b(?:points?|through) \$?[CP]\("
)
_PLACES = re.compile(
    r"(?i)\b(?:points?|lines?|curves?|circles?|parabolas?|tangents?|midpoints?|segments?|slopes?|gradients?"
    r"|vertex|vertices|coordinates|origin|ax[ie]s|distance)\b"
)
_COUNTING = re.compile(r"(?i)\b(?:how many|number of|ways|cho[os]+en?|select|arrang|combinat|permut|probabilit)")
_HAN = re.compile("[\u3400-\u9fff]")
GAP_IN_A_WORD = re.compile(r"(?<=[\u3400-\u9fff])\s+(?=[\u3400-\u9fff])")


@dataclass(frozen=True)
class Dialect:
    """`numbered` are the letters whose a3 is a₃, `flat` those whose an is aₙ, and `sets` those defined as sets."""

    is_exam: bool = False
    numbered: frozenset[str] = frozenset()
    flat: frozenset[str] = frozenset()
    sets: frozenset[str] = frozenset()
    has_eccentricity: bool = False
    has_points: bool = False  # a school text in which P(3, 1) is a point, as it is in every exam


SCHOOL = Dialect()


@lru_cache(maxsize=64)
def dialect_of(text: str) -> Dialect:
    text = GAP_IN_A_WORD.sub("", text).replace("（", "(").replace("，", ",")
    if not _is_exam(text):
        return SCHOOL
    has_sequence = bool(re.search(r"数列|sequence|\{[a-z](?:_?n|ₙ)\}", text))
    flat = {*re.findall(r"\{([a-z])n\}", text), *("ST" * has_sequence)}
    indexed = re.findall(r"(?<![A-Za-z])([a-z])[01](?![\d.])", text) if re.search("[²^]", text) else []  # x2 beside x1
    return Dialect(
        is_exam=True,
        numbered=frozenset({*flat, *("abc" * has_sequence), *indexed}),
        flat=frozenset(flat),
        sets=frozenset(re.findall(r"([A-Z])\}?\s*=\s*(?:\\left)?\\?\{", text)),
        has_eccentricity=bool(re.search("离心率|eccentricit", text)),
    )


@lru_cache(maxsize=8)
def speaks_of_points(text: str) -> bool:
    """Not if it counts them, as in “How many lines join 8 points? Use C(8, 2).”"""
    return bool(_PLACES.search(text)) and not _COUNTING.search(text)


def _is_exam(text: str) -> bool:
    if re.search(_SIGNS, text, re.ASCII):
        return True
    if not _HAN.search(text):
        return bool(re.search(_ENGLISH, text))
    return bool(re.search(_CHINESE, text) or (re.search(_TOPIC, text) and re.search(_FRAME, text)))
