// Review: the generated glyphs that are misread most, and the choices for one of them.

import { get, latestOnly, post, request } from "./api.js";
import { button, loadFont, onPress, reporting } from "./controls.js";
import { byId, drawing, element, fill, setText } from "./dom.js";
import { local, say } from "./text.js";

const STEP = 60; // glyphs that are listed at a time
const EM = 1000;

export class ReviewView {
  #lists = { doubtful: "", locked: "", barred: "" };
  #count = STEP;
  #character = ""; // the one whose choices are shown, if any
  #choices = null;
  #fault = null;
  #asked = ""; // the font and the character whose choices were last asked for

  constructor(session, { go, goUp, write }) {
    Object.assign(this, { session, go });
    byId("glyph-search").oninput = (event) => event.isComposing || this.load();
    byId("glyph-search").addEventListener("compositionend", () => this.load());
    byId("more-glyphs").onclick = () => {
      this.#count += STEP;
      this.load();
    };
    byId("glyph-back").onclick = goUp;
    byId("glyph-write").onclick = () => write([this.#character], true);
  }

  open(character) {
    if (character !== this.#character) this.#choices = this.#fault = null;
    this.#character = character;
    this.load();
  }

  load() {
    const { font } = this.session.state;
    if (!font) return null;
    const asked = this.#character && font.version + this.#character;
    const isNew = asked !== this.#asked || this.#fault;
    this.#asked = asked;
    return Promise.all([this.#loadLists(), asked && isNew && this.#loadChoices()]);
  }

  #loadLists = latestOnly(() =>
    reporting(async () => {
      this.#lists = await get("review");
      const text = this.#character + this.#found().slice(0, this.#count).join("") + this.#lists.locked;
      await loadFont("Reviewed", "excerpt", { text });
      this.render();
    }, { quietly: true }),
  );

  #loadChoices = latestOnly(async () => {
    const character = this.#character;
    const answer = await request("glyphs", { query: { character }, slow: true }).then(
      (choices) => [choices, null],
      (error) => [null, error.words],
    );
    if (character === this.#character) [this.#choices, this.#fault] = answer;
    this.render();
  });

  #found() {
    const typed = [...new Set(byId("glyph-search").value.trim())];
    const { characters } = this.session.state.font;
    return typed.length ? typed.filter((c) => c.trim() && characters.includes(c)) : [...this.#lists.doubtful];
  }

  async #decide(path, decision) {
    await post(path, decision);
    this.#asked = "";
    await this.load();
    this.session.refresh();
  }

  render() {
    if (!this.session.state.font) return;
    byId("glyph-list").hidden = Boolean(this.#character);
    byId("glyph").hidden = !this.#character;
    if (this.#character) this.#renderChoices();
    else this.#renderLists();
  }

  #renderLists() {
    const tile = (character) => {
      const parts = [element("b", {}, character), element("span", { className: "built" }, character)];
      const node = element("button", { className: "tile", lang: "zh-Hans" }, ...parts);
      return onPress(node, () => this.go("review", character));
    };
    const allow = (character) =>
      onPress(element("button", {}, character), () => this.#decide("donors", { character, barred: false }));
    const group = (words, className, nodes) =>
      nodes.length ? [element("h3", {}, say(words)), element("div", { className }, ...nodes)] : [];
    const found = this.#found();
    fill("glyphs", ...found.slice(0, this.#count).map(tile));
    byId("more-glyphs").hidden = found.length <= this.#count;
    fill(
      "decided",
      ...group("lockedTitle", "tiles", [...this.#lists.locked].map(tile)),
      ...group("barredTitle", "actions", [...this.#lists.barred].map(allow)),
    );
  }

  #renderChoices() {
    const character = this.#character;
    const { current, others = [], loans = [], locked } = this.#choices ?? {};
    const lock = (glyph) => this.#decide("glyphs", { character, strokes: glyph?.strokes ?? null });
    const large = current ? drawing(EM, { glyph: current.path }) : element("span", { className: "built" }, character);
    let about = this.#choices ? (locked ? say("isLocked") : !current && say("notGenerated")) : say("preparing");
    if (this.#fault) about = local(this.#fault);
    const candidate = (glyph, k) => {
      const node = element("button", { className: "tile" }, drawing(EM, { glyph: glyph.path }));
      node.setAttribute("aria-label", say("candidate", k + 1));
      return onPress(node, () => lock(glyph));
    };
    setText("glyph-title", say("glyphOf", character));
    fill(
      "glyph-choices",
      element(
        "div",
        { className: "version" },
        element("div", { className: "tile", id: "current-glyph" }, element("b", {}, character), large),
        element(
          "div",
          { className: "stack" },
          about && element("p", {}, about),
          current && element("div", { className: "actions" }, button(locked ? "unlock" : "lock", () => lock(locked ? null : current))),
        ),
      ),
      others.length && element("h3", {}, say("candidates")),
      element("div", { className: "tiles", id: "candidates" }, ...others.map(candidate)),
      loans.length && element("h3", {}, say("donors")),
      loans.length && element("p", {}, say("donorsAbout")),
      element("div", { className: "tiles", id: "donors" }, ...loans.map((loan) => this.#donor(loan))),
    );
  }

  #donor({ donor, whole, part }) {
    const barred = this.#choices.barred.includes(donor);
    const picture = element("div", { className: `tile ${barred ? "dropped" : ""}` }, element("b", {}, donor), drawing(100, { "ink pale": whole, ink: part }));
    const toggle = () => this.#decide("donors", { character: donor, barred: !barred });
    return element("div", { className: "stack" }, picture, button(barred ? "unbar" : "bar", toggle));
  }
}
