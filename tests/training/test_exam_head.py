import random

import pytest
import torch

from workings.evaluation.sentences import accuracy
from workings.logic.exams.ordering import as_a_set
from workings.notation.sentences import split
from workings.parser.config import ModelConfig
from workings.parser.devices import CPU
from workings.parser.model import TwoEncoderParser
from workings.parser.parser import Parser
from workings.parser.vocabulary import Vocabulary
from workings.parser.weights import EXAM_HEAD, ModelError, load_model, save_model
from workings.training.data import Data
from workings.training.exams import drawn_problems, exam_label
from workings.training.families import draw, read_families
from workings.training.loop import Schedule
from workings.training.remembering import Remembering
from workings.training.trainer import Trainer
from workings.training.triaging import fit_triage

TINY = ModelConfig(24, 16, 32, 16, 0.0, backbone_layers=1, backbone_width=32)
STORY = split("Ann has 3 figs. How many figs has she?")


def problems(letters):
    return [
        exam_label(letter, f"已知{kind}${letter}$，求其焦点.", [f"{name}({letter})", f"Find(Focus({letter}))"])
        for letter in letters
        for kind, name in (("椭圆", "Ellipse"), ("抛物线", "Parabola"))
    ]


@pytest.fixture
def lender():
    torch.manual_seed(0)
    return TwoEncoderParser(TINY, Vocabulary([], pieces={"椭圆": -1.0, "抛物线": -1.0})).eval()


def test_remembered_passages_are_read_as_the_backbone_reads_them(lender, tmp_path):
    pieces = torch.tensor([[1, 4, 5, 2], [1, 5, 2, 0]])
    first, second = Remembering(lender.backbone), Remembering(torch.nn.Identity())
    first(pieces[1:, :3])
    read = first.train()(pieces)
    assert torch.allclose(read[pieces > 0], lender.backbone(pieces)[pieces > 0], atol=5e-3)
    first.save(tmp_path / "passages.pt")
    second.load(tmp_path / "passages.pt")
    assert torch.equal(second(pieces), read)


def test_a_second_head_learns_exams_and_leaves_the_first_as_it_was(lender, tmp_path):
    save_model(lender, tmp_path / "whole")
    before = {name: each.clone() for name, each in lender.state_dict().items()}
    data = Data(problems("CDGHKLMW") * 3, [], problems("T"))
    schedule = Schedule(epochs=12, batch_size=6, learning_rate=0.02)
    trainer = Trainer(data, lender, schedule, tmp_path, CPU, Remembering(lender.backbone))
    while not trainer.is_done:
        trainer.run_epoch()
    assert all(torch.equal(each, before[name]) for name, each in lender.state_dict().items())
    assert accuracy(load_model(tmp_path / "model", lender), data.held_out).problems == 100

    fit_triage(data.real, [STORY] * 5).save(tmp_path / "model")
    (tmp_path / "model").rename(tmp_path / "whole" / EXAM_HEAD)
    parser, exam = Parser(tmp_path / "whole", "cpu"), data.held_out[0].sentences
    assert (parser.parse(exam).is_exam, parser.parse(STORY).is_exam) == (True, False)
    assert parser.parse(exam, as_exam=False).other_head > 0.5
    (tmp_path / "whole" / EXAM_HEAD / "triage.json").write_text("{")
    with pytest.raises(ModelError, match="damaged"):
        Parser(tmp_path / "whole", "cpu")


def test_readings_are_compared_in_any_order_but_with_their_roles():
    def read(forms):
        return as_a_set(exam_label("", "直线$l$交圆$C$于$A$、$B$两点", [forms]).forms[0])

    label = read("IsLine(l); Intersection(l, C) = List(A, B); On(A, C)")
    assert read("On(A, C); List(B, A) = Intersection(C, l); IsLine(l)") == label
    assert read("IsLine(l); Intersection(l, C) = List(A, B); On(C, A)") != label


def test_every_exam_family_yields_forms_that_fit_its_text(resources):
    chance, barren = random.Random(0), []
    for family in read_families(resources / "families" / "exams"):
        drafts = (draw(family, chance) for _ in range(6))
        barren += [] if any(fits(each) for each in drafts) else [family.name]
    assert barren == []
    assert len(list(drawn_problems(resources / "families", 100, seed=0))) >= 90


def fits(draft):
    try:
        return exam_label("", draft.text, draft.forms)
    except ValueError:
        return None
