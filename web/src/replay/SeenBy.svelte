<!-- @component Chooses whose eyes a replay is seen through. Where room is short, only an eye shows until it is opened. -->
<script lang="ts">
  import { t } from "../i18n/language.svelte";
  import Icon from "../shared/Icon.svelte";
  import type { Player } from "./player.svelte";

  let { player, compact }: { player: Player; compact: boolean } = $props();

  const names = $derived(player.replay.names);
</script>

<div class={{ compact }}>
  {#if compact}<span><Icon name="eye" /></span>{/if}
  <select
    aria-label={t("replay-seen-by")}
    value={player.allCards ? null : player.seat}
    onchange={({ currentTarget: { selectedIndex } }) =>
      player.watch(selectedIndex < names.length ? selectedIndex : null)}
  >
    {#each names as name, seat (seat)}<option value={seat}>{t("replay-seen-by-player", { name })}</option>{/each}
    <option value={null}>{t("replay-all-cards")}</option>
  </select>
</div>

<style>
  div {
    --icon: 24px;
    display: grid;
    flex: none;
    width: 20.5rem;
  }
  .compact {
    place-items: center;
    width: 44px;
    border-radius: 50%;
  }
  .compact > * {
    grid-area: 1 / 1;
  }
  .compact select {
    width: 44px;
    opacity: 0;
    cursor: pointer;
  }
  .compact:has(:focus-visible) {
    outline: 3px solid var(--ink);
    outline-offset: -3px;
  }
</style>
