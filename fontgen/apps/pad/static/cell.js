// The ink in the cell: strokes of [x, y, ms, pressure or null], in units that no resize changes.

import { filledIn } from "./sparse.js";

export const EM = 1000; // the cell's side
const PEN = 22; // the width of a line at half pressure, or with no pressure
const REACH = 28; // px outside the cell, within which a stroke may begin
const MARGIN = 250; // how far outside the cell a stroke is followed

const round = (value, digits) => Number(value.toFixed(digits));

export class Cell {
  strokes = [];
  #history = [];
  #open = new Set(); // strokes in progress
  #shown = new Set(); // those of them that are drawn
  #origin = null; // the event time of this character's 0 ms
  #frame = 0;

  /** The cell is the largest square in `desk`. `onEdit` is called when the strokes are changed. */
  constructor(canvas, desk, onEdit) {
    Object.assign(this, { canvas, desk, onEdit });
    new ResizeObserver(() => this.fit()).observe(desk);
    new ResizeObserver(() => this.#paint()).observe(canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#paint());
  }

  fit() {
    const { desk } = this;
    desk.style.setProperty("--side", `${Math.min(desk.clientWidth, desk.clientHeight)}px`);
  }

  /** Whether a stroke that begins at this event is meant for the cell. */
  reaches({ clientX: x, clientY: y }) {
    const { left, top, right, bottom } = this.canvas.getBoundingClientRect();
    return Math.max(left - x, x - right, top - y, y - bottom) <= REACH;
  }

  get isDrawing() {
    return this.#open.size > 0;
  }

  get canUndo() {
    return this.strokes.length > 0 || this.#history.length > 0;
  }

  load(strokes) {
    this.strokes = strokes;
    this.#history = [];
    this.#origin = null;
    this.#open.clear();
    this.#shown.clear();
    this.#repaint();
  }

  undo() {
    this.#edit(this.#history.pop() ?? this.strokes.slice(0, -1));
  }

  clear() {
    this.#history.push(this.strokes);
    this.#edit([]);
  }

  /** Keeps what is being drawn, for when the character is finished with the pen still down. */
  settle() {
    for (const points of this.#shown) this.#keep(points);
  }

  /** A stroke in progress. It can be dropped even after it was kept. */
  begin() {
    const points = [];
    const view = this.#view();
    this.#open.add(points);
    return {
      // Once the screen has turned, the pen is somewhere else in the cell, so the stroke ends.
      add: (event) => (view === this.#view() ? this.#add(points, event) : this.#keep(points)),
      keep: () => this.#keep(points),
      drop: () => this.#drop(points),
      show: () => {
        if (this.#open.has(points)) this.#shown.add(points);
        this.#repaint();
      },
    };
  }

  #view() {
    const { x, y, width } = this.canvas.getBoundingClientRect();
    return [x, y, width, innerWidth, screen.orientation?.angle].join();
  }

  #add(points, event) {
    if (!this.#open.has(points)) return;
    const box = this.canvas.getBoundingClientRect();
    const place = (px) => round(Math.min(Math.max((px / box.width) * EM, -MARGIN), EM + MARGIN), 1);
    const [x, y] = [place(event.clientX - box.left), place(event.clientY - box.top)];
    const last = points.at(-1);
    if (!box.width || (last?.[0] === x && last[1] === y)) return;
    this.#origin ??= event.timeStamp - (this.strokes.at(-1)?.at(-1)[2] ?? 0);
    const ms = Math.max(round(event.timeStamp - this.#origin, 1), last?.[2] ?? 0);
    // A pen reports no pressure as it lifts, and fingers and mice report a made-up one.
    const pressure = round(event.pressure, 3) || (last?.[3] ?? 0);
    points.push([x, y, ms, event.pointerType === "pen" ? pressure : null]);
  }

  #keep(points) {
    this.#shown.delete(points);
    const inside = ([x, y]) => Math.min(x, y) >= 0 && Math.max(x, y) <= EM;
    if (!this.#open.delete(points) || !points.some(inside)) return this.#repaint();
    if (!("getCoalescedEvents" in PointerEvent.prototype)) points.splice(0, Infinity, ...filledIn(points));
    this.#history.push(this.strokes);
    return this.#edit([...this.strokes, points]);
  }

  #drop(points) {
    this.#open.delete(points);
    this.#shown.delete(points);
    this.#repaint();
    if (this.strokes.at(-1) === points) this.#history.pop();
    this.#history = this.#history.map((strokes) => strokes.filter((other) => other !== points));
    if (this.strokes.includes(points)) this.#edit(this.strokes.filter((other) => other !== points));
  }

  #edit(strokes) {
    this.strokes = strokes;
    this.#repaint();
    this.onEdit();
  }

  #repaint() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#paint();
    });
  }

  #paint() {
    const { canvas } = this;
    const side = Math.round(canvas.clientWidth * devicePixelRatio);
    if (canvas.width !== side || canvas.height !== side) canvas.width = canvas.height = side;
    const context = canvas.getContext("2d");
    context.setTransform(side / EM, 0, 0, side / EM, 0, 0);
    context.clearRect(0, 0, EM, EM);
    context.strokeStyle = context.fillStyle = getComputedStyle(canvas).color;
    context.lineCap = "round";
    for (const points of [...this.strokes, ...this.#shown]) drawStroke(context, points);
  }
}

const widthAt = ([, , , pressure]) => PEN * (0.5 + (pressure ?? 0.5));

/** Curves from midpoint to midpoint, so that sparse events show no corners. */
function drawStroke(context, points) {
  points.forEach((point, k) => {
    const [x, y] = point;
    const halfwayTo = (other = point) => [(x + other[0]) / 2, (y + other[1]) / 2];
    context.beginPath();
    if (points.length === 1) {
      context.arc(x, y, widthAt(point) / 2, 0, 2 * Math.PI);
      context.fill();
    } else {
      context.lineWidth = widthAt(point);
      context.moveTo(...halfwayTo(points[k - 1]));
      context.quadraticCurveTo(x, y, ...halfwayTo(points[k + 1]));
      context.stroke();
    }
  });
}
