<!-- @component A round's winner, with the Toad-ken. It is `grand` while that is being handed over. -->
<script lang="ts">
  import type { SeatInfo } from "../../protocol";
  import Frog from "../../shared/Frog.svelte";
  import { range } from "../../shared/words";
  import Toadken from "./art/Toadken.svelte";

  let { winner, text, grand }: { winner: SeatInfo; text: string; grand: boolean } = $props();
</script>

<div class={["prize", { grand }]}>
  <span class="winner"><Frog colour={winner.frog} size="100%" mood="shouting" /></span>
  <span class="coin" data-spot="prize">
    {#each range(grand ? 24 : 0) as spark (spark)}<i style:--spark={spark}></i>{/each}
    <span><Toadken /></span>
  </span>
  <b>{text}</b>
</div>

<style>
  .prize {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.2em 0.4em;
    width: fit-content;
    max-width: 21em;
    margin: 0 auto;
    padding: 0.3em 0.8em;
    border: 2px solid var(--print);
    border-radius: 1.2em;
    background: var(--paper);
    color: var(--print);
    font-size: var(--news);
    line-height: 1.1;
    animation: pop 0.3s;
  }
  b {
    flex: 1 1 7em;
    max-width: fit-content;
  }
  .grand {
    font-size: calc(var(--news) * 1.2);
  }
  .winner,
  .coin {
    position: relative;
    flex: none;
    width: 3em;
  }
  .grand .winner {
    animation: bob 0.2s infinite alternate ease-out;
  }
  .grand .coin span {
    display: block;
    animation: toss 1.3s ease-out;
  }
  i {
    position: absolute;
    inset: 40%;
    border-radius: 30%;
    background: hsl(calc(var(--spark) * 67deg) 85% 60%);
    animation: burst 1.3s ease-out both;
  }
  /* With large text the words would cover the King, and the log has them. */
  @container (width < 19rem) {
    b {
      display: none;
    }
    .winner,
    .coin {
      width: 40px;
    }
  }
  @keyframes toss {
    from {
      rotate: y 1080deg;
    }
    40% {
      scale: 2.8;
    }
  }
  @keyframes burst {
    from {
      transform: rotate(calc(var(--spark) * 47deg)) translateY(0);
    }
    70% {
      opacity: 1;
    }
    to {
      opacity: 0;
      transform: rotate(calc(var(--spark) * 47deg)) translateY(calc(5em + var(--spark) * 0.3em)) rotate(1turn);
    }
  }
</style>
