<script lang="ts">
  import TitleDialog from '../components/TitleDialog.svelte';
  import type { GameId } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { app } from '../state/app.svelte';

  let { id, title, onclose }: { id: GameId; title: string; onclose: () => void } = $props();
</script>

<TitleDialog
  heading={t('rename')}
  initial={title}
  confirm={t('rename')}
  onconfirm={(title) => app.attempt('study_rename', { id, title })}
  {onclose}
/>
