<!-- @component The turn timer's seconds. -->
<script lang="ts">
  import { t } from "../i18n/language.svelte";
  import Icon from "../shared/Icon.svelte";

  let { ends }: { ends: number } = $props();

  let now = $state(performance.now());
  const seconds = $derived(Math.max(0, Math.round((ends - now) / 1000)));
  $effect(() => {
    const timer = setInterval(() => (now = performance.now()), 250);
    return () => clearInterval(timer);
  });
</script>

<b role="timer" aria-label={t("lobby-turn-timer")}><Icon name="clock" />{t("page-seconds", { seconds })}</b>

<style>
  b {
    display: flex;
    flex: none;
    gap: 0.2rem;
    padding: 0.2rem 0.5rem;
    border-radius: 1rem;
    background: var(--gold);
    color: var(--print);
  }
</style>
