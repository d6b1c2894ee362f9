// Puts together the drawings and saves that activities/patches.py sends as changes.

const LONG = ["html", "save"];
const piecesOf = (text) => text.match(/[<+][^<+]*|[^<+]+/g) ?? [];

function applied(old, patch) {
  const pieces = piecesOf(old);
  const start = pieces.length;
  for (const step of patch) {
    if (typeof step === "string") for (const piece of piecesOf(step)) pieces.push(piece);
    else for (let n = 0; n < step[1]; n++) pieces.push(pieces[step[0] + n]);
  }
  return pieces.slice(start).join("");
}

export class Patches {
  version = null;
  texts = {};

  complete(frame) {
    const { html, save, ...rest } = frame;
    // It was meant for another view of the same board. This one has asked for all of it.
    if (frame.base && frame.base !== this.version) return rest;
    if (!frame.base) this.texts = {};
    for (const key of LONG.filter((key) => key in frame)) {
      this.texts[key] = rest[key] = frame.base
        ? applied(this.texts[key] ?? "", frame[key])
        : frame[key];
    }
    this.version = frame.version ?? null;
    return rest;
  }
}
