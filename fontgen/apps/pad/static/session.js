// One writer's samples: what the server has, together with what is on its way there.

import { get, identity, latestOnly, pause, post } from "./api.js";
import { Outbox, randomId } from "./outbox.js";
import { Storage } from "./storage.js";

const POLL = 2000; // ms between looks at what other devices have done,
const BUSY_POLL = 400; // and at a build, or a folder that is being read
const RECENT = 20; // saved characters whose ink the browser keeps, in case the server is away

export class Session {
  /** Why the server could not be asked, if it could not. */
  trouble = null;
  /** Gives the characters that this device is about to write. */
  wanted = () => "";
  #written;
  #unsent = new Set();
  #builtAt; // the state of the build when the whole state last came
  #saves = 0; // to recognise an answer that is out of date

  /** `onNews` is called when the server's files may have changed, with whether all is known. */
  constructor(state, { onChange, onSaved, onNews }) {
    Object.assign(this, { state: { taken: "", ...state }, onChange, onNews });
    identity.writer = state.writer; // the pad may be restarted for someone else
    this.#written = new Set(state.written);
    this.#builtAt = state.build.state;
    this.storage = new Storage(state.writer);
    this.device = this.storage.get("device") ?? randomId();
    this.storage.set("device", this.device);
    this.outbox = new Outbox(this.storage, {
      send: (sample) => post("samples", sample),
      onSaved: (sample) => {
        this.#written.add(sample.character);
        this.state.rejected = this.state.rejected.filter(({ label }) => label !== sample.character);
        this.#saves += 1;
        this.storage.set("recent", [sample, ...this.storage.get("recent", [])].slice(0, RECENT));
        this.expect(sample.character);
        onSaved(sample);
      },
      onChange: () => {
        this.#listUnsent();
        onChange();
      },
    });
    this.#listUnsent();
  }

  /** Whether a build has ended, of whose font nothing is known yet. */
  get isBehind() {
    return this.#builtAt !== this.state.build.state && this.state.build.state === "done";
  }

  get count() {
    return new Set([...this.#written, ...this.#unsent]).size;
  }

  has(character) {
    return this.#written.has(character) || this.#unsent.has(character);
  }

  /** Its latest sample, if that cannot be used. */
  rejected(character) {
    return this.#unsent.has(character) ? undefined : this.state.rejected.find(({ label }) => label === character);
  }

  save(sample) {
    this.outbox.add(sample);
    this.expect(sample.character);
  }

  /** Notes that the next build will bring in or change these characters. */
  expect(characters) {
    this.storage.set("changed", [...new Set([...this.storage.get("changed", []), ...characters])]);
    if (characters && this.state.font) this.state.font.stale = true;
  }

  /** A character's latest sample that has not reached the server. */
  unsentOf(character) {
    return this.outbox.entries.map(({ sample }) => sample).reverse().find((one) => one.character === character);
  }

  recentOf(character) {
    return this.storage.get("recent", []).find((one) => one.character === character);
  }

  /** Asks for the whole state, which has the server look at the folder. */
  refresh = latestOnly(async () => {
    if (await this.#take(() => get("state"))) this.onNews(true);
  });

  /** Asks for the little that other devices change, and tells them what this one is writing. */
  sync = latestOnly(async () => {
    const { revision } = this.state;
    const place = { device: this.device, wanted: this.wanted() };
    if ((await this.#take(() => post("place", place))) && this.state.revision !== revision) this.onNews(false);
  });

  async watch() {
    for (;;) {
      if (!document.hidden) await this.sync();
      const busy = this.state.reading || this.state.build.state === "running";
      await pause(busy && !this.trouble ? BUSY_POLL : POLL);
    }
  }

  /** If the pad is away, the last known state stays up. */
  async #take(ask) {
    for (let saves; saves !== this.#saves; ) {
      saves = this.#saves;
      try {
        const news = await ask();
        if (saves !== this.#saves) continue;
        Object.assign(this.state, news);
        this.#written = new Set(news.written);
        if ("font" in news || news.build.state === "running") this.#builtAt = news.build.state;
        this.trouble = null;
      } catch (error) {
        if (!error.words) throw error;
        this.trouble = error;
        break;
      }
    }
    this.onChange();
    return !this.trouble;
  }

  #listUnsent() {
    this.#unsent = new Set(this.outbox.waiting.map((entry) => entry.sample.character));
  }
}
