"""Every command and flag. The work is done elsewhere."""

from typing import Annotated

import typer

from greenhouse import __version__

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)

LEVEL_HELP = "A shipped level such as garden/07, or the path of a level file."
Level = Annotated[str, typer.Argument(metavar="LEVEL", help=LEVEL_HELP)]
Levels = Annotated[list[str], typer.Argument(metavar="LEVEL...", help=LEVEL_HELP)]
Debug = Annotated[bool, typer.Option("--debug", help="Open with the frame-stats HUD showing.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


@app.callback(invoke_without_command=True)
def menu(
    context: typer.Context,
    debug: Debug = False,
    version: Annotated[bool, typer.Option("--version", help="Print the version and exit.")] = False,
) -> None:
    """A match-3 puzzle game in a glasshouse at night. With no command, it opens the main menu."""
    if version:
        print(f"greenhouse {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from greenhouse.cli.window import open_menu

        open_menu(debug)


@app.command()
def play(
    level: Level,
    seed: Annotated[int | None, typer.Option(min=0, max=2**32 - 1, help="Use this random seed.")] = None,
    debug: Debug = False,
) -> None:
    """Go straight into a level, locked or not."""
    from greenhouse.cli.window import open_level

    open_level(level, seed, debug)


@app.command()
def check(levels: Levels) -> None:
    """List each level's errors and warnings. Exits with 1 if there is an error."""
    from greenhouse.cli.levels import check_levels

    check_levels(levels)


@app.command()
def rate(
    levels: Levels,
    games: Annotated[int, typer.Option(min=1, max=100_000, help="Games for each bot.")] = 100,
    bot: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Only this bot; may be repeated.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Have bots play each level, and say how hard they find it."""
    from greenhouse.cli.rate import rate_levels

    rate_levels(levels, games, bot or [], as_json)
