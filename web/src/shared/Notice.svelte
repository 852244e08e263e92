<!-- @component A refusal or a hint, shown for a moment. As a popover it is above any open dialog. -->
<script lang="ts">
  import { client } from "../net/client.svelte";
</script>

<div aria-hidden="true">
  {#key client.notice}
    {#if client.notice}
      <p class="notice" popover="manual" {@attach (notice) => notice.showPopover?.()}>{client.notice.text}</p>
    {/if}
  {/key}
</div>

<style>
  p {
    position: fixed;
    inset: 3.2rem 0 auto;
    z-index: 40;
    width: fit-content;
    max-width: 92vw;
    margin: 0 auto;
    padding: 0.6rem 1rem;
    border: 2px solid var(--gold);
    border-radius: 1rem;
    background: #22302b;
    color: #fff;
    font-weight: 700;
    pointer-events: none;
    animation: pop 0.15s;
  }
</style>
