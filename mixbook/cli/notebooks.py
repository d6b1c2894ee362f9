"""`mixbook notebooks`: runs notebooks, stores their outputs, and compiles the outline from them."""

import argparse
import json
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from mixbook.book.outline import DEEPER, LAB_ONLY, OUTLINE, RULEBOOK, SHORT
from mixbook.cli.board_pictures import earlier_pictures, put_pictures
from mixbook.engine import BadInput
from mixbook.files import write_whole
from mixbook.i18n import Translator
from mixbook.web.kernel_spec import OwnKernelSpecManager


def configure(parser: argparse.ArgumentParser, t: Translator) -> None:
    what = t("cli.notebooks.paths", "notebooks, or folders of them")
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help=what)


def run(args: argparse.Namespace, t: Translator) -> int:
    chosen = [n for p in args.paths for n in (sorted(p.glob("*.ipynb")) if p.is_dir() else [p])]
    # A page's contents and links come from the outline, so a new one calls for a second run.
    for _ in range(2):
        notebooks = [_read(path) for path in chosen]
        earlier = {key: png for one in notebooks for key, png in earlier_pictures(one).items()}
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(_execute, notebooks, chosen))
        put_pictures(notebooks, earlier)
        texts = (f"{nbformat.writes(one)}\n".encode() for one in notebooks)  # type: ignore[no-untyped-call]
        write_whole(dict(zip(chosen, texts, strict=True)))
        changed = [_write_outline(folder) for folder in {path.parent for path in chosen}]
        if not any(changed):
            break
    print(*chosen, sep="\n")
    return 0


def compile_outline(folder: Path) -> str:
    """From the stored outputs, each of which names the block that it shows."""
    pages = {path.stem: list(_blocks(_read(path))) for path in sorted(folder.glob("*.ipynb"))}
    return json.dumps({page: blocks for page, blocks in pages.items() if blocks}, indent=1) + "\n"


def _blocks(notebook: Any) -> Iterator[str]:
    deeper = False
    if short := _short_steps(notebook):
        yield f"{SHORT} {short}"
    for cell in notebook.cells:
        tags = cell.metadata.get("tags", ())
        deeper = DEEPER in tags if cell.cell_type == "markdown" else deeper
        for output in cell.get("outputs", ()) if LAB_ONLY not in tags else ():
            about = output.get("metadata", {}).get("mixbook", {})
            if "step" in about:
                yield f"{DEEPER if deeper else 'step'} {about['step']}"
            elif "block" in about:
                yield about["block"]


def _short_steps(notebook: Any) -> int:
    tags = [c.metadata.get("tags", ()) for c in notebook.cells if c.cell_type == "markdown"]
    end = next((place for place, own in enumerate(tags) if RULEBOOK in own), 0)
    return sum({DEEPER, LAB_ONLY}.isdisjoint(own) for own in tags[:end])


def _write_outline(folder: Path) -> bool:
    outline, file = compile_outline(folder).encode(), folder / OUTLINE
    changed = not file.exists() or file.read_bytes() != outline
    write_whole({file: outline})
    return changed


def _execute(notebook: Any, path: Path) -> None:
    """Leaves the outputs in a form that is the same each time."""
    client = NotebookClient(notebook, record_timing=False, extra_arguments=["--log-level=ERROR"])
    client.km = client.create_kernel_manager()
    client.km.kernel_spec_manager = OwnKernelSpecManager()
    try:
        client.execute(cwd=str(path.parent))
    except CellExecutionError as error:
        cause = f"{error.ename}: {error.evalue}".rstrip(".")
        raise BadInput("file.unusable", path=path, cause=cause) from None
    notebook.metadata.language_info = {"name": "python"}


def _read(path: Path) -> Any:
    try:
        return nbformat.read(path, nbformat.NO_CONVERT)  # type: ignore[no-untyped-call]
    except (ValueError, nbformat.ValidationError) as error:
        raise BadInput("site.no-notebook", path=path, cause=str(error)) from None
