"""What the VM and its host say to each other: arrays of integers, so that saying it makes no garbage."""

# The fields of a message from the VM. The last four count the pixels drawn since the host last answered.
WHAT, VALUE, FILLED, REGION, BLITTED, PLOTTED = range(6)
MESSAGE_INTS = 6

# What a message says. The host answers these with the state...
START, END, SLEEP, WAITING, TICKS, TIME, KEYS, KEY_TAKEN, FREE, FIRST_STEP, SYNC, RELOAD, FORGET = range(13)
# ...and not these. Bytes follow a SEND, and the host's bytes follow a READ.
SEND, READ, PLAY, USED, LIVE = range(13, 18)

# The fields of the state. KEY is the oldest event that is due, as key * 2 + pressed, or else -1.
ORDER, ANSWER, TIMED, NOW_MS, KEY, KEY_MS, TYPED = range(7)
STATE_INTS = 7

# Orders. After the last two, the VM says WAITING.
GO_ON, LOOK, STAY = range(3)

# The files that hold the chip's memories between one VM and the next.
NVM = ".nvm"
SLEEP_MEMORY = ".sleep_memory"
MEMORY_BYTES = 8192
