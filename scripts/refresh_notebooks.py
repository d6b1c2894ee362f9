"""Runs every notebook and stores its outputs in a form that is the same each time."""

import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from mixbook.files import write_whole

NOTEBOOKS = Path(__file__).parent.parent / "notebooks"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def refresh(path: Path) -> str:
    notebook = nbformat.read(path, nbformat.NO_CONVERT)
    NotebookClient(notebook, record_timing=False, store_widget_state=False).execute()
    notebook.metadata.language_info = {"name": "python"}
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            # Without its kernel a widget shows an error; the HTML beside it reads well.
            output.get("data", {}).pop(WIDGET_VIEW, None)
    write_whole({path: f"{nbformat.writes(notebook)}\n".encode()})
    return path.name


if __name__ == "__main__":
    chosen = [Path(name) for name in sys.argv[1:]] or sorted(NOTEBOOKS.glob("*.ipynb"))
    with ThreadPoolExecutor(2) as pool:
        for name in pool.map(refresh, chosen):
            print(name)
