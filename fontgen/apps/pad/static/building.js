// Runs a build, shows its progress, and offers the result.

import { addressOf, post } from "./api.js";
import { button, verdictOn } from "./controls.js";
import { byId, element, fill, setText } from "./dom.js";
import { settle } from "./saving.js";
import { SPECIMEN } from "./style.js";
import { both, local, say } from "./text.js";

const LISTED = 2; // rejected samples that are named here

export class BuildView {
  #saving = false; // whether a build waits for ink to reach the server
  #refusal = null; // {en, zh}
  #wasRunning = false;
  #readied = "";

  /** `unfinished` gives the character that is still in the cell, if any. */
  constructor(session, { write }, unfinished) {
    Object.assign(this, { session, write, unfinished });
    byId("build").onclick = () => this.#start();
  }

  async #start() {
    [this.#saving, this.#refusal] = [true, null];
    await this.session.outbox.flush();
    try {
      await post("build");
      await this.session.refresh();
    } catch (error) {
      this.#refusal = error.words;
    }
    this.#saving = false;
    this.render();
  }

  /** The build goes on while the connection is down, so that is no failure. */
  render() {
    const { state, outbox, trouble, count } = this.session;
    const { font, build } = state;
    if (this.#wasRunning && build.state === "idle") this.#refusal = both("buildLost");
    // News of a build's end comes a moment before the state that has its font.
    const running = this.#saving || build.state === "running" || this.session.isBehind;
    const failure = this.#refusal ?? (build.state === "failed" && { en: build.message, zh: build.zh });
    const error = trouble?.words ?? (!running && failure);
    const current = Boolean(font) && !font.stale && !outbox.waiting.length;
    const [title, about] = running ? this.#progress() : this.#describe(failure, current);
    const left = this.unfinished();
    this.#wasRunning = build.state === "running";
    setText("font-title", say(title));
    setText("font-about", left ? `${about}\n${say("unfinished", left)}` : about);
    setText("build-error", error ? local(error) : "");
    setText("build", say(font ? "rebuild" : "build"));
    byId("build-error").hidden = !error;
    byId("build").disabled = running || !count;
    byId("build").classList.toggle("primary", !current);
    byId("download").classList.toggle("primary", current);
    Object.assign(byId("download"), { hidden: !font, href: addressOf("/api/font") });
    Object.assign(byId("build-progress"), { hidden: !running, value: this.#saving ? 0 : build.share });
    this.#renderRejected();
    if (font && !running && font.version !== this.#readied) {
      this.#readied = font.version;
      post("studio", { text: SPECIMEN }).catch(() => {}); // so that Review and Style need not wait for it
    }
  }

  #progress() {
    const { stage, share } = this.#saving ? { stage: "saving", share: 0 } : this.session.state.build;
    return ["building", `${say(`stage.${stage || "publish"}`)} · ${Math.round(100 * share)}%`];
  }

  #describe(failure, current) {
    const { font } = this.session.state;
    if (failure) return ["buildFailed", ""];
    if (!font) return ["noFont", say("noFontAbout", this.session.count)];
    if (!current) return ["stale", say("staleAbout")];
    return ["ready", say("readyAbout", [...font.characters].length, [...font.written].length)];
  }

  /** The latest first. */
  #renderRejected() {
    const { session } = this;
    const all = session.state.rejected.filter(({ label }) => session.rejected(label));
    all.sort((one, other) => (other.when ?? 0) - (one.when ?? 0));
    const row = (held) =>
      element(
        "div",
        { className: "inset" },
        element("p", {}, say("rejectedAbout", held.label, verdictOn(held))),
        element(
          "div",
          { className: "actions" },
          button("rewrite", () => this.write([held.label], true)),
          button("keep", () => settle(held, session)),
          button("drop", () => settle(held, session, "drop")),
        ),
      );
    const more = all.length > LISTED && element("p", {}, say("rejectedMore", all.length - LISTED));
    fill("rejected", ...all.slice(0, LISTED).map(row), more);
  }
}
