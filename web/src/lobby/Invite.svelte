<!-- @component A table's link, code and QR code. -->
<script lang="ts">
  import ScreenButton from "../display/ScreenButton.svelte";
  import { client } from "../net/client.svelte";
  import type { Welcome } from "../protocol";
  import Icon from "../shared/Icon.svelte";
  import { isLocal, sharedAddress } from "./links";
  import QrCode from "./QrCode.svelte";

  let { welcome, code }: { welcome: Welcome; code: string } = $props();

  const base = $derived(sharedAddress(welcome));
  const link = $derived(`${base}#${code}`);

  let field: HTMLInputElement;

  /** Over plain HTTP a browser has no clipboard API, but the old command still works. */
  async function copy() {
    let copied = true;
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      field.focus();
      field.setSelectionRange(0, link.length);
      copied = document.execCommand("copy");
    }
    client.say(copied ? "The link is copied." : "The link is selected: copy it from there.");
  }
</script>

<div class="invite">
  {#if !isLocal(base)}
    <div class="qr"><QrCode {link} /></div>
  {/if}
  <div class="code">
    <p>Table code <b>{code}</b></p>
    <button class="button" onclick={copy}><Icon name="copy" />Copy link</button>
  </div>
  <input bind:this={field} readonly value={link} aria-label="The table's link" />
</div>
{#if isLocal(base)}
  <p class="soft">This link works only on this computer. For other devices, start Pondside with <code>--lan</code>.</p>
{/if}
<ScreenButton {welcome} {code} />

<style>
  .invite {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 8px 16px;
  }
  .qr {
    width: 136px;
  }
  .code {
    display: grid;
    gap: 6px;
    text-align: center;
  }
  b {
    display: block;
    font-size: 1.8rem;
    letter-spacing: 0.1em;
    line-height: 1.1;
  }
  .invite input {
    width: 100%;
    border-color: transparent;
    background: var(--sunken);
    font-size: 0.9rem;
    text-align: center;
    text-overflow: ellipsis;
  }
  code {
    white-space: nowrap;
  }
</style>
