<!-- @component What a player has in play: the card that they caught, or else the cards that they revealed. -->
<script lang="ts">
  import type { TopFrogCatalogue, TopFrogSeat } from "../../protocol";
  import ActionCard from "./ActionCard.svelte";
  import FrogCard from "./FrogCard.svelte";
  import { FROG_ACTIONS, heldFrogs } from "./names";

  interface Props {
    catalogue: TopFrogCatalogue;
    player: TopFrogSeat;
    /** Until the reveal, a chosen frog is still in the hand. */
    sealed?: boolean;
  }
  let { catalogue, player, sealed = false }: Props = $props();

  const { play, deciding } = $derived(player);
  const frog = $derived(
    sealed && play?.card === null ? heldFrogs(player)[FROG_ACTIONS.indexOf(play.action)] : deciding,
  );
</script>

{#if frog !== null}
  <span class="card frog"><FrogCard {catalogue} card={frog} /></span>
{:else if play && play.card !== null}
  {#each play.bonuses as bonus, index (bonus)}
    <span class="card" style:rotate="{22 * (index + 1)}deg" style:left="{40 * (index + 1)}%">
      <ActionCard face={catalogue.actions[bonus]} />
    </span>
  {/each}
  <span class="card"><ActionCard face={catalogue.actions[play.card]} facing={play.direction} /></span>
{/if}

<style>
  .card {
    position: absolute;
    inset: 0;
    animation: flip 0.3s;
  }
  .frog {
    inset: -12% -30%;
    rotate: -8deg;
  }
</style>
