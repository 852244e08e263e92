<script lang="ts">
  import type { Move, Protocol, ToadView } from "../../protocol";
  import { others, type BoardProps } from "../../shared/board";
  import CardBack from "../../shared/CardBack.svelte";
  import { stepByItself } from "../../shared/forced.svelte";
  import Pips from "../../shared/Pips.svelte";
  import Prompt from "../../shared/Prompt.svelte";
  import SeatBadge from "../../shared/SeatBadge.svelte";
  import { counted } from "../../shared/words";
  import Cards from "./Cards.svelte";
  import Opponent from "./Opponent.svelte";
  import Showdown from "./Showdown.svelte";
  import Tadpole from "./Tadpole.svelte";

  let { view, moves, history, table }: BoardProps<ToadView, Protocol["toad_event"], Move> = $props();

  const can = (action: string) => moves.some((move) => move.action === action);
  const counting = $derived(table.rules.spot_counter);
  const isToad = $derived(view.red === 10 && view.black === 10);
  /** With the counter on, nobody is asked about a claim that it shows to be false. */
  const nothingToClaim = $derived(can("end") && counting && !isToad);
  stepByItself(
    () => table,
    () => (nothingToClaim ? "end" : null),
    () => 0,
  );

  const row = $derived(view.own_rows ? (view.seat === null ? null : view.rows[view.seat]) : view.rows[0]);
  const turnsLeft = $derived(view.turn_limit - view.seats[view.turn].turns);
  const prompt = $derived.by(() => {
    if (can("skip")) return "Your turn: take a card.";
    if (can("keep")) return counting && isToad ? "That's a toad! Keep it." : "Discard a card.";
    if (can("end") && !nothingToClaim) return counting ? "A toad! Say it:" : "Ten red and ten black?";
    return null;
  });

  function attempt(action: string) {
    if (can(action)) table.act(action);
    else if (!table.decision) table.say("It isn't your turn yet.");
    else if (can("skip"))
      table.say(action === "draw" ? "Nothing is left to draw." : "First take a card, or take none.");
    else table.say(can("keep") ? "Now discard from your hand, or keep all." : "Now claim a toad, or end your turn.");
  }
</script>

{#snippet takeable(label: string, cards: (string | null)[])}
  <Cards {label} {cards} playable={(card) => can(`take ${card}`)} ontap={(card) => attempt(`take ${card}`)} />
{/snippet}

<div class="board card-table">
  <div class="opponents">
    {#each others(view.seat, view.seats.length) as seat (seat)}<Opponent {view} {seat} {table} />{/each}
  </div>

  <div class="middle">
    <Showdown {history} />
    <div class="piles">
      <div>
        <button class={["reserve", { playable: can("draw") }]} aria-label="Reserve" onclick={() => attempt("draw")}>
          <CardBack />
        </button>
        <small>Reserve {view.reserve}</small>
      </div>
      <div>
        <div class="discards">{@render takeable("Top discard", view.discards.slice(-1))}</div>
        <small>Discards {view.discards.length}</small>
      </div>
      {#if row}
        <div class="open">
          {@render takeable("Open cards to take", row)}
          <small>{view.own_rows ? "Your open cards" : "Open cards"}</small>
        </div>
      {/if}
    </div>
    {#if turnsLeft <= 5 && view.phase !== "over"}<small>Stalemate in {counted(turnsLeft, "turn")}</small>{/if}
  </div>

  <div class="own">
    <Prompt {table} text={prompt}>
      {#if can("skip")}
        <button class="button" onclick={() => table.act("skip")}>Take none</button>
      {:else if can("keep")}
        <button class={["button", { main: counting && isToad }]} onclick={() => table.act("keep")}>Keep all</button>
      {:else if prompt}
        <button class={["button", { main: counting && !can("maximus") }]} onclick={() => table.act("toad")}>
          Ribbit!
        </button>
        {#if can("maximus")}
          <button class="button main" onclick={() => table.act("maximus")}>Toadus Maximus!</button>
        {/if}
        <button class="button" onclick={() => table.act("end")}>End turn</button>
      {/if}
    </Prompt>
    {#if view.seat !== null}
      {const { lives, status } = $derived(view.seats[view.seat])}
      <Cards
        label="Your hand"
        cards={view.hand}
        playable={(card) => can(`discard ${card}`)}
        ontap={(card) => attempt(`discard ${card}`)}
      />
      <div class="row centred">
        <SeatBadge {table} seat={view.seat} out={status === "out"}>
          {#snippet figures()}
            <Pips have={lives} of={view.starting_lives} kind="heart" label="lives" />
            {#if status === "face_up"}<b>face up</b>{/if}
          {/snippet}
        </SeatBadge>
        {#if counting && status !== "out"}
          <span class="tadpole"><Tadpole red={view.red} black={view.black} /></span>
          <p class="spots"><b>{view.red}</b> red<br /><b>{view.black}</b> black</p>
        {/if}
      </div>
    {/if}
  </div>
</div>

<style>
  .board {
    --card: clamp(44px, min(15vw, 11vh), 6rem);

    gap: 0.4rem;
  }
  .opponents {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3rem;
  }
  .middle,
  .own {
    display: grid;
    align-content: center;
    gap: 0.5rem;
    text-align: center;
  }
  .piles {
    --card: clamp(44px, min(12.4vw, 11vh), 6rem);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3rem min(2vw, 1.2rem);
  }
  .piles small {
    display: block;
    width: var(--card);
    margin-top: 0.2rem;
    font-size: min(0.8rem, 3vw);
    overflow-wrap: normal;
  }
  .open small {
    width: auto;
  }
  .reserve,
  .discards {
    display: block;
    width: var(--card);
  }
  .discards {
    border-radius: 0.6rem;
    background: #06282866;
  }
  .tadpole {
    width: min(26vw, 8rem);
  }
  .spots {
    line-height: 1.15;
    text-align: left;
  }
</style>
