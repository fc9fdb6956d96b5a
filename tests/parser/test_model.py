"""The mathematics of the model, on tiny seeded ones."""

import pytest
import torch

from workings.logic.printer import show
from workings.logic.sequence import flatten
from workings.notation.sentences import split
from workings.parser.batches import collate
from workings.parser.config import PAPER
from workings.parser.devices import CPU
from workings.parser.encoders import BiLSTM
from workings.parser.examples import Encoder, with_target
from workings.parser.grammar import Slots, follow
from workings.parser.parser import parse
from workings.parser.search import search
from workings.parser.vocabulary import END
from workings.training.labels import label

PROBLEMS = {
    "Ann has 3 figs. Tom has 5 more figs than she has. How many has Tom?": [
        "Amount(Ann figs) = 3",
        "Amount(Tom figs) = Amount(Ann figs) + 5",
        "Find(Amount(Tom figs))",
    ],
    "Solve 2x + 1 = 7 for x.": ["Holds(F1); Find(Unknowns)"],
    "Factor x^2 - 9.": ["Find(Factored(F1))"],
}


def examples(model, problems):
    labelled = [label("", text, forms) for text, forms in problems.items()]
    return [
        with_target(encoder.sentence(n), forms, model.vocabulary)
        for each in labelled
        for encoder in [Encoder(each.sentences, model.vocabulary, model.config)]
        for n, forms in enumerate(each.forms)
    ]


def trained(model, problems, steps=150):
    batch = collate(examples(model, problems), CPU)
    optimizer = torch.optim.Adam(model.parameters(), lr=0.01)
    for _ in range(steps):
        optimizer.zero_grad()
        model.losses(batch).mean().backward()
        optimizer.step()
    return model


def read(model, text):
    return [show(each.readings[0].forms) for each in parse(model, [split(text)], width=1)[0]]


def test_the_output_distribution_and_both_attentions_sum_to_one(tiny_model, config):
    model = tiny_model(PROBLEMS, config)
    batch = collate(examples(model, PROBLEMS), CPU)
    output = model(batch)
    ones = torch.ones(batch.target.shape)
    torch.testing.assert_close(output.probabilities.sum(-1), ones)
    torch.testing.assert_close(output.source_weights.sum(-1), ones)
    torch.testing.assert_close(output.context_weights.sum(-1), ones * batch.context.present.any(1, keepdim=True))


def test_the_papers_setting_copies_by_equations_15_to_19(tiny_model):
    model = tiny_model(PROBLEMS, PAPER)
    example = examples(model, PROBLEMS)[1]
    choices = []
    model.output.generates.register_forward_hook(lambda _module, _input, choice: choices.append(choice))
    output = model(collate([example], CPU))
    copying = 1 - torch.sigmoid(choices[0][0, :, 0])
    torch.testing.assert_close(output.copy[0], copying)
    for symbol in range(len(model.vocabulary.symbols), len(example.symbols)):
        attended = output.source_weights[0][:, example.source.symbols == symbol].sum(-1)  # zero for a context word
        torch.testing.assert_close(output.probabilities[0, :, symbol], copying * attended)


def test_padding_changes_nothing(tiny_model, config):
    model = tiny_model(PROBLEMS, config)
    each = examples(model, PROBLEMS)
    alone = torch.cat([model.losses(collate([example], CPU)) for example in each])
    torch.testing.assert_close(model.losses(collate(each, CPU)), alone)


def test_the_encoder_agrees_with_torchs_packed_bidirectional_lstm():
    torch.manual_seed(0)
    ours, theirs = BiLSTM(4, 3), torch.nn.LSTM(4, 3, batch_first=True, bidirectional=True)
    theirs.load_state_dict(
        ours.rightward.state_dict() | {f"{k}_reverse": v for k, v in ours.leftward.state_dict().items()}
    )
    words, lengths = torch.randn(3, 5, 4), torch.tensor([5, 3, 1])
    present = torch.arange(5) < lengths[:, None]
    states, summary = ours(words, present)
    packed, (last, _) = theirs(torch.nn.utils.rnn.pack_padded_sequence(words, lengths, batch_first=True))
    torch.testing.assert_close(states * present[..., None], torch.nn.utils.rnn.pad_packed_sequence(packed, True)[0])
    torch.testing.assert_close(summary, torch.cat([last[1], last[0]], -1))  # equation 8


