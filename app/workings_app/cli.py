"""The `workings` command. Each subcommand imports what it needs, so that the window opens at once."""

import argparse
import codecs
import io
import json
import os
import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from workings.languages import language_for, speaking
from workings.tutoring.marking import mark
from workings.tutoring.solution import Request, Solution
from workings.tutoring.tutor import Tutor
from workings_app.crashes import apology, errors_logged, record
from workings_app.terminal import marking_report, report

_MOST_READ = 1_000_000  # far past what is accepted; the rest of an endless stream is left unread
_FOR_DEVELOPERS = ("workings.training", "workings.evaluation", "workings.experiments", "sacrebleu")  # in no installer


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    with errors_logged():
        return _run(options)


def _run(options: argparse.Namespace) -> int:
    try:
        return options.run(options)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again at exit
        return 1
    except (OSError, ValueError) as error:
        print(f"workings: {error}", file=sys.stderr)
        return 2
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and (error.name or "").startswith(_FOR_DEVELOPERS):
            print("workings: this command needs a checkout, set up by installer/bootstrap.py install", file=sys.stderr)
            return 2
        record(type(error), error, error.__traceback__)
        print(f"workings: {apology()}", file=sys.stderr)
        return 3


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="workings", description="An offline math tutor. With no command, opens the window."
    )
    parser.add_argument("--self-test", action="store_true", help="solve a few problems through the window, and exit")
    parser.set_defaults(run=_window)
    commands = parser.add_subparsers(title="commands")
    _add_device(parser, "auto")
    _add_tutoring(commands)
    _add_training(commands)
    bench = commands.add_parser("bench", help="measure speed and memory; it opens windows, and takes a few minutes")
    bench.add_argument("--quick", action="store_true", help="measure less of everything")
    bench.set_defaults(run=_bench)
    _add_device(bench)
    return parser


def _add_device(command: argparse.ArgumentParser, default: str = argparse.SUPPRESS) -> None:
    command.add_argument("--device", choices=("auto", "cpu", "cuda", "mps"), default=default, help="for the model")


def _add_tutoring(commands: argparse._SubParsersAction) -> None:
    solve = commands.add_parser("solve", help="solve one problem")
    solve.add_argument("text", help="the problem, or - to read it from standard input")
    solve.add_argument("--json", action="store_true", help="print the record")
    solve.add_argument("--method", default="", metavar="NAME", help="one of the methods listed under a solution")
    solve.set_defaults(run=_solve)
    batch = commands.add_parser("batch", help="solve a file of problems and print one record a line")
    batch.add_argument("file", help='lines of {"id": …, "text": …}, or - for standard input')
    batch.set_defaults(run=_batch)
    check = commands.add_parser("check", help="check your own work on a problem, line by line")
    check.add_argument("text", help="the problem, or - to read it from standard input")
    check.add_argument("--work", required=True, metavar="FILE", help="one step to a line, or - for standard input")
    check.add_argument("--json", action="store_true", help="print the record")
    check.set_defaults(run=_check)
    for command in (solve, batch):
        command.add_argument("--attention", action="store_true", help="show what the model attended to")
    for command in (solve, batch, check):
        command.add_argument("--model", type=Path, metavar="FOLDER", help="a model from `workings train`")
        _add_device(command)


def _add_training(commands: argparse._SubParsersAction) -> None:
    train = commands.add_parser("train", help="train a parser; run it again to resume")
    train.add_argument("--out", type=Path, default=Path("runs/parser"), help="the folder of the run (%(default)s)")
    train.add_argument("--epochs", type=int, help="at most this many")
    train.add_argument("--generated", type=int, help="how many problems to draw from the families")
    train.add_argument("--seed", type=int)
    train.add_argument("--exams", action="store_true", help="train the exam head")
    beginning = train.add_mutually_exclusive_group()
    beginning.add_argument("--start", type=Path, metavar="FOLDER", help="go on from this model, not from scratch")
    beginning.add_argument("--paper", action="store_true", help="turn off every departure from Sun's model")
    train.set_defaults(run=_train)
    evaluate = commands.add_parser("evaluate", help="measure the readings of held-out labels, and the steps")
    evaluate.add_argument("--model", type=Path, metavar="FOLDER", help="instead of the shipped model")
    evaluate.add_argument("--misses", action="store_true", help="print each misread sentence")
    subject = evaluate.add_mutually_exclusive_group()
    subject.add_argument("--exams", choices=("dev", "test"), help="measure the exam head on this split of Conic10K")
    subject.add_argument("--papers", choices=("dev", "test"), help="rerun both papers' experiments on this split")
    papers = evaluate.add_argument_group("with --papers")
    papers.add_argument("--only", nargs="+", default=(), metavar="NAME", help="these settings, or `sun` or `wong`")
    papers.add_argument("--minutes", type=float, default=15, help="of one core, to train each setting (%(default)s)")
    papers.add_argument("--out", type=Path, default=Path("runs/papers"), help="the folder of the runs (%(default)s)")
    evaluate.set_defaults(run=_evaluate)
    for command in (train, evaluate):
        command.add_argument("--corpora", type=Path, required=True, help="the folder of the public corpora")
        command.add_argument("--resources", type=Path, default=Path("resources"), help="holds labels/ and families/")
    _add_device(train)


