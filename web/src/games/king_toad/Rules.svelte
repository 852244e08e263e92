<script lang="ts">
  import Frog from "../../shared/Frog.svelte";
  import Icon from "../../shared/Icon.svelte";
  import Rule from "../../shared/Rule.svelte";
  import Card from "./art/Card.svelte";
  import { NUMBERS } from "./art/faces";
  import King from "./art/King.svelte";
  import LilyNumber from "./art/LilyNumber.svelte";
  import Toadken from "./art/Toadken.svelte";
  import Bubble from "./Bubble.svelte";
</script>

{#snippet card(face: string | null, playable = false)}
  <span class={["card", { playable }]}><Card {face} /></span>
{/snippet}

<Rule title="Get rid of your cards">
  {#snippet picture()}
    <span class="fan">
      {#each ["1", "2", "2", "3", "4", "K"] as face, place (place)}{@render card(face)}{/each}
    </span>
    <Icon name="next" /><span class="wide"><Toadken /></span>
  {/snippet}
  Everyone has six cards. Play your last one to win the round and a Toad-ken. Three Toad-kens win the game, unless the host
  has chosen another number.
</Rule>
<Rule title="Count 1, 2, 3, 4">
  {#snippet picture()}
    {#each [...NUMBERS, "1"] as face, place (place)}{@render card(face, place === 4)}{/each}
  {/snippet}
  On your turn, play the next number: after a 4 comes a 1 again. The lily pads show which is needed, and your cards that fit
  light up.
</Rule>
<Rule title="Nothing fits? Draw">
  {#snippet picture()}
    <span class="wide"><LilyNumber number="3" /></span>
    <span class="fan idle">{@render card("1")}{@render card("4")}</span>
    <Icon name="next" />{@render card(null, true)}
  {/snippet}
  Draw one card. If it fits, you may play it at once or keep it.
</Rule>
<Rule title="King Toad calls a number">
  {#snippet picture()}
    <span class="frame"><Bubble>Ribbit!</Bubble><King mood="ribbit" flies={3} posed /></span>
    <span class="frame"><Bubble>1, 2, 3</Bubble><King mood="tongue" flies={3} eaten={3} posed /></span>
    <span class="frame"><Bubble loud>RIBBIT!</Bubble><King mood="roar" posed /></span>
  {/snippet}
  A King Toad fits on anything, but can't be your last card. Choose a number: he says “Ribbit!”, sticks out his tongue that
  many times, and says “Ribbit!” again. The others must count, unless the host has turned on “Help me count”.
</Rule>
<Rule title="Race!">
  {#snippet picture()}
    <Frog colour="blue" size="48px" mood="shouting" /><Icon name="next" />{@render card("3", true)}
    <Icon name="back" /><span class="idle">{@render card("3")}</span><Frog colour="pink" size="48px" mood="sad" />
  {/snippet}
  At the second “Ribbit!” everyone else races to tap that number, or to press its key. Only the quickest card stays, and the
  count goes on from it. Too early or the wrong card costs you a moment.
</Rule>
<Rule title="Nobody has it? Go again">
  {#snippet picture()}
    <span class="frame"><King mood="puzzled" posed /></span>
    {#each NUMBERS as number (number)}<span class="wide"><LilyNumber {number} /></span>{/each}
  {/snippet}
  If nobody races, whoever played the King has an extra turn, and any number fits.
</Rule>

<style>
  .card,
  .wide {
    display: block;
    flex: 0 1 48px;
    width: 48px;
    min-width: 0;
  }
  .fan {
    display: flex;
    min-width: 0;
    padding-right: 22px;
  }
  .fan .card {
    flex: none;
    margin-right: -22px;
  }
  .idle {
    opacity: 0.55;
  }
  .frame {
    --say: 15px;
    display: grid;
    flex: 0 1 90px;
    justify-items: center;
    gap: 8px;
    min-width: 0;
  }
</style>
