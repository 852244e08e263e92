<!-- @component How this device tells its player that it is their turn. It offers only what the browser can do. -->
<script lang="ts">
  import { phrase, t } from "../i18n/language.svelte";
  import { client } from "../net/client.svelte";
  import { settings } from "../shared/settings.svelte";
  import Switch from "../shared/Switch.svelte";
  import { canNotify, canVibrate, isNotifying } from "./alerts";

  let notifying = $state(isNotifying());

  async function notify(on: boolean) {
    const allowed = on && (await Notification.requestPermission()) === "granted";
    if (on && !allowed) client.say(phrase("table-notifications-blocked"));
    settings.choose("notify", allowed ? "on" : "off");
    notifying = allowed;
  }
</script>

{#if canVibrate}
  <Switch
    label={t("table-vibrate")}
    on={settings.chosen.vibrate === "on"}
    onswitch={(on) => settings.choose("vibrate", on ? "on" : "off")}
  />
{/if}
{#if canNotify}<Switch label={t("table-notify")} on={notifying} onswitch={notify} />{/if}
