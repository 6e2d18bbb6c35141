<script lang="ts">
  import type { OpenStudy } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { variantName } from '../i18n/words';
  import { app } from '../state/app.svelte';
  import ChoiceDialog from './ChoiceDialog.svelte';
  import { studyTitle } from './describe';

  let { study, onclose }: { study: OpenStudy; onclose: () => void } = $props();

  const choices = $derived(
    study.others.map(({ id, title, size }) => ({
      value: id,
      label: studyTitle({ title }),
      about: t('move-count', { count: size }),
    })),
  );
  const variant = $derived(variantName(study.board.variant));
</script>

<ChoiceDialog
  title={t('study-merge')}
  note={choices.length ? t('merge-about') : t('merge-none', { variant })}
  action="merge"
  {choices}
  onpick={(id) => app.attempt('study_merge', { id })}
  {onclose}
/>
