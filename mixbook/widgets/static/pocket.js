// A page of the pocket edition: a served page's scripts, with Python in a worker.
import { keepOffline } from "./pocket-keep.js";
import { turnPagesInPlace } from "./pocket-turns.js";
import { enterPage, startPage } from "./web.js";

const ROOT = new URL("../../", import.meta.url);

export function start(line) {
  let leavePage = startPage(line);
  turnPagesInPlace(ROOT, () => {
    leavePage?.();
    leavePage = null;
    line.forgetBoards();
    return () => {
      leavePage = enterPage(line);
    };
  });
  // By now the browser has most files, so they are not downloaded twice.
  line.atRest.then(() => keepOffline(ROOT));
}
