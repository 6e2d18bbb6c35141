<!-- The chosen opponent, above all eight to choose from. -->
<script lang="ts">
  import { t } from '../i18n/messages.svelte';
  import Face from './Face.svelte';
  import { LEVELS, levelText } from './levels';
  import { opponentLine, opponentName } from './opponents';

  let { level = $bindable() }: { level: number } = $props();
</script>

<div class="portrait" data-opponent={level}>
  <span class="face"><Face {level} /></span>
  <div>
    <h3 class="row">
      {opponentName(level)}
      <span class="badge">{t('level-number', { level })}</span>
    </h3>
    <p class="muted small">{opponentLine(level)}</p>
  </div>
</div>
<fieldset class="field">
  <legend class="for-readers">{t('level')}</legend>
  <div class="all">
    {#each LEVELS as option (option)}
      <label class={{ chosen: option === level }}>
        <input
          type="radio"
          name="level"
          value={option}
          aria-label={levelText(option)}
          bind:group={level}
        />
        <span class="small-face"><Face level={option} /></span>
        {option}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  /* As tall as the longest line needs, so that the choices stay under the finger. */
  .portrait {
    display: flex;
    align-items: center;
    gap: var(--space-4);
    min-height: 6rem;
  }

  .portrait > div {
    flex: 1;
    min-width: 0;
  }

  .face {
    width: 92px;
    height: 92px;
  }

  h3 {
    margin-bottom: var(--space-1);
    font-size: var(--text-xl);
  }

  fieldset {
    container-type: inline-size;
  }

  .all {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--space-1);
  }

  label {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 2px var(--space-1);
    padding: 6px 2px;
    border-radius: var(--radius);
    color: var(--muted);
    font-size: var(--text-s);
    font-weight: 900;
  }

  .small-face {
    width: 40px;
    height: 40px;
  }

  .chosen {
    background: var(--accent);
    color: var(--on-accent);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    background: none;
    cursor: pointer;
  }

  @container (width >= 400px) {
    .all {
      grid-template-columns: repeat(8, minmax(0, 1fr));
    }

    label {
      flex-direction: column;
    }
  }

  @media (forced-colors: active) {
    .chosen {
      outline: 3px solid Highlight;
    }
  }
</style>
