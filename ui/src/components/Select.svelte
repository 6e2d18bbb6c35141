<script lang="ts" generics="Value extends string | number | null">
  interface Props {
    label: string;
    name: string;
    options: readonly { value: Value; label: string }[];
    value: Value;
    onchange: (value: Value) => void;
  }

  let { label, name, options, value, onchange }: Props = $props();
</script>

<label class="field">
  <span>{label}</span>
  <select class="input" {name} bind:value={() => value, onchange}>
    {#each options as option (option.value)}
      <option value={option.value}>{option.label}</option>
    {/each}
  </select>
</label>
