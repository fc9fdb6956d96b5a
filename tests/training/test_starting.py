import torch

from workings.notation.sentences import split
from workings.parser.config import ModelConfig
from workings.parser.model import TwoEncoderParser
from workings.parser.pieces import SPACE, Pieces, spellings
from workings.parser.vocabulary import Vocabulary
from workings.training.pretrained import pruned
from workings.training.starting import start_from

TINY = ModelConfig(embedding=8, hidden=4, decoder=8, attention=4)


def test_rows_follow_their_names_into_a_new_vocabulary():
    old = TwoEncoderParser(TINY, Vocabulary(["word:b", "word:c"], ["Find", "Equals"]))
    new = TwoEncoderParser(TINY, Vocabulary(["word:a", "word:b"], ["Equals", "Holds", "Find"]))
    start_from(new, old)
    assert torch.equal(new.words.weight[2], old.words.weight[1])
    assert torch.equal(new.symbols.weight[[0, 1, 3, 4]], old.symbols.weight[[0, 2, 1, 3]])
    assert torch.equal(new.parents.weight[12:16], old.parents.weight[4:8])
    assert torch.equal(new.output.generate[1].bias[3], old.output.generate[1].bias[1])
    assert torch.equal(new.bridge.weight, old.bridge.weight)


def test_a_word_is_cut_into_its_best_scoring_pieces():
    pieces = Pieces({SPACE + "wal": -2, "nut": -2, "s": -1, "nuts": -5, SPACE + "w": -1, "al": -4})
    assert pieces.cut(SPACE + "walnuts") == (SPACE + "wal", "nut", "s")
    assert pieces.cut("nut☃") == ("nut", "<unk>")


def test_pruning_keeps_single_letters_and_then_the_pieces_most_used():
    scores = {"a": -9.0, "fig": -1.0, "nut": -1.0, "yam": -1.0}
    assert list(pruned(scores, ["nut", "nut", "fig"], size=2)) == ["a", "nut"]


def test_the_pretrained_layers_see_where_numbers_repeat_but_not_what_they_are():
    def spelled(text):
        return list(spellings(split(text)))

    assert spelled("Add 47 to 85 and 47.") == spelled("Add 9 to 600 and 9.") != spelled("Add 9 to 600 and 8.")
