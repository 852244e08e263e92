<script lang="ts">
  import { others } from "../../shared/board";
  import Opponents from "../../shared/Opponents.svelte";
  import { sideways } from "../../shared/settings.svelte";
  import { Acting } from "./acting.svelte";
  import Choices from "./Choices.svelte";
  import Counter from "./Counter.svelte";
  import Hand from "./Hand.svelte";
  import LastShowdown, { sinceShowdown } from "./LastShowdown.svelte";
  import Piles from "./Piles.svelte";
  import Player from "./Player.svelte";
  import Showdown from "./Showdown.svelte";
  import { Turn, type Props } from "./turn.svelte";

  let { view, views, moves, history, table }: Props = $props();

  const turn = new Turn(() => ({ view, moves, history, table, catalogue: null }));
  const acting = new Acting();
  const opponents = $derived(others(view.seat, view.seats.length));
  const crowded = $derived(opponents.length > 2);
  let width = $state(0);
  const shownLately = $derived(acting.reckoning || table.handOnly ? [] : sinceShowdown(history, view.seats.length));
  /** On a phone, the last showdown takes a seat. Sideways, a bystander has room for it by the piles instead. */
  const seated = $derived((sideways.current ? view.seat !== null : width < 600) && shownLately.length > 0);
  const small = $derived(
    table.bigScreen || sideways.current || width < (crowded ? 900 : 700) || (crowded && view.seat !== null),
  );
  const places = $derived(opponents.length + +seated);
  /** While a deal is acted out, these views are still the last hand's. */
  const revealed = $derived(views?.[0].hand_number === view.hand_number ? views : null);
</script>

<div
  class={["board", { crowded, big: table.bigScreen, "hand-only": table.handOnly }]}
  bind:clientWidth={width}
  style:--across={table.bigScreen ? 6 : places > 1 ? 5 : 8}
