<!--
@component A tadpole whose back gains a hand's spots. Each colour that is just right grows a leg, spots too many spill
onto the tail, and a toad loses the tail. With no `spots` the back is bare, and nothing is counted.
-->
<script lang="ts">
  import { range } from "../../../shared/words";
  import { BLACK, RED } from "./cards";

  let { spots, toad = false }: { spots?: { red: number; black: number }; toad?: boolean } = $props();

  const PLACES = 10;
  const SPILLS = 4;
  const counts = $derived(toad ? [PLACES, PLACES] : spots ? [spots.red, spots.black] : []);
  const queasy = $derived(counts.some((count) => count > PLACES));
</script>

{#snippet spot(x: number, y: number, black: number, order: number, there: boolean)}
  <g transform="translate({x} {y})">
    <g class={["spot", { there }]} style:transition-delay="{order * 25}ms">
      <circle r="6.5" fill={black ? BLACK : RED} />
      {#if !black}<circle r="2.2" fill="#ffe3dc" />{/if}
    </g>
  </g>
{/snippet}

<svg viewBox="0 -6 230 136" class={{ toad }} aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
  <g class="skin" stroke="#33291f" stroke-width="3">
    <g class="tail">
      <path d="M92 34C60 20 44 46 26 42 16 40 10 32 5 26 0 62 20 94 52 90 68 88 78 90 92 92z" fill="#d3e6a4" />
      <path d="M88 62C58 58 34 80 12 46" fill="none" stroke="#9dbb6a" stroke-width="4" />
      <g stroke="none">
        {#each counts as count, black (black)}
          {#each range(SPILLS) as extra (extra)}
            {@render spot(
              66 - extra * 14,
              48 + black * 27 + [0, 3, 5, -2][extra],
              black,
              extra,
              count > PLACES + extra,
            )}
          {/each}
        {/each}
      </g>
    </g>
    <circle class="brow" cx="207" cy="32" r="15" />
    <path class="brow" d="M86 36a7 7 0 1 1 12-10M108 20a7 7 0 1 1 14-4M134 14a6 6 0 1 1 12 0" />
    <path d="M76 62C76 28 104 12 142 12S222 34 222 64 186 110 144 110 76 94 76 62z" />
    <path d="M112 104Q180 108 219 76C210 98 180 108.5 144 108.5q-18 0-32-4.5z" fill="#fff8d6" stroke="none" />
    <g class={["leg", { there: counts[0] === PLACES }]}>
      <path d="M74 110q-14 4-6 10 20 4 38 8 9 3 8-3 14 5 12-3 12 0 4-6-14-8-34-7z" />
      <path d="M90 78C58 66 46 108 76 114c22 4 34-6 30-18" />
      <path d="M72 90h.1M80 100h.1M68 101h.1" stroke="#0002" stroke-width="6" />
    </g>
    <path
      class={["leg", { there: counts[1] === PLACES }]}
      d="M164 96q-4 16 4 28-10 8-4 10 5 1 10-3 4 7 10 0 16 4 10-4l-14-5q-3-12 2-24"
    />
    <g class="eye">
      <circle class="brow" cx="186" cy="44" r="19" />
      <circle cx="186" cy="44" r="13" fill="#fff" stroke-width="2.5" />
      <circle cx="189" cy={queasy ? 41 : 45} r={queasy ? 4 : 7} fill="#33291f" stroke="none" />
      {#if !queasy}<circle cx="187" cy="42" r="2.2" fill="#fff" stroke="none" />{/if}
    </g>
    <ellipse cx="180" cy="72" rx="8" ry="5" fill="#f0788a" opacity=".55" stroke="none" />
    {#if toad}
      <path d="M180 58q20 8 41-3c0 32-34 32-41 3z" fill="#7d2238" />
      <path d="M192 75q10-9 21-2-10 10-21 2z" fill="#ff8fa6" stroke="none" />
    {:else}
      <path d={queasy ? "M192 78q4-6 8-1t8-1 8-1" : "M192 70q12 11 26-2"} fill="none" />
    {/if}
  </g>
  {#each counts as count, black (black)}
    {#each range(PLACES) as place (place)}
      {const x = 99 + (place % 5) * 14.5}
      {const y = 34 + black * 34 + Math.floor(place / 5) * 15}
      <circle cx={x} cy={y} r="5.5" fill="#fff6" stroke={black ? BLACK : RED} stroke-width="1" opacity=".6" />
      {@render spot(x, y, black, place, place < count)}
    {/each}
  {/each}
</svg>

<style>
  svg {
    overflow: visible;
  }
  .skin {
    fill: #dcefb0;
    transition: fill 0.6s;
  }
  .toad .skin {
    fill: #cdd067;
  }
  .spot,
  .leg,
  .brow,
  .tail,
  .eye {
    transition:
      scale 0.45s cubic-bezier(0.3, 1.5, 0.6, 1),
      translate 0.45s;
  }
  .spot,
  .leg,
  .brow {
    transform-box: fill-box;
    transform-origin: center;
    scale: 0;
  }
  .leg {
    transform-origin: top;
  }
  .there,
  .toad .brow {
    scale: 1;
  }
  .tail {
    transform-origin: 92px 62px;
    animation: swim 0.5s 4 alternate ease-in-out;
  }
  .toad .tail {
    scale: 0;
  }
  .toad .eye {
    translate: 0 -23px;
  }
  .toad {
    rotate: -7deg;
    animation: leap 0.7s 0.2s ease-out;
  }
  @keyframes swim {
    to {
      rotate: 9deg;
    }
  }
  @keyframes leap {
    40% {
      translate: 0 -18%;
      rotate: -18deg;
    }
  }
</style>
