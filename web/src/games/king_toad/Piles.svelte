<!-- @component The middle of the table: both piles, and the number that is needed. -->
<script lang="ts">
  import type { KingToadView } from "../../protocol";
  import CardBack from "../../shared/CardBack.svelte";
  import { counted } from "../../shared/words";
  import Card from "./Card.svelte";

  let { view, canDraw, ondraw }: { view: KingToadView; canDraw: boolean; ondraw: () => void } = $props();

  const height = $derived(view.play_pile.reduce((sum, count) => sum + count));
  const top = $derived(view.top === "K" ? "a King Toad" : (view.top ?? "nothing"));
</script>

<div class="piles">
  <button class={{ playable: canDraw }} aria-label="Draw pile, {counted(view.draw_pile, 'card')}" onclick={ondraw}>
    <CardBack /><b>{view.draw_pile}</b>
  </button>
  <div class="played" role="img" aria-label="The play pile shows {top}">
    {#key height}
      {#if view.top}<div style:rotate="{((height * 7) % 13) - 6}deg"><Card face={view.top} /></div>{/if}
    {/key}
  </div>
</div>
<div class="count" role="img" aria-label={view.extra_turn ? "Any number fits" : `A ${view.needed} is needed`}>
  {#each [1, 2, 3, 4] as number (number)}
    <span class={{ needed: view.extra_turn || number === view.needed }}>{number}</span>
  {/each}
</div>

<style>
  .piles {
    display: flex;
    justify-content: center;
    gap: 1.5rem;
  }
  .piles > * {
    position: relative;
    width: calc(var(--card) * 1.25);
    aspect-ratio: 5 / 7;
  }
  b {
    position: absolute;
    right: -0.4rem;
    bottom: -0.4rem;
    padding: 0 0.45rem;
    border-radius: 1rem;
    background: var(--print);
  }
  .played {
    border-radius: 0.6rem;
    background: #06282866;
  }
  .played div {
    animation: land 0.3s ease-out;
  }
  .count {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.6rem;
    margin-top: 0.9rem;
  }
  span {
    display: grid;
    place-items: center;
    width: 1.9em;
    height: 1.9em;
    border-radius: 50%;
    background: #06282866;
    font-weight: 800;
    transition: scale 0.25s;
  }
  .needed {
    background: var(--gold);
    color: var(--print);
    scale: 1.3;
  }
  @keyframes land {
    from {
      opacity: 0;
      scale: 1.6;
    }
  }
</style>
