"""A JupyterHub whose users land on the rulebook. Add your authenticator and spawner."""

c = get_config()  # noqa: F821

c.Spawner.default_url = "/voila/render/notebooks/index.ipynb"
c.Spawner.args = [
    "--ServerApp.jpserver_extensions=mixbook.web.extension=True",
    "--ServerApp.kernel_spec_manager_class=mixbook.web.kernel_spec.OwnKernelSpecManager",
    # Open pages with games, for each reader.
    "--Capacity.limit=4",
    # A server stops half an hour after its reader's last page has closed or gone idle.
    "--ServerApp.shutdown_no_activity_timeout=1800",
]
# Only spawners that use containers or cgroups enforce this.
c.Spawner.mem_limit = "512M"
