<!-- @component One of a few values, all on show. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    choices: [Value, string][];
    value: Value;
    /** Once it has settled, `value` is shown again, so a refused choice doesn't stay made. */
    onchoose: (value: Value) => unknown;
  }
  let { label, choices, value, onchoose }: Props = $props();

  const id = $props.id();

  const inputs: HTMLInputElement[] = $state([]);

  async function choose(choice: Value) {
    await onchoose(choice);
    choices.forEach(([each], index) => inputs[index] && (inputs[index].checked = each === value));
  }
</script>

<div class="field" role="radiogroup" aria-labelledby={id}>
  <span {id}>{label}</span>
  <div class="choices">
    {#each choices as [choice, words], index (choice)}
      <label>
        <input
          bind:this={inputs[index]}
          type="radio"
          name={id}
          checked={choice === value}
          onchange={() => choose(choice)}
        />
        {words}
      </label>
    {/each}
  </div>
</div>

<style>
  /* Beside the label the choices keep their size, and on a line of their own they fill it. */
  span {
    flex-grow: 999;
  }
  .choices {
    display: flex;
    flex-grow: 1;
    flex-wrap: wrap;
    border-radius: 14px;
    background: var(--sunken);
    color: var(--ink);
  }
  label {
    position: relative;
    display: grid;
    flex: auto;
    place-items: center;
    min-width: 44px;
    min-height: 44px;
    padding: 0 min(0.7rem, 12px);
    border-radius: 14px;
    font-size: 0.95rem;
    text-align: center;
  }
  label:has(:checked) {
    background: var(--link);
    color: var(--panel);
    font-weight: 600;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  input:disabled {
    cursor: default;
  }
  @media (forced-colors: active) {
    input:checked {
      border: 3px solid;
    }
  }
</style>
