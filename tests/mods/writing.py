"""The text of small mods."""

from greenhouse.mods.loader import load_all
from tests.manual import examples

HEAD = "from greenhouse.modding import *\n"


def blocker(name, body="", piece="", mod="", api=1, glyph=None, paint="lambda pen, it: None"):
    return (
        f"{HEAD}{body}\n"
        f"IT = Piece(name='{name}', title='It', layer=BLOCKERS, glyph='{glyph or name}', paint={paint},"
        f" traits=(Health(9), Pins()), {piece})\n"
        f"MOD = Mod(name='{name}', version='1', api={api}, pieces=(IT,), {mod})\n"
    )


def recipe(name):
    """As the manual gives it."""
    return next(code for code in examples("modding-recipes.md") if f'Mod(name="{name}"' in code)


def errors():
    return {found.key: found.error for found in load_all().found if found.error}
