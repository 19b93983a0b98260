// Finished characters wait here, in the browser's storage, until the server has them on disk.
// Each has a key of its own, so that two tabs cannot overwrite each other's.

import { RETRY, pause } from "./api.js";

const KEY = "outbox/";
const FINAL = [400, 413, 415]; // statuses that the same sample would only get again

export class Outbox {
  /** The error that is holding up the queue, if any. */
  trouble = null;
  #sending = null;

  constructor(storage, { send, onSaved, onChange }) {
    Object.assign(this, { storage, send, onSaved, onChange });
  }

  /** {key, sample, refusal}, oldest first. */
  get entries() {
    const all = this.storage.keys(KEY).map((key) => ({ key, ...this.storage.get(key) }));
    return all.filter((entry) => entry.sample);
  }

  get waiting() {
    return this.entries.filter((entry) => !entry.refusal);
  }

  get atRisk() {
    return this.storage.atRisk(KEY);
  }

  add(sample) {
    const id = randomId();
    const last = this.storage.keys(KEY).at(-1);
    const turn = last ? parseInt(last.slice(KEY.length), 10) + 1 : 0;
    for (const { key, sample: old, refusal } of this.entries) {
      if (refusal && old.character === sample.character) this.storage.remove(key);
    }
    this.storage.set(`${KEY}${String(turn).padStart(9, "0")}/${id}`, { sample: { id, ...sample } });
    this.flush();
  }

  retry({ key, sample }) {
    this.storage.set(key, { sample });
    this.flush();
  }

  discard({ key }) {
    this.storage.remove(key);
    this.onChange();
  }

  /** Resolves once every character has been saved or refused. */
  flush() {
    this.#sending ??= this.#sendAll().finally(() => (this.#sending = null));
    this.onChange();
    return this.#sending;
  }

  async #sendAll() {
    for (let entry; (entry = this.waiting[0]); ) {
      const { key, sample } = entry;
      this.trouble = await this.send(sample).then(() => null, (error) => error);
      if (!this.trouble) {
        this.storage.remove(key);
        this.onSaved(sample);
      } else if (FINAL.includes(this.trouble.status)) {
        this.storage.set(key, { sample, refusal: this.trouble.words });
        this.trouble = null;
      }
      this.onChange();
      if (this.trouble) await pause(RETRY);
    }
    this.trouble = null;
    this.onChange();
  }
}

/** crypto.randomUUID needs a secure context, and getRandomValues does not. */
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
