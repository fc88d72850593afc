"""Boards as text, as SVG and as pixels."""

from collections.abc import Iterator
from html import escape
from itertools import zip_longest

import numpy as np
from numpy.typing import NDArray

from ._values import Cell, Mark, Picture

_SIDE = 28
_TITLE = 22
_INK, _PAPER = (25, 35, 48), (255, 255, 255)
_WATER, _PROVEN_WATER, _SHIP = (205, 226, 243), (236, 243, 249), (140, 151, 163)
_HIT, _WRECK, _LIKELIEST = (240, 138, 104), (186, 84, 76), (250, 176, 5)
_SYMBOLS = ".ox#?"

_Colour = tuple[int, int, int]


def plain(marks: NDArray[np.int8], title: str = "") -> Picture:
    """A picture of nothing but marks."""
    nowhere = np.zeros(marks.shape, np.bool_)
    return Picture(marks, np.zeros_like(marks), nowhere, nowhere, title)


def _cells(picture: Picture) -> Iterator[Cell]:
    return map(Cell._make, np.ndindex(*picture.marks.shape))


def _mark(picture: Picture, cell: Cell) -> Mark:
    return Mark.SUNK if picture.wreckage[cell] else Mark(picture.marks[cell])


def _colour(picture: Picture, cell: Cell) -> _Colour:
    mark = _mark(picture, cell)
    if mark in (Mark.HIT, Mark.SUNK):
        return _HIT if mark == Mark.HIT else _WRECK
    if picture.ships[cell]:
        return _SHIP
    return _PROVEN_WATER if picture.proven_water[cell] else _WATER


def _row_label(row: int) -> str:
    return str(Cell(row, 0))[0]


def text(*pictures: Picture) -> str:
    """Side by side: `o` a miss, `x` a hit, `#` a wreck, `?` called, `S` a ship."""

    def symbol(picture: Picture, cell: Cell) -> str:
        mark = _mark(picture, cell)
        return "S" if picture.ships[cell] and not mark else _SYMBOLS[mark]

    def lines(picture: Picture) -> list[str]:
        height, width = picture.marks.shape
        rows = [" " + "".join(f"{column + 1:3}" for column in range(width))]
        for row in range(height):
            symbols = (symbol(picture, Cell(row, column)) for column in range(width))
            rows.append("  ".join([_row_label(row), *symbols]))
        rows = [picture.title, *rows] if picture.title else rows
        return [row.ljust(max(map(len, rows))) for row in rows]

    rows = zip_longest(*map(lines, pictures), fillvalue="")
    return "\n".join("    ".join(row).rstrip() for row in rows)


def image(*pictures: Picture) -> NDArray[np.uint8]:
    """Side by side, as rows of RGB pixels."""
    y, x = np.abs(np.indices((_SIDE, _SIDE)) - (_SIDE - 1) / 2)
    cross = (np.abs(x - y) < 1.5) & (np.maximum(x, y) < 7)
    shapes = {
        Mark.UNTRIED: np.zeros_like(cross),
        Mark.MISS: np.hypot(x, y) < 3.5,
        Mark.HIT: cross,
        Mark.SUNK: np.maximum(x, y) < 6,
        Mark.CALLED: np.abs(np.hypot(x, y) - 7) < 1,
    }
    height, width = pictures[0].marks.shape
    columns = len(pictures) * (width + 1) - 1
    pixels = np.full((height * _SIDE, columns * _SIDE, 3), _PAPER, np.uint8)
    for index, picture in enumerate(pictures):
        for cell in _cells(picture):
            top, left = cell.row * _SIDE, (index * (width + 1) + cell.column) * _SIDE
            tile = pixels[top : top + _SIDE, left : left + _SIDE]
            tile[1:-1, 1:-1] = _colour(picture, cell)
            tile[shapes[_mark(picture, cell)]] = _INK
    return pixels


def _label(x: float, y: float, words: object, style: str = "") -> str:
    return f'<text x="{x:g}" y="{y:g}" dy=".35em"{style}>{escape(str(words))}</text>'


def _board(picture: Picture, odds: NDArray[np.float64] | None) -> Iterator[str]:
    """Its elements, with the centre of the labels' corner at the origin."""
    height, width = picture.marks.shape
    yield _label(_SIDE / 2, -_TITLE, picture.title, ' text-anchor="start"')
    yield from (_label((at + 1) * _SIDE, 0, at + 1) for at in range(width))
    yield from (_label(0, (at + 1) * _SIDE, _row_label(at)) for at in range(height))
    highest = 0.0 if odds is None else odds[picture.marks == Mark.UNTRIED].max(initial=0)
    for cell in _cells(picture):
        x, y = (cell.column + 1) * _SIDE, (cell.row + 1) * _SIDE
        mark, colour = _mark(picture, cell), _colour(picture, cell)
        words, tip = ("", "•", "✕", "■", "○")[mark], f"{cell} {mark.name.lower()}"
        if odds is not None and not mark and odds[cell] > 0:
            share = odds[cell] / highest
            r, g, b = (round(p + (q - p) * share) for p, q in zip(_PAPER, _LIKELIEST))
            colour, words, tip = (r, g, b), _percent(odds[cell]), f"{cell} {odds[cell]:.4g}"
        yield (
            f'<g><title>{tip}</title><rect x="{x - _SIDE // 2 + 1}" y="{y - _SIDE // 2 + 1}" '
            f'width="{_SIDE - 2}" height="{_SIDE - 2}" rx="3" fill="rgb{colour}"/>'
            f"{_label(x, y, words) if words else ''}</g>"
        )


def _percent(chance: float) -> str:
    """Only a certainty is 100, and no chance rounds to 0."""
    if chance < 0.01:
        return "<1"
    return ">99" if 0.99 < chance < 1 else f"{100 * chance:.0f}"


def svg(*pictures: Picture, odds: NDArray[np.float64] | None = None) -> str:
    """Side by side, on white, so that they can be read in a dark notebook too."""
    rows, columns = pictures[0].marks.shape
    top = _TITLE if pictures[0].title else 0
    each = max((columns + 1) * _SIDE, *(_SIDE + 7 * len(it.title) for it in pictures)) + 8
    width, height = each * len(pictures), top + (rows + 1) * _SIDE + 8
    boards = "".join(
        f'<g transform="translate({index * each + _SIDE // 2} {top + _SIDE // 2})">'
        f"{''.join(_board(picture, odds))}</g>"
        for index, picture in enumerate(pictures)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12" '
        f'text-anchor="middle" fill="rgb{_INK}">'
        f'<rect width="{width}" height="{height}" fill="rgb{_PAPER}"/>{boards}</svg>'
    )


def fleet_svg(ships: NDArray[np.int8]) -> str:
    """A fleet that nobody has fired at."""
    return svg(plain(np.zeros_like(ships))._replace(ships=ships))


def odds_svg(picture: Picture, odds: NDArray[np.float64], margin: float) -> str:
    """A heat map in percent."""
    accuracy = f"an estimate ± {100 * margin:.2g}" if margin else "exact"
    return svg(picture._replace(title=f"odds in percent, {accuracy}"), odds=odds)
