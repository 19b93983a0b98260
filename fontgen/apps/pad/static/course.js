// Which character comes next: the lessons in order, or first an errand that the writer chose.

export class Course {
  /** `isWritten` says whether a character has a sample. */
  constructor(storage, lessons, isWritten) {
    Object.assign(this, { storage, isWritten });
    this.lessons = lessons.map((lesson) => lesson.character);
    this.skipped = new Set(storage.get("skipped", []));
    /** {characters, at, rewrite, from: the view to go back to, outer: an errand to resume} */
    this.errand = storage.get("errand");
    const { character, written } = storage.get("place", {});
    this.at = this.lessons.indexOf(character);
    const writtenElsewhere = !written && isWritten(character);
    if (this.at < 0 || writtenElsewhere) this.at = this.#open()[0] ?? this.lessons.length - 1;
  }

  get character() {
    return this.errand ? this.errand.characters[this.errand.at] : this.lessons[this.at];
  }

  get upcoming() {
    if (this.errand) return this.errand.characters.slice(this.errand.at + 1);
    return this.#open().filter((k) => k !== this.at).map((k) => this.lessons[k]);
  }

  startErrand(characters, from, rewrite) {
    const outer = from === "writing" ? this.errand : null;
    this.errand = { characters, at: 0, rewrite, from, outer };
    this.#store();
  }

  skip() {
    if (!this.errand) this.skipped.add(this.character);
    return this.forward();
  }

  /**
   * Moves to the next unwritten lesson or, when browsing, to the very next one. Like `back`, it
   * returns the view to show.
   */
  forward(browsing = false) {
    if (this.errand) return this.#stepErrand(1);
    const next = browsing && this.at + 1 < this.lessons.length ? this.at + 1 : this.#open()[0];
    this.at = next ?? this.at;
    this.#store();
    return next === undefined ? "font" : "writing";
  }

  back() {
    if (this.errand) return this.#stepErrand(-Infinity);
    this.at = Math.max(this.at - 1, 0);
    this.#store();
    return "writing";
  }

  #stepErrand(step) {
    const { characters, at, from, outer } = this.errand;
    this.errand = at + step in characters ? { ...this.errand, at: at + step } : outer;
    if (!this.errand && !this.storage.get("place", {}).written && this.isWritten(this.character)) {
      this.at = this.#open()[0] ?? this.at;
    }
    this.#store();
    return this.errand ? "writing" : from;
  }

  /** The indices of lessons neither written nor skipped, from the present one round to it again. */
  #open() {
    const start = Math.max(this.at, 0);
    return this.lessons
      .map((_, k) => (start + k) % this.lessons.length)
      .filter((k) => !this.isWritten(this.lessons[k]) && !this.skipped.has(this.lessons[k]));
  }

  #store() {
    this.storage.set("skipped", [...this.skipped]);
    this.storage.set("errand", this.errand);
    if (this.errand) return;
    this.storage.set("place", { character: this.character, written: this.isWritten(this.character) });
  }
}
