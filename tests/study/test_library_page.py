import doctest
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "library.md"


def test_the_examples_on_the_library_page_run_as_shown(monkeypatch):
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert failed == 0 < attempted
