// Use it: a text or a document as written pages, and the font in every format.

import { addressOf, latestOnly, pause, request } from "./api.js";
import { download, onPress } from "./controls.js";
import { byId, element, fill, setText, valuesOf } from "./dom.js";
import { local, say } from "./text.js";

const FIRST_TEXT = "亲爱的朋友：\n\u3000\u3000见字如面。这封信里的每一个字，都是照着我的笔迹写出来的。";
const TYPING = 300; // ms between pages, while the text keeps changing
const WEIGHTS = { regular: "", light: "-Light", bold: "-Bold" };

export class UsingView {
  #document = null; // a file, in place of the text
  #seed = 0;
  #result = null; // {count, lost}, or {fault}, or null while the page is being written
  #version = null; // of the font that the page shows

  constructor(session) {
    this.session = session;
    const [box, input] = [byId("pages-text"), byId("document-input")];
    box.value = session.storage.get("pages-text", FIRST_TEXT);
    box.oninput = (event) => event.isComposing || this.#read();
    box.addEventListener("compositionend", () => this.#read());
    byId("page-options").onchange = () => this.#draw();
    byId("choose-document").onclick = () => (this.#document ? this.#take(null) : input.click());
    input.onchange = () => {
      this.#take(input.files[0]);
      input.value = "";
    };
    byId("afresh").onclick = () => {
      this.#seed += 1;
      this.#draw();
    };
    for (const format of ["pdf", "png", "svg"]) {
      onPress(byId(`get-${format}`), () => download("pages", this.#request({ format })));
    }
  }

  open() {
    this.load();
  }

  load() {
    const version = this.session.state.font?.version;
    if (version && (version !== this.#version || this.#result?.fault)) this.#draw();
    this.#version = version;
  }

  #read() {
    this.session.storage.keepText("pages-text", byId("pages-text").value);
    this.#draw();
  }

  #take(file) {
    this.#document = file;
    this.#draw();
    this.render();
  }

  #request(more) {
    const file = this.#document ?? new File([byId("pages-text").value], "text");
    return { file, query: { ...valuesOf("page-options"), name: file.name, seed: this.#seed, ...more }, slow: true };
  }

  #draw = latestOnly(async () => {
    this.#result = null;
    this.render();
    this.#result = await request("first-page", this.#request()).catch((error) => ({ fault: error.words }));
    if (this.#result.picture) byId("first-page").src = this.#result.picture;
    byId("first-page").hidden = !this.#result.picture;
    this.render();
    await pause(TYPING);
  });

  render() {
    const { count, lost = [], fault } = this.#result ?? {};
    const lines = [count ? say("pageCount", count) : say("writing"), ...lost.map((what) => say("notKept", local(what)))];
    setText("pages-about", fault ? local(fault) : lines.join("\n"));
    byId("pages-about").classList.toggle("fault", Boolean(fault));
    byId("pages-text").hidden = Boolean(this.#document);
    setText("choose-document", this.#document ? `✕ ${this.#document.name}` : say("chooseDocument"));
    fill("formats", ...this.#formats());
  }

  #formats() {
    const files = this.session.state.font?.files ?? [];
    const built = (weight, ...formats) => formats.some((format) => files.includes(`${WEIGHTS[weight]}.${format}`));
    return Object.keys(WEIGHTS).flatMap((weight) =>
      ["ttf", "otf", "mobileconfig", "woff2"].map((format) => {
        const made = ["mobileconfig", "woff2"].includes(format) && built(weight, "ttf", "otf");
        if (!made && !built(weight, format)) return null;
        const words = [WEIGHTS[weight] && say(weight), say(`format.${format}`)].join(" ").trim();
        const query = { format, weight };
        // Safari offers to install a profile only if it goes to its address.
        if (format !== "woff2") return element("a", { className: "button", href: addressOf("/api/font", query) }, words);
        return onPress(element("button", {}, words), () => download("font", { query }));
      }),
    );
  }
}
