// Sends files one at a time, and shows what was taken from each. Both pages have it.

import { request } from "./api.js";
import { button, download, onPress, sampleTile, verdictOn } from "./controls.js";
import { byId, element, fill, valuesOf } from "./dom.js";
import { local, say } from "./text.js";

const ONE_PAGE = "106"; // cells

export function offerSheets(path) {
  onPress(byId("get-sheets"), () => {
    const options = valuesOf("sheet-options");
    return download(path, { query: { ...options, marks: options.count !== ONE_PAGE } });
  });
}

/** Some phones give a photo a name with no ending. */
const nameOf = (file) => (file.name.includes(".") ? file.name : `${file.name}.${file.type.split("/")[1]}`);

export class Uploads {
  /** {title, writer, waiting, fault, outcome, dropped}, the latest first. */
  cards = [];
  #queue = Promise.resolve();

  /**
   * `send(file, name)` gives a file's parts, each with a `title` and either a `fault` or a function
   * to `read` its outcome. `onChange` is called when samples may have come or gone.
   */
  constructor(send, onChange = () => {}) {
    Object.assign(this, { send, onChange });
    this.listenTo("choose-files", "files-input");
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      if (!event.dataTransfer.files.length) return;
      event.preventDefault(); // or the browser leaves the pad for the file
      if (byId("choose-files").offsetParent) this.#add(event.dataTransfer.files);
    });
    addEventListener("beforeunload", (event) => {
      if (this.cards.some((card) => card.waiting === "queued")) event.preventDefault();
    });
  }

  listenTo(buttonId, inputId) {
    const input = byId(inputId);
    byId(buttonId).onclick = () => input.click();
    input.onchange = () => {
      this.#add(input.files);
      input.value = ""; // so that the same file can be chosen again
    };
  }

  #add(files) {
    const cards = [...files].map((file) => ({ title: file.name, waiting: "queued", file }));
    this.cards.unshift(...cards);
    for (const card of cards) this.#queue = this.#queue.then(() => this.#upload(card));
    this.render();
  }

  async #upload(card) {
    const parts = (await this.#attempt(card, () => this.send(card.file, nameOf(card.file)))) ?? [card];
    this.cards.splice(this.cards.indexOf(card), 1, ...parts);
    for (const part of parts) part.waiting = !part.fault && "uploading";
    for (const part of parts.filter(({ fault }) => !fault)) {
      part.outcome = await this.#attempt(part, part.read);
      this.onChange();
    }
    this.render();
  }

  async #attempt(card, work) {
    card.waiting = "uploading";
    this.render();
    try {
      return await work();
    } catch (error) {
      card.fault = error.words;
      return null;
    } finally {
      card.waiting = null;
    }
  }

  render() {
    fill("uploads", ...this.cards.map((card) => this.#card(card)));
  }

  #card(card) {
    const { title, waiting, fault, outcome, dropped } = card;
    const state = waiting || (fault || !outcome.count ? "failed" : "taken");
    return element(
      "section",
      { className: `card upload ${state}` },
      element("h3", {}, title),
      waiting && element("p", {}, say(waiting)),
      fault && element("p", { className: "fault" }, local(fault)),
      ...(dropped ? [element("p", {}, say("uploadDropped"))] : outcome ? this.#outcome(card) : []),
    );
  }

  #outcome(card) {
    const { source, count, taken, left_out: leftOut, notes, dropped, foreign, kept } = card.outcome;
    const line = (text, className = "") => element("p", { className }, text);
    const tiles = (all) => all.length && element("div", { className: "tiles small" }, ...all);
    const decide = async (sources, action) => {
      const query = card.writer && { writer: card.writer };
      for (const one of sources) await request("versions", { query, body: { source: one, action } });
      card.dropped = action === "drop";
      if (!card.dropped) card.outcome = await card.read({ mine: true });
      this.onChange();
      this.render();
    };
    return [
      count && line(say("taken", count), "good"),
      tiles(taken.map((held) => sampleTile(held))),
      leftOut.length && line(say("notTaken", leftOut.length)),
      tiles(leftOut.map((held) => sampleTile({ ...held, doubtful: true }, verdictOn(held)))),
      ...Object.entries(dropped).map(([why, many]) => line(say(`dropped.${why}`, many))),
      ...notes.map((note) => line([note.part, note.character, local(note)].join(" "), "fault")),
      foreign.length && line(say("foreign"), "fault"),
      !kept && line(say("noneTaken")),
      element(
        "div",
        { className: "actions" },
        foreign.length && button("mine", () => decide(foreign, "restore")),
        kept && !foreign.length && button("dropUpload", () => decide([source], "drop")),
      ),
    ];
  }
}
