if (!window.maChat) {
  window.maChat = true;

  // Keeps the latest message at the top while its reply grows, until the user scrolls or clicks.
  let latest, following;
  for (const input of ["wheel", "touchmove", "pointerdown"]) {
    document.addEventListener(input, () => (following = false), { passive: true });
  }
  const follow = () => {
    const sent = [...document.querySelectorAll('[class*="st-key-said_"]')];
    const message = sent.at(-1);
    const key = [location.search, sent.length, sent.at(-2)?.textContent, message?.textContent].join();
    if (key !== latest) [latest, following] = [key, true];
    if (following) message?.scrollIntoView({ block: "start" });
  };
  new MutationObserver(follow).observe(document.body, { childList: true, characterData: true, subtree: true });
  follow();

  // Copies a reply as plain text. execCommand, unlike navigator.clipboard, also works over plain HTTP.
  document.addEventListener("click", (click) => {
    const button = click.target.closest(".ma-copy");
    if (!button) return;
    const reply = button.closest('[class*="st-key-turn_"]').querySelector('[class*="st-key-reply_"]');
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
