<!-- @component Groups of cards in a close-up. -->
<script lang="ts">
  import { say, t } from "../../i18n/language.svelte";
  import { picture } from "../../shared/enlarge.svelte";
  import Spread from "../../shared/Spread.svelte";
  import Card from "./art/Card.svelte";
  import type { Group } from "./closeUp";

  let { groups }: { groups: Group[] } = $props();
</script>

{#each groups as { heading, cards }, place (place)}
  <h3>{say(heading)}</h3>
  {#if cards.length}<Spread cards={cards.map((card) => picture(Card, { card }))} />{:else}<p>
      {t("toad-no-cards")}
    </p>{/if}
{/each}

<style>
  h3 {
    margin: 0.5rem 0 0.3rem;
  }
</style>
