// A page with other widgets than ours hands them all to Voila's own front end.

let started = false;

function add(parent, tag, properties) {
  parent.append(Object.assign(document.createElement(tag), properties));
}

// Voila starts at the window's load event, which is over by the time that there is a kernel.
function replayLoad() {
  const listen = window.addEventListener;
  window.addEventListener = (type, listener, options) =>
    type === "load" && document.readyState === "complete"
      ? setTimeout(listener)
      : listen.call(window, type, listener, options);
}

export function startVoila({ config, outputs }) {
  // It cannot change over to another kernel.
  if (started) return location.reload();
  started = true;
  const [id, textContent] = ["jupyter-config-data", JSON.stringify(config)];
  add(document.body, "script", { id, type: "application/json", textContent });
  for (const slot of document.querySelectorAll("[data-widget]")) {
    const output = outputs[slot.dataset.widget];
    const type = "application/vnd.voila.cell-output+json";
    slot.replaceChildren();
    if (output) add(slot, "script", { type, textContent: JSON.stringify(output) });
  }
  for (const theme of ["light", "dark"]) {
    const href = `${config.fullStaticUrl}/theme-${theme}.css`;
    const media = `(prefers-color-scheme: ${theme})`;
    add(document.head, "link", { rel: "stylesheet", href, media });
  }
  replayLoad();
  for (const name of ["voila-style.js", "voila.js"]) {
    add(document.body, "script", { src: `${config.fullStaticUrl}/${name}`, async: false });
  }
}
