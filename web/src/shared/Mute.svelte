<script lang="ts">
  import { t } from "../i18n/language.svelte";
  import { settings } from "./settings.svelte";
  import Tool from "./Tool.svelte";
  import { sound } from "../sound/sound";
  import { allowSound } from "../sound/speaker";

  function toggle({ currentTarget }: { currentTarget: Element }) {
    settings.choose("sound", settings.muted ? "on" : "off");
    if (settings.muted) return;
    allowSound();
    sound("ribbit", { at: currentTarget });
  }
</script>

<Tool
  icon={settings.muted ? "muted" : "sound"}
  label={t("page-sound")}
  aria-pressed={!settings.muted}
  onclick={toggle}
/>
