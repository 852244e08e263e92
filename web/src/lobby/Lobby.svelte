<script lang="ts">
  import { t } from "../i18n/language.svelte";
  import LanguageButton from "../i18n/LanguageButton.svelte";
  import { client } from "../net/client.svelte";
  import { onDevice } from "../net/transport";
  import type { About, TableMessage, Welcome } from "../protocol";
  import InlineNotice from "../seating/InlineNotice.svelte";
  import SeatNotices from "../seating/SeatNotices.svelte";
  import Icon from "../shared/Icon.svelte";
  import SettingsButton from "../shared/SettingsButton.svelte";
  import { hostName } from "../shared/words";
  import CardSet from "../upload/CardSet.svelte";
  import GameOptions from "./GameOptions.svelte";
  import HouseRules from "./HouseRules.svelte";
  import Invite from "./Invite.svelte";
  import Seats from "./Seats.svelte";
  import TopBar from "../shared/TopBar.svelte";
  import WinsPanel from "./WinsPanel.svelte";

  let { welcome, about, table }: { welcome: Welcome; about: About; table: TableMessage } = $props();

  const host = $derived(hostName(table));
  const enough = $derived(table.seats.length >= about.min_players);
</script>

<div class="page">
  <div class="sheet">
    <TopBar {about}>
      <div class="language"><LanguageButton /></div>
      <SettingsButton />
    </TopBar>
    <main>
      <div>
        <Seats {welcome} {table} most={about.max_players} />
        <WinsPanel {table} />
        {#if !onDevice}
          <section class="panel" aria-label={t("lobby-invite")}>
            <h2>{t("lobby-invite")}</h2>
            <Invite {welcome} {table} />
          </section>
        {/if}
      </div>
      <div>
        <section class="panel">
          <h2>{t("lobby-game")}</h2>
          <GameOptions {welcome} {table} {about} />
        </section>
        {#if welcome.card_games.includes(about.name)}<CardSet {table} shipped={welcome.card_sets[about.name]} />{/if}
        <section class="panel">
          <h2>{t("lobby-house-rules")}</h2>
          <HouseRules {table} />
        </section>
      </div>
    </main>
  </div>
  <footer class="row centred">
    <div class="notices"><SeatNotices {table} Notice={InlineNotice} /></div>
    {#if !table.you_host}
      <p>{t(host ? "lobby-waiting-for" : "lobby-waiting-for-host", { host })}</p>
    {:else if enough}
      <button class="button main" onclick={() => client.ask({ type: "start" })}>
        <Icon name="play" />{t("lobby-start")}
      </button>
    {:else}
      <p>{t(onDevice ? "lobby-add-to-begin" : "lobby-invite-to-begin")}</p>
    {/if}
  </footer>
</div>

<style>
  /* Only the sheet scrolls, so the footer is always in sight and covers nothing. */
  .page {
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }
  .sheet {
    position: relative;
    flex: 1;
    overflow-y: auto;
    scroll-padding-block: 8px;
  }
  .language {
    order: -1;
  }
  /* On a phone, a notice needs the room. */
  @container bar (width < 30rem) {
    .sheet:has(:global(header .notice)) .language {
      display: none;
    }
  }
  main,
  main > div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    align-content: start;
    gap: 12px;
  }
  main {
    max-width: 68rem;
    margin: 0 auto;
    padding: clamp(8px, 20vh - 120px, 64px) 10px 6px;
  }
  footer {
    row-gap: 0;
    padding: 6px 10px;
    background: var(--glass);
  }
  .notices {
    display: grid;
    flex-basis: 100%;
    justify-items: center;
    max-height: 40dvh;
    overflow-y: auto;
    text-align: start;
  }
  footer > p {
    padding: 0.6rem 1.1rem;
    border-radius: 1.4rem;
    background: var(--on-water);
    color: var(--panel);
    font-weight: 600;
  }
  .button {
    width: min(22rem, 100%);
    min-height: 54px;
    font-size: 1.25rem;
  }
  :global([data-sideways]) .button {
    min-height: 44px;
  }
</style>
