<!-- @component Tells how to put a table on a big screen. -->
<script lang="ts">
  import { isLocal, sharedAddress, toType } from "../lobby/links";
  import { screenAddress } from "../net/address";
  import { client } from "../net/client.svelte";
  import type { Welcome } from "../protocol";
  import Dialog from "../shared/Dialog.svelte";
  import Icon from "../shared/Icon.svelte";

  let { welcome, code }: { welcome: Welcome; code: string } = $props();

  let open = $state(false);
  const base = $derived(sharedAddress(welcome));
  const seated = $derived(client.table?.seats.some(({ yours }) => yours));
</script>

<button class="button" onclick={() => (open = true)}><Icon name="screen" />Show on a big screen</button>

{#if open}
  <Dialog title="A big screen" onclose={() => (open = false)}>
    <p>A TV or a tablet can show the game to the whole room. It never shows anyone's hand.</p>
    {#if !isLocal(base)}
      <ol>
        <li>In its browser, open <b>{toType(new URL("tv", base).href)}</b></li>
        <li>Type this table's code <b>{code}</b></li>
      </ol>
    {/if}
    {#if client.table?.screens}<p class="row" role="status">
        <Icon name="check" />A screen is showing this table.
      </p>{/if}
    <a class="button main" href={screenAddress(code)} target={seated ? "_blank" : undefined}>
      {seated ? "Open it here, in a new tab" : "Make this device the screen"}
    </a>
  </Dialog>
{/if}

<style>
  ol {
    display: grid;
    gap: 0.5rem;
    padding: 0.7rem 0.7rem 0.7rem 2rem;
    border-radius: 14px;
    background: var(--sunken);
    list-style: decimal;
  }
  b {
    display: block;
    font-size: 1.4rem;
  }
</style>
