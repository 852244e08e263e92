<!-- @component The steps of a round in order, with the one that is being played. -->
<script lang="ts">
  import { t } from "../../i18n/language.svelte";
  import type { TopFrogCatalogue } from "../../protocol";
  import { STEPS, type Step } from "./acting.svelte";

  let { catalogue, step }: { catalogue: TopFrogCatalogue; step: Step } = $props();

  const hasOther = $derived(step === "other" || catalogue.actions.some(({ kind }) => kind === "other"));
  const steps = $derived(STEPS.filter((each) => each !== "other" || hasOther));
</script>

<ol aria-label={t("top_frog_board-steps")}>
  {#each steps as each (each)}<li aria-current={each === step ? "step" : undefined}>
      {t(`top_frog_board-step-${each}`)}
    </li>{/each}
</ol>

<style>
  ol {
    display: flex;
    grid-area: advice;
    flex-wrap: wrap;
    justify-content: center;
    margin: auto;
    padding: 0.2em;
    border-radius: 1.2em;
    background: var(--glass);
    font-size: var(--small);
  }
  li {
    padding: 0.3em 0.35em;
    border-radius: 1em;
  }
  [aria-current] {
    background: var(--on-water);
    color: var(--panel);
    font-weight: 600;
  }
</style>
