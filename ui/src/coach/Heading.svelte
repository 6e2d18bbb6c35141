<!-- Two short lines in the tool row of a board screen. -->
<script lang="ts">
  let { title, detail }: { title: string; detail: string } = $props();
</script>

<div>
  <strong class="clip" {title}>{title}</strong>
  <span class="clip muted">{detail}</span>
</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    padding: 0 var(--space-1);
    line-height: 1.2;
  }

  strong {
    font-weight: 800;
  }

  span {
    font-size: var(--text-xs);
  }
</style>
