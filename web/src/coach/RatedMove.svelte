<!-- @component A move, with its chance of winning as a figure and a bar. -->
<script lang="ts">
  import { t } from "../i18n/language.svelte";
  import { moveName, moveWords, percent } from "./words";

  interface Props {
    game: string;
    action: string;
    chance: number;
    label?: string;
    best?: boolean;
  }
  let { game, action, chance, label, best = false }: Props = $props();
</script>

<span class={["choice", { best }]}>
  <span>
    {#if label}<small>{label}</small>{/if}
    <b lang={moveWords(game, action) ? undefined : "en"}>{moveName(game, action)}</b>
  </span>
  <b aria-hidden="true">{percent(chance)}</b>
  <span class="unseen">{t("coach-chance", { chance: percent(chance) })}</span>
  <span class="bar"><span style:width="{100 * chance}%"></span></span>
</span>

<style>
  .choice {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 3px 0.6rem;
  }
  small {
    display: block;
    color: var(--soft);
    font-size: 0.8rem;
  }
  .bar {
    grid-column: span 2;
    overflow: hidden;
    border-radius: 4px;
    background: var(--line);
  }
  .bar span {
    display: block;
    height: 7px;
    border-radius: 4px;
    background: var(--soft);
  }
  .best .bar span {
    background: var(--link);
  }
</style>
