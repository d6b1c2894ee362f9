// Keeps what a move has brought on the screen, and clear of the buttons at its bottom.

const GAP_PX = 8;

// Call it before a redraw, and what it returns afterwards.
export function watchForNews(board) {
  const known = new Set(board.querySelectorAll("[data-reveal]"));
  return () => {
    const fresh = [...board.querySelectorAll("[data-reveal]")].find((el) => !known.has(el));
    // A reader who has scrolled away from the board is not pulled back.
    const { top, bottom } = board.getBoundingClientRect();
    if (bottom > 0 && top < innerHeight) fresh?.scrollIntoView({ block: "nearest" });
    uncover(board);
  };
}

// Buttons that stick to the bottom of the screen move up to make way for a notice there.
export function makeWayForNotice(board) {
  const notice = board.querySelector(".refusal > *, .lesson-outcome.pinned > *");
  board.style.setProperty("--notice-height", `${notice?.offsetHeight ?? 0}px`);
}

// What sticks to the bottom of the screen must not hide the field or the card that it is about.
function uncover(board) {
  const wanted = board.querySelector("input:focus, [data-keep-clear]");
  const cover = board.querySelector(".refusal > *") ?? board.querySelector(".mt-dock");
  if (!wanted || !cover) return;
  const [box, over] = [wanted.getBoundingClientRect(), cover.getBoundingClientRect()];
  if (box.top >= over.bottom || box.bottom <= over.top) return;
  wanted.style.scrollMarginBottom = `${innerHeight - over.top + GAP_PX}px`;
  wanted.scrollIntoView({ block: "end" });
}
