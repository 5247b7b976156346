import json
import re

from systems.clash.order import STEPS
from tests.docs.pages import blocks, page


def test_the_case_gives_the_result_shown(spiritboard, tmp_path):
    case, result = blocks(page("clash.md"))
    (tmp_path / "case.json").write_text(case.text, encoding="utf-8")
    ran = spiritboard("clash", tmp_path / "case.json", "--json")
    assert (ran.status, ran.err, ran.json) == (0, "", json.loads(result.text))


def test_the_steps_are_those_that_the_command_explains(catalog):
    steps = re.findall(r"^(\d+)\. \*\*(.+?)\.?\*\*", page("clash.md"), re.MULTILINE)
    assert steps == [(str(number), catalog.texts["en"][f"step.{number}"]) for number in STEPS]
