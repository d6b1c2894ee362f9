// Keeps the screen on while a board that the reader has used says `data-awake`.

// A phone that has been forgotten must not run flat.
const PATIENCE_MS = 30 * 60 * 1000;

export class Vigil {
  constructor(element, signal) {
    this.element = element;
    this.lock = null;
    this.used = false;
    // The browser takes the lock away whenever the page is hidden.
    document.addEventListener("visibilitychange", () => this.check(), { signal });
    signal.addEventListener("abort", () => this.rest());
  }

  noteTap() {
    this.used = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.rest(), PATIENCE_MS);
  }

  rest() {
    this.used = false;
    this.check();
  }

  check() {
    const wanted = this.used && !document.hidden && this.element.querySelector("[data-awake]");
    if (wanted) {
      // It is refused over plain HTTP and when the battery is low. The game goes on all the same.
      this.lock ??= navigator.wakeLock?.request("screen").catch(() => null);
    } else {
      this.lock?.then((held) => held?.release());
      this.lock = null;
    }
  }
}
