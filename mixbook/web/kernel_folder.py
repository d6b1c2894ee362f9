"""The private folder for the kernels' connection files and sockets."""

import atexit
import os
import shutil
import sys
import tempfile
from pathlib import Path

from jupyter_client.multikernelmanager import MultiKernelManager

# A socket's path may be about 100 bytes long, of which a kernel's own name takes half.
_LONGEST_SOCKET_FOLDER = 48
_USUAL_PLACE = "/tmp"


def holds_sockets(folder: str) -> bool:
    return sys.platform != "win32" and len(os.fsencode(folder)) <= _LONGEST_SOCKET_FOLDER


def new_folder() -> str:
    """Below TMPDIR, unless that is gone, or too long for sockets while the usual place is not."""
    places = [tempfile.gettempdir(), _USUAL_PLACE]
    places.sort(key=lambda place: not holds_sockets(f"{place}/mixbook-12345678"))
    usable = next((place for place in places if os.access(place, os.W_OK)), None)
    folder = tempfile.mkdtemp(prefix="mixbook-", dir=usable)
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def keep_folder(kernels: MultiKernelManager) -> None:
    """Systems clean their temporary files away. Another user may then take the old name."""
    folder = Path(kernels.connection_dir)
    if not folder.is_dir() or (sys.platform != "win32" and folder.stat().st_uid != os.geteuid()):
        kernels.connection_dir = new_folder()
