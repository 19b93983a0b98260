// Style: the writer's own settings, and a specimen that follows them.

import { get, latestOnly, post } from "./api.js";
import { loadFont, onPress, reporting } from "./controls.js";
import { byId, setText } from "./dom.js";
import { local, say } from "./text.js";

export const SPECIMEN = "见字如面，春风又绿江南岸。\n谢谢来信，愿你一切顺利！";
const PARSERS = { neatness: Number, pen: Number, charset: (text) => text.split(",") };
const NAMES = ["family", "family_zh"];

export class StyleView {
  #own = {};
  #shown = ""; // the font and the style that the specimen has
  #fault = null;

  constructor(session) {
    this.session = session;
    const form = byId("style-form");
    form.onsubmit = (event) => event.preventDefault();
    form.oninput = ({ target: { name, value } }) => {
      this.#own = { ...this.#own, [name]: value.trim() ? (PARSERS[name] ?? String)(value.trim()) : null };
      this.#draw();
    };
    form.onchange = () => this.#save();
    onPress(byId("reset-style"), async () => {
      this.#show(await post("style", {}));
      session.refresh();
    });
    setText("specimen", SPECIMEN);
  }

  open() {
    reporting(async () => this.#show(await get("style")), { quietly: true });
  }

  load() {
    this.#draw();
  }

  #show({ own, usual, standards }) {
    this.#own = own;
    byId("usual-charset").value = standards;
    for (const [name, value] of Object.entries({ ...usual, ...own })) {
      const control = byId("style-form").elements[name];
      if (NAMES.includes(name)) Object.assign(control, { value: own[name] ?? "", placeholder: usual[name] });
      else control.value = String(value);
    }
    this.#draw();
  }

  /** A name that is refused stays in its box to be mended, and holds up no other setting. */
  #save = latestOnly(() =>
    reporting(async () => {
      try {
        await post("style", this.#own);
      } catch (error) {
        const { own } = await get("style");
        for (const name of NAMES) this.#own[name] = own[name];
        await post("style", this.#own);
        throw error;
      } finally {
        this.session.refresh();
      }
    }),
  );

  #draw = latestOnly(async () => {
    const { font } = this.session.state;
    const { neatness, pen, pen_style, spacing } = this.#own;
    const style = { neatness, pen, pen_style, spacing };
    const wanted = JSON.stringify([font?.version, style]);
    if (!font || wanted === this.#shown) return;
    try {
      if (!this.#shown) await loadFont("Specimen", "excerpt", { text: SPECIMEN }); // at once, as built
      byId("specimen").setAttribute("aria-busy", true);
      this.render();
      await loadFont("Specimen", "specimen", { text: SPECIMEN, style });
      [this.#shown, this.#fault] = [wanted, null];
      byId("specimen").dataset.style = JSON.stringify(style);
    } catch (error) {
      this.#fault = error.words;
    }
    byId("specimen").removeAttribute("aria-busy");
    this.render();
  });

  render() {
    const { font } = this.session.state;
    const about = font ? !this.#shown && say("preparing") : say("needsFont");
    byId("specimen").hidden = !font;
    setText("specimen-about", this.#fault ? local(this.#fault) : about || "");
  }
}
