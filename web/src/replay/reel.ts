/** A replay's frames, as one audience sees them: a seat, or last the one who is shown all cards. */

import type { LogLine } from "../animation/animator.svelte";
import type { Replay, NewsItem } from "../protocol";
import { range } from "../shared/words";

type Change = [unknown] | { [key: string]: Change };

/** What doesn't change is shared with the old value. */
function changed(old: unknown, change: Change): unknown {
  if (Array.isArray(change)) return change[0];
  const copy = (Array.isArray(old) ? [...old] : { ...(old as object) }) as Record<string, unknown>;
  for (const [key, part] of Object.entries(change)) copy[key] = changed(copy[key], part);
  return copy;
}

export class Reel {
  readonly views: unknown[];
  /** The frames worth a pause: each comes just before something that this audience is told of. */
  readonly stops: number[];
  /** The whole game's log. */
  readonly lines: LogLine[];
  #news: NewsItem[][];

  constructor({ frames }: Replay, audience: number) {
    let view: unknown = null;
    this.views = frames.map(({ changes }) => (view = changed(view, changes[audience] as Change)));
    this.#news = frames.map(({ news }) => news[audience]);
    this.lines = this.#news.flat().map((told, key) => ({ ...told, key }));
    this.stops = range(frames.length).filter((frame) => this.#news[frame + 1]?.length !== 0);
  }

  /** What is told on the way from one frame to another. */
  news(from: number, to: number): NewsItem[] {
    return this.#news.slice(from + 1, to + 1).flat();
  }
}
