"""What the solo game's rules, view and bot all need to know."""

OPENING, AIMING, DROPPING, SHIFTING, CLEARING, ENDING = range(6)
STOPS = 11  # on the crane's rail
GOALS_PX = (84, 108, 132)  # the height of each site's flags
