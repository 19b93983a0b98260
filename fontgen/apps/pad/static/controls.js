// Buttons and tiles that several views have.

import { request } from "./api.js";
import { drawing, element } from "./dom.js";
import { showError } from "./notes.js";
import { say } from "./text.js";

const BLOB_LIFE = 600_000; // ms: a phone asks before it saves a file

/** Has a button run `action`, and look busy meanwhile. A failure is shown as a note. */
export function onPress(node, action) {
  node.onclick = async () => {
    if (node.hasAttribute("aria-busy")) return;
    node.setAttribute("aria-busy", true);
    await reporting(action);
    node.removeAttribute("aria-busy");
  };
  return node;
}

/** Runs `action`, and shows any failure. Unless it runs `quietly`, the last one goes first. */
export async function reporting(action, { quietly = false } = {}) {
  if (!quietly) showError(null);
  try {
    await action();
  } catch (error) {
    if (!error.words) throw error;
    showError(error);
  }
}

export const button = (words, action, className = "") =>
  onPress(element("button", { type: "button", className }, say(words)), action);

/** A sample's ink beside its printed label. With an `action`, it is a button. */
export function sampleTile({ label, ink, doubtful, state }, caption, action) {
  const tile = element(
    action ? "button" : "div",
    { className: `tile ${doubtful ? "doubtful" : ""} ${state}` },
    element("b", { lang: "zh-Hans" }, label),
    drawing(100, { ink }),
    caption && element("small", {}, caption),
  );
  return action ? onPress(tile, action) : tile;
}

/** Why a sample is doubted, or else what became of it. */
export function verdictOn({ state, reason, looks_like: other }) {
  if (other && state !== "dropped") return say("like", other);
  return say(state === "left-out" ? `reason.${reason}` : `state.${state}`);
}

/** Fetches a file that takes a while to make, and has the browser save it. */
export async function download(path, options) {
  const read = async (answer) => [await answer.blob(), answer.headers.get("Content-Disposition")];
  const [blob, disposition] = await request(path, { ...options, slow: true, read });
  const [, encoded, plain] = /filename\*=UTF-8''(.+)|filename="?([^";]+)"?$/.exec(disposition);
  const href = URL.createObjectURL(blob);
  element("a", { href, download: plain ?? decodeURIComponent(encoded) }).click();
  setTimeout(() => URL.revokeObjectURL(href), BLOB_LIFE);
}

/** Makes the font that the server answers with the page's `family`, in place of the last one. */
export async function loadFont(family, path, body) {
  const data = await request(path, { body, slow: true, read: (answer) => answer.arrayBuffer() });
  const face = await new FontFace(family, data).load();
  for (const old of [...document.fonts]) if (old.family === family) document.fonts.delete(old);
  document.fonts.add(face);
}
