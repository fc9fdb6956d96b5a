"""Tools for writing labels and families: `python -m workings.training.labelling --help`."""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from workings.logic.printer import show, written
from workings.logic.terms import FormError, pointer
from workings.notation.sentences import split
from workings.notation.tokens import Kind, NotationError, Sentence, Token
from workings.training.exams import EXAMS, asked_sentences, exam_label
from workings.training.families import checked, draw, read_families
from workings.training.labels import Labelled, Row, formulas, label, read_corpus, read_records, record, write_records
from workings.training.verifying import verify


def _shown_token(token: Token, sentence: Sentence) -> str:
    if token in formulas(sentence):
        return f"F{formulas(sentence).index(token) + 1}⟨{token.key}⟩"
    spelled = written(pointer(token))
    if token.kind is not Kind.NUMBER:
        return token.text
    return f"{token.text}→{spelled}" if any(map(str.isalpha, token.text)) else spelled


def shown(row: Row, is_exam: bool = False) -> str:
    """The problem as the model will see it, with each number spelled as a form must spell it."""
    cut = asked_sentences if is_exam else split
    try:
        sentences = [" ".join(_shown_token(token, each) for token in each.tokens) for each in cut(row["text"])]
    except NotationError as error:
        sentences = [f"(unreadable: {error})"]
    return " | ".join([row["id"], *sentences]) + f"  ⇒ {', '.join(row.get('answers', ['?']))}"


def accepted(drafts: list[Path], rows: dict[str, Row], is_exam: bool = False) -> Iterator[Labelled]:
    """A draft has a line for each problem: `id | forms | forms`. A later line replaces an earlier one."""
    lines = [line.split("|") for path in drafts for line in path.read_text(encoding="utf-8").splitlines()]
    for name, forms in {line[0].strip(): line[1:] for line in lines if line[0].strip() in rows}.items():
        if not forms:
            continue
        try:
            problem = (exam_label if is_exam else label)(name, rows[name]["text"], forms)
            verify(problem, rows[name]["answers"], rows[name].get("lists_unknowns", False), is_exam)
        except (FormError, NotationError) as error:
            print(f"{name}: {error}")
        else:
            yield problem


def _show(options: argparse.Namespace) -> None:
    rows = read_corpus(options.corpora, options.split)
    for name in options.ids.read_text().split() if options.ids else rows:
        print(shown(rows[name], options.exams))


def _check(options: argparse.Namespace) -> None:
    rows = read_corpus(options.corpora, options.split)
    problems = {each.id: record(each) for each in accepted(options.drafts, rows, options.exams)}
    print(f"{len(problems)} labels solve to the known answer")
    if options.into:
        path = options.into / f"{options.split}.jsonl"
        earlier = {each["id"]: each for each in read_records(path)} if path.exists() else {}
        write_records(path, (earlier | problems).values(), "model")


def _try_families(options: argparse.Namespace) -> None:
    chance, is_exam = random.Random(options.seed), options.folder.name == EXAMS
    for family in (each for each in read_families(options.folder) if each.name.startswith(options.prefix)):
        failures: Counter[str] = Counter()
        for number in range(options.count):
            draft = draw(family, chance)
            try:
                problem = exam_label(family.name, draft.text, draft.forms) if is_exam else checked(family, draft)
            except (FormError, NotationError) as error:
                failures[f"  ✗ {draft.text} {draft.forms}: {error}"] += 1
            else:
                if number < options.show:
                    print(f"  {draft.text}   {' | '.join(map(show, problem.forms))}")
        print(f"{family.name}: {failures.total()} of {options.count} fail", *list(failures)[:3], sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    showing = commands.add_parser("show", help="print problems, cut into sentences and tokens")
    checking = commands.add_parser("check", help="solve drafted labels, and store those that are right")
    for command in (showing, checking):
        command.add_argument("corpora", type=Path)
        command.add_argument("split", help="such as draw1k.train")
        command.add_argument("--exams", action="store_true", help="for the exam head: options are cut off")
    showing.add_argument("--ids", type=Path, help="a file of the ids to show")
    showing.set_defaults(run=_show)
    checking.add_argument("drafts", type=Path, nargs="+")
    checking.add_argument("--into", type=Path, help="the folder of labels to add them to")
    checking.set_defaults(run=_check)
    trying = commands.add_parser("families", help="generate problems and report those that fail")
    trying.add_argument("folder", type=Path)
    trying.add_argument("--prefix", default="", help="only families whose name starts so")
    trying.add_argument("--count", type=int, default=30)
    trying.add_argument("--show", type=int, default=0, help="print this many good ones of each family")
    trying.add_argument("--seed", type=int, default=0)
    trying.set_defaults(run=_try_families)
    options = parser.parse_args()
    options.run(options)


if __name__ == "__main__":
    main()
