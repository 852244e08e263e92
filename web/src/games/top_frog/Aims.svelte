<!-- @component A tongue from each pawn to the space on which it is about to catch, if that is another space. -->
<script lang="ts">
  import { TONGUE } from "./art/drawing";
  import { middle } from "./geometry";
  import type { Scene } from "./types";

  let { view, catalogue }: Omit<Scene, "table"> = $props();

  const path = $derived(
    view.seats
      .filter(({ aim, space }) => aim !== null && aim !== space)
      .map(({ aim, space }) => [space, aim ?? space].map((end) => middle(catalogue, end)))
      .map(([from, to]) => `M${from[0]} ${from[1] - 0.1}L${to[0]} ${to[1] - 0.1}`)
      .join(""),
  );
</script>

{#if path}
  <svg class="aims" viewBox="0 0 {catalogue.columns} {catalogue.rows}" preserveAspectRatio="none" aria-hidden="true">
    <path d={path} stroke="var(--print)" style:--thick="10" />
    <path d={path} stroke={TONGUE} style:--thick="7" />
  </svg>
{/if}

<style>
  svg {
    position: absolute;
    inset: 0;
    z-index: 2;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  path {
    stroke-width: calc(var(--thick) * var(--u));
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }
</style>
