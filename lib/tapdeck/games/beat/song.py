"""A song as the game plays it: a row of slots, one to each half beat. The even ones are on the beat."""

from array import array

REST = 0  # what a slot holds. The band plays these first few
TICK = 1
BRUSH = 2
BASS = 3
TIE = 4  # the last note goes on
NOTE = 5
SUNG = 6  # a note that the player has played

MOVEMENTS = 3
WIRES = 5


class Song:
    def __init__(self, slots: int) -> None:
        self.kinds = bytearray(slots)
        self.pitches = bytearray(slots)  # semitones above the lowest that a sound can be played
        self.wires = bytearray(slots)  # how high a note sits, from 0
        self.times = array("H", bytearray(2 * slots))  # the clock at which each is due
        self.starts: "list[int]" = []  # each movement's first slot
        self.tonic = 0  # the pitch of the last movement's key

    def next_note(self, slot: int) -> int:
        """The first note after a slot, or the last slot if there is none."""
        last = len(self.kinds) - 1
        while slot < last:
            slot += 1
            if self.kinds[slot] >= NOTE:
                break
        return slot

    def end_of(self, slot: int) -> int:
        """The last slot of a note, which is its own unless it is held."""
        while self.kinds[slot + 1] == TIE:
            slot += 1
        return slot
