// Run by Node.js beside Pyodide: replaces each named archive of sources with one of bytecode.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

const [keepAsserts, ...archives] = process.argv.slice(2);
// The same bytes every time, and no columns for tracebacks.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const python = await loadPyodide({ indexURL: process.cwd(), env });
const compileAll = python.runPython(`
import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile, ZipInfo

def compile_all(optimize):
    with ZipFile("sources") as sources, ZipFile("bytecode", "w") as bytecode:
        for name in sources.namelist():
            code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=optimize)
            bytecode.writestr(ZipInfo(name + "c"), MAGIC_NUMBER + bytes(12) + marshal.dumps(code))

compile_all
`);
for (const name of archives) {
  python.FS.writeFile("sources", readFileSync(name));
  compileAll(name === keepAsserts ? 0 : 2);
  writeFileSync(name, python.FS.readFile("bytecode"));
}
