<!-- Renames a game, or with `study_rename` a study or a collection. -->
<script lang="ts">
  import TitleDialog from '../components/TitleDialog.svelte';
  import type { GameId } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { app } from '../state/app.svelte';

  interface Props {
    command: 'rename' | 'study_rename';
    id: GameId;
    title: string;
    onclose: () => void;
  }

  let { command, id, title, onclose }: Props = $props();
</script>

<TitleDialog
  heading={t('rename')}
  initial={title}
  confirm={t('rename')}
  onconfirm={(title) => app.attempt(command, { id, title })}
  {onclose}
/>