>
  <div class="seats">
    {#if !table.handOnly}
      <Opponents count={places} rows={view.seat === null && !sideways.current ? 2 : 1}>
        {#each opponents as seat (seat)}<Player {view} {table} {seat} revealed={revealed?.[seat]} {small} />{/each}
        {#if seated}<LastShowdown lines={shownLately} seats={table.seats} brief />{/if}
      </Opponents>
    {/if}
  </div>

  <div class="middle">
    {#if !seated}<LastShowdown lines={shownLately} seats={table.seats} brief={false} />{/if}
    <Piles {view} {turn} />
  </div>

  <div class="choices"><Choices {table} {turn} /></div>

  {#if view.seat !== null}
    <div class="own">
      <Hand cards={view.hand} {turn} />
      <div class="badge"><Player {view} {table} seat={view.seat} /></div>
      {#if view.seats[view.seat].status !== "out"}
        <div class="counter">
          <Counter
            spots={turn.counting ? view : undefined}
            toad={turn.isToad || view.seats[view.seat].status === "declared"}
          />
        </div>
      {/if}
    </div>
  {/if}

  {#if acting.reckoning && !table.handOnly}
    <div class="spotlight" aria-hidden="true">
      <div class="panel" {@attach (panel) => panel.scrollIntoView({ block: "nearest" })}>
        <Showdown event={acting.reckoning} seats={table.seats} progress={acting.progress} />
      </div>
    </div>
  {/if}
</div>

<style>
  .board {
    --room: calc(100cqw - 16px);
    --card: max(44px, min(20cqw, 13.5cqh));
    --pile: max(44px, min(13.2cqw, 13cqh));
    --most-small: min(7.2cqh, 9cqw, 66px);
    --tally: clamp(17px, min(4.6cqw, 3.4cqh), 30px);
    --tadpole: min(31cqw, 25cqh);

    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    padding: 0 4px max(8px, 6cqh - 26px);
  }
  .crowded {
    --most-small: 5.4cqh;
  }
  .middle {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: max(7px, 2cqh);
    padding: 6px 0 2px;
  }
  .own {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: max(6px, 1.5cqh) 8px;
    padding-top: max(7px, 1.5cqh);
  }
  .spotlight {
    position: absolute;
    inset: 14% 8px 10%;
    z-index: 22;
    display: grid;
    place-items: center;
    pointer-events: none;
  }
  .panel {
    width: min(100%, 39rem);
    border: 3px solid var(--edge);
    box-shadow: 0 8px 40px #0008;
    animation: pop 0.25s;
  }
  @container (width < 600px) {
    .crowded {
      --card: max(44px, min(18cqw, 10cqh));
      --tally: 14px;
      --tadpole: min(31cqw, 17cqh);
      --row-step: 0.82;
      padding-bottom: 6px;
    }
    .crowded .own {
      row-gap: 6px;
      padding-top: 6px;
    }
    .crowded .middle {
      padding-block: 2px 0;
    }
  }
  @container (aspect-ratio > 1.2) and (width > 700px) {
    .board {
      --room: 50cqw;
      --card: max(44px, 14cqh);
      --pile: max(44px, 14cqh);
      --tadpole: min(20cqw, 30cqh);
    }
    .own {
      display: grid;
      grid-template-columns: 1fr auto 1fr;
      gap: 1.5cqw;
    }
    .board:not(:has(.own)) {
      --pile: max(44px, 9.5cqh);
    }
    .crowded:not(:has(.own)) {
      --most-small: 5.6cqh;
    }
    .badge {
      grid-area: 1 / 1;
      justify-self: end;
    }
    .counter {
      justify-self: start;
    }
  }
  /* Most of a big screen goes to the seats, whose cards are what the players read. */
  .board.board.big {
    --most-small: min(13cqh, 4.5rem);
    --pile: 4rem;
    --tally: 1.35rem;
    padding-bottom: 0.4rem;
    font-size: 1.3rem;
  }
  .big .spotlight {
    inset: 0;
  }
  @container (aspect-ratio > 1.2) {
    .big {
      display: grid;
      grid-template: "seats seats seats" 1fr ". middle choices" auto / 1fr auto minmax(14rem, 1fr);
      align-items: center;
    }
    .board.crowded.big:has(.seats :global(section:nth-child(4))) {
      --most-small: 8cqh;
      --pile: 3.2rem;
    }
    .big .seats {
      grid-area: seats;
    }
    .big .seats :global(section) {
      flex-basis: calc(var(--seat) - 0.6rem);
    }
    .big .choices {
      grid-area: choices;
    }
    .big .middle {
      grid-area: middle;
      flex-direction: row;
    }
  }
  /* Upright, a big screen has two seats to a row, and a hand's open cards take a row of their own. */
  @container (aspect-ratio < 1) {
    .big .seats > :global(*) {
      --columns: 2;
      --most-small: 5.6cqh;
    }
    .big .middle {
      flex-direction: row;
      flex-wrap: wrap;
      align-content: center;
    }
    .hand-only {
      --card: max(44px, min(24cqw, 16cqh));
      --pile: max(44px, min(19cqw, 11cqh));
    }
  }
  /* Large text on a phone: what a move needs comes first, and the other seats are below the fold. */
  @container (width < 19rem) {
    .board {
      --card: 15cqw;
      --pile: max(44px, 13cqw);
      --most-small: 7cqw;
      flex: none;
      gap: 4px;
    }
    .seats,
    .badge {
      order: 1;
    }
    .spotlight {
      inset: 0 8px auto;
    }
  }
  :global([data-sideways]) {
    .board {
      --room: calc(min(50cqw, 100cqw - 304px) - 16px);
      --card: max(44px, min(11cqw, 19cqh));
      --pile: max(44px, min(6.6cqw, 17cqh));
      --most-small: 7.5cqh;
      --tally: 14px;
      --tadpole: min(12cqw, 30cqh);
      display: grid;
      grid-template: "seats seats" auto "middle own" 1fr "choices own" auto / minmax(304px, 1fr) minmax(0, 1fr);
      padding-bottom: 4px;
    }
    .seats {
      grid-area: seats;
    }
    .middle {
      grid-area: middle;
    }
    .choices {
      grid-area: choices;
    }
    .own {
      display: flex;
      grid-area: own;
      align-content: center;
      gap: 6px;
    }
    .hand-only {
      --card: max(44px, min(13cqw, 28cqh));
    }
    .board:not(:has(.own)) {
      grid-template: "seats seats" auto "middle choices" 1fr / 2fr 1fr;
      align-items: center;
    }
    .spotlight {
      inset: 0 8px;
    }
  }
</style>