def test_equal_context_words_tie_in_the_paper_but_not_with_states(tiny_model, config):
    text = "Ann saw Tom and later Ann left. Who left?"
    model = tiny_model([text], config)
    example = examples(model, {text: ["", ""]})[1]
    weights = model(collate([example], CPU)).context_weights[0, 0].tolist()
    assert (weights[0] == pytest.approx(weights[5], rel=1e-5)) == (not config.context_states)


def greedy(model, example):
    encoded, state = model.encode(collate([example], CPU))
    chosen, symbol, slots, score = [], END, Slots(), 0.0
    while True:
        step = (torch.tensor([[each]]) for each in (symbol, slots.sort_id, slots.parent))
        output, state = model.decode(encoded, state, *step)
        probability, best = output.probabilities[0, 0].max(0)
        symbol, score = int(best), score + probability.log().item()
        if symbol == END:
            return chosen, score
        chosen.append(example.symbols[symbol])
        slots = follow(slots, chosen[-1], symbol)


def test_a_beam_of_one_is_greedy_search(tiny_model):
    model = trained(tiny_model(PROBLEMS), PROBLEMS, steps=25)  # half trained, so that the choices are close
    each = examples(model, PROBLEMS)
    for example, (reading,) in zip(each, search(model, each, width=1)[0], strict=True):
        symbols, score = greedy(model, example)
        assert symbols
        assert flatten(reading.forms) == symbols
        assert reading.log_probability == pytest.approx(score, abs=1e-4)


def test_each_reading_has_the_score_and_attention_of_its_own_path(tiny_model):
    model = trained(tiny_model(PROBLEMS), PROBLEMS, steps=25)
    each = examples(model, PROBLEMS)
    for example, readings in zip(each, search(model, each, width=4)[0], strict=True):
        assert len(readings) > 1
        for reading in (reading for reading in readings if reading.forms):
            batch = collate([with_target(example, reading.forms, model.vocabulary)], CPU)
            assert reading.log_probability == pytest.approx(-model.losses(batch).item(), abs=1e-3)
            torch.testing.assert_close(torch.tensor(reading.source_weights), model(batch).source_weights[0, :-1])


@pytest.mark.parametrize("seed", range(4))
def test_with_the_grammar_even_an_untrained_model_writes_well_formed_forms(tiny_model, seed):
    model = tiny_model(PROBLEMS, seed=seed)
    model.output.generate[-1].bias.data[END] = -20  # so that it rambles up to the length limit
    model.output.generates.bias.data[0] = 5
    for parses in parse(model, [split(text) for text in (*PROBLEMS, "2 + 2")], width=2):
        assert all(each.readings and each.readings[0].forms for each in parses)


def test_an_unseen_formula_is_copied(tiny_model, config):
    verbs = {"Factor": ["Find(Factored(F1))"], "Expand": ["Find(Expanded(F1))"]}
    lessons = {f"{verb} {formula}.": forms for verb, forms in verbs.items() for formula in ("x^2 - 9", "3(y + 1)")}
    model = trained(tiny_model(lessons, config), lessons)
    assert read(model, "Factor 6z^3 - 54z.") == ["Find(Factored({6z^3 - 54z}))"]


def test_a_tiny_model_learns_what_only_the_context_can_tell(tiny_model, config):
    lessons = {
        "I am factoring today. Try x^2 - 9.": ["", "Find(Factored(F1))"],
        "I am expanding today. Try x^2 - 9.": ["", "Find(Expanded(F1))"],
    }
    model = trained(tiny_model(lessons, config), lessons)
    assert [read(model, text)[1] for text in lessons] == ["Find(Factored({x^2 - 9}))", "Find(Expanded({x^2 - 9}))"]


@pytest.mark.parametrize("from_context", [True, False])
def test_a_pronoun_can_be_resolved_only_by_copying_from_the_context(tiny_model, from_context):
    lessons = {f"{name} is here. She is 9.": ["", f"Age({name}) = 9"] for name in ("Ann", "Mia", "Zoe")}
    model = trained(tiny_model(lessons, copy_from_context=from_context), lessons)
    assert (read(model, "Wilhelmina is here. She is 70.")[1] == "Equals(Age(Wilhelmina), 70)") == from_context


def test_a_formulas_letters_are_tokens_only_with_the_switch(tiny_model, config):
    model = tiny_model(PROBLEMS, config)
    example = Encoder(split("Solve 2p + q = 7"), model.vocabulary, model.config).sentence(0)
    texts = [token.text for token in example.source.tokens]
    assert texts == ["Solve", "2p + q = 7", *(["p", "q"] if config.formula_letters else [])]
