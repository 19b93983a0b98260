// Tells the writing tool from the resting hand. Each pointer is followed on its own, anywhere on
// the page. Once a pen is in use no touch writes, and only a clean tap presses a button. Until
// then a lone touch is a finger, however wide or slow, and of several the one that moves most is.

const STILL = 8; // px: a contact that stays this near its start has not moved
const LANDING = 400; // ms: how long before the pen the hand that holds it may brush the screen
// A touch is a palm if it is wider than so many px, or is still for so many ms.
const BESIDE_PEN = { width: 70, rest: 600 };
const ALONE = { width: 170, rest: 2500 }; // iOS gives up to 130 px for a flat finger
const BESIDE_FINGER = 90; // px, where a narrower touch is down too

class Contact {
  /** Set for good once the contact is known to be part of the resting hand. */
  palm = false;
  stroke = null;
  reach = 0;
  width = 0;
  /** The contacts that were down when this one landed, each with its reach at that time. */
  others = new Map();

  constructor(event) {
    this.touch = event.pointerType === "touch";
    this.first = event;
  }

  get moved() {
    return this.reach > STILL;
  }

  follow(event) {
    const { clientX, clientY } = this.first;
    this.reach = Math.max(this.reach, Math.hypot(event.clientX - clientX, event.clientY - clientY));
    this.width = Math.max(this.width, event.width, event.height);
    this.time = event.timeStamp;
  }
}

export class Contacts {
  #down = new Map();
  #penInUse = false;
  #brushes = []; // the strokes of recent touches

  /**
   * `onDown` sees each new contact, and may give it a `stroke` with `add(event)`, `keep()`,
   * `drop()` and `show()`. `onTap` gets the other contacts, if they were meant. `onPen` is told
   * whether a pen is in use.
   */
  constructor({ onDown, onTap, onPen }) {
    Object.assign(this, { onDown, onTap, onPen });
    addEventListener("pointerdown", (event) => this.#land(event), true);
    addEventListener("pointermove", (event) => this.#move(event), true);
    addEventListener("pointerup", (event) => this.#lift(event), true);
    addEventListener("pointercancel", (event) => this.#lift(event), true);
  }

  set penInUse(inUse) {
    this.#penInUse = inUse;
    this.onPen(inUse);
  }

  #land(event) {
    if (event.button !== 0) return; // a right click, a barrel button or the eraser
    this.#end(event.pointerId); // in case the browser never said that it lifted
    const contact = new Contact(event);
    contact.follow(event);
    for (const other of this.#down.values()) {
      contact.others.set(other, other.reach);
      if (other.touch && !contact.touch) this.#reject(other);
      if (contact.touch && !other.touch) contact.palm = true;
    }
    this.#down.set(event.pointerId, contact);
    this.onDown(contact, event);
    if (event.pointerType === "pen" && contact.stroke) {
      this.penInUse = true;
      for (const brush of this.#brushes.splice(0)) {
        if (event.timeStamp - brush.time < LANDING) brush.stroke.drop();
      }
    }
    this.#rejectPalms();
    contact.stroke?.add(event);
    if (!contact.touch || !contact.others.size) contact.stroke?.show();
  }

  #move(event) {
    const contact = this.#down.get(event.pointerId);
    if (!contact) return;
    if (event.pointerType === "mouse" && !event.buttons) return this.#end(event.pointerId);
    const coalesced = event.getCoalescedEvents?.();
    for (const part of coalesced?.length ? coalesced : [event]) {
      contact.follow(part);
      contact.stroke?.add(part);
    }
    this.#rejectPalms();
    if (contact.moved || !contact.touch) contact.stroke?.show();
  }

  #lift(event) {
    const contact = this.#down.get(event.pointerId);
    if (!contact) return;
    const lifted = event.type === "pointerup";
    if (lifted) {
      contact.follow(event);
      contact.stroke?.add(event);
      this.#rejectPalms();
    }
    // Systems cancel a touch that they take for a palm. What a pen wrote until then is good.
    if (contact.touch && !(lifted && this.#meant(contact))) this.#reject(contact);
    if (lifted && !contact.palm && !contact.stroke) this.onTap(contact, event);
    this.#end(event.pointerId);
  }

  get #limits() {
    return this.#penInUse ? BESIDE_PEN : ALONE;
  }

  #rejectPalms() {
    const touches = [...this.#down.values()].filter((contact) => contact.touch);
    const fingerDown = touches.some((touch) => !touch.palm && touch.width <= BESIDE_FINGER / 2);
    const widest = Math.min(this.#limits.width, fingerDown ? BESIDE_FINGER : Infinity);
    for (const touch of touches) {
      const besidePen = this.#penInUse && (touch.stroke || touch.moved);
      if (touch.palm || besidePen || touch.width > widest) this.#reject(touch);
    }
  }

  #meant(touch) {
    if (touch.palm) return false;
    if (!touch.moved && touch.time - touch.first.timeStamp > this.#limits.rest) return false;
    const gain = (other) => other.reach - (touch.others.get(other) ?? 0);
    const outwrites = (other) => other.stroke && gain(other) > Math.max(STILL, touch.reach);
    return ![...this.#down.values()].some((other) => other !== touch && outwrites(other));
  }

  #end(id) {
    const contact = this.#down.get(id);
    this.#down.delete(id);
    if (!contact?.stroke) return;
    contact.stroke.keep();
    if (!contact.touch) return;
    this.#brushes = [...this.#brushes.filter((b) => contact.time - b.time < LANDING), contact];
    // Whatever lay on the screen all through a finger's stroke is the rest of the hand.
    if (!contact.moved) return;
    for (const other of contact.others.keys()) {
      if (other.touch && [...this.#down.values()].includes(other)) this.#reject(other);
    }
  }

  #reject(contact) {
    contact.palm = true;
    contact.stroke?.drop();
    contact.stroke = null;
  }
}
