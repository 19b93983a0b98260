// The writing view: the model, the cell and its buttons.

import { RETRY, get, pause } from "./api.js";
import { Cell, EM } from "./cell.js";
import { verdictOn } from "./controls.js";
import { Course } from "./course.js";
import { byId, setText } from "./dom.js";
import { showNote } from "./notes.js";
import { local, say } from "./text.js";

const UPCOMING = 20; // characters shown ahead
const PREFETCHED = 3; // models fetched ahead
const CLAIMED = 2; // characters ahead that other devices leave to this one
const FEWEST = 5; // hanzi that a font needs
const FONT_BASELINE = 0.88; // ems below the top
const isHanzi = (character) => /\p{Unified_Ideograph}/u.test(character);

export class WritingView {
  #models = new Map();
  #edited = false;
  #draftKey = "";
  #openings = 0;

  constructor(session, router) {
    Object.assign(this, { session, router, storage: session.storage });
    this.course = new Course(session);
    this.cell = new Cell(byId("ink"), byId("desk"), () => this.#onEdit());
    byId("undo").onclick = () => this.cell.undo();
    byId("clear").onclick = () => this.cell.clear();
    byId("skip").onclick = () => this.#skip();
    byId("back").onclick = () => this.#back();
    byId("next").onclick = () => this.#forward(!this.#save());
    this.#openCell();
  }

  /** The character whose ink is in the cell but not yet finished, or "". */
  get unfinished() {
    return this.#edited && this.cell.strokes.length ? this.course.character : "";
  }

  get wanted() {
    return [this.course.character, ...this.course.upcoming.slice(0, CLAIMED)].join("");
  }

  /** What the browser's history keeps of this view. */
  get place() {
    return this.course.errand ? {} : { lesson: this.course.character };
  }

  /** Has these characters written now, and then goes back to the present view. */
  request(characters, rewrite) {
    const nested = this.course.errand && this.router.view === "writing";
    this.course.startErrand(characters, this.router.path, rewrite);
    this.#openCell();
    this.router.go("writing", "", { state: nested ? history.state : { errand: true }, replace: nested });
  }

  /** The browser's Back and Forward do as this view's own Back does. */
  travel({ lesson, errand }, wasShown) {
    const { course } = this;
    if (course.errand && wasShown && !errand) {
      while (course.errand) course.stepErrand(-Infinity);
    } else if (!course.errand && lesson && lesson !== course.character && wasShown) {
      this.#saveRewrite();
      course.moveTo(course.lessons.indexOf(lesson));
    } else {
      return;
    }
    this.#openCell();
  }

  #onEdit() {
    this.#edited = true;
    if (this.cell.strokes.length) this.storage.set(this.#draftKey, this.cell.strokes);
    else this.storage.remove(this.#draftKey);
    this.session.onChange();
  }

  /** Returns whether there was anything new to save. No draft of the character outlives that. */
  #save() {
    this.cell.settle();
    const { character, errand } = this.course;
    if (!this.unfinished) return false;
    const rewrite = this.session.has(character) || Boolean(errand?.rewrite);
    for (const kind of ["draft", "redraft", "errand-draft"]) this.storage.remove(`${kind}/${character}`);
    this.session.save({ character, em: EM, strokes: this.cell.strokes, rewrite });
    this.#edited = false; // only now, or the page would take it for written elsewhere
    return true;
  }

  /** Going back from a first attempt leaves it a draft, since it may be half written. */
  #saveRewrite() {
    if (this.#draftKey.startsWith("redraft")) this.#save();
  }

  #skip() {
    this.storage.remove(this.#draftKey);
    if (!this.course.errand) this.course.skip();
    this.#forward(false);
  }

  #back() {
    if (this.course.errand) {
      this.storage.remove(this.#draftKey);
      return this.#stepErrand(-Infinity);
    }
    this.#saveRewrite();
    this.course.moveTo(this.course.at - 1);
    return this.#moved();
  }

  #forward(browsing) {
    if (this.course.errand) return this.#stepErrand(1);
    if (this.course.forward(browsing)) return this.#moved();
    const left = this.course.lessons.filter((c) => !this.session.has(c)).length;
    showNote("ended", () => say(left ? "skippedReturn" : "listEnded", left));
    this.#openCell();
    return this.router.go("font");
  }

  #stepErrand(step) {
    const from = this.course.stepErrand(step);
    this.#openCell();
    if (from) this.router.returnTo(from, history.state?.errand);
    else this.session.onChange();
  }

  #moved({ replace = false } = {}) {
    this.#openCell();
    this.router.go("writing", "", { replace });
  }

  /** A first attempt's draft is not offered once the character has been written in another way. */
  #openCell() {
    const { character, errand, upcoming } = this.course;
    const written = this.session.has(character);
    this.#draftKey = `${errand ? "errand-draft" : written ? "redraft" : "draft"}/${character}`;
    const draft = this.storage.get(this.#draftKey);
    this.#edited = Boolean(draft);
    this.#openings += 1;
    this.cell.load(draft ?? []);
    for (const wanted of [character, ...upcoming.slice(0, PREFETCHED)]) this.#fetchModel(wanted);
    if (written && !draft && !errand) this.#showSaved(character);
  }

  /** Shows the browser's copy at once, and the server's whenever that can be had. */
  async #showSaved(character) {
    const opening = this.#openings;
    const isWanted = () => opening === this.#openings && !this.#edited && !this.cell.isDrawing;
    const show = ({ em, strokes }) => {
      const scaled = ([x, y, ...rest]) => [(x * EM) / em, (y * EM) / em, ...rest];
      this.cell.load(strokes.map((stroke) => stroke.map(scaled)));
    };
    const unsent = this.session.unsentOf(character);
    const own = unsent ?? this.session.recentOf(character);
    if (own) show(own);
    while (!unsent && isWanted()) {
      const answer = await get("samples", { character }).catch((error) => error);
      if (answer.strokes && isWanted()) show(answer);
      if (answer.status !== 0) return this.render();
      await pause(RETRY);
    }
    return null;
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
    if (this.course.isOvertaken && !this.#edited && !this.cell.isDrawing && this.router.view === "writing") {
      this.course.forward();
      this.#moved({ replace: true });
      return;
    }
    this.cell.fit();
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
    const rejected = !errand && !written && this.session.rejected(character);
    setText("hint", rejected ? say("hintAgain", verdictOn(rejected)) : say(hint));
    byId("upcoming").firstChild.hidden = !upcoming.length;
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
    const count = say(errand ? "countChosen" : kind, done, part.length);
    const tooFew = !errand && this.session.count < FEWEST;
    setText("count", tooFew ? say("countFewest", this.session.count, FEWEST) : part.length > 1 ? count : "");
  }
}
