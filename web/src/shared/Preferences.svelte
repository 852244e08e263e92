<!-- @component This device's own settings, and the keys. -->
<script lang="ts">
  import AlertSwitches from "../alerts/AlertSwitches.svelte";
  import LanguageChoice from "../i18n/LanguageChoice.svelte";
  import Choice from "./Choice.svelte";
  import { settings, type Chosen } from "./settings.svelte";
  import Switch from "./Switch.svelte";

  const THEMES: [Chosen["theme"], string][] = [
    ["auto", "Auto"],
    ["light", "Day"],
    ["dark", "Night"],
  ];
  const MOTIONS: [Chosen["motion"], string][] = [
    ["auto", "Auto"],
    ["full", "Full"],
    ["reduced", "Reduced"],
  ];
  const KEYS = [
    ["Tab or arrows", "move between cards"],
    ["Enter or Space", "plays"],
    ["E", "enlarges a card, as a long press or a right click does"],
    ["U", "takes a move back"],
  ];
</script>

<div class="fields">
  <LanguageChoice />
  <Switch label="Sounds" on={!settings.muted} onswitch={(on) => settings.choose("sound", on ? "on" : "off")} />
  <AlertSwitches />
  <Switch
    label="Ignore double taps"
    on={settings.chosen.guard === "on"}
    onswitch={(on) => settings.choose("guard", on ? "on" : "off")}
  />
  <Choice
    label="Theme"
    choices={THEMES}
    value={settings.chosen.theme}
    onchoose={(to) => settings.choose("theme", to)}
  />
  <Choice
    label="Motion"
    choices={MOTIONS}
    value={settings.chosen.motion}
    onchoose={(to) => settings.choose("motion", to)}
  />
</div>
<div class="keys">
  <Switch
    label="Letter and number keys"
    on={settings.chosen.keys === "on"}
    onswitch={(on) => settings.choose("keys", on ? "on" : "off")}
  />
  <ul class="soft" aria-label="Keys">
    {#each KEYS as [key, does] (key)}<li><kbd>{key}</kbd> {does}</li>{/each}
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
