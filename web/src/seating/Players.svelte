<!-- @component The seats during a game, each with what this device can do about it. -->
<script lang="ts">
  import { t } from "../i18n/language.svelte";
  import Sentence from "../i18n/Sentence.svelte";
  import { client } from "../net/client.svelte";
  import type { TableMessage } from "../protocol";
  import Frog from "../shared/Frog.svelte";
  import { standing } from "../shared/words";
  import { askFor, seatsToAskFor } from "./asking.svelte";
  import ConfirmButton from "./ConfirmButton.svelte";

  /** `onleave` is called when the player goes on to another dialog. */
  let { table, onleave }: { table: TableMessage; onleave: () => void } = $props();

  const open = $derived(seatsToAskFor(table));
  const game = $derived(client.game?.latest);
  const holdsUp = (seat: number) => game?.waiting.includes(seat) || game?.timed_out.includes(seat);
</script>

<ul>
  {#each table.seats as seat, number (seat.key)}
    {const { key, name } = $derived(seat)}
    {const isGuest = $derived(table.you_host && seat.person && !seat.yours && (!seat.reclaimable || !!seat.stand_in))}
    <li class="row">
      <Frog colour={seat.frog} size="34px" />
      <p><b>{name}</b> <span class="soft">{standing(seat)}</span></p>
      <div class="row">
        {#if seat.reclaimable}
          <button class="button main" onclick={() => client.ask({ type: "reclaim", key })}>
            {t("seating-reclaim")}
          </button>
        {:else if open.includes(seat)}
          <button
            class="button"
            aria-label={t("seating-play-here-as", { name })}
            onclick={() => (onleave(), askFor(key))}
          >
            {t("seating-play-here")}
          </button>
        {/if}
        {#if isGuest && !seat.bot && (!seat.present || holdsUp(number))}
          <button
            class="button"
            aria-label={t("seating-let-bot-for", { name })}
            onclick={() => client.ask({ type: "give_to_bot", key, level: "normal" })}
          >
            {t("seating-let-bot")}
          </button>
        {/if}
        {#if isGuest && (!seat.founder || seat.stand_in)}
          {const guest = $derived({ name: seat.stand_in ?? name })}
          <ConfirmButton
            label={t("seating-remove")}
            sure={t("seating-remove-sure")}
            spoken={{ label: t("seating-remove-named", guest), sure: t("seating-remove-sure-named", guest) }}
            onconfirm={() => client.ask({ type: "remove", key })}
          />
        {/if}
      </div>
    </li>
  {/each}
</ul>
{#if !table.you_removed && !table.seats.some(({ yours, reclaimable }) => yours || reclaimable)}
  <p class="soft">
    <Sentence key="seating-is-one-you">
      {#snippet button()}<b>{t("seating-continue")}</b>{/snippet}
      {#snippet menu()}<b>{t("play-menu")}</b>{/snippet}
    </Sentence>
  </p>
{/if}

<style>
  ul {
    display: grid;
    gap: 6px;
  }
  p {
    flex: 1 1 5rem;
  }
  div {
    justify-content: end;
    gap: 4px;
    margin-left: auto;
  }
  div :global(.button) {
    padding-inline: 8px;
    font-size: 0.9rem;
  }
</style>
