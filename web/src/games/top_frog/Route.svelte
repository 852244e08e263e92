<!-- @component The way that a chosen leap would go, ending in a shadow of the pawn or in a cross at the bank. -->
<script lang="ts">
  import { RED, type Drawing } from "./art/drawing";
  import Icon from "./art/Icon.svelte";
  import { bank, middle, opposite, placed, type Direction, type Point } from "./geometry";
  import Pawn from "./Pawn.svelte";
  import type { Scene } from "./types";

  interface Leap {
    seat: number;
    direction: Direction;
    /** Null if it is blocked. */
    end: number | null;
    whirlpool: boolean;
  }
  let { view, catalogue, table, seat, direction, end, whirlpool }: Scene & Leap = $props();

  const CROSS: Drawing = [["M10 3l10 10L30 3l7 7-10 10 10 10-7 7-10-10-10 10-7-7 10-10L3 10z", RED]];

  const start = $derived(view.seats[seat].space);
  const edge = $derived(bank(catalogue, start, direction));
  const goal = $derived(end === null ? edge : middle(catalogue, end));
  const legs: Point[][] = $derived(
    whirlpool
      ? [
          [middle(catalogue, start), edge],
          [bank(catalogue, end ?? start, opposite(direction)), goal],
        ]
      : [[middle(catalogue, start), goal]],
  );
  /** It runs through the cards' pictures, above their powers. */
  const path = $derived(legs.map(([from, to]) => `M${from[0]} ${from[1] - 0.1}L${to[0]} ${to[1] - 0.1}`).join(""));
</script>

<svg class="route" viewBox="0 0 {catalogue.columns} {catalogue.rows}" preserveAspectRatio="none" aria-hidden="true">
  <path d={path} stroke="var(--print)" style:--thick="6" />
  <path d={path} stroke="var(--gold)" style:--thick="4" />
</svg>
<span class={end === null ? "blocked" : "landing"} style={placed(catalogue, goal)}>
  {#if end === null}<Icon drawing={CROSS} line={3} />{:else}<Pawn {table} {seat} />{/if}
</span>

<style>
  svg,
  span {
    position: absolute;
    pointer-events: none;
  }
  svg {
    inset: 0;
    z-index: 2;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  path {
    stroke-width: calc(var(--thick) * var(--u));
    stroke-dasharray: 0 calc(10 * var(--u));
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }
  span {
    z-index: 2;
    width: var(--pawn);
    translate: -50% -50%;
    animation: pop 0.2s;
  }
  .landing {
    margin-top: calc(-0.1 * var(--down));
    opacity: 0.8;
  }
</style>
