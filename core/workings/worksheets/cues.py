"""What a line of a worksheet is for. These only cut a sheet up; what a problem means is left to the model."""

import re
from dataclasses import dataclass

from workings.notation.pieces import HAN

_VERBS = (
    "solve|simplify|factor(?:i[sz]e)?|expand|evaluate|calculate|compute|find|work out|determine|differentiate"
    "|integrate|multiply|divide|add|subtract|convert|write|rewrite|express|round|reduce|rationali[sz]e|graph|sketch"
    "|complete|combine|perform|estimate|state|identify|compare|order|distribute|use|prove"
)
_CHINESE_VERBS = "解(?!答|决)|计算|口算|化简|因式分解|分解|求|展开|约分|通分|合并"
_COMMAND = re.compile(rf"(?i:(?:{_VERBS})\b)|[{HAN}，,]{{0,12}}?(?:{_CHINESE_VERBS})")
_ASKING = re.compile(rf"[?？]|(?i:\b(?:{_VERBS}|what|how|which)\b)|{_CHINESE_VERBS}|多少|几|[(（]\s*[)）]")
_SEVERAL = re.compile(r"(?i)\b(?:each|following|these|below|equations|expressions|inequalities|systems)\b|下列|下面|各")
_MANNERS = re.compile(
    r"(?i)(?:\band )?\b(?:show (?:all )?(?:of )?(?:your )?work(?:ings?)?"
    r"|(?:check|circle|box) your (?:answer|solution)s?|no calculators?(?: allowed)?)\b[.!]?"
)
_WORTH = re.compile(r"(?i)[(（\[][^()（）]{0,30}\d ?(?:分|points?|pts?\.?|marks?)(?: each)? ?[.。]?[)）\]]")
_LEAD = re.compile(r"(?i)(?:directions?|instructions?|要求) ?[:：] *")
_SECTION = re.compile(
    r"(?i:part|section) (?:\d+|[A-Z]|[IVX]+)\b[ .:)–—-]*|[IVX]{2,4}\. +|I\. +|[一二三四五六七八九十]{1,3} ?[、.．] *"
)
_RANGE = re.compile(
    r"(?i)(?:(?:in|for|use .{1,50}?) )?(?:exercises|problems|questions|numbers) "
    r"#?\d+ ?(?:[-–]|to|and|through) ?(\d+)[,:.]? *"
)
_TITLE = re.compile(
    r"(?i)\b(?:worksheet|homework|quiz|test|exam|chapter|unit|lesson|grade|period|practice|review|page|algebra|level"
    r"|week|year|class|set)\b|练习|试卷|测试|考试|作业|年级|单元|第.{1,3}[章节课]"
)
_FORM = re.compile(
    r"(?i)(?:name|date|class|period|score|teacher|student|姓名|班级|学号|日期|得分|学校)\s*(?:[:：]|_{2})|[_.…\s—-]+$"
    r"|(?:answer|ans|solution|答案?|解析)\s*[:：]|【(?:答案|解析)】"
)
_ANSWERS = re.compile(
    r"(?i)(?:answers?(?: key)?|answers to .{1,60}|solutions|key|.{0,20}参考答案.{0,8}|答案(?:与解析)?)[:：]?"
)
_OPERATION = re.compile(r"[=<>≤≥≠+×÷√^²³∫＝＋]|\\[a-z(\[]|\$[^$]*[^$\s]\$(?!\d)|\d ?\* ?\d")
_WORD = re.compile(rf"(?<![\\A-Za-z])(?!sin|cos|tan|log|sqrt|abs|lim)[A-Za-z]{{3,}}|[{HAN}]{{2}}")
_ENVIRONMENT = re.compile(r"\\(?:begin|end)\{\w+\*?\}")
_SHARED = re.compile(r"(?i)\b(?:each|these) (?:equation|expression|inequalit|system|problem)|下列各")
_NUMBERS = {  # by style
    "word": r"(?i:question|problem|exercise|q)\.? ?#?(\d{1,4}[a-z]?)(?: ?[.:)]|\s|$)",
    "hash": r"# ?(\d{1,4})(?:[.:)]|\s)",
    "第": r"(?:第|例|题) ?(\d{1,4}) ?题?[.:：、． ]?",
    "section": r"(\d{1,2}\.\d{1,2})(?:[.)]\s|\s+(?=[A-Z][a-z]{2}))",
    ".": r"(\d{1,4}[a-z]?)(?:[.．](?![\d.])|、(?!\d+、)|[:：](?= [A-Z]))",
    ")": r"(\d{1,4}[a-z]?)[)）]",
    "()": r"[(（](\d{1,3})[)）](?![(*/^×÷+=]|\s[-−+*/×÷=] )",
    "circle": r"([①-⑳])",
    "bullet": r"()[•●▪◦·]\s*",
}
_PART = re.compile(
    r"[(（]?(?:[a-hA-H]|i{1,3}|iv|vi{0,3})[)）](?![(*/^+=])|[(（][IVⅠ-Ⅳ]+[)）]|[a-h]\.\s|[A-H][.．、]|[ⓐ-ⓗ]"
)
_ANSWER_SPACE = re.compile(r"(?:\s{2,}(?:[a-z] ?= ?)?|\s(?i:answer|ans): ?|(?<=[?？.。])\s*)_{3,}\s*$")
_OPEN_END = re.compile(r"\s*[=＝]\s*(?:_{2,}|[(（]\s*[)）])?$")


