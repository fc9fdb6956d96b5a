import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workings.notation.sentences import split
from workings.notation.tokens import Kind


def tokens(text):
    return [token for sentence in split(text) for token in sentence.tokens]


def numbers(text):
    return [token.key for token in tokens(text) if token.kind not in (Kind.WORD, Kind.MARK)]


@pytest.mark.parametrize(
    "spaced",
    [
        "甲 车 每 小时 行 60 千米",
        "乙 队 每 天 修 3 条 路",
        "小明 有 5 本 故事 书 和 两 本 科技 书",
        "五年级 一共 有 多少 人",
        "第二 天 用 了 12 平方分米",
        "面积 = 多少 cm^2",
        "速度 是 40 km / h",
        "人数 的 比 是 3 ： 4",
        "买 1 - 50 张 票",
    ],
)
def test_words(spaced):
    assert [token.text for token in tokens(spaced.replace(" ", ""))] == spaced.split()


@pytest.mark.parametrize(
    "marked",
    [
        "红花有12朵，¶黄花有300朵；¶蓝花呢？¶算一算！",
        "甲是5，¶200是乙．¶丙是2.5．¶求和.¶5人够吗",
        "两数的比是5：4．¶3个数的和=．",
        "A，B两地相距9千米。",
    ],
)
def test_clauses(marked):
    assert [each.text for each in split(marked.replace("¶", ""))] == marked.split("¶")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("用去(3/5)，还剩1(5/6)米", ["3/5", "1 5/6"]),
        ("算1(1/2)+2=多少", ["1 1/2 + 2"]),
        ("涨了20%，卖１２．５元", ["20%", "12.5"]),
        ("两人吃了三个的一半，用了半小时，走了两个半小时", ["2", "3", "1/2", "1/2", "2 1/2"]),
        ("三分之一，百分之二十，二又四分之三", ["1/3", "20%", "2 3/4"]),
        ("打八折，七五折，8折，8.5折，增产二成，三成五", ["80%", "75%", "80%", "85%", "20%", "35%"]),
        ("三千米，三千人，三百五，三点五元", ["3", "3000", "350", "3.5"]),
        ("存了3万元，取出500元", ["30000", "500"]),
        ("产粮3万吨，还差多少万吨", ["3"]),
        ("一共一样多，三角形和四边形，五年级过六一，十分高兴，半径，上半年", []),
    ],
)
def test_numbers(text, expected):
    assert numbers(text) == expected


def spelled(number):
    written, gap = "", False
    for digit, place in zip(f"{number:05}", ["万", "千", "百", "十", ""], strict=True):
        if digit != "0":
            written += "零" * gap + "零一二三四五六七八九"[int(digit)] + place
        gap = digit == "0" and bool(written)
    return written.removeprefix("一") if 10 <= number < 20 else written


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.integers(1, 99_999))
def test_spelled_numbers_read_back(number):
    assert numbers(f"有{spelled(number)}个") == [str(number)]


def test_ordinals_and_small_counts_may_go_unused():
    valued = [token for token in tokens("一条路第三天修了五米") if token.tree]
    assert [(token.tree.digits, token.is_incidental) for token in valued] == [("1", True), ("3", True), ("5", False)]


def test_english_does_not_load_the_dictionary():
    script = (
        "import sys; from workings.notation.sentences import split; split('Add 2.'); print('rjieba' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
