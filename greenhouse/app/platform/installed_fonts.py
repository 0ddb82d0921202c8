"""Where each system keeps its fonts, and which of them to try first."""

import os
import re
import sys
from functools import cache, lru_cache
from pathlib import Path
from unicodedata import normalize

import platformdirs

_ENDINGS = (".ttf", ".ttc", ".otf", ".otc")
_MOST_FOLDERS, _MOST_TRIED = 2000, 200
_FAMILIES = (
    # Windows
    *("yugoth", "meiryo", "msyh", "msjh", "malgun", "leelawui", "leelauib", "nirmala", "segoeui", "msgothic"),
    *("simsun", "tahoma", "ebrima", "gadugi", "mmrtext", "seguisym", "seguiemj"),
    # macOS, whose Hiragino Sans has a Japanese file name
    *(normalize("NFD", "ヒラギノ角ゴシック"), "hiragino", "pingfang", "stheiti", "applesdgothic", "thonburi"),
    *("geezapro", "kohinoor", "arial unicode"),
    # Linux
    *("notosanscjk", "sourcehansans", "notosansjp", "notosanssc", "notosanskr", "wqy", "droidsansfallback"),
    *("ipa", "takao", "vl-", "nanum", "loma", "garuda", "dejavusans", "notosanssymbols", "freesans"),
)
"""How the file names of the preferred fonts begin, best first."""
_BOLD = re.compile(r"(?<!semi)(?<!extra)bold|bd$|(?:goth|meiryo|ui|nirmala)b$| w6$")
_ODD = re.compile(
    r"italic|oblique|thin|light|black|condensed|semi|extra|mono|serif|(?:goth|msyh|msjh|ui)s?[liz]$| w[012789]$"
)


def font_folders() -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111  (with no home, `Path.home` raises)
    if sys.platform == "win32":
        windows = Path(os.environ.get("WINDIR", "C:/Windows"))
        return [windows / "Fonts", home / "AppData/Local/Microsoft/Windows/Fonts"]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    shared = platformdirs.site_data_dir("fonts", multipath=True).split(os.pathsep)
    return [
        Path("/usr/share/fonts"),
        *map(Path, shared),
        platformdirs.user_data_path("fonts"),
        home / ".fonts",
    ]


@cache
def _installed() -> dict[Path, str]:
    """Every font file, with its name in lower case and without its ending."""
    walks = (zip(range(_MOST_FOLDERS), os.walk(top), strict=False) for top in dict.fromkeys(font_folders()))
    return {
        Path(folder, name): normalize("NFD", name[:-4].lower())
        for walk in walks
        for _, (folder, _, names) in walk
        for name in names
        if name.lower().endswith(_ENDINGS)
    }


@lru_cache(maxsize=64)
def installed_fonts(script: str, bold: bool) -> list[Path]:
    """The likeliest first. `script` is a word such as "thai", which the name of a font made for it often has."""

    def rank(path: Path) -> tuple[object, ...]:
        name = _installed()[path]
        family = next(
            (place for place, start in enumerate(_FAMILIES) if name.startswith(start)), len(_FAMILIES)
        )
        likely = family < len(_FAMILIES) or script in name
        return (
            not likely,
            bool(_ODD.search(name)),
            script not in name,
            family,
            "sans" not in name,
            bool(_BOLD.search(name)) != bold,
            name,
        )

    return sorted(_installed(), key=rank)[:_MOST_TRIED]
