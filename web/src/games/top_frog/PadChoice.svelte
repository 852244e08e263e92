<!-- @component The two lily pads that a player was dealt. -->
<script lang="ts">
  import { phrase, say } from "../../i18n/language.svelte";
  import { pointedAt } from "../../shared/board";
  import { enlarge, enlarges } from "../../shared/enlarge.svelte";
  import Advice from "./Advice.svelte";
  import LilyPad from "./art/LilyPad.svelte";
  import { cardCloseUp } from "./closeUps";
  import Pictogram from "./Pictogram.svelte";
  import type { OwnScene } from "./types";
  import Wording from "./Wording.svelte";

  let { view, catalogue, table, moves }: OwnScene = $props();
</script>

<Advice {table} text={moves.length ? phrase("top_frog_board-keep-pad") : null} />
<div class="pads">
  {#each new Set(view.offered) as card (card)}
    {const { name, label, text, image } = $derived(catalogue.pads[card])}
    {const move = $derived(moves.find((move) => move.card === card))}
    <button
      class={["leaf", { pad: move, playable: move }]}
      data-suggested={pointedAt(move?.action === table.suggested)}
      onclick={() => (move ? table.act(move.action) : enlarge(cardCloseUp(catalogue, "pads", card)))}
      {@attach enlarges(() => cardCloseUp(catalogue, "pads", card))}
    >
      <span class="art"><LilyPad {name} {image} /></span><b>{say(label)}</b>
      <span class="signs"><Pictogram face={catalogue.pads[card]} /></span>
      <span><Wording {text} /></span>
    </button>
  {/each}
</div>

<style>
  .pads {
    display: flex;
    grid-area: hand / hand / hand / -1;
    justify-content: center;
    gap: calc(14 * var(--u));
    padding: 6px;
  }
  .leaf {
    display: grid;
    flex: 0 1 14.2em;
    align-content: start;
    justify-items: center;
    min-width: 0;
    padding: 0.4em;
    border-radius: 0.6rem;
    background: var(--paper);
    color: var(--print);
    line-height: 1.15;
  }
  .art {
    width: calc(56 * var(--u));
  }
  .signs {
    margin: 0.1em 0;
    font-size: 1.15em;
  }
</style>
