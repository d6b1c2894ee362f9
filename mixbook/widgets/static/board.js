// Shows the frames that an activity draws and forwards what the reader does. It knows no rules.
//
// A transport is its one way to the activity:
//   storage              { key, reads }: the activity's save, and the prefix of those it reads
//   send(request)        may lose the request if `resume` follows; a repeat has the same `number`
//   listen(board)        calls board.receive(frame), .resume() and .refresh(); returns how to stop
//   keepsAddress         whether the page's address is the activity's to change
import { Vigil } from "./awake.js";
import { listenForTaps } from "./controls.js";
import { listenForDrags } from "./dragging.js";
import { chooseFile, offerFile } from "./files.js";
import { project } from "./film.js";
import { morph } from "./morph.js";
import { Patches } from "./patches.js";
import { Save, savesStartingWith } from "./saves.js";
import { makeWayForNotice, watchForNews } from "./scrolling.js";
import { invite, shareLink } from "./sharing.js";

const TICK_MS = 250;
const MAX_RESENDS = 2;
const CONTROLS = "button:enabled, a[href], input, select, summary";
// No activity is ever at this moment, so a tap that names it is refused aloud.
const OUT_OF_DATE = "?";

function child(parent, className) {
  const found = parent.querySelector(`:scope > .${className.split(" ")[0]}`);
  return found ?? parent.appendChild(Object.assign(document.createElement("div"), { className }));
}

function addressParameters() {
  const parameters = [...new URLSearchParams(location.search)].filter(([name]) => name !== "token");
  return {
    ...Object.fromEntries(parameters.slice(0, 16)),
    "browser-languages": navigator.languages.join(","),
  };
}

function putInAddress(parameters) {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(parameters)) {
    if (value === null) address.searchParams.delete(name);
    else if (address.searchParams.get(name) !== value) address.searchParams.set(name, value);
  }
  if (address.href !== location.href) history.replaceState(history.state, "", address);
}

class Board {
  constructor(element, transport) {
    this.element = element;
    this.transport = transport;
    this.frame = child(element, "frame");
    this.voice = child(element, "voice unseen");
    this.voice.setAttribute("role", "status");
    this.save = transport.storage.key ? new Save(transport.storage.key) : null;
    // Until the save is opened, the screen shows some other position.
    this.outOfDate = Boolean(this.save?.text);
    this.troubles = "";
    this.unanswered = [];
    this.requests = 0;
    this.patches = new Patches();
    this.resends = new WeakMap();
  }

  get body() {
    return this.frame.querySelector(".activity-body");
  }

  send(request) {
    request.number ??= ++this.requests;
    this.unanswered.push(request);
    this.element.toggleAttribute("data-waiting", true);
    const has = this.patches.version;
    this.transport.send({ ...request, has, language: document.documentElement.lang });
  }

  // A new kernel knows nothing: it gets the save, and then what the old one left unanswered.
  resume() {
    const unanswered = this.unanswered.filter(({ type }) => type !== "open" && type !== "tick");
    clearTimeout(this.ticker);
    this.unanswered = [];
    this.open();
    if (this.troubles) this.refresh();
    for (const request of unanswered) {
      // A request that brings down every kernel must not lock the reader out.
      this.resends.set(request, (this.resends.get(request) ?? 0) + 1);
      const hopeless = this.resends.get(request) > MAX_RESENDS;
      this.send(hopeless ? { type: "act", action: "", seen: OUT_OF_DATE } : request);
    }
  }

  refresh() {
    this.send({ type: "storage", troubles: this.save?.troubles ?? [] });
  }

  open() {
    const { reads } = this.transport.storage;
    const others = typeof reads === "string" ? savesStartingWith(reads) : {};
    this.send({ type: "open", saved: this.save?.text ?? null, others, query: addressParameters() });
  }

  act(action, repeats = false) {
    if (!repeats && this.unanswered.some((request) => request.action === action)) return;
    const inputs = [...this.frame.querySelectorAll("input[name], select[name], textarea[name]")];
    const fields = Object.fromEntries(inputs.map((input) => [input.name, input.value]));
    const seen = this.outOfDate ? OUT_OF_DATE : (this.body?.dataset.moment ?? "");
    this.vigil.noteTap();
    this.send({ type: "act", action, fields, seen });
  }

  // Whoever sees the screen next may be the other player, so it cannot wait for an answer.
  lookAway() {
    const mayTurnPrivate = this.unanswered.some(({ action }) => action === "here");
    if (!this.private && !mayTurnPrivate) return;
    this.private = false;
    this.cover();
    this.send({ type: "look-away" });
  }

