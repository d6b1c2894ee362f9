"""Starts kernels with the Python that runs mixbook, whatever else the user has installed."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from ipykernel.kernelspec import RESOURCES, get_kernel_dict
from jupyter_client.kernelspec import NATIVE_KERNEL_NAME, KernelSpec, KernelSpecManager

from mixbook.extras import Extras, extras
from mixbook.files import write_whole


class OwnKernelSpecManager(KernelSpecManager):
    """The notebooks ask for "python3", and a user's own kernel of that name may lack mixbook."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        if kernel_name.lower() != NATIVE_KERNEL_NAME:
            return super().get_kernel_spec(kernel_name)
        return KernelSpec(resource_dir=str(RESOURCES), **get_kernel_dict(_telling_extras()))


def _telling_extras() -> list[str]:
    if extras() == Extras():
        return []
    # A file, since a card pack is longer than a command line may be.
    prelude = Path(_folder().name, "extras.py")
    write_whole({prelude: extras().as_code.encode()})
    return [f"--IPKernelApp.exec_files={prelude}"]


@cache
def _folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="mixbook-")
