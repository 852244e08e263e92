<script lang="ts">
  import { others } from "../../shared/board";
  import { stepByItself } from "../../shared/forced.svelte";
  import { playEvents } from "../../animation/beat";
  import { Acting } from "./acting.svelte";
  import Answers from "./Answers.svelte";
  import Reeds from "./art/Reeds.svelte";
  import Asking from "./Asking.svelte";
  import FrogChoice from "./FrogChoice.svelte";
  import Hand from "./Hand.svelte";
  import HatChoice from "./HatChoice.svelte";
  import Hats from "./Hats.svelte";
  import { keepInPlay } from "./inPlay.svelte";
  import Mine from "./Mine.svelte";
  import PadChoice from "./PadChoice.svelte";
  import Pond from "./Pond.svelte";
  import { MANNERS } from "./questions";
  import Rival from "./Rival.svelte";
  import Selecting from "./Selecting.svelte";
  import { Selection } from "./selection.svelte";
  import Shore from "./Shore.svelte";
  import Steps from "./Steps.svelte";
  import type { Props } from "./types";
  import Waiting from "./Waiting.svelte";

  let { view, views, moves, history, catalogue, table }: Props = $props();

  const scene = $derived({ view, catalogue, table });
  const selection = new Selection(() => ({ view, moves, table }));
  keepInPlay(() => scene);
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
  const question = $derived(moves.length ? view.question : null);
  /** With all cards shown, so are those that anyone has seen in the deck. */
  const top = $derived(
    view.top.map((own, n) => views?.map(({ top }) => top[n]).find((seen) => seen?.card != null) ?? own),
  );
  const choosingPad = $derived(view.seat !== null && view.seats[view.seat].pad === null);
  const padsShown = $derived(rivals.some((seat) => shown(seat).pad !== null));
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

