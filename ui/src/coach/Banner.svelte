<!-- The one suggestion on Home, chosen from this player's games. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import IconButton from '../components/IconButton.svelte';
  import type { Banner } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { word } from '../i18n/words';
  import { lessonTitle, openLesson } from '../learn/course.svelte';
  import Face from '../opponents/Face.svelte';
  import { app } from '../state/app.svelte';
  import { navigation } from '../state/navigation.svelte';
  import { openPuzzle, openReview } from './focus.svelte';

  let { banner }: { banner: Banner } = $props();
  const worded = $derived(
    banner.code === 'lesson' ? { ...banner, lesson: lessonTitle(banner.lesson) } : banner,
  );

  function follow(): void {
    if (banner.code === 'mistakes-due') void openPuzzle('mistakes');
    else if (banner.code === 'lesson') void openLesson(banner.lesson);
    else if (banner.code === 'review-loss') void openReview(banner.id);
    else if (banner.code === 'first-puzzle') navigation.go('practice');
    else {
      const level = 'level' in banner ? banner.level : undefined;
      navigation.sheet = { kind: 'new-game', game: banner.game, opponent: 'computer', level };
    }
  }
</script>

<div class="banner" data-banner={banner.code}>
  {#if banner.code === 'next-level'}<span class="face"><Face level={banner.level} /></span>{/if}
  <p>{word('banner', worded)}</p>
  <div class="row">
    <button class="button primary" data-action="follow-banner" onclick={follow}>
      {t(`banner-go-${banner.code}`)}
    </button>
    <IconButton
      action="dismiss-banner"
      label={t('dismiss')}
      icon={X}
      onclick={() => app.run('coach_dismiss_banner', {})}
    />
  </div>
</div>

<style>
  .banner {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: var(--space-2);
    padding: var(--space-1) 0 var(--space-1) var(--space-4);
    border: 1px solid transparent;
    border-radius: var(--radius-l);
    background: var(--accent-soft);
    font-size: var(--text-s);
  }

  .face {
    width: 40px;
    height: 40px;
    margin-left: calc(-1 * var(--space-2));
  }

  p {
    flex: 1 1 7rem;
    min-width: 0;
    font-weight: 700;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .button {
    padding-inline: var(--space-3);
  }

  .row {
    gap: 0;
  }
</style>
