if (!window.maConversations) {
  window.maConversations = true;

  // On a phone the sidebar covers the chat, so picking something in it closes it.
  const picks = ".st-key-conversations button, .st-key-new button, .st-key-to_today button";
  document.addEventListener("click", (click) => {
    if (window.innerWidth >= 768 || !click.target.closest(picks)) return;
    document.querySelector('[data-testid="stSidebarCollapseButton"] button')?.click();
  });

  // A draft stays with the conversation that it was typed in. Drafts live only as long as the tab's page.
  const drafts = new Map();
  const input = () => document.querySelector('[data-testid="stChatInputTextArea"]');
  const here = () => new URLSearchParams(location.search).get("c") ?? "";
  const setValue = Object.getOwnPropertyDescriptor(HTMLTextAreaElement.prototype, "value").set;
  let shown = here(), box = input(), justSent = false;
  document.addEventListener("pointerdown", (press) => {
    justSent = Boolean(press.target.closest('[data-testid="stChatInput"], .st-key-openers'));
  }, true);
  document.addEventListener("keydown", (key) => (justSent = key.target === input()), true);
  new MutationObserver(() => {
    if (document.querySelector(".st-key-login")) {
      box = null;
      return drafts.clear();
    }
    if (here() === shown && input() === box) return;
    const typed = box?.value ?? "";
    // A message that starts a conversation changes the address, and what is being typed goes along.
    const stayed = here() === shown;
    const moved = !stayed && justSent;
    if (box) drafts.set(shown, moved ? "" : typed);
    if (moved) drafts.set(here(), typed);
    [shown, box] = [here(), input()];
    // A box that is drawn anew with text in it has been handed back a refused message.
    if (stayed && box?.value) return;
    const wanted = drafts.get(shown) ?? "";
    if (box && box.value !== wanted) {
      setValue.call(box, wanted);
      box.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }).observe(document.body, { childList: true, subtree: true });
}
