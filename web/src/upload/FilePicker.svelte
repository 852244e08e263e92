<!-- @component A button that asks for a file, on a patch where one can be dropped. -->
<script lang="ts">
  import Icon from "../shared/Icon.svelte";

  interface Props {
    label: string;
    accept: string;
    busy: boolean;
    onpick: (file: File) => void;
  }
  let { label, accept, busy, onpick }: Props = $props();

  let input: HTMLInputElement;
  let over = $state(false);

  function pick(files?: FileList | null) {
    if (files?.length && !busy) onpick(files[0]);
    input.value = ""; // so that the same file can be chosen again, once it is mended
  }

  function drag(event: DragEvent) {
    event.preventDefault();
    over = event.type === "dragover";
    if (event.type === "drop") pick(event.dataTransfer?.files);
  }
</script>

<div class={["row centred", { over }]} role="presentation" ondragover={drag} ondragleave={drag} ondrop={drag}>
  <button class="button" aria-disabled={busy} onclick={() => busy || input.click()}>
    <Icon name="open" />{busy ? "Reading…" : label}
  </button>
  <span class="soft">or drop it here</span>
  <input bind:this={input} type="file" {accept} hidden onchange={() => pick(input.files)} />
</div>

<style>
  div {
    padding: 10px;
    border: 2px dashed var(--line);
    border-radius: 16px;
  }
  .over {
    border-color: var(--link);
    background: var(--sunken);
  }
  @media (hover: none) {
    span {
      display: none;
    }
  }
</style>
