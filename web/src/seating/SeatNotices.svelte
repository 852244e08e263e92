<!-- @component What needs doing about seats, so that nobody is stuck. -->
<script lang="ts">
  import type { Component, Snippet } from "svelte";
  import { client } from "../net/client.svelte";
  import type { TableMessage } from "../protocol";
  import Banner from "../shared/Banner.svelte";
  import { listed } from "../shared/words";
  import AskForSeat from "./AskForSeat.svelte";
  import { askFor, asking, seatsToAskFor } from "./asking.svelte";

  interface Props {
    table: TableMessage;
    /** Draws one notice. */
    Notice?: Component<{ text: string; children?: Snippet }>;
  }
  let { table, Notice = Banner }: Props = $props();

  const IDLE_MS = 45_000;

  const { seats, requests, you_host, in_lobby } = $derived(table);
  const game = $derived(client.game?.latest);
  const watching = $derived(!seats.some(({ yours, reclaimable }) => yours || reclaimable));
  const absent = $derived(seatsToAskFor(table).filter(({ person }) => person));
  const ownRequest = $derived(requests.find(({ yours }) => yours)?.key);
  const nameOf = (key: number) => seats.find((seat) => seat.key === key)?.name;

  /** Whether the game has been waiting for the same seats for a long time. */
  let stalled = $state(false);
  const awaited = $derived(game?.waiting.join());
  $effect(() => {
    if (!awaited) return;
    const timer = setTimeout(() => (stalled = true), IDLE_MS);
    return () => (clearTimeout(timer), (stalled = false));
  });

  function holdUp(seat: number): string | null {
    const { name, bot, present, yours } = seats[seat];
    if (bot || yours || !game?.waiting.includes(seat)) return null;
    if (!present) return `${name} is away.`;
    return stalled || game.timed_out.includes(seat) ? `${name} hasn't moved for a while.` : null;
  }

  function waitingFor(key: number): string {
    if (table.host_present) return `The host has been asked for ${nameOf(key)}'s seat.`;
    if (table.locked || !absent.some((seat) => seat.key === key)) return "Waiting for a player to let you in.";
    return `${nameOf(key)}'s seat is yours within a minute.`;
  }
</script>

{#each in_lobby ? [] : seats as { key, name, bot, stand_in, reclaimable }, seat (key)}
  {const cause = $derived(you_host ? holdUp(seat) : null)}
  {#if reclaimable}
    <Notice text="{bot ? 'A bot' : stand_in && stand_in !== name ? stand_in : 'Another device'} is playing for {name}.">
      <button class="button main" onclick={() => client.ask({ type: "reclaim", key })}>Take my seat back</button>
    </Notice>
  {:else if cause}
    <Notice text={cause}>
      <button class="button" onclick={() => client.ask({ type: "give_to_bot", key, level: "normal" })}>
        Let a bot play
      </button>
    </Notice>
  {/if}
{/each}

{#each you_host ? requests : [] as { request, key, name } (request)}
  <Notice text={name === nameOf(key) ? `Is this ${name} on a new device?` : `${name} asks for ${nameOf(key)}'s seat.`}>
    <button class="button main" onclick={() => client.ask({ type: "answer", request, grant: true })}>Allow</button>
    <button class="button" onclick={() => client.ask({ type: "answer", request, grant: false })}>Refuse</button>
  </Notice>
{/each}

{#if ownRequest !== undefined}
  <Notice text={waitingFor(ownRequest)}>
    <button class="button" onclick={() => client.ask({ type: "withdraw" })}>Cancel</button>
  </Notice>
{:else if client.seatRefusal}
  <Notice text={client.seatRefusal}>
    <button class="button" onclick={() => (client.seatRefusal = null)}>OK</button>
  </Notice>
{:else if watching && table.you_removed}
  <Notice text="The host has removed you. You can still watch." />
{:else if watching && !in_lobby && absent.length}
  {const who = $derived(absent.length > 2 ? `${absent.length} players` : listed(absent.map(({ name }) => name)))}
  <Notice text="{who} {absent.length > 1 ? 'are' : 'is'} away.">
    <button class="button" onclick={() => askFor()}>Play here</button>
  </Notice>
{:else if watching && !in_lobby}
  <Banner text="You are watching." />
{/if}

{#if asking.open}<AskForSeat {table} />{/if}
