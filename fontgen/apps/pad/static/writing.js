// The writing view: the model, the cell and its buttons.

import { get } from "./api.js";
import { Cell, EM } from "./cell.js";
import { Course } from "./course.js";
import { byId, setText } from "./dom.js";
import { local, say } from "./text.js";

const UPCOMING = 20; // characters shown ahead
const PREFETCHED = 3; // models fetched ahead
const FONT_BASELINE = 0.88; // ems below the top
const isHanzi = (character) => /\p{Unified_Ideograph}/u.test(character);

export class WritingView {
  #models = new Map();
  #edited = false;

  constructor(session, show) {
    Object.assign(this, { session, show, storage: session.storage });
    this.course = new Course(this.storage, session.state.lessons, (c) => session.has(c));
    this.cell = new Cell(byId("ink"), () => this.#onEdit());
    byId("undo").onclick = () => this.cell.undo();
    byId("clear").onclick = () => this.cell.clear();
    byId("skip").onclick = () => this.#go(this.course.skip());
    byId("back").onclick = () => this.#go(this.course.back());
    byId("next").onclick = () => this.#finish();
    this.#open();
  }

  /** The character whose ink is in the cell but not yet finished, or "". */
  get unfinished() {
    return this.#edited && this.cell.strokes.length ? this.course.character : "";
  }

  /** Has these characters written now, and then goes back to the view `from`. */
  request(characters, from, rewrite) {
    this.course.startErrand(characters, from, rewrite);
    this.#go("writing");
  }

  get #draftKey() {
    return `${this.course.errand ? "errand-draft" : "draft"}/${this.course.character}`;
  }

  #onEdit() {
    this.#edited = true;
    if (this.cell.strokes.length) this.storage.set(this.#draftKey, this.cell.strokes);
    else this.storage.remove(this.#draftKey);
    this.render();
  }

  #finish() {
    this.cell.settle();
    const { character, errand } = this.course;
    const fresh = Boolean(this.unfinished);
    if (fresh) {
      const rewrite = this.session.has(character) || Boolean(errand?.rewrite);
      this.session.save({ character, em: EM, strokes: this.cell.strokes, rewrite });
      this.storage.remove(this.#draftKey);
    }
    this.#go(this.course.forward(!fresh));
  }

  #go(view) {
    this.#open();
    this.show(view);
  }

  async #open() {
    const { character, errand, upcoming } = this.course;
    const draft = this.storage.get(this.#draftKey);
    this.#edited = Boolean(draft);
    this.cell.load(draft ?? []);
    for (const wanted of [character, ...upcoming.slice(0, PREFETCHED)]) this.#fetchModel(wanted);
    if (draft || errand) return;
    const strokes = await this.session.inkOf(character, EM);
    if (this.course.character === character && !this.course.errand && this.cell.untouched) {
      this.cell.load(strokes);
      this.render();
    }
  }

  async #fetchModel(character) {
    if (this.#models.has(character)) return;
    this.#models.set(character, null);
    try {
      this.#models.set(character, await get("model", { character }));
      if (character === this.course.character) this.render();
    } catch {
      this.#models.delete(character); // meanwhile the device's own font shows it
    }
  }

  render() {
    const { character, errand, upcoming, at } = this.course;
    const lesson = this.session.state.lessons.find((other) => other.character === character);
    const model = { en: "", zh: "", baseline: null, ...lesson, ...this.#models.get(character) };
    const written = this.session.has(character);
    const rewriting = errand?.rewrite;
    this.#renderModel(character, model);
    this.#renderProgress();
    const name = local(model) ? `${character} (${local(model)})` : character;
    setText("task", say(rewriting ? "rewriteThis" : "writeThis", name));
    let hint = isHanzi(character) ? "hintCharacter" : "hintMark";
    if (model.baseline !== null) hint = "hintBaseline";
    if (rewriting) hint = "hintRewrite";
    else if (written && !this.#edited) hint = "hintWritten";
    setText("hint", say(hint));
    setText("upcoming-list", upcoming.slice(0, UPCOMING).join(""));
    byId("back").querySelector("span").textContent = say(errand ? "cancel" : "back");
    byId("next").querySelector("span").textContent = say(upcoming.length ? "next" : "done");
    byId("back").disabled = !errand && at === 0;
    byId("undo").disabled = !this.cell.canUndo;
    byId("clear").disabled = !this.cell.strokes.length;
    byId("next").disabled = !this.cell.strokes.length && !(written && !errand);
  }

  #renderModel(character, { path = "", baseline }) {
    byId("model").setAttribute("aria-label", character);
    byId("model-path").setAttribute("d", path);
    setText("model-text", path ? "" : character);
    // Latin letters stand on the cell's baseline, and the rest fill the square as in a font.
    byId("model-text").setAttribute("y", (baseline ?? FONT_BASELINE) * EM);
    byId("writing").classList.toggle("ruled", baseline !== null);
    for (const id of ["baseline", "model-baseline"]) {
      for (const end of ["y1", "y2"]) byId(id).setAttribute(end, baseline * EM);
    }
  }

  #renderProgress() {
    const { character, errand, lessons } = this.course;
    const part = errand?.characters ?? lessons.filter((c) => isHanzi(c) === isHanzi(character));
    const done = errand?.at ?? part.filter((c) => this.session.has(c)).length;
    const kind = isHanzi(character) ? "countCharacters" : "countMarks";
    Object.assign(byId("progress"), { max: part.length, value: done, hidden: part.length === 1 });
    setText("count", part.length > 1 ? say(errand ? "countChosen" : kind, done, part.length) : "");
  }
}
