"""A worksheet as it is read from a file, and the limits on one."""

from dataclasses import dataclass

from workings.languages import _

MEGABYTE = 1024 * 1024
MOST_MEGABYTES = 20
MOST_UNPACKED_MEGABYTES = 50
MOST_CHARACTERS = 500_000
LONGEST_PROBLEM = 3000  # characters
MOST_PAGES = 100
MOST_PROBLEMS = 1000
PICTURE = "\N{OBJECT REPLACEMENT CHARACTER}"  # stands for whatever a reader can see but not read


class WorksheetError(Exception):
    """The message is for the user, and names the cause."""


@dataclass(frozen=True)
class Paragraph:
    """A line of a file, in whatever format. An empty one is a gap."""

    text: str
    is_heading: bool = False
    is_row: bool = False  # a table's row is whole: it neither continues the one above nor runs on
    is_aside: bool = False  # known not to be a problem, such as a column of answers
    label: str = ""
    flaw: str = ""  # as in a Problem
    doubt: str = ""


@dataclass(frozen=True)
class Problem:
    label: str
    text: str  # with its shared instruction, ready to solve
    section: str = ""
    flaw: str = ""  # why it is not what the author wrote; it is then not solved
    doubt: str = ""  # a guess that was made in cutting it out


@dataclass(frozen=True)
class Worksheet:
    name: str
    problems: tuple[Problem, ...]
    left_out: tuple[str, ...] = ()  # titles, answers and the like, for the teacher to look over


def check_length(characters: int) -> None:
    if characters > MOST_CHARACTERS:
        message = _("It has more than {0} characters, the limit for a worksheet. Split it into smaller files.")
        raise WorksheetError(message.format(MOST_CHARACTERS))


def check_count(problems: int) -> None:
    if problems > MOST_PROBLEMS:
        message = _("It has more than {0} problems, the limit for a worksheet. Split it into smaller files.")
        raise WorksheetError(message.format(MOST_PROBLEMS))
