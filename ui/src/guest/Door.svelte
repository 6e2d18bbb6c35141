<!-- Asks for a name, and for a room's code unless the link had one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import TextField from '../components/TextField.svelte';
  import { t } from '../i18n/messages.svelte';
  import { readCode } from '../online/code';
  import NameField from '../online/NameField.svelte';
  import TwoPhones from '../online/TwoPhones.svelte';
  import type { Visit } from './visit.svelte';

  let { visit }: { visit: Visit } = $props();
  const { invitation, hasLeft } = $derived(visit);

  const form = $state(untrack(() => ({ name: visit.memory.name, code: visit.leftCode })));
  let error = $derived(visit.trouble);
  const title = $derived(hasLeft ? 'guest-thanks' : invitation ? 'guest-invited' : 'guest-welcome');
  const label = $derived.by(() => {
    if (visit.entering) return 'online-connecting';
    return invitation && invitation === visit.memory.code ? 'guest-play-here' : 'guest-play';
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const code = invitation ?? readCode(form.code);
    if (code) enter(code);
    else error = t('online-error-bad-room-code');
  }

  function enter(code: string | null): void {
    error = form.name.trim() ? null : t('guest-name-missing');
    if (!error) visit.enter(form.name, code);
  }
</script>

<div class="door">
  <div class="card">
    <div class="scene"><TwoPhones /></div>
    <form class="stack" onsubmit={submit}>
      <div>
        <h1>{t(title)}</h1>
        {#if !hasLeft}<p class="muted">{t('guest-about')}</p>{/if}
      </div>
      <NameField bind:value={form.name} />
      {#if !invitation}
        <TextField label={t('online-code')} name="code" literal bind:value={form.code} />
      {/if}
      {#if error}<p class="message tone-bad" role="alert">{error}</p>{/if}
      <button class="button primary" data-action="confirm">{t(label)}</button>
      {#if !invitation}
        <button type="button" class="button" data-action="lobby" onclick={() => enter(null)}>
          {t('guest-find')}
        </button>
      {/if}
    </form>
  </div>
</div>

<style>
  .door {
    display: grid;
    grid-template-columns: minmax(0, 26rem);
    place-content: center;
    min-height: 100%;
    padding: var(--space-3);
  }

  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 0;
    overflow: hidden;
  }

  .scene {
    position: relative;
    min-height: clamp(104px, 26cqh, 200px);
  }

  form {
    padding: var(--space-4);
  }

  h1 {
    margin-bottom: var(--space-1);
  }

  @container screen (aspect-ratio > 1.1) and (width >= 36rem) {
    .door {
      grid-template-columns: minmax(0, 52rem);
    }

    .card {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    }
  }

  @container screen (width >= 36rem) and (height >= 34rem) {
    form {
      padding: var(--space-6);
    }
  }
</style>
