<!-- @component The pond's cards, gnats, pawns and whirlpools. -->
<script lang="ts">
  import Frog from "../../shared/Frog.svelte";
  import { counted, listed } from "../../shared/words";
  import FrogCard from "./FrogCard.svelte";
  import Gnats from "./Gnats.svelte";
  import { frogName, spaceName, type Props } from "./types";

  interface Own {
    /** Spaces that stand for a move. */
    reachable: number[];
    aimed: number | null;
    ontap: (space: number) => void;
  }
  let { view, catalogue, table, reachable, aimed, ontap }: Pick<Props, "view" | "catalogue" | "table"> & Own = $props();

  /** Where on its card each pawn of a company stands. */
  const PERCHES = [
    [0.16, 0.45],
    [0.84, 0.45],
    [0.16, 0.8],
    [0.84, 0.8],
    [0.5, 0.8],
    [0.5, 0.45],
  ];

  const { rows, columns } = $derived(catalogue);
  const whirlpools = $derived([
    ...catalogue.whirlpool_rows.flatMap((row) => [0, 1].map((x) => [x, (row + 0.5) / rows])),
    ...catalogue.whirlpool_columns.flatMap((column) => [0, 1].map((y) => [(column + 0.5) / columns, y])),
  ]);
  const outward = (place: number) => (place === 0 ? -0.4 : place === 1 ? 0.4 : 0);
  const standing = (space: number) => view.seats.flatMap((seat, number) => (seat.space === space ? [number] : []));

  function label(space: number): string {
    const { card, gnats } = view.pond[space];
    const here = standing(space).map((seat) => table.seats[seat].name);
    const parts = [
      card === null ? "empty" : frogName(catalogue, card),
      gnats && counted(gnats, "gnat"),
      here.length && `with ${listed(here)}`,
    ];
    return `${spaceName(catalogue, space)}: ${parts.filter(Boolean).join("; ")}`;
  }
</script>

<div class="bank" role="group" aria-label="The pond" style:--columns={columns} style:--rows={rows}>
  <div class="pond">
    {#each whirlpools as [x, y] (`${x} ${y}`)}
      <svg
        class="whirlpool"
        viewBox="-12 -12 24 24"
        style:left="calc({x * 100}% + {outward(x)}rem)"
        style:top="calc({y * 100}% + {outward(y)}rem)"
        aria-hidden="true"
      >
        <circle r="12" fill="#0f3a3a" />
        <path d="M0 0a2 2 0 0 1 4 0 4.5 4.5 0 0 1-9 0 7 7 0 0 1 14 0 9 9 0 0 1-9 9" />
      </svg>
    {/each}
    {#each view.pond as { card, gnats }, space (space)}
      <button
        class={["space", { reachable: reachable.includes(space), playable: aimed === space }]}
        aria-label={label(space)}
        onclick={() => ontap(space)}
      >
        {#key card}
          {#if card !== null}<span class="arriving"><FrogCard {catalogue} {card} /></span>{/if}
        {/key}
        {#if gnats}<span class="gnats"><Gnats count={gnats} /></span>{/if}
      </button>
    {/each}
    {#each view.seats as { space }, seat (seat)}
      {const [across, down] = $derived(PERCHES[standing(space).indexOf(seat)])}
      <span
        class={["pawn", { own: seat === view.seat }]}
        style:left="{(((space % columns) + across) / columns) * 100}%"
        style:top="{((Math.floor(space / columns) + down) / rows) * 100}%"
      >
        <Frog colour={table.seats[seat].frog} size="100%" />
      </span>
    {/each}
  </div>
</div>

<style>
  .bank {
    --shape: 1.25;
    /* As wide as fits, in both directions. */
    width: min(100%, var(--pond-height) * var(--shape) * var(--columns) / var(--rows), var(--columns) * 13rem);
    margin: 0 auto;
    padding: 1.05rem;
    border-radius: 1.4rem;
    background: #56b7b455;
  }
  .pond {
    position: relative;
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.45rem;
  }
  .space {
    position: relative;
    aspect-ratio: var(--shape);
    border-radius: 0.6rem;
    background: #06282833;
  }
  .reachable:not(.playable, :focus-visible) {
    outline: 2px dashed var(--gold);
    outline-offset: 1px;
  }
  .arriving {
    display: block;
    animation: pop 0.5s;
  }
  .gnats {
    position: absolute;
    top: -0.35rem;
    left: 50%;
    translate: -50%;
    font-size: 0.8rem;
  }
  .whirlpool {
    position: absolute;
    width: 1.7rem;
    translate: -50% -50%;
    fill: none;
    stroke: #bfe9dc;
    stroke-width: 1.6;
    stroke-linecap: round;
    animation: whirl 6s linear infinite;
  }
  .whirlpool circle {
    stroke-width: 0;
  }
  .pawn {
    position: absolute;
    display: grid;
    place-items: center;
    width: min(30% / var(--columns), 2.4rem);
    aspect-ratio: 1;
    padding: 2px;
    border: 2px solid #fff;
    border-radius: 50%;
    background: var(--print);
    box-shadow: var(--shadow);
    translate: -50% -50%;
    pointer-events: none;
    transition:
      left 0.5s,
      top 0.5s;
  }
  .own {
    z-index: 1;
    border-color: var(--print);
    background: var(--gold);
    scale: 1.15;
  }
  @keyframes whirl {
    to {
      rotate: -360deg;
    }
  }
</style>
