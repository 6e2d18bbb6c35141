<!-- A large button into one kind of puzzle. -->
<script lang="ts">
  import type { Component } from 'svelte';

  interface Props {
    action: string;
    icon: Component<{ size?: number }>;
    title: string;
    detail: string;
    isDone?: boolean;
    onclick: () => unknown;
  }

  let { action, icon: Icon, title, detail, isDone = false, onclick }: Props = $props();
</script>

<button data-action={action} data-done={isDone} {onclick}>
  <span class={['icon', { 'tone-good': isDone }]}><Icon size={22} /></span>
  <span class="words">
    <strong>{title}</strong>
    <span class="muted small">{detail}</span>
  </span>
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--space-4);
    background: var(--surface);
    text-align: left;
  }

  @media (hover: hover) {
    button:hover {
      border-color: var(--accent);
    }
  }

  .icon {
    display: flex;
    padding: var(--space-2);
    border-radius: var(--radius);
  }

  .icon:not(.tone-good) {
    background: var(--accent-soft);
    color: var(--accent);
  }

  .words {
    display: grid;
    min-width: 0;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  strong {
    font-weight: 800;
  }
</style>
