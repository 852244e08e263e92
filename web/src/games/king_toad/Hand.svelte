<!-- @component The hand, in one pile for each kind of card, so that a card is where a racing finger expects it. -->
<script lang="ts">
  import { range } from "../../shared/words";
  import Card from "./Card.svelte";

  interface Props {
    hand: string[];
    playable: string[];
    /** A race counts the touch, not its release. */
    racing: boolean;
    ontap: (face: string, event: Event) => void;
  }
  let { hand, playable, racing, ontap }: Props = $props();

  let raced = false;

  function down(face: string, event: Event) {
    raced = racing;
    if (racing) ontap(face, event);
  }

  /** The click that ends a race tap mustn't become a play, even if the race has closed since. */
  function click(face: string, event: MouseEvent) {
    if (!raced || event.detail === 0) ontap(face, event);
    raced = false;
  }
</script>

<div class="hand" role="group" aria-label="Your hand">
  {#each ["1", "2", "3", "4", "K"] as face (face)}
    {const count = $derived(hand.filter((card) => card === face).length)}
    <div class="place">
      {#if count}
        <button
          class={{ playable: playable.includes(face) }}
          aria-label="{face === 'K' ? 'King Toad' : face}, you hold {count}"
          onpointerdown={(event) => down(face, event)}
          onclick={(event) => click(face, event)}
        >
          {#each range(Math.min(count, 4)).reverse() as depth (depth)}
            <span style:translate="0 {depth * -7}%"><Card {face} /></span>
          {/each}
          {#if count > 1}<b>×{count}</b>{/if}
        </button>
      {/if}
    </div>
  {/each}
</div>

<style>
  .hand {
    display: flex;
    justify-content: center;
    gap: min(1.5vw, 0.8rem);
    padding-top: calc(var(--card) * 0.3);
  }
  .place {
    width: var(--card);
    aspect-ratio: 5 / 7;
    border-radius: 0.6rem;
    background: #06282833;
  }
  button {
    position: relative;
    display: grid;
    width: 100%;
    transition: translate 0.15s;
    user-select: none;
  }
  .playable {
    translate: 0 -6%;
  }
  span {
    grid-area: 1 / 1;
    animation: pop 0.25s;
  }
  b {
    position: absolute;
    right: -0.2rem;
    bottom: -0.7rem;
    font-size: 0.85rem;
    padding: 0 0.4rem;
    border-radius: 1rem;
    background: var(--print);
  }
</style>
