// Tells the writer whether their ink is safe, and whether it was understood.

import { get, post } from "./api.js";
import { reporting } from "./controls.js";
import { byId, setText } from "./dom.js";
import { hideNote, showNote } from "./notes.js";
import { local, say } from "./text.js";

const DOUBT_SHOWN = 15_000; // ms: time to finish the next character and look up

/** Has a rejected sample used all the same, or with the `action` "drop", forgotten. */
export function settle({ source, character, number }, session, action = "use") {
  return reporting(() => post("versions", { source, character, number, action }).then(session.refresh));
}

export class SavingView {
  #refusals = [];
  #troubleShown = "";
  #verdicts = Promise.resolve();

  /** `unfinished` gives the character that is still in the cell, if any. */
  constructor(session, { write }, unfinished) {
    const rewrite = (character) => write([character], true);
    Object.assign(this, { session, outbox: session.outbox, rewrite, unfinished });
  }

  render() {
    const { entries, trouble } = this.outbox;
    const refused = entries.filter((entry) => entry.refusal);
    const waiting = entries.length - refused.length;
    let state = refused.length ? "refused" : this.unfinished() ? "draft" : "saved";
    if (waiting) state = trouble ? "unsent" : "sending";
    byId("saving").dataset.state = state;
    const blank = state === "saved" && !this.session.count;
    setText("saving", blank ? "" : say(state, waiting || refused.length));
    this.#renderTrouble();
    this.#renderRefusals(refused);
  }

  /** Asks, one at a time so that saving is never held up, how a saved sample reads. */
  judge({ character }) {
    hideNote("doubt" + character);
    this.#verdicts = this.#verdicts.then(async () => {
      const verdict = await get("verdict", { character }).catch(() => null);
      await this.session.sync();
      if (verdict && (verdict.looks_like || !verdict.believed)) this.#doubt(character, verdict);
    });
  }

  #doubt(character, { looks_like: other }) {
    const key = "doubt" + character;
    const text = () => say(other ? "looksLike" : "doubted", character, other);
    const rejected = this.session.rejected(character);
    const keep = rejected ? { keep: () => settle(rejected, this.session) } : { dismiss() {} };
    showNote(key, text, { rewrite: () => this.rewrite(character), ...keep });
    setTimeout(() => hideNote(key), DOUBT_SHOWN);
  }

  #renderTrouble() {
    const { trouble, atRisk } = this.outbox;
    const advice = atRisk ? "keepOpen" : "keptHere";
    const news = trouble ? trouble.message + advice : "";
    if (news === this.#troubleShown) return; // a dismissed note stays dismissed
    this.#troubleShown = news;
    if (trouble) showNote("trouble", () => say(advice, local(trouble.words)));
    else hideNote("trouble");
  }

  #renderRefusals(refused) {
    const keys = refused.map((entry) => entry.key);
    for (const key of this.#refusals) if (!keys.includes(key)) hideNote(key);
    for (const entry of refused) {
      const { character } = entry.sample;
      showNote(entry.key, () => say("notSaved", character, local(entry.refusal)), {
        rewrite: () => this.rewrite(character),
        retry: () => this.outbox.retry(entry),
        discard: () => this.outbox.discard(entry),
      });
    }
    this.#refusals = keys;
  }
}
