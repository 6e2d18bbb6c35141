<!-- Shows who you will play, and starts with the last choices. The rest is behind "Options". -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { untrack } from 'svelte';
  import Piece from '../board/Piece.svelte';
  import Dialog from '../components/Dialog.svelte';
  import Segmented from '../components/Segmented.svelte';
  import Select from '../components/Select.svelte';
  import Switch from '../components/Switch.svelte';
  import { MAX_NAME_CHARS } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { explain, variantName } from '../i18n/words';
  import OpponentChoice from '../opponents/OpponentChoice.svelte';
  import { opponentName } from '../opponents/opponents';
  import { app } from '../state/app.svelte';
  import { navigation, type Sheet } from '../state/navigation.svelte';
  import ClockFields from './ClockFields.svelte';
  import GameChoice from './GameChoice.svelte';
  import { lastChoices, newGameArgs } from './new-game';
  import { SEATS } from './seats';
  import { timeControlText } from './time';
  import VariantFields from './VariantFields.svelte';

  interface Props {
    wish: Extract<Sheet, { kind: 'new-game' }>;
    onclose: () => void;
  }

  let { wish, onclose }: Props = $props();

  const form = $state(untrack(() => lastChoices(app.snapshot.settings, wish)));
  let error = $state<string | null>(null);

  const preset = $derived(form[form.game]);
  const args = $derived(newGameArgs(form));
  const alone = $derived(form.opponent === 'computer');
  const starting = $derived(SEATS.indexOf(args.starter));
  const names = $derived(
    args.players.map((player, index) => {
      if (player.kind === 'computer') return opponentName(player.level);
      return player.name || (alone ? t('player-you') : t('player-number', { number: index + 1 }));
    }),
  );
  /** What "Options" hides, so that a remembered choice is no surprise. */
  const terms = $derived([
    alone && starting === 0 ? t('starts-you') : t('starts', { name: names[starting] ?? '' }),
    variantName(preset.variant),
    ...(preset.opening === 'free' ? [] : [t(`opening-${preset.opening}`)]),
    ...(preset.clock ? [timeControlText(preset.clock).replaceAll(' ', '\u00a0')] : []),
  ]);

  async function start(): Promise<void> {
    const refusal = await app.attempt('new_game', args);
    if (refusal) error = explain(refusal);
    else navigation.go('game');
  }
</script>

{#snippet nameField(index: 0 | 1, label: string)}
  <label class="field">
    <span>{label}</span>
    <input
      class="input"
      name="name-{index + 1}"
      maxlength={MAX_NAME_CHARS}
      placeholder={t('name-optional')}
      autocomplete="off"
      bind:value={form.names[index]}
    />
  </label>
{/snippet}

<Dialog title={t('new-game')} {onclose} onsubmit={start} {error}>
  {#if wish.ask}
    <div class="ask">
      <GameChoice bind:game={form.game} />
      <Segmented
        label={t('opponent')}
        hideLabel
        name="opponent"
        options={(['computer', 'person'] as const).map((value) => ({
          value,
          label: t(`opponent-${value}`),
        }))}
        value={form.opponent}
        onchange={(value) => (form.opponent = value)}
      />
    </div>
  {/if}
  {#if alone}
    <OpponentChoice bind:level={preset.level} />
    <Switch
      name="teaching"
      label={t('teaching')}
      detail={t('teaching-about')}
      checked={args.teaching ?? false}
      onchange={(on) => (form.teachingUpTo = on ? preset.level : preset.level - 1)}
    />
  {:else}
    <div class="fields">
      {#each [0, 1] as const as index (index)}
        <div class="seat">
          <!-- An opening hands out the colours itself. -->
          {#if preset.opening === 'free'}
            <Piece color={index === starting ? 'first' : 'second'} family={form.game} size={64} />
          {/if}
          {@render nameField(index, t('player-number', { number: index + 1 }))}
        </div>
      {/each}
    </div>
  {/if}
  <details>
    <summary data-action="options">
      <span>
        <strong>{t('options')}</strong>
        <span class="muted small" data-terms>{terms.join(' · ')}</span>
      </span>
      <ChevronDown />
    </summary>
    <div class="options stack">
      <div class="fields">
        <Select
          label={t('who-starts')}
          name="starter"
          options={SEATS.map((value, index) => ({ value, label: names[index] ?? '' }))}
          value={args.starter}
          onchange={(value) => (form.starters[form.opponent] = value)}
        />
        {#if alone}{@render nameField(0, t('your-name'))}{/if}
      </div>
      <VariantFields bind:variant={preset.variant} bind:opening={preset.opening} />
      <ClockFields bind:clock={preset.clock} />
    </div>
  </details>
  {#snippet footer()}
    <button class="button primary start" data-action="start" data-autofocus>{t('start')}</button>
  {/snippet}
</Dialog>

<style>
  .ask {
    display: grid;
    gap: var(--space-2);
  }

  .seat {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: var(--space-2);
    padding-top: var(--space-2);
    text-align: center;
  }

  .seat .field {
    width: 100%;
  }

  details {
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  summary {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--target);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    color: var(--accent);
    line-height: 1.2;
    list-style: none;
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  summary > span {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }

  [open] summary :global(svg) {
    transform: scaleY(-1);
  }

  strong {
    font-weight: 800;
  }

  .options {
    padding: var(--space-1) var(--space-3) var(--space-3);
  }

  .start {
    flex: 1;
    min-height: 52px;
    font-size: var(--text-l);
  }
</style>
