"""The rule cases: one file a game in `cases`, and one table a case."""

from pathlib import Path

import pytest

from tests.support import cases_in, check_case


@pytest.mark.parametrize(("game", "case"), cases_in(Path(__file__).parent / "cases"))
def test_rule_case(game, case):
    check_case(game, case)
