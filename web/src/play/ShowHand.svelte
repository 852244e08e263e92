<!-- @component On a shared device, hides the hand that is on show, or lets any of its players look at theirs. -->
<script lang="ts">
  import { t } from "../i18n/language.svelte";
  import type { SeatInfo } from "../protocol";
  import Banner from "../shared/Banner.svelte";
  import Dialog from "../shared/Dialog.svelte";
  import Frog from "../shared/Frog.svelte";
  import Tool from "../shared/Tool.svelte";
  import type { Holder } from "./holder.svelte";

  let { holder, seats }: { holder: Holder; seats: SeatInfo[] } = $props();

  let asking = $state(false);
</script>

{#if holder.seat === null}
  <Tool icon="eye" label={t("play-look")} onclick={() => (asking = true)} />
{:else}
  <Tool icon="hide" label={t("play-hide")} onclick={() => holder.hand(null)} />
  {#if holder.due.length && !holder.due.includes(holder.seat)}
    <Banner text={t("play-next", { name: seats[holder.due[0]].name })}>
      <button class="button main" onclick={() => holder.hand(null)}>{t("play-pass-on")}</button>
    </Banner>
  {/if}
{/if}

{#if asking}
  <Dialog title={t("play-who-looks")} onclose={() => (asking = false)}>
    <p>{t("play-why-look")}</p>
    {#each holder.seats as seat (seat)}
      <button class="button" onclick={() => holder.hand(seat)}>
        <Frog colour={seats[seat].frog} size="34px" />{t("play-i-am", { name: seats[seat].name })}
      </button>
    {/each}
  </Dialog>
{/if}
