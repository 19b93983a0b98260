// The list of writers: starting one, each one's link, and a class's sheets.

import { RETRY, addressOf, get, pause, post, request } from "./api.js";
import { button, onPress, reporting } from "./controls.js";
import { byId, drawing, element, fill } from "./dom.js";
import { hideNote, showNote, translateNotes } from "./notes.js";
import { local, say, switchLanguage, translatePage } from "./text.js";
import { Uploads, offerSheets } from "./uploads.js";

let writers = [];
let links = null; // by writer: one for each of the computer's addresses
let address = 0;

/** Each page of a stack gets a card of its own, with what it gave to its writer. */
const uploads = new Uploads(async (file, name) => {
  const { pages } = await request("writers/stack", { file, query: { name }, slow: true });
  return pages.map(({ part, fault, writer, source }) => ({
    title: [file.name, part, writer && `→ ${writer}`].filter(Boolean).join(" "),
    writer,
    fault,
    read: () => request("writers/reading", { body: { name: source }, query: { writer }, slow: true }),
  }));
});

const pageOf = (writer) => addressOf("/", { writer });

function row({ name, written, built, empty }) {
  const remove = () => post("writers/remove", { name }).then(load);
  const count = element("small", {}, say(built ? "hasFont" : "writtenCount", written));
  const link = element("a", { className: "button", href: pageOf(name) }, element("b", {}, name), count);
  return element("div", { className: "writer" }, link, empty && button("remove", remove, "quiet"));
}

function code([name, own]) {
  const { url, side, path } = own[address % own.length];
  const caption = element("figcaption", {}, element("b", {}, name), element("small", {}, url));
  return element("figure", {}, drawing(side, { modules: path }), caption);
}

function render() {
  byId("listed").hidden = byId("sharing").hidden = !writers.length;
  byId("codes-card").hidden = byId("print-links").hidden = !links;
  byId("other-address").hidden = !(Object.values(links ?? {})[0]?.length > 1);
  fill("writers", ...writers.map(row));
  fill("codes", ...Object.entries(links ?? {}).map(code));
  uploads.render();
}

async function showLinks() {
  const answer = await post("writers/links");
  links = answer.hosts.length ? answer.links : null;
  if (!links) showNote("error", () => say("noNetwork"));
  render();
}

async function load() {
  const answer = await get("writers");
  writers = answer.writers;
  for (const choice of byId("region").elements) choice.checked = choice.value === answer.region;
  if (links && Object.keys(links).length !== writers.length) await showLinks();
  render();
}

async function addWriter() {
  const { name } = await post("writers", { name: byId("name").value.normalize("NFC") });
  byId("name").value = "";
  return name;
}

translatePage();
offerSheets("writers/sheets");
byId("new-writer").onsubmit = (event) => event.preventDefault();
onPress(byId("start"), async () => location.assign(pageOf(await addWriter())));
onPress(byId("add-writer"), () => addWriter().then(load).then(() => byId("name").focus()));
onPress(byId("show-links"), () => showLinks().then(() => byId("codes-card").scrollIntoView()));
byId("region").onchange = ({ target }) =>
  reporting(() => post("writers/region", { region: target.value }).then(() => location.reload()));
byId("print-links").onclick = () => print();
byId("other-address").onclick = () => {
  address += 1;
  render();
};
byId("language").onclick = () => {
  switchLanguage();
  translateNotes();
  render();
};
for (;;) {
  try {
    await load();
    hideNote("away");
  } catch (error) {
    showNote("away", () => local(error.words), {});
  }
  await pause(2 * RETRY);
}
