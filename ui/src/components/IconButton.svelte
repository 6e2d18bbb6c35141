<script lang="ts">
  import type { Component } from 'svelte';

  interface Props {
    action: string;
    label: string;
    icon: Component<{ size?: number }>;
    /** Makes it a toggle. */
    pressed?: boolean;
    disabled?: boolean;
    onclick: () => unknown;
  }

  let { action, label, icon: Icon, pressed, disabled = false, onclick }: Props = $props();
</script>

<button
  type="button"
  class="icon-button"
  data-action={action}
  title={label}
  aria-label={label}
  aria-pressed={pressed}
  {disabled}
  {onclick}
>
  <Icon size={22} />
</button>
