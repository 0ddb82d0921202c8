"""The icon and the version, as Windows and macOS want them."""

import re

from greenhouse import __version__
from greenhouse.art.app_icon import SIZES, app_icon
from tools.standalone import ROOT, WORK

TITLE = "Greenhouse"
COPYRIGHT = re.search("Copyright.*", (ROOT / "LICENSE").read_text(encoding="utf-8"))[0]
INFO_PLIST = {
    "CFBundleVersion": __version__,
    "LSApplicationCategoryType": "public.app-category.puzzle-games",
    "NSHighResolutionCapable": True,
    "NSHumanReadableCopyright": COPYRIGHT,
}


def icon_file(suffix):
    """Each size is painted afresh, which is sharper than shrinking the largest."""
    *smaller, largest = map(app_icon, SIZES if suffix == "ico" else (32, 64, 128, 256, 512, 1024))
    largest.save(path := WORK / f"greenhouse.{suffix}", append_images=smaller)
    return str(path)


def windows_version(file_name):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    strings = {
        "FileDescription": TITLE,
        "FileVersion": __version__,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": file_name,
        "ProductName": TITLE,
        "ProductVersion": __version__,
    }
    english, unicode = 0x409, 1200
    table = info.StringTable(
        f"{english:04X}{unicode:04X}", [info.StringStruct(*row) for row in strings.items()]
    )
    language = info.VarFileInfo([info.VarStruct("Translation", [english, unicode])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language])
