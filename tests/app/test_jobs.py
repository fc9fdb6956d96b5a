import threading

import pytest

from workings_app.jobs import JobRunner


@pytest.fixture
def runner(qapp):
    runner = JobRunner("test-runner")
    yield runner
    runner.close()


def held(job, result):
    """Start work that goes on until the returned event is set."""
    begun, release = threading.Event(), threading.Event()
    job.start(lambda: (begun.set(), release.wait(10), result)[-1])
    assert begun.wait(10)
    return release


def test_work_runs_in_the_background_and_reports_in_the_foreground(qtbot, runner):
    job, seen = runner.new_job(), []
    job.succeeded.connect(lambda worker: seen.append((worker, threading.current_thread())))
    with qtbot.waitSignal(job.succeeded):
        job.start(threading.current_thread)
    [(worker, receiver)] = seen
    assert worker is not threading.main_thread()
    assert receiver is threading.main_thread()
    assert not job.pending


def test_an_error_arrives_as_a_signal(qtbot, runner):
    job = runner.new_job()
    with qtbot.waitSignal(job.failed) as failure, qtbot.assertNotEmitted(job.succeeded):
        job.start(lambda: 1 / 0)
    assert isinstance(failure.args[0], ZeroDivisionError)


def test_only_the_latest_run_reports(qtbot, runner):
    job, results, ran = runner.new_job(), [], []
    job.succeeded.connect(results.append)
    release = held(job, "first")
    job.start(lambda: ran.append("second"))
    job.start(lambda: "third")
    release.set()
    qtbot.waitUntil(lambda: not job.pending)
    assert (results, ran) == (["third"], [])


def test_cancel_tells_running_work_from_waiting_work(runner):
    running, waiting = runner.new_job(), runner.new_job()
    release = held(running, None)
    waiting.start(lambda: None)
    assert (waiting.cancel(), running.cancel()) == (False, True)
    release.set()


def test_closing_ends_the_thread_and_drops_the_result(qtbot, runner):
    job = runner.new_job()
    with qtbot.assertNotEmitted(job.succeeded, wait=10):
        held(job, "late").set()
        runner.close()
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("test-runner")]


def test_a_job_that_is_started_after_closing_does_not_run(qapp):
    runner = JobRunner("late")
    job, ran = runner.new_job(), []
    runner.close()
    job.start(lambda: ran.append(True))
    assert (ran, job.pending) == ([], False)
