<!-- @component One seat in the lobby: a frog on a lily pad, and what this device may do with it. -->
<script lang="ts">
  import { say, t } from "../i18n/language.svelte";
  import { client } from "../net/client.svelte";
  import type { SeatInfo, Welcome } from "../protocol";
  import { askFor } from "../seating/asking.svelte";
  import Icon from "../shared/Icon.svelte";
  import Perch from "../shared/Perch.svelte";
  import { levelName, standing } from "../shared/words";

  interface Props {
    seat: SeatInfo;
    levels: Welcome["bots"];
    youHost: boolean;
    /** This device may ask for it. */
    askable: boolean;
    onedit: () => void;
  }
  let { seat, levels, youHost, askable, onedit }: Props = $props();

  const { key, name, bot } = $derived(seat);
</script>

<li>
  <div class="perch"><Perch colour={seat.frog} mood={bot || seat.present ? "happy" : "asleep"} /></div>
  <p><b>{name}</b> <small>{bot && youHost ? t("page-bot") : standing(seat)}</small></p>
  {#if seat.reclaimable}
    <button class="button main" onclick={() => client.ask({ type: "reclaim", key })}>{t("lobby-reclaim")}</button>
  {:else if seat.yours}
    <button class="button" aria-label={t("lobby-change-player", { name })} onclick={onedit}>{t("lobby-change")}</button>
  {:else if bot && youHost}
    <select
      aria-label={t("lobby-level-of", { name })}
      value={bot}
      onchange={(event) => client.ask({ type: "give_to_bot", key, level: event.currentTarget.value })}
    >
      {#each levels as level (level.name)}
        <option value={level.name} title={say(level.summary)}>{levelName(level.name)}</option>
      {/each}
    </select>
  {:else if askable}
    <button class="button" aria-label={t("lobby-play-here-as", { name })} onclick={() => askFor(key)}>
      {t("lobby-play-here")}
    </button>
  {/if}
  {#if seat.yours || (youHost && (!seat.founder || seat.stand_in || seat.reclaimable))}
    <button
      class="button round quiet remove"
      aria-label={t("lobby-remove", { name })}
      onclick={() => client.ask({ type: "remove", key })}
    >
      <Icon name="close" />
    </button>
  {/if}
</li>

<style>
  li {
    --sitter: pop 0.3s;
    position: relative;
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    justify-items: center;
    gap: 2px;
    text-align: center;
  }
  .perch {
    width: min(84%, 124px);
  }
  li select,
  .button:not(.remove) {
    padding-inline: 8px;
    font-size: 0.9rem;
    font-weight: 600;
  }
  li select {
    text-overflow: ellipsis;
  }
  .button.remove {
    --icon: 16px;
    position: absolute;
    top: -10px;
    right: -8px;
  }
</style>
