"""Starting and saving with 10 finished games against 10,000: python -m tools.bench_profile"""

import os
import tempfile
from statistics import median
from time import perf_counter

import msgspec

import greenhouse
from greenhouse.app.shell import Shell
from greenhouse.formats.packing import pack
from greenhouse.levels.library import shipped_names
from greenhouse.play.session import Session
from greenhouse.storage import rows
from greenhouse.storage.database import transaction
from greenhouse.storage.profile import Profile


def timed(action):
    start = perf_counter()
    result = action()
    return (perf_counter() - start) * 1000, result


def play(profile):
    """One game of bed 12. Returns it, with the milliseconds that recording and saving each move took."""
    session, saves = Session.start(greenhouse.load_level("garden/12"), 1, profile.now()), []
    while session.game.outcome == "playing":
        events = session.game.play(move := session.game.legal_moves()[0])
        saves.append(
            timed(lambda move=move, events=events: (session.record(move, events), profile.keep(session)))[0]
        )
    return session, saves


def measure(games):
    with tempfile.TemporaryDirectory() as os.environ["GREENHOUSE_HOME"]:
        profile = Profile(print)
        replay, (result,) = pack(play(profile)[0].replay()), profile.results("")
        with transaction(profile.db):
            for number in range(games - 1):
                copy = msgspec.structs.replace(
                    result,
                    id=str(number),
                    level=shipped_names("garden")[number % len(shipped_names("garden"))],
                    stars=1,
                )
                rows.put_result(profile.db, copy, replay)
        profile.close()
        starts = []
        for _ in range(7):
            spent, shell = timed(Shell)
            starts.append(spent)
            shell.close()
        profile = Profile(print)
        saves = [spent for _ in range(5) for spent in play(profile)[1]]
        closing = timed(profile.close)[0]
    return f"{games:6,} games: start {median(starts):5.1f} ms, save {median(saves):.2f} ms (worst {max(saves):.1f}), quit {closing:.0f} ms"


if __name__ == "__main__":
    print(measure(10))
    print(measure(10_000))
