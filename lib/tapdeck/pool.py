"""Things that come and go. All are made at the start, so that `step` need not allocate."""


class Thing:
    """What the fields mean is up to the game. Set `alive` to False to give it back to the pool."""

    def __init__(self) -> None:
        self.alive = False
        self.x = 0
        self.y = 0
        self.kind = 0
        self.dx = 0
        self.dy = 0
        self.age = 0


class Pool:
    """Go through `things`, and pass over those that are not `alive`."""

    def __init__(self, size: int) -> None:
        self.things = [Thing() for _ in range(size)]
        self._spare = Thing()

    def add(self, x: int, y: int, kind: int = 0, dx: int = 0, dy: int = 0) -> Thing:
        """Use the first free thing. If there is none, the newcomer is left out and is not `alive`."""
        for thing in self.things:
            if not thing.alive:
                thing.alive = True
                break
        else:
            thing = self._spare
        thing.x = x
        thing.y = y
        thing.kind = kind
        thing.dx = dx
        thing.dy = dy
        thing.age = 0
        return thing

    def step(self, life_steps: int = 0) -> None:
        """Move each thing by its `dx` and `dy` and age it. Those that reach `life_steps`, if given, go."""
        for thing in self.things:
            if thing.alive:
                thing.x += thing.dx
                thing.y += thing.dy
                thing.age += 1
                thing.alive = thing.age != life_steps
