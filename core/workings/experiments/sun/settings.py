"""The rows of Sun's Tables 3 and 4, and our own."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from workings.evaluation.labelled import Labelled
from workings.evaluation.sentences import predictions
from workings.experiments.pairs import Pair, PairLessons
from workings.experiments.running import Plan, Record, Setting, Training
from workings.experiments.sun.clauses import as_one, by_clause, cut, is_match, spelled
from workings.experiments.sun.corpus import for_every_row, problems_of
from workings.experiments.variants import Parts, Variant
from workings.parser.config import PAPER
from workings.parser.model import TwoEncoderParser
from workings.parser.weights import load_model
from workings.training.data import Data
from workings.training.lessons import Lessons
from workings.training.loop import FOR_EXAMS, Schedule
from workings.training.remembering import Remembering
from workings.tutoring.tutor import shipped_model

_CLAUSES_IN_A_BATCH, _PROBLEMS_IN_A_BATCH = 48, 16  # much the same, since a problem has about three
Problems = Sequence[Labelled]


@dataclass(frozen=True)
class Published(Setting):
    """One of the paper's models."""

    parts: Parts
    is_problem_level: bool = False

    def pairs(self, problem: Labelled) -> list[Pair]:
        return [as_one(problem)] if self.is_problem_level else list(by_clause(problem, self.parts.context != "none"))

    def training(self, train: Problems, dev: Problems) -> Training[PairLessons]:
        pairs, held_out = ([pair for problem in own for pair in self.pairs(problem)] for own in (train, dev))
        lessons = PairLessons(pairs, held_out, self.parts.copies)
        schedule = Schedule(batch_size=_PROBLEMS_IN_A_BATCH if self.is_problem_level else _CLAUSES_IN_A_BATCH)
        return Training(lessons, lambda: Variant(PAPER, lessons.vocabulary, self.parts), schedule)

    def run(self, plan: Plan) -> Record:
        training = self.training(problems_of(plan, "train"), problems_of(plan, "dev"))
        model, cost = training.run(plan, self.name)
        lessons, problems = training.lessons, problems_of(plan, plan.split)
        outputs = iter(lessons.written(model, [pair for problem in problems for pair in self.pairs(problem)]))
        right, writable = {}, 0
        for problem in problems:
            pairs = self.pairs(problem)
            if self.is_problem_level:
                own, pairs = cut(next(outputs), len(problem.forms)), pairs * len(problem.forms)
            else:
                own = [next(outputs) for _ in pairs]
            right[problem.id] = list(map(is_match, own, problem.forms))
            for pair, forms in zip(pairs, problem.forms, strict=True):
                writable += all(lessons.can_write(pair, word) for word in spelled(forms))
        return {**cost, "right": for_every_row(plan, right), "writable": writable}


@dataclass(frozen=True)
class Ours(Setting):
    """The exam head, from random weights. Reading the passages with the pretrained layers is paid from its budget."""

    is_pretrained: bool

    def training(self, train: Problems, dev: Problems) -> Training[Lessons]:
        shipped = load_model(shipped_model())
        layers = shipped.config.backbone_layers if self.is_pretrained else 0
        config = replace(shipped.config, for_exams=True, second_opinion=False, backbone_layers=layers)
        lessons = Lessons(Data(list(train), [], list(dev)), config, shipped.vocabulary.pieces.scores)
        borrowed = Remembering(shipped.backbone) if self.is_pretrained and shipped.backbone else None
        return Training(lessons, lambda: TwoEncoderParser(config, lessons.vocabulary, borrowed), FOR_EXAMS)

    def run(self, plan: Plan) -> Record:
        training = self.training(problems_of(plan, "train"), problems_of(plan, "dev"))
        model, cost = training.run(plan, self.name)
        problems = problems_of(plan, plan.split)
        right = {
            problem.id: list(map(is_match, map(spelled, own), problem.forms))
            for problem, own in zip(problems, predictions(model, problems), strict=True)
        }
        outputs = set(training.lessons.vocabulary.outputs)
        words = (spelled(forms) for problem in problems for forms in problem.forms)
        writable = sum(all(word[:-1] in outputs for word in own if word.endswith("(")) for own in words)
        return {**cost, "right": for_every_row(plan, right), "writable": writable}


_COPYING, _POINTER = Parts(output="copynet", context="none"), Parts(context="none")
SETTINGS: tuple[Published | Ours, ...] = (
    Published("seq2seq", "Seq2Seq", Parts("none", "generator", "none", decoder_layers=2)),
    Published("attention", "with attention", Parts(output="generator", context="none")),
    Published("copying", "with copying", _COPYING),
    Published("pointer", "with the pointer-generator", _POINTER),
    Published("problem-copying", "Problem level, copying", _COPYING, is_problem_level=True),
    Published("problem-pointer", "Problem level, pointer-generator", _POINTER, is_problem_level=True),
    Published("no-gate", "Two encoders, no gate", Parts(context="words")),
    Published("state-gate", "hidden-state gate", Parts(context="gated states")),
    Published("word-gate", "word-level gate (Sun's model)", Parts()),
    Published("both-gates", "word-level gate on both", Parts(gates_sentence=True)),
    Ours("shipped", "The shipped setting", is_pretrained=True),
    Ours("not-pretrained", "without its pretrained layers", is_pretrained=False),
)
