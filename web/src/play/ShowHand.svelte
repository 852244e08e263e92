<!-- @component On a shared device, hides the hand that is on show, or lets any of its players look at theirs. -->
<script lang="ts">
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
  <Tool icon="eye" label="Look at my cards" onclick={() => (asking = true)} />
{:else}
  <Tool icon="hide" label="Hide my cards" onclick={() => holder.hand(null)} />
  {#if holder.due.length && !holder.due.includes(holder.seat)}
    <Banner text="{seats[holder.due[0]].name} is next.">
      <button class="button main" onclick={() => holder.hand(null)}>Pass it on</button>
    </Banner>
  {/if}
{/if}

{#if asking}
  <Dialog title="Who is looking?" onclose={() => (asking = false)}>
    <p>Look at your cards out of turn, or change a choice that you have sealed.</p>
    {#each holder.seats as seat (seat)}
      <button class="button" onclick={() => holder.hand(seat)}>
        <Frog colour={seats[seat].frog} size="34px" />I'm {seats[seat].name}
      </button>
    {/each}
  </Dialog>
{/if}
