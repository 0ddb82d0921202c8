"""What a win plays out, on a bed that has a finale."""

import pickle

import pytest

import greenhouse
from greenhouse.board.queries.windfall import windfall
from greenhouse.components.events import Bloomed, CashedIn, Converted, Ended, Fired, Formed, Scored
from greenhouse.components.resources import MovesLeft
from greenhouse.components.traits import Fires, Kind
from greenhouse.game import Engine
from greenhouse.levels.library import numbered_names
from greenhouse.play.figures import counted
from greenhouse.systems.rules.finale import light, sow
from greenhouse.systems.rules.objective import judge, objective
from greenhouse.testing import Bench, board
from tools import stalling
from tools.samples import PLAIN, level_text, random_level

EASY_GOAL = 'goals = [{type = "score", target = 1}]'
OPENING = "r r a r . . / " + " / ".join([". . . . . ."] * 5)
WINNER = greenhouse.Swap((0, 3), (0, 2))


def bed(moves=10, keys="finale = true", pieces=OPENING, **layers):
    return greenhouse.parse_level(level_text(pieces, f"{keys}\n{EASY_GOAL}", moves, **layers))


def after_the_verdict(events):
    return events[events.index(Ended("won", "goals")) + 1 :]


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]


def beats_of(game, move=WINNER):
    game.submit(move)
    beats = list(iter(game.step, None))
    return beats[[beat.name for beat in beats].index("judge") + 1 :]


def won_bench(pieces, spare, keys="", **layers):
    goal = 'goals = [{type = "collect", colour = "ruby", target = 1}]'
    bench = Bench(f"r r r / {pieces}", level=f"finale = true\n{keys}\n{goal}", **layers)
    bench.world.put(MovesLeft(spare))
    bench.beat("clear")
    bench.run(objective, judge)
    return bench


@pytest.mark.parametrize("spare", [0, 1, 4, 9, 40])
def test_each_spare_move_pays_and_becomes_a_special_and_none_is_left_unfired(spare):
    game = Engine(bed(spare + 1))
    finale = after_the_verdict(game.play(WINNER))
    assert len(of(Converted, finale)) == spare
    assert sum(event.points for event in of(CashedIn, finale)) == 300 * spare
    assert {event.cell for event in of(Converted, finale)} <= {event.cell for event in of(Fired, finale)}
    assert finale[-1] == Bloomed() and not of(Formed, finale) and not game.world.where(Fires)
    assert (game.outcome, game.moves_left) == ("won", spare)


def test_without_the_key_a_win_only_cashes_in():
    game = Engine(bed(keys="", pieces=OPENING.replace(". .", ". @", 1)))
    events = game.play(WINNER)
    assert events[-2:] == [CashedIn(9, 2700), Ended("won", "goals")] and game.world.where(Kind("prism"))


def test_leftover_specials_fire_first_for_their_usual_points_and_sown_ones_for_seven_times_theirs():
    beats = beats_of(Engine(bed(2, 'finale = true\nspecials = ["beam"]', OPENING[:-1] + "j-")))
    names = [beat.name for beat in beats]
    assert (names[0], names.count("finale"), names[-1]) == ("leftovers", 1, "bloom")
    beam_alone = 250 + 6 * 30
    assert of(Scored, beats[1].events) == [Scored(beam_alone)]
    assert of(Scored, beats[names.index("finale") + 1].events) == [Scored(7 * beam_alone)]


def test_a_level_may_set_the_multiplier():
    def sown_points(times):
        game = Engine(bed(4, f"finale = true\nfinale_times = {times}"))
        game.play(WINNER)
        return windfall(game.world) - 3 * 300

    assert sown_points(12) == 12 * sown_points(1) > 0
    with pytest.raises(greenhouse.LevelError, match="finale_times: must be a whole number from 1 to 99"):
        sown_points(0)


def test_the_stars_count_the_finale():
    game = Engine(bed(4))
    game.submit(WINNER)
    while game.outcome == "playing":
        game.step()
    at_the_verdict = game.stars
    list(iter(game.step, None))
    assert (at_the_verdict, game.stars) == (1, 3)


