"""Numbers as Chinese text writes them: 两, 一半, 三分之一, 百分之二十, 七五折, 二成, 3万, (3/5), 1(5/6)."""

import re
from decimal import Decimal

from workings.notation.tree import Call, Group, Node, Number, Operation, map_children

_DIGITS = {**{sign: value for value, sign in enumerate("零一二三四五六七八九")}, "两": 2, "〇": 0}
_SCALES = {"十": 10, "百": 100, "千": 1000, "万": 10**4, "亿": 10**8}
_ONE_TO_NINE = "[一二三四五六七八九]"
_SPELLED = (
    rf"(?:[一二两三四五六七八九]?十{_ONE_TO_NINE}?|[一二两三四五六七八九])"
    rf"(?:(?:[百万亿]|千(?![米克瓦]))+(?:零?(?:{_ONE_TO_NINE}?十{_ONE_TO_NINE}?|[一二两三四五六七八九]))?)*"
)
AMOUNT = rf"(?:\d+(?:\.\d+)?|(?:{_SPELLED}|零)点[零一二三四五六七八九]+(?![刻十])|{_SPELLED})"
CLASSIFIERS = (
    "个只本张条件台辆棵支枝根块袋箱盒瓶桶筐包套双副把头匹名位人次倍份组排层页道题项种段堆批列艘架座间所家户朵颗粒枚片杯碗"
    "盆盘捆束串篮册篇幅盏顶节场圈步元角分米克吨斤升亩天日周年月岁秒时度车队班端侧边面地城站数行"
)
_MEASURE = rf"(?:[{CLASSIFIERS}]|小时|千[米克瓦]|[厘毫]米|毫升|公[里斤顷]|[平立]方|星期|多|余)"
_ALONE, _APART = r"(?<![-+*/^×÷\d.)])", r"(?![-+*/^×÷(%\d]|[a-z][-+*=])"
NUMBER = (
    rf"{_ALONE}(?P<whole>\d+)?\((?P<over>\d+)/(?P<under>\d+)\){_APART}"
    rf"|(?:(?P<units>{AMOUNT})又)?(?P<bottom>[百千万]|{AMOUNT})分之(?P<top>{AMOUNT}|百)"
    rf"|(?P<discount>{_ONE_TO_NINE}{{2}}|{AMOUNT}) ?折"
    rf"|(?P<tenths>(?<![\d.])\d|[一二两三四五六七八九十])成(?P<hundredths>{_ONE_TO_NINE}|半)?(?![人本绩为活功员年])"
    rf"|(?P<halves>{AMOUNT})个半|(?P<half>一半|(?<![上下前后])半(?={_MEASURE}|价))"
    rf"|(?<![\d.])(?P<scaled>\d+(?:\.\d+)?)(?P<scale>[百千]?[万亿]|百|千(?![米克瓦卡焦帕]))"
    rf"|(?P<count>(?!\d){AMOUNT})(?={_MEASURE}|[^\u3400-\u9fff]|$|[的与和加减乘除是等得])"
    rf"|(?P<long>(?=[一二两三四五六七八九十][十百千万]|十{_ONE_TO_NINE}){_SPELLED})"
)


def value(written: str) -> Decimal:
    if written[0].isdigit():
        return Decimal(written)
    whole, _, decimals = written.partition("点")
    return Decimal(f"{_whole(whole)}.{''.join(str(_DIGITS[sign]) for sign in decimals)}")


def _whole(written: str) -> int:
    scales = [sign for sign in written if sign in _SCALES]
    if not scales:
        return int("".join(str(_DIGITS[sign]) for sign in written) or 0)
    largest = max(scales, key=_SCALES.__getitem__)
    times, _, rest = written.rpartition(largest)
    place = _SCALES[largest] // 10 if rest in _DIGITS else 1  # 三百五 is 350
    return (_whole(times) or 1) * _SCALES[largest] + _whole(rest) * place


def number(amount: Decimal) -> Number:
    return Number(format(amount.normalize(), "f"))


def read_number(match: re.Match[str]) -> Node:
    """The tree of a match of `NUMBER`."""
    if match["over"]:
        return _fraction(match["whole"], match["over"], match["under"])
    if match["bottom"] == "百":
        return _percent(value(match["top"]))
    if match["bottom"]:
        return _fraction(match["units"], match["top"], match["bottom"])
    if match["discount"]:  # 8折, 7.5折, 75折, and 0.8折 for the first
        share = value(match["discount"])
        return _percent(share * (100 if share < 1 else 10 if share <= 10 else 1))
    if match["tenths"]:
        return _percent(10 * value(match["tenths"]) + value((match["hundredths"] or "0").replace("半", "5")))
    if match["halves"] or match["half"]:
        return _fraction(match["halves"], "1", "2")
    if match["scaled"]:
        return number(value(match["scaled"]) * _whole(match["scale"]))
    return number(value(match["count"] or match["long"]))


def _percent(amount: Decimal) -> Node:
    return Call("percent", (number(amount),))


def _fraction(whole: str | None, top: str, bottom: str) -> Node:
    over, under = number(value(top)), number(value(bottom))
    return Call("mixed", (number(value(whole)), over, under)) if whole else Operation("/", over, under)


def with_mixed_numbers(node: Node) -> Node:
    """Inside a formula too, 1(5/6) is one and five sixths."""
    match node:
        case Operation("·", Number() as whole, Group(Operation("/", Number() as top, Number() as bottom))) if (
            whole.digits + top.digits + bottom.digits
        ).isdigit():
            return Call("mixed", (whole, top, bottom), span=node.span)
    return map_children(node, with_mixed_numbers)
