// Plays what a drawing holds as a film. It only shows and hides: every button works meanwhile.
//
// Within [data-film], and as drawn at the last beat:
//   [data-holds]    how long each beat lasts, in ms; it gets the buttons, named by [data-labels]
//   [data-during]   shown from one beat to another
//   [data-styles]   a style for each beat

const projectors = new WeakMap();
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

class Projector {
  constructor(controls) {
    this.controls = controls;
    this.film = controls.closest("[data-film]");
    this.holds = controls.dataset.holds.split(" ").map(Number);
    this.labels = JSON.parse(controls.dataset.labels);
    this.last = this.holds.length - 1;
    this.beat = this.last;
    this.playing = false;
    const next = () => (this.beat + 1) % this.holds.length;
    this.toggle = this.button("play", () =>
      this.go(this.beat === this.last ? 0 : this.beat, !this.playing),
    );
    this.button("step", () => this.go(next(), false));
    this.button("skip", () => this.go(this.last, false));
  }

  button(name, act) {
    const button = Object.assign(document.createElement("button"), { className: "btn" });
    button.type = "button";
    this.name(button, name);
    button.addEventListener("click", () => {
      act();
      const caption = this.film.querySelector("[role=note] > :not([hidden])");
      const voice = this.film.closest(".activity")?.querySelector(".voice");
      if (!this.playing) voice?.replaceChildren(caption?.textContent ?? "");
    });
    return this.controls.appendChild(button);
  }

  name(button, name) {
    button.dataset.does = name;
    button.title = this.labels[name];
    button.setAttribute("aria-label", this.labels[name]);
  }

  go(beat, playing) {
    clearTimeout(this.timer);
    if (!this.controls.isConnected) return;
    this.beat = beat;
    this.playing = playing && beat < this.last;
    if (this.playing) this.timer = setTimeout(() => this.go(beat + 1, true), this.holds[beat]);
    this.show();
  }

  show() {
    const { beat, film } = this;
    for (const part of film.querySelectorAll("[data-during]")) {
      const [from, to] = part.dataset.during.split(" ").map(Number);
      part.toggleAttribute("hidden", beat < from || beat > to);
    }
    for (const part of film.querySelectorAll("[data-styles]")) {
      part.style.cssText = JSON.parse(part.dataset.styles)[beat];
    }
    film.toggleAttribute("data-rewound", beat < this.last);
    this.controls.style.setProperty("--played", beat / this.last);
    this.name(this.toggle, this.playing ? "pause" : beat === this.last ? "replay" : "play");
  }
}

// Call it straight after a redraw. A new film plays if it is `news`; a running one goes on.
export function project(root, news) {
  for (const controls of root.querySelectorAll("[data-holds]")) {
    const fresh = !projectors.has(controls);
    if (fresh) projectors.set(controls, new Projector(controls));
    if (fresh && news && !stillness.matches) projectors.get(controls).go(0, true);
    else projectors.get(controls).show();
  }
}
