"""A folder of notebooks as a teacher might write them."""

import base64

import nbformat
from nbformat import v4

DOT = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
)
BOARD = "from mixbook.games.mastermind.widgets import MastermindBoard\n"
NIGHT = [
    'from mixbook.widgets import Page\npage = Page("club-night", title="Club <night>")',
    "md:Bring **snacks**. ![The dot](dot.png) [Sliders](<my sliders.ipynb>)",
    'for colour in ("red", "white"):\n    page.rule(f"mastermind.feedback.{colour}")',
    'from IPython.display import Image\nimport helper\nprint(helper.GREETING)\nImage("dot.png")',
    BOARD + 'board = MastermindBoard(secret="6543")\nboard',
    'page.play("mastermind.crack")',
    '"hidden by its semicolon";',
    'lab:print("for the lab alone")',
]
SLIDERS = [
    "md:# Sliders",
    BOARD
    + """
import ipywidgets as w
board, slider, said = MastermindBoard(secret="1234"), w.IntSlider(6, 4, 8), w.Label("none")
w.link((slider, "value"), (board, "colours"))
board.observe(lambda change: setattr(said, "value", f"moves: {change.new}"), "moves")
more = w.Button(description="More")
more.on_click(lambda _: setattr(slider, "value", slider.value + 1))
w.VBox([slider, more, said, board])""",
]


def write_notebook(path, sources):
    def cell(source):
        if source.startswith("md:"):
            return v4.new_markdown_cell(source.removeprefix("md:"))
        tags = ["lab-only"] if source.startswith("lab:") else []
        return v4.new_code_cell(source.removeprefix("lab:"), metadata={"tags": tags})

    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(v4.new_notebook(cells=list(map(cell, sources)), metadata=kernel), path)


def write_club(folder):
    folder.mkdir(exist_ok=True)
    (folder / "dot.png").write_bytes(DOT)
    (folder / "helper.py").write_text('GREETING = "Hello <club>"')
    (folder / "members.txt").write_text("private")
    write_notebook(folder / "club-night.ipynb", NIGHT)
    write_notebook(folder / "my sliders.ipynb", SLIDERS)
    write_notebook(folder / "_draft.ipynb", ["md:# Draft"])
    return folder
