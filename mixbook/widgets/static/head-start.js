// Opens the page's socket before anything is laid out, so that its kernel starts meanwhile.
// It is no module, as those wait for their imports. connection.js takes the socket over.
{
  const address = new URL(document.documentElement.dataset.channels, location.href);
  const socket = new WebSocket(address.href.replace(/^http/, "ws"));
  const missed = [];
  socket.onmessage = socket.onclose = (event) => missed.push(event);
  window.headStart = { socket, missed };
}
