<!-- Starts a game by message. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from '../components/Dialog.svelte';
  import Segmented from '../components/Segmented.svelte';
  import TextField from '../components/TextField.svelte';
  import GameChoice from '../game/GameChoice.svelte';
  import VariantFields from '../game/VariantFields.svelte';
  import { MAX_NAME_CHARS, type Seat } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { explain } from '../i18n/words';
  import { app } from '../state/app.svelte';
  import { navigation } from '../state/navigation.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const form = $state(
    untrack(() => {
      const { four, five, names } = structuredClone(app.snapshot.settings);
      const name = names[0] || app.snapshot.online.name;
      return { game: navigation.onlineGame, four, five, name, friend: '', starter: 'one' as Seat };
    }),
  );
  const preset = $derived(form[form.game]);
  let error = $state<string | null>(null);

  async function start(): Promise<void> {
    const { variant, opening } = $state.snapshot(preset);
    const names: [string, string] = [form.name, form.friend];
    const args = { variant, opening, starter: form.starter, names };
    const refusal = await app.attempt('message_invite', args);
    if (refusal) error = explain(refusal);
    else navigation.go('game');
  }
</script>

<Dialog title={t('message-title')} {onclose} onsubmit={start} {error}>
  <GameChoice bind:game={form.game} />
  <div class="fields">
    {#each ['name', 'friend'] as const as field (field)}
      <TextField
        label={t(field === 'name' ? 'your-name' : 'message-friend-name')}
        name={field}
        maxlength={MAX_NAME_CHARS}
        placeholder={t('name-optional')}
        bind:value={form[field]}
      />
    {/each}
  </div>
  <Segmented
    label={t('who-starts')}
    name="starter"
    options={[
      { value: 'one' as Seat, label: t('online-starter-host') },
      { value: 'two' as Seat, label: t('message-friend') },
    ]}
    value={form.starter}
    onchange={(starter) => (form.starter = starter)}
  />
  <VariantFields bind:variant={preset.variant} bind:opening={preset.opening} />
  {#snippet footer()}
    <button class="button primary" data-action="start" data-autofocus>{t('start')}</button>
  {/snippet}
</Dialog>

<style>
  button {
    flex: 1;
  }
</style>
