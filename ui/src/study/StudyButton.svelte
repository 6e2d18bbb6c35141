<!-- Opens the position on the board as a study: that of a game, or else that of the review. -->
<script lang="ts">
  import Branch from '@lucide/svelte/icons/git-fork';
  import IconButton from '../components/IconButton.svelte';
  import type { PlayView } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { openStudy } from './open.svelte';

  let { game }: { game?: PlayView } = $props();

  function open(): Promise<boolean> {
    if (!game) return openStudy('study_review', {});
    const stones = game.look?.board.stones.length ?? null;
    return openStudy('study_game', { source: { game: game.id }, stones });
  }
</script>

<IconButton action="study" label={t('study-this')} icon={Branch} onclick={open} />
