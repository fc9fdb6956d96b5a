import ast
import re
import symtable
from pathlib import Path
from string import Formatter

import polib
import pytest

from workings import catalogs
from workings.languages import CHINESE, catalog, catalog_folder

REPOSITORY = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def messages():
    return catalogs.extracted()


def slots(text):
    return {(name, style) for _words, name, style, _conversion in Formatter().parse(text) if name is not None}


def test_every_message_is_translated_and_none_is_obsolete(messages):
    """`python -m workings.catalogs --update` makes room for the new ones."""
    assert {"Combine like terms.", "the speed of {0}", "&File"} <= messages.keys()
    assert messages.keys() ^ catalog(CHINESE).keys() == set()


def test_a_translation_has_the_slots_of_its_message():
    assert [text for text, own in catalog(CHINESE).items() if slots(text) != slots(own)] == []


def test_a_translation_keeps_file_patterns_and_has_a_menu_key_where_its_message_does():
    def kept(text):
        return re.findall(r"\*\.\w+", text), text.count("&")

    assert [text for text, own in catalog(CHINESE).items() if kept(text) != kept(own)] == []


def test_chinese_is_followed_by_full_width_punctuation():
    assert [own for own in catalog(CHINESE).values() if re.search(r"[\u4e00-\u9fff][,.:;?!](?!\w)", own)] == []


def translates_on_import(node):
    if isinstance(node, ast.FunctionDef | ast.Lambda):
        return False
    is_translation = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "_"
    return is_translation or any(map(translates_on_import, ast.iter_child_nodes(node)))


def hides_the_translator(source):
    """As `start, _ = span` does, in a function that goes on to call `_`."""
    scopes = [symtable.symtable(source, "source", "exec")]
    for scope in scopes:
        scopes += scope.get_children()
    named = (scope.lookup("_") for scope in scopes if "_" in scope.get_identifiers())
    return any(each.is_assigned() and each.is_referenced() for each in named)


@pytest.fixture(scope="module")
def sources(messages):
    paths = {source for _area, source in messages.values()}
    return {each: (REPOSITORY / each).read_text(encoding="utf-8") for each in paths}


def test_no_table_is_translated_before_the_language_is_known(sources):
    assert translates_on_import(ast.parse("TABLE = {1: _('one')}"))
    assert [path for path, source in sources.items() if translates_on_import(ast.parse(source))] == []


def test_no_variable_hides_the_translator(sources):
    assert hides_the_translator("def f(span):\n    start, _ = span\n    return _('one')")
    assert [path for path, source in sources.items() if hides_the_translator(source)] == []


def test_the_command_lists_what_is_missing_and_obsolete_and_updates_the_files(tmp_path, capsys):
    for path in catalog_folder(CHINESE).glob("*.po"):
        text = path.read_text(encoding="utf-8").replace('msgid "Quit"', 'msgid "Leave"')
        (tmp_path / path.name).write_text(text, encoding="utf-8")
    assert catalogs.main(["--update"], tmp_path) == 1
    assert {"missing from app.po: Quit", "obsolete: Leave → 退出"} <= set(capsys.readouterr().out.splitlines())
    updated = polib.pofile(str(tmp_path / "app.po"))
    assert (updated.find("Quit").msgstr, updated.find("Leave"), updated.find("&File").msgstr) == ("", None, "文件(&F)")
