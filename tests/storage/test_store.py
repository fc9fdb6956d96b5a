import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from workings.storage.corrections import Correction
from workings.storage.settings import Settings
from workings.storage.store import FILE_NAME, Store

FORMAT_1 = Path(__file__).parent / "format_1.sqlite3"
OPEN = "import sys, pathlib; from workings.storage.store import *; folder = pathlib.Path(sys.argv[1])\n"
CORRECTION = Correction("Bo has 5 figs.", 0, ((0, 14),), ("Equals(Amount(@0:2), @7:8)",), ("Equals(Amount(Bo), 5)",))


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "数据 folder")) as store:
        assert store.notice == ""
        yield store


def child(code, folder, *arguments):
    command = [sys.executable, "-u", "-c", OPEN + code, str(folder), *arguments]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def texts(store, search=""):
    return [each.text for each in store.history.page(search, limit=100_000)]


def test_a_problem_solved_again_moves_to_the_top(store):
    for text, answer in [("a", "1"), ("b", "2"), ("a", "3")]:
        store.history.add(text, "solved", answer, True)
    assert [(each.text, each.answer_text) for each in store.history.page()] == [("a", "3"), ("b", "2")]
    store.history.delete(store.history.page()[0].id)
    assert texts(store) == ["b"]
    store.history.clear()
    assert store.history.count() == 0


PROBLEMS = ["小红有５个苹果", "Solve 2X + 3 = 9", "Take 20% off a_1", "Émile's half\ud83d"]


@pytest.mark.parametrize(
    ("search", "expected"),
    [("苹果", [0]), ("5个", [0]), ("2x+3", [1]), ("9 solve", [1]), ("%", [2]), ("_", [2]), ("éMILE'", [3]), ("梨", [])],
)
def test_search(store, search, expected):
    for number, text in enumerate(PROBLEMS):
        store.history.add(text, "solved", "ABCD"[number], True)
    assert ["ABCD".index(each.answer_text) for each in store.history.page(search)] == expected
    assert store.history.count(search) == len(expected)


def test_pages_of_a_long_history(store):
    rows = [(f"problem {n}", f"problem{n}") for n in range(20_000)]
    with closing(sqlite3.connect(store.folder / FILE_NAME)) as file, file:
        file.executemany("INSERT INTO history VALUES (NULL, ?, 'solved', '', 1, 0, ?)", rows)
    assert [each.text for each in store.history.page(offset=19_998)] == ["problem 1", "problem 0"]
    assert store.history.count("999") == sum("999" in text for text, _ in rows)


def test_two_windows_keep_each_others_settings(store):
    with closing(Store(store.folder)) as other:
        store.settings.change(theme="dark")
        assert other.settings.change(log_base="e") == Settings(theme="dark", log_base="e")


@pytest.mark.parametrize("wrong", [{"zoom": True}, {"zoom": "big"}, {"log_base": 10}, {"colour": "red"}])
def test_a_setting_keeps_its_type(store, wrong):
    with pytest.raises(ValueError, match="cannot be set"):
        store.settings.change(**wrong)


def test_a_garbled_row_costs_only_itself(store):
    store.corrections.add([CORRECTION])
    store.settings.change(zoom=150)
    with closing(sqlite3.connect(store.folder / FILE_NAME)) as file, file:
        file.execute("""INSERT INTO settings VALUES ('theme', '"sepia"'), ('numbers', '{'), ('later', '1')""")
        file.execute("INSERT INTO corrections VALUES (NULL, 'x', 0, '[[', '[]', '[]', 0)")
    assert (store.settings.load(), store.corrections.all()) == (Settings(zoom=150), (CORRECTION,))


def test_format_1_is_read(tmp_path):
    shutil.copy(FORMAT_1, tmp_path / FILE_NAME)
    with closing(Store(tmp_path)) as store:
        assert (store.notice, texts(store), texts(store, "苹果")) == (
            "",
            ["小红有5个苹果", "2x = 6"],
            ["小红有5个苹果"],
        )
        assert store.corrections.all() == (CORRECTION,)
        assert store.settings.load() == Settings(hints_only=True, log_base="e")


