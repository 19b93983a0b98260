// Any text in the writer's font, where each glyph is a way to write that character.

import { post } from "./api.js";
import { byId, element, setText } from "./dom.js";
import { hideNote, showNote } from "./notes.js";
import { local, say } from "./text.js";

const FIRST_TEXT = "见字如面。\n这是我自己写的字，\n一笔一画都是我的样子。";
const SUGGESTED = 18; // characters offered at once
const LISTED = 30; // lacking characters named in the offer
const INKLESS = /[\s\p{C}\p{Default_Ignorable_Code_Point}]/u;
const WORD = /[!-~]+|.[，。、；：？！”’）》]*/gsu; // what a line must not break within

export class Preview {
  #asked = null; // the version of the font that was last requested
  #face = null;
  #covered = new Set();
  #drawn = "";

  /** `write` has a list of characters written, and is told if they replace chosen glyphs. */
  constructor(session, write) {
    Object.assign(this, { session, write, storage: session.storage });
    const box = byId("text");
    box.value = this.text = this.storage.get("text", FIRST_TEXT);
    // An input method's half-typed pinyin is not text yet.
    box.oninput = (event) => event.isComposing || this.#read();
    box.addEventListener("compositionend", () => this.#read());
    byId("add").onclick = () => this.#add();
    byId("write-lacking").onclick = () => write(this.#lacking());
    byId("write-suggested").onclick = () => write(this.#suggested());
  }

  #read() {
    this.text = byId("text").value.normalize("NFC");
    this.storage.set("text", this.text);
    this.render();
  }

  /** The characters that the next build will bring in or change. */
  #promised() {
    const { state, outbox } = this.session;
    const pending = state.font?.stale || outbox.waiting.length;
    return new Set(pending ? this.storage.get("changed", []) : []);
  }

  #lacking() {
    const promised = this.#promised();
    const lacks = (c) => !INKLESS.test(c) && !this.#covered.has(c) && !promised.has(c);
    return this.#face ? [...new Set(this.text)].filter(lacks) : [];
  }

  #suggested() {
    const unsent = this.session.outbox.waiting.map((entry) => entry.sample.character);
    return [...this.session.state.suggested].filter((c) => !unsent.includes(c)).slice(0, SUGGESTED);
  }

  async #add() {
    try {
      const { added, refused } = await post("characters", { characters: this.#lacking().join("") });
      this.session.expect(added);
      if (refused.length) showNote("adding", () => say("cannotAdd", [...refused].join(" ")));
      await this.session.refresh();
    } catch (error) {
      showNote("adding", () => local(error.words));
    }
  }

  async #load({ version, characters }) {
    this.#asked = version;
    const face = new FontFace("Written", `url("/api/font?${new URLSearchParams({ version })}")`);
    try {
      await face.load();
    } catch {
      const retry = () => this.#load(this.session.state.font);
      return showNote("font", () => say("fontFailed"), { retry });
    }
    if (this.#asked !== version) return;
    hideNote("font");
    if (this.#face) document.fonts.delete(this.#face);
    document.fonts.add((this.#face = face));
    this.#covered = new Set(characters);
    byId("preview").dataset.version = version;
    this.render();
  }

  render() {
    const { font } = this.session.state;
    if (font && font.version !== this.#asked) this.#load(font);
    const promised = this.#promised();
    if (font && !promised.size) this.storage.remove("changed");
    const [lacking, suggested] = [this.#lacking(), this.#suggested()];
    const hint = say(this.#face ? "previewHint" : "previewEmpty");
    // Replacing equal buttons would lose the focus, and a tap that is under way.
    const drawn = JSON.stringify([this.text, hint, lacking, suggested, [...promised], this.#covered.size]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    setText("preview-hint", hint);
    const words = this.#face ? (this.text.match(WORD) ?? []) : [];
    byId("preview").replaceChildren(...words.map((word) => this.#word(word, promised)));
    byId("lacking").hidden = !lacking.length;
    const more = lacking.length > LISTED ? " …" : "";
    setText("lacking-about", say("lacking", lacking.slice(0, LISTED).join(" ") + more));
    byId("suggesting").hidden = !suggested.length;
    byId("suggested").replaceChildren(...suggested.map((c) => this.#button(c, "writeThis")));
  }

  #word(word, promised) {
    const glyphs = [...word].map((character) => {
      if (INKLESS.test(character)) return character;
      const covered = this.#covered.has(character);
      const glyph = this.#button(character, covered ? "rewriteThis" : "lackingGlyph");
      if (promised.has(character)) glyph.className = covered ? "changed" : "added";
      else if (!covered) glyph.className = "lacking";
      return glyph;
    });
    return element("span", { className: INKLESS.test(word) ? "" : "word" }, ...glyphs);
  }

  #button(character, label) {
    const rewrite = label === "rewriteThis";
    const onclick = () => this.write([character], rewrite);
    const button = element("button", { onclick }, character);
    button.setAttribute("aria-label", say(label, character));
    return button;
  }
}
