"""Pictures of the board's planes."""

import sys
import time
from typing import Any

import numpy as np
from numpy.typing import NDArray

METADATA: dict[str, Any] = {"render_modes": ["human", "ansi", "rgb_array"], "render_fps": 10}

# The glyphs and the colour of each plane. The first that a cell has is the one that shows.
_LOOKS = {
    "head": ("@@", (220, 255, 200)),
    "body": ("oo", (60, 200, 90)),
    "food": ("**", (240, 70, 70)),
    "walls": ("##", (130, 135, 145)),
    "rivals": ("bb", (80, 150, 250)),
    "portals": ("%%", (200, 110, 240)),
    "items": ("!!", (250, 190, 50)),
    "hazards": ("::", (90, 50, 40)),
    "fog": ("  ", (0, 0, 0)),
    "empty": (". ", (20, 24, 30)),
}
_GLYPHS = np.array([glyphs for glyphs, _ in _LOOKS.values()])
_COLOURS = np.array([colour for _, colour in _LOOKS.values()])
# The longer side of a picture, in pixels, unless the board has more cells than that.
_PIXELS = 320
_CLEAR_SCREEN = "\x1b[H\x1b[J"


class Renderer:
    def __init__(self, mode: str | None, planes: list[str]) -> None:
        if mode not in (None, *METADATA["render_modes"]):
            raise ValueError(f"render_mode is 'human', 'ansi' or 'rgb_array', not {mode!r}")
        self._mode = mode
        self._planes = planes

    def render(self, board: NDArray[np.uint8]) -> str | NDArray[np.uint8] | None:
        layers = self._layers(board)
        shown = (layers > 0).argmax(axis=0)
        if self._mode == "rgb_array":
            return _image(layers, shown)

        text = "".join("".join(row) + "\n" for row in _GLYPHS[shown])
        if self._mode == "ansi":
            return text
        _show(text)
        return None

    def _layers(self, board: NDArray[np.uint8]) -> NDArray[np.uint8]:
        """One plane for each look, in order."""
        planes = dict(zip(self._planes, board, strict=True))
        planes["empty"] = np.full_like(board[0], 255)
        absent = np.zeros_like(board[0])
        return np.stack([planes.get(name, absent) for name in _LOOKS])


def _image(layers: NDArray[np.uint8], shown: NDArray[np.intp]) -> NDArray[np.uint8]:
    values = np.take_along_axis(layers, shown[None], axis=0)[0]
    brightness = 0.5 + 0.5 * values / 255
    image: NDArray[np.uint8] = (_COLOURS[shown] * brightness[..., None]).astype(np.uint8)
    scale = max(1, _PIXELS // max(shown.shape))
    return image.repeat(scale, axis=0).repeat(scale, axis=1)


def _show(text: str) -> None:
    if sys.stdout.isatty():
        text = _CLEAR_SCREEN + text
    print(text, flush=True)
    time.sleep(1 / METADATA["render_fps"])