def patched(start, new):
    content = FORMAT_1.read_bytes()
    return content[:start] + new + content[start + len(new) :]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param(b"my shopping list" * 20, "damaged", id="text"),
        pytest.param(FORMAT_1.read_bytes()[:9000], "damaged", id="cut short"),
        pytest.param(patched(4096, b"\xff" * 64), "damaged", id="a bad page"),
        pytest.param(patched(68, b"Else"), "not a Workings file", id="another program's"),
        pytest.param(patched(60, (2).to_bytes(4)), "newer version", id="newer"),
    ],
)
def test_a_file_that_cannot_be_trusted_is_left_intact(tmp_path, content, cause):
    (tmp_path / FILE_NAME).write_bytes(content)
    with closing(Store(tmp_path)) as store:
        store.history.add("new", "solved", "", True)
        assert cause in store.notice
        assert texts(store) == ["new"]
    assert [(each.name, each.read_bytes()) for each in tmp_path.iterdir()] == [(FILE_NAME, content)]


def test_a_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    with closing(Store(tmp_path / "file" / "folder")) as store:
        assert "cannot write" in store.notice
        assert store.settings.change(zoom=120).zoom == 120


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_a_read_only_folder_is_still_read():
    code = """import locale, os  # Python's own files may be out of reach afterwards
os.geteuid() or os.seteuid(65534)  # nothing is read-only for root
store = Store(folder); store.history.add("new", "solved", "", True); print(store.history.count(), store.notice)"""
    with tempfile.TemporaryDirectory() as name:
        file = Path(shutil.copy(FORMAT_1, Path(name) / FILE_NAME))
        file.chmod(0o666)
        file.parent.chmod(0o555)
        said = child(code, name).communicate()[0]
        file.parent.chmod(0o700)
        assert said.startswith("3 I cannot write")
        assert file.read_bytes() == FORMAT_1.read_bytes()


@pytest.mark.skipif(os.name != "posix", reason="needs a limit on the size of files")
def test_a_full_disk_gives_a_message_and_changes_nothing(tmp_path):
    file = Path(shutil.copy(FORMAT_1, tmp_path / FILE_NAME))
    code = f"""import resource
store = Store(folder); resource.setrlimit(resource.RLIMIT_FSIZE, ({file.stat().st_size},) * 2)
try: store.history.add("long " * 20_000, "solved", "", True)
except StorageError as error: print(store.history.count(), error)"""
    said = child(code, tmp_path).communicate()[0]
    assert said.startswith("2 ") and "full" in said
    with closing(Store(tmp_path)) as store:
        assert (store.notice, store.history.count()) == ("", 2)


def test_a_kill_in_the_middle_of_a_write_loses_nothing(tmp_path):
    """The write is larger than SQLite's cache, so part of it is in the file when the process dies."""
    file = Path(shutil.copy(FORMAT_1, tmp_path / FILE_NAME))
    code = """import time; from workings.storage.database import Database
with Database(folder / FILE_NAME).writing() as connection:
    connection.execute("UPDATE history SET answer_text = zeroblob(4000000)"); print("midway"); time.sleep(60)"""
    with child(code, tmp_path) as writer:
        assert writer.stdout.readline() == "midway\n"
        writer.kill()
    assert file.stat().st_size > FORMAT_1.stat().st_size
    with closing(Store(tmp_path)) as store:
        assert (store.notice, [each.answer_text for each in store.history.page()]) == ("", ["5", "x = 3."])


def test_windows_that_start_and_write_together_lose_nothing(tmp_path):
    code = """store = Store(folder)
for n in range(25): store.history.add(f"{sys.argv[2]}{n}", "solved", "", True)
print(repr(store.notice))"""
    writers = [child(code, tmp_path, name) for name in "abc"]
    assert [each.communicate()[0] for each in writers] == ["''\n"] * 3
    with closing(Store(tmp_path)) as store:
        assert sorted(texts(store)) == sorted(f"{name}{n}" for name in "abc" for n in range(25))
