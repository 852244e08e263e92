<!-- @component Shows the one-time link that moves this device's seats to another. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { sharedAddress } from "../lobby/links";
  import SharedLink from "../lobby/SharedLink.svelte";
  import { handoverAddress } from "../net/address";
  import { client } from "../net/client.svelte";
  import type { TableMessage, Welcome } from "../protocol";
  import Dialog from "../shared/Dialog.svelte";
  import { counted, listed } from "../shared/words";

  let { welcome, table, onclose }: { welcome: Welcome; table: TableMessage; onclose: () => void } = $props();

  const names = $derived(table.seats.filter(({ yours }) => yours).map(({ name }) => name));

  onMount(() => {
    client.ask({ type: "hand_over" }).then((made) => made || onclose());
    return () => (client.handover = null);
  });
</script>

<Dialog title="Continue on another device" {onclose}>
  {#if client.handover}
    <p>Open this link on the other device to carry on there as {listed(names) || "the host"}.</p>
    <SharedLink
      link={sharedAddress(welcome) + handoverAddress(table.code, client.handover.ticket)}
      label="The one-time link"
    />
    <p class="soft">
      It works once, within {counted(client.handover.seconds / 60, "minute")}. Don't share it: whoever opens it gets
      your cards.
    </p>
  {/if}
</Dialog>
