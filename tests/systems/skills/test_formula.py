import pytest

from systems.skills.formula import FormulaError, evaluate


@pytest.mark.parametrize(
    ("formula", "value"), [("(x + 1) * 10 - 5", 35), ("x / 2", 1), ("100 * 1.15", 115), ("-x", -3), ("1 / (x - 3)", 0)]
)
def test_arithmetic_is_exact_and_rounds_down(formula, value):
    assert evaluate(formula, {"x": 3}) == value


@pytest.mark.parametrize("formula", ["", "x +", "y", "2 ** 9", "abs(x)", "x.real", "'1'", "True", "1e99", "1+" * 200])
def test_anything_else_is_refused(formula):
    with pytest.raises(FormulaError):
        evaluate(formula, {"x": 3})
