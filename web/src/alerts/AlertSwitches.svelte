<!-- @component How this device tells its player that it is their turn. It offers only what the browser can do. -->
<script lang="ts">
  import { client } from "../net/client.svelte";
  import { settings } from "../shared/settings.svelte";
  import Switch from "../shared/Switch.svelte";
  import { canNotify, canVibrate, isNotifying } from "./alerts";

  let notifying = $state(isNotifying());

  async function notify(on: boolean) {
    const allowed = on && (await Notification.requestPermission()) === "granted";
    if (on && !allowed) client.say("This browser blocks Pondside's notifications. Allow them in its site settings.");
    settings.choose("notify", allowed ? "on" : "off");
    notifying = allowed;
  }
</script>

{#if canVibrate}
  <Switch
    label="Vibrate on my turn"
    on={settings.chosen.vibrate === "on"}
    onswitch={(on) => settings.choose("vibrate", on ? "on" : "off")}
  />
{/if}
{#if canNotify}<Switch label="Notify me on my turn" on={notifying} onswitch={notify} />{/if}
