import json
import os
import signal
import subprocess
import sys
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from time import sleep

import pytest
from PIL import Image

from greenhouse import load_level, parse_level
from greenhouse.bots.trials import conclude
from greenhouse.game import Engine
from greenhouse.modes.garden.bots import plan
from greenhouse.workshop import background_rating
from greenhouse.workshop.rating import Played, jobs, play_all
from greenhouse.workshop.report import Advice, report, wilson
from greenhouse.workshop.workers import Workers
from tests.support import command
from tools.samples import level_text


def test_the_result_is_the_same_for_any_number_of_workers():
    work = jobs(load_level("garden/04"), "greedy", 3) + jobs(load_level("garden/04"), "random", 3)
    assert list(play_all(work, workers=1)) == list(play_all(work, workers=3))


def test_the_interval_is_wilsons():
    assert wilson(8, 10) == pytest.approx((0.4902, 0.9433)) and wilson(0, 20) == pytest.approx((0, 0.1611))


def test_advice_comes_from_the_wins_and_from_how_near_the_losses_came():
    level = load_level("garden/12")
    wins = [Played(True, 20_000 + 1000 * n, 20 + n, 0, (), 1, {}, spare=16 - n) for n in range(6)]
    losses = [Played(False, 9000, 36, 1, (2,), 0.9, {"reason": "out_of_moves"})] * 4
    rated = report("", level, {"greedy": wins + losses})
    assert rated.advice == Advice("medium", 40, (21_200, 23_200, 25_200))
    assert (rated.bots["greedy"].failing_goal, rated.bots["greedy"].reshuffles) == (
        "Clear every Shadow Mist",
        0.4,
    )


def test_advice_values_a_spare_move_at_what_the_finale_paid_for_one():
    level = load_level("garden/12")
    wins = [Played(True, 5000 + 4000 * 26, 10, 0, (), 1, {}, windfall=4000 * 26)] * 4
    wins += [Played(True, 6000 + 3000 * 24, 12, 0, (), 1, {}, windfall=3000 * 24)]
    assert level.moves == 36
    assert report("", level, {"greedy": wins}).advice == Advice("easy", 12, (6000, 13_000, 13_100))


def test_the_planner_sees_neither_the_refills_nor_under_mist():
    game = Engine(load_level("garden/11"))
    assert conclude(plan(game)) == conclude(plan(game.fork(seed=99)))


def test_json_lists_the_levels_in_order_with_all_three_bots_and_a_plot_is_drawn(tmp_path):
    rated = json.loads(
        command("rate", "garden/02", "garden/01", "--games", 1, "--json", "--plot", tmp_path / "p.png").stdout
    )
    assert [(level["level"], list(level["bots"])) for level in rated] == [
        (name, ["random", "greedy", "planner"]) for name in ("garden/02", "garden/01")
    ]
    assert len(Image.open(tmp_path / "p.png").getcolors(1 << 16)) > 20


def test_the_editors_rating_gives_an_estimate_before_the_planner_has_begun(monkeypatch):
    class Inline:
        def submit(self, work, job):
            (future := Future()).set_result(work(job))
            return future

    monkeypatch.setattr(background_rating, "Workers", lambda *_, **__: Inline())
    monkeypatch.setattr(background_rating, "cores", lambda: 1)
    rating = background_rating.BackgroundRating()
    rating.rate(parse_level(level_text(moves=2)))
    while not rating.estimate and rating.busy:
        rating.update()
    assert {bot: len(games) for bot, games in rating.played[0].items()} == {"random": 4, "greedy": 4}
    assert rating.estimate == rating.report.advice.difficulty and rating.advice is None


def test_a_lesson_does_not_start_a_rating_again():
    rating, level = background_rating.BackgroundRating(), load_level("garden/01")
    rating.rate(level)
    played = rating.played
    rating.rate(level.with_option("lesson", level.options["lesson"][:0]))
    assert level.options["lesson"] and rating.played is played


@pytest.mark.skipif(os.name != "posix", reason="it sends a signal to a process group")
def test_ctrl_c_stops_it_cleanly():
    script = "import greenhouse.cli.rate as r; p = r._play; r._play = lambda w: (print(flush=True), p(w))[1]; from greenhouse.cli import main; main()"
    process = subprocess.Popen(
        [sys.executable, "-c", script, "rate", "garden/12", "--games", "500"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )
    process.stdout.readline()
    sleep(0.3)
    os.killpg(process.pid, signal.SIGINT)
    assert (process.communicate(timeout=60)[1], process.returncode) == ("greenhouse: stopped\n", 130)


def test_a_worker_is_stopped_in_the_middle_of_its_job():
    workers = Workers(1)
    workers.submit(abs, 1).result()
    endless = [workers.submit(sleep, 3600) for _ in range(5)]
    workers.stop()
    assert all(isinstance(job.exception(timeout=60), BrokenProcessPool) for job in endless)
