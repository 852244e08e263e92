<!-- @component Shows the one-time link that moves this device's seats to another. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { t } from "../i18n/language.svelte";
  import { sharedAddress } from "../lobby/links";
  import SharedLink from "../lobby/SharedLink.svelte";
  import { handoverAddress } from "../net/address";
  import { client } from "../net/client.svelte";
  import type { TableMessage, Welcome } from "../protocol";
  import Dialog from "../shared/Dialog.svelte";

  let { welcome, table, onclose }: { welcome: Welcome; table: TableMessage; onclose: () => void } = $props();

  const names = $derived(table.seats.filter(({ yours }) => yours).map(({ name }) => name));

  onMount(() => {
    client.ask({ type: "hand_over" }).then((made) => made || onclose());
    return () => (client.handover = null);
  });
</script>

<Dialog title={t("seating-continue")} {onclose}>
  {#if client.handover}
    <p>{names.length ? t("seating-continue-as", { names }) : t("seating-continue-as-host")}</p>
    <SharedLink
      link={sharedAddress(welcome) + handoverAddress(table.code, client.handover.ticket)}
      label={t("seating-one-time-link")}
    />
    <p class="soft">{t("seating-one-time-note", { minutes: client.handover.seconds / 60 })}</p>
  {/if}
</Dialog>
