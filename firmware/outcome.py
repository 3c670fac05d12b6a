"""How a run ended, as plain data that outlives its game."""


class Outcome:
    def __init__(self, heading: str, summary: "list[tuple[str, int]]", marks: bytes, tape: str) -> None:
        self.heading = heading  # the share text's first line
        self.summary = summary
        self.marks = marks
        self.tape = tape  # empty if the run did not fit the recorder
        self.title = "Daily Stacker"
        self.new_best = False
        self.over = True  # False if the player quit from the pause screen
        self.trace = b""
