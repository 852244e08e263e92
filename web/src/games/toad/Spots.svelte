<!-- @component A hand's red and black spots as figures. With `gaps`, each says if it is ten or over. -->
<script lang="ts">
  import { t } from "../../i18n/language.svelte";
  import Icon from "../../shared/Icon.svelte";
  import { BLACK, RED } from "./art/cards";

  let { red, black, gaps = false }: { red: number; black: number; gaps?: boolean } = $props();
</script>

{#snippet line(count: number, colour: "red" | "black", ink: string)}
  <span class="line">
    <i style:border-color={ink} style:background={ink === BLACK ? ink : null}></i>
    <b>{count}</b>
    <span class={{ unseen: !gaps }}>{t(`toad-counter-${colour}`, { count })}</span>
    {#if gaps && count === 10}<Icon name="check" />{:else if gaps && count > 10}<em>
        {t("toad-counter-over", { count: count - 10 })}
      </em>{/if}
  </span>
{/snippet}

<span class={["spots", { gaps }]}>{@render line(red, "red", RED)} {@render line(black, "black", BLACK)}</span>

<style>
  .spots {
    --icon: 1em;
    display: inline-flex;
    gap: 0 0.5em;
    padding: 0.1em 0.45em;
    border-radius: 0.7em;
    background: var(--paper);
    color: var(--print);
    line-height: 1.2;
    white-space: nowrap;
  }
  .gaps {
    flex-direction: column;
  }
  .line {
    display: flex;
    align-items: center;
    gap: 0 0.25em;
  }
  .gaps .line {
    flex-wrap: wrap;
  }
  i {
    width: 0.8em;
    height: 0.8em;
    border: 0.27em solid;
    border-radius: 50%;
  }
  em {
    margin-left: auto;
    color: #a32720;
    font-size: max(0.75rem, 0.8em);
    font-style: normal;
    font-weight: 600;
  }
</style>
