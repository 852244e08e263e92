<script lang="ts">
  import CardBack from "../../shared/CardBack.svelte";
  import Icon from "../../shared/Icon.svelte";
  import Rule from "../../shared/Rule.svelte";
  import Card from "./art/Card.svelte";
  import Life from "./art/Life.svelte";
  import Tadpole from "./art/Tadpole.svelte";
  import Spots from "./Spots.svelte";
</script>

{#snippet fan(cards: string[])}
  <span class="fan">
    {#each cards as card (card)}<span class="card"><Card {card} /></span>{/each}
  </span>
{/snippet}

{#snippet lives(held: boolean[])}
  {#each held as life, place (place)}<span class="life"><Life held={life} /></span>{/each}
{/snippet}

<Rule title="Turn your tadpole into a toad">
  {#snippet picture()}
    {@render fan(["8H", "2D", "9S", "AC"])}<Icon name="next" /><span class="tadpole"><Tadpole toad /></span>
  {/snippet}
  A toad is a whole hand, of any size, with exactly 10 red spots and exactly 10 black.
</Rule>
<Rule title="Count the spots">
  {#snippet picture()}
    {#each Object.entries({ AS: 1, "7D": 7, JC: 2, QH: 2, KS: 2 }) as [card, spots] (card)}
      <span class="card"><Card {card} /><b>{spots}</b></span>
    {/each}
  {/snippet}
  Hearts and diamonds are red spots, and clubs and spades black. An ace is 1, and a picture card is 2. Your tadpole counts
  for you, unless the host has turned the spot counter off.
</Rule>
<Rule title="Take one, discard one">
  {#snippet picture()}
    <span class="card playable"><CardBack /></span><Icon name="next" />{@render fan(["5H", "3C", "KD"])}
    <Icon name="next" /><span class="card"><Card card="9C" /></span>
  {/snippet}
  Take an open card, the top of the reserve or the top discard, or take none. Then discard a card, or keep all. Each player
  has four open cards of their own; in the Totton telling, everyone shares one row.
</Rule>
<Rule title="Say “Ribbit!”">
  {#snippet picture()}
    <span class="tadpole"><Tadpole toad /></span><Icon name="next" />{@render lives([true, true, false])}
  {/snippet}
  Show a toad at the end of your turn and you are safe. Everyone still in the hand loses a life; in the Totton telling, only
  the last one left does. The last player with a life wins.
</Rule>
<Rule title="Be sure!">
  {#snippet picture()}
    <span class="tadpole"><Tadpole spots={{ red: 10, black: 12 }} /></span><Spots red={10} black={12} gaps />
  {/snippet}
  After a false claim, you play with your hand face up. Without the counter, you have a few seconds to claim after discarding;
  or take your time, and press “Then Ribbit!” before you discard.
</Rule>
<Rule title="Toadus Maximus">
  {#snippet picture()}
    {@render fan(["10H", "10S"])}<Icon name="next" /><b>+</b>{@render lives([true])}
  {/snippet}
  A red ten with a black ten, and nothing else, also wins back a lost life.
</Rule>
<Rule title="Stalemate">
  {#snippet picture()}
    <Icon name="clock" /><span class="tadpole"><Tadpole spots={{ red: 2, black: 4 }} /></span>
    <Icon name="next" />{@render lives([false])}
  {/snippet}
  If the turns run out, whoever is farthest from ten and ten loses a life, and the cards are dealt again.
</Rule>

<style>
  .card {
    flex: 0 1 50px;
    width: 50px;
    min-width: 0;
    text-align: center;
  }
  .fan {
    display: flex;
    padding-right: 24px;
  }
  .fan .card {
    flex: none;
    margin-right: -24px;
  }
  .tadpole {
    flex: 0 1 130px;
  }
  .life {
    flex: 0 1 36px;
  }
</style>
