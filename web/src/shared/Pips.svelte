<!-- @component So many of so many: lives, or Toad-kens. -->
<script lang="ts">
  import { range } from "./words";

  let { have, of, kind, label }: { have: number; of: number; kind: "heart" | "coin"; label: string } = $props();

  const SHAPES = {
    heart: "M10 18C-3 9 3-2 10 5c7-7 13 4 0 13z",
    coin: "M2 16L1 5l5 4 4-7 4 7 5-4-1 11z",
  };
</script>

<span role="img" aria-label="{have} of {of} {label}">
  {#each range(of) as pip (pip)}
    <svg viewBox="0 0 20 20" class={[kind, { spent: pip >= have }]}><path d={SHAPES[kind]} /></svg>
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 1px;
  }
  svg {
    width: 1.15em;
    stroke: currentColor;
    stroke-width: 1.3;
    stroke-linejoin: round;
    transition: fill 0.6s;
  }
  .heart {
    fill: #ff7d8e;
  }
  .coin {
    fill: var(--gold);
  }
  .spent {
    fill: transparent;
    opacity: 0.6;
  }
</style>
