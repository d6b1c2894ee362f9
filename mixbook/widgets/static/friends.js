// The page of a game between two devices: one board, whose transport is a line to the server.
import { mount } from "./board.js";
import { store, stored } from "./saves.js";

const BEAT_MS = 5000;
const SILENCE_MS = 5000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
const GONE = 4004;

const root = document.documentElement;
const token = location.hash.slice(1);

class Line {
  storage = {};
  retryMs = FIRST_RETRY_MS;
  // With a request's number, it tells the server a repeat from a new tap.
  page = crypto.getRandomValues(new Uint32Array(2)).join("-");

  constructor(element) {
    this.element = element;
    this.seatsKey = `mixbook:${element.dataset.seatsKey}`;
  }

  listen(board) {
    this.board = board;
    this.connect();
    setInterval(() => document.hidden || this.beat(), BEAT_MS);
    const wake = () => (this.socket ? this.beat() : this.connect());
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("pageshow", ({ persisted }) => persisted && wake());
    addEventListener("offline", () => this.lose());
    addEventListener("pagehide", () => this.hangUp());
    return () => this.hangUp();
  }

  connect() {
    this.hangUp();
    if (root.dataset.line === "gone") return;
    const address = new URL("friends/line", location.href);
    this.socket = new WebSocket(address.href.replace(/^http/, "ws"));
    this.socket.onopen = () => {
      const { page } = this;
      const { shown } = history.state ?? {};
      this.write({
        type: "hello",
        token,
        page,
        shown,
        here: !document.hidden,
        language: root.lang,
      });
      this.board.resume();
    };
    this.socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    this.socket.onclose = ({ code }) => (code === GONE ? this.end() : this.lose());
    this.expectAnswer();
  }

  send(request) {
    const opening = request.type === "open" && { saved: stored(this.seatsKey), query: {} };
    this.write({ ...request, ...opening });
  }

  write(message) {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(message));
    this.expectAnswer();
  }

  beat() {
    this.write({ type: "beat", here: !document.hidden });
  }

  // A phone that has slept may hold a socket that is long dead.
  expectAnswer() {
    this.watchdog ??= setTimeout(() => this.lose(), SILENCE_MS + this.retryMs);
  }

  receive(frame) {
    clearTimeout(this.watchdog);
    this.watchdog = null;
    if (frame.refused) return this.tell(frame.refused);
    if (!Object.keys(frame).length) return;
    this.retryMs = FIRST_RETRY_MS;
    root.dataset.line = "live";
    this.tell("");
    if (frame.seats) store(this.seatsKey, frame.seats);
    if (frame.title) document.title = frame.title;
    if (frame.shown) this.remember(frame.shown);
    this.board.receive(frame);
  }

  // The tab's history entry outlives a reload, which then replays nothing.
  remember(shown) {
    if (shown.join() === history.state?.shown?.join()) return;
    try {
      history.replaceState({ shown }, "");
    } catch {
      // Browsers limit how often this may be called.
    }
  }

  tell(refusal) {
    const notice = document.getElementById("line-refused");
    notice.querySelector("p").textContent = refusal;
    notice.hidden = !refusal;
    if (refusal) this.retryMs = LONGEST_RETRY_MS;
  }

  hangUp() {
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    clearTimeout(this.retry);
    clearTimeout(this.watchdog);
    this.socket = this.watchdog = null;
  }

  // By chance, so that a server that starts again is not met by everybody at once.
  lose() {
    if (root.dataset.line === "gone") return;
    this.hangUp();
    root.dataset.line = "lost";
    this.retry = setTimeout(() => this.connect(), this.retryMs * (0.5 + Math.random() / 2));
    this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS);
  }

  end() {
    this.hangUp();
    root.dataset.line = "gone";
    this.element.remove();
  }
}

const element = document.getElementById("game");
const line = new Line(element);
mount(element, line);
new MutationObserver(() => line.board.refresh()).observe(root, { attributeFilter: ["lang"] });
// What follows the # is the seat, so a link within the page must not replace it.
document.addEventListener("click", (event) => {
  if (!event.target.closest('a[href="#main"]')) return;
  event.preventDefault();
  element.querySelector("button:enabled, input, summary")?.focus();
});
addEventListener("hashchange", () => location.reload());
