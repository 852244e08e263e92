import { named, oval } from "./drawing";

export interface Coat {
  skin: string;
  dark: string;
  tint: string;
  /** The shape that stands for the colour, about 16 across and centred on the origin. */
  emblem: string;
}

const coat = (skin: string, dark: string, tint: string, emblem: string): Coat => ({
  skin,
  dark,
  tint,
  emblem,
});

/** The emblems are a diamond, a heart, a drop, a clover, a bolt, a triangle and a cross. */
export const COATS: Record<string, Coat> = {
  purple: coat("#a780ea", "#5a35a3", "#eadffc", "M0-8.5L7 0 0 8.5-7 0z"),
  pink: coat("#fb9cc3", "#b02a66", "#ffe4ef", "M0 7.5C-13-1-5-11 0-4 5-11 13-1 0 7.5z"),
  blue: coat("#55aef2", "#175a9c", "#d9edfd", "M0-9Q6-1 6 2A6 6 0 0 1-6 2Q-6-1 0-9z"),
  green: coat(
    "#7ccb52",
    "#2b6b22",
    "#e2f5d0",

    `${oval(0, -4, 3.8)}${oval(-4.2, 2, 3.8)}${oval(4.2, 2, 3.8)}M0-3l-2 11.5h4z`,
  ),
  yellow: coat("#f9dc4c", "#7d6200", "#fdf6c6", "M3-9L-7 2h5.5L-3 9 7-2H1.5z"),
  orange: coat("#fa9d3c", "#9c4a05", "#ffe7cb", "M0-8L8 6H-8z"),
  red: coat("#ef6558", "#9e2018", "#fddad5", "M-4-7l4 4 4-4 3 3-4 4 4 4-3 3-4-4-4 4-3-3 4-4-4-4z"),
};

const PLAIN = coat("#b3bcb4", "#46524b", "#eceee9", oval(0, 0, 6));

export const coatOf = (colour: string) => named(COATS, colour) ?? PLAIN;
