<!-- @component Opens this device's settings, away from a game. -->
<script lang="ts">
  import { t } from "../i18n/language.svelte";
  import LanguageChoice from "../i18n/LanguageChoice.svelte";
  import Dialog from "./Dialog.svelte";
  import Preferences from "./Preferences.svelte";
  import Tool from "./Tool.svelte";

  let open = $state(false);
</script>

<Tool icon="sliders" label={t("page-settings")} onclick={() => (open = true)} />

{#if open}
  <Dialog title={t("page-settings")} onclose={() => (open = false)}><LanguageChoice /><Preferences /></Dialog>
{/if}
