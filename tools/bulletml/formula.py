"""BulletML's arithmetic, kept as a sum of terms so that it can be written out in its simplest form:
"(3 + $rank * 6) * 2" becomes "6 + rank * 4"."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from .document import Element, Problem

HIGHEST_RANK = 3  # of the game's difficulties; BulletML's is 1
MAX_LENGTH = 200  # of a formula in the game
RANGES = {"rank": HIGHEST_RANK, "random": 1}


def decimal(value: Fraction) -> str | None:
    """None unless six places hold it exactly."""
    return f"{float(value):.6f}".rstrip("0").rstrip(".") if 10**6 % value.denominator == 0 else None


def product_text(name: str, factor: Fraction) -> str:
    """With any division last, so that a result which should be whole is."""
    plain = decimal(factor)
    if plain:
        return plain if not name else name if factor == 1 else f"{name} * {plain}"
    if factor.denominator > 10**6:
        return product_text(name, round(factor, 6))
    return f"{product_text(name, Fraction(factor.numerator))} / {factor.denominator}"


@dataclass(frozen=True)
class Formula:
    constant: Fraction = Fraction(0)
    terms: tuple[tuple[str, Fraction], ...] = ()  # each some text and its factor

    @staticmethod
    def of(text: str) -> "Formula":
        return Formula(terms=((text, Fraction(1)),))

    def __add__(self, other: "Formula") -> "Formula":
        terms = list(self.terms)
        for name, factor in other.terms:
            names = [each for each, _ in terms]
            if name in names and "random" not in name:  # no two draws are alike
                terms[names.index(name)] = (name, terms[names.index(name)][1] + factor)
            else:
                terms.append((name, factor))
        return Formula(self.constant + other.constant, tuple(term for term in terms if term[1]))

    def plus(self, amount: int) -> "Formula":
        return Formula(self.constant + amount, self.terms)

    def scaled(self, by: Fraction | int) -> "Formula":
        return Formula(self.constant * by,
                       tuple((name, factor * by) for name, factor in self.terms if by))

    def __mul__(self, other: "Formula") -> "Formula":
        if not other.terms:
            return self.scaled(other.constant)
        if not self.terms:
            return other.scaled(self.constant)
        return Formula.of(f"{self.bracketed()} * {other.bracketed()}")

    def __truediv__(self, other: "Formula") -> "Formula":
        if not other.terms:
            return self.scaled(1 / other.constant)
        return Formula.of(f"{self.bracketed()} / {other.bracketed()}")

    def __mod__(self, other: "Formula") -> "Formula":
        if not self.terms and not other.terms:
            return Formula(self.constant % other.constant)
        return Formula.of(f"({self.bracketed()} % {other.bracketed()})")

    def bounds(self) -> tuple[float, float]:
        if any(name not in RANGES for name, _ in self.terms):
            return -math.inf, math.inf
        ends = [factor * RANGES[name] for name, factor in self.terms]
        return (float(self.constant + sum(end for end in ends if end < 0)),
                float(self.constant + sum(end for end in ends if end > 0)))

    def floor(self) -> "Formula":
        if not self.terms:
            return Formula(Fraction(math.floor(self.constant)))
        is_whole = self.constant.denominator == 1 and all(
            name == "rank" and factor.denominator == 1 for name, factor in self.terms)
        return self if is_whole else Formula.of(f"floor({self})")

    def bracketed(self) -> str:
        bare, count = str(self), 1
        while count:
            bare, count = re.subn(r"\([^()]*\)", "x", bare)
        return str(self) if re.fullmatch(r"[\w.]+", bare) else f"({self})"

    def __str__(self) -> str:
        parts = [("", self.constant)] if self.constant or not self.terms else []
        text = "".join(f" {'-' if factor < 0 else '+'} {product_text(name, abs(factor))}"
                       for name, factor in parts + list(self.terms))
        return text[3:] if text[1] == "+" else "-" + text[3:]

    def to_json(self, line: int) -> int | float | str:
        text = str(self)
        if len(text) > MAX_LENGTH:
            raise Problem(line, f"this makes a formula of more than {MAX_LENGTH} characters")
        if re.fullmatch(r"-?[\d.]+", text):
            return float(text) if "." in text else int(text)
        return text


# Gives the value of $1, $2 and so on.
Arguments = Callable[[int], Formula]


class Reader:
    def __init__(self, element: Element, arguments: Arguments) -> None:
        self.element = element
        self.arguments = arguments
        if len(element.text.strip()) > MAX_LENGTH:
            raise Problem(element.line, f"expected a formula of at most {MAX_LENGTH} characters")
        self.words: list[str] = re.findall(r"\d+\.?\d*|\.\d+|\$?\w+|\S", element.text, re.ASCII)

    def problem(self, expected: str) -> Problem:
        found = f'"{self.words[0]}"' if self.words else "the end"
        return Problem(self.element.line, f"<{self.element.name}>: expected {expected} at {found}")

    def take(self, *signs: str) -> str:
        return self.words.pop(0) if self.words and self.words[0] in signs else ""

    def factor(self) -> Formula:
        if sign := self.take("-", "+"):
            return self.factor().scaled(-1 if sign == "-" else 1)
        if self.take("("):
            inner = self.sum()
            if not self.take(")"):
                raise self.problem('")"')
            return inner
        if self.take("$rank"):
            return Formula.of("rank").scaled(Fraction(1, HIGHEST_RANK))
        if self.take("$rand"):
            return Formula.of("random")
        if self.words and re.fullmatch(r"\$[1-9]", self.words[0]):
            return self.arguments(int(self.words.pop(0)[1:]))
        if self.words and re.match(r"\.?[0-9]", self.words[0]):
            return Formula(Fraction(self.words.pop(0)))
        raise self.problem("a number, $rank, $rand or $1 to $9")

    def product(self) -> Formula:
        value = self.factor()
        while sign := self.take("*", "/", "%"):
            other = self.factor()
            if sign != "*" and other == Formula():
                raise Problem(self.element.line, f"<{self.element.name}> divides by zero")
            value = {"*": value.__mul__, "/": value.__truediv__, "%": value.__mod__}[sign](other)
        return value

    def sum(self) -> Formula:
        value = self.product()
        while sign := self.take("+", "-"):
            value += self.product().scaled(-1 if sign == "-" else 1)
        return value


def read(element: Element, arguments: Arguments) -> Formula:
    reader = Reader(element, arguments)
    value = reader.sum()
    if reader.words:
        raise reader.problem("one of + - * / %")
    return value
