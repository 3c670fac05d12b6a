"""What falls or blows in front of a view: leaves, rain, wisps of fog or snow.

Repainting the land behind a speck costs a sixth of a frame's work, so the pixels that it hides are kept and
put back. A speck that crosses one side of the screen comes in at the other, which needs no clipping.
"""

from array import array

from tapdeck.island.art import SPECK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.island.draw.stage import Stage

# For each weather from WIND: the specks on a handheld's screen, then their pixels a second, east and south.
_KINDS = (
    (10, 30, 5),  # leaves
    (24, -20, 90),  # rain
    (28, -70, 110),  # a downpour
    (5, 2, 0),  # wisps
    (36, -3, 9),  # snow
)


class Weather:
    """Each speck's place follows from the time. `lift` them before the stage paints, and `lay` them after."""

    def __init__(self, stage: "Stage", screens: int = 1) -> None:
        """`screens` multiplies the specks. Over the map they are smaller and slower."""
        self.stage = stage
        brush = stage.brush
        canvas = brush.canvas
        world = brush.world
        self.far = far = 1 if stage.backdrop.shift else 0
        count, self.east, self.south = _KINDS[world.weather - 1]
        self.view = canvas.surface.view
        self.step = step = len(self.view) // (canvas.width * canvas.height)  # its items to a pixel
        self.width = self.height = 0
        self.offsets = array("H")  # in the view, from a speck's top left corner
        self.inks = array("H")  # what goes at each
        for x, y, ink in brush.points(SPECK + 2 * (world.weather - 1) + far):
            self.width = max(self.width, x + 1)
            self.height = max(self.height, y + 1)
            colour = world.colours[world.dark << 1 & 128 | ink]
            for part in range(step):
                self.offsets.append((y * canvas.width + x) * step + part)
                self.inks.append(colour if step == 1 else colour >> 8 * part & 255)
        self.count = count * screens
        self.corners = array("l", range(self.count))  # in the view, of those that are laid
        self.hidden = array("H", bytearray(2 * self.count * len(self.offsets)))
        self.laid = 0

    def lay(self, ms: int) -> None:
        """Draw them, but for any that would cover speech."""
        stage = self.stage
        canvas = stage.brush.canvas
        grain = stage.brush.world.grain
        view = self.view
        offsets = self.offsets
        inks = self.inks
        hidden = self.hidden
        rows = stage.bottom - stage.top - self.height
        kept = 0
        for speck in range(self.count):
            tenths = ms // 100 * (6 + speck % 5) >> 3 + self.far  # some are quicker than others
            x = (grain[speck & 255] * 7 + speck * 742 + tenths * self.east // 10) % canvas.width
            y = (grain[~speck & 255] * 7 + speck * speck + tenths * self.south // 10) % rows + stage.top
            if not stage.under_speech(x, y, x + self.width, y + self.height):
                self.corners[self.laid] = corner = (y * canvas.width + x) * self.step
                self.laid += 1
                for i in range(len(offsets)):
                    at = corner + offsets[i]
                    hidden[kept] = view[at]
                    view[at] = inks[i]
                    kept += 1
        canvas.touch(stage.top, stage.bottom)

    def lift(self) -> None:
        """Put back what they hid, the last first, since they may overlap."""
        view = self.view
        offsets = self.offsets
        hidden = self.hidden
        while self.laid:
            self.laid -= 1
            corner = self.corners[self.laid]
            kept = self.laid * len(offsets)
            for offset in offsets:
                view[corner + offset] = hidden[kept]
                kept += 1
