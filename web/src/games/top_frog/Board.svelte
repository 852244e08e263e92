<script lang="ts">
  import { others } from "../../shared/board";
  import { stepByItself } from "../../shared/forced.svelte";
  import Prompt from "../../shared/Prompt.svelte";
  import { playEvents } from "../../animation/beat";
  import { Acting } from "./acting.svelte";
  import Reeds from "./art/Reeds.svelte";
  import FrogChoice from "./FrogChoice.svelte";
  import Hand from "./Hand.svelte";
  import HatChoice from "./HatChoice.svelte";
  import Mine from "./Mine.svelte";
  import PadChoice from "./PadChoice.svelte";
  import Pond from "./Pond.svelte";
  import Rival from "./Rival.svelte";
  import Selecting from "./Selecting.svelte";
  import { Selection } from "./selection.svelte";
  import Shore from "./Shore.svelte";
  import Steps from "./Steps.svelte";
  import type { Props } from "./types";

  let { view, views, moves, history, catalogue, table }: Props = $props();

  const scene = $derived({ view, catalogue, table });
  const selection = new Selection(() => ({ view, moves, table }));
  const acting = new Acting(() => scene);
  playEvents(acting.play, acting.done);

  // Only a step that everyone can see is forced: a lone card in hand still waits, as a free choice would.
  stepByItself(
    () => table,
    () => (view.phase === "decide" && moves.length === 1 ? moves[0].action : null),
    () => 1500,
  );

  const rivals = $derived(others(view.seat, view.seats.length));
  const lastPlays = $derived(history.map(({ event }) => event).findLast((event) => event.type === "revealed")?.plays);
  const deciding = $derived(moves.length > 0 && view.phase === "decide");
  const choosingPad = $derived(view.seat !== null && view.seats[view.seat].pad === null);
  const hatMoves = $derived(moves.filter((move) => move.verb === "hat"));
  /** The hat that is picked, or else the one that scores most. */
  const hat = $derived(
    (selection.move ?? hatMoves.toSorted((a, b) => (b.points ?? 0) - (a.points ?? 0)).at(0))?.card ?? undefined,
  );

  /** With all cards shown, a player's lily pad and sealed choice lie face up. */
  function shown(seat: number) {
    const [player, own] = [view.seats[seat], views?.[seat].seats[seat]];
    return own ? { ...player, pad: own.pad, play: player.play ?? own.play, score: own.score } : player;
  }
</script>

<div
  class={["board", { watching: view.seat === null, deciding, choosingPad }]}
  style:--rows={catalogue.rows}
  style:--columns={catalogue.columns}
  style:--rivals={rivals.length}
