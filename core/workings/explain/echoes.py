"""The answer as a Chinese pupil writes it, in the words of the question: 还剩多少本？ gives 答：还剩 12 本。"""

import re
from collections.abc import Sequence

from workings.explain.unit_words import Unit, with_unit
from workings.logic import predicates as p
from workings.logic.terms import Forms
from workings.notation.tokens import Sentence

_ASKING = re.compile("百分之(?:几|多少)|几分之几|多少|几")
_OPENING = re.compile(r"^(?:请问|试问|请你|请|那么|问|求出|求|则|你知道|算一算|算算|[\s:：])+")
# With these the gap does not take a plain number, or the rest is no statement.
_UNSUITED = re.compile(
    r"[几少][折成比]|星期几|周几|几[点时何]|[?？(（$\\]|吗|哪|什么|怎|是否|能否|还是|各|分别|如果|若|[，,；;]$"
)
_CLOSING = "?？。.．!！呢啊呀哦 \n"
_NO_UNIT = ("", "钱", "时间", "长时间", "路程")


def echoed(
    sentences: Sequence[Sentence], forms: Sequence[Forms], number: str, unit: Unit | None, is_rough: bool
) -> str:
    """Empty unless one sentence asks, with one gap that suits the number."""
    asking = [each for each, own in zip(sentences, forms, strict=False) if any(f.predicate == p.FIND for f in own)]
    question = _OPENING.sub("", asking[0].text).rstrip(_CLOSING) if len(asking) == 1 else ""
    gaps = _ASKING.findall(question)
    if len(gaps) != 1 or _UNSUITED.search(question) or gaps[0].startswith("百") != number.endswith("%"):
        return ""
    before, after = _ASKING.split(question)
    if after in _NO_UNIT:
        number, after = (with_unit(number, unit), "") if unit else (number, after)
    if after.startswith(_NO_UNIT[1:]):
        return ""
    before = re.sub(r"\s*[=＝]\s*$", "是", before) + "约" * (is_rough and "约" not in before)
    return "答：" + " ".join(filter(None, (before.strip(), number, after.strip()))) + "。"
