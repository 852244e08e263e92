<!-- @component A button that asks once more before it does something drastic. -->
<script lang="ts">
  interface Props {
    label: string;
    /** What it says before the second tap. */
    sure: string;
    /** Whom it is about, for a screen reader. */
    about?: string;
    onconfirm: () => void;
  }
  let { label, sure, about, onconfirm }: Props = $props();

  let armed = $state(false);
  const words = $derived(armed ? sure : label);

  function press() {
    if (armed) onconfirm();
    armed = !armed;
  }
</script>

<button
  class={["button", { main: armed }]}
  aria-label={about && `${words} ${about}`}
  onclick={press}
  onblur={() => (armed = false)}
>
  {words}
</button>
