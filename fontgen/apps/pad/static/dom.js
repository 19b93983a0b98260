// Small helpers for the document. Text only ever enters it as text nodes.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Leaves equal text alone, since a screen reader announces every change to a live region. */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}