>
  <div class="rivals">
    {#each rivals as seat (seat)}<Rival {...scene} {seat} player={shown(seat)} last={lastPlays?.[seat]} />{/each}
  </div>
  <Shore {view} {catalogue} />
  <div class="basin" data-spot="pond">
    <span class="reeds"><Reeds /></span><span class="reeds"><Reeds /></span>
    <Pond {...scene} {moves} {selection} {acting} />
  </div>
  <div class="tray">
    {#if view.seat === null}
      {#if acting.step}<Steps step={acting.step} />{:else}<Prompt {table} text={null} />{/if}
    {:else}
      {const own = $derived({ ...scene, moves, seat: view.seat })}
      {const caught = $derived(view.seats[view.seat].deciding)}
      {#if choosingPad}
        <PadChoice {...own} />
      {:else if hatMoves.length && hat !== undefined}
        <HatChoice {...own} {selection} {hat} />
      {:else if deciding && caught !== null}
        <FrogChoice {...own} card={caught} />
      {:else}
        {#if acting.step}<Steps step={acting.step} />{:else}<Selecting {...own} {selection} />{/if}
        <Hand {...own} {selection} />
      {/if}
    {/if}
  </div>
  {#if view.seat !== null && !choosingPad}
    <div class="corner"><Mine {...scene} {moves} seat={view.seat} {selection} {hat} /></div>
  {/if}
</div>

<style>
  /* The board's unit: a pixel on the smallest phone. Registered, so that containers inside don't measure it afresh. */
  @property --u {
    syntax: "<length>";
    inherits: true;
    initial-value: 1px;
  }
  .board {
    --u: max(1px, min(100cqw / 380, 100cqh / 600));
    --text: max(0.8rem, 0.4rem + 6.5 * var(--u));
    --gap: calc(4 * var(--u));
    --rim: 3px;
    --margin: calc(14 * var(--u));
    --shore: max(48px, 46 * var(--u));
    --card: calc(54 * var(--u));
    --pool: #5cb9cf;
    --grass: #4f9a4a;
    --least-card: 49px;
    --mine: minmax(max(4.5rem, 72 * var(--u)), 0.3fr);
    display: grid;
    flex: 1;
    grid-template:
      "rivals" minmax(min-content, 0.3fr)
      "shore" auto
      "pond" minmax(calc(var(--rows) * var(--least-card) + 2 * (var(--margin) + var(--rim))), 1fr)
      "tray" auto
      "mine" var(--mine) / minmax(0, 1fr);
    gap: var(--gap);
    min-height: 0;
    overflow: hidden auto;
    padding: 4px var(--gap) calc(5 * var(--u));
    font-size: var(--text);
  }
  /* On a low screen the pond gives way only while the stacks must be in view. */
  .board:not(.deciding) {
    --least-card: clamp(49px, 186px / var(--rows), 62px);
  }
  .board.choosingPad {
    --mine: 0;
  }
  :global([data-theme="dark"]) .board {
    --pool: #17607c;
    --grass: #2f6b42;
  }
  .rivals {
    display: grid;
    grid-area: rivals;
    grid-template-columns: repeat(auto-fit, minmax(3.6rem, 1fr));
    grid-auto-rows: minmax(max(3.4rem, 70 * var(--u)), 1fr);
    gap: var(--gap);
  }
  .basin {
    container-type: size;
    position: relative;
    display: grid;
    grid-area: pond;
    place-content: center;
    border: var(--rim) solid var(--grass);
    border-radius: calc(22 * var(--u)) 0 calc(22 * var(--u)) calc(22 * var(--u));
    background: var(--pool) url("./art/ripples.svg") center / calc(150 * var(--u));
  }
  .reeds {
    position: absolute;
    bottom: -2px;
    left: calc(-3 * var(--u));
    width: calc(30 * var(--u));
  }
  .reeds + .reeds {
    right: calc(-3 * var(--u));
    left: auto;
    scale: -1 1;
  }
  .corner {
    position: relative;
    grid-area: mine;
  }
  .tray {
    display: grid;
    grid-area: tray;
    grid-template-rows: minmax(48px, auto);
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--gap);
  }
  .tray :global(.prompt) {
    flex-wrap: nowrap;
  }
  .tray :global(.prompt .button) {
    flex: none;
    max-width: 40%;
    font-size: 1.15em;
  }
  .watching {
    grid-template-rows:
      minmax(min-content, 0.7fr) auto minmax(calc(var(--rows) * var(--least-card) + 32px), 1fr)
      auto 0;
  }
  .watching .rivals {
    grid-template-columns: repeat(auto-fit, minmax(max(30%, 4rem), 1fr));
  }
  @container (width > 560px) and (aspect-ratio > 1.05) and (height >= 28rem) {
    .board {
      --u: max(1px, min(100cqw / 720, 100cqh / 520));
      --shore: calc(54 * var(--u));
      --card: calc(60 * var(--u));
      --margin: calc(15 * var(--u));
      grid-template:
        "shore rivals" auto
        "pond rivals" minmax(calc(var(--rows) * var(--least-card)), 1fr)
        "pond mine" calc((130 - 26 * var(--rivals)) * var(--u) + 30 * var(--u))
        "tray mine" auto / minmax(0, 1fr) 28%;
      column-gap: calc(2 * var(--gap));
    }
    .board .rivals {
      grid-template-columns: minmax(0, 1fr);
      grid-auto-rows: minmax(48px, 1fr);
    }
    .watching .rivals {
      grid-row: 1 / -1;
    }
    .tray {
      grid-template-rows: minmax(calc(36 * var(--u)), auto);
    }
  }
  /* The upright board, cut in two. */
  :global([data-sideways]) {
    .board {
      --least-card: 49px;
      grid-template:
        "shore rivals" var(--shore) "pond rivals" minmax(18px, 0.6fr) "pond tray" auto "pond mine" var(--mine)
        / minmax(0, 1fr) minmax(clamp(19.5rem, 53%, 21rem), 1fr);
    }
    .basin {
      min-height: calc(var(--rows) * var(--least-card) + 2 * (var(--margin) + var(--rim)));
    }
    .watching {
      grid-template-rows: var(--shore) 1fr auto 0;
    }
  }
</style>
