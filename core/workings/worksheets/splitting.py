"""Cuts a worksheet's lines into problems, each with its parts and the instruction that it shares with others."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from workings.languages import _
from workings.worksheets import cues
from workings.worksheets.sheet import LONGEST_PROBLEM, PICTURE, Paragraph, Problem, check_count

_INVISIBLE = str.maketrans(dict.fromkeys("\ufeff\u200b\u00ad", "") | dict.fromkeys("\u00a0\u202f", " "))
_LOOK_AHEAD = 12  # lines
_SHOWN = 200  # characters of what is not solved, since laying out a huge line would stall the window


@dataclass
class _Draft:
    text: str
    style: str  # of its number; none if it has none
    label: str
    section: str
    instruction: str
    flaw: str = ""
    doubt: str = ""
    last_part: int = 0

    def finished(self, place: int) -> Problem:
        text = cues.without_worth(self.text)
        is_context = self.instruction and not cues.asks(self.instruction)
        if is_context or (self.instruction and not cues.asks(text)):
            text = self.instruction + ("\n" if cues.is_part(text) else " ") + text
        picture = _("This has a picture, a table or an old-style equation that I cannot read. Type it in instead.")
        flaw = self.flaw or (picture if PICTURE in text else "")
        text = re.sub(r"[^\S\n]+", " ", text.replace(PICTURE, "▨"))
        if len(self.text) > LONGEST_PROBLEM or len(text) > LONGEST_PROBLEM:
            text, flaw = text[:_SHOWN] + "…", _("This is longer than {0} characters.").format(LONGEST_PROBLEM)
        return Problem(self.label or str(place), text, self.section[:_SHOWN], flaw, self.doubt)


def split(paragraphs: Iterable[Paragraph]) -> tuple[tuple[Problem, ...], tuple[str, ...]]:
    """The problems, and the lines that are in none of them."""
    splitter, lines = _Splitter(), list(_tidied(paragraphs))
    for at, line in enumerate(lines):
        coming = lines[at + 1 : at + _LOOK_AHEAD]
        if splitter.drafts and _starts_the_key(line, splitter.drafts[-1], coming):
            splitter.left_out += [each.text for each in lines[at:] if each.text]
            break
        splitter.take(line, coming)
    drafts = [each for each in splitter.drafts if each.text]
    is_numbered = any(each.label for each in drafts)
    problems = [replace(each, label=each.label or "–" * is_numbered).finished(at) for at, each in enumerate(drafts, 1)]
    return tuple(_in_order(problems)), tuple(line[:_SHOWN] for line in splitter.left_out)


def _starts_the_key(line: Paragraph, last: _Draft, coming: list[Paragraph]) -> bool:
    """“Answer:” is only a place to write in if the problems go on below it."""
    if line.label or not cues.starts_answers(line.text):
        return False
    below = [each.text for each in coming if each.text]
    number = cues.number(below[0]) if below else None
    goes_on = _follows(number.label, last.label) if number else line.text in below
    return not (cues.is_form(line.text) and goes_on)


def _follows(label: str, earlier: str) -> bool:
    return earlier.isdecimal() and label == str(int(earlier) + 1)


def _tidied(paragraphs: Iterable[Paragraph]) -> Iterator[Paragraph]:
    """Gaps in a row become one."""
    for is_filled, group in groupby(paragraphs, key=lambda each: bool(each.text.strip())):
        for paragraph in group if is_filled else [Paragraph("")]:
            text = re.sub(r"([\s_])\1{4,}", r"\1" * 4, paragraph.text.translate(_INVISIBLE).strip())
            text = text[: 2 * LONGEST_PROBLEM]
            yield from (replace(paragraph, text=piece) for piece in cues.side_by_side(text))


def _in_order(problems: list[Problem]) -> Iterator[Problem]:
    """Columns that are numbered downwards are read across: 1, 4, 2, 5, 3, 6."""
    for _section, group in groupby(problems, key=lambda each: each.section):
        own = list(group)
        is_sortable = len({each.label for each in own if each.label.isdecimal()}) == len(own)
        yield from sorted(own, key=lambda each: int(each.label)) if is_sortable else own


class _Splitter:
    def __init__(self) -> None:
        self.drafts: list[_Draft] = []
        self.left_out: list[str] = []
        self._open: _Draft | None = None
        self._section = self._instruction = ""
        self._unheeded = ""  # a line that may be an instruction for the problems below it, though not taken as one
        self._last_covered: int | None = None
        self._is_after_gap = self._is_instruction_used = False

    def take(self, line: Paragraph, coming: list[Paragraph]) -> None:
        if line.label or line.flaw:
            self._begin(line, "row", line.label, line.text)
        elif line.is_aside or (line.text and cues.is_form(line.text)):
            self.left_out += filter(None, [line.text.strip("_.…—- ")])
        elif number := cues.number(line.text) or self._tight_number(line, coming):
            self._take_numbered(line, number, coming)
        elif line.text:
            self._take_plain(line)
        self._is_after_gap = not line.text

    def _tight_number(self, line: Paragraph, coming: list[Paragraph]) -> cues.Number | None:
        """Whether “2.3x = 6” is problem 2 depends on its neighbours."""
        if not (found := re.match(r"(\d{1,3})[.．](?=\d)", line.text)):
            return None
        own, last = int(found[1]), next((each for each in reversed(self.drafts[-_LOOK_AHEAD:]) if each.label), None)
        following = _next_label(coming)
        follows = last is not None and last.style == "." and last.label == str(own - 1)
        leads = own == 1 and (following == "2" or _counts_on(coming))
        is_number = following != found[1] and (follows or leads)
        return cues.Number("tight", found[1], line.text[found.end() :]) if is_number else None

    def _take_numbered(self, line: Paragraph, number: cues.Number, coming: list[Paragraph]) -> None:
        if self._open and self._is_part(self._open, number):
            self._open.last_part += 1
            self._extend(self._open, f"({self._open.last_part}) {number.rest}")
        elif self._open and _ends_a_sentence(self._open, number, coming):
            self._open.text += f" {line.text}"
        elif number.style == "()" and cues.may_multiply(line.text) and not self._is_in_sequence(number, coming):
            doubt = _("I took “({0})” for the problem's number, but it may be a factor.").format(number.label)
            self._begin(replace(line, doubt=doubt), number.style, number.label, number.rest)
        elif number.style == "tight":
            doubt = _("I took “{0}.” for the problem's number, but it may begin a decimal.").format(number.label)
            self._begin(replace(line, doubt=doubt), ".", number.label, number.rest)
        else:
            self._begin(line, number.style, number.label, number.rest)

    def _is_in_sequence(self, number: cues.Number, coming: list[Paragraph]) -> bool:
        follows = bool(self.drafts) and _follows(number.label, self.drafts[-1].label)
        return follows or _follows(_next_label(coming), number.label)

    def _is_part(self, stem: _Draft, number: cues.Number) -> bool:
        if number.style in (stem.style, "tight", "word", "第", "hash"):
            return False
        if number.style == "bullet":
            return bool(stem.style)
        is_below = bool(stem.style) or number.style in ("()", "circle")
        return is_below and number.label == str(stem.last_part + 1)

    def _take_plain(self, line: Paragraph) -> None:
        text, draft = line.text, self._open
        if cues.is_section(text) or (line.is_heading and not cues.has_formula(text)):
            self._head(text)
        elif draft and self._continues(draft, line):
            if cues.may_instruct(text) and cues.is_for_several(text) and not cues.has_words(draft.text):
                self._unheeded = text
            self._extend(draft, text)
        elif cues.is_instruction(text) or cues.last_covered(text):
            self._instruct(text)
        elif cues.is_title(text.replace(PICTURE, "")) and not cues.is_part(text) and not line.doubt:
            self._head(text)
        elif self._is_preamble(text):
            self.left_out.append(text)
            self._suspect(text)
        else:
            self._begin(line, "", "", text)
            self._suspect(text)

    def _suspect(self, text: str) -> None:
        self._unheeded = text if cues.may_instruct(text) else self._unheeded

    def _doubt_of(self, text: str, style: str) -> str:
        """With no words of its own, a problem means what its instruction says."""
        is_covered = bool(self._unheeded) and (bool(style) or cues.is_for_several(self._unheeded))
        if is_covered and not cues.has_words(text):
            return _("“{0}” may be an instruction for this, and I did not follow it.").format(self._unheeded[:60])
        return ""

    def _is_preamble(self, text: str) -> bool:
        """Such as “Good luck.” The start of a story looks the same, unless it has a number."""
        is_prose = cues.has_words(text) and not cues.is_problem(text)
        return is_prose and not re.search(r"(?i)\d|\b(?:two|twice|three|half|times|sum|number)\b|[一两半倍]", text)

    def _continues(self, draft: _Draft, line: Paragraph) -> bool:
        text = line.text
        if len(draft.text) > LONGEST_PROBLEM:
            return bool(draft.style) and not (self._is_after_gap or line.is_row)
        if cues.is_part(text) or text == PICTURE or not draft.text:
            return True
        if line.is_row or draft.style == "row":
            return False
        is_whole = cues.asks(draft.text) or (bool(draft.instruction) and not cues.has_words(draft.text))
        if cues.is_instruction(draft.text) or draft.text.endswith((":", "：")):
            return True
        if cues.is_instruction(text) or cues.last_covered(text):
            is_story = cues.has_words(draft.text) and not cues.is_shared(text)
            return not is_whole and (is_story or (cues.is_for_one(text) and not self._is_after_gap))
        if self._is_after_gap:
            is_unfinished = not is_whole and (cues.has_words(draft.text) or cues.asks(text))
            return bool(draft.style) and (is_unfinished or not cues.has_words(text)) and not cues.is_title(text)
        if cues.runs_on(draft.text, text) and not (is_whole and cues.asks(text) and text[0].isupper()):
            return True
        if draft.style:
            return not cues.is_title(text)
        return _lacks_equations(draft, text) or (not is_whole and cues.is_statement(draft.text))

    def _extend(self, draft: _Draft, text: str) -> None:
        if len(draft.text) > LONGEST_PROBLEM:
            return
        is_prose = cues.has_words(text) or not cues.has_formula(text)
        joint = cues.joint(draft.text, text) if is_prose and cues.runs_on(draft.text, text) else "\n"
        draft.text = (draft.text + joint + cues.without_answer_space(text)).strip()

    def _begin(self, line: Paragraph, style: str, label: str, text: str) -> None:
        if self._last_covered and label.isdecimal() and int(label) > self._last_covered:
            self._instruction, self._last_covered = "", None
        text = cues.without_answer_space(text)
        doubt = line.doubt or self._doubt_of(text, style)
        self._open = _Draft(text, style, label, self._section, self._instruction, line.flaw, doubt)
        self._is_instruction_used = True
        self.drafts.append(self._open)
        check_count(len(self.drafts))

    def _head(self, text: str) -> None:
        self._open = None
        if cues.is_instruction(text):
            self._instruct(text)
        else:
            self._instruction = "" if self._is_instruction_used else self._instruction
            self._unheeded = text if cues.may_instruct(text) else ""
            self.left_out.append(text)
        self._section = cues.without_worth(text.replace(PICTURE, "")) or self._section

    def _instruct(self, text: str) -> None:
        """Two in a row, such as “Solve.” and “Round to the nearest tenth.”, both hold."""
        earlier = "" if self._is_instruction_used else self._instruction
        self._instruction = f"{earlier} {cues.instruction(text)}".strip()
        self._open, self._last_covered, self._is_instruction_used = None, cues.last_covered(text), False
        self._unheeded = ""


def _next_label(coming: list[Paragraph]) -> str:
    return next((number.label for each in coming if (number := cues.number(each.text))), "")


def _ends_a_sentence(draft: _Draft, number: cues.Number, coming: list[Paragraph]) -> bool:
    """“12. Find them.” after “Their sum is”, where 12 is not the next problem's number."""
    is_cut = cues.has_words(draft.text) and draft.text[-1:].isalpha() and len(draft.text) <= LONGEST_PROBLEM
    following = _next_label(coming)
    is_in_sequence = _follows(number.label, draft.label) or _follows(following, number.label)
    is_stray = number.style == "." and draft.label.isdecimal() and not is_in_sequence
    return is_cut and is_stray and (_follows(following, draft.label) or not cues.asks(draft.text))


def _counts_on(coming: list[Paragraph]) -> bool:
    starts = [each.text.partition(".")[0] for each in coming if each.text]
    return starts[:2] == ["2", "3"]


def _lacks_equations(draft: _Draft, line: str) -> bool:
    """The lines of a system belong together until there are as many as unknowns."""
    if cues.has_words(line) or "=" not in line or (draft.instruction and not cues.is_system(draft.instruction)):
        return False
    letters = set(re.findall(r"(?<![A-Za-z\\])[a-z](?![A-Za-z(])", draft.text))
    return 0 < draft.text.count("=") < len(letters) and (cues.is_system(draft.text) or not cues.has_words(draft.text))
