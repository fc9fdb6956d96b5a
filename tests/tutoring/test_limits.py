import threading
from contextlib import closing

import pytest

from workings.tutoring.allowance import Allowance
from workings.tutoring.tutor import Tutor
from workings.tutoring.worker import Worker, WorkerError

ENDLESS = "x^7 y + y^6 z + z^5 = 11, y^7 z + z^6 x + x^5 = 13, z^7 x + x^6 y + y^5 = 17"


@pytest.fixture
def call():
    """Calls a method of a list that lives in a child with 100 MB."""
    worker = Worker("builtins:list", [0], megabytes=100)
    yield lambda *request, allowance=None: worker.call(
        *request, allowance=allowance or Allowance(60, threading.Event())
    )
    worker.kill()


def test_the_memory_limit_is_named_and_the_next_call_works(call):
    with pytest.raises(WorkerError, match="100 MB, the memory limit"):
        call("__imul__", 100_000_000)
    assert call("copy") == [0]


def test_memory_that_the_system_refuses(call):
    with pytest.raises(WorkerError, match="more memory"):
        call("__imul__", 2**61)


def test_an_error_in_a_worker_is_worded_and_its_traceback_logged(call, caplog):
    with pytest.raises(WorkerError, match=r"Something went wrong inside Workings \(IndexError\)"):
        call("pop", 5)
    assert "Traceback" in caplog.text and "pop index out of range" in caplog.text


def test_calls_share_the_time_of_one_text(call):
    with pytest.raises(WorkerError, match="20 seconds"):
        call("copy", allowance=Allowance(10, threading.Event(), spent=20))


@pytest.mark.parametrize(("spent", "named"), [(0, "10"), (9.99, "10"), (10, "20"), (10.01, "20")])
def test_of_two_limits_that_pass_together_the_earlier_is_named(spent, named):
    assert f"{named} seconds" in Allowance(10, threading.Event(), spent).objection(waited=10.02)


def test_endless_parts_share_one_limit_and_an_earlier_answer_is_kept():
    with closing(Tutor(time_limit=1.5)) as tutor:
        solution = tutor.solve(f"(a) 2 + 3\n(b) {ENDLESS}\n(c) {ENDLESS}\n(d) {ENDLESS}")
    assert (solution.answers, solution.sure) == (("5",), False)
    assert "1.5 seconds" in solution.message
    assert solution.answer_text.count("3 seconds, the time limit") == 2
