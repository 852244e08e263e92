<!-- @component The way to move to another device. It goes, with its dialog, once this device has nothing left here. -->
<script lang="ts">
  import { t } from "../i18n/language.svelte";
  import { onDevice } from "../net/transport";
  import type { TableMessage, Welcome } from "../protocol";
  import Icon from "../shared/Icon.svelte";
  import Handover from "./Handover.svelte";

  let { welcome, table }: { welcome: Welcome; table: TableMessage } = $props();

  const offered = $derived(!onDevice && (table.you_host || table.seats.some(({ yours }) => yours)));
  let open = $state(false);
  $effect(() => {
    if (!offered) open = false;
  });
</script>

{#if offered}
  <button class="button" onclick={() => (open = true)}><Icon name="phone" />{t("seating-continue")}</button>
  {#if open}<Handover {welcome} {table} onclose={() => (open = false)} />{/if}
{/if}
