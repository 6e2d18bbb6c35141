<script lang="ts" generics="Value extends string | number | null">
  import type { ChoiceProps } from './choice';

  let { label, name, options, value, onchange }: ChoiceProps<Value> = $props();
</script>

<label class="field">
  <span>{label}</span>
  <select class="input" {name} bind:value={() => value, onchange}>
    {#each options as option (option.value)}
      <option value={option.value}>{option.label}</option>
    {/each}
  </select>
</label>
