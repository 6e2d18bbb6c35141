<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Redo from '@lucide/svelte/icons/redo-2';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Save from '@lucide/svelte/icons/save';
  import Undo from '@lucide/svelte/icons/undo-2';
  import ActionButton from '../components/ActionButton.svelte';
  import type { PlayView } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { explain } from '../i18n/words';
  import { place } from '../library/place.svelte';
  import { app } from '../state/app.svelte';
  import { navigation } from '../state/navigation.svelte';

  let { game }: { game: PlayView } = $props();

  const COMMANDS = [
    ['undo', Undo],
    ['redo', Redo],
    ['hint', Lightbulb],
  ] as const;
</script>

{#each COMMANDS as [action, icon] (action)}
  {const why = $derived(game.unavailable[action])}
  <ActionButton
    {action}
    {icon}
    label={t(action)}
    why={why && explain(why)}
    busy={action === 'hint' && app.snapshot.advice.seekingHint}
    onclick={() => app.run(action, {})}
  />
{/each}
<ActionButton
  action="restart"
  icon={RotateCcw}
  label={t('restart')}
  onclick={() => app.run('restart', {})}
/>
<ActionButton
  action="save"
  icon={Save}
  label={t('save')}
  onclick={() => (navigation.sheet = { kind: 'save' })}
/>
<ActionButton
  action="load"
  icon={FolderOpen}
  label={t('load')}
  onclick={() => {
    place.reset();
    navigation.go('library');
  }}
/>
