<!-- @component The tally of wins at a table, the leader first. -->
<script lang="ts">
  import { t } from "../i18n/language.svelte";
  import type { SeatInfo } from "../protocol";
  import Frog from "./Frog.svelte";

  interface Props {
    seats: SeatInfo[];
    /** By seat. Without it, the tally is the one from before the game on the table. */
    wins?: number[];
    /** Show each name. Leave it out where a list nearby says whose frog is whose. */
    named?: boolean;
  }
  let { seats, wins, named = false }: Props = $props();

  const rows = $derived(
    seats.map((seat, number) => ({ ...seat, wins: wins?.[number] ?? seat.wins })).sort((a, b) => b.wins - a.wins),
  );
</script>

<div class={["wins", { named }]} role="group" aria-label={t("page-wins-here")}>
  <b aria-hidden="true">{t("page-wins")}</b>
  <ul>
    {#each rows as { key, name, frog, wins } (key)}
      <li class={{ leads: wins > 0 && wins === rows[0].wins }} title={name}>
        <span class="unseen">{t("page-wins-of", { name, wins })}</span>
        <Frog colour={frog} size="1.5em" />
        {#if named}<span class="clamped" aria-hidden="true">{name}</span>{/if}
        {#key wins}<b aria-hidden="true">{wins}</b>{/key}
      </li>
    {/each}
  </ul>
</div>

<style>
  .wins,
  ul,
  li {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.2em;
  }
  .wins {
    flex-wrap: wrap;
    gap: 0.4em;
  }
  ul {
    flex-wrap: wrap;
  }
  li {
    --lines: 1;
    position: relative;
    gap: 0.15em;
    padding: 0.15em 0.3em 0.15em 0.2em;
    border-radius: 1em;
    background: var(--sunken);
  }
  .named li {
    gap: 0.35em;
    padding-inline: 0.4em 0.6em;
  }
  .leads {
    background: var(--gold);
    color: var(--print);
  }
  li b {
    flex: none;
    animation: pop 0.4s;
  }
</style>
