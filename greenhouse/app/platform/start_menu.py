"""Writing a Windows shortcut, through the shell's own ShellLink object."""

import ctypes
import sys
from pathlib import Path
from uuid import UUID

_SHELL_LINK = UUID("00021401-0000-0000-c000-000000000046").bytes_le
_I_SHELL_LINK = UUID("000214f9-0000-0000-c000-000000000046").bytes_le
_I_PERSIST_FILE = UUID("0000010b-0000-0000-c000-000000000046").bytes_le
_IN_PROCESS = 1
# Each method's place in its interface.
_QUERY_INTERFACE, _RELEASE, _SAVE = 0, 2, 6
_SET_DESCRIPTION, _SET_ARGUMENTS, _SET_ICON_LOCATION, _SET_PATH = 7, 11, 17, 20

if sys.platform == "win32":

    def _call(interface: ctypes.c_void_p, method: int, *arguments: object) -> None:
        kinds = [ctypes.c_int if isinstance(each, int) else ctypes.c_void_p for each in arguments]
        ctypes.WINFUNCTYPE(ctypes.HRESULT, *kinds)(method, "")(interface, *arguments)

    def write_shortcut(path: Path, program: Path, arguments: str, icon: Path, description: str) -> None:
        """Raises `OSError`."""
        link, file = ctypes.c_void_p(), ctypes.c_void_p()
        com = ctypes.oledll.ole32
        com.CoInitialize(None)
        com.CoCreateInstance(_SHELL_LINK, None, _IN_PROCESS, _I_SHELL_LINK, ctypes.byref(link))
        try:
            _call(link, _SET_PATH, str(program))
            _call(link, _SET_ARGUMENTS, arguments)
            _call(link, _SET_ICON_LOCATION, str(icon), 0)
            _call(link, _SET_DESCRIPTION, description)
            _call(link, _QUERY_INTERFACE, _I_PERSIST_FILE, ctypes.byref(file))
            _call(file, _SAVE, str(path), True)
        finally:
            for interface in filter(None, (file, link)):
                _call(interface, _RELEASE)
