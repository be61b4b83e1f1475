"""Benchmarks are run by hand, so nothing else would notice that one no longer loads."""

import importlib
from pathlib import Path

import pytest

NAMES = sorted(path.stem for path in Path(__file__).with_name("benchmarks").glob("[a-z]*.py"))


@pytest.mark.parametrize("name", NAMES)
def test_it_loads_and_says_what_it_measures(name):
    assert importlib.import_module(f"tests.benchmarks.{name}").__doc__
