"""A position as a picture."""

from collections.abc import Sequence

from starhop._board import HOLES, Seat

# By home point.
_COLOURS = ("#d93a3a", "#e8890c", "#e3c019", "#2f9e57", "#2f6fdd", "#9450cf")


def draw(seats: Sequence[Seat], route: Sequence[str], size: int) -> str:
    """The board, with a line along `route`."""
    owners = {hole: index for index, seat in enumerate(seats) for hole in seat.marbles}
    places = {hole.name: f"{hole.x},{hole.y:.2f}" for hole in HOLES}
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{int(size)}" height="{int(size)}" '
        'viewBox="-7.7 -7.7 15.4 15.4" font-family="sans-serif" font-size=".3" '
        'text-anchor="middle"><title>Chinese Checkers</title>'
        '<circle r="7.65" fill="#f1e6d2"/>'
        f'<polyline points="{" ".join(places[hole] for hole in route)}" fill="none" '
        'stroke="#4a3c28" stroke-width=".14" stroke-linejoin="round"/>'
    ]
    for hole in HOLES:
        owner = owners.get(hole.name)
        fill, ink = (
            ("#dccbab", "#5c4c33") if owner is None else (_COLOURS[seats[owner].point], "#000")
        )
        parts.append(
            f'<circle cx="{hole.x}" cy="{hole.y:.2f}" r="{0.31 if owner is None else 0.43}" '
            f'fill="{fill}"/><text x="{hole.x}" y="{hole.y + 0.1:.2f}" fill="{ink}">'
            f"{hole.name}</text>"
        )
    return "".join(parts) + "</svg>"
