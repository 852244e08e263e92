<!-- @component A button that asks once more before it does something drastic. -->
<script lang="ts">
  interface Props {
    label: string;
    /** What it says before the second tap. */
    sure: string;
    /** The same two for a screen reader, which also needs to hear whom it is about. */
    spoken?: { label: string; sure: string };
    onconfirm: () => void;
  }
  let { label, sure, spoken, onconfirm }: Props = $props();

  let armed = $state(false);
  const words = $derived(armed ? sure : label);

  function press() {
    if (armed) onconfirm();
    armed = !armed;
  }
</script>

<button
  class={["button", { main: armed }]}
  aria-label={armed ? spoken?.sure : spoken?.label}
  onclick={press}
  onblur={() => (armed = false)}
>
  {words}
</button>
