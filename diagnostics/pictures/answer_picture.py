"""The pictures that go with a question's answers."""

from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageOps

from recon.base.questions import Answer

_PAPER, _INK = (150, 160, 172), (10, 10, 30)
_SIDE, _LINE = 160, 18  # px of each picture, and of a line of text


def answer_strip(answer: Answer, side: int) -> Image.Image:
    """Its pictures side by side, each cut down to its figure and fitted into a square."""
    strip = Image.new("RGB", (side * max(len(answer.pictures), 1), side), _PAPER)
    for place, rgba in enumerate(answer.pictures.values()):
        image = Image.fromarray(rgba)
        image = ImageOps.contain(image.crop(image.getbbox()), (side - 4, side - 4), Image.Resampling.NEAREST)
        strip.paste(image, (place * side + (side - image.width) // 2, (side - image.height) // 2), image)
    return strip


def answers_picture(answers: Sequence[Answer]) -> Image.Image:
    """A numbered row for each answer, with a label under each picture."""
    height, width = _SIDE + 2 * _LINE, _SIDE * max(4, *(len(answer.pictures) for answer in answers))
    page = Image.new("RGB", (width, height * len(answers)), _PAPER)
    pen = ImageDraw.Draw(page)
    for row, answer in enumerate(answers):
        pen.text((4, row * height + 2), f"{row + 1}.  {answer.flags}", _INK, font_size=13)
        page.paste(answer_strip(answer, _SIDE), (0, row * height + _LINE))
        for place, label in enumerate(answer.pictures):
            pen.text(((place + 0.5) * _SIDE, row * height + _LINE + _SIDE), label, _INK, anchor="ma", font_size=13)
    return page
