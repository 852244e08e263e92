<!-- @component A lobby on the big screen: how to join, who has, and what they will play. -->
<script lang="ts">
  import { LOOKS } from "../games";
  import { t } from "../i18n/language.svelte";
  import Sentence from "../i18n/Sentence.svelte";
  import { isLocal, sharedAddress, toType } from "../lobby/links";
  import QrCode from "../lobby/QrCode.svelte";
  import type { About, TableMessage, Welcome } from "../protocol";
  import Perch from "../shared/Perch.svelte";
  import { gameTitle, hostName, range, standing } from "../shared/words";
  import DisplayBar from "./DisplayBar.svelte";

  let { welcome, about, table }: { welcome: Welcome; about: About; table: TableMessage } = $props();

  const base = $derived(sharedAddress(welcome));
  const { Cover } = $derived(LOOKS[about.name]);
  const host = $derived(hostName(table));
  const enough = $derived(table.seats.length >= about.min_players);
</script>

<DisplayBar title="Pondside" />
<main>
  <section class="panel join" aria-label={t("display-how-to-join")}>
    {#if isLocal(base)}
      <p><Sentence key="display-is-local">{#snippet option()}<code lang="en">--lan</code>{/snippet}</Sentence></p>
    {:else}
      <div class="qr"><QrCode link="{base}#{table.code}" /></div>
    {/if}
    <div>
      {#if !isLocal(base)}
        <h2>{t("display-scan")}</h2>
        <p><Sentence key="display-or-open">{#snippet address()}<b>{toType(base)}</b><br />{/snippet}</Sentence></p>
      {/if}
      <p class="code">{table.code}</p>
    </div>
  </section>
  <section class="table" aria-label={t("page-players")}>
    <div class="game">
      <div class="cover"><Cover /></div>
      <div>
        <h2>{gameTitle(about)}</h2>
        <p>
          {t(!enough ? "display-waiting-for-players" : host ? "lobby-waiting-for" : "lobby-waiting-for-host", { host })}
        </p>
      </div>
    </div>
    <ul>
      {#each table.seats as seat (seat.key)}
        <li>
          <Perch colour={seat.frog} mood={seat.bot || seat.present ? "happy" : "asleep"} />
          <b class="clamped">{seat.name}</b>
          <span>{standing(seat)}</span>
          {#if seat.wins}<b class="wins">{t("page-win-count", { wins: seat.wins })}</b>{/if}
        </li>
      {/each}
      {#each range(about.max_players - table.seats.length) as place (place)}
        <li class="free" aria-hidden="true"><Perch /></li>
      {/each}
    </ul>
  </section>
</main>

<style>
  main {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 1.2rem 2.5rem;
    margin: auto 0;
    padding: 1rem;
  }
  .join {
    justify-items: center;
    width: 20rem;
    padding: 1.1rem;
    border-radius: 1.6rem;
    font-size: 1.1rem;
    text-align: center;
  }
  .qr {
    width: 15rem;
  }
  h2 {
    font-size: 1.7rem;
  }
  .code {
    font-size: 3.2rem;
    font-weight: 600;
    letter-spacing: 0.08em;
    line-height: 1.15;
    white-space: nowrap;
  }
  code {
    white-space: nowrap;
  }
  .table {
    display: grid;
    gap: 0.8rem;
    width: 32rem;
  }
  .game {
    display: flex;
    align-items: center;
    gap: 1rem;
    padding: 0.3rem 1rem;
    border-radius: 1.6rem;
    background: var(--glass);
    font-size: 1.2rem;
  }
  .game h2 {
    font-size: 2.6rem;
    line-height: 1.1;
  }
  .cover {
    flex: 0 0 8.5rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    grid-auto-rows: minmax(9.8rem, auto);
    column-gap: 0.6rem;
  }
  li {
    --lines: 2;
    position: relative;
    font-size: 1.35rem;
    line-height: 1.05;
    text-align: center;
    animation: pop 0.3s;
  }
  li > :global(svg) {
    max-width: 7.4rem;
    margin: 0 auto;
  }
  li span {
    display: block;
    font-size: 0.95rem;
  }
  .free {
    opacity: 0.4;
  }
  .wins {
    position: absolute;
    inset: 4.6rem 0.2rem auto auto;
    padding: 0.15rem 0.5rem;
    border: 0.1rem solid;
    border-radius: 1rem;
    background: var(--gold);
    color: var(--print);
    font-size: 1.1rem;
  }
  @media (orientation: portrait) and (width >= 34rem) {
    .join {
      display: flex;
      align-items: center;
      justify-content: space-around;
      width: 32rem;
    }
    .qr {
      flex: 0 0 13rem;
    }
  }
</style>
