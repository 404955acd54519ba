"""A solved Chomp position as SVG, for notebooks. No text of the user's goes into it."""

import itertools
import re

LONGEST_SIDE = 600
LARGEST_SQUARE = 32
SMALLEST_RULED_SQUARE = 4
MARK_RADIUS = 0.3
SMALLEST_MARK = 3
MARGIN = 8
LINE_HEIGHT = 20
CAPTION_WIDTH = 420
CHOCOLATE, GROOVE, POISON, WINNING = "#7b4a2d", "#4e2c18", "#e5484d", "#5fe08b"

Step = tuple[int, int]
"""Rows of one length: how many there are, and that length."""


def read_steps(position: str) -> list[Step]:
    """Reads a flat Chomp position as the library prints it. Any other has no steps."""
    if bar := re.fullmatch(r"chomp (\d+)x(\d+)", position):
        return [(int(bar[1]), int(bar[2]))]
    if shape := re.fullmatch(r"chomp ([\d/]+)", position):
        runs = itertools.groupby(shape[1].split("/"))
        return [(len(list(rows)), int(length)) for length, rows in runs]
    return []


def draw_outline(steps: list[Step], side: float) -> str:
    """The origin is the poison's outer corner, so rows go up into negative y."""
    path = "".join(f"H{length * side:g}v{-rows * side:g}" for rows, length in steps)
    fill = CHOCOLATE if side < SMALLEST_RULED_SQUARE else f"url(#sprague-{side:g})"
    # Drawings in one notebook share their ids, so a pattern is named by its size.
    return (
        f'<pattern id="sprague-{side:g}" width="{side:g}" height="{side:g}" '
        f'patternUnits="userSpaceOnUse"><rect width="{side:g}" height="{side:g}" '
        f'fill="{CHOCOLATE}" stroke="{GROOVE}" stroke-width="{side / 12:g}"/></pattern>'
        f'<path d="M0 0{path}H0z" fill="{fill}" stroke="{GROOVE}"/>'
    )


def draw_mark(row: int, column: int, side: float, colour: str) -> str:
    return (
        f'<circle cx="{(column - 0.5) * side:g}" cy="{(0.5 - row) * side:g}" '
        f'r="{max(side * MARK_RADIUS, SMALLEST_MARK):g}" fill="{colour}">'
        f"<title>{row} {column}</title></circle>"
    )


def draw_chomp(position: str, bites: list[tuple[int, int]], first_wins: bool) -> str | None:
    steps = read_steps(position)
    if not steps:
        return None
    rows, columns = sum(count for count, _ in steps), steps[0][1]
    side = min(LARGEST_SQUARE, LONGEST_SIDE / max(rows, columns))
    caption = [f"The {'first' if first_wins else 'second'} player wins. The poison is red."]
    caption += [f"Winning bite, in green: row {row}, column {column}" for row, column in bites]
    width = max(columns * side, CAPTION_WIDTH) + 2 * MARGIN
    height = rows * side + len(caption) * LINE_HEIGHT + 2 * MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        'font-family="sans-serif" font-size="14"><rect width="100%" height="100%" fill="white"/>',
        f'<g transform="translate({MARGIN} {rows * side + MARGIN:g})">',
        draw_outline(steps, side),
        draw_mark(1, 1, side, POISON),
        *(draw_mark(row, column, side, WINNING) for row, column in bites),
        *(f'<text y="{i * LINE_HEIGHT}">{line}</text>' for i, line in enumerate(caption, 1)),
        "</g></svg>",
    ]
    return "".join(parts)
