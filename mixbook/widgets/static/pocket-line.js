// The page's line to the Python in its worker. A new worker resumes from the saves.
import { Line } from "./line.js";

// A worker that is killed, or caught in a loop, says nothing.
const SILENCE_MS = 10_000;
const MOST_RESTARTS = 4;

const setting = (name) => JSON.parse(document.getElementById("pocket").dataset[name]);

class WorkerLine extends Line {
  worker = null;
  boards = 0;
  unanswered = 0;
  restarts = 0;
  // Python is up, and has answered all that waited for it.
  atRest = new Promise((resolve) => {
    this.noteRest = resolve;
  });

  constructor(turnGamesOff) {
    super();
    this.turnGamesOff = turnGamesOff;
    this.enter("resting");
  }

  // One board's transport; see board.js. Until Python is up, the board keeps its requests.
  channel(anchor, storage) {
    const [id, block] = [++this.boards, setting("blocks")[anchor]];
    const channel = {
      id,
      storage,
      keepsAddress: true,
      listen: (board) => {
        channel.board = board;
        return () => this.channels.delete(anchor);
      },
      send: (request) => this.state === "live" && this.ask({ id, block, request }),
    };
    this.channels.set(anchor, channel);
    return channel;
  }

  attachBoards() {}

  forgetBoards() {
    if (this.state === "live") this.worker.postMessage({ forget: true });
  }

  connect() {
    this.stop("starting");
    this.worker = new Worker(new URL("pocket-worker.js", import.meta.url), { type: "module" });
    this.worker.onmessage = ({ data }) => this.receive(data);
    this.worker.onerror = () => this.recover();
    const parts = setting("parts");
    const language = location.pathname.split("/").at(-2);
    this.worker.postMessage({ parts, language: decodeURIComponent(language) });
  }

  // The browser freezes the worker with the page, and wakes both.
  hangUp() {
    clearTimeout(this.watchdog);
  }

  stop(state) {
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.unanswered = 0;
    clearTimeout(this.watchdog);
    this.enter(state);
  }

  recover() {
    if (this.state === "live" && ++this.restarts <= MOST_RESTARTS) this.connect();
    else this.stop("lost");
  }

  ask(message) {
    this.worker.postMessage(message);
    if (++this.unanswered === 1) this.expectAnswer();
  }

  expectAnswer() {
    clearTimeout(this.watchdog);
    if (!this.unanswered) return this.noteRest();
    const giveUp = () => (document.hidden ? this.expectAnswer() : this.recover());
    this.watchdog = setTimeout(giveUp, SILENCE_MS);
  }

  receive({ news, id, frame }) {
    if (news === "started") {
      this.enter("live");
      // A board that was tapped goes first.
      const boards = [...this.channels.values()].map(({ board }) => board);
      boards.sort((a, b) => b.unanswered.length - a.unanswered.length);
      for (const board of boards) board.resume();
      this.expectAnswer();
    } else if (news === "downloading") clearTimeout(this.watchdog);
    else if (news === "crashed") this.recover();
    else if (news === "unfit") {
      this.stop("off");
      this.turnGamesOff();
    } else {
      this.unanswered -= 1;
      this.expectAnswer();
      const board = [...this.channels.values()].find((channel) => channel.id === id)?.board;
      if (board?.unanswered[0]?.type === "act") this.restarts = 0;
      board?.receive(JSON.parse(frame));
    }
  }
}

export function openLine(turnGamesOff) {
  const line = new WorkerLine(turnGamesOff);
  // A reader who saves data gets Python with the first tap.
  if (!navigator.connection?.saveData) line.connect();
  return line;
}
