"""Two keypad queues as one, for a board whose buttons are not all wired the same way."""

from keypad import Event, EventQueue


class MergedKeys:
    """A queue that is also its own event. The second queue's keys are numbered from `base`."""

    def __init__(self, first: EventQueue, second: EventQueue, base: int) -> None:
        self._queues = (first, second)
        self._heads = (Event(), Event())
        self._waiting = [False, False]
        self._base = base
        self.overflowed = self.pressed = False
        self.key_number = self.timestamp = 0

    def get_into(self, event: "MergedKeys") -> bool:
        waiting = self._waiting
        heads = self._heads
        for side in range(2):
            waiting[side] = waiting[side] or self._queues[side].get_into(heads[side])
            self.overflowed = self.overflowed or self._queues[side].overflowed
        side = 0 if waiting[0] else 1
        if waiting[0] and waiting[1] and heads[1].timestamp - heads[0].timestamp & 1 << 28:
            side = 1
        if not waiting[side]:
            return False
        waiting[side] = False
        event.key_number = heads[side].key_number + side * self._base
        event.pressed = heads[side].pressed
        event.timestamp = heads[side].timestamp
        return True

    def clear(self) -> None:
        for queue in self._queues:
            queue.clear()
        self.overflowed = self._waiting[0] = self._waiting[1] = False
