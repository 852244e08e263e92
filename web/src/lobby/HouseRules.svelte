<!-- @component What the host can change at any time. -->
<script lang="ts">
  import { LOOKS } from "../games";
  import { t } from "../i18n/language.svelte";
  import { client } from "../net/client.svelte";
  import type { HouseRules, TableMessage } from "../protocol";
  import Choice from "../shared/Choice.svelte";
  import Switch from "../shared/Switch.svelte";

  let { table }: { table: TableMessage } = $props();

  const PACES = ["slow", "normal", "quick", "instant"] as const;

  const paces = $derived(PACES.map((pace): [HouseRules["pace"], string] => [pace, t(`lobby-pace-${pace}`)]));
  const races: [boolean, string][] = $derived([
    [true, t("lobby-quickest-tap")],
    [false, t("lobby-by-lot")],
  ]);
  const { uses } = $derived(LOOKS[table.game]);
  const { reflexes, spot_counter, pace, turn_seconds, hints, help_count } = $derived(table.rules);
  const set = (rules: Partial<HouseRules>) => client.ask({ type: "set_rules", ...rules });

  /** The usual times, and the one in force, which another client may have set. */
  function times(usual: number[], current: number, perSecond: number): [number, string][] {
    const all = [...new Set([...usual, current])].sort((a, b) => a - b);
    return all.map((time) => [time, time ? t("page-seconds", { seconds: time / perSecond }) : t("lobby-off")]);
  }
</script>

<fieldset class="fields" disabled={!table.you_host} aria-label={t("lobby-house-rules")}>
  <Choice label={t("lobby-pace")} choices={paces} value={pace} onchoose={(pace) => set({ pace })} />
  <Choice
    label={t("lobby-turn-timer")}
    choices={times([0, 15, 30, 60, 120], turn_seconds, 1)}
    value={turn_seconds}
    onchoose={(turn_seconds) => set({ turn_seconds })}
  />
  <Switch label={t("lobby-hints")} on={hints} onswitch={(hints) => set({ hints })} />
  {#if uses.includes("spot_counter")}
    <Switch label={t("lobby-spot-counter")} on={spot_counter} onswitch={(spot_counter) => set({ spot_counter })} />
  {/if}
  {#if uses.includes("race")}
    <Switch label={t("lobby-help-count")} on={help_count} onswitch={(help_count) => set({ help_count })} />
    <Choice label={t("lobby-races")} choices={races} value={reflexes} onchoose={(reflexes) => set({ reflexes })} />
    {#each reflexes ? table.seats.filter((seat) => seat.person) : [] as { key, name, head_start_ms } (key)}
      <Choice
        label={t("lobby-head-start", { name })}
        choices={times([0, 250, 500, 1000, 2000], head_start_ms, 1000)}
        value={head_start_ms}
        onchoose={(ms) => client.ask({ type: "head_start", key, ms })}
      />
    {/each}
  {/if}
</fieldset>
{#if !table.you_host}<p class="soft">{t("lobby-only-host")}</p>{/if}
