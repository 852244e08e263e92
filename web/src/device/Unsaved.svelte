<!-- @component At the top of the start page, while games are kept only in memory. At a table a notice says so. -->
<script lang="ts">
  import { t } from "../i18n/language.svelte";
  import type { WorkerTransport } from "../net/worker";
  import Icon from "../shared/Icon.svelte";
  import { exportGames } from "./files";
  import { status } from "./status.svelte";

  let { transport }: { transport: WorkerTransport } = $props();
</script>

{#if !status.saving}
  <section class="panel" aria-label={t("device-unsaved")}>
    <p><b>{t("device-unsaved-warning")}</b> {t("device-unsaved-note")}</p>
    <button class="button" disabled={!status.ready} onclick={() => exportGames(transport.export())}>
      <Icon name="save" />{t("device-export-them")}
    </button>
  </section>
{/if}

<style>
  b {
    color: var(--alarm);
  }
</style>