<div class="frame">
  <div
    class={[
      "board",
      { watching: view.seat === null, choosingPad, padsShown, turning: selection.directions.length > 0 },
      { replay: table.replay, handOnly: table.handOnly, few: rivals.length < 3 },
    ]}
    style:--rows={catalogue.rows}
    style:--columns={catalogue.columns}
    style:--rivals={rivals.length}
  >
    {#if !table.handOnly}
      <div class="rivals">
        {#each rivals as seat (seat)}<Rival
            {...scene}
            {moves}
            {selection}
            {seat}
            player={shown(seat)}
            last={lastPlays?.[seat]}
          />{/each}
      </div>
      <div class="bank">
        <Hats {view} {catalogue} /><Shore {...scene} view={{ ...view, top }} {moves} {selection} />
      </div>
    {/if}
    <div class="basin" data-spot="pond">
      <span class="reeds"><Reeds /></span><span class="reeds"><Reeds /></span>
      <Pond {...scene} {moves} {selection} {acting} />
    </div>
    {#if view.seat === null}
      {#if acting.step}<Steps {catalogue} step={acting.step} />{:else}<Waiting {...scene} />{/if}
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
        {#if question}
          <Asking {...own} {selection} {question} />
        {:else if acting.step}
          <Steps {catalogue} step={acting.step} />
        {:else if view.question}
          <Waiting {...scene} />
        {:else}
          <Selecting {...own} {selection} />
        {/if}
        {#if question && MANNERS[question.kind].laidOut}<Answers {...own} {selection} />{:else}<Hand
            {...own}
            {selection}
          />{/if}
      {/if}
      {#if !choosingPad}<div class="corner"><Mine {...own} {selection} {hat} /></div>{/if}
    {/if}
  </div>
</div>

<style>
  /* The board's unit: a pixel on the smallest phone. Registered, so that containers inside don't measure it afresh. */
  @property --u {
    syntax: "<length>";
    inherits: true;
    initial-value: 1px;
  }
  .frame {
    container: board / size;
    position: absolute;
    inset: 0;
  }
  /* Upright, as on a phone. The hand lies on the player's own panel, beside the stacks. */
  .board {
    --u: max(1px, min(100cqw / 360, 100cqh / 552));
    /* No text is smaller than this. */
    --small: max(0.75rem, 0.4rem + 5.6 * var(--u));
    --gap: calc(3 * var(--u));
    --rim: 2px;
    --margin: var(--small);
    --rival: calc(5.6 * var(--small) + var(--pad-name, 0px));
    --shore: max(44px, 3.66 * var(--small));
    --pond: calc(var(--rows) * max(44px, 3.66 * var(--small)) + 2 * (var(--margin) + var(--rim)));
    --advice: calc(4.9 * var(--small));
    --who: calc(1.75 * var(--small));
    --card: calc(45 * var(--u));
    --corner-height: calc(var(--who) + 2 * var(--card));
    --stacks: calc(132 * var(--u));
    --pool: #5cb9cf;
    --grass: #4f9a4a;
    position: relative;
    display: grid;
    grid-template:
      "rivals rivals" minmax(min-content, var(--rivals-share, 0.2fr))
      "hats hats" auto
      "shore shore" auto
      "pond pond" minmax(var(--pond), 1fr)
      "advice advice" minmax(var(--advice), max-content)
      "who stacks" calc(var(--who) - var(--gap))
      "hand stacks" max-content / minmax(0, 1fr) var(--stacks);
    gap: var(--gap) 0;
    height: 100%;
    overflow: hidden auto;
    padding: 3px 3px 2px;
    font-size: var(--small);
  }
  :global([data-theme="dark"]) .board {
    --pool: #17607c;
    --grass: #2f6b42;
  }
  .few {
    --rival: calc(4.2 * var(--small) + var(--pad-name, 0px));
  }
  .padsShown {
    --pad-name: calc(1.1 * var(--small));
  }
  .replay,
  .watching,
  .choosingPad {
    --advice: calc(2.3 * var(--small));
  }
  .choosingPad {
    --who: var(--gap);
  }
  .rivals {
    display: grid;
    grid-area: rivals;
    grid-template-columns: repeat(auto-fit, minmax(4.9em, 1fr));
    grid-auto-rows: minmax(var(--rival), 1fr);
    gap: var(--gap);
  }
  .bank {
    display: contents;
  }
  .basin {
    container-type: size;
    position: relative;
    display: grid;
    grid-area: pond;
    place-content: center;
    border: var(--rim) solid var(--grass);
    border-radius: calc(16 * var(--u)) 0 calc(16 * var(--u)) calc(16 * var(--u));
    background: var(--pool) url("./art/ripples.svg") center / calc(150 * var(--u));
  }
  .reeds {
    position: absolute;
    bottom: -2px;
    left: calc(-3 * var(--u));
    width: calc(22 * var(--u));
  }
  .reeds + .reeds {
    right: calc(-3 * var(--u));
    left: auto;
    scale: -1 1;
  }
  .corner {
    position: relative;
    grid-area: who / who / stacks / stacks;
    min-height: var(--corner-height);
  }
  /* The hand, or what stands in its place: `--count` things, `--half` of them in a row where they fit. */
  .board > :global(.slots) {
    z-index: 1;
    display: grid;
    grid-area: hand;
    grid-template-columns: repeat(auto-fill, minmax(max(44px, 100% / var(--half) - 0.1px), 1fr));
    grid-auto-rows: var(--card);
    min-height: calc(2 * var(--card));
  }
  .watching {
    --rivals-share: 0.55fr;
    --who: var(--gap);
  }
  .watching .rivals {
    grid-template-columns: repeat(auto-fit, minmax(max(30%, 4.9em), 1fr));
  }
  /* The hand has the whole width, between the pond that it is aimed at and the stacks. */
  .handOnly {
    --card: calc(80 * var(--u));
    --corner-height: calc(84 * var(--u));
    grid-template:
      "pond pond" minmax(var(--pond), 1fr)
      "advice advice" minmax(var(--advice), max-content)
      "hand hand" max-content
      "who stacks" auto / minmax(0, 1fr) var(--stacks);
  }
  .handOnly .basin {
    border-radius: calc(16 * var(--u));
  }
  /* On a low screen, the arrows of a card that leaps any way take the hats' room rather than the pond's. */
  @container board (height < 37rem) and (width >= 19rem) {
    .turning :global(.shelf) {
      display: none;
    }
  }
  /* A very low phone has no room for a crowd too, so the rivals go below the stacks, a scroll away. */
  @container board (aspect-ratio <= 1.05) and (height < 32rem) and (width >= 19rem) {
    .board:not(.few, .watching, .handOnly, .replay) {
      grid-template-areas: "hats hats" "shore shore" "pond pond" "advice advice" "who stacks" "hand stacks" "rivals rivals";
      grid-template-rows:
        max-content max-content minmax(var(--pond), 1fr) minmax(var(--advice), max-content)
        calc(var(--who) - var(--gap)) max-content max-content;
    }
  }
  /* Wide, as on a desktop: the players are in a column, and the hand is one row under the pond. */
  @container board (aspect-ratio > 1.05) and (height >= 26rem) {
    .board {
      --u: max(1px, min(100cqw / 800, 100cqh / 520));
      --small: max(0.75rem, 0.45rem + 5 * var(--u));
      --gap: calc(4 * var(--u));
      --rim: 3px;
      --margin: calc(14 * var(--u));
      --shore: calc(4.5 * var(--small));
      --rival: calc(4.2 * var(--small));
      --card: calc(66 * var(--u));
      --placed: auto;
      --mine: calc(max(150, 250 - 22 * var(--rivals)) * var(--u));
      --side: 29%;
      grid-template:
        "bank rivals" auto
        "pond rivals" minmax(0, 1fr)
        "pond who" max(0px, var(--mine) - var(--advice) - var(--card))
        "advice stacks" minmax(var(--advice), max-content)
        "hand stacks" max-content / minmax(0, 1fr) var(--side);
      gap: var(--gap);
      padding: var(--gap);
    }
    .board:not(.replay, .watching) {
      --advice: max(52px, 4 * var(--small));
    }
    .bank {
      display: flex;
      flex-wrap: wrap;
      grid-area: bank;
      gap: var(--gap);
    }
    .board .rivals {
      grid-template-columns: minmax(0, 1fr);
    }
    .board > :global(.slots) {
      grid-template-columns: repeat(auto-fit, minmax(44px, min(var(--slot, var(--card)), 100% / var(--count) - 0.1px)));
      justify-content: center;
      min-height: 0;
    }
    .corner {
      min-height: 0;
    }
    .board:is(.watching, .choosingPad) .rivals {
      grid-row: 1 / -1;
    }
    .board > :global(.pads) {
      grid-area: hand;
    }
    .handOnly .corner {
      grid-row: 1 / -1;
    }
    .watching {
      --mine: 0px;
    }
    .watching:not(.few) {
      --side: 36%;
    }
    .watching:not(.few) .rivals {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
  /* A phone on its side: the upright board, cut in two. */
  @container board (aspect-ratio > 1.05) and (height < 26rem) {
    .board {
      grid-template:
        "shore . rivals rivals" auto
        "pond . rivals rivals" minmax(calc(var(--rival) - var(--shore) - var(--gap)), 1fr)
        "pond . hats hats" auto
        "pond . advice advice" minmax(var(--advice), max-content)
        "pond . who stacks" calc(var(--who) - var(--gap))
        "pond . hand stacks" max-content / minmax(0, 1fr) var(--gap) 222px var(--stacks);
    }
    .handOnly {
      --card: calc(62 * var(--u));
      grid-template:
        "pond . advice advice" minmax(var(--advice), max-content)
        "pond . hand hand" max-content
        "pond . who stacks" 1fr / minmax(0, 1fr) var(--gap) 222px var(--stacks);
    }
    .basin {
      min-height: var(--pond);
      margin-bottom: calc(4 * var(--u));
    }
    .watching .rivals {
      grid-auto-rows: minmax(0, 1fr);
    }
  }
  /* Large text: one column, which scrolls. It starts with what a move needs. */
  @container board (width < 19rem) {
    .board {
      --margin: 0.6rem;
      --card: 3.2rem;
      --placed: auto;
      --pond: calc(var(--rows) * 5.3rem + 2 * (var(--margin) + var(--rim)));
      grid-template:
        "pond" var(--pond) "advice" max-content "hand" max-content "who" 0 "stacks" auto
        "hats" max-content "shore" max-content "rivals" max-content / minmax(0, 1fr);
    }
    .board > :global(.slots) {
      grid-template-columns: repeat(auto-fit, minmax(2.6rem, 1fr));
      min-height: 0;
    }
    .board > :global(.pads) {
      flex-wrap: wrap;
    }
    .corner {
      min-height: 13rem;
    }
  }
</style>
