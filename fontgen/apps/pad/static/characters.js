// My characters: every sample beside its label, and all the samples of one character.

import { get, latestOnly, post } from "./api.js";
import { button, reporting, sampleTile, verdictOn } from "./controls.js";
import { byId, element, fill, setText } from "./dom.js";
import { showNote } from "./notes.js";
import { local, say } from "./text.js";

/** What can be done about a whole file or page, by the reason that it is not used. */
const REMEDIES = { ignored: ["restore", "restore"], "other-hand": ["mine", "use"], "other-writer": ["mine", "use"] };

export class CharactersView {
  #list = null;
  #wanted = 1; // the fewest characters to list
  #character = ""; // the one whose samples are shown, if any
  #versions = null;

  constructor(session, { go, goUp, write }) {
    Object.assign(this, { session, go });
    const search = () => {
      this.#wanted = 1;
      this.load();
    };
    byId("search").oninput = (event) => event.isComposing || search();
    byId("search").addEventListener("compositionend", search);
    byId("more-tiles").onclick = () => {
      this.#wanted = this.#list.characters.length + 1;
      this.load();
    };
    byId("character-back").onclick = goUp;
    byId("character-rewrite").onclick = () => write([this.#character], true);
  }

  open(character) {
    if (character !== this.#character) this.#versions = null;
    this.#character = character;
    this.load();
  }

  load = latestOnly(() => reporting(() => this.#fetch(), { quietly: true }));

  async #fetch() {
    const character = this.#character;
    if (character) {
      const { versions } = await get("versions", { character });
      if (character === this.#character) this.#versions = versions;
    } else {
      const text = byId("search").value.trim().normalize("NFC");
      const list = await get("catalogue", { text });
      while (list.characters.length < Math.min(this.#wanted, list.total)) {
        const { characters } = await get("catalogue", { text, start: list.characters.length });
        if (!characters.length) break;
        list.characters.push(...characters);
      }
      this.#list = list;
    }
    this.render();
  }

  async #decide({ source, character, number }, action, label) {
    await post("versions", { source, character, number, action, label });
    await this.load();
    this.session.refresh();
  }

  render() {
    byId("catalogue").hidden = Boolean(this.#character);
    byId("character").hidden = !this.#character;
    if (this.#character) this.#renderVersions();
    else if (this.#list) this.#renderList();
  }

  #renderList() {
    const { total, doubtful, characters, files } = this.#list;
    const { reading } = this.session.state;
    const tally = total ? say(doubtful ? "tally" : "tallySound", total, doubtful) : reading ? "" : say("noneFound");
    setText("tally", reading ? `${tally} ${say("reading")}` : tally);
    const tile = (held) => {
      const plain = held.state === "glyph" && !held.doubtful;
      const caption = plain ? held.count > 1 && `×${held.count}` : verdictOn(held);
      return sampleTile(held, caption, () => this.go("characters", held.label));
    };
    fill("tiles", ...characters.map(tile));
    byId("more-tiles").hidden = characters.length >= total;
    const title = files.length && element("h2", {}, say("unusedFiles"));
    fill("unused-files", title, ...files.map((note) => this.#file(note)));
  }

  #file(note) {
    const [words, action] = REMEDIES[note.reason] ?? [];
    const remedy = action && button(words, () => this.#decide(note, action));
    return element("div", { className: "inset" }, element("p", {}, `${note.source}: ${local(note)}`), remedy);
  }

  #renderVersions() {
    setText("character-title", say("samplesOf", this.#character));
    const none = this.#versions?.length === 0 && element("p", {}, say("noneFound"));
    fill("versions", none, ...(this.#versions ?? []).map((held) => this.#version(held)));
  }

  #version(held) {
    const { source, state, doubtful, when, character, label } = held;
    const kind = { pad: "fromPad", uploads: "fromUpload" }[source.split("/")[0]];
    const date = when && new Date(1000 * when).toLocaleString(document.documentElement.lang);
    const input = element("input", { placeholder: say("realLabel"), lang: "zh-Hans" });
    input.setAttribute("aria-label", say("realLabel"));
    const relabel = async () => {
      const [real, ...rest] = input.value.trim().normalize("NFC");
      if (!real || rest.length) return showNote("error", () => say("oneCharacter"));
      await this.#decide(held, "use", real);
      this.go("characters", real, { replace: true });
    };
    const use = () => this.#decide(held, "use", label === character ? "" : label);
    const actions = element(
      "div",
      { className: "actions" },
      (state !== "glyph" || doubtful) && button("useThis", use),
      state !== "dropped" && button("drop", () => this.#decide(held, "drop")),
      element("span", { className: "actions" }, input, button("relabel", relabel)),
    );
    const about = element(
      "div",
      { className: "stack" },
      element("h3", {}, [say(`state.${state}`), doubtful && verdictOn(held)].filter(Boolean).join(" · ")),
      element("p", {}, [kind ? say(kind) : source, date].filter(Boolean).join(" · ")),
      actions,
    );
    const node = element("div", { className: "version" }, sampleTile(held), about);
    node.dataset.source = `${source} ${held.number}`;
    return node;
  }
}
