<!-- @component The hint button, and the coach's answer. Afterwards the board points at the best move. -->
<script lang="ts">
  import { announce } from "../access/announce";
  import { phrase, t } from "../i18n/language.svelte";
  import { client } from "../net/client.svelte";
  import type { SeatState } from "../protocol";
  import Dialog from "../shared/Dialog.svelte";
  import Tool from "../shared/Tool.svelte";
  import RatedMove from "./RatedMove.svelte";
  import Thinking from "./Thinking.svelte";
  import { moveName, percent } from "./words";

  let { sight }: { sight: SeatState } = $props();

  const game = $derived(client.table?.game ?? "");
  const due = $derived(client.game?.race ? null : sight.decision);
  /** The decision whose hint is open. */
  let asked: string | null = $state(null);
  const open = $derived(asked !== null && asked === due);
  const best = $derived(open && sight.hint?.[0]);
  const spoken = $derived(
    best
      ? t("coach-hint-aloud", { move: moveName(game, best.action), chance: percent(best.chance), reason: best.reason })
      : "",
  );

  $effect(() => announce(spoken));

  async function ask() {
    if (!due) return client.say(phrase("coach-not-due"));
    asked = due;
    if (!sight.hint && !(await client.ask({ type: "hint", decision: due }))) asked = null;
  }
</script>

<Tool icon="hint" label={t("coach-hint")} aria-disabled={!due} onclick={ask} />

{#if open}
  <Dialog title={t("coach-hint-title")} onclose={() => (asked = null)}>
    {#if sight.hint}
      <ol>
        {#each sight.hint as { action, chance, reason, close }, place (action)}
          <li class={{ first: place === 0 }}>
            <RatedMove
              {game}
              {action}
              {chance}
              best={close}
              label={t(place ? (close ? "coach-close" : "coach-weaker") : "coach-best")}
            />
            <p class="soft">{t("coach-reason", { reason })}</p>
          </li>
        {/each}
      </ol>
      <p class="soft">{t("coach-hint-note")}</p>
      <button class="button main" onclick={() => (asked = null)}>{t("coach-show-me")}</button>
    {:else}
      <Thinking text={t("coach-trying")} />
    {/if}
  </Dialog>
{/if}

<style>
  ol,
  li {
    display: grid;
    gap: 0.35rem;
  }
  li {
    padding: 0.4rem min(0.7rem, 12px) 0.5rem;
    border: 2px solid transparent;
    border-radius: 14px;
    background: var(--sunken);
  }
  .first {
    border-color: var(--link);
  }
</style>
