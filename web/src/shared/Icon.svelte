<!-- @component A line icon in the text's colour. The control round it carries the name. -->
<script lang="ts" module>
  const ICONS = {
    back: "M15 5l-7 7 7 7",
    bell: "M4 17h16c-2-2-2-4-2-7a6 6 0 0 0-12 0c0 3 0 5-2 7zM10 21h4",
    book: "M12 6.5C10 4.5 6 4.5 3 5v13c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5V5c-3-.5-7-.5-9 1.5v13",
    bot: "M7 8h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-5a3 3 0 0 1 3-3zM12 8V4M9 12.5v1.5M15 12.5v1.5",
    chat: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z",
    check: "M5 13l5 5 9-11",
    clock: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 7v5l3 2",
    close: "M6 6l12 12M18 6L6 18",
    copy: "M9 9h11v11H9zM5 15H4V4h11v1",
    expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    eye: "M2 12q10-13 20 0q-10 13-20 0zM9.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
    globe: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0h18M12 3c-5.5 5-5.5 13 0 18 5.5-5 5.5-13 0-18",
    hand: "M10 4h10v15H10zM10 6L3 8l3.5 12.5L12 19",
    hide: "M2 12q10-13 20 0q-10 13-20 0zM4 4l16 16",
    hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
    home: "M3 12l9-8 9 8M6 10v10h12V10",
    learn: "M2 9l10-5 10 5-10 5zM6 11.5V17q6 4 12 0v-5.5",
    log: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
    menu: "M4 6h16M4 12h16M4 18h16",
    minus: "M5 12h14",
    muted: "M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6",
    next: "M9 5l7 7-7 7",
    open: "M12 15V4M7 9l5-5 5 5M4 16v4h16v-4",
    pause: "M8 5v14M16 5v14",
    people: "M5.5 8a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M2 20c0-7 14-7 14 0M16 5a3.3 3.3 0 0 1 0 6.3M19 15q3 1.5 3 5",
    phone: "M8 3h8a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM11 17.5h2",
    play: "M7 4l13 8-13 8z",
    plus: "M12 5v14M5 12h14",
    again: "M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 3.5v5h-5",
    save: "M12 4v11M7 10l5 5 5-5M4 16v4h16v-4",
    screen: "M3 5h18v12H3zM8 21h8M12 17v4",
    sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
    sound: "M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6M19 6q4.5 6 0 12",
    undo: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-3",
    zoom: "M3 10a7 7 0 1 0 14 0a7 7 0 1 0-14 0M15 15l6 6M7 10h6M10 7v6",
  };
  export type IconName = keyof typeof ICONS;
</script>

<script lang="ts">
  let { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true" fill={name === "play" ? "currentColor" : "none"}>
  <path d={ICONS[name]} />
</svg>

<style>
  svg {
    flex: none;
    width: var(--icon, 1.3em);
    stroke: currentColor;
    stroke-width: 2.3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
