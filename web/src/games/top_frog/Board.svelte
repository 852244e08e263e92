<script lang="ts">
  import { others } from "../../shared/board";
  import Dialog from "../../shared/Dialog.svelte";
  import { stepByItself } from "../../shared/forced.svelte";
  import Prompt from "../../shared/Prompt.svelte";
  import Decision from "./Decision.svelte";
  import Details from "./Details.svelte";
  import Hand from "./Hand.svelte";
  import Player from "./Player.svelte";
  import Pond from "./Pond.svelte";
  import { Selection } from "./selection.svelte";
  import Shore from "./Shore.svelte";
  import { spaceName, type CardRef, type Props } from "./types";

  let { view, moves, history, catalogue, table }: Props = $props();

  const selection = new Selection(
    () => moves,
    () => view.round * view.seats.length + (view.seat ?? 0),
  );
  // Only a step that everyone can see is forced: a lone card in hand still waits, as a free choice would.
  stepByItself(
    () => table,
    () => (view.phase === "decide" && moves.length === 1 ? moves[0].action : null),
    () => 1500,
  );

  let enlarged: { title: string; cards: CardRef[] } | null = $state(null);
  const show = (title: string, cards: CardRef[]) => (enlarged = { title, cards });

  const plays = $derived(history.map(({ event }) => event).findLast((event) => event.type === "revealed")?.plays);

  /** The space that a selection is about: where a leap lands, or where a Catch is made. */
  function target(move: (typeof moves)[number] | undefined): number | null {
    if (move?.verb !== "select" || view.seat === null) return null;
    return catalogue.actions[move.card ?? 0].kind === "catch" ? view.seats[view.seat].space : move.lands_on;
  }
  const aimed = $derived(target(selection.move));
  const reachable = $derived(moves.map(target).filter((space) => space !== null));

  /** The first tap on a space within reach chooses the simplest move for it. Any other tap enlarges its card. */
  function tap(space: number) {
    const [move] = moves.filter((move) => target(move) === space).sort((a, b) => a.bonuses.length - b.bonuses.length);
    const card = view.pond[space].card;
    if (move && space !== aimed) selection.choose(move);
    else if (card !== null) show(`Space ${spaceName(catalogue, space)}`, [{ list: "frogs", card }]);
  }
</script>

<div class="board">
  <div class="play">
    <Shore {view} {catalogue} {show} />
    <Pond {view} {catalogue} {table} {reachable} {aimed} ontap={tap} />
    <div class="controls">
      {#if view.seat === null}
        <Prompt {table} text={null} />
      {:else if moves.length && (view.phase === "keep_pad" || view.phase === "decide")}
        <Decision {view} {moves} {catalogue} {table} seat={view.seat} />
      {:else}
        <Hand {view} {moves} {catalogue} {table} seat={view.seat} {selection} />
      {/if}
    </div>
  </div>
  <div class="players">
    {#each [...(view.seat === null ? [] : [view.seat]), ...others(view.seat, view.seats.length)] as seat (seat)}
      <Player {view} {catalogue} {table} {seat} played={plays?.[seat]} {show} />
    {/each}
  </div>
</div>

{#if enlarged}
  <Dialog title={enlarged.title} onclose={() => (enlarged = null)}>
    <Details {catalogue} cards={enlarged.cards} />
  </Dialog>
{/if}

<style>
  .board {
    --pond-height: max(13rem, 100dvh - 22rem);
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8rem;
  }
  .play,
  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.5rem;
  }
  .controls {
    gap: 0.3rem;
    font-size: 0.92rem;
  }
  .players {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9.6rem, 1fr));
    align-content: start;
    gap: 0.4rem;
  }
  .players > :global(:first-child) {
    grid-column: 1 / -1;
  }
  @container (width > 54rem) {
    .board {
      grid-template-columns: minmax(0, 1fr) 21rem;
    }
  }
</style>
