<script lang="ts">
  import { familyOf } from '../board/look';
  import type { Family, Format, GameId, Variant } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import SharePosition from '../message/SharePosition.svelte';
  import { app } from '../state/app.svelte';
  import ChoiceDialog from './ChoiceDialog.svelte';

  const FORMATS: Record<Family, readonly Format[]> = {
    four: ['json'],
    five: ['json', 'sgf', 'lib'],
  };

  let { id, variant, onclose }: { id: GameId; variant: Variant; onclose: () => void } = $props();

  const choices = $derived(
    FORMATS[familyOf(variant.rules)].map((value) => ({
      value,
      label: t(`format-${value}`),
      about: t(`study-format-${value}`),
    })),
  );
</script>

<ChoiceDialog
  title={t('export')}
  action="export"
  {choices}
  onpick={(format) => app.attempt('study_export', { id, format })}
  {onclose}
>
  {#if app.snapshot.study.open}<SharePosition onshared={onclose} />{/if}
</ChoiceDialog>
