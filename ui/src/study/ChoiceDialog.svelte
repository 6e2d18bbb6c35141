<!-- A list of ways to do one thing. It closes once the one that is picked has been taken. -->
<script lang="ts" generics="Value extends string">
  import type { Snippet } from 'svelte';
  import Dialog from '../components/Dialog.svelte';
  import type { AppError } from '../generated/types';
  import { explain } from '../i18n/words';

  interface Props {
    title: string;
    note?: string;
    /** Each button's `data-action` is this, a hyphen and its value. */
    action: string;
    choices: readonly { value: Value; label: string; about: string }[];
    onpick: (value: Value) => Promise<AppError | null>;
    onclose: () => void;
    children?: Snippet;
  }

  let { title, note, action, choices, onpick, onclose, children }: Props = $props();
  let error = $state<string | null>(null);

  async function pick(value: Value): Promise<void> {
    const refusal = await onpick(value);
    if (refusal) error = explain(refusal);
    else onclose();
  }
</script>

<Dialog {title} {onclose} {error}>
  {#if note}<p class="muted small">{note}</p>{/if}
  <ul class="choices">
    {#each choices as { value, label, about } (value)}
      <li>
        <button type="button" data-action="{action}-{value}" onclick={() => pick(value)}>
          <strong>{label}</strong>
          <span class="muted small">{about}</span>
        </button>
      </li>
    {/each}
  </ul>
  {@render children?.()}
</Dialog>
