import { coats, own, plain, wild } from "$art/colours.json";
import { drawn, named, spelt } from "./drawing";

export { cards as CARD_COATS } from "$art/colours.json";

export interface Coat {
  skin: string;
  dark: string;
  tint: string;
  /** The shape that stands for the colour, about 16 across and centred on the origin. */
  emblem: string;
}

export const COATS: Record<string, Coat> = coats;
/** What fills a wild frog's emblem. */
export const RAINBOW = drawn(wild.stripes);

const channel = (colour: string, at: number) => parseInt(colour.slice(at, at + 2), 16);

/** A hue, moved part of the way towards another. */
function mixed(hue: string, [other, share]: (string | number)[]): string {
  const mix = (at: number) => Math.floor(channel(hue, at) * (1 - +share) + channel(other as string, at) * +share);
  return "#" + [1, 3, 5].map((at) => mix(at).toString(16).padStart(2, "0")).join("");
}

/** As WCAG defines it. */
function luminance(hue: string): number {
  const linear = (part: number) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  return [0.2126, 0.7152, 0.0722].reduce((sum, share, n) => sum + share * linear(channel(hue, 1 + 2 * n) / 255), 0);
}

/** A dark hue is made paler, until ink can be read on it. */
function pale(hue: string): string {
  return luminance(hue) < own.darkest ? pale(mixed(hue, own.paler)) : hue;
}

/** `hues` are the catalogue's. Each of a set's own colours has an emblem of its own. */
export function coatOf(colour: string, hues: Record<string, string> = {}): Coat {
  const skin = named(hues, colour);
  const ours = colour === "wild" ? wild : named(COATS, colour);
  const coat = skin
    ? {
        skin: pale(skin),
        dark: mixed(skin, own.dark),
        tint: mixed(skin, own.tint),
        emblem: ours?.emblem ?? own.emblems[Object.keys(hues).indexOf(colour)],
      }
    : (ours ?? plain);
  return { ...coat, emblem: spelt(coat.emblem) };
}
