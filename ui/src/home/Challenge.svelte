<!-- The opponent at the player's place on a ladder, and the one tap that plays them. -->
<script lang="ts">
  import { t } from '../i18n/messages.svelte';
  import Face from '../opponents/Face.svelte';
  import type { Rung } from '../opponents/ladder';
  import { levelText } from '../opponents/levels';
  import { opponentLine, opponentName } from '../opponents/opponents';

  /** Without a rung it only keeps its room. */
  let { rung, onplay }: { rung: Rung | undefined; onplay: (level: number) => void } = $props();
</script>

<div class="challenge">
  {#if rung}
    {const { level, beaten } = $derived(rung)}
    <span class="face"><Face {level} mood={beaten ? 'sad' : 'happy'} /></span>
    <p>
      <strong>{t(beaten ? 'ladder-top' : 'ladder-next', { name: opponentName(level) })}</strong>
      <span class="muted">{opponentLine(level)}</span>
    </p>
    <button
      class="button primary"
      data-action="play-next"
      title={t('ladder-play', { opponent: levelText(level) })}
      onclick={() => onplay(level)}
    >
      {t('ladder-go')}
    </button>
  {/if}
</div>

<style>
  .challenge {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2) var(--space-3);
    min-height: 3.25rem;
  }

  .face {
    display: none;
    width: calc(var(--face) * 1.1);
    height: calc(var(--face) * 1.1);
  }

  p {
    display: grid;
    flex: 99 1 9rem;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    font-size: var(--text-xs);
    line-height: 1.25;
  }

  strong {
    font-size: var(--text-m);
    font-weight: 900;
  }

  .button {
    flex: 1 0 auto;
    padding-inline: var(--space-5);
  }

  @container card (width >= 27rem) {
    .challenge {
      min-height: max(3.75rem, var(--face) * 1.1);
    }

    .face {
      display: block;
    }

    p {
      font-size: var(--text-s);
    }

    strong,
    .button {
      font-size: var(--text-l);
    }

    .button {
      min-height: 52px;
    }
  }

  @container card (width >= 52rem) {
    p {
      font-size: var(--text-m);
    }

    strong {
      font-size: var(--text-xl);
    }

    .button {
      min-height: 60px;
      padding-inline: var(--space-6);
    }
  }
</style>
