<script lang="ts">
  import { t } from "../../i18n/language.svelte";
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

<Rule title={t("king_toad-rule-goal-title")}>
  {#snippet picture()}
    <span class="fan">
      {#each ["1", "2", "2", "3", "4", "K"] as face, place (place)}{@render card(face)}{/each}
    </span>
    <Icon name="next" /><span class="wide"><Toadken /></span>
  {/snippet}
  {t("king_toad-rule-goal")}
</Rule>
<Rule title={t("king_toad-rule-count-title")}>
  {#snippet picture()}
    {#each [...NUMBERS, "1"] as face, place (place)}{@render card(face, place === 4)}{/each}
  {/snippet}
  {t("king_toad-rule-count")}
</Rule>
<Rule title={t("king_toad-rule-draw-title")}>
  {#snippet picture()}
    <span class="wide"><LilyNumber number="3" /></span>
    <span class="fan idle">{@render card("1")}{@render card("4")}</span>
    <Icon name="next" />{@render card(null, true)}
  {/snippet}
  {t("king_toad-rule-draw")}
</Rule>
<Rule title={t("king_toad-rule-call-title")}>
  {#snippet picture()}
    <span class="frame"><Bubble>{t("ribbit")}</Bubble><King mood="ribbit" flies={3} posed /></span>
    <span class="frame"><Bubble>1, 2, 3</Bubble><King mood="tongue" flies={3} eaten={3} posed /></span>
    <span class="frame"><Bubble loud>{t("king_toad-says-go")}</Bubble><King mood="roar" posed /></span>
  {/snippet}
  {t("king_toad-rule-call")}
</Rule>
<Rule title={t("king_toad-rule-race-title")}>
  {#snippet picture()}
    <Frog colour="blue" size="48px" mood="shouting" /><Icon name="next" />{@render card("3", true)}
    <Icon name="back" /><span class="idle">{@render card("3")}</span><Frog colour="pink" size="48px" mood="sad" />
  {/snippet}
  {t("king_toad-rule-race")}
</Rule>
<Rule title={t("king_toad-rule-again-title")}>
  {#snippet picture()}
    <span class="frame"><King mood="puzzled" posed /></span>
    {#each NUMBERS as number (number)}<span class="wide"><LilyNumber {number} /></span>{/each}
  {/snippet}
  {t("king_toad-rule-again")}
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
