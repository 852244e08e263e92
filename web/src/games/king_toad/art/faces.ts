/** How each kind of card is coloured. A card is "1" to "4", or "K". */

export const NUMBERS = ["1", "2", "3", "4"];
export const FACES = [...NUMBERS, "K"];

/** The strong colour behind a numeral, and the pale one behind its creatures. */
export const PAINT: Record<string, { strong: string; pale: string }> = {
  1: { strong: "#3d97e8", pale: "#d5ecff" },
  2: { strong: "#2fa866", pale: "#d6f5dc" },
  3: { strong: "#ee6ba3", pale: "#ffe1ee" },
  4: { strong: "#f6a821", pale: "#fff2c4" },
  K: { strong: "#6b3fb0", pale: "#8a5fd0" },
};
