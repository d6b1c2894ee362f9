// Dragging a [data-drag] piece up or down into another [role=group] presses the button that has the
// same place there. It offers nothing that a tap does not.

const SLACK_PX = 8;

export function listenForDrags(board, signal) {
  const lift = (down) => {
    const piece = down.target.closest("button [data-drag]");
    if (!piece) return;
    const home = piece.closest("button");
    const holding = new AbortController();
    const on = (type, listener) => addEventListener(type, listener, { signal: holding.signal });
    const putDown = () => {
      holding.abort();
      piece.style.translate = "";
    };
    on("pointermove", ({ clientX, clientY }) => {
      const [x, y] = [clientX - down.clientX, clientY - down.clientY];
      if (Math.hypot(x, y) > SLACK_PX) piece.style.translate = `${x}px ${y}px`;
    });
    on("pointercancel", putDown);
    on("pointerup", ({ clientX, clientY }) => {
      putDown();
      const group = document.elementFromPoint(clientX, clientY)?.closest("[role=group]");
      if (group === home.parentNode || group?.parentNode !== home.parentNode.parentNode) return;
      const { action } = group.children[[...home.parentNode.children].indexOf(home)].dataset;
      if (action) board.act(action);
    });
  };
  board.element.addEventListener("pointerdown", lift, { signal });
}
