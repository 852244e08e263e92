<!-- @component A replay on its game's board, with the coach's review beside it or in a sheet. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { announce } from "../access/announce";
  import ReviewPanel from "../coach/ReviewPanel.svelte";
  import { Reviews } from "../coach/reviews.svelte";
  import { moveName } from "../coach/words";
  import { sentences, t } from "../i18n/language.svelte";
  import Log from "../play/Log.svelte";
  import { client } from "../net/client.svelte";
  import NoticeLine from "../notices/NoticeLine.svelte";
  import { lastProfile } from "../lobby/profile";
  import type { Replay } from "../protocol";
  import Dialog from "../shared/Dialog.svelte";
  import Icon from "../shared/Icon.svelte";
  import { showPictures } from "../shared/pictures.svelte";
  import PlayArea from "../play/PlayArea.svelte";
  import { keepPlace, keptPlace } from "./bookmark";
  import Controls from "./Controls.svelte";
  import { Player } from "./player.svelte";
  import SeenBy from "./SeenBy.svelte";
  import { caption, tableOf } from "./table";
  import TableNews from "./TableNews.svelte";

  interface Props {
    title: string;
    replay: Replay;
    record: Blob;
    /** The record's address, under which the place is kept. */
    address: string;
  }
  let { title, replay, record, address }: Props = $props();

  const gameId = $derived(/^records\/(.+)\.json$/.exec(address)?.[1]);
  $effect(() => (replay.has_pictures && gameId ? showPictures(`pictures/${gameId}.zip`) : undefined));

  const wide = new MediaQuery("width > 62rem");
  const [player, reviews] = untrack(() => [
    new Player(
      replay,
      keptPlace(address) ?? { frame: 0, seat: Math.max(replay.names.indexOf(lastProfile().name), 0), allCards: false },
    ),
    new Reviews(record),
  ]);
  const { animator } = player;
  const { seat, step } = $derived(player);
  const table = $derived(tableOf(player));
  let sheet: "review" | "log" | null = $state(null);

  $effect(() => keepPlace(address, player.place));

  const mistake = $derived.by(() => {
    const review = reviews.of(seat);
    if (typeof review !== "object" || "faults" in review) return null;
    const found = review.mistakes.find((mistake) => mistake.step === step);
    if (!found) return null;
    const [played, better] = [found.played, found.better].map((action) => moveName(replay.game, action));
    return {
      played: t("replay-chose", { name: replay.names[seat], move: played }),
      better: t("replay-better", { move: better }),
    };
  });

  function review() {
    sheet = "review";
    reviews.ask(seat);
  }

  function pick(step: number) {
    sheet = null;
    player.toStep(step);
    // After the sheet has closed, which empties the live region.
    setTimeout(() =>
      announce(mistake ? sentences(mistake.played, mistake.better) : t("replay-step", { step: player.stop + 1 })),
    );
  }
</script>

{#snippet latest()}
  {#if mistake}{mistake.played} <b>{mistake.better}</b>{:else}{caption(player)}{/if}
{/snippet}

<div class="page">
  <header>
    {#if client.table}
      <a class={["button quiet", { round: !wide.current }]} href="#{client.code}">
        <Icon name="back" /><span class={{ unseen: !wide.current }}>{t("replay-back-to-table")}</span>
      </a>
    {:else}
      <a class="button round quiet" href="#/" aria-label={t("page-home")}><Icon name="home" /></a>
    {/if}
    <h1 class={{ unseen: !wide.current }}>{t("replay-heading", { game: title })}</h1>
    <div class="line">
      <NoticeLine>
        {#if !wide.current}
          <button class={["caption", { mistake }]} title={t("play-log")} onclick={() => (sheet = "log")}>
            <span class="clamped">{@render latest()}</span>
          </button>
        {/if}
      </NoticeLine>
    </div>
    <SeenBy {player} compact={!wide.current} />
    {#if !wide.current}<button class="button main" onclick={review}>{t("replay-review")}</button>{/if}
  </header>
  <main>
    <div class="water">
      <PlayArea game={replay.game} {animator} catalogue={replay.catalogue} {table} />
      {#if wide.current}<p class={["caption", { mistake }]}>{@render latest()}</p>{/if}
      <Controls {player} />
    </div>
    {#if wide.current}
      <div class="side">
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
        <section class="panel" aria-label={t("replay-review")} tabindex="0">
          <h2>{t("replay-review")}</h2>
          <ReviewPanel {replay} {reviews} {seat} {step} onpick={pick} />
        </section>
        <Log lines={player.log} seats={table.seats} />
      </div>
    {/if}
  </main>
</div>

{#if client.table}<TableNews table={client.table} />{/if}

{#if sheet}
  <Dialog title={t(sheet === "log" ? "play-log" : "replay-review")} onclose={() => (sheet = null)}>
    {#if sheet === "log"}
      <Log lines={player.log} seats={table.seats} bare />
    {:else}
      <ReviewPanel {replay} {reviews} {seat} {step} onpick={pick} />
    {/if}
  </Dialog>
{/if}

<style>
  .page,
  .water,
  .side {
    display: flex;
    flex-direction: column;
  }
  /* As on the play page, heights are definite all the way down, so that nothing is laid out twice. */
  .page {
    height: 100dvh;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    padding: 1px 8px 1px 2px;
    background: var(--glass);
  }
  h1 {
    font-size: 1.2rem;
  }
  .line {
    container: bar / inline-size;
    display: flex;
    flex: 1 1 7rem;
  }
  h1:not(.unseen) + .line {
    margin: 0 1rem;
  }
  header .main {
    padding-inline: 9px;
  }
  main {
    display: flex;
    flex: 1 1 0;
    min-height: 0;
  }
  .water {
    flex: 1;
    min-width: 0;
    height: 100%;
  }
  .caption {
    align-content: center;
    align-self: center;
    min-height: 44px;
    border-radius: 10px;
  }
  p.caption {
    margin: 4px;
    padding: 0 1rem;
    text-align: center;
  }
  button.caption {
    flex: 1;
    padding: 0 4px;
    font-size: 0.8rem;
    line-height: 1.1;
    text-align: left;
  }
  .mistake {
    background: var(--gold);
    color: var(--print);
  }
  .side {
    gap: 8px;
    width: 21.5rem;
    height: 100%;
    padding: 8px;
  }
  .side > section {
    flex: 0 1 auto;
    grid-auto-rows: max-content;
    overflow-y: auto;
  }
  .side > :global(:last-child) {
    flex: 1 0 0;
    min-height: 8rem;
  }
</style>
