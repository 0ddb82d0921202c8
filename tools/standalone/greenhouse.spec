# PyInstaller runs this, and supplies the names that are not imported. Start it with: python tools/run.py build
import sys

from greenhouse import __version__
from greenhouse.cli.launcher import WINDOWED
from tools.standalone import HERE, NAME, ROOT, SYSTEM, contents, labels
from tools.standalone.licences import without_a_notice

found = Analysis(
    [str(HERE / "start.py")],
    pathex=[str(ROOT)],
    datas=contents.data_files(),
    hiddenimports=contents.hidden_modules(),
    hookspath=[str(HERE / "hooks")],
    excludes=contents.excluded_modules(),
)
binaries = [entry for entry in found.binaries if not contents.is_left_to_the_system(*entry)]
loose = [name for name, source, kind in binaries if kind == "BINARY" and not contents.is_from_a_package(source)]
if unknown := without_a_notice(loose):
    sys.exit(f"add a notice to tools/standalone/licences.py for: {', '.join(unknown)}")
datas = [entry for entry in found.datas if not contents.is_a_rare_locale(entry[0])]
modules = PYZ(found.pure)


def executable(name, console):
    marks = {}
    if SYSTEM == "windows":
        marks = {"icon": labels.icon_file("ico"), "version": labels.windows_version(f"{name}.exe")}
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, upx=False, **marks)


# Only on Windows does a program choose between opening a console and being able to print.
executables = [executable("greenhouse", console=SYSTEM != "macos")]
if SYSTEM == "windows":
    executables.append(executable(WINDOWED, console=False))
folder = COLLECT(*executables, binaries, datas, name=NAME, upx=False)
if SYSTEM == "macos":
    BUNDLE(
        folder,
        name=f"{labels.TITLE}.app",
        icon=labels.icon_file("icns"),
        bundle_identifier="games.greenhouse",
        version=__version__,
        info_plist=labels.INFO_PLIST,
    )
