"""How far written equations overlap the published ones."""

from collections.abc import Sequence

import numpy as np
from sacrebleu.metrics.bleu import BLEU

from workings.experiments.intervals import Estimate, estimate
from workings.experiments.pairs import Words

_ORDERS = 4


def bleu(outputs: Sequence[Words], references: Sequence[Words]) -> Estimate:
    """Corpus BLEU, over the problems that have a reference."""
    metric = BLEU(tokenize="none", effective_order=True)
    pairs = [(_line(output), _line(reference)) for output, reference in zip(outputs, references, strict=True)]
    scores = [metric.sentence_score(output, [reference]) for output, reference in pairs if reference]
    return estimate([(*each.counts, *each.totals, each.sys_len, each.ref_len) for each in scores], _corpus_score)


def _line(words: Words) -> str:
    return " ".join(word.replace(" ", "_") for word in words)


def _corpus_score(totals: np.ndarray) -> float:
    *counts, written, wanted = totals.astype(int).tolist()
    return BLEU.compute_bleu(counts[:_ORDERS], counts[_ORDERS:], written, wanted, smooth_method="exp").score
