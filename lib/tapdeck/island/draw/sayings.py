"""What the islanders say. A view takes the few lines that it needs, and this module is released."""

from micropython import const

from tapdeck.canvas import text_width
from tapdeck.island.world import COLUMNS, FAIR, STORM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.island.colony_state import Colony

    Line = tuple[int, str, int]  # who speaks, the words, and the bubble's style, as in figures.py

# One long text to a topic, since a VM keeps a short one for ever. A tuple is in the order of its constants.
NAMES = "Ada|Bram|Cleo|Dov|Edda|Finn|Gus|Hana|Ivo|Juno|Kit|Lark"
JOBS = (
    "Timber!|Mind your heads!|Sorry, tree|One more swing|Who blunted this?|Good oak, this|Ow. Splinter",
    "Clink!|Is that gold? No|Rock, meet pick|Found a fossil!|Dust in my tea|It's a hard life|Crack, will you",
    "Grow!|Shoo, crows!|What a turnip!|Weeds again|Hello, worm|Nice straight rows|Oh, my back",
    "Nearly!|Pass the nails|Measure twice|My thumb!|Is that level?|It'll hold|A bit to the left",
    "Heave!|Coming through!|Lift with the knees|Who packed this?|Last load. Maybe|We need a cart|Phew",
    "Berries!|Is this one safe?|One for me...|Mushrooms!|Ouch, nettles|Full basket|A snail beat me",
    "Cosy|Tell us a story|Any soup left?|Sing the long one|Boots off at last|Another log?|What a day",
    "Zzz|Five more minutes|Mm, turnips",
    "All well|Who goes there?|Only an owl|I'm not asleep|Quiet, isn't it?|Lamp's low|Is it dawn yet?",
)
WEATHERS = (
    "Not a cloud|What a sky!|Picnic weather|Calm as a pond|I can see for miles|Long may it last",
    "My hat!|What? Speak up!|Good for the mill|Kite weather|There goes my shirt|Hold the tent!",
    "Good for the beans|Wet socks again|Only a shower|Nice for ducks|Drip. Drip. Drip|Puddles!",
    "That was close!|Tie the boat down!|Count the seconds|I'm not scared|Hear that rumble?|Soaked through",
    "Who said that?|Where's the path?|Thick as soup|Is that you?|Ring the bell|I had a house here",
    "It's settling!|Who threw that?|Caught a flake!|Fetch the sledge|No two alike|Where's my shovel?",
)
SEASONS = (
    "Blossom!|First swallow!|Atishoo!|The bees are back|Buds everywhere|Longer days now",
    "Swim later?|Smell that hay|Strawberries soon|Midges!|My nose is peeling|Hear the crickets",
    "Look at the leaves|Apple pie tonight|Nights draw in|Conkers!|Stock the larder|The geese are off",
    "Brr!|Can't feel my toes|Lost a mitten|I can see my breath|Roll on spring|Hot soup, please",
)
FEATURES = (
    "Mind the edge|Echo! ...echo|How deep is it?|I dropped my lunch",
    "Is it meant to smoke?|The ground's warm|Toast, anyone?|It grumbled again",
    "Ours is the nice one|Ahoy, over there!|Race you across|Such a long bridge",
    "It ate my boot|Hush, frogs|What's that smell?|Lights on the bog",
    "So blue!|Whose wreck is that?|I saw a turtle|Six skips!",
    "Sand in everything|That dune moved|Is it a mirage?|Dates for tea",
)
HOURS = (  # six at a time, from midnight
    "Hours to go yet|Shh, they're asleep|Was that a bat?|Nearly morning",
    "Morning!|Up with the gulls|What's for lunch?|Lots to do",
    "Tea break?|It's taking shape|I like it here|Is it supper yet?",
    "We built all that|Light the lamps|Where to tomorrow?|Sleep well",
)
STARS = "Look, the Plough|So many stars|Make a wish|Here comes the moon|I lost count|Clear as glass"
SMALL_TALK = (
    "Seen my other sock?|Penny for them|I had a funny dream|Guess what I found|Race you home|"
    "Who ate the cake?|I miss my cat|Know any jokes?|Let's name a star|We need a flag|I spy..."
)
_TAG = const(1)
_ISLANDERS = const(12)
_REMARKS = const(4)  # in a close-up
_EARSHOT = const(3)  # tiles
_QUARTER_TICKS = const(36)  # six hours


def _line(who: int, words: str, tag: int = 0) -> "Line":
    return who, words, text_width(words) // 2 + 3 << 1 | tag


def introduce(who: int) -> "Line":
    return _line(who, NAMES.split("|")[who], _TAG)


def remark(colony: "Colony", who: int, count: int) -> "Line":
    """The `count`th remark. The next has another topic, and a topic goes through its lines in turn."""
    world = colony.world
    job = JOBS[colony.jobs[who]]
    sky = STARS if world.dark and world.weather == FAIR else WEATHERS[world.weather]
    season = SMALL_TALK if world.dark or world.weather == STORM else SEASONS[world.season]
    hour = HOURS[min(colony.tick // _QUARTER_TICKS, 3)]
    topics = (job, sky, FEATURES[world.feature], job, season, hour)
    turn, topic = divmod(count, len(topics))
    lines = topics[topic].split("|")
    if topics[topic] is job:  # which comes twice in a turn
        turn = count // 3
    return _line(who, lines[(turn + world.grain[1]) % len(lines)])


def _beside(colony: "Colony", who: int, other: int) -> bool:
    row, column = divmod(colony.places[who] >> 1, COLUMNS)
    y, x = divmod(colony.places[other] >> 1, COLUMNS)
    near = abs(row - y) <= _EARSHOT and abs(column - x) <= _EARSHOT
    return near and who != other and colony.jobs[who] == colony.jobs[other]


def chat(colony: "Colony", subject: int, count: int) -> "list[Line]":
    """The `count`th close-up's lines: its subject's name, then remarks by them and their workmates."""
    if subject >= _ISLANDERS:  # a place
        return []
    company = [subject] + [who for who in range(_ISLANDERS) if _beside(colony, subject, who)]
    count = count * _REMARKS + colony.world.grain[0]
    remarks = [remark(colony, company[i % len(company)], count + i) for i in range(_REMARKS)]
    return [introduce(subject)] + remarks
