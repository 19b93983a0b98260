// Tells the writer whether their ink is safe, and whether it was understood.

import { get } from "./api.js";
import { byId, setText } from "./dom.js";
import { hideNote, showNote } from "./notes.js";
import { local, say } from "./text.js";

const DOUBT_SHOWN = 15_000; // ms: time to finish the next character and look up

export class SavingView {
  #refusals = [];
  #troubleShown = "";
  #verdicts = Promise.resolve();

  /** `rewrite` has a character written again. */
  constructor(session, rewrite) {
    Object.assign(this, { session, outbox: session.outbox, rewrite });
  }

  render() {
    const { entries, trouble } = this.outbox;
    const refused = entries.filter((entry) => entry.refusal);
    const waiting = entries.length - refused.length;
    let state = refused.length ? "refused" : "saved";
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
      if (verdict && (verdict.looks_like || !verdict.believed)) this.#doubt(character, verdict);
    });
  }

  #doubt(character, { looks_like: other }) {
    const key = "doubt" + character;
    const text = () => say(other ? "looksLike" : "doubted", character, other);
    showNote(key, text, { rewrite: () => this.rewrite(character), dismiss() {} });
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
