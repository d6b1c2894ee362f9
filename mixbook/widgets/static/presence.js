// Binder and JupyterHub stop a server that seems unused, and reading makes no request by itself.

const REPORT_MS = 60_000;
// A page that was left open on a desk must not keep its server for ever.
const GONE_AFTER_MS = 30 * 60_000;

export function reportPresence() {
  const { presence } = document.documentElement.dataset;
  if (!presence) return;
  let lastSign = Date.now();
  const noteSign = () => {
    lastSign = Date.now();
  };
  for (const type of ["scroll", "pointerdown", "keydown", "visibilitychange"]) {
    document.addEventListener(type, noteSign, { capture: true, passive: true });
  }
  setInterval(() => {
    if (document.hidden || Date.now() - lastSign > GONE_AFTER_MS) return;
    // JupyterHub wants an XSRF token with a fetch in any other mode.
    fetch(presence, { mode: "no-cors" }).catch(() => {});
  }, REPORT_MS);
}
