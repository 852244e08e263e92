<!-- @component The standings as far as they are counted. Where the figures add up, each row is also a bar. -->
<script lang="ts">
  import { flip } from "svelte/animate";
  import { numeral, say, t } from "../i18n/language.svelte";
  import type { Result, SeatInfo } from "../protocol";
  import { COLOURS } from "../shared/colours";
  import Frog from "../shared/Frog.svelte";
  import type { CountUp } from "./countUp.svelte";

  let { result, seats, count }: { result: Result; seats: SeatInfo[]; count: CountUp } = $props();

  const best = $derived(Math.max(1, ...result.standings.map(({ figures }) => figures.at(-1) ?? 0)));
</script>

<div class="scores">
  <table class={{ adds: count.adds }}>
    <thead>
      <tr>
        <th scope="col"><span class="unseen">{t("play-player")}</span></th>
        {#each result.columns as title, column (column)}
          <th scope="col" class={{ counting: column === count.source }}>{say(title)}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each count.rows as { seat, won, figures } (seat)}
        <tr
          class={{ won }}
          style:--bar="{count.adds ? (100 * Math.max(0, figures.at(-1) ?? 0)) / best : won ? 100 : 0}%"
          style:--skin="{COLOURS[seats[seat].frog].skin}55"
          animate:flip={{ duration: 250 }}
        >
          <th scope="row">
            <span><Frog colour={seats[seat].frog} size="1.75em" /><b class="clamped">{seats[seat].name}</b></span>
          </th>
          {#each figures as figure, column (column)}<td data-title={say(result.columns[column])}>
              {figure === null ? "" : numeral(figure)}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .scores {
    container-type: inline-size;
  }
  table {
    width: 100%;
    border-spacing: 0 0.2em;
    font-variant-numeric: tabular-nums;
  }
  thead th {
    padding: 2px 0.33em;
    border-radius: 8px;
    font-size: max(0.75rem, 0.78em);
    line-height: 1;
  }
  thead th,
  td {
    overflow-wrap: normal;
  }
  .counting {
    background: var(--gold);
    color: var(--print);
  }
  tbody tr {
    background: linear-gradient(90deg, var(--skin) var(--bar), transparent 0) var(--sunken);
  }
  tbody th {
    padding: var(--row-padding, 0.2em) 0 var(--row-padding, 0.2em) 0.4em;
    border-radius: 0.75em 0 0 0.75em;
    line-height: 1;
    text-align: left;
  }
  tbody span {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  b {
    --lines: var(--name-lines, 2);
    line-height: 1.15;
  }
  td:last-child {
    border-radius: 0 0.75em 0.75em 0;
  }
  .won td,
  .adds td:last-child {
    font-weight: 600;
  }
  .adds td:last-child {
    font-size: 1.2em;
  }
  /* On a phone, long titles mustn't take the names' room. */
  @container (width < 22rem) {
    thead th {
      padding-inline: 0.17em;
      font-size: 0.75rem;
      font-weight: 500;
    }
  }
  /* With large text each row wraps, and each figure carries its title. */
  @container (width < 16rem) {
    thead {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
    tbody tr {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      gap: 0 0.7rem;
      margin-bottom: 6px;
      padding: 0 6px;
      border-radius: 0.75em;
    }
    tbody th {
      width: 100%;
    }
    td::before {
      content: attr(data-title) " " / "";
      font-size: max(0.75rem, 0.78em);
    }
  }
</style>
