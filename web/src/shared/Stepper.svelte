<!-- @component A whole number, stepped or typed. -->
<script lang="ts">
  import { t } from "../i18n/language.svelte";
  import Icon from "./Icon.svelte";

  interface Props {
    label: string;
    value: number;
    low: number;
    high: number;
    /** False means that the value was refused. */
    onset: (value: number) => Promise<boolean>;
  }
  let { label, value, low, high, onset }: Props = $props();

  const id = $props.id();
  let field: HTMLInputElement;

  async function set() {
    if (!field.reportValidity() || !(await onset(field.valueAsNumber))) field.value = `${value}`;
  }

  function step(by: number) {
    field.stepUp(by);
    set();
  }
</script>

<div class="field">
  <label for={id}>{label}</label>
  <div class="stepper" data-repeats>
    <button class="button round quiet" aria-label={t("page-lower", { label })} onclick={() => step(-1)}>
      <Icon name="minus" />
    </button>
    <input bind:this={field} {id} type="number" required min={low} max={high} {value} onchange={set} />
    <button class="button round quiet" aria-label={t("page-raise", { label })} onclick={() => step(1)}>
      <Icon name="plus" />
    </button>
  </div>
</div>

<style>
  .stepper {
    display: flex;
    border-radius: 14px;
    background: var(--sunken);
  }
  .stepper input {
    width: 2.8em;
    padding: 0;
    border: 0;
    background: none;
    font-size: 1.15rem;
    font-weight: 600;
    text-align: center;
    appearance: textfield;
  }
  input::-webkit-inner-spin-button {
    display: none;
  }
</style>
