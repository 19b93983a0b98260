// What the browser remembers across reloads, kept apart for each writer.

const LONGEST_TEXT = 200_000; // characters

export class Storage {
  #prefix;
  #unstored = new Map(); // what a full or disabled localStorage would not take

  constructor(...owner) {
    this.#prefix = `fontgen${JSON.stringify(owner)}`;
  }

  /** Whether closing the page now would lose something under a key that starts so. */
  atRisk(start) {
    return [...this.#unstored.keys()].some((key) => key.startsWith(start));
  }

  get(key, absent = null) {
    if (this.#unstored.has(key)) return this.#unstored.get(key);
    return attempt(() => JSON.parse(localStorage.getItem(this.#prefix + key))) ?? absent;
  }

  set(key, value) {
    try {
      localStorage.setItem(this.#prefix + key, JSON.stringify(value));
      this.#unstored.delete(key);
    } catch {
      this.#unstored.set(key, value);
    }
  }

  /** A text that is too long is not kept: ink that waits to be sent needs the room. */
  keepText(key, text) {
    if (text.length <= LONGEST_TEXT) this.set(key, text);
    else this.remove(key);
  }

  remove(key) {
    this.#unstored.delete(key);
    attempt(() => localStorage.removeItem(this.#prefix + key));
  }

  /** The keys that start so, sorted. */
  keys(start) {
    const stored = (attempt(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(this.#prefix))
      .map((key) => key.slice(this.#prefix.length));
    const all = new Set([...stored, ...this.#unstored.keys()]);
    return [...all].filter((key) => key.startsWith(start)).sort();
  }
}

function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}
