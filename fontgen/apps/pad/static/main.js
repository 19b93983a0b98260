// Starts the page, and joins its parts.

import { AddingView } from "./adding.js";
import { RETRY, addressOf, get, pause } from "./api.js";
import { BuildView } from "./building.js";
import { CharactersView } from "./characters.js";
import { byId, setText } from "./dom.js";
import { listenToKeys, listenToPointers } from "./input.js";
import { hideNote, showError, showNote, translateNotes } from "./notes.js";
import { Preview } from "./preview.js";
import { ReviewView } from "./review.js";
import { Router } from "./router.js";
import { SavingView } from "./saving.js";
import { Session } from "./session.js";
import { StyleView } from "./style.js";
import { local, say, switchLanguage, translatePage } from "./text.js";
import { UsingView } from "./using.js";
import { WritingView } from "./writing.js";

const TABS = ["writing", "add", "characters", "font"];
const PANELS = ["font", "review", "style", "use"]; // of the last tab
const NEED_A_FONT = ["review", "use"];
const SAVE_FILES = ["add", "font", "use"];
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
  const session = new Session(state, { onChange: render, onSaved: (one) => saving.judge(one), onNews });
  const router = new Router([...TABS, ...PANELS], session.storage.get("view", TABS[0]), {
    placeOf: (view) => (view === "writing" ? writing.place : {}),
    onTravel: (place, wasWriting) => writing.travel(place, wasWriting),
    onShow,
  });
  const ways = {
    go: (...where) => router.go(...where),
    goUp: () => router.returnTo(router.view),
    write: (characters, rewrite) => writing.request(characters, rewrite),
  };
  const writing = new WritingView(session, router);
  const unfinished = () => writing.unfinished;
  const saving = new SavingView(session, ways, unfinished);
  const building = new BuildView(session, ways, unfinished);
  const views = {
    writing,
    add: new AddingView(session, ways.go),
    characters: new CharactersView(session, ways),
    font: new Preview(session, ways),
    review: new ReviewView(session, ways),
    style: new StyleView(session),
    use: new UsingView(session),
  };
  const scrolls = new Map(); // by path
  let shown = null; // {path, main}

  function render() {
    const { view } = router;
    const { font, fault } = session.state;
    const tab = PANELS.includes(view) ? "font" : view;
    for (const name of TABS) {
      byId(name).hidden = name !== tab;
      byId(`to-${name}`).setAttribute("aria-current", name === tab);
    }
    for (const name of PANELS) byId(`tab-${name}`).setAttribute("aria-current", name === view);
    byId("unbuilt").hidden = Boolean(font) || !NEED_A_FONT.includes(view);
    for (const node of document.querySelectorAll("[data-panel]")) {
      node.hidden = node.dataset.panel !== view || !byId("unbuilt").hidden;
    }
    if (fault) showNote("fault", () => local(fault), {});
    else hideNote("fault");
    for (const part of [saving, views[view], ...(tab === "font" ? [building] : [])]) part.render();
  }

  function onShow() {
    const { view, detail, path } = router;
    const isNew = path !== shown?.path;
    if (isNew) {
      scrolls.set(shown?.path, shown?.main.scrollTop);
      session.storage.set("view", view);
      byId(view === "writing" ? "notes-beside" : "notes-above").append(byId("notes"));
      showError(null);
      hideNote("weChat");
      if (SAVE_FILES.includes(view) && /MicroMessenger/.test(navigator.userAgent)) {
        showNote("weChat", () => say("weChat"));
      }
      views[view].open?.(detail);
      shown = { path, main: byId(PANELS.includes(view) ? "font" : view) };
    }
    render();
    if (isNew) shown.main.scrollTop = scrolls.get(path) ?? 0;
    if (view === "writing") session.sync();
    else session.refresh();
  }

  /** The writing view needs no more than the news. */
  function onNews(isWhole) {
    if (isWhole) views[router.view].load?.();
    else if (router.view !== "writing") session.refresh();
  }

  session.wanted = () => (router.view === "writing" ? writing.wanted : "");
  byId("tabs").hidden = false;
  setText("writer", state.writer);
  document.title = `${state.writer} · fontgen`;
  if (state.owner) byId("home").href = addressOf("/writers");
  for (const name of TABS) byId(`to-${name}`).onclick = () => router.go(name);
  for (const name of PANELS) byId(`tab-${name}`).onclick = () => router.go(name);
  byId("language").onclick = () => {
    switchLanguage();
    translateNotes();
    render();
  };
  listenToPointers(writing.cell);
  listenToKeys(SHORTCUTS);
  addEventListener("beforeunload", (event) => session.outbox.atRisk && event.preventDefault());
  addEventListener("storage", (event) => event.key?.includes("outbox/") && session.outbox.flush());
  addEventListener("focus", () => router.view === "writing" || session.refresh());
  router.go(router.view, router.detail, { replace: true });
  session.outbox.flush();
  session.watch();
}

translatePage();
start(await firstState());
