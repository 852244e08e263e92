<!-- @component What needs doing about seats, so that nobody is stuck. -->
<script lang="ts">
  import { client } from "../net/client.svelte";
  import type { TableMessage } from "../protocol";
  import { lastProfile } from "./profile";

  let { table, waiting }: { table: TableMessage; waiting: number[] } = $props();

  const nameOf = (key: number) => table.seats.find((seat) => seat.key === key)?.name;
  const watching = $derived(!table.seats.some((seat) => seat.yours || seat.reclaimable));
  const asking = $derived(table.requests.some((request) => request.yours));
</script>

<div aria-live="polite">
  {#each table.seats as { key, name, bot, present, reclaimable }, seat (key)}
    {#if reclaimable}
      <p class="row centred">
        {bot ? "A bot" : "Another device"} is playing for {name}.
        <button class="button main" onclick={() => client.ask({ type: "reclaim", key })}>Take my seat back</button>
      </p>
    {:else if !bot && !present && table.you_host && waiting.includes(seat)}
      <p class="row centred">
        {name} is away.
        <button class="button" onclick={() => client.ask({ type: "give_to_bot", key, level: "normal" })}>
          Let a bot play
        </button>
      </p>
    {:else if !bot && !present && watching && !asking}
      <p class="row centred">
        {name} is away.
        <button
          class="button"
          onclick={() => client.ask({ type: "ask_for", key, name: lastProfile().name || "Someone" })}
        >
          Ask for this seat
        </button>
      </p>
    {/if}
  {/each}
  {#each table.requests as { request, key, name } (request)}
    <p class="row centred">
      {#if table.you_host}
        {name} asks to play {nameOf(key)}'s seat.
        <button class="button main" onclick={() => client.ask({ type: "answer", request, grant: true })}>Allow</button>
        <button class="button" onclick={() => client.ask({ type: "answer", request, grant: false })}>Refuse</button>
      {:else}
        The host has been asked for {nameOf(key)}'s seat.
      {/if}
    </p>
  {/each}
  {#if watching}<p class="row centred">You are watching.</p>{/if}
</div>

<style>
  p {
    margin-bottom: 0.4rem;
    padding: 0.3rem 0.6rem;
    border-radius: 0.9rem;
    background: var(--panel);
    color: var(--ink);
  }
</style>
