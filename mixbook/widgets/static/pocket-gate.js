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
    import("./pocket.js").then(
      ({ start }) => {
        document.removeEventListener("click", note);
        start(() => turnOff("browser"));
        for (const button of early) button?.click();
      },
      (fault) => {
        if (fault instanceof SyntaxError) turnOff("browser");
      },
    );
  }
}
