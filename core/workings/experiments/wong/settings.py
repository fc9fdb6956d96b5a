"""The rows of Wong's Tables 2 and 3."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from workings.experiments.pairs import Pair, PairLessons, Words
from workings.experiments.running import Plan, Record, Setting, Training
from workings.experiments.variants import Parts, Variant
from workings.experiments.wong.bleu import bleu
from workings.experiments.wong.marking import is_right
from workings.experiments.wong.numbers import in_digits, joined
from workings.experiments.wong.problems import augmented, pair_of
from workings.experiments.wong.similarity import Similarity
from workings.parser.config import PAPER
from workings.parser.model import TwoEncoderParser
from workings.training.loop import Schedule

_CORPUS = "dolphin18k"
_SIZES = replace(PAPER, embedding=100, hidden=128, decoder=128, dropout=0.2)  # its smallest size, to suit the budget
_PARTS = Parts("luong", "generator", "none", decoder_layers=2)
_SCHEDULE = Schedule(batch_size=32)


@dataclass(frozen=True)
class Seq2Seq(Setting):
    digits: bool = False
    augments: bool = False
    beam: int = 1

    def training(self, train: Sequence[Pair], dev: Sequence[Pair]) -> Training[PairLessons]:
        train = list(augmented(train, _SCHEDULE.seed)) if self.augments else train
        dev = self._spelled(dev)
        lessons = PairLessons(self._spelled(train), dev, copies=False)

        def merit(model: TwoEncoderParser) -> float:
            return bleu(lessons.written(model, dev), [each.target for each in dev]).value

        return Training(lessons, lambda: Variant(_SIZES, lessons.vocabulary, _PARTS), _SCHEDULE, merit)

    def run(self, plan: Plan) -> Record:
        training = self.training(_with_equations(plan, "train"), _with_equations(plan, "dev"))
        model, cost = training.run(plan, self.shares or self.name)
        outputs = training.lessons.written(model, self._spelled(_pairs(plan, plan.split)), self.beam)
        return {**cost, **_marked(plan, list(map(joined, outputs)) if self.digits else outputs)}

    def _spelled(self, pairs: Sequence[Pair]) -> Sequence[Pair]:
        if not self.digits:
            return pairs
        return [replace(each, source=in_digits(each.source), target=in_digits(each.target)) for each in pairs]


@dataclass(frozen=True)
class Nearest(Setting):
    def run(self, plan: Plan) -> Record:
        baseline = Similarity(_with_equations(plan, "train"))
        return _marked(plan, [baseline.written(each.source) for each in _pairs(plan, plan.split)])


@dataclass(frozen=True)
class Gold(Setting):
    """The corpus's own equations, which show how much the measure allows."""

    def run(self, plan: Plan) -> Record:
        return _marked(plan, [each.target for each in _pairs(plan, plan.split)])


def _pairs(plan: Plan, split: str) -> list[Pair]:
    return [pair_of(row) for row in plan.rows(_CORPUS, split)]


def _with_equations(plan: Plan, split: str) -> list[Pair]:
    return [each for each in _pairs(plan, split) if each.target]


def _marked(plan: Plan, outputs: Sequence[Words]) -> Record:
    rows = plan.rows(_CORPUS, plan.split)
    return {
        "right": [is_right(output, row["answers"]) for output, row in zip(outputs, rows, strict=True)],
        "outputs": outputs,
        "references": [each.target for each in _pairs(plan, plan.split)],
    }


SETTINGS: tuple[Seq2Seq | Nearest | Gold, ...] = (
    Nearest("similarity", "Most similar problem"),
    Seq2Seq("words", "Seq2seq, numbers as words"),
    Seq2Seq("digits", "numbers as digits", digits=True),
    Seq2Seq("augmented", "plus augmentation", digits=True, augments=True),
    Seq2Seq("beam", "plus a beam of 5", digits=True, augments=True, beam=5, shares="augmented"),
    Gold("gold", "The published equations"),
)
