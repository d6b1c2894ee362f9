// A board as a Jupyter widget: its transport is the widget's custom messages.
import { mount } from "./board.js";

function render({ model, el }) {
  // A busy kernel may take a while to answer the first request.
  el.innerHTML = `<section><div class="frame">${model.get("first_drawing")}</div></section>`;
  el.style.minWidth = 0;
  el.style.flexGrow = 1;
  return mount(el.firstChild, {
    storage: model.get("storage"),
    send: (request) => model.send(request),
    listen(board) {
      const receive = (frame) => board.receive(frame);
      model.on("msg:custom", receive);
      return () => model.off("msg:custom", receive);
    },
  });
}

export default { render };
