<!-- @component One player's corner: score, gnats, last play, discards and stacks. -->
<script lang="ts">
  import type { Play } from "../../protocol";
  import SeatBadge from "../../shared/SeatBadge.svelte";
  import { counted, listed } from "../../shared/words";
  import ActionIcon from "./ActionIcon.svelte";
  import Gnats from "./Gnats.svelte";
  import Stack from "./Stack.svelte";
  import { frogName, playName, type CardRef, type Props } from "./types";

  interface Own {
    seat: number;
    played: Play | undefined;
    show: (title: string, cards: CardRef[]) => void;
  }
  let { view, catalogue, table, seat, played, show }: Pick<Props, "view" | "catalogue" | "table"> & Own = $props();

  const { gnats, score, discards, stacks, held, pad } = $derived(view.seats[seat]);
  const own = $derived(seat === view.seat);

  function showStack(number: number) {
    const { frogs, hat } = stacks[number];
    const cards: CardRef[] = frogs.toReversed().map((card) => ({ list: "frogs", card }));
    if (hat !== null) cards.unshift({ list: "hats", card: hat });
    if (!number && pad !== null) cards.push({ list: "pads", card: pad });
    if (cards.length) show(`${table.seats[seat].name}'s stack ${number + 1}`, cards);
    else table.say("That stack is empty.");
  }
</script>

<SeatBadge {table} {seat}>
  {#snippet figures()}<b>{counted(score.total, "point")}</b><Gnats count={gnats} />{/snippet}
  <div class={["stacks", { own }]}>
    {#each stacks as stack, number (number)}
      <button onclick={() => showStack(number)}><Stack {catalogue} {stack} {number} /></button>
    {/each}
  </div>
  {#if pad !== null}
    <small><b>{catalogue.pads[pad].name}{score.pad ? " (met)" : ""}:</b> {catalogue.pads[pad].text}</small>
  {/if}
  {#if !own}
    <small
      class="discards"
      role="img"
      aria-label="Discards: {listed(discards.map((card) => catalogue.actions[card].name)) || 'none'}"
    >
      Used:
      {#each discards as card, index (index)}
        {const face = $derived(catalogue.actions[card])}
        <span class={{ purple: face.purple }} title={face.name}><ActionIcon {face} /></span>
      {:else}none{/each}
    </small>
    {#if held !== null}<small>Holds {frogName(catalogue, held)}</small>{/if}
  {/if}
  {#if played}<small>Last: <b>{playName(catalogue, played)}</b></small>{/if}
</SeatBadge>

<style>
  .stacks {
    --frog: 1.85rem;
    display: flex;
    justify-content: center;
  }
  .own {
    --frog: 2.5rem;
  }
  button {
    display: grid;
    align-items: end;
    min-width: 44px;
    min-height: 44px;
  }
  .discards {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px;
  }
  .discards span {
    width: 1.15rem;
    padding: 1px;
    border-radius: 4px;
    background: var(--paper);
  }
  .discards .purple {
    background: #d5bffa;
  }
</style>
