<!-- A button of the action bar. When unavailable it stays focusable, and says why. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import { feedback } from '../state/feedback.svelte';

  interface Props {
    action: string;
    label: string;
    icon: Component<{ size?: number }>;
    /** The reason why it is unavailable. */
    why?: string | null;
    busy?: boolean;
    onclick: () => unknown;
  }

  let { action, label, icon: Icon, why = null, busy = false, onclick }: Props = $props();
  const id = $props.id();
</script>

<div>
  <button
    data-action={action}
    aria-disabled={why !== null}
    aria-describedby={why ? id : undefined}
    aria-busy={busy}
    onclick={() => (why ? feedback.refuse(why) : onclick())}
  >
    <Icon size={22} />
    <span class="clip">{label}</span>
  </button>
  {#if why}<span {id} role="tooltip">{why}</span>{/if}
</div>

<style>
  /* All alike, unless a label needs more. */
  div {
    flex: 1 1 2.75rem;
    min-width: fit-content;
  }

  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-content: center;
    justify-items: center;
    gap: 2px;
    width: 100%;
    min-height: 52px;
    border-radius: var(--radius);
    font-size: var(--text-xs);
    font-weight: 700;
    outline-offset: -3px;
    transition: transform 80ms;
  }

  .clip {
    max-width: 100%;
    padding: 0 1px;
  }

  button:active {
    transform: scale(0.94);
  }

  [aria-disabled='true'] {
    opacity: 0.38;
    cursor: default;
  }

  [aria-busy='true'] {
    background: var(--accent-soft);
    color: var(--accent);
  }

  /* Placed against the whole bar, so that it never leaves the window. */
  [role='tooltip'] {
    position: absolute;
    bottom: calc(100% + var(--space-1));
    left: 50%;
    z-index: 2;
    display: none;
    width: max-content;
    max-width: 100%;
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius);
    background: var(--text);
    color: var(--page);
    font-size: var(--text-s);
    pointer-events: none;
    transform: translateX(-50%);
  }

  :focus-visible + [role='tooltip'] {
    display: block;
  }

  @media (hover: hover) {
    :hover + [role='tooltip'] {
      display: block;
    }

    [aria-disabled='false']:hover {
      background: var(--accent-soft);
      color: var(--accent);
    }
  }

  @media (forced-colors: active) {
    [aria-disabled='true'] {
      color: GrayText;
      opacity: 1;
    }
  }
</style>
