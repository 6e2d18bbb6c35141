<!-- The notes over a board's columns. One that has no room at the text size takes its short form. -->
<script lang="ts">
  import type { ColumnNote } from './marks';

  let { notes }: { notes: ColumnNote[] } = $props();
</script>

<div class="notes" aria-hidden="true">
  {#each notes as { column, text, short, tone, best } (column)}
    <div class="column" style:grid-column={column + 1}>
      <div
        class={['note', `tone-${tone}`, { best }]}
        style:--letters={Math.max(short.length, 3)}
        data-note={column + 1}
        data-short={short}
      >
        <span>{text}</span>
      </div>
    </div>
  {/each}
</div>

<style>
  .notes {
    position: absolute;
    inset: 0 var(--left) auto;
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    align-items: end;
    height: var(--lane);
  }

  .column {
    container: note / inline-size;
    grid-row: 1;
  }

  .note {
    display: grid;
    place-items: center;
    height: 72cqw;
    margin: 0 1cqw 8cqw;
    border: 2px solid transparent;
    border-radius: 16cqw;
    font-size: min(var(--text-s), 21.5cqw);
    font-weight: 800;
    line-height: 1.05;
    text-align: center;
  }

  .best {
    border-color: currentColor;
  }

  @container note (width < 3rem) {
    span {
      display: none;
    }

    .note {
      font-size: min(var(--text-xs), 112cqw / var(--letters));
      white-space: nowrap;
    }

    .note::after {
      content: attr(data-short);
    }
  }
</style>
