// Keeps what a move has brought on the screen, and clear of what is pinned to its edges.

const GAP_PX = 8;
const NOTICES = ".refusal, .lesson-outcome.pinned";
const PINNED = `${NOTICES}, [data-dock]`;

// Safari gives a tapped button no focus.
let lastTapped = null;
document.addEventListener("click", ({ target }) => {
  lastTapped = target.closest?.("button");
});

// Call it before a redraw, and what it returns afterwards.
export function watchForNews(board) {
  const known = new Set(board.querySelectorAll("[data-reveal], [data-keep-clear]"));
  // A reader who has scrolled away is not pulled back. Afterwards, the board may have shrunk away.
  const { top, bottom } = board.getBoundingClientRect();
  if (bottom <= 0 || top >= innerHeight) return () => {};
  const fresh = (selector) => [...board.querySelectorAll(selector)].find((el) => !known.has(el));
  return () => {
    const [news, subject] = [fresh("[data-reveal]"), fresh("[data-keep-clear]")];
    const refused = board.querySelector(`:is(${NOTICES}) > *`);
    // The screen may be too small for all of them, so what matters most comes last.
    news?.scrollIntoView({ block: "nearest" });
    const dock = board.querySelector("[data-dock]");
    const dockInSight = dock?.getBoundingClientRect().top < innerHeight;
    if (subject || (refused && !news && dockInSight)) bringClear(dock, board);
    if (subject) bringClear(subject, board);
    else if (refused && !news && board.contains(lastTapped)) bringClear(lastTapped, board);
    showStartOf(fresh(".lesson-task") ?? subject ?? news);
    if (refused) bringClear(board.querySelector("input:focus"), board);
  };
}

// Buttons that stick to the bottom of the screen move up to make way for a notice there.
export function makeWayForNotice(board) {
  const notice = board.querySelector(`:is(${NOTICES}) > *`);
  board.style.setProperty("--notice-height", `${notice?.offsetHeight ?? 0}px`);
}

function bringClear(element, board) {
  const pinned = [...board.querySelectorAll(PINNED)].filter(
    (el) => el.offsetHeight && getComputedStyle(el).position === "sticky",
  );
  if (!element || pinned.some((el) => el.contains(element))) return;
  const reach = (el) => el.offsetHeight + Number.parseFloat(getComputedStyle(el).bottom);
  element.style.scrollMarginBottom = `${Math.max(0, ...pinned.map(reach)) + GAP_PX}px`;
  element.scrollIntoView({ block: "nearest" });
}

function showStartOf(element) {
  const edge = document.querySelector(".masthead")?.getBoundingClientRect().bottom ?? 0;
  if (element?.getBoundingClientRect().top < edge) element.scrollIntoView({ block: "start" });
}
