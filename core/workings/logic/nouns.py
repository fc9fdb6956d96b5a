"""What the wording knows about nouns."""

# Things to count, each with its English singular. A classifier that says nothing of the thing is left out.
CHINESE_NOUNS = {
    "秒": "second", "分钟": "minute", "小时": "hour", "天": "day", "周": "week", "星期": "week", "月": "month",
    "年": "year", "厘米": "centimeter", "分米": "decimeter", "米": "meter", "千米": "kilometer", "公里": "kilometer",
    "平方米": "square meter", "立方米": "cubic meter", "公顷": "hectare", "克": "gram", "千克": "kilogram",
    "公斤": "kilogram", "吨": "tonne", "升": "liter", "毫升": "milliliter", "人": "person", "名": "person",
    "位": "person", "页": "page", "本": "book", "册": "book", "棵": "tree", "朵": "flower", "辆": "vehicle",
    "次": "time", "箱": "box", "盒": "box", "袋": "bag", "包": "pack", "瓶": "bottle", "筐": "basket", "桶": "barrel",
    "套": "set", "双": "pair", "间": "room", "行": "row", "排": "row", "组": "group", "班": "class",
}  # fmt: skip
# What a Chinese sentence calls each of those, and each unit
CHINESE_NAMES = {english: chinese for chinese, english in reversed(CHINESE_NOUNS.items())} | {
    "child": "儿童", "man": "男士", "woman": "女士", "inch": "英寸", "foot": "英尺", "yard": "码", "mile": "英里",
    "millimeter": "毫米", "acre": "英亩", "mu": "亩", "ounce": "盎司", "pound": "磅", "ton": "吨", "milligram": "毫克",
    "teaspoon": "茶匙", "tablespoon": "汤匙", "cup": "杯", "pint": "品脱", "quart": "夸脱", "gallon": "加仑",
    "cent": "美分", "yuan": "元",
}  # fmt: skip
_ENGLISH = {"child", "person", "man", "woman", "minute", "hour", "day", "week", "month", "year", "mile", "foot"}
MASS_NOUNS = {"money", "water", "milk", "juice", "flour", "sugar", "rice", "oil", "gas", "food", "paint", "ribbon"}
# These name an amount by themselves: the cost, not the cost amount.
MEASURE_NOUNS = {"cost", "time", "weight", "distance", "profit", "pay", "salary", "income", "total", "rent", "bill"}


def counted_noun(word: str) -> str:
    """Empty for any other word."""
    singular = word.lower().removesuffix("s")
    return CHINESE_NOUNS.get(word) or (singular if singular in _ENGLISH else "")
