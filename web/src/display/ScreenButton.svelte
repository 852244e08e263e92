<!-- @component Tells how to put a table on a big screen. -->
<script lang="ts">
  import { t } from "../i18n/language.svelte";
  import Sentence from "../i18n/Sentence.svelte";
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

{#snippet bold()}<b>{code}</b>{/snippet}

<button class="button" onclick={() => (open = true)}><Icon name="screen" />{t("display-button")}</button>

{#if open}
  <Dialog title={t("display-heading")} onclose={() => (open = false)}>
    <p>{t("display-about")}</p>
    {#if !isLocal(base)}
      <ol>
        <li>
          <Sentence key="display-step-open">
            {#snippet address()}<b>{toType(new URL("tv", base).href)}</b>{/snippet}
          </Sentence>
        </li>
        <li><Sentence key="display-step-type" code={bold} /></li>
      </ol>
    {/if}
    {#if client.table?.screens}<p class="row" role="status">
        <Icon name="check" />{t("display-is-on")}
      </p>{/if}
    <a class="button main" href={screenAddress(code)} target={seated ? "_blank" : undefined}>
      {t(seated ? "display-open-here" : "display-use-this-device")}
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
