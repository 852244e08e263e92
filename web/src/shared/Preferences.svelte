<!-- @component This device's own settings apart from its language, and the keys. -->
<script lang="ts">
  import AlertSwitches from "../alerts/AlertSwitches.svelte";
  import { t } from "../i18n/language.svelte";
  import Sentence from "../i18n/Sentence.svelte";
  import Choice from "./Choice.svelte";
  import { settings, type Chosen } from "./settings.svelte";
  import Switch from "./Switch.svelte";

  const themes: [Chosen["theme"], string][] = $derived([
    ["auto", t("page-auto")],
    ["light", t("page-theme-light")],
    ["dark", t("page-theme-dark")],
  ]);
  const motions: [Chosen["motion"], string][] = $derived([
    ["auto", t("page-auto")],
    ["full", t("page-motion-full")],
    ["reduced", t("page-motion-reduced")],
  ]);
  const shortcuts = $derived([
    ["page-keys-move", t("page-keys-for-moving")],
    ["page-keys-play", t("page-keys-for-playing")],
    ["page-keys-enlarge", "E"],
    ["page-keys-take-back", "U"],
  ]);
</script>

<div class="fields">
  <Switch
    label={t("page-sounds")}
    on={!settings.muted}
    onswitch={(on) => settings.choose("sound", on ? "on" : "off")}
  />
  <AlertSwitches />
  <Switch
    label={t("page-tap-guard")}
    on={settings.chosen.guard === "on"}
    onswitch={(on) => settings.choose("guard", on ? "on" : "off")}
  />
  <Choice
    label={t("page-theme")}
    choices={themes}
    value={settings.chosen.theme}
    onchoose={(to) => settings.choose("theme", to)}
  />
  <Choice
    label={t("page-motion")}
    choices={motions}
    value={settings.chosen.motion}
    onchoose={(to) => settings.choose("motion", to)}
  />
</div>
<div class="keys">
  <Switch
    label={t("page-shortcuts")}
    on={settings.chosen.keys === "on"}
    onswitch={(on) => settings.choose("keys", on ? "on" : "off")}
  />
  <ul class="soft" aria-label={t("page-keys")}>
    {#each shortcuts as [key, name] (key)}
      <li><Sentence {key}>{#snippet keys()}<kbd>{name}</kbd>{/snippet}</Sentence></li>
    {/each}
  </ul>
</div>

<style>
  li {
    line-height: 1.7;
  }
  kbd {
    padding: 0.05rem 0.4rem;
    border-radius: 0.4rem;
    background: var(--sunken);
    font: inherit;
    font-weight: 600;
  }
  @media (hover: none) and (width < 30rem) {
    .keys {
      display: none;
    }
  }
</style>
