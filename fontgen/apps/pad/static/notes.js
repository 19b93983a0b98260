// Notes never take the focus, and never cover or move the cell and its buttons.

import { byId, element } from "./dom.js";
import { local, say } from "./text.js";

const notes = new Map();

/**
 * Shows a note in place of any other with that key. `text` is a function, so that the note can
 * follow the language. `actions` maps the name of a button's words to what it does.
 */
export function showNote(key, text, actions = { dismiss() {} }) {
  if (notes.get(key)?.node.firstChild.textContent === text()) return;
  const buttons = element("div", { className: "actions" });
  const node = element("div", { className: "note" }, element("p", {}, text()), buttons);
  for (const [name, action] of Object.entries(actions)) {
    const onclick = () => {
      hideNote(key);
      action();
    };
    const button = element("button", { onclick }, say(name));
    button.dataset.text = name;
    buttons.append(button);
  }
  hideNote(key);
  notes.set(key, { node, text });
  byId("notes").prepend(node);
}

/** Shows why the last thing that was asked for failed, or with null, takes that away. */
export function showError(error) {
  if (error) showNote("error", () => local(error.words));
  else hideNote("error");
}

export function hideNote(key) {
  notes.get(key)?.node.remove();
  notes.delete(key);
}

export function translateNotes() {
  for (const { node, text } of notes.values()) node.firstChild.textContent = text();
}
