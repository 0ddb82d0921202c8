"""In place of arcade's own hook, which misplaces VERSION, fails on pymunk 7, and brings FFmpeg and fonts that go unused."""

from PyInstaller.utils.hooks import collect_data_files

hiddenimports = ["arcade.gl.backends.opengl.provider"]
datas = collect_data_files(
    "arcade",
    includes=[
        "VERSION",
        "resources/system/gamecontrollerdb.txt",
        "resources/system/shaders",
        "resources/system/fonts/ttf/Liberation",
    ],
)
