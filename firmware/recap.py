"""A run as it is shown and shared."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.ticket import Ticket


class Recap:
    def __init__(self, ticket: "Ticket") -> None:
        self.ticket = ticket
        self.title = ""
        self.heading = ""  # the share text's first line
        self.summary: "list[tuple[str, int]]" = []
        self.marks = b""
        self.footer = ""  # what the share text has after the marks
        self.medals: "tuple[int, ...]" = ()
        self.tape = ""  # empty if the run did not fit the recorder
        self.won = False
        self.new_best = False
        self.unseen = False  # so it has yet to be celebrated
