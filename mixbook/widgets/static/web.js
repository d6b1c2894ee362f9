// Brings a served page to life: each board takes over the drawing that the server sent.
import { mount } from "./board.js";
import { Connection } from "./connection.js";
import { walkThePath } from "./path.js";
import { offerReadingChoices, recallChoices } from "./reading.js";

// All that belongs to one page's body. The pocket edition calls it again for each page that it
// turns to, and before that the function that it returns.
export function enterPage(connection) {
  const takeDown = [walkThePath(), ...(connection ? mountBoards(connection) : [])];
  recallChoices();
  return () => {
    for (const step of takeDown) step();
  };
}

function mountBoards(connection) {
  const takeDown = [];
  for (const el of document.querySelectorAll(
    ":not([data-widget]) > section.activity[id]:not(.still)",
  )) {
    const storage = { key: el.dataset.saveKey, reads: el.dataset.readsSaves };
    takeDown.push(mount(el, connection.channel(el.id, storage)));
    for (const type of ["click", "change", "keydown"]) {
      el.addEventListener(type, ({ target }) => {
        if (target.closest("button, input, select")) connection.awaitKernel();
      });
    }
    el.addEventListener("focusin", ({ target }) => {
      connection.lastFocus = target;
    });
  }
  connection.attachBoards();
  connection.showState();
  return takeDown;
}

function keepConnected(connection) {
  document.addEventListener("click", ({ target }) => {
    if (target.closest("#connection button")) connection.connect();
    else if (target.closest("[data-widget]")) connection.awaitKernel();
  });
  // A phone drops the line whenever its screen goes dark.
  const needed = () => connection.state === "lost" || document.querySelector("[data-waiting]");
  const retry = () => {
    if (!document.hidden && needed()) connection.wake();
  };
  document.addEventListener("visibilitychange", retry);
  addEventListener("online", retry);
  addEventListener("pagehide", () => connection.hangUp("resting"));
  addEventListener("pageshow", ({ persisted }) => persisted && connection.wake());
}

export function startPage(connection) {
  const leavePage = enterPage(connection);
  if (connection) keepConnected(connection);
  offerReadingChoices(() => {
    for (const { board } of connection?.channels.values() ?? []) board.refresh();
    connection?.showState();
    connection?.wake();
  });
  return leavePage;
}

// Binder's first address holds a token. By now a cookie stands in for it, and a copied link must not.
const here = new URL(location.href);
if (here.searchParams.has("token")) {
  here.searchParams.delete("token");
  history.replaceState(history.state, "", here);
}

if (!document.documentElement.dataset.pocket) {
  const line = window.headStart ? new Connection(window.headStart) : null;
  if (document.readyState !== "loading") startPage(line);
  else document.addEventListener("DOMContentLoaded", () => startPage(line));
}
