// Passes a link on, and asks the server for a game between two devices.

// A page that came over plain HTTP, as on a home network, has no other way to the clipboard.
function copyBySelecting(text, beside) {
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  beside.after(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  beside.focus({ preventScroll: true });
  return copied;
}

export function shareLink(button) {
  const box = button.closest(".share");
  const { href: url, textContent: text } = box.querySelector("a");
  if (navigator.share) navigator.share(text === url ? { url } : { text, url }).catch(() => {});
  else box.toggleAttribute("data-copied", copyBySelecting(url, button));
}

// The answer leads to the new game's first seat, or is a page that says why there is none.
export function invite(fields) {
  const action = `friends?lang=${document.documentElement.lang}`;
  const form = Object.assign(document.createElement("form"), { method: "post", action });
  for (const [name, value] of Object.entries(fields)) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  document.body.appendChild(form).submit();
}
