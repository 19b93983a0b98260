// Runs a build, shows its progress, and offers the result.

import { RETRY, get, pause, post } from "./api.js";
import { byId, setText } from "./dom.js";
import { showNote } from "./notes.js";
import { both, isWorded, local, say } from "./text.js";

const POLL = 400; // ms between looks at a running build

export class BuildView {
  #progress = null; // {stage, share} while a build runs
  #error = null; // {en, zh}

  /** `unfinished` gives the character that is still in the cell, if any. */
  constructor(session, unfinished) {
    Object.assign(this, { session, unfinished });
    byId("build").onclick = () => this.#follow(() => this.#start());
    const { build } = session.state;
    if (build.state === "running") queueMicrotask(() => this.#follow(async () => build));
    if (build.state === "failed") this.#error = wordsOf(build);
  }

  async #start() {
    await this.session.outbox.flush();
    await this.session.refresh();
    return post("build");
  }

  async #follow(start) {
    this.#error = null;
    this.#show({ stage: "saving", share: 0 });
    try {
      let build = await start();
      while (build.state === "running") {
        this.#show(build);
        await pause(this.#error ? RETRY : POLL);
        build = await this.#look(build);
      }
      if (build.state === "failed") this.#error = wordsOf(build);
      if (build.state === "idle") this.#error = both("buildLost");
      if (build.state === "done" && build.message) showNote("built", () => local(wordsOf(build)));
      await this.session.refresh();
    } catch (error) {
      this.#error = error.words;
    }
    this.#show(null);
  }

  /** The build goes on while the connection is down, so a failed look is not a failed build. */
  async #look(last) {
    try {
      const build = await get("build");
      this.#error = null;
      return build;
    } catch (error) {
      this.#error = error.words;
      return last;
    }
  }

  #show(progress) {
    this.#progress = progress;
    this.render();
  }

  render() {
    const { font } = this.session.state;
    const running = this.#progress !== null;
    const current = Boolean(font) && !font.stale && !this.session.outbox.waiting.length;
    const [title, about] = this.#describe(font, current);
    const left = this.unfinished();
    setText("font-title", say(title));
    setText("font-about", left ? `${about}\n${say("unfinished", left)}` : about);
    setText("build-error", this.#error ? local(this.#error) : "");
    setText("build", say(font ? "rebuild" : "build"));
    byId("build-error").hidden = !this.#error;
    byId("build").disabled = running || !this.session.count;
    byId("build").classList.toggle("primary", !current);
    byId("download").classList.toggle("primary", current);
    byId("download").hidden = !font;
    Object.assign(byId("build-progress"), { hidden: !running, value: this.#progress?.share ?? 0 });
  }

  #describe(font, current) {
    if (this.#progress) {
      const { stage, share } = this.#progress;
      const doing = say(isWorded(`stage.${stage}`) ? `stage.${stage}` : "stage.working");
      return ["building", `${doing} · ${Math.round(100 * share)}%`];
    }
    if (this.#error) return ["buildFailed", ""];
    if (!font) return ["noFont", say("noFontAbout", this.session.count)];
    if (!current) return ["stale", say("staleAbout")];
    const size = (characters) => [...characters].length.toLocaleString("en");
    return ["ready", say("readyAbout", size(font.characters), size(font.written))];
  }
}

/** A remark on a finished build has a line in each language. A failure is in English only. */
function wordsOf({ state, message }) {
  const [en, zh = en] = state === "done" ? message.split("\n") : [message];
  return { en, zh };
}
