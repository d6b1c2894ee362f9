// Starts the pocket edition, or says why not. It is no module, since those do not load from disk.
{
  const fromDisk = location.protocol === "file:";
  const able = [window.WebAssembly, window.Worker, window.DecompressionStream].every(Boolean);
  const turnOff = (why) => {
    document.documentElement.dataset.gamesOff = why;
    for (const control of document.querySelectorAll(".activity :is(button, input, select)")) {
      control.disabled = true;
    }
  };
  if (fromDisk || !able) turnOff(fromDisk ? "disk" : "browser");
  else {
    // A tap that comes before the scripts is made again once the boards listen.
    const early = new Set();
    const note = ({ target }) => early.add(target.closest(".activity button"));
    document.addEventListener("click", note);
    const styled = new Promise((done) => {
      const href = new URL("book.css", document.currentScript.src);
      const sheet = { rel: "stylesheet", href, onload: done, onerror: done };
      document.head.append(Object.assign(document.createElement("link"), sheet));
    });
    // Python takes longest, so it does not wait for the page's other scripts.
    const line = import("./pocket-line.js").then(({ openLine }) =>
      openLine(() => turnOff("browser")),
    );
    Promise.all([import("./pocket.js"), line, styled]).then(
      ([{ start }, opened]) => {
        document.removeEventListener("click", note);
        start(opened);
        for (const button of early) button?.click();
      },
      (fault) => {
        if (!(fault instanceof SyntaxError)) throw fault;
        turnOff("browser");
      },
    );
  }
}
