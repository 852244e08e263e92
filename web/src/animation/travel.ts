/** Things travelling between spots: elements marked `data-spot="name"`. None of it ever holds up a tap. */

import { mount, unmount } from "svelte";
import type { Picture } from "../shared/enlarge.svelte";

const EASING = "cubic-bezier(0.3, 0, 0.2, 1)";

/** A spot's name, or an element. */
export type Spot = string | Element;

export interface Flight {
  ms?: number;
  /** How high it hops on the way, in its own heights. */
  arc?: number;
  /** What flies, as wide as its parent. By default, a copy of what is at the start. */
  picture?: Picture;
  /** Its width in pixels all the way. By default it fits inside the spot at each end. */
  width?: number;
  /** It fades as it arrives. */
  fade?: boolean;
}

/** What ends each pause that is under way. */
const pauses = new Set<() => void>();

export function find(spot: Spot): Element | null {
  return typeof spot === "string" ? document.querySelector(`[data-spot="${CSS.escape(spot)}"]`) : spot;
}

/** Where everything marked with this attribute is now. */
export function survey(mark: "spot" | "card"): Map<string | undefined, DOMRect> {
  const marked = document.querySelectorAll<HTMLElement>(`[data-${mark}]`);
  return new Map([...marked].map((element) => [element.dataset[mark], element.getBoundingClientRect()]));
}

/** End every pause and journey now. */
export function landAll(): void {
  for (const end of pauses) end();
}

export async function pause(ms: number): Promise<void> {
  if (!ms) return;
  await new Promise<void>((resolve) => {
    const end = () => (pauses.delete(end), resolve());
    pauses.add(end);
    setTimeout(end, ms);
  });
}

/** Timed by a pause, because a hidden page's animations never finish. */
async function run(element: Element, frames: Keyframe[], duration: number): Promise<void> {
  const animation = element.animate(frames, { duration, easing: EASING, fill: "forwards" });
  await pause(duration);
  animation.cancel();
}

function middle({ x, y, width, height }: DOMRect): [number, number] {
  return [x + width / 2, y + height / 2];
}

/** The frames that take something laid out at `home` from one box to another. */
function route(home: DOMRect, from: DOMRect, to: DOMRect, { arc = 0, width }: Flight, turned = ""): Keyframe[] {
  const [homeX, homeY] = middle(home);
  const [start, end] = [from, to].map((box) => {
    const [x, y] = middle(box);
    return [x - homeX, y - homeY, width ? 1 : Math.min(box.width / home.width, box.height / home.height)];
  });
  const half = start.map((value, part) => (value + end[part]) / 2);
  const top = [half[0], half[1] - arc * home.height, half[2] * (1 + arc / 4)];
  return [start, top, end].map(([x, y, scale]) => ({
    transform: `translate(${x}px, ${y}px) scale(${scale}) ${turned}`,
  }));
}

/** The element, already in its new place, comes from that box. */
export async function arrive(element: Element, from: DOMRect, ms: number, flight: Flight = {}): Promise<void> {
  const home = element.getBoundingClientRect();
  if (!home.width || !from.width || Math.hypot(home.x - from.x, home.y - from.y) < 2) return;
  const turned = getComputedStyle(element).transform.replace("none", "");
  const frames = route(home, from, home, flight, turned).map((frame) => ({ ...frame, zIndex: 20 }));
  await run(element, frames, ms);
}

/** Something that is no part of the board crosses it, and is gone. */
export async function fly(from: Spot, to: Spot, ms: number, flight: Flight = {}): Promise<void> {
  const [origin, target] = [find(from), find(to)];
  if (!ms || !origin || !target) return;
  const [start, end] = [origin.getBoundingClientRect(), target.getBoundingClientRect()];
  const ghost = Object.assign(document.createElement("div"), { className: "ghost", inert: true });
  ghost.style.width = `${flight.width ?? start.width}px`;
  document.body.append(ghost);
  const drawn = flight.picture && mount(flight.picture.Show, { target: ghost, props: flight.picture.props });
  if (!drawn) {
    const copy = ghost.appendChild(origin.cloneNode(true) as HTMLElement);
    Object.assign(copy.style, { position: "static", width: "100%", height: `${start.height}px`, margin: "0" });
    for (const part of ghost.querySelectorAll("*"))
      ["data-spot", "data-card"].forEach((mark) => part.removeAttribute(mark));
  }
  const frames = route(ghost.getBoundingClientRect(), start, end, flight);
  if (flight.fade) frames.forEach((frame, step) => (frame.opacity = step < 2 ? 1 : 0));
  await run(ghost, frames, ms);
  if (drawn) unmount(drawn);
  ghost.remove();
}
