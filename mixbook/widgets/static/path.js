// Shows one step of a chapter at a time, or its rulebook. The address says which; see web/path.py.
import { store, stored } from "./saves.js";

const root = document.documentElement;
const key = () => `mixbook-step:${location.pathname.split("/").pop().split(".")[0]}`;
const all = (selector) => [...document.querySelectorAll(selector)];
const boardsOf = (step) => step.dataset.boards.split(" ");
const stepFor = (exercise) => all(".step").find((step) => step.dataset.exercise === exercise);

let current = null;
// Until the reader picks a step, a lesson's save may know better where they were.
let chosen = false;
let asked = false;

function show(step) {
  [current, asked] = [step.id, false];
  for (const part of all("[data-step]")) part.hidden = part.dataset.step !== step.id;
  for (const slot of all("[data-board]"))
    slot.hidden = !boardsOf(step).includes(slot.dataset.board);
  for (const link of all(".path-sheet a")) link.ariaCurrent = link.hash === `#${step.id}` || null;
  document.querySelector(".to-path").hash = step.id;
  if (chosen) store(key(), step.id);
  matchBoard();
}

// A lesson's steps share one board, which has to be told which exercise to show.
function matchBoard() {
  for (const dot of all('[data-action^="lesson-open"]')) {
    const step = stepFor(dot.dataset.action.split(" ")[1]);
    const link = step && document.querySelector(`.path-sheet a[href="#${step.id}"]`);
    link?.classList.toggle("solved", Boolean(dot.querySelector(".solved")));
  }
  const step = document.getElementById(current);
  const board = step.dataset.exercise && document.getElementById(boardsOf(step)[0]);
  const shown = board?.querySelector(".lesson")?.dataset.exercise;
  const behind = Boolean(shown) && shown !== step.dataset.exercise;
  board?.parentElement.toggleAttribute("data-behind", behind);
  if (!behind || asked || !("ready" in board.dataset) || "waiting" in board.dataset) return;
  if (!chosen && stepFor(shown)) return show(stepFor(shown));
  asked = true;
  board.querySelector(`[data-action="lesson-open ${step.dataset.exercise}"]`)?.click();
}

function named(anchor) {
  const target = anchor ? document.getElementById(anchor) : null;
  const candidates = [document.getElementById(current ?? stored(key())), ...all(".step")];
  const step = candidates.find((one) => one && (one === target || boardsOf(one).includes(anchor)));
  return { target, step: anchor ? step : null };
}

function follow(linked = null) {
  const { target, step } = named(decodeURIComponent(location.hash.slice(1)));
  const remembered = document.getElementById(current ?? stored(key()));
  chosen ||= Boolean(linked ?? step ?? remembered);
  const reading = Boolean(target?.closest("#rulebook"));
  root.dataset.view = reading ? "rulebook" : "path";
  show(linked ?? step ?? remembered ?? document.querySelector(".step"));
  return reading && target.id !== "rulebook" ? target : null;
}

function go(anchor) {
  // A save that found no room waits in the history entry, and must come along.
  history.pushState(history.state, "", anchor);
  arrive();
}

function arrive() {
  const rule = follow();
  if (rule) return rule.scrollIntoView();
  for (const menu of all(".path-steps[open]")) menu.open = false;
  scrollTo(0, 0);
  document.getElementById(current).focus({ preventScroll: true });
}

function onClick(event) {
  const onward = document.querySelector(".step-foot:not([hidden]) .onward");
  if (onward && event.target.closest('[data-action="lesson-next"]')) {
    event.stopPropagation();
    return onward.click();
  }
  const link = event.target.closest(':is(.path-bar, .step-foot) a[href^="#"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(link.hash);
}

// After a change of language the page's text is new.
export function keepToThePath() {
  if (current) follow();
}

// Returns how to leave the page again.
export function walkThePath() {
  [current, chosen] = [null, false];
  const listening = new AbortController();
  const { signal } = listening;
  if (!document.querySelector("main.path")) return () => {};
  const linked = stepFor(new URLSearchParams(location.search).get("exercise"));
  // The address keeps the step, since the board takes the link's exercise out of it.
  if (linked) history.replaceState(history.state, "", `#${linked.id}`);
  const rule = follow(linked);
  if (rule) rule.scrollIntoView();
  else if (location.hash) scrollTo(0, 0);
  // Where the reader began is a place to go Back to.
  const [began, page] = [current, location.pathname];
  const returned = () => {
    if (location.pathname !== page) return;
    if (!location.hash) current = began;
    arrive();
  };
  addEventListener("popstate", returned, { signal });
  document.addEventListener("click", onClick, { capture: true, signal });
  const watcher = new MutationObserver(matchBoard);
  for (const board of all("main.path section.activity")) {
    watcher.observe(board, { attributeFilter: ["data-waiting"] });
  }
  return () => {
    listening.abort();
    watcher.disconnect();
  };
}
