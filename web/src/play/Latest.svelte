<!-- @component What just happened. A tap opens the whole log. -->
<script lang="ts">
  import { say, t } from "../i18n/language.svelte";
  import type { SeatInfo } from "../protocol";
  import Dialog from "../shared/Dialog.svelte";
  import Icon from "../shared/Icon.svelte";
  import type { LogLine } from "../animation/animator.svelte";
  import Log from "./Log.svelte";

  let { lines, seats }: { lines: LogLine[]; seats: SeatInfo[] } = $props();

  let open = $state(false);
</script>

<button class="latest" onclick={() => (open = true)}>
  <Icon name="log" /><span class="unseen">{t("play-latest")}</span>
  <span class="clamped">{say(lines.at(-1)?.text ?? "")}</span>
</button>

{#if open}<Dialog title={t("play-log")} onclose={() => (open = false)}><Log {lines} {seats} bare /></Dialog>{/if}

<style>
  button {
    --icon: 20px;
    --lines: 2;
    display: flex;
    flex: 1;
    align-items: center;
    gap: 10px;
    min-width: 44px;
    height: max(44px, 2.4em);
    padding: 0 4px 0 12px;
    border-radius: 14px;
    font-size: 0.92rem;
    line-height: 1.15;
    text-align: left;
    outline-offset: -3px;
  }
</style>
