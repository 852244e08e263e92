<!-- @component A frog who bobs while the server works. -->
<script lang="ts">
  import Frog from "../shared/Frog.svelte";

  let { text }: { text: string } = $props();
</script>

<div>
  <span><Frog colour="teal" size="64px" mood="asleep" /></span>
  <p>{text}</p>
</div>

<style>
  div {
    display: grid;
    justify-items: center;
    gap: 0.4rem;
    padding: 1rem 0;
    text-align: center;
  }
  span {
    animation: bob 0.5s infinite alternate ease-in-out;
  }
</style>
