<!-- @component All that is wrong with a file. What comes without a key quotes the card-set grammar, and is English. -->
<script lang="ts">
  import { announce } from "../access/announce";
  import { phrase, say, t, type Words } from "../i18n/language.svelte";
  import Worded from "../notices/Worded.svelte";
  import type { FileFault } from "../protocol";

  let { name, faults }: { name: Words; faults: FileFault[] } = $props();

  const tally = $derived({ name, count: faults.length });
  const languageOf = (words: Words) => (typeof words === "string" ? "en" : undefined);

  /** The command line prints the same faults, without a capital or a full stop. */
  const finish = (text: string) =>
    text.replace(/^./u, (first) => first.toUpperCase()).replace(/\P{Sentence_Terminal}$/u, "$&.");

  function where({ row, column }: FileFault): Words {
    return row ? phrase(column ? "upload-row-and-column" : "upload-row", { row: String(row), detail: column }) : column;
  }

  $effect(() => {
    const heading = t("upload-faults-heard", tally);
    announce(
      faults.length > 1 ? heading : t("list-sentences", { items: heading, last: finish(say(faults[0].message)) }),
    );
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<section aria-label={t("upload-faults")} tabindex="0">
  <p><b>{t("upload-has-faults", tally)}</b></p>
  <ul>
    {#each faults as fault, place (place)}
      {const { message, suggestion } = $derived(fault)}
      <li>
        {#if where(fault)}<b class="where" lang={languageOf(where(fault))}><Worded words={where(fault)} /></b>{/if}
        <span lang={languageOf(message)}><Worded words={message} {finish} /></span>
        {#if suggestion}<span class="soft" lang={languageOf(suggestion)}>
            <Worded words={suggestion} {finish} />
          </span>{/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    max-height: 18rem;
    padding: 8px 12px;
    overflow-y: auto;
    border: 2px solid var(--alarm);
    border-radius: 14px;
    text-align: left;
  }
  p {
    color: var(--alarm);
  }
  li {
    padding: 0.35rem 0;
    font-size: 0.95rem;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .where,
  .soft {
    display: block;
  }
  .where::first-letter {
    text-transform: uppercase;
  }
</style>
