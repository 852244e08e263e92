<!-- @component Tells someone who is watching a replay that the others at its table have moved on. -->
<script lang="ts">
  import Alert from "../alerts/Alert.svelte";
  import { client } from "../net/client.svelte";
  import type { TableMessage } from "../protocol";
  import Banner from "../shared/Banner.svelte";

  let { table }: { table: TableMessage } = $props();
</script>

{#snippet join()}<a class="button main" href="#{table.code}">Join</a>{/snippet}

{#if table.seats.some(({ present }) => present)}
  {#if table.in_lobby}
    <Banner text="Your table is choosing its next game." children={join} />
  {:else if client.playedOn}
    <Banner text="A new game has begun at your table." children={join} />
    <Alert title="A new game has begun" body="Your table is waiting for you." />
  {/if}
{/if}
