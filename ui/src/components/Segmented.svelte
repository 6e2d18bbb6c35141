<!-- One choice among a few, all in view. -->
<script lang="ts" generics="Value extends string | number">
  import type { ChoiceProps } from './choice';

  interface Props extends ChoiceProps<Value> {
    hideLabel?: boolean;
  }

  let { label, name, options, value, onchange, hideLabel = false }: Props = $props();
</script>

<fieldset class="field">
  <legend class={{ 'for-readers': hideLabel }}>{label}</legend>
  <div class={{ many: options.length > 4 }}>
    {#each options as option (option.value)}
      <label class={{ chosen: option.value === value }}>
        <input
          type="radio"
          {name}
          value={option.value}
          checked={option.value === value}
          onchange={() => onchange(option.value)}
        />
        {option.label}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    container-type: inline-size;
    width: 100%;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  label {
    position: relative;
    display: grid;
    flex: 1 1 var(--target);
    place-items: center;
    min-width: fit-content;
    min-height: var(--target);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    color: var(--muted);
    font-size: var(--text-s);
    font-weight: 800;
    overflow-wrap: anywhere;
    text-align: center;
  }

  @container (width < 352px) {
    .many label {
      flex-basis: 25%;
    }
  }

  .chosen {
    background: var(--accent);
    color: var(--on-accent);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    background: none;
    cursor: pointer;
  }

  @media (forced-colors: active) {
    .chosen {
      border: 3px solid Highlight;
    }
  }
</style>
