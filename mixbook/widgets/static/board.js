// Shows the frames that an activity draws and forwards what the reader does. It knows no rules.
import { morph } from "./morph.js";
import { Save, savesStartingWith } from "./saves.js";
import { makeWayForNotice, watchForNews } from "./scrolling.js";

const DOUBLE_CLICK_MS = 400;
const DOUBLE_TAP_PX = 16;
const TICK_MS = 250;
const MAX_RESENDS = 2;
const MAX_REPEATED_ACTIONS = 100;
const MAX_UPLOAD_BYTES = 5_000_000;
const CONTROLS = "button:enabled, a[href], input, select, summary";

function child(parent, className) {
  const found = parent.querySelector(`:scope > .${className.split(" ")[0]}`);
  return found ?? parent.appendChild(Object.assign(document.createElement("div"), { className }));
}

function offerFile(filename, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function base64Of(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result?.split(",")[1] ?? "");
    reader.readAsDataURL(file);
  });
}

function addressParameters() {
  const parameters = [...new URLSearchParams(location.search)].filter(([name]) => name !== "token");
  return {
    ...Object.fromEntries(parameters.slice(0, 16)),
    "browser-languages": navigator.languages.join(","),
  };
}

class BoardView {
  constructor(model, element) {
    this.model = model;
    this.element = element;
    this.frame = child(element, "frame");
    this.voice = child(element, "voice unseen");
    this.voice.setAttribute("role", "status");
    this.storage = model.get("storage");
    this.save = this.storage.key ? new Save(this.storage.key) : null;
    this.troubles = "";
    this.unanswered = [];
    this.unsaved = [];
    this.resends = new WeakMap();
    this.lastClick = null;
  }

  send(request) {
    this.unanswered.push(request);
    this.element.toggleAttribute("data-waiting", true);
    this.model.send({ ...request, language: document.documentElement.lang });
  }

  // A new kernel knows nothing: it gets the save, and then what the old one left unanswered.
  // A tool without a save, such as the search, gets its few actions once more instead.
  resume() {
    const unanswered = this.unanswered.filter((request) => this.isWorthResending(request));
    clearTimeout(this.ticker);
    this.unanswered = [];
    this.open();
    if (this.troubles) this.refresh();
    if (this.unsaved.length <= MAX_REPEATED_ACTIONS) {
      for (const request of this.unsaved) this.send({ ...request, repeated: true });
    } else this.unsaved = [];
    for (const request of unanswered) this.send(request);
  }

  // A request that brings down every kernel must not lock the reader out.
  isWorthResending(request) {
    const resends = (this.resends.get(request) ?? 0) + 1;
    this.resends.set(request, resends);
    const own = request.repeated || request.type === "open" || request.type === "tick";
    return !own && resends <= MAX_RESENDS;
  }

  refresh() {
    this.send({ type: "storage", troubles: this.save?.troubles ?? [] });
  }

  open() {
    const { reads } = this.storage;
    const others = typeof reads === "string" ? savesStartingWith(reads) : {};
    this.send({ type: "open", saved: this.save?.text ?? null, others, query: addressParameters() });
  }

  act(action, repeats = false) {
    if (!repeats && this.unanswered.some((request) => request.action === action)) return;
    const inputs = [...this.frame.querySelectorAll("input[name], select[name], textarea[name]")];
    const fields = Object.fromEntries(inputs.map((input) => [input.name, input.value]));
    this.send({ type: "act", action, fields });
  }

  receive(frame) {
    const request = frame.reply ? this.unanswered.shift() : null;
    const moved = (request?.type === "act" || request?.type === "tick") && !request.repeated;
    if (moved && !this.save && request.type === "act") this.unsaved.push(request);
    const showNews = watchForNews(this.element);
    if (frame.save) this.save.write(frame.save);
    if (frame.unreadable) this.save.setAside();
    if (frame.download) offerFile(frame.download.filename, frame.download.text);
    if (frame.html) this.redraw(frame.html);
    if (moved) showNews();
    if (frame.failed) child(this.frame, "failure notice bad").textContent = frame.failed;
    // A new node each time, so that the same words are spoken again.
    const spoken = frame.failed ?? frame.say;
    if (spoken && !request?.repeated) this.voice.replaceChildren(document.createTextNode(spoken));
    this.element.lang = frame.language;
    this.element.toggleAttribute("data-ready", true);
    this.element.toggleAttribute("data-busy", Boolean(frame.busy));
    this.reportTroubles();
    this.element.toggleAttribute("data-waiting", this.unanswered.length > 0);
    clearTimeout(this.ticker);
    if (frame.busy) this.ticker = setTimeout(() => this.send({ type: "tick" }), TICK_MS);
  }

