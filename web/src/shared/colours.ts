/** Each frog colour's skin, and the pale tint that goes behind dark text. */
export const COLOURS: Record<string, { skin: string; tint: string }> = {
  green: { skin: "#6cbf4b", tint: "#dcf2cb" },
  blue: { skin: "#58a8ee", tint: "#d3e9fc" },
  pink: { skin: "#f78fb8", tint: "#fddce9" },
  orange: { skin: "#f79a3e", tint: "#fde3c6" },
  purple: { skin: "#ab86e8", tint: "#e6dafb" },
  yellow: { skin: "#f3d03e", tint: "#fbf2bd" },
  red: { skin: "#ee6a5c", tint: "#fcd7d2" },
  teal: { skin: "#3fc6b7", tint: "#c9f1ec" },
  toad: { skin: "#a8a545", tint: "#efedc4" },
};
