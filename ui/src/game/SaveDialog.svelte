<script lang="ts">
  import TitleDialog from '../components/TitleDialog.svelte';
  import { t } from '../i18n/messages.svelte';
  import { app } from '../state/app.svelte';
  import { matchText } from './seats';

  let { onclose }: { onclose: () => void } = $props();
  const { game } = app.snapshot;
</script>

<TitleDialog
  heading={t('save-title')}
  initial={game ? game.title || matchText(game, game.board.variant.rules) : ''}
  note={t('save-note')}
  confirm={t('save')}
  onconfirm={(title) => app.attempt('save', { title })}
  {onclose}
/>
