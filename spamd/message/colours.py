"""The colours of HTML and CSS, and whether one can be read on another."""

import colorsys
import re
from functools import lru_cache

Colour = tuple[int, int, int]
TRANSPARENT, UNKNOWN = (-1, -1, -1), (999, 999, 999)
BLACK, WHITE = (0, 0, 0), (255, 255, 255)

# The basic names, and those near white. Any other name is unknown, and so never hides text.
_NAMES = {
    "aliceblue": "f0f8ff", "aqua": "00ffff", "azure": "f0ffff", "beige": "f5f5dc",
    "black": "000000", "blue": "0000ff", "cyan": "00ffff", "floralwhite": "fffaf0",
    "fuchsia": "ff00ff", "ghostwhite": "f8f8ff", "gray": "808080", "green": "008000",
    "grey": "808080", "honeydew": "f0fff0", "ivory": "fffff0", "lime": "00ff00",
    "magenta": "ff00ff", "maroon": "800000", "mintcream": "f5fffa", "navy": "000080",
    "olive": "808000", "orange": "ffa500", "pink": "ffc0cb", "purple": "800080",
    "red": "ff0000", "seashell": "fff5ee", "silver": "c0c0c0", "snow": "fffafa",
    "teal": "008080", "white": "ffffff", "whitesmoke": "f5f5f5", "yellow": "ffff00",
}  # fmt: skip
_HEX = re.compile(r"#?([0-9a-f]{6})([0-9a-f]{2})?\b|#([0-9a-f]{3})([0-9a-f])?\b")
_NUMBER = re.compile(r"(\d{0,4}\.?\d{1,9})(%?)")
_JUST_DISTINCT = 40  # summed over red, green and blue


@lru_cache(maxsize=1024)
def parse(text: str) -> Colour:
    """Return the colour at the start of a lower-case value."""
    if text.startswith("transparent"):
        return TRANSPARENT
    if text.startswith(("rgb", "hsl")):
        return _functional(text)
    code = _HEX.match(_NAMES.get(text.partition(" ")[0], text))
    if not code:
        return UNKNOWN
    if (code[2] or code[4]) in ("0", "00"):
        return TRANSPARENT
    red, green, blue = bytes.fromhex(code[1] or "".join(digit * 2 for digit in code[3]))
    return red, green, blue


def alike(ink: Colour, paper: Colour) -> bool:
    distance = abs(ink[0] - paper[0])
    if distance < _JUST_DISTINCT:
        distance += abs(ink[1] - paper[1]) + abs(ink[2] - paper[2])
    return ink is TRANSPARENT or (distance < _JUST_DISTINCT and ink is not UNKNOWN)


def _functional(text: str) -> Colour:
    scales = (255, 255, 255, 1) if text.startswith("rgb") else (360, 100, 100, 1)
    shares = [
        min(1.0, float(number) / (100 if percent else scale))
        for (number, percent), scale in zip(_NUMBER.findall(text), scales, strict=False)
    ]
    if len(shares) < 3:
        return UNKNOWN
    if len(shares) == 4 and shares[3] < 1:
        return TRANSPARENT if shares[3] < 0.05 else UNKNOWN
    red, green, blue = shares[:3]
    if text.startswith("hsl"):
        red, green, blue = colorsys.hls_to_rgb(red, blue, green)
    return round(red * 255), round(green * 255), round(blue * 255)
