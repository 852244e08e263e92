<!-- @component A table's link, code and QR code, and the host's say in who may use them. -->
<script lang="ts">
  import ScreenButton from "../display/ScreenButton.svelte";
  import { t } from "../i18n/language.svelte";
  import type { TableMessage, Welcome } from "../protocol";
  import Admission from "../seating/Admission.svelte";
  import { sharedAddress } from "./links";
  import SharedLink from "./SharedLink.svelte";

  let { welcome, table }: { welcome: Welcome; table: TableMessage } = $props();

  const code = $derived(table.code);
</script>

<SharedLink link="{sharedAddress(welcome)}#{code}" label={t("lobby-link")}>
  <p>{t("page-table-code")} <b>{code}</b></p>
</SharedLink>
<ScreenButton {welcome} {code} />
{#if table.you_host}<Admission {table} />{/if}

<style>
  b {
    display: block;
    font-size: 1.8rem;
    letter-spacing: 0.1em;
    line-height: 1.1;
  }
</style>
