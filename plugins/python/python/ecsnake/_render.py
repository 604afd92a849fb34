"""Pictures of the grid's planes."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 10}

# For each plane, and then for an empty cell. The first that a cell has is the one that shows.
_GLYPHS = np.array(["@@", "oo", "**", "##", "bb", "%%", "!!", ". "])
_COLOURS = np.array(
    [
        (220, 255, 200),
        (60, 200, 90),
        (240, 70, 70),
        (130, 135, 145),
        (80, 150, 250),
        (200, 110, 240),
        (250, 190, 50),
        (20, 24, 30),
    ]
)
# The longer side of a picture, in pixels, unless the board has more cells than that.
_PIXELS = 320


def checked(mode: str | None) -> str | None:
    if mode not in (None, *METADATA["render_modes"]):
        raise ValueError(f"render_mode is 'ansi' or 'rgb_array', not {mode!r}")
    return mode


def picture(grid: NDArray[np.uint8], mode: str) -> str | NDArray[np.uint8]:
    planes = np.concatenate([grid, np.full_like(grid[:1], 255)])
    shown = (planes > 0).argmax(axis=0)
    if mode == "ansi":
        return "".join("".join(row) + "\n" for row in _GLYPHS[shown])
    brightness = 0.5 + np.take_along_axis(planes, shown[None], axis=0)[0] / 510
    image: NDArray[np.uint8] = (_COLOURS[shown] * brightness[..., None]).astype(np.uint8)
    scale = max(1, _PIXELS // max(shown.shape))
    return image.repeat(scale, axis=0).repeat(scale, axis=1)
