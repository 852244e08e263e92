<!-- @component The latest claim or stalemate, which the next deal would otherwise sweep away. A tap shows it again. -->
<script lang="ts" module>
  import type { Props } from "./turn.svelte";

  /** The lines from the latest showdown on, until everyone has had a turn. */
  export function sinceShowdown(history: Props["history"], players: number): Props["history"] {
    const shown = history.findLastIndex(({ event }) => event.type === "declared" || event.type === "stalemate");
    const since = shown < 0 ? [] : history.slice(shown);
    const turns = since.filter(
      ({ event }) => event.type === "took" || (event.type === "declined" && event.step === "take"),
    );
    return turns.length < players ? since : [];
  }
</script>

<script lang="ts">
  import { phrase, sentences, t } from "../../i18n/language.svelte";
  import type { SeatInfo } from "../../protocol";
  import { enlarge, picture } from "../../shared/enlarge.svelte";
  import Icon from "../../shared/Icon.svelte";
  import Tadpole from "./art/Tadpole.svelte";
  import Showdown from "./Showdown.svelte";

  /** A `brief` one is no bigger than a seat. */
  let { lines, seats, brief }: { lines: Props["history"]; seats: SeatInfo[]; brief: boolean } = $props();

  const event = $derived(lines.at(0)?.event);
  const lives = $derived(lines.filter(({ event }) => event.type === "life_lost" || event.type === "life_regained"));
  const losers = $derived(lives.flatMap(({ event }) => (event.type === "life_lost" ? [seats[event.seat].name] : [])));
  const loss = $derived.by(() => {
    if (losers.length > 1) return t("toad-showdown-several-lose", { players: losers.length });
    return losers.length ? t("toad-showdown-one-loses", { name: losers[0] }) : "";
  });
</script>

{#if event?.type === "declared" || event?.type === "stalemate"}
  <button
    class={{ brief }}
    onclick={() =>
      enlarge({ title: phrase("toad-showdown"), wide: true, picture: picture(Showdown, { event, seats }) })}
  >
    <span class="tadpole">
      <Tadpole
        spots={event.type === "declared" ? event.hand : undefined}
        toad={event.type === "declared" && event.verdict !== "false"}
      />
    </span>
    <span class="words" aria-hidden="true">
      <b>
        {event.type === "declared"
          ? t("toad-showdown-verdict-on", { name: seats[event.hand.seat].name, verdict: event.verdict })
          : t("toad-showdown-stalemate")}
      </b>
      {loss}
    </span>
    <span class="unseen">{sentences(...[lines[0], ...lives].map(({ text }) => text))}</span>
    <Icon name="zoom" />
  </button>
{/if}

<style>
  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.5em;
    max-width: min(44em, 100%);
    min-height: 44px;
    padding: 0.15em 0.6em;
    border: 2px solid var(--edge);
    border-radius: 14px;
    background: var(--panel);
    color: var(--ink);
    font-size: clamp(0.75rem, 3cqmin, 1.2rem);
    line-height: 1.15;
    text-align: left;
    animation: pop 0.3s;
  }
  .tadpole {
    flex: none;
    width: clamp(48px, 10cqmin, 5rem);
  }
  b {
    display: block;
  }
  :global([data-big-screen]) button > :global(svg) {
    display: none;
  }
  .brief {
    flex-wrap: wrap;
    align-content: center;
    justify-content: center;
    gap: 2px 6px;
    width: var(--seat);
    padding-inline: 4px;
  }
  .brief .words {
    flex-basis: 100%;
    text-align: center;
    order: 1;
  }
</style>
