<!-- @component A row of cards that can be tapped. -->
<script lang="ts">
  import Card from "./Card.svelte";

  interface Props {
    label: string;
    cards: (string | null)[];
    playable: (card: string) => boolean;
    ontap: (card: string) => void;
  }
  let { label, cards, playable, ontap }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each cards.filter((card) => card !== null) as card (card)}
    <button class={{ playable: playable(card) }} onclick={() => ontap(card)}><Card {card} /></button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5rem;
    min-height: calc(var(--card) * 1.4);
  }
  button {
    width: var(--card);
    animation: pop 0.3s;
  }
</style>
