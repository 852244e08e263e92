<script lang="ts">
  import type { KingToadView, Protocol } from "../../protocol";
  import { others, type BoardProps } from "../../shared/board";
  import CardBack from "../../shared/CardBack.svelte";
  import { stepByItself } from "../../shared/forced.svelte";
  import Pips from "../../shared/Pips.svelte";
  import Prompt from "../../shared/Prompt.svelte";
  import SeatBadge from "../../shared/SeatBadge.svelte";
  import { counted, range } from "../../shared/words";
  import Card from "./Card.svelte";
  import Hand from "./Hand.svelte";
  import Piles from "./Piles.svelte";
  import Race from "./Race.svelte";
  import { Call } from "./race.svelte";

  let { view, moves, history, table }: BoardProps<KingToadView, Protocol["king_toad_event"]> = $props();

  /** Taps are ignored for this long after a race, so that a late one isn't taken for a play. */
  const SETTLE_MS = 700;

  const call = new Call(() => table.race);
  const can = (action: string) => moves.some((move) => move.action === action);
  const racing = $derived(table.race !== null && table.decision !== null);
  const playable = $derived(
    racing
      ? can("slap") && call.go && !table.race?.by_lot
        ? [`${view.needed}`]
        : []
      : [..."1234"].filter((face) => can(`play ${face}`)).concat(can("king 1") ? ["K"] : []),
  );

  /** Each holds the decision for which it is so. */
  let calling: string | null = $state(null);
  let answered: string | null = $state(null);
  let keeping: string | null = $state(null);
  const isCalling = $derived(calling !== null && calling === table.decision);
  const hasAnswered = $derived(table.race?.answered || (answered !== null && answered === table.decision));

  let settled = $state(true);
  const inRace = $derived(table.race !== null);
  $effect(() => {
    if (inRace) return void (settled = false);
    const timer = setTimeout(() => (settled = true), SETTLE_MS);
    return () => clearTimeout(timer);
  });

  const pending = $derived(table.decision);
  /** Drawn once for each decision, so that a card kept by choice leaves no sooner than one that had to be kept. */
  const stepAt = $derived(pending === null ? 0 : performance.now() + 1300 + Math.random() * 900);
  const step = $derived.by(() => {
    if (racing || !moves.length) return null;
    if (moves.length === 1) return moves[0].action;
    return keeping === pending ? "keep" : null;
  });
  $effect(() => void stepAt); // it is counted from the decision's arrival, and not from its first use
  stepByItself(
    () => table,
    () => step,
    () => stepAt - performance.now(),
  );

  async function answer(action: string, reaction: number | null) {
    const decision = table.decision;
    answered = decision;
    if (!(await table.tap(action, reaction)) && answered === decision) answered = null;
  }

  function whyNot(face: string): string {
    if (!table.decision) return "It isn't your turn yet.";
    if (view.drawn) return "After a draw, only the drawn card may be played, if it fits.";
    return face === "K" ? "A King Toad can't be your last card." : `You need a ${view.needed} or a King Toad.`;
  }

  function tap(face: string, event: Event) {
    if (racing) {
      if (hasAnswered || table.race?.by_lot) return;
      answer(face === `${view.needed}` ? "slap" : face === "K" ? "king 1" : `play ${face}`, call.reaction(event));
    } else if (!settled) return;
    else if (!playable.includes(face)) table.say(whyNot(face));
    else if (face === "K") calling = isCalling ? null : table.decision;
    else table.act(`play ${face}`);
  }

  function draw() {
    if (can("draw")) table.act("draw");
    else table.say(table.decision && !racing ? "You may draw only when you can't play." : "It isn't your turn yet.");
  }

  const prompt = $derived.by(() => {
    if (table.race && !racing) return `${table.seats[view.turn].name} calls ${view.needed}!`;
    if (!table.decision) return null;
    if (racing) {
      if (!can("slap")) return `You have no ${view.needed}.`;
      if (hasAnswered) return "Who was quickest?";
      return table.race?.by_lot
        ? `Your ${view.needed} is in the lot.`
        : `Tap your ${view.needed} at the second Ribbit!`;
    }
    if (isCalling) return "Call:";
    if (view.drawn) return `You drew a ${view.drawn === "K" ? "King Toad" : view.drawn}${playable.length ? "!" : "."}`;
    if (!playable.length) return can("draw") ? "Nothing fits, so draw a card." : "Nothing to play or draw.";
    return view.extra_turn ? "Extra turn: any number fits!" : `Your turn: a ${view.needed} or a King Toad.`;
  });

  const lately = $derived(history.slice(-3).findLast(({ event }) => event.type === "round_won"));
  const justRaced = $derived(history.slice(-2).some(({ event }) => event.type === "raced"));
