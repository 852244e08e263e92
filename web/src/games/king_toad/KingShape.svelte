<!-- @component The crowned toad in a 100 by 100 box, for use inside an svg. -->
<script lang="ts">
  import FrogShape from "../../shared/FrogShape.svelte";

  let { shouting = false, tongue = false }: { shouting?: boolean; tongue?: boolean } = $props();
</script>

<g transform="translate(6 12) scale(.88)" stroke="#22302b" stroke-width="2.5" stroke-linejoin="round">
  <path d="M22 56Q2 76 3 94h94Q98 76 78 56z" fill="#c8374b" />
  <FrogShape colour="toad" girth={0.9} mood={shouting || tongue ? "shouting" : "happy"} />
  <path d="M37 17L32-7l10 9 8-13 8 13 10-9-5 24q-13 5-26 0z" fill="#ffcf4a" />
  <circle cx="50" cy="9" r="3.5" fill="#c8374b" stroke="none" />
  {#if tongue}<path class="tongue" d="M41 54h18v30a9 9 0 0 1-18 0zM50 58v22" fill="#ff8fa6" />{/if}
</g>

<style>
  .tongue {
    transform-origin: 50px 54px;
    animation: flick 0.42s ease-out both;
  }
  @keyframes flick {
    0%,
    100% {
      scale: 1 0.15;
    }
    45% {
      scale: 1 1.15;
    }
  }
</style>
