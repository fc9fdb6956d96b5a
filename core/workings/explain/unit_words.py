"""The unit that stands beside a number in the text."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from workings.languages import in_chinese
from workings.logic.nouns import CHINESE_NAMES
from workings.notation.tokens import Kind, Token

# Each row: the plural, the singular, and after a colon the symbols, which are shown as the text writes them.
_TABLE = {
    "length": """inches inch 英寸 ” : in; feet foot 英尺 : ft; yards yard : yd; miles mile 英里 : mi;
        millimeters millimeter 毫米 : mm; centimeters centimeter centimetres 厘米 : cm; decimeters decimeter 分米 : dm;
        meters meter metres metre 米 : m; kilometers kilometer kilometres 千米 公里 : km""",
    "area": "acres acre : ; hectares hectare 公顷 : ha",
    "time": """seconds second 秒 : sec s; minutes minute 分钟 mins : min; hours hour 小时 时 hrs : hr h; days day 天 : ;
        weeks week 周 : wk; months month : ; years year 年 : yr""",
    "mass": """ounces ounce : oz; pounds pound lbs : lb; tons ton : ; milligrams milligram 毫克 : mg; grams gram 克 : g;
        kilograms kilogram 千克 公斤 : kg; tonnes tonne 吨 : """,
    "capacity": """teaspoons teaspoon : tsp; tablespoons tablespoon : tbsp; cups cup : ; pints pint : pt;
        quarts quart : qt; gallons gallon : gal; milliliters milliliter 毫升 : ml; liters liter litres litre 升 : l""",
    "money": "dollars dollar 美元 : $; cents cent : ¢; euros euro : €; yuan yuan 元 : ",
    "degrees": "degrees degree 度 : °",
}
_PREFIXES = {"$": "dollars", "€": "euros"}
_POWERS = {"square": 2, "sq": 2, "平方": 2, "cubic": 3, "cu": 3, "立方": 3}
_RAISED = {"²": 2, "³": 3}
_RATES = {"mph": ("miles", "hours"), "kph": ("kilometers", "hours")}


@dataclass(frozen=True)
class Unit:
    name: str  # the plural
    kind: str = ""
    singular: str = field(default="", compare=False)
    symbol: str = field(default="", compare=False)
    power: int = 1
    per: "Unit | None" = None

    @property
    def base(self) -> "Unit":
        return replace(self, power=1, per=None)


def _spellings() -> dict[str, Unit]:
    found: dict[str, Unit] = {}
    for kind, rows in _TABLE.items():
        for row in rows.split(";"):
            names, symbols = (each.split() for each in row.split(":"))
            unit = Unit(names[0], kind, names[1])
            found |= dict.fromkeys(names, unit)
            found |= {each: replace(unit, symbol="L" if each == "l" else each) for each in symbols}
    return found


UNITS = _spellings()


def unit_beside(tokens: Sequence[Token], at: int) -> Unit | None:
    """That of the number at this place."""
    if at and tokens[at - 1].key in _PREFIXES:
        return UNITS[_PREFIXES[tokens[at - 1].key]]
    after = [each for each in tokens[at + 1 : at + 8] if each.key not in ("-", "more")]
    if after and after[0].key == "in" and len(after) > 1 and after[1].kind is not Kind.MARK:
        return None  # the preposition
    return unit_opening(after)


def unit_opening(tokens: Sequence[Token]) -> Unit | None:
    """The unit that these tokens begin with: `square feet`, `cm ²`, `miles per hour`."""
    texts = [each.key if each.kind is Kind.MARK else each.text.lower() for each in tokens]
    if texts and texts[0][:2] in ("平方", "立方") and texts[0][2:]:
        texts[:1] = [texts[0][:2], texts[0][2:]]
    power = _POWERS.get(texts[0], 1) if texts else 1
    first, *rest = [each for each in texts[power > 1 :] if each != "." or power == 1] or [""]
    if first in _RATES:
        return replace(UNITS[_RATES[first][0]], per=UNITS[_RATES[first][1]])
    if first not in UNITS or (power > 1 and UNITS[first].kind != "length"):
        return None
    unit, sign, other = UNITS[first], *(*rest, "", "")[:2]
    if unit.kind == "degrees" and sign in ("f", "fahrenheit", "c", "celsius"):
        return temperature(sign)
    if sign == "^" and other in ("2", "3"):
        power = int(other)
    is_rate = sign in ("per", "/", "an", "a", "每") and other in UNITS and unit.kind != "money"
    return replace(unit, power=_RAISED.get(sign, power), per=UNITS[other] if is_rate else None)


def temperature(scale: str) -> Unit:
    symbol = f"°{scale[0].upper()}"
    return Unit(symbol, "temperature", symbol, symbol)


def with_unit(number: str, unit: Unit) -> str:
    """`number` is written out already."""
    if unit.name in _PREFIXES.values():
        sign = next(each for each, name in _PREFIXES.items() if name == unit.name)
        return f"−{sign}{number[1:]}" if number.startswith("−") else f"{sign}{number}"
    if unit.kind in ("degrees", "temperature"):
        return f"{number}{unit.symbol or '°'}"
    return f"{number} {_spelled(unit, is_one=number == '1')}"


def _spelled(unit: Unit, is_one: bool) -> str:
    if unit.symbol and unit.kind != "money":
        text = unit.symbol + {2: "²", 3: "³"}.get(unit.power, "")
        return f"{text}/{unit.per.symbol or unit.per.singular}" if unit.per else text
    if in_chinese():
        text = {2: "平方", 3: "立方"}.get(unit.power, "") + CHINESE_NAMES.get(unit.singular, unit.singular)
        return f"{text}/{CHINESE_NAMES.get(unit.per.singular, unit.per.singular)}" if unit.per else text
    text = {2: "square ", 3: "cubic "}.get(unit.power, "") + (unit.singular if is_one else unit.name)
    return f"{text} per {unit.per.singular}" if unit.per else text
