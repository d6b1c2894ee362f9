// Makes an element's content match new HTML while leaving alone what has not changed, so that
// focus, open <details>, typed text and CSS transitions survive a redraw.

export function morph(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(element, template.content);
}

function morphChildren(parent, source) {
  const wanted = [...source.childNodes];
  wanted.forEach((node, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(node);
    else if (isSameThing(old, node)) morphNode(old, node);
    else old.replaceWith(node);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

// A new data-key gives a new element, which starts its CSS animation again.
function isSameThing(old, node) {
  return old.nodeName === node.nodeName && old.dataset?.key === node.dataset?.key;
}

function morphNode(old, node) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
    return;
  }
  // A script has filled it in, and has it until its key changes.
  if (old.isEqualNode(node) || "scripted" in old.dataset) return;
  if (old.nodeName === "DETAILS") node.toggleAttribute("open", old.open);
  if (old.nodeName === "INPUT" && (old.name !== node.name || old.defaultValue !== node.value)) {
    old.value = node.value;
  }
  for (const name of old.getAttributeNames()) {
    if (!node.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of node.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const chosen = node.nodeName === "SELECT" ? node.value : null;
  morphChildren(old, node);
  if (chosen !== null) old.value = chosen;
}
