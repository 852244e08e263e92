<!-- @component Tells someone who is watching a replay that the others at its table have moved on. -->
<script lang="ts">
  import Alert from "../alerts/Alert.svelte";
  import { t } from "../i18n/language.svelte";
  import { client } from "../net/client.svelte";
  import type { TableMessage } from "../protocol";
  import Banner from "../shared/Banner.svelte";

  let { table }: { table: TableMessage } = $props();
</script>

{#snippet join()}<a class="button main" href="#{table.code}">{t("replay-join")}</a>{/snippet}

{#if table.seats.some(({ present }) => present)}
  {#if table.in_lobby}
    <Banner text={t("replay-table-choosing")} children={join} />
  {:else if client.playedOn}
    <Banner text={t("replay-table-playing")} children={join} />
    <Alert title={t("replay-new-game")} body={t("replay-table-waiting")} />
  {/if}
{/if}
