<!-- @component A button that asks for a file, on a patch where one can be dropped. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import { t } from "../i18n/language.svelte";
  import Icon from "../shared/Icon.svelte";

  interface Props {
    label: string;
    accept: string;
    busy: boolean;
    /** Several files can be chosen together, and with a mouse, so can a folder. */
    several?: boolean;
    /** There is at least one file. The entries are those of a drop, through which a folder can be read. */
    onpick: (files: File[], entries: FileSystemEntry[]) => void;
  }
  let { label, accept, busy, several = false, onpick }: Props = $props();

  const hover = new MediaQuery("hover: hover");
  let input: HTMLInputElement;
  let folder: HTMLInputElement | undefined = $state();
  let over = $state(false);

  function pick({ currentTarget: picker }: { currentTarget: HTMLInputElement }) {
    if (picker.files?.length && !busy) onpick([...picker.files], []);
    picker.value = ""; // so that the same file can be chosen again, once it is mended
  }

  function drag(event: DragEvent) {
    event.preventDefault();
    over = event.type === "dragover";
    if (event.type !== "drop" || !event.dataTransfer?.files.length || busy) return;
    const { files, items } = event.dataTransfer;
    onpick(
      [...files],
      [...items].flatMap((item) => item.webkitGetAsEntry() ?? []),
    );
  }
</script>

<div class={["row centred", { over }]} role="presentation" ondragover={drag} ondragleave={drag} ondrop={drag}>
  <button class="button" aria-disabled={busy} onclick={() => busy || input.click()}>
    <Icon name="open" />{busy ? t("upload-reading") : label}
  </button>
  {#if several && hover.current}
    <button class="button" aria-disabled={busy} onclick={() => busy || folder?.click()}>{t("upload-folder")}</button>
    <input bind:this={folder} type="file" webkitdirectory hidden onchange={pick} />
  {/if}
  <span class="soft">{t("upload-or-drop")}</span>
  <input bind:this={input} type="file" {accept} multiple={several} hidden onchange={pick} />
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
