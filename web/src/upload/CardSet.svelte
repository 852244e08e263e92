<!-- @component The table's card set. The host picks one that comes with the game, or brings a spreadsheet. -->
<script lang="ts">
  import { announce } from "../access/announce";
  import { named, phrase, say, t } from "../i18n/language.svelte";
  import Sentence from "../i18n/Sentence.svelte";
  import { client } from "../net/client.svelte";
  import { notices } from "../notices/notices.svelte";
  import type { AboutCards, FileFault, TableMessage } from "../protocol";
  import Choice from "../shared/Choice.svelte";
  import Icon from "../shared/Icon.svelte";
  import { allPictures } from "../shared/pictures.svelte";
  import FaultList from "./FaultList.svelte";
  import FilePicker from "./FilePicker.svelte";
  import { fault, sendCardSet } from "./send";

  let { table, shipped }: { table: TableMessage; shipped: AboutCards[] } = $props();

  const kind = (type: string) => type.replace(" ", "-");
  const titleOf = ({ name, title }: AboutCards) => named(`card-set-${name}-title`, title);
  const summaryOf = ({ name, summary }: AboutCards) => named(`card-set-${name}-summary`, summary);

  const cards = $derived(table.cards);
  /** Undefined for an upload. */
  const chosen = $derived(cards ? shipped.find(({ name }) => name === cards.shipped) : shipped[0]);
  const choices = $derived([
    ...shipped.map((set): [string | null, string] => [set.name, say(titleOf(set))]),
    ...(chosen ? [] : [[null, t("upload-your-file")] satisfies [null, string]]),
  ]);
  let busy = $state(false);
  let refused: { name: string; faults: FileFault[] } | null = $state.raw(null);

  async function choose(set: { ticket: string } | { name: string | null }) {
    refused = null;
    const done = await client.ask({ type: "choose_cards", ...set });
    if (done) announce(phrase("upload-cards-now", { name: chosen ? titleOf(chosen) : cards?.name }));
    return done;
  }

  async function upload(files: File[], entries: FileSystemEntry[]) {
    busy = true;
    const first = files.find((file) => /\.(csv|tsv|xlsx)$/i.test(file.name)) ?? files[0];
    const name = first.webkitRelativePath.split("/")[0] || first.name;
    const answer = await sendCardSet(name, files, entries);
    if ("faults" in answer) refused = { name, faults: answer.faults };
    // The notice of a refusal soon goes, and its reason is needed to mend the file.
    else if (!(await choose({ ticket: answer.ticket }))) refused = { name, ...fault(notices.remark?.text ?? "") };
    busy = false;
  }
</script>

<section class="panel" aria-label={t("upload-card-set")}>
  <h2>{t("upload-card-set")}</h2>
  {#if table.you_host}
    <Choice
      label={t("upload-play-with")}
      {choices}
      value={chosen?.name ?? null}
      onchoose={(name) => choose({ name })}
    />
  {/if}
  {#if chosen}
    <p><b>{t("upload-set-title", { title: titleOf(chosen) })}</b> {say(summaryOf(chosen))}</p>
  {:else if cards}
    <p class="row name"><Icon name="check" /><b>{say(cards.name)}</b></p>
    <ul class="row">
      {#each Object.entries(cards.counts) as [type, count] (type)}<li>
          {t(`upload-count-${kind(type)}`, { count })}
        </li>{/each}
    </ul>
    {#if allPictures().length}
      <p class="row pictures">
        {#each allPictures().slice(0, 5) as src (src)}<img {src} alt="" />{/each}
        <span class="soft">{t("upload-pictures", { count: allPictures().length })}</span>
      </p>
    {/if}
    <p class="soft">{t("upload-enough-for", { players: cards.players })}</p>
    {#if table.seats.length > 1 && !cards.players.includes(table.seats.length)}
      <p class="alarm"><b>{t("upload-too-small", { name: cards.name, players: table.seats.length })}</b></p>
    {/if}
    {#if cards.warnings.length}
      <details>
        <summary>{t("upload-notes", { count: cards.warnings.length })}</summary>
        {#each cards.warnings as warning, place (place)}<p class="soft" lang="en">{warning}</p>{/each}
      </details>
    {/if}
  {/if}
  {#if table.you_host}
    <FilePicker label={t("upload-choose-set")} accept=".csv,.tsv,.txt,.xlsx,.zip" several {busy} onpick={upload} />
    <p class="soft">
      <Sentence key="upload-own-pictures">{#snippet column()}<i lang="en">image</i>{/snippet}</Sentence>
    </p>
    {#if refused}<FaultList {...refused} />{/if}
    <div class="row centred">
      <a class="button quiet" href="card-sets/pondside.xlsx" download><Icon name="save" />{t("upload-save-ours")}</a>
    </div>
  {/if}
</section>

<style>
  .name {
    flex-wrap: nowrap;
    color: var(--link);
  }
  ul {
    gap: 0.3rem;
  }
  li {
    padding: 0.15rem 0.6rem;
    border-radius: 1rem;
    background: var(--sunken);
    font-size: 0.9rem;
  }
  .pictures {
    gap: 0.3rem;
  }
  img {
    width: 2.2rem;
    height: 2.2rem;
    border-radius: 0.4rem;
    object-fit: contain;
  }
  .alarm {
    color: var(--alarm);
  }
  summary {
    align-content: center;
    min-height: 44px;
    cursor: pointer;
  }
  details p + p {
    margin-top: 0.3rem;
  }
</style>
