// The page's line to its kernel: Jupyter's comm protocol over a WebSocket.
// A kernel lives as long as the socket, so a new socket resumes from the saves.

import { Line } from "./line.js";
import { startVoila } from "./voila.js";

const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const STATE_AFTER_CLOSE = { 4001: "full", 4002: "resting" };
// The server sends a beat every second.
const SILENCE_MS = 3500;

// One board's transport; see board.js.
class Channel {
  keepsAddress = true;

  constructor(connection, storage) {
    this.connection = connection;
    this.storage = storage;
    this.commId = null;
  }

  listen(board) {
    this.board = board;
    return () => {};
  }

  // Without a kernel the request is dropped here; the board keeps it and sends it on resuming.
  send(request) {
    if (this.commId) this.connection.send(this.commId, request);
    else if (this.connection.state === "resting" && !document.hidden) this.connection.connect();
  }
}

export class Connection extends Line {
  // See head-start.js.
  constructor({ socket, missed }) {
    super();
    this.address = socket.url;
    this.commIds = new Map();
    this.connect(socket);
    for (const event of missed) socket[`on${event.type}`]?.(event);
  }

  channel(anchor, storage) {
    const channel = new Channel(this, storage);
    this.channels.set(anchor, channel);
    return channel;
  }

  connect(socket) {
    this.hangUp("starting");
    this.socket = socket ?? new WebSocket(this.address);
    this.socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    this.socket.onclose = ({ code }) => this.hangUp(STATE_AFTER_CLOSE[code] ?? "lost");
    this.expectBeat();
  }

  hangUp(state) {
    if (this.socket) {
      this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
    this.commIds.clear();
    for (const channel of this.channels.values()) channel.commId = null;
    clearTimeout(this.watchdog);
    this.enter(state);
  }

  send(commId, content) {
    const message = { comm_id: commId, data: { method: "custom", content } };
    const header = { msg_type: "comm_msg" };
    this.socket.send(JSON.stringify({ channel: "shell", header, content: message }));
  }

  receive({ header, content }) {
    this.expectBeat();
    if (header.msg_type === "display_data") {
      this.commIds.set(content.metadata.mixbook.anchor, content.data[WIDGET_VIEW].model_id);
      this.attachBoards();
    } else if (header.msg_type === "front_end") {
      this.commIds.set("voila", null);
      if (document.readyState !== "loading") startVoila(content);
      else document.addEventListener("DOMContentLoaded", () => startVoila(content));
    } else if (header.msg_type === "comm_msg" && content.data.method === "custom") {
      const channel = [...this.channels.values()].find(({ commId }) => commId === content.comm_id);
      channel?.board.receive(content.data.content);
    }
    if (this.state === "lost") this.show("");
    this.enter(this.commIds.size ? "live" : "starting");
  }

  attachBoards() {
    for (const [anchor, channel] of this.channels) {
      if (channel.commId || !this.commIds.has(anchor)) continue;
      channel.commId = this.commIds.get(anchor);
      channel.board.resume();
    }
  }

  // A silent line may only be slow, so it stays open until the reader asks for a new one.
  expectBeat() {
    clearTimeout(this.watchdog);
    this.watchdog = setTimeout(() => this.enter("lost"), SILENCE_MS);
  }
}
