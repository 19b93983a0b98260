// Says the page's words in the reader's language.

import { Storage } from "./storage.js";
import { WORDS } from "./words.js";

const settings = new Storage();
let language = settings.get("language") ?? (navigator.language.startsWith("zh") ? "zh" : "en");

export function both(key, ...values) {
  const shown = values.map((value) => (Number.isInteger(value) ? value.toLocaleString("en") : value));
  const [en, zh] = WORDS[key].map((words) => words.replace(/\{(\d)\}/g, (_, k) => shown[k]));
  return { en, zh };
}

/** The reader's side of an {en, zh} pair. */
export const local = (words) => words[language];

export const say = (key, ...values) => local(both(key, ...values));

export function switchLanguage() {
  language = language === "en" ? "zh" : "en";
  settings.set("language", language);
  translatePage();
}

export function translatePage() {
  document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = say(node.dataset.text);
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", say(node.dataset.label));
  }
  for (const node of document.querySelectorAll("[data-hint]")) {
    node.placeholder = say(node.dataset.hint);
  }
}
