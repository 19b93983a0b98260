// Sends pointers to the cell and the buttons, and keeps the browser's own gestures away.

import { Contacts } from "./contacts.js";
import { byId } from "./dom.js";

const ECHO = 700; // ms after a touch within which the browser may send its own click
const DOUBLE_TAP = { ms: 500, px: 40 }; // within which a second tap belongs to the first

export function listenToPointers(cell) {
  const writing = () => !byId("writing").hidden;
  // Browsers click for a palm, and not for a finger while a palm is down. So while the writing
  // view is up, this page makes the clicks of pens and touches, and drops the browser's.
  const judged = new Set();
  let judgedAt = -Infinity;
  let elsewhere = null; // the last lift outside the writing view, which may have opened it

  const isSecondTap = ({ timeStamp, clientX, clientY }) =>
    timeStamp - elsewhere?.timeStamp < DOUBLE_TAP.ms &&
    Math.hypot(clientX - elsewhere.clientX, clientY - elsewhere.clientY) < DOUBLE_TAP.px;

  const contacts = new Contacts({
    onPen: (inUse) => (byId("use-finger").hidden = !inUse),
    onDown(contact, event) {
      const stray = writing() && isSecondTap(event);
      if (writing() && !stray && !event.target.closest("button, a, aside") && cell.reaches(event)) {
        cell.canvas.setPointerCapture(event.pointerId);
        contact.stroke = cell.begin();
        document.activeElement?.blur(); // so that Enter means Next, not the last button used
      }
      if (stray || (writing() && event.pointerType !== "mouse")) {
        judged.add(event.pointerId);
        contact.button = stray ? null : event.target.closest("button, a");
      } else {
        judged.delete(event.pointerId);
        judgedAt = -Infinity;
      }
    },
    onTap({ button }, event) {
      if (button?.contains(document.elementFromPoint(event.clientX, event.clientY))) button.click();
    },
  });

  byId("use-finger").onclick = () => (contacts.penInUse = false);

  const noteLift = (event) => {
    if (!writing() && !judged.has(event.pointerId)) elsewhere = event;
    if (judged.delete(event.pointerId)) judgedAt = event.timeStamp;
  };
  const dropEcho = (event) => {
    if (event.isTrusted && event.detail && event.timeStamp - judgedAt < ECHO) {
      event.stopPropagation();
      event.preventDefault();
    }
  };
  addEventListener("pointerup", noteLift, true);
  addEventListener("pointercancel", noteLift, true);
  addEventListener("click", dropEcho, true);

  // iOS starts its magnifier and Scribble from touch events, whatever touch-action says.
  const prevent = (event) => event.cancelable && event.preventDefault();
  for (const type of ["touchstart", "touchmove", "touchend"]) {
    byId("desk").addEventListener(type, prevent, { passive: false });
  }
  // Without its mousedown a pressed button takes no focus, and so Enter still means Next.
  for (const type of ["mousedown", "contextmenu", "selectstart", "dragstart", "gesturestart"]) {
    addEventListener(type, (event) => writing() && prevent(event));
  }
}

/** `shortcuts` maps a key to the id of the button that it presses in the writing view. */
export function listenToKeys(shortcuts) {
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const modified = event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z");
    const forButton = ["enter", " "].includes(key) && event.target.closest("button");
    if (byId("writing").hidden || modified || forButton || !Object.hasOwn(shortcuts, key)) return;
    event.preventDefault();
    if (!event.repeat) byId(shortcuts[key]).click();
  });
}
