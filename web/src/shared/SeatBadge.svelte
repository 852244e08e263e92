<!-- @component A player at the table: frog, name, whether they are awaited, and what the game adds. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { say, t } from "../i18n/language.svelte";
  import { client } from "../net/client.svelte";
  import type { TableSide } from "./board";
  import Frog from "./Frog.svelte";

  interface Props {
    table: TableSide;
    seat: number;
    out?: boolean;
    /** Beside the name. */
    figures: Snippet;
    children?: Snippet;
  }
  let { table, seat, out = false, figures, children }: Props = $props();

  const info = $derived(table.seats[seat]);
  const awaited = $derived(table.waiting.includes(seat) && !table.race);
  const away = $derived(!info.bot && !info.present);
  const reaction = $derived(client.reactions[seat]);
</script>

<section class={["seat", { awaited, big: table.bigScreen }]} aria-label={info.name} data-spot="seat {seat}">
  <header>
    <span class="frog">
      <Frog colour={info.frog} size="var(--avatar)" mood={out ? "sad" : away ? "asleep" : "happy"} />
    </span>
    <div>
      <b>{info.name}</b>
      {#if away}<small>{t("page-away")}</small>{:else if info.bot}<small class="bot">{t("page-bot")}</small>{/if}
      {#if awaited && (table.replay || seat !== table.seat)}<span
          class="thinking"
          role="img"
          aria-label={t("page-awaited")}
        >
          <i></i><i></i><i></i>
        </span>{/if}
      <div class="figures">{@render figures()}</div>
    </div>
  </header>
  {@render children?.()}
  {#key reaction}{#if reaction}<p class="reaction">{say(reaction.text)}</p>{/if}{/key}
</section>

<style>
  .seat {
    --avatar: 2.3rem;
    position: relative;
    display: grid;
    align-content: start;
    gap: 0.3rem;
    padding: 0.3rem 0.5rem;
    border: 2px solid transparent;
    border-radius: 0.9rem;
    background: var(--glass);
    font-size: 0.85rem;
    transition: border-color 0.2s;
  }
  .seat.big {
    --avatar: 2.3rem;
    border-width: 0.12rem;
    font-size: 1.1rem;
    line-height: 1.15;
  }
  .big.awaited {
    box-shadow: 0 0 0 0.2rem var(--gold);
  }
  .awaited {
    border-color: var(--on-water);
    box-shadow: 0 0 0 3px var(--gold);
  }
  .awaited .frog {
    animation: bob 0.5s 8 alternate ease-in-out;
  }
  .thinking {
    position: absolute;
    right: 8px;
    bottom: -8px;
    display: flex;
    gap: 2px;
    padding: 3px 5px;
    border: 2px solid var(--print);
    border-radius: 8px;
    background: var(--gold);
  }
  i {
    border: 2px solid var(--print);
    border-radius: 50%;
  }
  header {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  small {
    font-weight: 400;
  }
  .figures {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.5rem;
  }
  .reaction {
    position: absolute;
    top: -0.9rem;
    left: 1.5rem;
    z-index: 5;
    padding: 0.2rem 0.6rem;
    border-radius: 0.8rem 0.8rem 0.8rem 0;
    background: var(--paper);
    color: var(--print);
    font-weight: 700;
    white-space: nowrap;
    box-shadow: var(--shadow);
    animation: pop 0.2s;
  }
  @container (width < 30rem) or (height < 28rem) {
    .seat {
      --avatar: 1.6rem;
      gap: 0.15rem;
      padding: 0.15rem 0.25rem;
      font-size: 0.75rem;
    }
    header {
      gap: 0.25rem;
    }
    .bot {
      display: none;
    }
  }
</style>
