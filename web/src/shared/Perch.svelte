<!-- @component A lily pad as wide as its parent, with a frog on it if a colour is given. -->
<script lang="ts">
  import FrogShape, { type Mood } from "./FrogShape.svelte";

  let { colour, mood, crowned = false }: { colour?: string; mood?: Mood; crowned?: boolean } = $props();
</script>

<svg viewBox={crowned ? "-15 -16 130 130" : "-15 6 130 108"} aria-hidden="true">
  <g stroke="var(--print)" stroke-width="2.5" stroke-linejoin="round">
    <path d="M84 96l16 9c7-3 12-8 12-14 0-12-28-21-62-21s-62 9-62 21 28 21 62 21c14 0 27-2 37-4z" fill="#4fa85a" />
    <path d="M2 92q4 7 20 10" fill="none" stroke="var(--leaf)" stroke-linecap="round" />
  </g>
  {#if colour}
    <g class="sitter">
      <FrogShape {colour} {mood} />
      {#if crowned}
        <path class="crown" d="M35 16L30-9l12 10 8-14 8 14 12-10-5 25q-15 4-30 0z" />
        <circle cx="50" cy="9" r="3" fill="var(--coral)" />
      {/if}
    </g>
  {/if}
</svg>

<style>
  svg {
    width: 100%;
    overflow: visible;
  }
  .sitter {
    animation: var(--sitter, none);
  }
  .crown {
    fill: var(--gold);
    stroke: var(--print);
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
</style>
