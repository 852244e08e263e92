<!-- @component A button of the top bar: an icon, with its name beside it where there is room. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import Icon, { type IconName } from "./Icon.svelte";

  let { icon, label, ...rest }: { icon: IconName; label: string } & HTMLButtonAttributes = $props();
</script>

<button class="button quiet" aria-label={label} title={label} {...rest}>
  <Icon name={icon} /><span>{label}</span>
</button>

<style>
  button {
    --icon: 24px;
    flex: none;
    padding: 0;
  }
  span {
    display: none;
  }
  @container bar (width > 60rem) {
    button {
      padding: 0 0.6rem;
    }
    span {
      display: inline;
    }
  }
</style>
