<!-- @component What needs doing about seats, so that nobody is stuck. -->
<script lang="ts">
  import type { Component, Snippet } from "svelte";
  import { t, type Words } from "../i18n/language.svelte";
  import { client } from "../net/client.svelte";
  import type { SeatInfo, TableMessage } from "../protocol";
  import Banner from "../shared/Banner.svelte";
  import AskForSeat from "./AskForSeat.svelte";
  import { askFor, asking, seatsToAskFor } from "./asking.svelte";

  interface Props {
    table: TableMessage;
    /** Draws one notice. */
    Notice?: Component<{ text: Words; children?: Snippet }>;
  }
  let { table, Notice = Banner }: Props = $props();

  const IDLE_MS = 45_000;

  const { seats, requests, you_host, in_lobby } = $derived(table);
  const game = $derived(client.game?.latest);
  const watching = $derived(!seats.some(({ yours, reclaimable }) => yours || reclaimable));
  const absent = $derived(seatsToAskFor(table).filter(({ person }) => person));
  const ownRequest = $derived(requests.find(({ yours }) => yours)?.key);
  const nameOf = (key: number) => seats.find((seat) => seat.key === key)?.name ?? "";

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
    if (!present) return t("seating-away", { names: [name] });
    return stalled || game.timed_out.includes(seat) ? t("seating-idle", { name }) : null;
  }

  function waitingFor(key: number): string {
    if (table.host_present) return t("seating-host-asked", { name: nameOf(key) });
    if (table.locked || !absent.some((seat) => seat.key === key)) return t("seating-waiting-for-player");
    return t("seating-yours-soon", { name: nameOf(key) });
  }

  function playedBy({ name, bot, stand_in }: SeatInfo): string {
    if (bot) return t("seating-bot-plays-for", { name });
    if (stand_in && stand_in !== name) return t("seating-person-plays-for", { name, other: stand_in });
    return t("seating-device-plays-for", { name });
  }
</script>

{#each in_lobby ? [] : seats as { key, reclaimable }, seat (key)}
  {const cause = $derived(you_host ? holdUp(seat) : null)}
  {#if reclaimable}
    <Notice text={playedBy(seats[seat])}>
      <button class="button main" onclick={() => client.ask({ type: "reclaim", key })}>
        {t("seating-reclaim-mine")}
      </button>
    </Notice>
  {:else if cause}
    <Notice text={cause}>
      <button class="button" onclick={() => client.ask({ type: "give_to_bot", key, level: "normal" })}>
        {t("seating-let-bot")}
      </button>
    </Notice>
  {/if}
{/each}

{#each you_host ? requests : [] as { request, key, name } (request)}
  <Notice text={t(name === nameOf(key) ? "seating-is-this" : "seating-asks-for", { name: nameOf(key), other: name })}>
    <button class="button main" onclick={() => client.ask({ type: "answer", request, grant: true })}>
      {t("seating-allow")}
    </button>
    <button class="button" onclick={() => client.ask({ type: "answer", request, grant: false })}>
      {t("seating-refuse")}
    </button>
  </Notice>
{/each}

{#if ownRequest !== undefined}
  <Notice text={waitingFor(ownRequest)}>
    <button class="button" onclick={() => client.ask({ type: "withdraw" })}>{t("seating-cancel")}</button>
  </Notice>
{:else if client.seatRefusal}
  <Notice text={client.seatRefusal}>
    <button class="button" onclick={() => (client.seatRefusal = null)}>{t("seating-ok")}</button>
  </Notice>
{:else if watching && table.you_removed}
  <Notice text={t("seating-you-removed")} />
{:else if watching && !in_lobby && absent.length}
  {const names = $derived(absent.map(({ name }) => name))}
  <Notice text={names.length > 2 ? t("seating-many-away", { count: names.length }) : t("seating-away", { names })}>
    <button class="button" onclick={() => askFor()}>{t("seating-play-here")}</button>
  </Notice>
{:else if watching && !in_lobby}
  <Banner text={t("seating-watching")} />
{/if}

{#if asking.open}<AskForSeat {table} />{/if}
