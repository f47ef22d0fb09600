import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
TEXTS = {page: page.read_text(encoding="utf-8") for page in PAGES}


@pytest.mark.parametrize("page", [p for p in PAGES if ">>> " in TEXTS[p]], ids=lambda p: p.name)
def test_the_python_examples_run_as_shown(page, monkeypatch):
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert failed == 0 < attempted


def test_every_link_leads_to_a_file():
    links = [
        page.parent / target
        for page, text in TEXTS.items()
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", text)
    ]
    assert links
    assert [link for link in links if not link.exists()] == []
