// Which view is shown. Each has an address, so that the browser's Back stays within the pad.

export class Router {
  #ownReturn = false;

  /**
   * `placeOf(view)` gives what the history keeps of a view, and `onTravel(state, wasWriting)` gets
   * it back. `onShow` is called after any move.
   */
  constructor(views, first, { placeOf, onTravel, onShow }) {
    Object.assign(this, { views, placeOf, onShow });
    this.#read(location.hash.slice(1) || first);
    addEventListener("popstate", ({ state }) => {
      const wasWriting = this.view === "writing";
      this.#read(location.hash.slice(1));
      if (!this.#ownReturn) onTravel(state ?? {}, wasWriting);
      this.#ownReturn = false;
      onShow();
    });
  }

  get path() {
    return this.detail ? `${this.view}/${this.detail.codePointAt(0).toString(16)}` : this.view;
  }

  /** `detail` is one character, if the view has a page for each. */
  go(view, detail = "", { replace = false, state } = {}) {
    const from = this.path;
    Object.assign(this, { view, detail });
    state ??= this.placeOf(view);
    const same = from === this.path && state.lesson === history.state?.lesson && !state.errand;
    const kept = replace || same ? { ...history.state, ...state } : { ...state, from };
    history[replace || same ? "replaceState" : "pushState"](kept, "", `#${this.path}`);
    this.onShow();
  }

  /** Shows an earlier view again: by going back, if it `isPrevious` in the history. */
  returnTo(path, isPrevious = history.state?.from === path) {
    this.#read(path);
    if (!isPrevious) return this.go(this.view, this.detail, { replace: true });
    this.#ownReturn = true;
    history.back();
    return this.onShow();
  }

  #read(path) {
    const [, view, code] = /^(\w+)(?:\/([0-9a-f]{1,5}))?$/.exec(path) ?? [];
    this.view = this.views.includes(view) ? view : this.views[0];
    this.detail = code ? String.fromCodePoint(parseInt(code, 16)) : "";
  }
}
