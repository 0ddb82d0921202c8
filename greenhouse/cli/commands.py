"""Every command and flag. The work is done elsewhere."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from greenhouse import __version__

if TYPE_CHECKING:
    from greenhouse.mods.loader import Mods

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)

LEVEL_HELP = "A shipped level such as garden/07, or the path of a level file."
LevelName = Annotated[str, typer.Argument(metavar="LEVEL", help=LEVEL_HELP)]
PACK_HELP = f"{LEVEL_HELP} A folder, or a mod's name, stands for that pack."
LevelNames = Annotated[list[str], typer.Argument(metavar="LEVEL...", help=PACK_HELP)]
File = Annotated[Path, typer.Argument(metavar="FILE")]
Name = Annotated[str, typer.Argument(metavar="NAME")]
Debug = Annotated[bool, typer.Option("--debug", help="Open with the frame-stats HUD showing.")]
NoMods = Annotated[bool, typer.Option("--no-mods", help="Load no mods.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def _mods(context: typer.Context) -> "Mods":
    """The flag counts wherever it stands on the command line."""
    from greenhouse.cli.mods import mods_in_use

    return mods_in_use(context.params["no_mods"] or context.find_root().params["no_mods"])


@app.callback(invoke_without_command=True)
def menu(
    context: typer.Context,
    debug: Debug = False,
    no_mods: NoMods = False,
    version: Annotated[bool, typer.Option("--version", help="Print the version and exit.")] = False,
) -> None:
    """A match-3 puzzle game in a glasshouse at night. With no command, it opens the main menu."""
    if version:
        print(f"greenhouse {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from greenhouse.cli.window import open_menu

        open_menu(_mods(context), debug)


@app.command()
def play(
    context: typer.Context,
    level: LevelName,
    seed: Annotated[int | None, typer.Option(min=0, max=2**32 - 1, help="Use this random seed.")] = None,
    debug: Debug = False,
    no_mods: NoMods = False,
) -> None:
    """Go straight into a level, locked or not, or to the shelf of a pack."""
    from greenhouse.cli.window import open_level

    open_level(_mods(context), level, seed, debug)


@app.command()
def check(context: typer.Context, levels: LevelNames, no_mods: NoMods = False) -> None:
    """List each level's errors and warnings. Exits with 1 if there is an error."""
    from greenhouse.cli.levels import check_levels

    check_levels(_mods(context).catalog, levels)


@app.command()
def rate(
    context: typer.Context,
    levels: LevelNames,
    games: Annotated[int, typer.Option(min=1, max=100_000, help="Games for each bot.")] = 100,
    bot: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Only this bot; may be repeated.")
    ] = None,
    as_json: Json = False,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw the win rates as a picture.")
    ] = None,
    no_mods: NoMods = False,
) -> None:
    """Have bots play each level, and say how hard they find it."""
    from greenhouse.cli.rate import rate_levels

    rate_levels(_mods(context).catalog, levels, games, bot or [], as_json, plot)


@app.command()
def replay(
    context: typer.Context,
    file: File,
    verify: Annotated[
        bool, typer.Option("--verify", help="Open no window; exit with 1 if a move differs.")
    ] = False,
    no_mods: NoMods = False,
) -> None:
    """Watch a replay, or check that it gives its recorded result."""
    if verify:
        from greenhouse.cli.saves import verify_replay

        verify_replay(_mods(context).catalog, file)
    else:
        from greenhouse.cli.window import open_replay

        open_replay(_mods(context), file)


@app.command()
def review(context: typer.Context, file: File, as_json: Json = False, no_mods: NoMods = False) -> None:
    """Say how accurate a replay's moves were, and how lucky."""
    from greenhouse.cli.review import review_replay

    review_replay(_mods(context).catalog, file, as_json)


@app.command()
def profile(
    context: typer.Context,
    level: LevelName,
    moves: Annotated[int, typer.Option(min=1, max=10_000, help="Moves for the bot to make.")] = 15,
    as_json: Json = False,
    no_mods: NoMods = False,
) -> None:
    """Have a bot play in the window, and print frame statistics."""
    from greenhouse.cli.profile import profile_level

    profile_level(_mods(context), level, moves, as_json)


