"""Makes the standalone folder and its archive under dist/, for this system: python tools/run.py build"""

import shutil
import subprocess
import sys

from tools.standalone import ARCHIVE, FOLDER, HERE, NAME, ROOT, SYSTEM, WORK
from tools.standalone.licences import write_licences

MOST_MEGABYTES = 150


def megabytes(folder):
    """Millions of bytes, with each link counted as itself."""
    return sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir()) / 1e6


def freeze():
    made = WORK / "made"
    places = ("--workpath", WORK, "--distpath", made)
    command = [sys.executable, "-m", "PyInstaller", "--log-level=WARN", *places, HERE / "greenhouse.spec"]
    if subprocess.run(command, cwd=ROOT).returncode:
        sys.exit("greenhouse: PyInstaller failed")
    if SYSTEM == "macos":
        FOLDER.mkdir()
        shutil.move(next(made.glob("*.app")), FOLDER)
    else:
        shutil.move(made / NAME, FOLDER)


def strip_python():
    """Some Pythons carry 25 MB of debugging symbols. The wheels' libraries are left alone, since strip can break them."""
    own = [*FOLDER.glob("_internal/libpython*"), *FOLDER.glob("_internal/python*/lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-debug", *own], check=True)


def pack(folder, archive):
    if (size := megabytes(folder)) >= MOST_MEGABYTES:
        sys.exit(f"greenhouse: {folder} is {size:.1f} MB, and must be under {MOST_MEGABYTES}")
    shutil.make_archive(
        str(folder), "zip" if archive.suffix == ".zip" else "gztar", folder.parent, folder.name
    )
    print(f"{folder}: {size:.1f} MB")
    print(f"{archive}: {archive.stat().st_size / 1e6:.1f} MB")


def main():
    if SYSTEM == "linux" and not shutil.which("strip"):
        sys.exit("greenhouse: building needs binutils; on Debian or Ubuntu, run: sudo apt install binutils")
    ARCHIVE.unlink(missing_ok=True)
    for old in filter(lambda path: path.exists(), (WORK, FOLDER)):
        shutil.rmtree(old)
    WORK.mkdir(parents=True)
    FOLDER.parent.mkdir(exist_ok=True)
    print("Building; this takes a few minutes.", file=sys.stderr)
    freeze()
    if SYSTEM == "linux":
        strip_python()
    write_licences(FOLDER / "licences")
    pack(FOLDER, ARCHIVE)


if __name__ == "__main__":
    sys.exit(__doc__ if sys.argv[1:] else main())
