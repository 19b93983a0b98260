// The marks are drawn in a copy that lies under the box. The box itself is never written to,
// so an input method's half-finished text, the caret and undo are left alone.
const element = (id) => document.getElementById(id);
const box = element("box");
const present = new Set(box.dataset.characters + "\n\t");

function markLacking() {
  const lacking = new Set();
  const copy = document.createDocumentFragment();
  for (const character of box.value) {
    if (present.has(character)) {
      copy.append(character);
    } else {
      lacking.add(character);
      copy.appendChild(document.createElement("mark")).append(character);
    }
  }
  copy.append("\n"); // gives an empty last line its height
  copy.normalize();
  element("mirror").replaceChildren(copy);
  element("lacking").textContent = [...lacking].join(" ");
  element("complete").hidden = lacking.size > 0 || !box.value;
  element("incomplete").hidden = lacking.size === 0;
}

function resize() {
  element("typing").style.fontSize = `${element("size").value}px`;
}

box.addEventListener("input", markLacking);
element("size").addEventListener("input", resize);
markLacking();
resize();
