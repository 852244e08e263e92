<!-- @component A player's action cards. Discarded ones keep their places, dimmed, and a gnat buys one back. -->
<script lang="ts">
  import type { TopFrogMove } from "../../protocol";
  import Prompt from "../../shared/Prompt.svelte";
  import ActionIcon from "./ActionIcon.svelte";
  import FrogCard from "./FrogCard.svelte";
  import type { Selection } from "./selection.svelte";
  import { frogName, playName, type Props } from "./types";

  type Own = { seat: number; selection: Selection };
  let { view, moves, catalogue, table, seat, selection }: Omit<Props, "history"> & Own = $props();

  const { hand, discards, held, play, gnats, spent } = $derived(view.seats[seat]);
  const cards = $derived(
    [...hand.map((card) => ({ card, used: false })), ...discards.map((card) => ({ card, used: true }))].sort(
      (a, b) => a.card - b.card,
    ),
  );
  const chosen = $derived(selection.move);
  const shown = $derived(chosen ?? (play && { ...play, verb: play.card === null ? "frog" : "select" }));
  const selecting = $derived(view.phase === "select" && moves.length > 0);
  const regaining = $derived(view.phase === "regain" && moves.length > 0);
  const directions = $derived(chosen?.verb === "select" ? selection.ways(chosen.card, chosen.bonuses) : []);
  const frogMove = $derived(moves.find((move) => move.verb === "frog"));

  function moveFor(card: number, used: boolean): TopFrogMove | undefined {
    if (used) return moves.find((move) => (move.verb === "spend" || move.verb === "regain") && move.card === card);
    return catalogue.actions[card].bonus ? selection.toggled(card) : selection.ways(card, [])[0];
  }

  const isChosen = (card: number, used: boolean) =>
    used
      ? shown?.verb === "spend" && shown.card === card
      : shown?.verb === "select" && (shown.card === card || shown.bonuses.includes(card));

  function whyNot(card: number, used: boolean): string {
    const { name, text } = catalogue.actions[card];
    if (!selecting || !used) return `${name}: ${text}`;
    if (spent) return "You have already spent a gnat this round.";
    return gnats ? text : `${name} is in your discard pile, and you have no gnat to buy it back.`;
  }

  function tap(card: number, used: boolean) {
    const move = moveFor(card, used);
    if (!move) table.say(whyNot(card, used));
    else if (move.verb === "regain") table.act(move.action);
    else selection.choose(move);
  }

  const prompt = $derived.by(() => {
    if (regaining) return "Which card do you take back?";
    if (!selecting) return null;
    if (!chosen) return "Choose a card, or tap a space.";
    return chosen.verb === "spend"
      ? `Buy back ${catalogue.actions[chosen.card ?? 0].name}?`
      : `${playName(catalogue, chosen)}: ${chosen.note}.`;
  });
  const purple = $derived(
    chosen?.verb === "select"
      ? [chosen.card ?? 0, ...chosen.bonuses].map((card) => catalogue.actions[card]).filter((face) => face.purple)
      : [],
  );
</script>

<Prompt {table} text={prompt}>
  {#if chosen}
    <button class="button main" onclick={() => table.act(chosen.action)}>
      {chosen.verb === "spend" ? "Spend a gnat" : "Play it"}
    </button>
  {/if}
</Prompt>
{#each purple as face (face.name)}<small>{face.name}: {face.text}</small>{/each}
{#if directions.length > 1}
  <div class="row centred">
    {#each directions as way (way.action)}
      <button
        class={["button", { main: way === chosen }]}
        aria-pressed={way === chosen}
        onclick={() => selection.choose(way)}
      >
        {way.direction}
      </button>
    {/each}
  </div>
{/if}
<div class="hand" role="group" aria-label="Your cards">
  {#each cards as { card, used }, index (index)}
    {const face = $derived(catalogue.actions[card])}
    <button
      class={[
        "card",
        {
          used,
          long: face.purple && /\S{8}/.test(face.name),
          purple: face.purple,
          playable: (selecting ? !used : regaining) && moveFor(card, used),
        },
      ]}
      aria-label="{face.name}{used ? ', discarded' : ''}"
      aria-pressed={isChosen(card, used)}
      onclick={() => tap(card, used)}
    >
      <span><ActionIcon {face} /></span>
      {face.purple || face.kind !== "leap" ? face.name : face.directions[0]}
    </button>
  {/each}
  {#if held !== null}
    <button
      class={["held", { playable: frogMove }]}
      aria-label="Held frog: {frogName(catalogue, held)}"
      aria-pressed={shown?.verb === "frog"}
      onclick={() =>
        frogMove
          ? selection.choose(frogMove)
          : table.say(selecting ? "It fits on none of your stacks." : catalogue.frogs[held].text)}
    >
      <FrogCard {catalogue} card={held} />
    </button>
  {/if}
</div>

<style>
  small {
    text-align: center;
  }
  .hand {
    --width: clamp(44px, 13vw, 4.6rem);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.55rem min(2vw, 0.7rem);
    padding-top: 0.5rem;
  }
  .hand button {
    --shape: 0.8;
    width: var(--width);
    transition: translate 0.15s;
  }
  .card {
    display: grid;
    place-content: center;
    justify-items: center;
    aspect-ratio: var(--shape);
    border: 1.5px solid var(--print);
    border-radius: 0.6rem;
    background: var(--paper);
    color: var(--print);
    font-size: calc(var(--width) * 0.22);
    font-weight: 700;
    line-height: 1;
    text-transform: capitalize;
    hyphens: auto;
  }
  .card span {
    width: calc(var(--width) * 0.6);
    margin-bottom: 0.15rem;
  }
  .long {
    font-size: calc(var(--width) * 0.145);
  }
  .purple {
    background: #d5bffa;
  }
  .used {
    border: 1.5px dashed #ffffff99;
    background: #06282866;
    color: #fff;
  }
  .used span {
    opacity: 0.45;
  }
  .hand .playable {
    box-shadow: 0 0 0 2px var(--gold);
  }
  .hand [aria-pressed="true"] {
    box-shadow: 0 0 0 5px var(--gold);
    translate: 0 -0.45rem;
  }
</style>
