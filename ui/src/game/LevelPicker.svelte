<!--
  Changes the opponent. The list covers the whole player card, which makes it easy to hit.
  After a choice, `keepFocus` hands the keys back to the board.
-->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { t } from '../i18n/messages.svelte';
  import { LEVELS, levelText } from '../opponents/levels';
  import { app } from '../state/app.svelte';

  let { level }: { level: number } = $props();

  function change({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    void app.run('set_level', { level: Number(currentTarget.value) });
  }
</script>

<select name="level" aria-label={t('level')} value={level} onchange={change}>
  {#each LEVELS as option (option)}<option value={option}>{levelText(option)}</option>{/each}
</select>
<span aria-hidden="true">
  {t('level-number', { level })}
  <ChevronDown size={14} />
</span>

<style>
  select {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border: 0;
    border-radius: var(--space-4);
    appearance: none;
    background: none;
    color: transparent;
    cursor: pointer;
    forced-color-adjust: none;
  }

  option {
    background: var(--surface);
    color: var(--text);
  }

  span {
    display: flex;
    align-items: center;
    gap: 2px;
    color: var(--accent);
    font-size: var(--text-xs);
    font-weight: 800;
  }
</style>