@dataclass(frozen=True)
class Number:
    style: str
    label: str
    rest: str


def number(line: str) -> Number | None:
    for style, pattern in _NUMBERS.items():
        if found := re.match(pattern, line):
            label = str(ord(found[1]) - ord("①") + 1) if style == "circle" else found[1]
            return Number(style, label, line[found.end() :].strip())
    return None


def side_by_side(line: str) -> list[str]:
    """Numbered problems in columns."""
    first, pieces = number(line), [""]
    for piece in re.split(r"(?<=\S)(?=\t|\s\s|\u3000)", line):
        own = number(piece.strip())
        if first and own and own.style == first.style and (before := number(pieces[-1].strip())) and before.rest:
            pieces.append("")
        pieces[-1] += piece
    return [piece.strip() for piece in pieces]


def is_part(line: str) -> bool:
    """Or a multiple-choice option."""
    return bool(_PART.match(line))


def is_form(line: str) -> bool:
    """A place for a name or an answer, or advice on conduct."""
    return bool(_FORM.match(line)) or not _MANNERS.sub("", line).strip()


def starts_answers(line: str) -> bool:
    return bool(_ANSWERS.fullmatch(line))


def is_answer(text: str) -> bool:
    return bool(re.fullmatch(r"(?:[a-z] ?= ?)?[-−]?[\d./]+", text))


def has_words(text: str) -> bool:
    return bool(_WORD.search(_ENVIRONMENT.sub("", text)))


def has_formula(text: str) -> bool:
    return bool(_OPERATION.search(text)) or (not has_words(text) and bool(re.search(r"\w.*[-−/*:%(!].*\w", text)))


def asks(text: str) -> bool:
    return bool(_ASKING.search(text))


def is_problem(text: str) -> bool:
    return has_formula(text) or (asks(text) and not is_instruction(text))


def is_statement(text: str) -> bool:
    return has_words(text) and bool(re.search(r"[.。,，;；]$|^(?:Let|Given|If|Suppose|已知|设|若)", text))


def is_for_one(line: str) -> bool:
    """Such as “Find its slope.”"""
    return not (_SEVERAL.search(line) or is_shared(line)) and bool(re.search(r"\b(?:the|its?|this)\b|求", line))


