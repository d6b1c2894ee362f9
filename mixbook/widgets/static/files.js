// Hands the reader a file, and takes one from them.

const MAX_UPLOAD_BYTES = 5_000_000;

export function offerFile(filename, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function base64Of(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result?.split(",")[1] ?? "");
    reader.readAsDataURL(file);
  });
}

// Safari may never report the choice of a file input that is not in the document.
export function chooseFile(element, send) {
  element.querySelector(":scope > input[type=file]")?.remove();
  const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  picker.onchange = async () => {
    const [file] = picker.files;
    if (!file) return;
    element.toggleAttribute("data-waiting", true);
    const content = file.size > MAX_UPLOAD_BYTES ? "" : await base64Of(file);
    picker.remove();
    send({ type: "upload", size: file.size, content });
  };
  element.appendChild(picker).click();
}
