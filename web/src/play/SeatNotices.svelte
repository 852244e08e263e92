<!-- @component What needs doing about seats, so that nobody is stuck. -->
<script lang="ts">
  import { client } from "../net/client.svelte";
  import type { TableMessage } from "../protocol";
  import Banner from "../shared/Banner.svelte";
  import { lastProfile } from "../lobby/profile";

  let { table, waiting }: { table: TableMessage; waiting: number[] } = $props();

  const nameOf = (key: number) => table.seats.find((seat) => seat.key === key)?.name;
  const watching = $derived(!table.seats.some((seat) => seat.yours || seat.reclaimable));
  const asking = $derived(table.requests.some((request) => request.yours));
</script>

{#each table.seats as { key, name, bot, present, reclaimable }, seat (key)}
  {#if reclaimable}
    <Banner text="{bot ? 'A bot' : 'Another device'} is playing for {name}.">
      <button class="button main" onclick={() => client.ask({ type: "reclaim", key })}>Take my seat back</button>
    </Banner>
  {:else if !bot && !present && table.you_host && waiting.includes(seat)}
    <Banner text="{name} is away.">
      <button class="button" onclick={() => client.ask({ type: "give_to_bot", key, level: "normal" })}>
        Let a bot play
      </button>
    </Banner>
  {:else if !bot && !present && watching && !asking}
    <Banner text="{name} is away.">
      <button
        class="button"
        onclick={() => client.ask({ type: "ask_for", key, name: lastProfile().name || "Someone" })}
      >
        Ask for this seat
      </button>
    </Banner>
  {/if}
{/each}
{#each table.requests as { request, key, name } (request)}
  {#if table.you_host}
    <Banner text="{name} asks to play {nameOf(key)}'s seat.">
      <button class="button main" onclick={() => client.ask({ type: "answer", request, grant: true })}>Allow</button>
      <button class="button" onclick={() => client.ask({ type: "answer", request, grant: false })}>Refuse</button>
    </Banner>
  {:else}
    <Banner text="The host has been asked for {nameOf(key)}'s seat." />
  {/if}
{/each}
{#if watching}<Banner text="You are watching." />{/if}
