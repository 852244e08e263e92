<!-- @component A choice outside the selection: a lily pad, a place for a frog, or a hat. -->
<script lang="ts">
  import type { TopFrogMove } from "../../protocol";
  import Prompt from "../../shared/Prompt.svelte";
  import FrogCard from "./FrogCard.svelte";
  import Hat from "./Hat.svelte";
  import LilyPad from "./LilyPad.svelte";
  import Stack from "./Stack.svelte";
  import type { Props } from "./types";

  let { view, moves, catalogue, table, seat }: Omit<Props, "history"> & { seat: number } = $props();

  const { deciding, stacks, held } = $derived(view.seats[seat]);
  const find = (verb: TopFrogMove["verb"], stack: number | null = null) =>
    moves.find((move) => move.verb === verb && move.stack === stack && (verb !== "hat" || move.card === hat));

  const hats = $derived([...new Set(moves.flatMap((move) => (move.verb === "hat" ? [move.card ?? 0] : [])))]);
  const best = (hat: number) => Math.max(...moves.flatMap((move) => (move.card === hat ? [move.points ?? 0] : [])));
  let hat = $derived(hats.toSorted((a, b) => best(b) - best(a)).at(0));
  const signed = (points: number) => `${points < 0 ? "" : "+"}${points}`;

  function place(stack: number) {
    const move = find("place", stack) ?? find("hat", stack);
    if (move) table.act(move.action);
    else if (stacks[stack].hat !== null) table.say("That stack already has a hat.");
    else table.say(hats.length ? "A hat needs a frog to sit on." : "It is too heavy for the frog on top.");
  }
</script>

{#if view.phase === "keep_pad"}
  <Prompt {table} text="Keep one lily pad, in secret." />
  <div class="choices">
    {#each moves as move (move.action)}
      {const { name, text } = $derived(catalogue.pads[move.card ?? 0])}
      <button class="pad playable" onclick={() => table.act(move.action)}>
        <span><LilyPad /></span><b>{name}</b>{text}
      </button>
    {/each}
  </div>
{:else}
  <Prompt {table} text={hats.length ? "Pick a hat, then its stack." : "Where does your frog go?"} />
  {#if hat !== undefined}
    <div class="choices" role="group" aria-label="Hats">
      {#each hats as offered (offered)}
        {const { name } = $derived(catalogue.hats[offered])}
        <button class="hat" aria-pressed={offered === hat} onclick={() => (hat = offered)}>
          <Hat {name} /><span class="unseen">{name}</span>{signed(best(offered))}
        </button>
      {/each}
    </div>
    <small><b>{catalogue.hats[hat].name}:</b> {catalogue.hats[hat].text}</small>
  {:else if deciding !== null}
    <small><b>{catalogue.frogs[deciding].name}:</b> {catalogue.frogs[deciding].text}</small>
  {/if}
  <div
    class="choices stacks"
    role="group"
    aria-label="Your stacks"
    {@attach (row) => row.scrollIntoView({ block: "nearest" })}
  >
    {#if hat === undefined && deciding !== null}<span class="caught">
        <FrogCard {catalogue} card={deciding} />
      </span>{/if}
    {#each stacks as stack, number (number)}
      {const move = $derived(find("place", number) ?? find("hat", number))}
      {const slide = $derived(find("slide", number))}
      <div class="column">
        <button class={["stack", { playable: move }]} onclick={() => place(number)}>
          {#if move}<b>{move.points === null ? "Here" : signed(move.points)}</b>{/if}
          <Stack {catalogue} {stack} {number} />
        </button>
        {#if slide}
          <button class="button" aria-label="Under stack {number + 1}" onclick={() => table.act(slide.action)}>
            Under
          </button>
        {/if}
      </div>
    {/each}
  </div>
  {#if find("hold")}
    <div class="row centred">
      <button class="button" onclick={() => table.act("hold")}>{held === null ? "Hold it" : "Hold it instead"}</button>
      <button class="button" onclick={() => table.act("release")}>Let it go</button>
    </div>
  {/if}
{/if}

<style>
  .choices {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.6rem;
  }
  small {
    text-align: center;
  }
  .pad,
  .hat {
    display: grid;
    align-content: start;
    padding: 0.3rem;
    border-radius: 0.6rem;
    background: var(--paper);
    color: var(--print);
  }
  .pad {
    flex: 0 1 min(45%, 14rem);
    font-size: 0.85rem;
  }
  .pad span {
    width: 60%;
    margin: 0 auto;
  }
  .hat {
    width: 3rem;
    font-weight: 700;
  }
  .hat[aria-pressed="true"] {
    box-shadow: 0 0 0 5px var(--gold);
  }
  .stacks {
    --frog: 2.3rem;
    scroll-margin-bottom: 3.4rem;
    align-items: end;
  }
  .caught {
    width: 4.6rem;
  }
  .column {
    display: grid;
    gap: 0.4rem;
  }
  .stack {
    display: grid;
    align-content: space-between;
    justify-items: center;
    min-height: 4.6rem;
    padding: 0.2rem;
    border-radius: 0.6rem;
    background: #06282866;
  }
  .stack:not(.playable) {
    align-content: end;
  }
</style>
