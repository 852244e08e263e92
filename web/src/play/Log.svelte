<!-- @component What has happened, the newest first, each line beside the frog that it is about. -->
<script lang="ts">
  import { say, t } from "../i18n/language.svelte";
  import type { SeatInfo } from "../protocol";
  import Frog from "../shared/Frog.svelte";
  import type { LogLine } from "../animation/animator.svelte";

  /** `bare` leaves out the panel and its heading, for use in a dialog. */
  let { lines, seats = [], bare = false }: { lines: LogLine[]; seats?: SeatInfo[]; bare?: boolean } = $props();

  function frogOf({ event }: LogLine): string | undefined {
    const { seat, winner } = event as { seat?: number; winner?: number };
    return seats[seat ?? winner ?? -1]?.frog;
  }
</script>

{#snippet list()}
  <ol>
    {#each lines.toReversed() as line (line.key)}
      {const frog = $derived(frogOf(line))}
      <li>
        {#if frog}<Frog colour={frog} size="22px" />{:else}<i></i>{/if}
        {say(line.text)}
      </li>
    {/each}
  </ol>
{/snippet}

{#if bare}
  {@render list()}
{:else}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <section class="panel" aria-label={t("play-log")} tabindex="0">
    <h2>{t("play-log")}</h2>
    {@render list()}
  </section>
{/if}

<style>
  section {
    gap: 0.3rem;
    max-height: var(--log-height);
    padding: 12px;
    overflow-y: auto;
    background: var(--glass);
    box-shadow: none;
    font-size: 0.9rem;
    scrollbar-width: thin;
  }
  h2 {
    font-size: 1.05rem;
  }
  li {
    display: flex;
    align-items: start;
    gap: 8px;
    padding: 0.25rem 0;
    /* A replay's log can run to thousands of lines. */
    content-visibility: auto;
    contain-intrinsic-height: auto 2.4em;
  }
  li:first-child {
    font-weight: 600;
    animation: rise 0.25s;
  }
  i {
    flex: none;
    margin: 0.4em 8px;
    border: 3px solid var(--soft);
    border-radius: 50%;
    opacity: 0.5;
  }
</style>
