// Copies a reply as plain text. execCommand, unlike navigator.clipboard, also works over plain HTTP.
if (!window.maCopy) {
  window.maCopy = true;
  document.addEventListener("click", (click) => {
    const button = click.target.closest(".ma-copy");
    if (!button) return;
    const reply = button.closest('[data-testid="stChatMessage"]').querySelector('[data-testid="stText"]');
    const area = document.createElement("textarea");
    area.value = reply.textContent;
    area.readOnly = true;
    area.style.cssText = "position: fixed; opacity: 0";
    document.body.append(area);
    area.select();
    if (document.execCommand("copy")) {
      button.dataset.label ??= button.textContent;
      button.textContent = button.dataset.done;
      setTimeout(() => (button.textContent = button.dataset.label), 1500);
    }
    area.remove();
  });
}
