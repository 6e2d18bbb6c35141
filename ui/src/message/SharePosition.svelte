<!-- A button that shares a position as a link: that of the game `id`, or else the screen's. -->
<script lang="ts">
  import Link from '@lucide/svelte/icons/link';
  import IconButton from '../components/IconButton.svelte';
  import type { GameId } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { app } from '../state/app.svelte';
  import { navigation } from '../state/navigation.svelte';

  interface Props {
    id?: GameId;
    /** Shows only the icon, for a row of tools. */
    compact?: boolean;
    onshared?: () => void;
  }

  let { id, compact = false, onshared }: Props = $props();

  async function onclick(): Promise<void> {
    const { game } = app.snapshot;
    const isLookedAt = navigation.screen === 'game' && game?.id === id;
    const to = (isLookedAt ? game?.look?.at : null) ?? null;
    const made = id
      ? app.run('message_share_game', { id, to })
      : app.run(navigation.screen === 'study' ? 'message_share_study' : 'message_share_review', {});
    if (!(await made)) return;
    onshared?.();
    navigation.sheet = { kind: 'share-position' };
  }
</script>

{#if compact}
  <IconButton action="share-position" label={t('message-share')} icon={Link} {onclick} />
{:else}
  <button type="button" class="button" data-action="share-position" {onclick}>
    <Link size={20} />{t('message-share')}
  </button>
{/if}
