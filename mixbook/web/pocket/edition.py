"""All the files of the pocket edition."""

import hashlib
import json
from base64 import b64encode
from collections.abc import Mapping, Sequence
from pathlib import Path
from urllib.parse import quote

from mixbook.book.pages import HOME, page_info
from mixbook.i18n import Translator, available_languages, translator
from mixbook.render import assets, icons, shell
from mixbook.render.styles import styles_for
from mixbook.web.export import font_files, run_pages, write_edition
from mixbook.web.export.documents import ICON, front_door, stylesheet_of
from mixbook.web.pocket.libraries import licences
from mixbook.web.pocket.pages import APP_ICON, GATE, MANIFEST, Release, pocket_page
from mixbook.web.pocket.parts import parts
from mixbook.web.pocket.runtime import PYODIDE, Files, runtime
from mixbook.web.site import Site

SERVICE_WORKER = "offline.js"
STYLESHEET = "book.css"

_SCRIPTS = (GATE, "pocket.js", "pocket-line.js", "pocket-worker.js")
# Some hosts do not know `.mjs` for a script.
_PYODIDE_NAMES = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}


def export_playable(folder: Path, notebooks: Path | None = None, copy: Path | None = None) -> Path:
    """Write the book and return its first page. `copy` is the host's own copy of Pyodide."""
    return write_edition(
        folder, playable_files(Site(notebooks), runtime(copy), available_languages())
    )


def playable_files(site: Site, python: Files, languages: Sequence[str]) -> Files:
    translators = [translator(language) for language in languages]
    runs = run_pages(site, translators, "text")
    with_own_boards = [
        page for page, versions in runs.items() if not all(w.block for w in versions[0].widgets)
    ]
    stills = run_pages(site, translators, "still", with_own_boards) if with_own_boards else {}
    release, files = _program(python)
    files |= _front(translators)
    for number, t in enumerate(translators):
        files[f"{t.language}/{MANIFEST}"] = _manifest(t)
        for page, versions in runs.items():
            still = stills[page][number] if page in stills else None
            html = pocket_page(versions[number], still, t, site.own_pages, release)
            files[f"{t.language}/{page}.html"] = html.encode()
    worker = _service_worker(files, release, languages)
    stylesheet = files[release.folder + STYLESHEET].decode()
    for page in runs:
        documents = [files[f"{language}/{page}.html"].decode() for language in languages]
        files[release.first_styles(page)] = styles_for(documents, stylesheet).encode()
    # It comes last, so that no browser hears of a version that is still being written.
    return files | {"pocket/licences.txt": licences(python), SERVICE_WORKER: worker}


def _program(python: Files) -> tuple[Release, Files]:
    """An address below `pocket/` changes with its content, so two versions cannot mix."""
    pyodide = PYODIDE.replace("@", "-")
    files = {f"{pyodide}/{ours}": python[name] for name, ours in _PYODIDE_NAMES.items()}
    addresses = {"pyodide": f"../{pyodide}/"}
    for name, content in parts(python).items():
        # Were it named `.gz`, some hosts would have the browser unpack it and others not.
        file = f"{name}-{_digest(content)}.bin"
        files[file], addresses[name] = content, f"../{file}"
    texts = {name: text for entry in _SCRIPTS for name, text in assets.modules(entry).items()}
    texts[STYLESHEET] = assets.stylesheet(font_beside=True)
    release = Release(_digest(json.dumps([texts, addresses]).encode()), addresses)
    own = {name: text.encode() for name, text in texts.items()} | {assets.FONT: assets.font()}
    files |= {f"{release.version}/{name}": content for name, content in own.items()}
    return release, {f"pocket/{name}": content for name, content in files.items()}


def _front(translators: Sequence[Translator]) -> Files:
    door = front_door(translators)
    return font_files() | {
        f"{HOME}.html": door.encode(),
        stylesheet_of(HOME): styles_for([door], assets.stylesheet(font_beside=True)).encode(),
        ICON: icons.logo().encode(),
        APP_ICON: Path(__file__).with_name(APP_ICON).read_bytes(),
    }


def _manifest(t: Translator) -> bytes:
    manifest = {
        "name": shell.NAME,
        "description": page_info(HOME).summary(t),
        **t.attributes,
        "start_url": f"{HOME}.html",
        "scope": "../",
        "display": "standalone",
        "icons": [
            {"src": f"../{ICON}", "type": "image/svg+xml", "sizes": "any"},
            {"src": f"../{APP_ICON}", "type": "image/png", "sizes": "512x512"},
        ],
    }
    return json.dumps(manifest).encode()


def _service_worker(
    files: Mapping[str, bytes], release: Release, languages: Sequence[str]
) -> bytes:
    hashes = {
        quote(n): b64encode(hashlib.sha256(files[n]).digest()).decode() for n in sorted(files)
    }
    book = {"version": release.version, "languages": languages, "files": hashes}
    script = (assets.STATIC / "pocket-offline.js").read_text("utf-8")
    return f"const BOOK = {json.dumps(book)};\n{script}".encode()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]
