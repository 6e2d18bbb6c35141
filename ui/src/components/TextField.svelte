<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    value: string;
    /** For an address or a code, which a keyboard must not correct. */
    literal?: boolean;
    /** Takes the focus when its dialog opens. */
    first?: boolean;
  }

  let { label, value = $bindable(), literal = false, first = false, ...rest }: Props = $props();
  const LITERAL = { autocapitalize: 'off', autocorrect: 'off', spellcheck: false } as const;
</script>

<label class="field">
  <span>{label}</span>
  <input
    class="input"
    dir={literal ? 'ltr' : 'auto'}
    autocomplete="off"
    data-autofocus={first || undefined}
    {...literal ? LITERAL : {}}
    {...rest}
    bind:value
  />
</label>
