"""One figure beside its target."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    what: str
    value: float
    unit: str
    target: float
    at_least: bool = False  # otherwise the target is a most
    timed: bool = False  # on this computer, so a miss is shown but fails nothing

    @property
    def ok(self) -> bool:
        return self.value >= self.target if self.at_least else self.value <= self.target

    def __str__(self) -> str:
        bound = "at least" if self.at_least else "at most"
        return f"{self.what}: {self.value:,} {self.unit}, and the target is {bound} {self.target:,g}"
