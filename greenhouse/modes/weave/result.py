"""The body of the card that ends a run."""

from dataclasses import replace

from greenhouse.language.words import translate, words
from greenhouse.modes.weave.palettes import PaletteCard, palette_title
from greenhouse.modes.weave.result_widgets import Badges, FinalScore
from greenhouse.modes.weave.run import Feat, Run
from greenhouse.modes.weave.strand import Strand, tile_picture
from greenhouse.modes.weave.thread import LINK, THREAD
from greenhouse.ui import theme
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Column, Label, Row, Widget

_PROUD = replace(theme.STRONG, colour=theme.ACCENT)


def result_body(services: Services, run: Run) -> list[Widget | None]:
    catalog, path, chain = run.session.game.level.catalog, run.longest_path(), run.best_chain()

    def shown(feat: Feat, line: str, thread: str, arrows: bool = False) -> Widget:
        text = words(f"weave_result.{line}{'_record' * feat.record}", count=feat.count)
        tiles = [tile_picture(rank, catalog) for rank in feat.ranks]
        return Column(
            Badges(text, gilt=feat.record),
            Strand(tiles, thread, arrows) if tiles else None,
            gap=4,
        )

    feats = Row(
        shown(path, "path", THREAD) if path else None,
        shown(chain, "links", LINK, arrows=True) if chain else None,
        least=200,
    )
    return [_score(run), feats if path else None, _unlocked(services, run)]


def _score(run: Run) -> Widget:
    game, best = run.session.game, run.first_best or run.lead > 0
    status = game.status()
    line = "first" if run.first_best else "beaten" if best else "short"
    against = words(f"weave_result.{line}{'_today' * run.daily}", by=abs(run.lead))
    tally = words("weave_result.weaves", **status)
    return Column(
        FinalScore(game.score, best),
        Label(against, _PROUD if best else theme.SMALL) if best or run.lead else None,
        Label(tally, theme.SMALL) if status["weaves"] else None,
        gap=0,
    )


def _unlocked(services: Services, run: Run) -> Widget | None:
    if not (goals := run.unlocked()):
        return None
    palettes = (
        PaletteCard(services, name, words("weave_result.palette", palette=palette_title(name)))
        for goal in goals
        if (name := goal.palette)
    )
    return Column(
        *palettes,
        Label(words("weave_result.earned"), theme.SMALL),
        Badges(*(translate(goal.title) for goal in goals)),
        gap=6,
    )
