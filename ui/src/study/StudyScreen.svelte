<script lang="ts">
  import Empty from '../components/Empty.svelte';
  import { t } from '../i18n/messages.svelte';
  import { app } from '../state/app.svelte';
  import { navigation } from '../state/navigation.svelte';
  import { desk } from './desk.svelte';
  import Drill from './Drill.svelte';
  import SetupEditor from './SetupEditor.svelte';
  import Study from './Study.svelte';

  const study = $derived(app.snapshot.study.open);
  /** Only a snapshot that was made for this screen shows that the study has been deleted. */
  const isGone = $derived(app.snapshot.study.collections && !app.snapshot.study.shelf);
</script>

<h1 class="for-readers">{t('screen-study')}</h1>
{#if study?.drill}
  <Drill {study} drill={study.drill} />
{:else if study && desk.isSettingUp}
  <SetupEditor {study} onclose={() => (desk.isSettingUp = false)} />
{:else if study}
  <Study {study} />
{:else if isGone}
  <Empty title={t('screen-study')} text={t('error-no-study')}>
    <button class="button primary" data-action="studies" onclick={() => navigation.go('studies')}>
      {t('screen-studies')}
    </button>
  </Empty>
{/if}
