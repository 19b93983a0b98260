// Tells the writing tool from the resting hand. Each pointer is followed on its own, anywhere on
// the page, and a touch is judged by its size, its movement and what else is on the screen.

const STILL = 8; // px: a contact that stays this near its start has not moved
const REST = 600; // ms: a touch that is still for longer is resting, not making a dot or a tap
const PEN_AWAY = 1000; // ms without a sign of the pen, after which a finger may write
const LANDING = 400; // ms: how long before the pen the hand that holds it may brush the screen
const PALM = 70; // px: wider than a fingertip
const PALM_ON_PHONE = 90; // px: here people write with a thumb, and pixels are smaller
const PHONE = 500; // px on the screen's shorter side

class Contact {
  /** Set for good once the contact is known to be part of the resting hand. */
  palm = false;
  /** How far it has been from its start, in px. */
  reach = 0;
  /** How far each of the other contacts had reached when this one landed. */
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
    const widest = Math.min(screen.width, screen.height) < PHONE ? PALM_ON_PHONE : PALM;
    this.reach = Math.max(this.reach, Math.hypot(event.clientX - clientX, event.clientY - clientY));
    this.palm ||= this.touch && Math.max(event.width, event.height) > widest;
    this.time = event.timeStamp;
  }
}

export class Contacts {
  #down = new Map();
  #penSeen = -Infinity;
  #penWrites = false; // whether the latest stroke came from a pen
  #brushes = []; // the strokes of recent touches

  /**
   * `onDown` sees each new contact, and may give it a `stroke` with `add(event)`, `keep()`,
   * `drop()` and `show()`. `onTap` gets the other contacts, if they were meant.
   */
  constructor({ onDown, onTap }) {
    Object.assign(this, { onDown, onTap });
    addEventListener("pointerdown", (event) => this.#land(event), true);
    addEventListener("pointermove", (event) => this.#move(event), true);
    addEventListener("pointerup", (event) => this.#lift(event), true);
    addEventListener("pointercancel", (event) => this.#lift(event), true);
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
    if (event.pointerType === "pen") {
      this.#penSeen = event.timeStamp;
      for (const brush of this.#brushes.splice(0)) {
        if (event.timeStamp - brush.time < LANDING) brush.stroke.drop();
      }
    }
    this.#down.set(event.pointerId, contact);
    this.onDown(contact, event);
    // The free hand may press a button while the pen is about, but no touch may write.
    const penAbout = event.timeStamp - this.#penSeen < PEN_AWAY;
    if (contact.touch && contact.stroke && (contact.palm || penAbout)) this.#reject(contact);
    contact.stroke?.add(event);
    if (!contact.touch) contact.stroke?.show();
  }

  #move(event) {
    if (event.pointerType === "pen") this.#penSeen = event.timeStamp; // hovering counts
    const contact = this.#down.get(event.pointerId);
    if (!contact) return;
    if (event.pointerType === "mouse" && !event.buttons) return this.#end(event.pointerId);
    const coalesced = event.getCoalescedEvents?.();
    for (const part of coalesced?.length ? coalesced : [event]) {
      contact.follow(part);
      contact.stroke?.add(part);
    }
    if (contact.palm) this.#reject(contact);
    if (contact.moved || !contact.touch) contact.stroke?.show();
  }

  #lift(event) {
    const contact = this.#down.get(event.pointerId);
    if (!contact) return;
    if (event.pointerType === "pen") this.#penSeen = event.timeStamp;
    const lifted = event.type === "pointerup";
    if (lifted) {
      contact.follow(event);
      contact.stroke?.add(event);
    }
    // Systems cancel a touch that they take for a palm. What a pen wrote until then is good.
    if (contact.touch && !(lifted && this.#meant(contact))) this.#reject(contact);
    if (lifted && !contact.palm && !contact.stroke) this.onTap(contact, event);
    this.#end(event.pointerId);
  }

  #meant(touch) {
    if (touch.palm) return false;
    if (!touch.moved && touch.time - touch.first.timeStamp > REST) return false;
    if (!touch.moved && touch.stroke && this.#penWrites) return false;
    const gain = (other) => other.reach - (touch.others.get(other) ?? 0);
    const outwrites = (other) => other.stroke && gain(other) > Math.max(STILL, touch.reach);
    return ![...this.#down.values()].some((other) => other !== touch && outwrites(other));
  }

  #end(id) {
    const contact = this.#down.get(id);
    this.#down.delete(id);
    if (!contact?.stroke) return;
    contact.stroke.keep();
    this.#penWrites = contact.first.pointerType === "pen";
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
