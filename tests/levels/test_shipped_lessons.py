import pytest

from greenhouse import load_level
from greenhouse.components.events import Cleared, Damaged, Delivered, Fired, Formed, Matched, Moved
from greenhouse.components.traits import PIECES, Fires, Kind
from greenhouse.ecs import cells_of
from greenhouse.game import Engine
from greenhouse.levels.lesson import lesson_of
from greenhouse.levels.library import numbered_names

SHOWS = {
    1: ["match", "match"],
    2: ["makes beam", "fires beam"],
    4: ["hits moss"],
    5: ["fires beam beam"],
    6: ["hits moss", "breaks moss"],
    7: ["hits root", "makes burst", "fires burst"],
    8: ["breaks vine"],
    9: ["match", "plants"],
    10: ["breaks bud", "makes prism", "fires prism"],
    11: ["breaks mist"],
    12: ["fires beam burst"],
    13: ["makes firefly", "fires firefly"],
    14: ["fires firefly firefly"],
    15: ["breaks cloche"],
    17: ["fires firefly prism"],
    19: ["fires beam prism"],
    20: ["fires beam firefly"],
    21: ["fires burst prism"],
    22: ["fires burst firefly"],
    25: ["carries seed"],
    26: ["matches what was carried"],
    31: ["fires burst burst", "fires prism prism"],
    37: ["clears dandelion"],
    38: ["breaks moonflower"],
}


def shown_by(game, move):
    swapped = [game.world.at(PIECES, cell) for cell in (move.source, move.target)]
    specials = " ".join(sorted(piece[Kind].name for piece in swapped if piece.get(Fires)))
    seeds, carried = cells_of(game.world.where(Kind("seed"))), set()
    for event in game.play(move):
        match event:
            case Matched(group=group):
                yield "matches what was carried" if carried & set(group.cells) else "match"
            case Moved(moves=moves):
                sideways = {start: end for start, end in moves if start[1] != end[1]}
                carried |= set(sideways.values())
                yield "carries seed" * any(seed in sideways for seed in seeds)
            case Cleared(piece=piece):
                yield f"clears {piece[Kind].name}"
            case Formed(piece=piece):
                yield f"makes {piece[Kind].name}"
            case Fired():
                yield f"fires {specials}"
            case Damaged(piece=piece, broke=broke):
                yield f"hits {piece[Kind].name}"
                yield f"breaks {piece[Kind].name}" * broke
            case Delivered():
                yield "plants"


@pytest.mark.parametrize(("number", "name"), list(enumerate(numbered_names("garden"), 1)))
def test_each_lesson_shows_what_it_says(number, name):
    level = load_level(name)
    game = Engine(level)
    for step, promised in zip(lesson_of(level), SHOWS.get(number, []), strict=True):
        assert promised in set(shown_by(game, step.move)), step.line
    assert game.outcome == "playing"
