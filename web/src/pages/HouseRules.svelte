<!-- @component What the host can change at any time. -->
<script lang="ts">
  import { LOOKS } from "../games";
  import { client } from "../net/client.svelte";
  import type { HouseRules, TableMessage } from "../protocol";

  let { table }: { table: TableMessage } = $props();

  const { uses } = $derived(LOOKS[table.game]);
  const { reflexes, spot_counter, pace, turn_seconds } = $derived(table.rules);
  const set = (rules: Partial<HouseRules>) => client.ask({ type: "set_rules", ...rules });
  const withCurrent = (usual: number[], current: number) => [...new Set([...usual, current])].sort((a, b) => a - b);
</script>

<fieldset disabled={!table.you_host} aria-label="House rules">
  <label class="field">
    Bots' pace
    <select value={pace} onchange={(event) => set({ pace: event.currentTarget.value as HouseRules["pace"] })}>
      <option value="slow">Slow</option><option value="normal">Normal</option><option value="quick">Quick</option>
    </select>
  </label>
  <label class="field">
    Turn timer
    <select value={turn_seconds} onchange={(event) => set({ turn_seconds: +event.currentTarget.value })}>
      {#each withCurrent([0, 15, 30, 60, 120], turn_seconds) as seconds (seconds)}
        <option value={seconds}>{seconds ? `${seconds} seconds` : "Off"}</option>
      {/each}
    </select>
  </label>
  {#if uses.includes("spot_counter")}
    <label class="field">
      Count everyone's spots for them
      <input
        type="checkbox"
        checked={spot_counter}
        onchange={(event) => set({ spot_counter: event.currentTarget.checked })}
      />
    </label>
  {/if}
  {#if uses.includes("race")}
    <label class="field">
      Races
      <select value={`${reflexes}`} onchange={(event) => set({ reflexes: event.currentTarget.value === "true" })}>
        <option value="true">Quickest tap</option><option value="false">By lot</option>
      </select>
    </label>
    {#each reflexes ? table.seats.filter((seat) => seat.person) : [] as { key, name, head_start_ms } (key)}
      <label class="field">
        Head start for {name}
        <select
          value={head_start_ms}
          onchange={(event) => client.ask({ type: "head_start", key, ms: +event.currentTarget.value })}
        >
          {#each withCurrent([0, 250, 500, 1000, 2000], head_start_ms) as ms (ms)}
            <option value={ms}>{ms ? `${ms / 1000} s` : "None"}</option>
          {/each}
        </select>
      </label>
    {/each}
  {/if}
</fieldset>

<style>
  fieldset {
    display: grid;
    gap: 0.4rem;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
</style>
