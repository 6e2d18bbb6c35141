<!-- The way out of a dialog that asks before something is lost. It has the focus at first. -->
<script lang="ts">
  let { label, onclick }: { label: string; onclick: () => unknown } = $props();
</script>

<button type="button" class="button quiet" data-action="cancel" data-autofocus {onclick}>
  {label}
</button>
