<!-- @component The lobby's seats. -->
<script lang="ts">
  import { phrase, t } from "../i18n/language.svelte";
  import { client } from "../net/client.svelte";
  import type { SeatInfo, TableMessage, Welcome } from "../protocol";
  import { askFor, seatsToAskFor } from "../seating/asking.svelte";
  import HandoverButton from "../seating/HandoverButton.svelte";
  import Dialog from "../shared/Dialog.svelte";
  import Icon from "../shared/Icon.svelte";
  import Perch from "../shared/Perch.svelte";
  import { range, unisolated } from "../shared/words";
  import { keepProfile, lastProfile, type Profile } from "./profile";
  import Seat from "./Seat.svelte";
  import SeatForm from "./SeatForm.svelte";

  let { welcome, table, most }: { welcome: Welcome; table: TableMessage; most: number } = $props();

  let editing: SeatInfo | "new" | null = $state(null);
  const own = $derived(table.seats.filter((seat) => seat.yours));
  const shutOut = $derived(table.you_removed || (table.locked && !table.you_host));
  const room = $derived(!shutOut && table.seats.filter((seat) => seat.person).length < most);
  const isNewcomer = $derived(!table.seats.some((seat) => seat.yours || seat.reclaimable));
  const levels = $derived(welcome.bots.filter((bot) => bot.games.includes(table.game)));
  const askable = $derived(seatsToAskFor(table));
  const takenBy = (except?: SeatInfo) =>
    table.seats.filter((seat) => seat.person && seat.key !== except?.key).map((seat) => seat.frog);

  async function save(profile: Profile, seat?: SeatInfo) {
    // The server would take this for a repeat, and seat nobody.
    const twin = !seat && own.find(({ name }) => unisolated(name) === profile.name.trim());
    if (twin) return client.say(phrase("lobby-name-taken", { name: twin.name }));
    const isFirst = !own.length || own[0].key === seat?.key;
    if (!(await client.ask(seat ? { type: "rename", key: seat.key, ...profile } : { type: "sit", ...profile }))) return;
    if (isFirst) keepProfile(profile);
    editing = null;
  }
</script>

{#if isNewcomer && room}
  <section class="panel" aria-label={t("lobby-take-a-seat")}>
    <h2>{t("lobby-take-a-seat")}</h2>
    <SeatForm first={lastProfile()} taken={takenBy()} verb={t("lobby-sit-down")} onsubmit={save} />
    {#if askable.length}
      <button class="button quiet" onclick={() => askFor()}>{t("lobby-have-a-seat")}</button>
    {/if}
  </section>
{:else if isNewcomer && table.locked && !table.you_removed}
  <p class="panel">{t("lobby-locked")}</p>
{/if}

<section class="panel pond" aria-label={t("page-players")}>
  <h2>{t("page-players")}</h2>
  <ul>
    {#each table.seats as seat (seat.key)}
      <Seat {seat} {levels} youHost={table.you_host} askable={askable.includes(seat)} onedit={() => (editing = seat)} />
    {/each}
    {#each range(Math.max(0, most - table.seats.length)) as free (free)}
      <li class="free" aria-hidden="true"><Perch /></li>
    {/each}
  </ul>
  <div class="row centred">
    {#if table.you_host && table.seats.length < most}
      <button class="button" onclick={() => client.ask({ type: "add_bot", level: "normal" })}>
        <Icon name="bot" />{t("lobby-add-bot")}
      </button>
    {/if}
    {#if !isNewcomer && room}
      <button class="button" onclick={() => (editing = "new")}><Icon name="plus" />{t("lobby-add-player")}</button>
    {/if}
    <HandoverButton {welcome} {table} />
  </div>
  {#if table.watchers}<p class="centred">{t("lobby-watching", { count: table.watchers })}</p>{/if}
</section>

{#if editing}
  {const seat = $derived(editing === "new" ? undefined : editing)}
  <Dialog title={t(seat ? "lobby-name-and-frog" : "lobby-another-player")} onclose={() => (editing = null)}>
    <SeatForm
      first={{ name: unisolated(seat?.name ?? ""), frog: seat?.frog ?? "green" }}
      taken={takenBy(seat)}
      verb={t(seat ? "lobby-save" : "lobby-sit-down")}
      onsubmit={(profile) => save(profile, seat)}
    />
  </Dialog>
{/if}

<style>
  .pond {
    background: var(--glass);
    box-shadow: none;
    color: inherit;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(5.2rem, 30%), 1fr));
    gap: 10px 6px;
  }
  .free {
    width: min(84%, 124px);
    margin: 0 auto;
    opacity: 0.35;
    pointer-events: none;
  }
  /* An empty pad has no frog's height to keep clear, unless it is beside a frog. */
  .free:nth-child(3n + 1),
  .free:nth-child(3n + 1) ~ .free {
    margin-top: max(-42%, -62px);
  }
</style>
