"""The manager of the kernels that run a site's notebooks."""

import sys

import zmq
from ipykernel.kernelspec import RESOURCES, get_kernel_dict
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from traitlets.config import Config
from traitlets.log import get_logger

from mixbook.web import provisioner
from mixbook.web.kernel_folder import holds_sockets, new_folder
from mixbook.web.warm import ARGUMENTS

# All that Voila's front end may send. Nothing here runs code.
_FOR_WIDGETS = ["comm_open", "comm_close", "comm_msg", "comm_info_request", "kernel_info_request"]


class _Specs(KernelSpecManager):
    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = KernelSpec(resource_dir=str(RESOURCES), **get_kernel_dict(ARGUMENTS))
        if provisioner.CAN_FORK:
            spec.metadata = {"kernel_provisioner": {"provisioner_name": provisioner.NAME}}
        return spec


def page_kernels() -> AsyncMappingKernelManager:
    """They talk through socket files in a private folder: no port to race for or listen in on."""
    folder, config = new_folder(), Config()
    if holds_sockets(folder):
        config.KernelManager.transport = "ipc"
    elif sys.platform != "win32":
        get_logger().warning(
            "Kernels use TCP ports on loopback, as %s is too long a path for sockets. "
            "Set TMPDIR to a shorter one.",
            folder,
        )
    kernels = AsyncMappingKernelManager(  # type: ignore[no-untyped-call]
        config=config,
        connection_dir=folder,
        kernel_spec_manager=_Specs(),
        allowed_message_types=_FOR_WIDGETS,
    )
    # All kernels share this context, since ending one can halt the server for a second.
    kernels.context.set(zmq.MAX_SOCKETS, kernels.context.get(zmq.SOCKET_LIMIT))
    return kernels