def is_shared(line: str) -> bool:
    """Whether an instruction is beyond doubt for the problems below it."""
    return bool(_SHARED.search(line) or _RANGE.match(line) or _LEAD.match(line))


def is_section(line: str) -> bool:
    return bool(_SECTION.match(line))


def last_covered(line: str) -> int | None:
    """10, for “In Exercises 1–10, solve the equation.”"""
    found = _RANGE.match(line)
    return int(found[1]) if found else None


def instruction(line: str) -> str:
    """“Part A: Solve each equation. Show your work. (2 points each)” gives “Solve each equation.”"""
    for lead in (_SECTION, _LEAD, _RANGE):
        line = line[found.end() :] if (found := lead.match(line)) else line
    line = without_worth(_MANNERS.sub("", line)).strip(" ,")
    if not line or line[-1] in ".:：。?":
        return line[:1].upper() + line[1:]
    return line[0].upper() + line[1:] + ("：" if re.search(f"[{HAN}]", line) else ":")


def is_instruction(line: str) -> bool:
    """One with nothing to work on. It may give values, as in “Evaluate each expression when x = 3.”"""
    told = instruction(line)
    if not _COMMAND.match(told) or re.fullmatch(f"[{HAN}]{{2}}题[:：。.]", told) or re.search(r"[:：]\s*\S", told):
        return False
    bare = re.sub(r"(?i)\d+ (?:decimal|significant|d\.?p|s\.?f)|for \$?[a-z]\b\$?", "", told)
    if has_formula(bare) or re.search(r"\d", bare):
        return bool(re.search(r"(?i)\b(?:each|following)\b.* (?:when|if|for|at|given|use) |下列各", told))
    return True


def may_instruct(line: str) -> bool:
    """Such as “Round to the nearest 10.” or “Take the derivative of each.”, which `is_instruction` passes over."""
    told = instruction(line)
    is_a_kind = re.fullmatch(f"[{HAN}]{{2}}题[:：。.]", told)
    return has_words(told) and not is_a_kind and bool(_COMMAND.match(told) or is_for_several(told))


def is_for_several(line: str) -> bool:
    return bool(_SEVERAL.search(line))


def may_multiply(line: str) -> bool:
    """As “(2)” may in “(2)x + 3 = 7”."""
    return bool(re.match(r"\(\d+\)[A-Za-z]", line)) and not has_words(line)


def is_title(line: str) -> bool:
    if len(line) > 90 or has_formula(line) or re.search(r"[?？]|[.。]$|^[a-z]", line):
        return False
    if _COMMAND.match(line) and line.isascii():
        return False
    return bool(_TITLE.search(line)) or not re.search(r"\d", line)


def is_system(text: str) -> bool:
    return bool(re.search(r"(?i)\bsystems?\b|simultaneous|方程组", text))


def runs_on(text: str, line: str) -> bool:
    """Whether a sentence or a formula has been broken over two lines."""
    if number(line) or is_part(line) or is_form(line):
        return False
    ends_open = re.search(rf"(?:[A-Za-z]{{2}}|[{HAN},，、:：+×÷(−-]| a)$", text)
    is_mid_sentence = (
        has_words(text) and text[-1] not in ".?!。？！" and re.match(rf"[a-z]{{2,}}\b[ .?,]|[{HAN}]", line)
    )
    return bool(ends_open or (is_mid_sentence and not _COMMAND.match(line)))


def joint(text: str, line: str) -> str:
    return "" if re.search(rf"[{HAN}，。、]", text[-1:] + line[:1]) else " "


def without_worth(text: str) -> str:
    return _WORTH.sub("", text).strip()


def without_answer_space(line: str) -> str:
    """“3 + 4 = ____” gives “3 + 4”, but “3 + __ = 7” stays."""
    line = _ANSWER_SPACE.sub("", line)
    bare = _OPEN_END.sub("", line)
    return line if has_words(line) or re.search("[=＝]", bare) else bare
