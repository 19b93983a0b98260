// Small helpers for the document. Text only ever enters it as text nodes.

export const byId = (id) => document.getElementById(id);

/** Children that are null, false or empty are left out. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

/** A square picture of `side` units. `paths` maps each path's class to its data. */
export function drawing(side, paths) {
  const create = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const svg = create("svg");
  svg.setAttribute("viewBox", `0 0 ${side} ${side}`);
  svg.setAttribute("aria-hidden", true);
  for (const [kind, data] of Object.entries(paths)) {
    const path = svg.appendChild(create("path"));
    path.setAttribute("class", kind);
    path.setAttribute("d", data);
  }
  return svg;
}

/** Leaves equal content alone, since replacing a button loses the focus, and a tap under way. */
export function fill(id, ...children) {
  const fresh = element("div", {}, ...children);
  const markup = (node) => node.innerHTML.replaceAll(' aria-busy="true"', "");
  if (markup(byId(id)) !== markup(fresh)) byId(id).replaceChildren(...fresh.childNodes);
}

/** What a form's controls hold, by their names. */
export const valuesOf = (id) => Object.fromEntries(new FormData(byId(id)));

/** Leaves equal text alone, since a screen reader announces every change to a live region. */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}
