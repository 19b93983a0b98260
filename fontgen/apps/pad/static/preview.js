// Any text in the writer's font, where each glyph is a way to write that character.

import { latestOnly, post } from "./api.js";
import { loadFont, onPress, reporting } from "./controls.js";
import { byId, element, fill, setText } from "./dom.js";
import { showNote } from "./notes.js";
import { say } from "./text.js";

const FIRST_TEXT = "见字如面。\n这是我自己写的字，\n一笔一画都是我的样子。";
const SUGGESTED = 18; // characters offered at once
const LISTED = 30; // lacking characters named in the offer
const STEP = 1000; // characters of the text that are shown at a time
const MOST_ADDED = 2000; // in one request, as on the server
const MOST_REWRITTEN = 60; // likewise
const INKLESS = /^[\s\p{C}\p{Default_Ignorable_Code_Point}]*$/u;
const VARIANT = /\p{Variation_Selector}/gu;
const CLINGS = /^[，。、；：？！”’）》]/; // to the character before it, so that no line starts with it
const LATIN = /^[!-~]$/;

const isSingle = (character) => [...character].length === 1;

/** Characters as people count them: a flag or a toned thumb is one. */
function charactersOf(text) {
  const parts = Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(text), (part) => part.segment) : [...text];
  return parts.map((part) => (isSingle(part.replace(VARIANT, "")) ? part.replace(VARIANT, "") : part));
}

export class Preview {
  #characters = [];
  #count = STEP;
  #loaded = ""; // the version of the font, and the text, that the page has glyphs for
  #covered = new Set();
  #drawn = "";
  #rewritten = ""; // likewise for the samples that are newer than the font

  constructor(session, { write }) {
    Object.assign(this, { session, write, storage: session.storage });
    const box = byId("text");
    box.value = this.storage.get("text", FIRST_TEXT);
    this.#characters = charactersOf(box.value.normalize("NFC"));
    // An input method's half-typed pinyin is not text yet.
    box.oninput = (event) => event.isComposing || this.#read();
    box.addEventListener("compositionend", () => this.#read());
    onPress(byId("add-lacking"), () => this.#add());
    byId("write-lacking").onclick = () => write(this.#lacking());
    byId("write-suggested").onclick = () => write(this.#suggested());
    byId("more-preview").onclick = () => {
      this.#count += STEP;
      this.load();
    };
  }

  #read() {
    this.#characters = charactersOf(byId("text").value.normalize("NFC"));
    this.storage.keepText("text", byId("text").value);
    this.load();
  }

  open() {
    this.load();
  }

  load = latestOnly(() =>
    reporting(async () => {
      const { font } = this.session.state;
      const text = this.#characters.slice(0, this.#count).join("");
      if (font && font.version + text !== this.#loaded) {
        await loadFont("Written", "excerpt", { text });
        this.#covered = new Set(font.characters);
        this.#loaded = font.version + text;
        byId("preview").dataset.version = font.version;
      }
      this.render();
      this.#loadRewritten();
    }, { quietly: true }),
  );

  /** Shows the latest rewrites at once. If that fails, the next build still brings them. */
  #loadRewritten = latestOnly(async () => {
    const shown = [...this.#promised()].filter((c) => this.#covered.has(c) && this.#characters.includes(c));
    const text = shown.slice(-MOST_REWRITTEN).join("");
    const key = text && text + this.session.state.revision;
    if (key === this.#rewritten) return;
    this.#rewritten = key;
    try {
      if (text) await loadFont("Rewritten", "rewritten", { text });
      byId("preview").dataset.rewritten = text;
    } catch (error) {
      if (!error.words) throw error;
      delete byId("preview").dataset.rewritten;
    }
  });

  /** The characters that the next build will bring in or change. */
  #promised() {
    const { state, outbox } = this.session;
    if (state.font && !state.font.stale && !outbox.waiting.length) this.storage.remove("changed");
    return new Set(this.storage.get("changed", []).filter((c) => !this.session.rejected(c)));
  }

  #absent() {
    const promised = this.#promised();
    const lacks = (c) => !INKLESS.test(c) && !this.#covered.has(c) && !promised.has(c);
    return this.#loaded ? [...new Set(this.#characters)].filter(lacks) : [];
  }

  #lacking() {
    return this.#absent().filter(isSingle);
  }

  #suggested() {
    return [...this.session.state.suggested].filter((c) => !this.session.has(c)).slice(0, SUGGESTED);
  }

  async #add() {
    const [lacking, refused] = [this.#lacking(), []];
    while (lacking.length) {
      const answer = await post("characters", { characters: lacking.splice(0, MOST_ADDED).join("") }, { slow: true });
      this.session.expect(answer.added);
      refused.push(...answer.refused);
    }
    if (refused.length) showNote("error", () => say("cannotAdd", listed(refused)));
    await this.session.refresh();
  }

  render() {
    const [promised, absent] = [this.#promised(), this.#absent()];
    const [lacking, suggested] = [absent.filter(isSingle), this.#suggested()];
    const [total, joined] = [this.#characters.length, absent.filter((c) => !isSingle(c))];
    const hasMore = Boolean(this.#loaded) && total > this.#count;
    const rest = [hasMore && say("shownPart", this.#count, total), joined.length && say("notDrawable", listed(joined))];
    setText("preview-hint", say(this.#loaded ? "previewHint" : "previewEmpty"));
    setText("preview-rest", rest.filter(Boolean).join("\n"));
    byId("more-preview").hidden = !hasMore;
    byId("lacking").hidden = !lacking.length;
    setText("lacking-about", say("lacking", listed(lacking)));
    fill("suggested", ...suggested.map((c) => this.#button(c, "writeThis")));
    const drawn = JSON.stringify([this.#loaded, say("rewrite"), [...promised]]);
    if (drawn !== this.#drawn) fill("preview", ...(this.#loaded ? this.#words(promised) : []));
    this.#drawn = drawn;
  }

  /** What a line must not break within. */
  #words(promised) {
    const words = [];
    let last = " ";
    for (const character of this.#characters.slice(0, this.#count)) {
      const blank = INKLESS.test(character);
      const clings = CLINGS.test(character) || (LATIN.test(character) && LATIN.test(last));
      if (!clings || INKLESS.test(last)) words.push(element("span", { className: blank ? "" : "word" }));
      words[words.length - 1].append(blank || !isSingle(character) ? character : this.#glyph(character, promised));
      last = character;
    }
    return words;
  }

  #glyph(character, promised) {
    const covered = this.#covered.has(character);
    const glyph = this.#button(character, covered ? "rewriteThis" : "lackingGlyph");
    if (promised.has(character)) glyph.className = covered ? "changed" : "added";
    else if (!covered) glyph.className = "lacking";
    return glyph;
  }

  #button(character, label) {
    const rewrite = label === "rewriteThis";
    const onclick = () => this.write([character], rewrite);
    const button = element("button", { onclick }, character);
    button.setAttribute("aria-label", say(label, character));
    return button;
  }
}

function listed(characters) {
  return characters.slice(0, LISTED).join(" ") + (characters.length > LISTED ? " …" : "");
}
