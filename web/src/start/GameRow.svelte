<!-- @component One of this browser's games or lobbies. Dismissing it leaves an Undo in its place, so the list stays still. -->
<script lang="ts">
  import { tick } from "svelte";
  import { announce } from "../access/announce";
  import { LOOKS } from "../games";
  import { t } from "../i18n/language.svelte";
  import { replayAddress } from "../net/address";
  import { client, type Entry } from "../net/client.svelte";
  import type { Welcome } from "../protocol";
  import Icon from "../shared/Icon.svelte";
  import { gameTitle, isolated } from "../shared/words";
  import { since } from "./since";

  let { welcome, entry }: { welcome: Welcome; entry: Entry } = $props();

  const { code, record, names, winners } = $derived(entry);
  const { Cover } = $derived(LOOKS[entry.game]);
  const about = $derived(welcome.games.find(({ name }) => name === entry.game));
  const game = $derived(about && gameTitle(about));
  const kind = $derived(entry.lobby ? "lobby" : entry.lesson ? "lesson" : "game");
  const players = $derived(names.map(isolated));
  const outcome = $derived(
    winners ? t("start-won", { winners: winners.map((seat) => players[seat]) }) : t("start-ended-early"),
  );
  let row: HTMLElement;

  async function dismiss(undo: boolean) {
    if (!(await client.dismiss(entry, undo))) return;
    announce(t(undo ? "start-restored" : "start-dismissed", { game }));
    await tick();
    row.querySelector("button")?.focus();
  }
</script>

<li bind:this={row} class={{ over: record }}>
  {#if entry.dismissed}
    <button class="button" onclick={() => dismiss(true)}><Icon name="undo" />{t("start-undo")}</button>
    <p class="soft">{t("start-dismissed-note", { game })}</p>
  {:else}
    <div class="cover"><Cover /></div>
    <div class="words">
      <p>
        <b>{game}</b>
        {#if kind !== "game"}<span class="label">{t(kind === "lobby" ? "start-lobby" : "start-lesson")}</span>{/if}
        {#if record}· {outcome}{/if}
      </p>
      <p class="soft clamped">{t("start-when-and-who", { when: since(entry.begun), players })}</p>
    </div>
    {#if !record}
      <a class="button round main" href="#{code}" aria-label={t("start-carry-on-with", { game, kind })}>
        <Icon name="play" />
      </a>
    {/if}
    <button
      class="button round quiet"
      aria-label={t("start-dismiss-entry", { game, kind })}
      title={t("start-dismiss")}
      onclick={() => dismiss(false)}
    >
      <Icon name="close" />
    </button>
    {#if record}
      <div class="row ways">
        <a class="button" href={replayAddress(record, code)}><Icon name="eye" />{t("start-replay")}</a>
        <a class="button" href="#{code}">{t("start-table")}</a>
        <a class="button round" href={record} download aria-label={t("page-save-record")} title={t("page-save-record")}>
          <Icon name="save" />
        </a>
      </div>
    {/if}
  {/if}
</li>

<style>
  li {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 6px;
    min-height: 54px;
  }
  .cover {
    flex: none;
    width: 56px;
    padding: 3px;
    border-radius: 12px;
    background: var(--water);
  }
  .words,
  li > p {
    --lines: 1;
    flex: 1 1 5rem;
    line-height: 1.2;
  }
  .label {
    padding: 0 0.45em;
    border-radius: 1em;
    background: var(--link);
    color: var(--panel);
    font-size: 0.8rem;
    font-weight: 600;
    white-space: nowrap;
  }
  /* The link reaches over the whole row, under the other button. */
  .main::after {
    content: "";
    position: absolute;
    inset: 0;
  }
  .main:active {
    translate: none;
  }
  button {
    position: relative;
  }
  .over {
    row-gap: 4px;
    min-height: 108px;
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }
  .ways {
    flex-basis: 100%;
  }
  .ways > :not(.round) {
    flex-grow: 1;
  }
  @container start (width >= 42rem) {
    .over {
      min-height: 64px;
    }
    .ways {
      flex-basis: auto;
    }
    .over > .quiet {
      order: 1;
    }
  }
</style>
