"""`mixbook lab`: the notebooks in JupyterLab."""

import argparse
import sqlite3
import sys
from pathlib import Path

from mixbook.book.copies import copy_notebooks
from mixbook.book.pages import START, notebook_folders
from mixbook.cli import extras
from mixbook.engine import BadInput
from mixbook.i18n import Translator

DEFAULT_FOLDER = Path("mixbook-notebooks")


def configure(parser: argparse.ArgumentParser, t: Translator) -> None:
    parser.add_argument(
        "folder",
        metavar="DIR",
        nargs="?",
        type=Path,
        default=DEFAULT_FOLDER,
        help=t("cli.lab.folder", "the folder for your copy of the notebooks"),
    )
    parser.add_argument("--port", type=int, help=t("cli.lab.port", "the port for JupyterLab"))
    parser.add_argument(
        "--no-browser", action="store_true", help=t("cli.lab.no-browser", "do not open a browser")
    )
    extras.add_options(parser, t)


def run(args: argparse.Namespace, t: Translator) -> int:
    _, kept = copy_notebooks(args.folder, t if args.lang else None)
    for path in kept:
        print(t("cli.lab.kept", "You have edited {path}, so it stays as it is.", path=path))
    ours = (path for folder in notebook_folders() for path in folder.glob("*.ipynb"))
    notebooks = (args.folder / path.name for path in ours)
    _trust([path for path in notebooks if path not in kept])
    options = [
        f"--ServerApp.root_dir={args.folder.resolve()}",
        f"--LabApp.default_url=/lab/tree/{START.notebook.name}",
        # The user's own "python3" kernel may belong to an environment without mixbook.
        "--ServerApp.kernel_spec_manager_class=mixbook.web.kernel_spec.OwnKernelSpecManager",
        # JupyterLab refuses root, who is the only user in many containers.
        "--allow-root",
    ]
    if args.port is not None:
        options.append(f"--port={args.port}")
    if args.no_browser:
        options.append("--no-browser")
    sys.stdout.flush()
    # In this very process: on Windows, exec would return to the prompt and leave JupyterLab behind.
    from jupyterlab.labapp import LabApp

    LabApp.launch_instance(options)  # type: ignore[no-untyped-call]
    return 0


def _trust(notebooks: list[Path]) -> None:
    """JupyterLab strips drawings and styles from the saved outputs of an unsigned notebook."""
    import nbformat
    from nbformat.sign import NotebookNotary

    notary = NotebookNotary()  # type: ignore[no-untyped-call]
    try:
        for path in notebooks:
            notary.sign(nbformat.read(path, nbformat.NO_CONVERT))  # type: ignore[no-untyped-call]
    except sqlite3.Error as error:
        raise BadInput("file.unusable", path=notary.db_file, cause=str(error)) from None
