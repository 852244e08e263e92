<!-- @component Calls the player when it is mounted, and stops calling when it goes. Its words must hold no secret. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { alertPlayer } from "./alerts";

  let { title, body }: { title: string; body: string } = $props();

  onMount(() => alertPlayer(title, body));
</script>
