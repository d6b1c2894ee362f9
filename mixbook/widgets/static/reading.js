// The reader's choices on a web page: the language, and rules side by side. Neither moves the text.
import { morph } from "./morph.js";
import { keepToThePath } from "./path.js";
import { reportPresence } from "./presence.js";
import { showProgress } from "./progress.js";
import { store, stored } from "./saves.js";

const PARALLEL_KEY = "mixbook-parallel";

function keepingThePlace(change) {
  const top = (element) => element.getBoundingClientRect().top;
  const fold = document.querySelector(".masthead").getBoundingClientRect().bottom;
  const blocks = [
    ...document.querySelectorAll(":is(main, #rulebook, .rule-group) > [id]:not(#rulebook)"),
  ];
  const landmark = scrollY > 0 && blocks.find((b) => b.getBoundingClientRect().bottom > fold);
  const before = landmark && top(landmark);
  change();
  const successor = landmark && document.getElementById(landmark.id);
  if (successor) scrollBy({ top: top(successor) - before, behavior: "instant" });
}

function addressOf(link) {
  const address = Object.assign(new URL(link.href), { hash: location.hash });
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (name !== "lang") address.searchParams.append(name, value);
  }
  return address;
}

// The boards stay, with their kernel and all that they hold; the text around them is swapped.
function adopt(page) {
  const parallel = document.getElementById("parallel")?.checked;
  for (const board of document.querySelectorAll("section.activity[id]")) {
    const twin = page.getElementById(board.id);
    if (!twin) continue;
    board.ariaLabel = twin.ariaLabel;
    if (!("ready" in board.dataset)) morph(board.firstChild, twin.firstChild.innerHTML);
    twin.replaceWith(board);
  }
  for (const unused of page.querySelectorAll("noscript")) unused.remove();
  document.body.replaceChildren(...page.body.childNodes);
  document.documentElement.lang = page.documentElement.lang;
  document.documentElement.dir = page.documentElement.dir;
  document.title = page.title;
  if (parallel) document.getElementById("parallel").checked = true;
}

// Only the pocket edition's pages name one.
export function sameVersion(page) {
  return page.documentElement.dataset.pocket === document.documentElement.dataset.pocket;
}

async function switchLanguage(link, switched) {
  const address = addressOf(link);
  // JupyterHub wants an XSRF token with a fetch in any other mode.
  const response = await fetch(address, { mode: "no-cors" }).catch(() => null);
  if (!response?.ok) return location.assign(address);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!sameVersion(page)) return location.assign(address);
  keepingThePlace(() => {
    adopt(page);
    keepToThePath();
  });
  history.replaceState(history.state, "", address);
  document.querySelector(".languages > summary").focus({ preventScroll: true });
  switched();
  showProgress();
}

function closeMenus(except) {
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (menu.contains(except)) continue;
    if (!except && menu.contains(document.activeElement)) menu.querySelector("summary").focus();
    menu.open = false;
  }
}

export function recallChoices() {
  const toggle = document.getElementById("parallel");
  if (toggle && stored(PARALLEL_KEY)) {
    keepingThePlace(() => {
      toggle.checked = true;
    });
  }
}

export function offerReadingChoices(languageSwitched) {
  reportPresence();
  showProgress();
  addEventListener("pageshow", ({ persisted }) => persisted && showProgress());
  document.addEventListener("change", ({ target }) => {
    if (target.id === "parallel") store(PARALLEL_KEY, target.checked ? "1" : null);
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && closeMenus(null));
  document.addEventListener("click", (event) => {
    closeMenus(event.target);
    const link = event.target.closest("a[data-language]");
    // Voila's widgets are in the language that their notebook ran in.
    if (!link || "voila" in document.documentElement.dataset) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    switchLanguage(link, languageSwitched);
  });
}
