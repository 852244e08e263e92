<!-- @component The lobby's seats. -->
<script lang="ts">
  import { client } from "../net/client.svelte";
  import type { SeatInfo, TableMessage, Welcome } from "../protocol";
  import Dialog from "../shared/Dialog.svelte";
  import Frog from "../shared/Frog.svelte";
  import { keepProfile, lastProfile, type Profile } from "./profile";
  import SeatForm from "./SeatForm.svelte";

  let { welcome, table, most }: { welcome: Welcome; table: TableMessage; most: number } = $props();

  let editing: SeatInfo | "new" | null = $state(null);
  const own = $derived(table.seats.filter((seat) => seat.yours));
  const room = $derived(table.seats.filter((seat) => seat.person).length < most);
  const takenBy = (except?: SeatInfo) =>
    table.seats.filter((seat) => seat.person && seat.key !== except?.key).map((seat) => seat.frog);

  async function save(profile: Profile, seat?: SeatInfo) {
    const isFirst = !own.length || own[0].key === seat?.key;
    if (!(await client.ask(seat ? { type: "rename", key: seat.key, ...profile } : { type: "sit", ...profile }))) return;
    if (isFirst) keepProfile(profile);
    editing = null;
  }

  const tags = (seat: SeatInfo) =>
    [seat.yours && "here", seat.host && "host", seat.bot ? "bot" : !seat.present && "away"].filter(Boolean);
</script>

{#if !own.length && room && !table.seats.some((seat) => seat.reclaimable)}
  <section class="panel" aria-label="Take a seat">
    <h2>Take a seat</h2>
    <SeatForm first={lastProfile()} taken={takenBy()} verb="Sit down" onsubmit={save} />
  </section>
{/if}

<section class="panel" aria-label="Players">
  <h2>Players</h2>
  <ul>
    {#each table.seats as seat (seat.key)}
      {const key = $derived(seat.key)}
      <li class="row">
        <Frog colour={seat.frog} size="2.6rem" mood={seat.bot || seat.present ? "happy" : "asleep"} />
        <div class="who">
          <b>{seat.name}</b>
          <p class="soft">{tags(seat).join(", ")}</p>
        </div>
        {#if seat.reclaimable}
          <button class="button main" onclick={() => client.ask({ type: "reclaim", key })}>Take my seat back</button>
        {:else if seat.yours}
          <button class="button" aria-label="Change {seat.name}" onclick={() => (editing = seat)}>Change</button>
        {:else if seat.bot && table.you_host}
          <select
            aria-label="{seat.name}'s level"
            value={seat.bot}
            onchange={(event) => client.ask({ type: "give_to_bot", key, level: event.currentTarget.value })}
          >
            {#each welcome.bots as { name, summary } (name)}<option title={summary}>{name}</option>{/each}
          </select>
        {/if}
        {#if seat.yours || table.you_host}
          <button class="button" aria-label="Remove {seat.name}" onclick={() => client.ask({ type: "remove", key })}>
            ×
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  <div class="row">
    {#if table.you_host && table.seats.length < most}
      <button class="button" onclick={() => client.ask({ type: "add_bot", level: "normal" })}>Add a bot</button>
    {/if}
    {#if own.length && room}
      <button class="button" onclick={() => (editing = "new")}>Add a player on this device</button>
    {/if}
  </div>
  {#if table.watchers}<p class="soft">{table.watchers} watching</p>{/if}
</section>

{#if editing}
  {const seat = $derived(editing === "new" ? undefined : editing)}
  <Dialog title={seat ? "Name and frog" : "Another player here"} onclose={() => (editing = null)}>
    <SeatForm
      first={{ name: seat?.name ?? "", frog: seat?.frog ?? "green" }}
      taken={takenBy(seat)}
      verb={seat ? "Save" : "Sit down"}
      onsubmit={(profile) => save(profile, seat)}
    />
  </Dialog>
{/if}

<style>
  li {
    padding: 0.35rem 0;
    border-top: 1px solid var(--line);
    animation: pop 0.2s;
  }
  .who {
    flex: 1 1 4rem;
  }
</style>