def test_only_free_plain_gems_are_sown_and_each_keeps_its_colour():
    bench = won_bench("a s c / j v* p", 9, 'specials = ["burst"]', blockers=". . . / V . . / B . .")
    bench.run(sow)
    assert bench.pieces == board("_ _ _ / a s c* / j v* p*")
    assert bench.events(CashedIn) == [CashedIn(2, 600)]


def test_a_bed_that_allows_no_special_is_sown_with_beams():
    bench = won_bench("a j c", 2, "specials = []")
    assert [event.piece[Kind].name for event in of(Converted, bench.run(sow))] == ["beam", "beam"]


def test_a_sealed_special_stays_unlit():
    bench = won_bench("a j c / a| j c|", 0, blockers=". . . / . . . / B . .")
    bench.run(light)
    assert [event.cell for event in of(Fired, bench.beat("clear"))] == [(2, 2)]


def test_a_billion_spare_moves_are_all_paid_for_in_a_few_waves():
    beats = beats_of(Engine(bed(10**9)))
    assert sum(beat.name == "finale" for beat in beats) == 8
    assert sum(event.moves for beat in beats for event in of(CashedIn, beat.events)) == 10**9 - 1


def test_a_bed_of_three_colours_comes_to_rest():
    pieces = " / ".join([". " * 10] * 10)
    game = Engine(bed(30, 'finale = true\ncolours = ["ruby", "azure", "jade"]', pieces))
    names = [beat.name for beat in beats_of(game, game.legal_moves()[0])]
    assert names[-1] == "bloom" and names.count("clear") <= 5 * 9 and "_" not in str(game.layers()["pieces"])


def test_it_is_seeded_and_can_be_copied_half_way():
    whole, stepped = Engine(bed()), Engine(bed())
    whole.play(WINNER)
    stepped.submit(WINNER)
    while stepped.step().name != "finale":
        pass
    for copy in (stepped.fork(), pickle.loads(pickle.dumps(stepped))):
        list(iter(copy.step, None))
        assert (copy.score, copy.layers()) == (whole.score, whole.layers())


@pytest.mark.parametrize("seed", range(25))
def test_on_any_bed_every_move_is_paid_for_and_the_win_stands(seed):
    source = random_level(seed).source.replace(
        'target = 900000}, {type = "seeds", target = 5}', "target = 1}"
    )
    game = Engine(greenhouse.parse_level(source.replace("\n[board]", "\nfinale = true\n[board]")))
    while game.outcome == "playing":
        events = game.play(game.legal_moves()[0])
    assert game.outcome == "won" and events[-1] == Bloomed()
    assert sum(event.moves for event in of(CashedIn, events)) == game.moves_left


def test_the_players_statistics_leave_it_out():
    figures = []
    for keys in ("finale = true", ""):
        game = Engine(bed(keys=keys, pieces=OPENING))
        figures.append(counted({}, game.play(WINNER), game))
    assert figures[0].pop("score") > figures[1].pop("score") and figures[0] == figures[1]


def test_every_shipped_bed_has_one_and_no_other_level_does_unasked():
    assert all(greenhouse.load_level(name).options["finale"] for name in numbered_names("garden"))
    assert "finale" not in greenhouse.parse_level(level_text(PLAIN)).options


def test_stalling_pays_on_an_early_bed_only_without_the_finale():
    source = greenhouse.load_level("garden/04").source

    def lead(text):
        return stalling.lead([pair for seed in range(1, 4) if (pair := stalling.compare(text, seed))])

    assert lead(source) > 0 > lead(source.replace("finale = true", ""))


@pytest.mark.parametrize("keys", ["finale = true", ""])
def test_the_windfall_is_all_that_the_spare_moves_add_to_the_score(keys):
    on_the_last_move, early = Engine(bed(1, keys)), Engine(bed(10, keys))
    for game in (on_the_last_move, early):
        game.play(WINNER)
    assert windfall(on_the_last_move.world) == 0
    assert windfall(early.world) == early.score - on_the_last_move.score >= 9 * 300


def test_a_waves_cascade_is_cut_short_at_its_longest():
    level = bed(30, 'finale = true\ncolours = ["ruby", "azure", "jade"]')
    steps = [
        event.cascade
        for seed in range(1, 6)
        for event in of(Scored, after_the_verdict(Engine(level, seed).play(WINNER)))
    ]
    assert max(steps) == level.balance["finale.longest_cascade"]
