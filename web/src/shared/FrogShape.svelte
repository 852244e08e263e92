<!-- @component A sitting frog in a 100 by 100 box, for use inside an svg. Each colour has markings of its own. -->
<script lang="ts" module>
  export type Mood = "happy" | "sad" | "asleep" | "shouting";
</script>

<script lang="ts">
  import { COLOURS } from "./colours";

  /** `girth` runs from 0, the slimmest, to 1. */
  let { colour, mood = "happy", girth = 0.5 }: { colour: string; mood?: Mood; girth?: number } = $props();

  const MARKINGS: Record<string, string> = {
    blue: "M41 37q4.5-4 9 0t9 0",
    pink: "M50 40l-4-4a2.5 2.5 0 0 1 4-2a2.5 2.5 0 0 1 4 2z",
    orange: "M45 32v7M50 31v9M55 32v7",
    purple: "M50 31l4 5-4 5-4-5z",
    yellow: "M43 39l4-6 5 6 5-6",
    red: "M46 32l8 8M54 32l-8 8",
    teal: "M46 36a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
    toad: "M22 46h.1M79 46h.1M46 38h.1M54 40h.1",
  };
  const { skin, tint } = $derived(COLOURS[colour] ?? COLOURS.green);
  const wide = $derived(22 + girth * 16);
</script>

<g stroke="#33291f" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round" fill={skin}>
  {#each [-1, 1] as side (side)}
    <ellipse cx={50 + side * (wide - 1)} cy="79" rx="11" ry="13" />
    <circle cx={50 + side * 18} cy="26" r="14" />
  {/each}
  <ellipse cx="50" cy="70" rx={wide} ry="23" />
  <ellipse cx="50" cy="78" rx={wide - 9} ry="13" fill={tint} stroke="none" />
  <ellipse cx="50" cy="48" rx={31 + girth * 7} ry="21" />
  {#each [-1, 1] as side (side)}
    <circle cx={50 + side * 18} cy="26" r="12.7" stroke="none" />
    {#if mood === "asleep"}
      <path d="M{43 + side * 18} 26q7 7 14 0" fill="none" />
    {:else}
      <circle cx={50 + side * 18} cy="26" r="9" fill="#fff" stroke="none" />
      <circle cx={50 + side * 16.5} cy="27" r="5" fill="#33291f" stroke="none" />
      <circle cx={48.5 + side * 16.5} cy="25" r="1.6" fill="#fff" stroke="none" />
    {/if}
    <ellipse cx={50 + side * 24} cy="53" rx="5" ry="3.2" fill="#e2485f" opacity="0.35" stroke="none" />
    <path d="M{40 + side * 17} 95q0-9 10-9t10 9q-3.3-3-6.6 0-3.4-3-6.8 0-3.3-3-6.6 0z" />
  {/each}
  <path d={MARKINGS[colour] ?? ""} fill="none" opacity="0.55" stroke-width={colour === "toad" ? 5 : 2.5} />
  {#if mood === "shouting"}
    <path d="M33 48h34q-2 16-17 16t-17-16z" fill="#7d2231" />
  {:else}
    <path d={mood === "sad" ? "M39 57q11-8 22 0" : "M34 49q16 14 32 0"} fill="none" />
  {/if}
</g>
