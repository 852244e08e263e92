<!-- @component A link for another device: as a QR code, and to copy. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { phrase, t } from "../i18n/language.svelte";
  import Sentence from "../i18n/Sentence.svelte";
  import { client } from "../net/client.svelte";
  import Icon from "../shared/Icon.svelte";
  import { isLocal } from "./links";
  import QrCode from "./QrCode.svelte";

  /** `children` go above the button. */
  let { link, label, children }: { link: string; label: string; children?: Snippet } = $props();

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
    client.say(phrase(copied ? "lobby-link-copied" : "lobby-link-selected"));
  }
</script>

<div class="invite">
  {#if !isLocal(link)}
    <div class="qr"><QrCode {link} /></div>
  {/if}
  <div class="code">
    {@render children?.()}
    <button class="button" onclick={copy}><Icon name="copy" />{t("lobby-copy-link")}</button>
  </div>
  <input bind:this={field} readonly value={link} aria-label={label} />
</div>
{#if isLocal(link)}
  <p class="soft">
    <Sentence key="lobby-link-is-local">{#snippet option()}<code lang="en">--lan</code>{/snippet}</Sentence>
  </p>
{/if}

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
