// A page of the pocket edition: a served page's scripts, with Python in a worker.
import { keepOffline } from "./pocket-keep.js";
import { WorkerLine } from "./pocket-line.js";
import { turnPagesInPlace } from "./pocket-turns.js";
import { enterPage, startPage } from "./web.js";

const ROOT = new URL("../../", import.meta.url);

export function start(turnGamesOff) {
  const line = new WorkerLine(turnGamesOff);
  // A reader who saves data gets Python with the first tap.
  if (!navigator.connection?.saveData) line.connect();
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
  line.started.then(() => keepOffline(ROOT));
}
