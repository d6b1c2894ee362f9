// Turns to another page without leaving the document, so that Python need not start again.
// A browser without the Navigation API just follows the links.
import { sameVersion } from "./reading.js";

const withoutAnchor = (address) => address.split("#")[0];

function show(page) {
  for (const unused of page.querySelectorAll("noscript")) unused.remove();
  document.body.replaceWith(page.body);
  for (const name of ["lang", "dir"]) document.documentElement[name] = page.documentElement[name];
  document.title = page.title;
}

// `turn()` takes the old page's boards down, and returns how to bring the new page to life.
export function turnPagesInPlace(root, turn) {
  const isPage = ({ origin, pathname }) =>
    origin === root.origin &&
    pathname.startsWith(root.pathname) &&
    /^[^/]+\/[^/]+\.html$/.test(pathname.slice(root.pathname.length));
  let turning = null;

  window.navigation?.addEventListener("navigate", (event) => {
    const { canIntercept, destination, downloadRequest, navigationType, signal } = event;
    const stays =
      navigationType === "traverse"
        ? !turning && withoutAnchor(destination.url) === withoutAnchor(location.href)
        : destination.sameDocument;
    if (stays || !canIntercept || downloadRequest !== null || navigationType === "reload") return;
    if (!isPage(new URL(destination.url))) return;
    // The address changes at once, and from then on is not the old boards' to touch.
    turning = event;
    const arrive = turn();
    event.intercept({
      async handler() {
        const html = await fetch(destination.url, { signal })
          .then((response) => response.ok && !response.redirected && response.text())
          .catch(() => null);
        if (turning !== event) return;
        const page = html && new DOMParser().parseFromString(html, "text/html");
        if (!page || !sameVersion(page)) return location.reload();
        turning = null;
        show(page);
        event.scroll();
        arrive();
      },
    });
  });
}