@app.command()
def edit(
    context: typer.Context,
    file: Annotated[
        str | None,
        typer.Argument(metavar="[FILE]", help="A level file, new or not, or a shipped bed to copy."),
    ] = None,
    no_mods: NoMods = False,
) -> None:
    """Open the bed editor."""
    from greenhouse.cli.window import open_editor

    open_editor(_mods(context), file)


@app.command()
def share(
    context: typer.Context,
    level: Annotated[str | None, typer.Argument(metavar="[LEVEL]", help=PACK_HELP)] = None,
    add: Annotated[
        str | None,
        typer.Option(
            metavar="CODE", help="Add this code, or the file that holds it, to your levels. - reads stdin."
        ),
    ] = None,
    no_mods: NoMods = False,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a file in place of printing the code.")
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace your version of it, without asking.")
    ] = False,
) -> None:
    """Print a level or a pack as one line of text, or add one from such a line."""
    from greenhouse.cli.share import share

    share(_mods(context).catalog, level, add, out, replace)


@app.command()
def translate(
    name: Annotated[str, typer.Argument(metavar="NAME", help="A mod's name, or a pack's folder.")],
    language: Annotated[str, typer.Argument(metavar="LANGUAGE", help="Its code, such as de.")],
    no_mods: NoMods = False,
) -> None:
    """Write or update the catalog that translates a mod or a pack, and check it."""
    from greenhouse.cli.translate import translate

    translate(name, language)


mods = typer.Typer()
app.add_typer(mods, name="mods")


@mods.callback(invoke_without_command=True)
def mods_list(context: typer.Context, no_mods: NoMods = False) -> None:
    """List the mods, switch one on or off, test one, or start a new one."""
    if context.invoked_subcommand is None:
        from greenhouse.cli.mods import list_mods

        list_mods(no_mods or context.find_root().params["no_mods"])


@mods.command("new")
def mods_new(name: Name, no_mods: NoMods = False) -> None:
    """Write a working blocker, its test, and a level that uses it."""
    from greenhouse.cli.mods import new_mod

    new_mod(name)


@mods.command("test")
def mods_test(name: Name, no_mods: NoMods = False) -> None:
    """Have bots play a mod's levels, and check that games repeat, save, undo and paint."""
    from greenhouse.cli.mods import try_mod

    try_mod(name)


@mods.command("on")
def mods_on(name: Name, no_mods: NoMods = False) -> None:
    """Switch a mod on."""
    from greenhouse.cli.mods import switch_mod

    switch_mod(name, on=True)


@mods.command("off")
def mods_off(name: Name, no_mods: NoMods = False) -> None:
    """Switch a mod off."""
    from greenhouse.cli.mods import switch_mod

    switch_mod(name, on=False)


saves = typer.Typer(help="Export, import or reset the profile.", no_args_is_help=True)
app.add_typer(saves, name="saves")


@saves.command("export")
def saves_export(file: File, no_mods: NoMods = False) -> None:
    """Write the whole profile to one file."""
    from greenhouse.cli.saves import export_saves

    export_saves(file)


@saves.command("import")
def saves_import(file: File, no_mods: NoMods = False) -> None:
    """Add an exported profile to this one."""
    from greenhouse.cli.saves import import_saves

    import_saves(file)


@saves.command("reset")
def saves_reset(
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False, no_mods: NoMods = False
) -> None:
    """Empty the profile, after asking, and keep a backup."""
    from greenhouse.cli.saves import reset_saves

    reset_saves(yes)


launcher = typer.Typer(help="Add or remove a desktop launcher.", no_args_is_help=True)
app.add_typer(launcher, name="launcher")


@launcher.command("add")
def launcher_add(no_mods: NoMods = False) -> None:
    """Put Greenhouse in the desktop's list of applications."""
    from greenhouse.cli.launcher import add_launcher

    add_launcher()


@launcher.command("remove")
def launcher_remove(no_mods: NoMods = False) -> None:
    """Take it out again."""
    from greenhouse.cli.launcher import remove_launcher

    remove_launcher()
