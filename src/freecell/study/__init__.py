"""Surveys of many deals: running them, and reading, checking and reporting their files."""

from freecell.study.files import read_survey
from freecell.study.rows import Row
from freecell.study.summaries import Summary
from freecell.study.surveys import survey

__all__ = ["Row", "Summary", "read_survey", "survey"]
