<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from '../components/Dialog.svelte';
  import Segmented from '../components/Segmented.svelte';
  import { MAX_NAME_CHARS, type Player } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { explain } from '../i18n/words';
  import { app } from '../state/app.svelte';
  import { navigation, type Sheet } from '../state/navigation.svelte';
  import GameChoice from './GameChoice.svelte';
  import { LEVELS, levelText } from './levels';
  import { seated, SEATS } from './seats';
  import VariantFields from './VariantFields.svelte';

  interface Props {
    wish: Extract<Sheet, { kind: 'new-game' }>;
    onclose: () => void;
  }

  let { wish, onclose }: Props = $props();

  const form = $state(
    untrack(() => {
      const { four, five, names, starter } = structuredClone(app.snapshot.settings);
      const presets = { four, five };
      presets[wish.game].level = wish.level ?? presets[wish.game].level;
      return { game: wish.game, opponent: wish.opponent, presets, names, starter };
    }),
  );
  let error = $state<string | null>(null);

  const preset = $derived(form.presets[form.game]);
  const players = $derived<[Player, Player]>([
    { kind: 'person', name: form.names[0].trim() },
    form.opponent === 'person'
      ? { kind: 'person', name: form.names[1].trim() }
      : { kind: 'computer', name: '', level: preset.level },
  ]);
  const named = $derived<(0 | 1)[]>(form.opponent === 'person' ? [0, 1] : [0]);
  const starters = $derived(
    SEATS.map((value) => ({
      value,
      label: seated({ players, first: value }, value, preset.variant.rules, false).name,
    })),
  );

  async function start(): Promise<void> {
    const { variant, opening } = preset;
    const args = { variant, opening, players, starter: form.starter };
    const refusal = await app.attempt('new_game', args);
    if (refusal) error = explain(refusal);
    else navigation.go('game');
  }
</script>

<Dialog title={t('new-game')} {onclose} onsubmit={start} {error}>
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
  {#if form.opponent === 'computer'}
    <Segmented
      label={levelText(preset.level)}
      name="level"
      options={LEVELS.map((value) => ({ value, label: String(value) }))}
      value={preset.level}
      onchange={(value) => (preset.level = value)}
    />
  {/if}
  <div class="fields">
    {#each named as index (index)}
      <label class="field">
        <span>
          {form.opponent === 'person' ? t('player-number', { number: index + 1 }) : t('your-name')}
        </span>
        <input
          class="input"
          name="name-{index + 1}"
          maxlength={MAX_NAME_CHARS}
          placeholder={t('name-optional')}
          autocomplete="off"
          bind:value={form.names[index]}
        />
      </label>
    {/each}
  </div>
  <Segmented
    label={t('who-starts')}
    name="starter"
    options={starters}
    value={form.starter}
    onchange={(value) => (form.starter = value)}
  />
  <VariantFields bind:variant={preset.variant} bind:opening={preset.opening} />
  {#snippet footer()}
    <button class="button primary start" data-action="start" data-autofocus>{t('start')}</button>
  {/snippet}
</Dialog>

<style>
  .start {
    flex: 1;
  }
</style>
