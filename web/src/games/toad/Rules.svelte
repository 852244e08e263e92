<script lang="ts">
  import { t } from "../../i18n/language.svelte";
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

<Rule title={t("toad-rule-goal-title")}>
  {#snippet picture()}
    {@render fan(["8H", "2D", "9S", "AC"])}<Icon name="next" /><span class="tadpole"><Tadpole toad /></span>
  {/snippet}
  {t("toad-rule-goal")}
</Rule>
<Rule title={t("toad-rule-spots-title")}>
  {#snippet picture()}
    {#each Object.entries({ AS: 1, "7D": 7, JC: 2, QH: 2, KS: 2 }) as [card, spots] (card)}
      <span class="card"><Card {card} /><b>{spots}</b></span>
    {/each}
  {/snippet}
  {t("toad-rule-spots")}
</Rule>
<Rule title={t("toad-rule-turn-title")}>
  {#snippet picture()}
    <span class="card playable"><CardBack /></span><Icon name="next" />{@render fan(["5H", "3C", "KD"])}
    <Icon name="next" /><span class="card"><Card card="9C" /></span>
  {/snippet}
  {t("toad-rule-turn")}
</Rule>
<Rule title={t("toad-rule-claim-title")}>
  {#snippet picture()}
    <span class="tadpole"><Tadpole toad /></span><Icon name="next" />{@render lives([true, true, false])}
  {/snippet}
  {t("toad-rule-claim")}
</Rule>
<Rule title={t("toad-rule-false-title")}>
  {#snippet picture()}
    <span class="tadpole"><Tadpole spots={{ red: 10, black: 12 }} /></span><Spots red={10} black={12} gaps />
  {/snippet}
  {t("toad-rule-false")}
</Rule>
<Rule title={t("toad-rule-maximus-title")}>
  {#snippet picture()}
    {@render fan(["10H", "10S"])}<Icon name="next" /><b>+</b>{@render lives([true])}
  {/snippet}
  {t("toad-rule-maximus")}
</Rule>
<Rule title={t("toad-rule-stalemate-title")}>
  {#snippet picture()}
    <Icon name="clock" /><span class="tadpole"><Tadpole spots={{ red: 2, black: 4 }} /></span>
    <Icon name="next" />{@render lives([false])}
  {/snippet}
  {t("toad-rule-stalemate")}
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
