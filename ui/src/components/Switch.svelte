<script lang="ts">
  interface Props {
    label: string;
    name: string;
    detail?: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }

  let { label, name, detail, checked, onchange }: Props = $props();
</script>

<label>
  <span class="words">
    {label}
    {#if detail}<span class="muted small">{detail}</span>{/if}
  </span>
  <input
    type="checkbox"
    role="switch"
    {name}
    {checked}
    onchange={(event) => onchange(event.currentTarget.checked)}
  />
  <span class="track" aria-hidden="true"></span>
</label>

<style>
  label {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    min-height: var(--target);
  }

  .words {
    display: grid;
    overflow-wrap: anywhere;
  }

  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    border-radius: var(--radius);
    appearance: none;
    background: none;
    cursor: pointer;
  }

  .track {
    flex: none;
    width: 48px;
    padding: 3px;
    border: 1px solid var(--outline);
    border-radius: 16px;
    background: var(--sunken);
  }

  .track::after {
    content: '';
    display: block;
    width: 20px;
    border: 10px solid var(--outline);
    border-radius: 50%;
    transition: transform 120ms;
  }

  :checked + .track {
    border-color: var(--accent);
    background: var(--accent);
  }

  :checked + .track::after {
    border-color: var(--on-accent);
    transform: translateX(20px);
  }
</style>
