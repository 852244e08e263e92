<!-- @component The lobby's tally of wins, which the host can clear for a new evening. -->
<script lang="ts">
  import { t } from "../i18n/language.svelte";
  import { client } from "../net/client.svelte";
  import type { TableMessage } from "../protocol";
  import Dialog from "../shared/Dialog.svelte";
  import Wins from "../shared/Wins.svelte";

  let { table }: { table: TableMessage } = $props();

  let asking = $state(false);

  async function clear() {
    if (await client.ask({ type: "clear_wins" })) asking = false;
  }
</script>

{#if table.seats.some(({ wins }) => wins)}
  <div class="panel">
    <Wins seats={table.seats} named />
    {#if table.you_host}<button class="button" onclick={() => (asking = true)}>{t("lobby-new-tally")}</button>{/if}
  </div>
{/if}

{#if asking}
  <Dialog title={t("lobby-new-tally-question")} onclose={() => (asking = false)}>
    <p>{t("lobby-new-tally-warning")}</p>
    <button class="button main" onclick={clear}>{t("lobby-clear-wins")}</button>
  </Dialog>
{/if}
