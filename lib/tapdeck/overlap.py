"""Whether two shapes share any room. Shapes that only touch do not."""


def boxes(x: int, y: int, width: int, height: int, x2: int, y2: int, width2: int, height2: int) -> bool:
    """Each is given by its top left corner and its size."""
    return x < x2 + width2 and x2 < x + width and y < y2 + height2 and y2 < y + height


def circles(x: int, y: int, radius: int, x2: int, y2: int, radius2: int) -> bool:
    """Each is given by its centre. The radii may add up to 23,000, and the distance be anything."""
    across = abs(x2 - x)
    down = abs(y2 - y)
    reach = radius + radius2
    return across < reach and down < reach and across * across + down * down < reach * reach


def circle_box(x: int, y: int, radius: int, left: int, top: int, width: int, height: int) -> bool:
    nearest_x = max(left, min(x, left + width))
    nearest_y = max(top, min(y, top + height))
    return circles(x, y, radius, nearest_x, nearest_y, 0)
