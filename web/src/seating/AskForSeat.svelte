<!-- @component Pick a seat that nobody is playing, and say who is asking for it. -->
<script lang="ts">
  import { t } from "../i18n/language.svelte";
  import { keepProfile, lastProfile } from "../lobby/profile";
  import { client } from "../net/client.svelte";
  import type { TableMessage } from "../protocol";
  import Dialog from "../shared/Dialog.svelte";
  import Frog from "../shared/Frog.svelte";
  import { hostName, standing, unisolated } from "../shared/words";
  import { asking, seatsToAskFor } from "./asking.svelte";

  let { table }: { table: TableMessage } = $props();

  const seats = $derived(seatsToAskFor(table));
  const chosen = $derived(
    seats.find(({ key }) => key === asking.key) ?? seats.find(({ person }) => person) ?? seats.at(0),
  );
  let typed: string | null = $state(lastProfile().name || null);
  /** A browser that knows no name is most likely the absent player's new one. */
  const name = $derived(typed ?? (chosen?.person ? unisolated(chosen.name) : ""));
  const atOnce = $derived(table.deserted || table.you_host);

  const outlook = $derived.by(() => {
    if (atOnce) return t("seating-outlook-at-once");
    const host = hostName(table);
    if (table.host_present) return host ? t("seating-outlook-ask", { host }) : t("seating-outlook-ask-host");
    return t(table.locked ? "seating-outlook-locked" : "seating-outlook-deserted");
  });

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    const profile = { ...lastProfile(), name };
    client.seatRefusal = null;
    if (!chosen || !(await client.ask({ type: "ask_for", key: chosen.key, name }))) return;
    if (!lastProfile().name) keepProfile(profile);
    asking.open = false;
  }
</script>

<Dialog title={t("seating-play-here")} onclose={() => (asking.open = false)}>
  {#if chosen}
    <form class="fields" onsubmit={submit}>
      <div class="seats" role="group" aria-label={t("seating-seat")}>
        {#each seats as seat (seat.key)}
          <button type="button" aria-pressed={seat === chosen} onclick={() => (asking.key = seat.key)}>
            <Frog colour={seat.frog} size="40px" /><span><b>{seat.name}</b> <small>{standing(seat)}</small></span>
          </button>
        {/each}
      </div>
      <label class="field">
        {t("seating-your-name")}
        <input bind:value={() => name, (to) => (typed = to)} required dir="auto" size="10" autocomplete="nickname" />
      </label>
      <p class="soft">{outlook}</p>
      <button class="button main">{t(atOnce ? "seating-take" : "seating-ask")}</button>
    </form>
  {:else}
    <p>{t("seating-all-played")}</p>
  {/if}
</Dialog>

<style>
  .seats {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(8.5rem, 100%), 1fr));
    gap: 6px;
  }
  .seats button {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 4px 6px;
    border: 3px solid var(--line);
    border-radius: 0.8rem;
    text-align: left;
  }
  .seats [aria-pressed="true"] {
    border-color: var(--link);
    background: var(--sunken);
  }
  span {
    display: grid;
    line-height: 1.15;
  }
  input {
    flex: 1;
    min-width: 0;
    font-size: 1.15rem;
  }
</style>
