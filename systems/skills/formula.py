"""Arithmetic over named numbers, without `eval`."""

import ast
import functools
import math
import operator
from collections.abc import Callable, Mapping
from fractions import Fraction

from components.terms import Element

LONGEST_FORMULA = 200
LAND_VARIABLES = {f"{element}_lands": element for element in Element}

_OPERATIONS: dict[type[ast.operator], Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: lambda a, b: a / b if b else Fraction(0),  # a count of lands may well be 0
}


class FormulaError(ValueError):
    pass


def evaluate(formula: str, variables: Mapping[str, int]) -> int:
    """Exact, then rounded down."""
    return math.floor(_value(_parse(formula), variables))


@functools.lru_cache(maxsize=1024)
def _parse(formula: str) -> ast.expr:
    if len(formula) > LONGEST_FORMULA:
        raise FormulaError(f"a formula has at most {LONGEST_FORMULA} characters")
    try:
        return ast.parse(formula.strip(), mode="eval").body
    except (SyntaxError, ValueError):
        raise FormulaError(f"'{formula}' is not a formula") from None


def _value(node: ast.expr, variables: Mapping[str, int]) -> Fraction:
    match node:
        case ast.Constant(value=number) if type(number) in (int, float) and abs(float(str(number))) < 1e9:
            return Fraction(str(number))
        case ast.Name(id=name) if name in variables:
            return Fraction(variables[name])
        case ast.Name(id=name):
            raise FormulaError(f"unknown name '{name}'; a formula may use {', '.join(variables)}")
        case ast.Attribute(value=ast.Name(id=owner), attr=figure):
            return _value(ast.Name(f"{owner}.{figure}"), variables)
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_value(operand, variables)
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATIONS:
            return _OPERATIONS[type(op)](_value(left, variables), _value(right, variables))
    raise FormulaError("a formula may hold only names, numbers below a billion, + - * / and brackets")