  // The browser has kept the page as it was left, and other pages may have saved since.
  returnTo() {
    if (this.save) {
      const shown = this.save.text;
      this.save = new Save(this.transport.storage.key);
      if (this.save.text === shown) return;
      this.cover();
      for (const request of this.unanswered) request.seen = OUT_OF_DATE;
    }
    this.open();
  }

  cover() {
    this.outOfDate = true;
    this.body.style.minHeight = `${this.body.offsetHeight}px`;
    for (const part of [this.body, this.voice, this.frame.querySelector(".refusal")]) {
      part.replaceChildren();
    }
  }

  receive(sent) {
    const frame = this.patches.complete(sent);
    const request = frame.reply ? this.unanswered.shift() : null;
    if (frame.unreadable) this.save.setAside();
    if (frame.save) this.save.write(frame.save, frame.scratch);
    if (frame.download) offerFile(frame.download.filename, frame.download.text);
    if (frame.invite) invite(frame.invite);
    if (frame.address && this.transport.keepsAddress) putInAddress(frame.address);
    if (this.private && !frame.private) this.voice.replaceChildren();
    if (!this.unanswered.some(({ type }) => type === "look-away")) this.show(frame, request);
    this.element.toggleAttribute("data-ready", true);
    this.element.toggleAttribute("data-busy", Boolean(frame.busy));
    this.reportTroubles();
    this.vigil.check();
    this.element.toggleAttribute("data-waiting", this.unanswered.length > 0);
    clearTimeout(this.ticker);
    if (frame.busy) this.ticker = setTimeout(() => this.send({ type: "tick" }), TICK_MS);
  }

  show(frame, request) {
    const showNews = watchForNews(this.element);
    const news = frame.news || ["act", "tick", "upload"].includes(request?.type);
    if (frame.html) this.redraw(frame.html, news);
    if (news) showNews();
    if (frame.failed) child(this.frame, "failure notice bad").textContent = frame.failed;
    this.private = frame.private ?? this.private;
    this.outOfDate &&= this.unanswered.some(({ type }) => type === "open");
    // A new node each time, so that the same words are spoken again.
    const spoken = frame.failed ?? frame.say;
    if (spoken) this.voice.replaceChildren(document.createTextNode(spoken));
    else if (this.element.lang !== frame.language) this.voice.replaceChildren();
    // Setting either, even to what it is, has the browser style the whole board anew.
    for (const [name, value] of Object.entries({ lang: frame.language, dir: frame.direction })) {
      if (value && this.element[name] !== value) this.element[name] = value;
    }
  }

  reportTroubles() {
    const troubles = this.save?.troubles ?? [];
    if (troubles.join() === this.troubles) return;
    this.troubles = troubles.join();
    this.refresh();
  }

  redraw(html, news) {
    const focused = this.frame.contains(document.activeElement) ? document.activeElement : null;
    const action = focused?.dataset.action;
    morph(this.frame, html);
    project(this.frame, news);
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

  command(name, button) {
    if (name === "download" || name === "dismiss") this.send({ type: name });
    else if (name === "upload") chooseFile(this.element, (file) => this.send(file));
    else if (name === "share") shareLink(button);
    else if (name === "print") window.print();
    else if (name === "noted") this.element.toggleAttribute("data-noted", true);
    else if (name === "keep-mine") this.save.keepMine();
    else if (name === "download-kept") offerFile("mixbook-unreadable-save.txt", this.save.kept);
    else if (name === "discard-kept") this.save.discardKept();
    else if (name === "take-theirs") {
      this.save.takeTheirs();
      this.cover();
      this.open();
    }
    this.reportTroubles();
  }
}

// Returns how to take the board down again.
export function mount(element, transport) {
  document.documentElement.toggleAttribute("data-mixbook-live", true);
  element.classList.add("activity");
  element.classList.toggle("mixbook", !element.parentElement?.closest(".mixbook"));
  const board = new Board(element, transport);
  const listening = new AbortController();
  const { signal } = listening;
  const followsLink = ({ target }) => target.closest("a[href]:not([data-language])");
  listenForTaps(board, signal);
  listenForDrags(board, signal);
  board.vigil = new Vigil(element, signal);
  document.addEventListener("click", (event) => followsLink(event) && board.lookAway(), { signal });
  document.addEventListener("visibilitychange", () => document.hidden && board.lookAway(), {
    signal,
  });
  addEventListener("pagehide", () => board.lookAway(), { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && board.returnTo(), { signal });
  const stopListening = transport.listen(board);
  element.toggleAttribute("data-saved", board.outOfDate);
  board.open();
  return () => {
    listening.abort();
    clearTimeout(board.ticker);
    stopListening();
  };
}
