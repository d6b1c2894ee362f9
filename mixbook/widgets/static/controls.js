// Turns a board's clicks and keys into actions, each of them once.

const DOUBLE_CLICK_MS = 400;
const DOUBLE_TAP_PX = 16;

// `detail` follows the reader's own double-click speed, but not every browser counts taps in it.
function isSecondOfDouble({ detail, timeStamp, clientX, clientY }, first, byTouch) {
  if (detail === 2) return true;
  if (!first || detail === 0 || timeStamp - first.timeStamp >= DOUBLE_CLICK_MS) return false;
  const apart = Math.hypot(clientX - first.clientX, clientY - first.clientY);
  return detail > 1 || (byTouch && apart < DOUBLE_TAP_PX);
}

export function listenForTaps(board, signal) {
  const on = (type, listener) => board.element.addEventListener(type, listener, { signal });
  let lastClick = null;
  let byTouch = false;
  on("pointerdown", ({ pointerType }) => {
    byTouch = pointerType === "touch";
  });
  on("click", (event) => {
    const button = event.target.closest("button");
    if (!button) return;
    board.byKeyboard = event.detail === 0;
    const repeats = "repeat" in button.dataset;
    if (!repeats && isSecondOfDouble(event, lastClick, byTouch)) return;
    lastClick = event;
    if (button.dataset.action) board.act(button.dataset.action, repeats);
    else if (button.dataset.client) board.command(button.dataset.client, button);
  });
  on("keydown", (event) => {
    // A held key would click its way through one decision after another.
    if (event.key === "Enter" && event.repeat) return event.preventDefault();
    const action = event.target.dataset.enter;
    if (event.key !== "Enter" || !action || event.isComposing) return;
    event.preventDefault();
    board.byKeyboard = true;
    board.act(action);
  });
  on("change", ({ target }) => target.dataset.change && board.act(target.dataset.change, true));
}
