"""A derivation put into words: the letters, the equation from each sentence, the algebra, and the answer."""

from collections.abc import Iterator, Sequence

from workings.explain.exercises import conclusion
from workings.explain.laws import LAW_SENTENCES
from workings.explain.lines import CONCLUSION, FACT, GIVEN, LETTER, QUESTION, Explanation, Line
from workings.explain.results import recorded, recorded_values
from workings.explain.stories import story_answer
from workings.explain.typesetting import typeset, typeset_changes, written_out
from workings.explain.wording import sentence
from workings.languages import _, paragraph
from workings.logic.terms import Forms
from workings.notation.formula_tokens import kind_of
from workings.notation.printer import pretty
from workings.notation.tokens import Kind, Sentence
from workings.notation.tree import Call, Letter, Listing, Node, Number, Relation, is_own_function, letters, walk
from workings.solver.derivation import Move, Step
from workings.solver.outcome import Outcome
from workings.solver.problem import Fact, Law, Problem, Question, Task
from workings.solver.steps.rounding import unrounded

_NAMES_ITS_LINE = (
    Move.ISOLATE,
    Move.SUBSTITUTE,
    Move.SCALE_EQUATION,
    Move.FIND_VALUE,
    Move.ROUND_UP,
    Move.ROUND_DOWN,
    Move.COMPUTED,
)


def explain(
    problem: Problem,
    outcome: Outcome,
    steps: tuple[Step, ...],
    sentences: Sequence[Sentence] = (),
    forms: Sequence[Forms] = (),
) -> Explanation:
    """Given the text and its forms, the answer sentence has units."""
    text, formula = conclusion(problem, outcome)
    text = story_answer(problem, outcome, sentences, forms) or text
    opening = _opening(problem)
    working = _lines(steps, _meanings(problem), opening[-1].latex if opening else "")
    return Explanation(
        steps=(*opening, *working, *([Line(text, formula, kind=CONCLUSION)] if text else [])),
        answers=tuple(each.record or recorded(each.value, problem.places) for each in outcome.answers),
        values=recorded_values(problem, outcome),
        answer_text=text,
        answer_latex=formula,
    )


def _line(text: str, state: Node, kind: str = GIVEN) -> Line:
    return Line(text, typeset(state), written=written_out(state), kind=kind)


def _meanings(problem: Problem) -> dict[str, str]:
    asked = {pretty(each.expression): each.meaning for each in problem.questions if each.expression and each.meaning}
    return asked | {each.letter: each.meaning for each in problem.unknowns}


def _opening(problem: Problem) -> list[Line]:
    """Bare mathematics has none, since its first step shows where it starts."""
    if not problem.unknowns and not any(each.meaning for each in problem.questions):
        relations = tuple(fact.relation for fact in problem.facts)
        text = _("Start with the system.") if _is_system(problem) else _("We are given:")
        return [_line(text, Listing(relations))] if len(relations) > 1 else []
    lines = [Line(_("Let {0} be {1}.").format(each.letter, each.meaning), kind=LETTER) for each in problem.unknowns]
    told: set[Law] = set()
    for fact in problem.facts:
        lines.append(_line(_after_laws(fact.laws, told, _source(fact, told)), fact.relation, FACT))
    return lines + [line for each in problem.questions for line in _question(each, told)]


def _source(fact: Fact, told: set[Law]) -> str:
    if fact.sentence is not None:
        return _("Sentence {0} gives:").format(fact.sentence + 1)
    if not fact.laws:
        return _("The problem gives:")
    return _("In the same way:") if told.issuperset(fact.laws) else _("That gives:")


def _is_system(problem: Problem) -> bool:
    """Whether the facts are to be solved together, rather than being definitions, values or things to compare."""
    relations, tasks = [fact.relation for fact in problem.facts], {each.task for each in problem.questions}
    if Task.GOAL in tasks or any(_is_defined_elsewhere(part) for each in relations for part in walk(each)):
        return False
    return tasks == {Task.UNKNOWNS} or not any(map(_gives_a_value, relations))


def _is_defined_elsewhere(node: Node) -> bool:
    return is_own_function(node) or (isinstance(node, Call) and node.function == "term")


def _gives_a_value(relation: Relation) -> bool:
    return relation.operators == ("=",) and isinstance(relation.sides[0], Letter) and not letters(relation.sides[1])


def _question(question: Question, told: set[Law]) -> Iterator[Line]:
    expression = question.expression
    if expression and question.meaning and (question.laws or not isinstance(expression, Letter | Number)):
        expression, rounding = unrounded(expression)
        yield _line(
            _after_laws(question.laws, told, _wanted(question, is_rounded=bool(rounding))), expression, QUESTION
        )


def _wanted(question: Question, is_rounded: bool) -> str:
    if is_rounded:
        return _("The number to round is:")
    if question.meaning != _("the answer"):
        return _("We want {0}:").format(question.meaning)
    return _("As a percent, the question asks for:") if question.percent else _("The question asks for:")


def _after_laws(laws: tuple[Law, ...], told: set[Law], text: str) -> str:
    """A law is stated the first time that it is used."""
    new = [_(LAW_SENTENCES[each]) for each in dict.fromkeys(laws) if each not in told]
    told.update(laws)
    return paragraph([*new, text])


def _lines(steps: tuple[Step, ...], meanings: dict[str, str], shown: str) -> Iterator[Line]:
    """Where a step does not go on from the line above it, the line that it starts from is shown first."""
    for at, step in enumerate(steps):
        start = typeset(step.before)
        if start != shown and step.move not in _NAMES_ITS_LINE and not isinstance(step.before, Listing):
            yield _line(_lead_in(step.before, is_first=at == 0 and not shown), step.before)
        shown = "" if step.after == step.before else typeset(step.after)
        substeps = tuple(_lines(step.substeps, meanings, start))
        written, marked = (written_out(step.after), typeset_changes(step.before, step.after)) if shown else ("", "")
        yield Line(sentence(step, meanings), shown, substeps, written, marked, str(step.move))


def _lead_in(line: Node, is_first: bool) -> str:
    if kind_of(line) is Kind.NUMBER:
        return _("Start with the number.") if is_first else _("Take this number.")
    if not isinstance(line, Relation):
        return _("Start with the expression.") if is_first else _("Take this expression.")
    if set(line.operators) == {"="}:
        return _("Start with the equation.") if is_first else _("Take this equation.")
    return _("Start with the inequality.")
