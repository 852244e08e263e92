<!-- @component The pond: its cards, gnats, pawns and whirlpools, and where a move would lead. It fits its parent. -->
<script lang="ts">
  import type { TopFrogMove } from "../../protocol";
  import { enlarge, enlarges } from "../../shared/enlarge.svelte";
  import { counted, listed } from "../../shared/words";
  import type { Acting } from "./acting.svelte";
  import Icon from "./art/Icon.svelte";
  import { actionDrawing, ARROW } from "./art/icons";
  import Banks from "./Banks.svelte";
  import { cardCloseUp } from "./closeUps";
  import Count from "./Count.svelte";
  import FrogCard from "./FrogCard.svelte";
  import { frogName, playName } from "./names";
  import Pawns from "./Pawns.svelte";
  import Route from "./Route.svelte";
  import type { Selection } from "./selection.svelte";
  import type { Scene } from "./types";

  type Own = { moves: TopFrogMove[]; selection: Selection; acting: Acting };
  let { view, catalogue, table, moves, selection, acting }: Scene & Own = $props();

  /** The space that a selection is about: where a leap lands, or where a Catch is made. */
  function target(move: TopFrogMove | undefined): number | null {
    if (move?.verb !== "select" || view.seat === null) return null;
    return catalogue.actions[move.card ?? 0].kind === "catch" ? view.seats[view.seat].space : move.lands_on;
  }
  const shown = $derived(selection.shown);
  const aimed = $derived(target(shown));

  /** With the card that is chosen already if it gets there, and else with the fewest cards. */
  function wayTo(space: number): TopFrogMove | undefined {
    const cost = (move: TopFrogMove) => move.bonuses.length - (move.card === shown?.card ? 0.5 : 0);
    return moves.filter((move) => target(move) === space).sort((a, b) => cost(a) - cost(b))[0];
  }

  function closeUp(space: number) {
    const { card } = view.pond[space];
    return card === null ? null : cardCloseUp(catalogue, "frogs", card);
  }

  function label(space: number, way: TopFrogMove | undefined): string {
    const { card, gnats } = view.pond[space];
    const here = view.seats.flatMap((player, seat) => (player.space === space ? [table.seats[seat].name] : []));
    const parts = [
      card === null ? "empty" : frogName(catalogue, card),
      gnats && counted(gnats, "gnat"),
      here.length && `with ${listed(here)}`,
      way && `choose ${playName(catalogue, way)}`,
    ];
    return `${catalogue.spaces[space]}: ${parts.filter(Boolean).join("; ")}`;
  }
</script>

<div class="pond" role="group" aria-label="The pond">
  <Banks {catalogue} />
  {#each view.pond as { card, gnats }, space (space)}
    {const way = $derived(space === aimed ? undefined : wayTo(space))}
    <button
      class={["space", { reachable: way, playable: space === aimed, squandered: space === acting.squandered }]}
      data-spot="space {space}"
      onclick={() => (way ? selection.choose(way) : enlarge(closeUp(space)))}
      {@attach enlarges(() => closeUp(space))}
    >
      <span class="unseen">{label(space, way)}</span>
      {#if card !== null}<span class="card" data-spot="card {space}"><FrogCard {catalogue} {card} /></span>{/if}
      <span class={["gnats", { some: gnats }]} data-spot="gnats {space}" aria-hidden="true">
        {#if gnats}<Count count={gnats} of="gnat" />{/if}
      </span>
      {#if way}
        <span class="way">
          <Icon
            drawing={way.direction ? ARROW : actionDrawing(catalogue.actions[way.card ?? 0])}
            facing={way.direction}
            line={3}
          />
        </span>
      {/if}
    </button>
  {/each}
  {#if shown?.direction && view.seat !== null}
    {const { direction, lands_on: end, whirlpool } = $derived(shown)}
    <Route {view} {catalogue} {table} seat={view.seat} direction={direction ?? "north"} {end} {whirlpool} />
  {/if}
  <Pawns {view} {catalogue} {table} {acting} />
</div>

<style>
  .pond {
    /* The cards are as large as fits, within a range of shapes. */
    --across: calc((100cqw - 2 * var(--margin)) / var(--columns));
    --down: calc((100cqh - 2 * var(--margin)) / var(--rows));
    --pawn: clamp(20px, 0.37 * min(var(--across), var(--down)), 20px + 13 * var(--u));
    --corner: calc(8 * var(--u));
    position: relative;
    display: grid;
    grid-template:
      repeat(var(--rows), min(var(--down), 1.25 * var(--across))) /
      repeat(var(--columns), min(var(--across), 1.4 * var(--down)));
  }
  .space {
    position: relative;
    min-width: 0;
    margin: calc(2.5 * var(--u));
    border-radius: var(--corner);
    background: var(--hollow);
  }
  .card {
    position: absolute;
    inset: 0;
  }
  .reachable {
    box-shadow: 0 0 0 calc(2 * var(--u)) var(--gold);
  }

  .space:focus-visible {
    z-index: 1;
  }
  .squandered {
    animation: tug 0.12s 6 alternate;
  }
  .gnats,
  .way {
    position: absolute;
    z-index: 1;
  }
  .gnats {
    top: 30%;
    right: calc(-2 * var(--u));
    min-width: 1em;
    min-height: 1em;
    color: var(--print);
    font-size: calc(12 * var(--u));
    line-height: 0;
  }
  .some {
    padding: 0.05em 0.3em 0.05em 0.1em;
    border: 1.5px solid;
    border-radius: 1em;
    background: #bfe6f5;
  }
  .way {
    right: calc(-4 * var(--u));
    top: 57%;
    width: calc(var(--pawn) * 0.74);
    padding: calc(1.5 * var(--u));
    border: 1.5px solid var(--print);
    border-radius: 50%;
    background: var(--gold);
    animation: pop 0.25s;
  }
  /* Large cards print their power, so what stands on them keeps to the picture. */
  @container (width > 560px) {
    .pond {
      --lift: calc(min(var(--across), var(--down)) * 0.12);
    }
    .gnats {
      top: 26%;
    }
    .way {
      top: 49%;
    }
  }
  @keyframes tug {
    from {
      rotate: -4deg;
    }
    to {
      rotate: 4deg;
    }
  }
</style>
