<!-- @component The King in his robes, from x = -100 to 100 and y = 0 to 200, for use inside an svg. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import KingFace from "./KingFace.svelte";

  let { mood = "smug", gaze }: ComponentProps<typeof KingFace> = $props();

  const armsUp = $derived(mood === "roar" || mood === "laughing" || mood === "puzzled");
</script>

<g stroke="#33291f" stroke-width="3" stroke-linecap="round" stroke-linejoin="round" fill="#9fb548">
  <path d="M-54 100C-82 122-94 158-92 184Q0 196 92 184C94 158 82 122 54 100z" fill="#c8374b" />
  {#each [-1, 1] as side (side)}
    <g transform="scale({side} 1)">
      <ellipse cx="58" cy="168" rx="25" ry="21" transform="rotate(-25 58 168)" />
      <path d="M66 160h.1M72 169h.1M63 171h.1" stroke="#7b9132" stroke-width="5" />
    </g>
  {/each}
  <ellipse cy="150" rx="56" ry="43" />
  <ellipse cy="158" rx="41" ry="32" fill="#fdeeb5" stroke="none" />
  <path d="M-4 174q4 4 8 0" fill="none" stroke="#c4a95a" />
  {#each [-1, 1] as side (side)}
    {const arm = $derived(armsUp ? "M54 136Q78 138 84 118" : "M54 134Q58 156 36 158")}
    <g transform="scale({side} 1)">
      <path d="M38 193q2-13 18-12 18-3 31 5 3 5-6 5 3 7-7 6-5 0-9-2-8 5-13 0-10 4-14-2z" />
      <path d={arm} fill="none" stroke-width="17" />
      <g transform={armsUp ? "translate(85 115) rotate(100)" : "translate(34 158)"}>
        <path d="M2-7Q-9-14-10-7L-6-4Q-16-3-14 2L-6 3Q-12 9-6 11L3 7" stroke-width="2.5" />
      </g>
      <path d={arm} fill="none" stroke="#9fb548" stroke-width="11" />
      <path d="M0 120L62 104q15 6 8 19 0 12-14 11-5 11-18 6-8 9-19 3-10 5-19-4z" fill="#fffdf2" />
      <path d="M60 121v4M43 128v4M24 132v4" stroke-width="3.5" />
    </g>
  {/each}
  <circle cy="139" r="8" fill="#ffcf4a" />
</g>
<KingFace {mood} {gaze} />