  reportTroubles() {
    const troubles = this.save?.troubles ?? [];
    if (troubles.join() === this.troubles) return;
    this.troubles = troubles.join();
    this.refresh();
  }

  redraw(html) {
    const focused = this.frame.contains(document.activeElement) ? document.activeElement : null;
    const action = focused?.dataset.action;
    morph(this.frame, html);
    makeWayForNotice(this.element);
    if (!focused) return;
    if (focused.isConnected && !focused.disabled && focused.dataset.action === action) return;
    const find = (selector) => this.frame.querySelector(selector);
    const heir =
      (action && find(`[data-action="${CSS.escape(action)}"]:enabled`)) ||
      find("[data-focus]:not(:disabled)") ||
      find(".btn.primary:enabled") ||
      find(`.activity-body :is(${CONTROLS})`);
    // Only a keyboard's focus may scroll the page; a finger would lose its place.
    heir?.focus({ preventScroll: !this.byKeyboard });
  }

  click(event) {
    const button = event.target.closest("button");
    if (!button) return;
    this.byKeyboard = event.detail === 0;
    const repeats = "repeat" in button.dataset;
    if (!repeats && this.isSecondOfDouble(event)) return;
    this.lastClick = event;
    if (button.dataset.action) this.act(button.dataset.action, repeats);
    else if (button.dataset.client) this.command(button.dataset.client);
  }

  // `detail` follows the reader's own double-click speed, but not every browser counts taps in it.
  isSecondOfDouble({ detail, timeStamp, clientX, clientY }) {
    if (detail === 2) return true;
    const first = this.lastClick;
    if (!first || detail === 0 || timeStamp - first.timeStamp >= DOUBLE_CLICK_MS) return false;
    const apart = Math.hypot(clientX - first.clientX, clientY - first.clientY);
    return detail > 1 || (this.byTouch && apart < DOUBLE_TAP_PX);
  }

  keydown(event) {
    // A held key would click its way through one decision after another.
    if (event.key === "Enter" && event.repeat) return event.preventDefault();
    const action = event.target.dataset.enter;
    if (event.key !== "Enter" || !action || event.isComposing) return;
    event.preventDefault();
    this.byKeyboard = true;
    this.act(action);
  }

  command(name) {
    if (name === "download" || name === "dismiss") this.send({ type: name });
    else if (name === "upload") this.chooseFile();
    else if (name === "print") window.print();
    else if (name === "keep-mine") this.save.keepMine();
    else if (name === "download-kept") offerFile("mixbook-unreadable-save.txt", this.save.kept);
    else if (name === "discard-kept") this.save.discardKept();
    else if (name === "take-theirs") {
      this.save.takeTheirs();
      this.open();
    }
    this.reportTroubles();
  }

  chooseFile() {
    const picker = Object.assign(document.createElement("input"), { type: "file" });
    picker.onchange = async () => {
      const [file] = picker.files;
      if (!file) return;
      this.element.toggleAttribute("data-waiting", true);
      const content = file.size > MAX_UPLOAD_BYTES ? "" : await base64Of(file);
      this.send({ type: "upload", size: file.size, content });
    };
    picker.click();
  }
}

export function mount({ model, el }) {
  document.documentElement.toggleAttribute("data-mixbook-live", true);
  el.classList.add("activity");
  el.classList.toggle("mixbook", !el.parentElement?.closest(".mixbook"));
  const view = new BoardView(model, el);
  // A busy kernel may take a while to answer the first request.
  if (model.get("first_drawing")) morph(view.frame, model.get("first_drawing"));
  const listening = new AbortController();
  const on = (type, listener) => el.addEventListener(type, listener, { signal: listening.signal });
  const receive = (frame) => view.receive(frame);
  on("click", (event) => view.click(event));
  on("pointerdown", ({ pointerType }) => {
    view.byTouch = pointerType === "touch";
  });
  on("keydown", (event) => view.keydown(event));
  on("change", ({ target }) => target.dataset.change && view.act(target.dataset.change, true));
  model.on("msg:custom", receive);
  model.on("mixbook:resume", () => view.resume());
  model.on("mixbook:language", () => view.refresh());
  el.toggleAttribute("data-saved", Boolean(view.save?.text));
  view.open();
  return () => {
    listening.abort();
    clearTimeout(view.ticker);
    model.off("msg:custom", receive);
  };
}

export default { render: mount };
