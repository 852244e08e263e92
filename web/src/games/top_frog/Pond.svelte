<!-- @component The pond: its cards, gnats, pawns and whirlpools, and where a move would lead. It fits its parent. -->
<script lang="ts">
  import { phrase, t } from "../../i18n/language.svelte";
  import type { TopFrogMove } from "../../protocol";
  import { pointedAt } from "../../shared/board";
  import { enlarge, enlarges } from "../../shared/enlarge.svelte";
  import type { Acting } from "./acting.svelte";
  import Aims from "./Aims.svelte";
  import Banks from "./Banks.svelte";
  import { cardCloseUp } from "./closeUps";
  import Count from "./Count.svelte";
  import { target } from "./explain";
  import FrogCard from "./FrogCard.svelte";
  import { frogName, playName } from "./names";
  import Pawns from "./Pawns.svelte";
  import { answerFor } from "./questions";
  import Route from "./Route.svelte";
  import type { Selection } from "./selection.svelte";
  import type { Scene } from "./types";

  type Own = { moves: TopFrogMove[]; selection: Selection; acting: Acting };
  let { view, catalogue, table, moves, selection, acting }: Scene & Own = $props();

  const shown = $derived(selection.shown);
  const aimed = $derived(shown?.verb === "space" ? shown.card : target({ view }, shown));

  /** With the card that is chosen already if it gets there, and else with the fewest cards. */
  function wayTo(space: number): TopFrogMove | undefined {
    const cost = (move: TopFrogMove) => move.bonuses.length - (move.card === shown?.card ? 0.5 : 0);
    return moves.filter((move) => target({ view }, move) === space).sort((a, b) => cost(a) - cost(b))[0];
  }

  function closeUp(space: number) {
    const { card } = view.pond[space];
    return card === null ? null : cardCloseUp(catalogue, "frogs", card);
  }

  function label(space: number, way: TopFrogMove | undefined, answer: TopFrogMove | undefined): string {
    const { card, gnats } = view.pond[space];
    const here = view.seats.flatMap((player, seat) => (player.space === space ? [table.seats[seat].name] : []));
    const aiming = view.seats.flatMap((player, seat) => (player.aim === space ? [table.seats[seat].name] : []));
    const facts = [
      card === null ? phrase("top_frog_board-space-empty") : frogName(catalogue, card),
      gnats > 0 && phrase("top_frog-gnats", { gnats }),
      here.length > 0 && phrase("top_frog_board-space-pawns", { names: here }),
      aiming.length > 0 && phrase("top_frog_board-space-aimed-at", { names: aiming }),
      way && phrase("top_frog_board-space-play", { play: playName(catalogue, way) }),
      answer && phrase("top_frog_board-space-answer"),
    ];
    return t("top_frog_board-space", { space: catalogue.spaces[space], facts: facts.filter(Boolean) });
  }
</script>

<div class="pond" role="group" aria-label={t("top_frog_board-pond")}>
  <Banks {catalogue} />
  {#each view.pond as { card, gnats }, space (space)}
    {const way = $derived(space === aimed ? undefined : wayTo(space))}
    {const answer = $derived(answerFor(moves, "space", space))}
    {const inReach = $derived(space !== aimed && !!shown?.catches_on.includes(space))}
    <button
      class={["space", { reachable: way ?? answer, answer, inReach, squandered: space === acting.squandered }]}
      aria-pressed={answer && space === aimed}
      data-spot="space {space}"
      data-focus-first={answer && ""}
      data-suggested={pointedAt(!!answer && answer === selection.suggested && space !== aimed)}
      onclick={() => (answer ? selection.answer(answer) : way ? selection.choose(way) : enlarge(closeUp(space)))}
      {@attach enlarges(() => closeUp(space))}
    >
      <span class="unseen">{label(space, way, answer)}</span>
      <span class={["place", { playable: space === aimed }]}></span>
      {#if card !== null}<span class="card" data-spot="card {space}">
          <FrogCard {catalogue} {card} worded={!table.bigScreen} />
        </span>{/if}
      <span class={["gnats", { some: gnats }]} data-spot="gnats {space}" aria-hidden="true">
        {#if gnats}<Count count={gnats} of="gnat" />{/if}
      </span>
    </button>
  {/each}
  {#if shown?.direction && view.seat !== null}
    {const { direction, lands_on: end, whirlpool } = $derived(shown)}
    <Route {view} {catalogue} {table} seat={view.seat} direction={direction ?? "north"} {end} {whirlpool} />
  {/if}
  <Aims {view} {catalogue} />
  <Pawns {view} {catalogue} {table} {acting} />
</div>

<style>
  .pond {
    /* The cards are as large as fits, within a range of shapes. */
    --most-across: calc((100cqw - 2 * var(--margin)) / var(--columns));
    --most-down: calc((100cqh - 2 * var(--margin)) / var(--rows));
    --across: min(var(--most-across), max(1.6 * var(--most-down), 7.5 * var(--small)));
    --down: min(var(--most-down), max(1.35 * var(--most-across), 7.2 * var(--small)));
    --inset: calc(1.5 * var(--u));
    --corner: min(0.12 * min(var(--across), var(--down)), 1rem);
    /* As on a card. A low card has its colour's mark beside the weight, and any other has it below. */
    --badge: max(1.5 * var(--small), 0.19 * min(var(--across), var(--down)));
    --if-low: clamp(0px, (4 * var(--small) + 2 * var(--inset) - var(--down)) * 1000, var(--badge));
    --marks: calc(var(--badge) + var(--if-low));
    --pawn: max(1.7 * var(--small), 0.27 * min(var(--across), var(--down)));
    position: relative;
    display: grid;
    grid-template: repeat(var(--rows), var(--down)) / repeat(var(--columns), var(--across));
  }
  .space {
    position: relative;
    min-width: 0;
    border-radius: var(--corner);
  }
  .place,
  .card {
    position: absolute;
    inset: var(--inset);
  }
  .place {
    border-radius: var(--corner);
    background: var(--hollow);
  }
  .reachable .place:not(.playable) {
    box-shadow: 0 0 0 calc(2 * var(--u)) var(--gold);
  }
  .space.inReach .place {
    box-shadow: 0 0 0 calc(3 * var(--u)) #ff7f9c;
  }
  /* While a card asks for a space, those that it can't have stand back. */
  .pond:has(.answer) .space:not(.answer) .card {
    filter: saturate(0.3) brightness(0.82);
  }
  .space:is(:focus-visible, :has(.playable)) {
    z-index: 1;
  }
  .squandered {
    animation: tug 0.12s 6 alternate;
  }
  .gnats {
    position: absolute;
    top: calc(var(--badge) + 2 * var(--inset) - 1.35 * var(--if-low));
    right: var(--if-low);
    z-index: 2;
    min-width: 1em;
    min-height: 1em;
    color: var(--print);
    font-size: calc(var(--badge) / 1.5);
    line-height: 0;
  }
  .some {
    padding: 0 0.2em 0 0;
    border: 1px solid;
    border-radius: 1em;
    background: #bfe6f5;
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
