// The worker that holds Python. It passes requests in and frames out, and knows no rules.

const FOLDER = "/book";
const STANDARD = "/standard.zip";

function crash(fault) {
  console.error(fault);
  postMessage({ news: fault instanceof WebAssembly.CompileError ? "unfit" : "crashed" });
}

async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

// No pipeThrough: Chromium 156 can crash the tab if a reader leaves while a worker's pipe ends.
async function inflated(address) {
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  writer.write(await (await download(address)).arrayBuffer());
  writer.close();
  return new Response(readable);
}

// Python cannot wait for a promise in the middle of an import.
function downloadAtOnce(address) {
  postMessage({ news: "downloading" });
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${address}: ${request.status}`);
  return request.response;
}

// See `bundled` in archives.py.
function unpack(files, bundle) {
  let at = bundle.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bundle.subarray(0, at)))) {
    const path = `${FOLDER}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bundle.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}

// Pyodide would wait for ever if this failed, as it does where a host mislabels the file's type.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (pending, imports) => {
  try {
    const response = await pending;
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    if (response.headers.get("content-type") === "application/wasm") {
      return await instantiate(response, imports);
    }
    return await WebAssembly.instantiate(await response.arrayBuffer(), imports);
  } catch (fault) {
    crash(fault);
    throw fault;
  }
};

async function start({ parts, language }) {
  const indexURL = new URL(parts.pyodide, location.href).href;
  const bytes = async (response) => new Uint8Array(await (await response).arrayBuffer());
  const words = `words-${language}`;
  const standard = bytes(inflated(parts.standard));
  const bundles = [parts.libraries, parts.book].map((part) => bytes(inflated(part)));
  const ownWords = parts[words] && bytes(download(parts[words]));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${indexURL}pyodide.js`),
    import(`${indexURL}pyodide.asm.js`),
  ]);
  const python = await loadPyodide({
    indexURL,
    createPyodideModule,
    // Ours comes by `fsInit`, so that the WebAssembly need not wait for it.
    stdLibURL: "data:,",
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    env: { PYTHONPATH: `${STANDARD}:${FOLDER}`, RAPIDFUZZ_IMPLEMENTATION: "python" },
    fsInit: async (files) => {
      files.writeFile(STANDARD, await standard, { canOwn: true });
      for (const bundle of bundles) unpack(files, await bundle);
    },
  });
  const atHand = { [words]: await ownWords };
  // Most of what the imports make lives for good, so looking for garbage in it is a waste.
  python.pyimport("gc").set_threshold(100_000);
  return python.pyimport("mixbook.web.pocket.inside").Boards(
    (name) => atHand[name] ?? downloadAtOnce(parts[name]),
    (bundle) => unpack(python.FS, bundle.toJs()),
  );
}

self.onunhandledrejection = ({ reason }) => crash(reason);

let boards;

self.onmessage = async ({ data }) => {
  try {
    if (data.parts) {
      boards = await start(data);
      postMessage({ news: "started" });
    } else if (data.forget) boards.forget();
    else {
      const frame = boards.answer(data.id, data.block, JSON.stringify(data.request));
      postMessage({ id: data.id, frame });
    }
  } catch (fault) {
    crash(fault);
  }
};
