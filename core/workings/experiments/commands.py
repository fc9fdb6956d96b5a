"""`workings evaluate --papers`."""

import json
import math
from collections.abc import Sequence
from functools import partial
from itertools import groupby
from pathlib import Path

import torch

from workings.experiments.running import Plan, Record, Setting
from workings.experiments.sun import report as sun_report
from workings.experiments.sun import settings as sun
from workings.experiments.wong import report as wong_report
from workings.experiments.wong import settings as wong
from workings.parser.devices import use_one_core
from workings.training.parallel import gathered

PAPERS: dict[str, Sequence[Setting]] = {"sun": sun.SETTINGS, "wong": wong.SETTINGS}


def rerun(plan: Plan, only: Sequence[str] = ()) -> None:
    """Prints the tables. A finished setting is not run again, and an unfinished one goes on from its last epoch."""
    if not 0 < plan.minutes < math.inf:
        raise ValueError("--minutes must be more than 0")
    chosen = _chosen(only)
    unfinished = [each for each in chosen if not _file(plan, each).exists()]
    jobs = [list(own) for _, own in groupby(unfinished, lambda each: each.shares or each.name)]
    list(gathered(partial(_run, plan), jobs, "Settings"))
    for paper, report in (("sun", sun_report.tables), ("wong", wong_report.tables)):
        if own := [each for each in PAPERS[paper] if each in chosen]:
            print(report(plan, {each: _record(plan, each) for each in own}), end="\n\n")


def _chosen(only: Sequence[str]) -> list[Setting]:
    names = [*PAPERS, *(each.name for own in PAPERS.values() for each in own)]
    if unknown := [each for each in only if each not in names]:
        raise ValueError(f"{unknown[0]} is no setting; choose from {', '.join(names)}")
    return [each for paper, own in PAPERS.items() for each in own if not only or paper in only or each.name in only]


def _file(plan: Plan, setting: Setting) -> Path:
    return plan.folder_of(setting.name) / f"{plan.split}.json"


def _record(plan: Plan, setting: Setting) -> Record:
    return json.loads(_file(plan, setting).read_text(encoding="utf-8"))


def _run(plan: Plan, settings: Sequence[Setting]) -> list[None]:
    """In turn, since they share one trained model."""
    use_one_core()
    torch.set_flush_denormal(True)
    for setting in settings:
        record, file = setting.run(plan), _file(plan, setting)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.with_suffix(".part").write_text(json.dumps(record), encoding="utf-8")
        file.with_suffix(".part").replace(file)
    return []
