// The home page has no kernel: the server draws the reader's progress from the lessons' saves.
import { morph } from "./morph.js";
import { savesStartingWith } from "./saves.js";

export async function showProgress() {
  const { lang, dataset } = document.documentElement;
  const overview = dataset.progress && document.querySelector("section[data-reads-saves]");
  if (!overview) return;
  const saves = savesStartingWith(overview.dataset.readsSaves);
  // A newcomer's page is right as it came; one that is ready may be in the last language.
  if (Object.keys(saves).length || "ready" in overview.dataset) {
    overview.toggleAttribute("data-waiting", true);
    const request = { method: "POST", mode: "no-cors", body: JSON.stringify(saves) };
    const html = await fetch(`${dataset.progress}?lang=${lang}`, request)
      .then((response) => response.ok && response.text())
      .catch(() => null);
    if (html && lang === document.documentElement.lang) morph(overview.firstChild, html);
    overview.toggleAttribute("data-waiting", false);
  }
  overview.toggleAttribute("data-ready", true);
}
