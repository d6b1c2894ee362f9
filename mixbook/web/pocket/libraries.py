"""The Python that others wrote, cut to what a browser can use."""

import pickle
import re
from collections.abc import Collection, Iterable, Iterator
from importlib import metadata
from pathlib import Path

import babel
from babel import Locale, localedata
from babel.core import get_global
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from mixbook.i18n import available_languages
from mixbook.i18n.languages import locale_of
from mixbook.plugins import GROUP, plugins
from mixbook.web.pocket.archives import unzipped
from mixbook.web.pocket.runtime import NUMPY, PYTHON, Files

#: What the activities import. The rest of mixbook's dependencies are the server's.
_OURS = [
    "babel",
    "cattrs",
    "htpy",
    "icepool",
    "markupsafe",
    "platformdirs",
    "rapidfuzz",
    "snowballstemmer",
]
_PROVIDED = ("mixbook", "numpy", "pystemmer")
_BROWSER = {
    "python_version": PYTHON,
    "python_full_version": f"{PYTHON}.0",
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "os_name": "posix",
    "extra": "",
}
_UNUSED_STANDARD = re.compile(
    r"(_pyrepl|_pydatetime|_pydecimal|_pyio|_osx_support|_(aix|android|apple|ios)_support|bdb|cmd"
    r"|cProfile|compileall|dbm|doctest|ftplib|http|imaplib|mailbox|modulefinder|multiprocessing"
    r"|optparse|pdb|pickletools|plistlib|poplib|profile|pstats|pyclbr|pydoc|shelve|smtplib"
    r"|socketserver|symtable|tabnanny|tarfile|trace|unittest|wave|wsgiref|xml|xmlrpc|zipapp"
    r"|asyncio/windows_\w+|email/(mime|_header_value_parser|headerregistry|contentmanager)"
    r"|logging/(config|handlers)|urllib/(request|robotparser)"
    r"|encodings/(?!__init__|aliases|ascii|charmap|cp437|cp1252|idna|latin_1|punycode|utf_"
    r"|\w*unicode_escape)\w+)[./]"
)
_UNUSED_LIBRARY = re.compile(
    r"babel/(locale-data|messages)/|.*/(tests|__pycache__|__pyinstaller)/|\.\.|.*\.dist-info/"
    r"|.*\.(so|pyd|dylib|pyi|pxd|pth|c|h|hpp|typed)$"
)
_UNUSED_NUMPY = re.compile(
    r"(?!numpy/)|.*/(tests|include|_examples)/|numpy/(f2py|testing|_pyinstaller|typing/mypy)"
    r"|numpy/(fft|polynomial|random/lib)/|numpy/conftest|.*(_tests|_simd)\.|.*\.(pyi|pxd|a|pc|ini)$"
)
_BABEL_TABLES = "language_aliases territory_aliases script_aliases variant_aliases likely_subtags"
_BABEL_PARTS = re.compile(
    r"locale_id|languages|scripts|territories|variants|list_patterns|character_order"
    r"|\w*numbering_systems?|number_symbols|(decimal|percent)_formats"
)


def standard_library(runtime: Files) -> Files:
    files = unzipped(runtime["python_stdlib.zip"])
    return {name: content for name, content in files.items() if not _UNUSED_STANDARD.match(name)}


def numpy(runtime: Files) -> Files:
    files = unzipped(runtime[NUMPY])
    return {name: content for name, content in files.items() if not _UNUSED_NUMPY.match(name)}


def dependencies() -> Files:
    """Compiled modules are left out: markupsafe and rapidfuzz then use their own Python forms."""
    files = {
        path.as_posix(): path.read_binary()
        for distribution in _distributions()
        for path in distribution.files or ()
        if not _UNUSED_LIBRARY.match(path.as_posix())
    }
    names = {Locale("en").languages.get(code, "").lower() for code in _stemmed()}
    stemmers = {name for name in files if re.fullmatch(r"snowballstemmer/\w+_stemmer.py", name)}
    for unused in stemmers - {f"snowballstemmer/{name}_stemmer.py" for name in names}:
        del files[unused]
    # Snowball's own would import every language's stemmer.
    return files | {"snowballstemmer/__init__.py": b""} | _babel_data()


def licences(runtime: Files) -> bytes:
    """Those of the packages whose code the edition passes on."""
    is_licence = re.compile(r"[^/]*\.dist-info/.*(LICEN[CS]E|COPYING)", re.IGNORECASE).match
    texts = {name: text for name, text in unzipped(runtime[NUMPY]).items() if is_licence(name)}
    for path in (path for one in _distributions() for path in one.files or ()):
        if is_licence(path.as_posix()):
            texts[path.as_posix()] = path.read_binary()
    about = (
        b"Pyodide: Mozilla Public License 2.0. Source: https://github.com/pyodide/pyodide\n"
        b"Python: PSF License. https://docs.python.org/3/license.html\n"
    )
    return about + b"".join(b"\n== %b\n%b" % (n.encode(), texts[n]) for n in sorted(texts))


def _distributions() -> list[metadata.Distribution]:
    games = [e.dist for e in metadata.entry_points(group=GROUP) if e.name in plugins() and e.dist]
    theirs = (name for game in games if game.name != "mixbook" for name in _required(game))
    found: dict[str, metadata.Distribution] = {}
    wanted = [*_OURS, *theirs]
    while wanted:
        if (name := wanted.pop()) not in (*found, *_PROVIDED):
            found[name] = metadata.distribution(name)
            wanted += _required(found[name])
    return list(found.values())


def _required(distribution: metadata.Distribution) -> Iterator[str]:
    for needed in map(Requirement, distribution.requires or ()):
        if not needed.marker or needed.marker.evaluate(_BROWSER):
            yield canonicalize_name(needed.name)


def _stemmed() -> set[str]:
    codes = {locale_of(language).language for language in available_languages()}
    return codes | {get_global("parent_exceptions").get(code, code) for code in codes}


def _babel_data() -> Files:
    """Names, numbers and lists in the book's languages. Dates, money and units are left out."""
    tables = {name: get_global(name) for name in (*_BABEL_TABLES.split(), "parent_exceptions")}  # type: ignore[arg-type]
    files = {"babel/global.dat": pickle.dumps(tables, protocol=4)}
    spoken = {"en_GB", *(str(locale_of(language)) for language in available_languages())}
    for name in _with_parents(spoken):
        path = f"locale-data/{name}.dat"
        data = pickle.loads((Path(babel.__file__).parent / path).read_bytes())
        used = {key: value for key, value in data.items() if _BABEL_PARTS.fullmatch(key)}
        files[f"babel/{path}"] = pickle.dumps(used, protocol=4)
    return files


def _with_parents(names: Collection[str]) -> Iterable[str]:
    exceptions = get_global("parent_exceptions")
    parents = {exceptions.get(name) or name.rpartition("_")[0] or "root" for name in names}
    found = {*names, *filter(localedata.exists, parents)}
    return found if len(found) == len(names) else _with_parents(found)
