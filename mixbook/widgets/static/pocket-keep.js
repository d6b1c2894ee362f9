// Asks the service worker to keep the book in the page's language, and says how that stands.

const { dataset } = document.documentElement;
const language = () => decodeURIComponent(location.pathname.split("/").at(-2));

async function askToKeep(root) {
  const asked = language();
  dataset.offline = "saving";
  const registration = await navigator.serviceWorker
    .register(new URL("offline.js", root))
    .catch(() => navigator.serviceWorker.getRegistration());
  if (!registration) throw new Error("no service worker");
  const noteUpdate = () => {
    const waiting = Boolean(registration.waiting && registration.active);
    document.documentElement.toggleAttribute("data-update", waiting);
  };
  registration.onupdatefound = () => {
    registration.installing.onstatechange = noteUpdate;
  };
  if (registration.installing) registration.onupdatefound();
  noteUpdate();
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: kept }) => {
    if (asked === language()) dataset.offline = kept ? "ready" : "incomplete";
  };
  const { active } = await navigator.serviceWorker.ready;
  active.postMessage({ language: asked, version: dataset.pocket }, [port2]);
}

export function keepOffline(root) {
  let asked;
  const ask = () => {
    asked = language();
    askToKeep(root).catch(() => {
      dataset.offline = "unavailable";
    });
  };
  ask();
  addEventListener("online", ask);
  new MutationObserver(() => {
    document.querySelector("link[rel=manifest]").href = "manifest.webmanifest";
    if (asked !== language()) ask();
  }).observe(document.documentElement, { attributeFilter: ["lang"] });
}
