"""Check my work, from the caller's side. This imports no SymPy."""

from dataclasses import replace

from workings.checking.verdicts import Mark, Marking
from workings.languages import _, language_for, speaking
from workings.tutoring.solution import Solution
from workings.tutoring.tutor import MOST_CHARACTERS, Tutor
from workings.tutoring.worker import WorkerError

MOST_LINES = 60


def mark(tutor: Tutor, text: str, solution: Solution, work: str) -> Marking:
    """`solution` is what the tutor made of `text`."""
    with speaking(language_for(text)):
        return _marked(tutor, text, solution, work)


def _marked(tutor: Tutor, text: str, solution: Solution, work: str) -> Marking:
    lines = [line.strip() for line in work.splitlines() if line.strip()]
    if not lines:
        return Marking((), message=_("Type your work first, one step to a line."))
    if len(lines) > MOST_LINES or len(work) > MOST_CHARACTERS:
        message = _("I can check up to {0} lines and {1} characters at a time.")
        shown = [line.strip() for line in work.strip()[:MOST_CHARACTERS].splitlines() if line.strip()]
        return _unchecked(shown[: MOST_LINES + 1], message.format(MOST_LINES, MOST_CHARACTERS))
    if solution.status not in ("solved", "no_solution") or not solution.bases:
        return _unchecked(lines, _("I could not solve this problem myself, so I cannot check your work."))
    try:
        marking = tutor.run("workings.tutoring.marking_worker:marked", text, solution.bases, lines)
    except WorkerError as error:
        return _unchecked(lines, str(error))
    return replace(marking, message=marking.message or _summary(marking)) if solution.sure else _in_doubt(marking)


def _unchecked(lines: list[str], reason: str) -> Marking:
    return Marking(tuple(Mark(line, "undecided", _("Not checked.")) for line in lines), message=reason)


def _in_doubt(marking: Marking) -> Marking:
    """The fault may lie in the tutor's reading, so nothing is called right or wrong."""
    agrees, differs = _("This agrees with how I read the problem."), _("This differs from how I read the problem.")
    messages = {"ok": agrees, "wrong": differs, "lost_roots": differs, "gained_roots": differs}
    lines = tuple(Mark(each.text, "undecided", messages.get(each.verdict, each.message)) for each in marking.lines)
    return Marking(lines, message=_("I am not sure that I have read the problem rightly, so I cannot judge your work."))


def _summary(marking: Marking) -> str:
    verdicts = [each.verdict for each in marking.lines]
    if marking.finished:
        return _("You have reached the answer.")
    if faults := [number for number, each in enumerate(verdicts, start=1) if each in ("wrong", "lost_roots")]:
        return _("Look again at line {0}.").format(faults[0])
    if marking.lines[-1].unsimplified:
        return _("Nearly there: finish your last line.")
    if "gained_roots" in verdicts:
        return _("Before you finish, try each value in the original problem.")
    if "undecided" in verdicts:
        return _("I found no mistake, but I could not check every line, and I do not see the whole answer yet.")
    return _("Right so far, but this is not the whole answer yet.")
