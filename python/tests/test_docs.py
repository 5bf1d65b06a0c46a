"""The examples of the docs print what they show."""

import doctest

import pytest
from samples import ROOT

import pavane


@pytest.mark.parametrize("page", ["docs/python.md", "python/README.md"])
def test_a_page(page, tmp_path, monkeypatch):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    # A fence would be taken for output.
    text = (ROOT / page).read_text(encoding="utf-8").replace("```", "\n")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(
        examples
    )
    assert failed == 0 < attempted


def test_the_package():
    failed, attempted = doctest.testmod(pavane)
    assert failed == 0 < attempted
