<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive';
  import Palette from '@lucide/svelte/icons/palette';
  import Sliders from '@lucide/svelte/icons/sliders-horizontal';
  import BrowserFacts from '../browser/BrowserFacts.svelte';
  import StorageFacts from '../browser/StorageFacts.svelte';
  import Segmented from '../components/Segmented.svelte';
  import Select from '../components/Select.svelte';
  import Switch from '../components/Switch.svelte';
  import { isBrowser, isPhone } from '../gateway';
  import { VERSION } from '../generated/types';
  import { LANGUAGES, t } from '../i18n/messages.svelte';
  import { percentText } from '../i18n/words';
  import AddressField from '../message/AddressField.svelte';
  import Logo from '../shell/Logo.svelte';
  import Page from '../shell/Page.svelte';
  import { app } from '../state/app.svelte';
  import { navigation } from '../state/navigation.svelte';

  type Flag = 'highContrast' | 'sound' | 'haptics' | 'moveNumbers' | 'threats';

  const THEMES = ['system', 'light', 'dark'] as const;
  const TEXT_SIZES = [100, 125, 150, 200];
  const THINK_SECONDS = [1, 3, 10, 30];
  const settings = $derived(app.snapshot.settings);
</script>

{#snippet flag(name: Flag, label: string, detail?: string)}
  <Switch
    {name}
    {label}
    {detail}
    checked={settings[name]}
    onchange={(on) => app.configure({ [name]: on })}
  />
{/snippet}

<Page title={t('screen-settings')}>
  <div class="groups">
    <section class="card stack">
      <h2><Palette /> {t('settings-look')}</h2>
      <Segmented
        label={t('setting-theme')}
        name="theme"
        options={THEMES.map((value) => ({ value, label: t(`theme-${value}`) }))}
        value={settings.theme}
        onchange={(theme) => app.configure({ theme })}
      />
      <Segmented
        label={t('setting-text-size')}
        name="textSize"
        options={TEXT_SIZES.map((value) => ({ value, label: percentText(value / 100) }))}
        value={settings.textSize}
        onchange={(textSize) => app.configure({ textSize })}
      />
      <Select
        label={t('setting-language')}
        name="language"
        options={[
          { value: null, label: t('language-system') },
          ...Object.entries(LANGUAGES).map(([value, label]) => ({ value, label })),
        ]}
        value={settings.language}
        onchange={(language) => app.configure({ language })}
      />
      {@render flag('highContrast', t('setting-contrast'))}
    </section>

    <section class="card stack">
      <h2><Sliders /> {t('settings-play')}</h2>
      {@render flag('sound', t('setting-sound'))}
      {#if isPhone}{@render flag('haptics', t('setting-haptics'))}{/if}
      {@render flag('moveNumbers', t('setting-numbers'))}
      {@render flag('threats', t('setting-threats'), t('setting-threats-about'))}
      <Segmented
        label={t('setting-think')}
        name="thinkSeconds"
        options={THINK_SECONDS.map((value) => ({ value, label: t('seconds', { count: value }) }))}
        value={settings.thinkSeconds}
        onchange={(thinkSeconds) => app.configure({ thinkSeconds })}
      />
      {#if !isPhone}
        <div class="row">
          <button
            class="button"
            data-action="keys"
            onclick={() => (navigation.sheet = { kind: 'keys' })}
          >
            {t('keys-title')}
          </button>
        </div>
      {/if}
    </section>

    <section class="card stack">
      <h2><Archive /> {t('settings-games')}</h2>
      {#if isBrowser}<StorageFacts />{/if}
      <p class="muted small">{t('backup-about')}</p>
      <div class="row">
        <button class="button" data-action="back-up" onclick={() => app.run('back_up', {})}>
          {t('back-up')}
        </button>
        <button
          class="button"
          data-action="restore"
          onclick={() => app.run('open', { text: null, rules: null, size: null })}
        >
          {t('restore')}
        </button>
      </div>
      <AddressField />
    </section>
    <section class="card stack">
      <h2><Logo size={24} /> Inarow</h2>
      <p class="muted small">{t('about')} {t('version', { version: VERSION })}</p>
      {#if isBrowser}<BrowserFacts />{/if}
    </section>
  </div>
</Page>

<style>
  /* Two columns at most, so that the four groups make a block. */
  .groups {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(max(20rem, 40%), 100%), 1fr));
    gap: var(--space-4);
  }

  section {
    align-content: start;
  }

  h2 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }

  h2 :global(svg) {
    color: var(--accent);
  }

  @container screen (width >= 80rem) {
    section {
      gap: var(--space-5);
      padding: var(--space-6);
    }
  }
</style>
