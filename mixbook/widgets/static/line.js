// A page's line to Python, and what the reader is told about it. A subclass has `connect()`,
// `channel(anchor, storage)`, which makes a board's transport, and `attachBoards()`.

const PATIENCE_MS = 400;

export class Line {
  channels = new Map();

  // The reader wants to play, or has come back to the page.
  wake() {
    if (this.state !== "live" && this.state !== "starting") this.connect();
  }

  // A short wait for the kernel needs no words; a longer one does, once a click depends on it.
  awaitKernel() {
    this.wake();
    setTimeout(() => this.state === "starting" && this.show("starting"), PATIENCE_MS);
  }

  enter(state) {
    if (state === this.state) return;
    this.state = document.documentElement.dataset.connection = state;
    this.showState();
  }

  showState() {
    if (this.state !== "starting") this.show(this.state);
    else if (document.getElementById("connection")?.dataset.shows) this.show("starting");
  }

  show(name) {
    const bar = document.getElementById("connection");
    if (!bar || bar.dataset.shows === name) return;
    const notice = document.getElementById(`connection-${name}`)?.content.cloneNode(true);
    const hadFocus = bar.contains(document.activeElement);
    bar.dataset.shows = notice ? name : "";
    bar.replaceChildren(notice ?? "");
    if (hadFocus && this.lastFocus?.isConnected) this.lastFocus.focus({ preventScroll: true });
  }
}
