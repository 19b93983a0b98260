// Which character comes next: the lessons in order, or first an errand that the writer chose.

export class Course {
  #askedAgain = new Set(); // once each, or a hand that the reader cannot read would never get on
  #led = false; // whether the course chose this place, and not the writer

  constructor(session) {
    const { storage, state } = session;
    Object.assign(this, { session, storage });
    this.lessons = state.lessons.map((lesson) => lesson.character);
    this.skipped = new Set(storage.get("skipped", []));
    /** {characters, at, rewrite, from: the view to go back to, outer: an errand to resume} */
    this.errand = storage.get("errand");
    const { character, written } = storage.get("place", {});
    this.at = this.lessons.indexOf(character);
    this.#led = !written;
    if (this.at < 0 || this.isOvertaken || this.#again().length) {
      this.#lead(this.#open()[0] ?? this.lessons.length - 1);
    }
  }

  get character() {
    return this.errand ? this.errand.characters[this.errand.at] : this.lessons[this.at];
  }

  get upcoming() {
    if (this.errand) return this.errand.characters.slice(this.errand.at + 1);
    return this.#open().filter((k) => k !== this.at).map((k) => this.lessons[k]);
  }

  /** Whether this lesson was written elsewhere, or is being written on another device. */
  get isOvertaken() {
    return this.#led && !this.errand && !this.#isFree(this.lessons[this.at]);
  }

  startErrand(characters, from, rewrite) {
    const outer = from === "writing" ? this.errand : null;
    this.errand = { characters, at: 0, rewrite, from, outer };
    this.#store();
  }

  /** Goes on with the errand, or ends it. Returns the view to go back to, if that is another. */
  stepErrand(step) {
    const { characters, at, from, outer } = this.errand;
    this.errand = at + step in characters ? { ...this.errand, at: at + step } : outer;
    this.#store();
    return this.errand ? null : from;
  }

  skip() {
    this.skipped.add(this.character);
  }

  /**
   * Moves to the next unwritten lesson or, when browsing, to the very next one. At the end of the
   * list it returns false, and the skipped ones are due again.
   */
  forward(browsing = false) {
    if (browsing && this.at + 1 < this.lessons.length) {
      this.moveTo(this.at + 1);
      return true;
    }
    const [next] = this.#open();
    if (next === undefined) this.skipped.clear();
    this.#lead(next ?? this.#open()[0] ?? this.at);
    return next !== undefined;
  }

  moveTo(at) {
    [this.at, this.#led] = [Math.max(at, 0), false];
    this.#store();
  }

  #lead(at) {
    if (this.#again().includes(at)) this.#askedAgain.add(at);
    [this.at, this.#led] = [at, this.#isFree(this.lessons[at])];
    this.#store();
  }

  #isFree(character) {
    return !this.session.has(character) && !this.session.state.taken.includes(character);
  }

  #isOpen(k) {
    return this.#isFree(this.lessons[k]) && !this.skipped.has(this.lessons[k]);
  }

  /** The lessons that were written so that they cannot be used. */
  #again() {
    const rejected = this.session.state.rejected.map(({ label }) => this.lessons.indexOf(label));
    return rejected.filter((k) => k >= 0 && this.#isOpen(k) && !this.#askedAgain.has(k));
  }

  /** The indices of open lessons: those, and then from the present one round to it again. */
  #open() {
    const round = this.lessons.map((_, k) => (Math.max(this.at, 0) + k) % this.lessons.length);
    return [...new Set([...this.#again(), ...round.filter((k) => this.#isOpen(k))])];
  }

  #store() {
    this.storage.set("skipped", [...this.skipped]);
    this.storage.set("errand", this.errand);
    this.storage.set("place", { character: this.lessons[this.at], written: !this.#led });
  }
}