def _window(options: argparse.Namespace) -> int:
    from workings_app.frozen_fonts import application_with_fonts
    from workings_app.launch import open_window
    from workings_app.self_test import self_test

    if options.self_test:
        return self_test(options.device)
    application_with_fonts()
    return open_window(options.device)


def _solve(options: argparse.Namespace) -> int:
    text = sys.stdin.read(_MOST_READ) if options.text == "-" else options.text
    with closing(Tutor(options.device, options.model)) as tutor:
        solution = tutor.solve(text, Request(options.method))
    _notify(tutor)
    if options.method and options.method not in (offer.request.method for offer in solution.offers):
        print(f"workings: {options.method} is not among the methods offered for this problem", file=sys.stderr)
    with speaking(language_for(text)):
        print(_line(None, solution, options.attention) if options.json else report(text, solution, options.attention))
    return 0 if solution.status in ("solved", "no_solution") else 1


def _check(options: argparse.Namespace) -> int:
    if options.text == options.work == "-":
        raise ValueError("the problem and the work cannot both come from standard input")
    text = sys.stdin.read(_MOST_READ) if options.text == "-" else options.text
    with sys.stdin.buffer if options.work == "-" else Path(options.work).open("rb") as file:
        work = _decoded(file.read(_MOST_READ))
    with closing(Tutor(options.device, options.model)) as tutor:
        solution = tutor.solve(text)
        marking = mark(tutor, text, solution, work)
    _notify(tutor)
    with speaking(language_for(text)):
        print(json.dumps(marking.record(), ensure_ascii=False) if options.json else marking_report(marking))
    return 0 if solution.status in ("solved", "no_solution") else 1


def _decoded(content: bytes) -> str:
    """As Notepad may save it: UTF-8, UTF-16 or GBK."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", errors="replace")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return content.decode("gb18030", errors="replace")


def _batch(options: argparse.Namespace) -> int:
    source = sys.stdin if options.file == "-" else Path(options.file).open(encoding="utf-8-sig", errors="replace")  # noqa: SIM115
    with source as lines, closing(Tutor(options.device, options.model)) as tutor:
        for number, line in enumerate(lines, start=1):
            if line.strip():
                print(_line(*_solved_line(tutor, line, number), options.attention), flush=True)
    _notify(tutor)
    return 0


def _solved_line(tutor: Tutor, line: str, number: int) -> tuple[Any, Solution]:
    try:
        problem = json.loads(line)
    except (ValueError, RecursionError):
        problem = None
    if not isinstance(problem, dict):
        return None, Solution("invalid", message=f"Line {number} is not a JSON object.")
    if not isinstance(problem.get("text"), str):
        return problem.get("id"), Solution("invalid", message=f'Line {number} has no "text".')
    return problem.get("id"), tutor.solve(problem["text"])


def _line(name: Any, solution: Solution, attention: bool) -> str:
    return json.dumps({"id": name, **solution.record(attention)}, ensure_ascii=False)


def _notify(tutor: Tutor) -> None:
    if tutor.notice:
        print(tutor.notice, file=sys.stderr)


def _bench(options: argparse.Namespace) -> int:
    from workings_app.bench.measuring import measure
    from workings_app.bench.plan import FULL, QUICK
    from workings_app.bench.report import report

    print(report(measure(QUICK if options.quick else FULL, options.device)))
    return 0


def _train(options: argparse.Namespace) -> int:
    from workings.training.commands import train
    from workings.training.exam_commands import train_exams

    given = {name: value for name in ("epochs", "generated", "seed") if (value := getattr(options, name)) is not None}
    if options.exams and options.paper:
        raise ValueError("the paper's model has no exam head; leave out --paper or --exams")
    if options.exams:
        train_exams(options.resources, options.corpora, options.out, options.device, options.start, **given)
    else:
        train(options.resources, options.corpora, options.out, options.device, options.paper, options.start, **given)
    return 0


def _evaluate(options: argparse.Namespace) -> int:
    from workings.training.commands import evaluate
    from workings.training.exam_commands import evaluate_exams

    if options.papers:
        from workings.experiments.commands import rerun
        from workings.experiments.running import Plan

        if options.model or options.misses:
            raise ValueError("--papers trains its own models, and takes neither --model nor --misses")
        rerun(Plan(options.corpora, options.papers, options.out, options.minutes), options.only)
    elif options.exams:
        evaluate_exams(options.corpora / "conic10k" / f"{options.exams}.jsonl", options.model, options.misses)
    else:
        evaluate(options.resources, options.corpora, options.model, options.misses)
    return 0
