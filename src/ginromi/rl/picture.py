"""Draws a seat's view as a frame of video."""

import textwrap

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from ginromi.game.view import View

_SIZE = 640, 320
_MARGIN, _CARD_WIDTH, _CARD_HEIGHT = 16, 48, 68
_LINE_LENGTH = 76


def picture(view: View, caption: str) -> NDArray[np.uint8]:
    """Draw the hand meld by meld, with the caption below it."""
    image = Image.new("RGB", _SIZE, "darkgreen")
    draw, font, left = ImageDraw.Draw(image), ImageFont.load_default(22), _MARGIN
    for group in (*view.layout.melds, view.layout.loose):
        for card in group:
            box = left, _MARGIN, left + _CARD_WIDTH, _MARGIN + _CARD_HEIGHT
            draw.rounded_rectangle(box, 5, "white")
            colour = "firebrick" if card.suit in "DH" else "black"
            draw.text((left + 6, _MARGIN + 4), str(card), colour, font)
            left += _CARD_WIDTH + 3
        left += _MARGIN
    text = "\n".join(textwrap.fill(line, _LINE_LENGTH) for line in caption.splitlines())
    draw.text((_MARGIN, 2 * _MARGIN + _CARD_HEIGHT), text, "white", ImageFont.load_default(15))
    return np.array(image)
