"""A request to play a build. docs/console.md explains the fields."""


class Run:
    def __init__(self, game: str, kind: str, value: int, ticker: str = "", back: str = "menu") -> None:
        self.game = game
        self.kind = kind
        self.value = value
        self.ticker = ticker
        self.back = back
        self.after = "result"
        self.card = True
        self.official = False
        self.note = "practice"
        self.best = game
        self.setup: "bytes | None" = None
        # Filled in on the way to the first step.
        self.seed = 0
        self.mods: "tuple[str, ...]" = ()
        self.words = ("", "", "")  # the card's title, pitch and controls
        self.stamp = ("", 0, 0)  # for sharing: the title, the rules version and the mods' bits
        self.following = ""  # where `load` goes next, if the card has been up already
        self.begun = False
