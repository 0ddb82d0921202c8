"""Every command and flag. The work is done elsewhere."""

from pathlib import Path
from typing import Annotated

import typer

from greenhouse import __version__

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)

LEVEL_HELP = "A shipped level such as garden/07, or the path of a level file."
Level = Annotated[str, typer.Argument(metavar="LEVEL", help=LEVEL_HELP)]
Levels = Annotated[list[str], typer.Argument(metavar="LEVEL...", help=LEVEL_HELP)]
File = Annotated[Path, typer.Argument(metavar="FILE")]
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


@app.command()
def replay(
    file: File,
    verify: Annotated[
        bool, typer.Option("--verify", help="Open no window; exit with 1 if a move differs.")
    ] = False,
) -> None:
    """Watch a replay, or check that it gives its recorded result."""
    if verify:
        from greenhouse.cli.saves import verify_replay

        verify_replay(file)
    else:
        from greenhouse.cli.window import open_replay

        open_replay(file)


saves = typer.Typer(help="Export, import or reset the profile.", no_args_is_help=True)
app.add_typer(saves, name="saves")


@saves.command("export")
def saves_export(file: File) -> None:
    """Write the whole profile to one file."""
    from greenhouse.cli.saves import export_saves

    export_saves(file)


@saves.command("import")
def saves_import(file: File) -> None:
    """Add an exported profile to this one."""
    from greenhouse.cli.saves import import_saves

    import_saves(file)


@saves.command("reset")
def saves_reset(yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False) -> None:
    """Empty the profile, after asking, and keep a backup."""
    from greenhouse.cli.saves import reset_saves

    reset_saves(yes)


launcher = typer.Typer(help="Add or remove a desktop launcher.", no_args_is_help=True)
app.add_typer(launcher, name="launcher")


@launcher.command("add")
def launcher_add() -> None:
    """Put Greenhouse in the desktop's list of applications."""
    from greenhouse.cli.launcher import add_launcher

    add_launcher()


@launcher.command("remove")
def launcher_remove() -> None:
    """Take it out again."""
    from greenhouse.cli.launcher import remove_launcher

    remove_launcher()
