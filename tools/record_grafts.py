"""Record how a short year ends with each graft and each weather: python -m tools.record_grafts"""

from greenhouse import Game, parse_level
from greenhouse.formats.states import checksum
from greenhouse.modes.year.grafts import GRAFTS
from greenhouse.modes.year.grafts.weather import WEATHERS
from tools.samples import COLOURS, FIXTURES, play_at_random, year_text

RECORD = FIXTURES / "grafts.txt"


def played_with(graft):
    """Its name, and the score and board of two games: one long month full of specials, and several short ones."""
    line = graft.name
    for colours, harvest, held in ((COLOURS[:4], 10**8, {"dusk"}), (COLOURS, 1200, set())):
        weather = f'weather = ["{graft.name}"]' if graft in WEATHERS else ""
        section = f"{weather}\nstart_with = {sorted(held if weather else held | {graft.name})}"
        game = Game(parse_level(year_text(section, harvest, f"colours = {colours}")))
        play_at_random(game, 24)
        line += f" {game.score} {checksum(game)}"
    return line


if __name__ == "__main__":
    RECORD.write_text("".join(f"{played_with(graft)}\n" for graft in (*GRAFTS, *WEATHERS)))
