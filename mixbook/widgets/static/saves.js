// One activity's save in the browser. The text is sealed by the kernel and means nothing here.

const PREFIX = "mixbook:";
const KEPT_PREFIX = "mixbook-unreadable:";

export function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function store(key, value) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

export function savesStartingWith(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return Object.fromEntries(keys.map((key) => [key.slice(PREFIX.length), stored(key)]));
  } catch {
    return {};
  }
}

let askedToPersist = false;

function notePersistence(persisted) {
  document.documentElement.toggleAttribute("data-persisted", persisted);
}

// Browsers may clear the storage of a site that is seldom visited, Safari after seven days.
function askToPersist() {
  if (!askedToPersist) navigator.storage?.persist?.().then(notePersistence, () => {});
  askedToPersist = true;
}

navigator.storage?.persisted?.().then(notePersistence, () => {});

export class Save {
  constructor(name) {
    this.key = PREFIX + name;
    this.keptKey = KEPT_PREFIX + name;
    // What could not be stored waits in the tab's history entry, which outlives a reload.
    const waiting = history.state?.[this.key];
    this.seen = waiting ? waiting.seen : stored(this.key);
    this.text = waiting ? waiting.text : this.seen;
    this.trouble = null;
    this.unkept = null;
    if (waiting) this.write(waiting.text, waiting.scratch);
  }

  get troubles() {
    return [this.trouble, this.kept && "unreadable"].filter(Boolean);
  }

  get kept() {
    return [stored(this.keptKey), this.unkept].filter(Boolean).join("\n");
  }

  // A `scratch` save is not worth a word to the reader: the latest one counts, if there is room.
  write(text, scratch = false) {
    this.text = text;
    if (scratch) {
      this.#hold(store(this.key, text) ? undefined : { text, scratch });
      return;
    }
    askToPersist();
    const current = stored(this.key);
    if (current !== null && current !== this.seen && current !== text) this.trouble = "conflict";
    else this.trouble = this.unkept === null && store(this.key, text) ? null : "blocked";
    if (!this.trouble) this.seen = text;
    this.#hold(this.trouble ? { text, seen: this.seen } : undefined);
  }

  keepMine() {
    this.seen = stored(this.key);
    this.write(this.text);
  }

  takeTheirs() {
    this.text = this.seen = stored(this.key);
    this.trouble = null;
    this.#hold(undefined);
  }

  // With no room for a copy, the unreadable save stays where it is and is not written over.
  setAside() {
    if (store(this.keptKey, [this.kept, this.text].filter(Boolean).join("\n"))) {
      if (stored(this.key) === this.text) store(this.key, null);
    } else this.unkept = this.text;
    this.text = null;
    this.#hold(undefined);
  }

  discardKept() {
    store(this.keptKey, null);
    if (this.unkept !== null) store(this.key, null);
    this.unkept = null;
  }

  #hold(waiting) {
    if (!waiting && !history.state?.[this.key]) return;
    try {
      history.replaceState({ ...history.state, [this.key]: waiting }, "");
    } catch {
      // Browsers limit how often this may be called; the next move tries again.
    }
  }
}
