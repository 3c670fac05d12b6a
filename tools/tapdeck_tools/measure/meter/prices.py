"""The estimated PyGamer price of each thing that Python does, in ticks of 0.1 microseconds."""

TICKS_PER_MS = 10_000

LOCAL = 3  # also a constant
GLOBAL = 13
OPERATOR = 11
JUMP = 6
ATTRIBUTE_LOAD = 12
ATTRIBUTE_STORE = 15
ITEM_LOAD = 13
ITEM_STORE = 18
SLICE_STORE = 50
RANGE_TURN = 29
TURN = 14
LOOP = 15  # setting one up
CALL = 74  # in and out of an empty function
ARGUMENT = 4
METHOD = 82  # finding one, on top of the call
PROPERTY = 160
RESUME = 100  # a generator
BUILTIN = 40
TRY = 12
ALLOCATION = 150
NEW_OBJECT = 450
FORMAT = 600  # a number as text
SCAN = 12  # for each item that a built-in such as `sum` or `max` goes through
SEARCH = 16  # for each item of a list or tuple after `in`, of which half are looked at
MOVE = 0.2  # for each item after a slice that is assigned to: the board moves them all
