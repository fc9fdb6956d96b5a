import pytest

from workings.evaluation.slips import trial
from workings.evaluation.slips_work import KINDS


@pytest.mark.parametrize("number", range(3 * len(KINDS)))
def test_a_planted_slip_is_the_only_line_flagged(number):
    found = trial(number)
    assert found.is_caught
    assert found.false_alarms == 0
    assert found.clean.finished
    assert not found.slipped.finished