</script>

{#snippet tokens(seat: number)}
  <Pips have={view.seats[seat].tokens} of={view.tokens_to_win} kind="coin" label="Toad-kens" />
{/snippet}

<div class="board card-table">
  <div class="row centred opponents">
    {#each others(view.seat, view.seats.length) as seat (seat)}
      {const cards = $derived(view.seats[seat].cards)}
      <SeatBadge {table} {seat}>
        {#snippet figures()}{@render tokens(seat)}{/snippet}
        <div class="backs" role="img" aria-label={counted(cards, "card")}>
          {#each range(Math.min(cards, 9)) as card (card)}<span><CardBack /></span>{/each}
          <b>{cards}</b>
        </div>
      </SeatBadge>
    {/each}
  </div>

  <div class="middle">
    {#if table.race}
      <Race {call} number={view.needed} />
    {:else}
      <Piles {view} canDraw={can("draw")} ondraw={draw} />
      {#if lately}
        <p class="news">{lately.text}</p>
      {:else if justRaced && table.times.length}
        <ol class="news row centred" aria-label="Race times">
          {#each table.times as time (time.seat)}
            <li>
              {table.seats[time.seat].name}
              {((time.reaction_ms + time.penalty_ms) / 1000).toFixed(2)} s
              {#if time.penalty_ms}with a penalty{/if}
              {#if time.head_start_ms}less a head start{/if}
            </li>
          {/each}
        </ol>
      {/if}
    {/if}
  </div>

  <div>
    <Prompt {table} text={prompt}>
      {#if isCalling}
        {#each [1, 2, 3, 4] as number (number)}
          <button class="number playable" aria-label="Call {number}" onclick={() => table.act(`king ${number}`)}>
            <Card face={`${number}`} />
          </button>
        {/each}
      {:else if view.drawn && playable.length}
        <button class="button" onclick={() => (keeping = table.decision)}>Keep it</button>
      {:else if racing && table.race?.by_lot && can("slap") && !hasAnswered}
        <button class="button" onclick={() => answer("pass", null)}>Sit this one out</button>
      {/if}
    </Prompt>
    {#if view.seat !== null}
      {const seat = $derived(view.seat)}
      <Hand hand={view.hand} playable={(racing ? hasAnswered : !settled) ? [] : playable} {racing} ontap={tap} />
      <div class="row centred own">
        <SeatBadge {table} {seat}>{#snippet figures()}{@render tokens(seat)}{/snippet}</SeatBadge>
      </div>
    {/if}
  </div>
</div>

<style>
  .board {
    --card: min(17vw, 14vh, 7.5rem);

    gap: 0.5rem;
  }
  .opponents {
    gap: 0.3rem;
  }
  .backs {
    display: flex;
    align-items: center;
    padding-left: 0.6rem;
  }
  .backs span {
    width: min(0.9rem + 0.8vw, 1.8rem);
    margin-left: -0.6rem;
    animation: pop 0.3s;
  }
  .backs b {
    margin-left: 0.3rem;
  }
  .middle {
    display: grid;
    place-content: center;
    min-height: calc(var(--card) * 1.75 + 3rem);
  }
  .news {
    margin-top: 0.7rem;
    gap: 0 1rem;
    text-align: center;
    animation: pop 0.3s;
  }
  p.news,
  .news li:first-child {
    color: #ffe391;
    font-weight: 700;
  }
  .number {
    width: max(44px, var(--card) * 0.6);
    margin: 0 0.15rem;
  }
  .own {
    margin-top: 0.7rem;
  }
</style>
