import random

import pytest

from workings.training.calibrating import Case, fit
from workings.tutoring.confidence import chance


def test_the_fit_recovers_the_weights_that_made_the_cases():
    draw, truth = random.Random(0), {"always": 0.5, "support": 1.5, "noise": 0.0}
    signals = [{"always": 1, "support": draw.gauss(0, 1), "noise": draw.gauss(0, 1)} for _ in range(4000)]
    cases = [Case("story", each, draw.random() < chance(each, truth)) for each in signals]
    assert fit(cases) == pytest.approx(truth, abs=0.12)
