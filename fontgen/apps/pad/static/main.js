// Starts the page, and joins its parts.

import { RETRY, get, pause } from "./api.js";
import { BuildView } from "./building.js";
import { byId, setText } from "./dom.js";
import { listenToKeys, listenToPointers } from "./input.js";
import { hideNote, showNote, translateNotes } from "./notes.js";
import { Preview } from "./preview.js";
import { SavingView } from "./saving.js";
import { Session } from "./session.js";
import { local, switchLanguage, translatePage } from "./text.js";
import { WritingView } from "./writing.js";

const SHORTCUTS = {
  enter: "next",
  " ": "next",
  arrowright: "next",
  arrowleft: "back",
  z: "undo",
  backspace: "undo",
  c: "clear",
  delete: "clear",
  s: "skip",
};

async function firstState() {
  for (;;) {
    try {
      const state = await get("state");
      hideNote("starting");
      return state;
    } catch (error) {
      showNote("starting", () => local(error.words), {});
      await pause(RETRY);
    }
  }
}

function start(state) {
  const session = new Session(state, { onChange: render, onSaved });
  const writing = new WritingView(session, show);
  const saving = new SavingView(session, (character) => writing.request([character], view, true));
  const building = new BuildView(session, () => writing.unfinished);
  const preview = new Preview(session, (text, rewrite) => writing.request(text, "font", rewrite));
  let view = session.storage.get("view", "writing");

  function render() {
    for (const name of ["writing", "font"]) {
      byId(name).hidden = name !== view;
      byId(`to-${name}`).setAttribute("aria-current", name === view);
    }
    for (const part of view === "font" ? [saving, building, preview] : [saving, writing]) {
      part.render();
    }
  }

  function show(wanted) {
    view = wanted;
    session.storage.set("view", view);
    render();
    refresh();
  }

  function onSaved(sample) {
    saving.judge(sample);
    refresh();
  }

  /** If the pad is away, the last known state stays up; saving and building report the trouble. */
  function refresh() {
    if (view === "font") session.refresh().catch(() => {});
  }

  setText("writer", state.writer);
  document.title = `${state.writer} · fontgen`;
  byId("to-writing").onclick = () => show("writing");
  byId("to-font").onclick = () => show("font");
  byId("language").onclick = () => {
    switchLanguage();
    translateNotes();
    render();
  };
  listenToPointers(writing.cell);
  listenToKeys(SHORTCUTS);
  addEventListener("beforeunload", (event) => session.outbox.atRisk && event.preventDefault());
  addEventListener("storage", (event) => event.key?.includes("outbox/") && session.outbox.flush());
  session.outbox.flush();
}

translatePage();
start(await firstState());
