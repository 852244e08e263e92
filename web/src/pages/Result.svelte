<script lang="ts">
  import { client } from "../net/client.svelte";
  import type { Ending, TableMessage } from "../protocol";
  import Frog from "../shared/Frog.svelte";
  import { listed } from "../shared/words";

  let { ending, table }: { ending: Ending; table: TableMessage } = $props();

  const { reason, columns, standings } = $derived(ending.result);
  const winners = $derived(standings.filter(({ won }) => won).map(({ seat }) => table.seats[seat]));
</script>

<section class="panel" aria-label="Result" tabindex="-1" {@attach (section) => section.focus()}>
  <div class="row centred winners">
    {#each winners as { key, frog } (key)}<Frog colour={frog} size="4.5rem" mood="shouting" />{/each}
  </div>
  <h2>{listed(winners.map(({ name }) => name))} {winners.length > 1 ? "share the win" : "wins"}!</h2>
  <p class="soft">{reason}</p>
  <table>
    <thead>
      <tr>
        <th scope="col">Player</th>{#each columns as column (column)}<th scope="col">{column}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each standings as { seat, won, figures } (seat)}
        <tr class={{ won }}>
          <th scope="row">{table.seats[seat].name}</th>
          {#each figures as figure, column (column)}<td>{figure}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <div class="row centred">
    {#if table.you_host}
      <button class="button main" onclick={() => client.ask({ type: "start" })}>Play again</button>
      <button class="button" onclick={() => client.ask({ type: "to_lobby" })}>Change game or seats</button>
    {:else}
      <p>{table.seats.find((seat) => seat.host)?.name ?? "The host"} can start another game.</p>
    {/if}
    <a class="button" href={ending.record} download>Save the record</a>
  </div>
</section>

<style>
  section {
    width: min(32rem, 100%);
    margin: 0 auto 0.8rem;
    outline: 0;
    text-align: center;
    animation: pop 0.4s;
  }
  h2 {
    font-size: 1.6rem;
  }
  .winners {
    animation: hop 0.35s 8 alternate ease-out;
  }
  table {
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.3rem 0.15rem;
    border-bottom: 1px solid var(--line);
  }
  thead {
    font-size: 0.75rem;
  }
  thead th,
  td {
    overflow-wrap: normal;
  }
  .won {
    background: var(--sunken);
    font-weight: 700;
  }
  @keyframes hop {
    to {
      translate: 0 -0.7rem;
    }
  }
</style>
