<!-- @component What the host can change at any time. -->
<script lang="ts">
  import { LOOKS } from "../games";
  import { client } from "../net/client.svelte";
  import type { HouseRules, TableMessage } from "../protocol";
  import Choice from "../shared/Choice.svelte";
  import Switch from "../shared/Switch.svelte";

  let { table }: { table: TableMessage } = $props();

  const PACES: [HouseRules["pace"], string][] = [
    ["slow", "Slow"],
    ["normal", "Normal"],
    ["quick", "Quick"],
    ["instant", "Instant"],
  ];
  const RACES: [boolean, string][] = [
    [true, "Quickest tap"],
    [false, "By lot"],
  ];

  const { uses } = $derived(LOOKS[table.game]);
  const { reflexes, spot_counter, pace, turn_seconds, hints, help_count } = $derived(table.rules);
  const set = (rules: Partial<HouseRules>) => client.ask({ type: "set_rules", ...rules });

  /** The usual times, and the one in force, which another client may have set. */
  function times(usual: number[], current: number, perSecond: number): [number, string][] {
    const all = [...new Set([...usual, current])].sort((a, b) => a - b);
    return all.map((time) => [time, time ? `${time / perSecond} s` : "Off"]);
  }
</script>

<fieldset class="fields" disabled={!table.you_host} aria-label="House rules">
  <Choice label="Pace" choices={PACES} value={pace} onchoose={(pace) => set({ pace })} />
  <Choice
    label="Turn timer"
    choices={times([0, 15, 30, 60, 120], turn_seconds, 1)}
    value={turn_seconds}
    onchoose={(turn_seconds) => set({ turn_seconds })}
  />
  <Switch label="Hints allowed" on={hints} onswitch={(hints) => set({ hints })} />
  {#if uses.includes("spot_counter")}
    <Switch
      label="Count everyone's spots for them"
      on={spot_counter}
      onswitch={(spot_counter) => set({ spot_counter })}
    />
  {/if}
  {#if uses.includes("race")}
    <Switch label="Help me count" on={help_count} onswitch={(help_count) => set({ help_count })} />
    <Choice label="Races" choices={RACES} value={reflexes} onchoose={(reflexes) => set({ reflexes })} />
    {#each reflexes ? table.seats.filter((seat) => seat.person) : [] as { key, name, head_start_ms } (key)}
      <Choice
        label="Head start for {name}"
        choices={times([0, 250, 500, 1000, 2000], head_start_ms, 1000)}
        value={head_start_ms}
        onchoose={(ms) => client.ask({ type: "head_start", key, ms })}
      />
    {/each}
  {/if}
</fieldset>
{#if !table.you_host}<p class="soft">Only the host can change these.</p>{/if}
