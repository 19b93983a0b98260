// One writer's samples: what the server has, together with what is on its way there.

import { ApiError, get, post } from "./api.js";
import { Outbox } from "./outbox.js";
import { Storage } from "./storage.js";
import { both } from "./text.js";

export class Session {
  #written;
  #unsent = new Set();
  #changes = 0; // counts saves and refreshes, to recognise an answer that is out of date

  constructor(state, { onChange, onSaved }) {
    Object.assign(this, { state, onChange });
    this.#written = new Set(state.written);
    this.storage = new Storage(state.writer);
    this.outbox = new Outbox(this.storage, {
      send: (sample) => post("samples", { ...sample, writer: state.writer }),
      onSaved: (sample) => {
        this.#written.add(sample.character);
        this.#changes += 1;
        this.#remember("sent", sample.character);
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

  get count() {
    return new Set([...this.#written, ...this.#unsent]).size;
  }

  has(character) {
    return this.#written.has(character) || this.#unsent.has(character);
  }

  save(sample) {
    this.outbox.add(sample);
    this.expect(sample.character);
  }

  /** Notes that the next build will bring in or change these characters. */
  expect(characters) {
    this.#remember("changed", characters);
    if (characters && this.state.font) this.state.font.stale = true;
  }

  /** A character's latest strokes in a cell of side `em`; none if the pad cannot show them. */
  async inkOf(character, em) {
    let sample = this.outbox.entries.findLast((e) => e.sample.character === character)?.sample;
    // A sample that the server doubts does not count as written, but can still be shown.
    const kept = this.has(character) || this.storage.get("sent", []).includes(character);
    if (!sample && kept) sample = await get("samples", { character }).catch(() => {});
    const scaled = ([x, y, ...rest]) => [(x * em) / sample.em, (y * em) / sample.em, ...rest];
    return sample?.strokes.map((stroke) => stroke.map(scaled)) ?? [];
  }

  async refresh() {
    const changes = ++this.#changes;
    const state = await this.#ownState();
    if (changes !== this.#changes) return;
    this.state = state;
    this.#written = new Set(state.written);
    this.onChange();
  }

  /** The pad may have been restarted for someone else while this page stayed open. */
  async #ownState() {
    const state = await get("state");
    if (state.writer === this.state.writer) return state;
    throw new ApiError(409, both("otherWriter", this.state.writer));
  }

  #remember(key, characters) {
    this.storage.set(key, [...new Set([...this.storage.get(key, []), ...characters])]);
  }

  #listUnsent() {
    this.#unsent = new Set(this.outbox.waiting.map((entry) => entry.sample.character));
  }
}
